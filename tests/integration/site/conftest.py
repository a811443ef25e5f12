"""The default site in Chromium. Run these with `make site-start`.

Its notebooks would get their Python from Pyodide's own host, so they go only as far as that.
"""

import chromium
import pytest
from playwright.sync_api import expect, sync_playwright
from site_tools import build
from static_host import hosting

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "school" / "kit"
    folder.mkdir(parents=True)
    (folder / "CNAME").write_text("kept")
    assert build(folder) == 0
    return folder


@pytest.fixture
def host(folder):
    with hosting(folder.parents[1]) as host:
        yield host


@pytest.fixture
def url(host):
    return f"{host.url}/school/kit/"


@pytest.fixture(scope="session")
def browser():
    # The first name is this computer too, but a browser does not take it for a secure one.
    rules = "MAP plain.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium.find(), args=[f"--host-resolver-rules={rules}"]
        )


@pytest.fixture
def page(browser):
    """A new visitor on a phone. The test fails if a script throws."""
    errors = []
    with browser.new_context(viewport={"width": 375, "height": 667}, has_touch=True) as context:
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
    assert not errors
