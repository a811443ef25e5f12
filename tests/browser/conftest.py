import os

import chromium
import pytest
from playwright.sync_api import expect, sync_playwright
from servers import serving

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    path = chromium.find()
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(chromium.ADVICE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=chromium.NO_OTHER_HOSTS)


@pytest.fixture(scope="session")
def app(browser):
    """A visitor's seat outlasts its test, so there are seats for all of them."""
    with serving("app", "--max-visitors", "100") as server:
        yield server


@pytest.fixture
def visit(browser):
    """Opens an address as a new visitor. The test fails if a page's script throws.

    Animations cost more than all the rest of a guess, so only the tests that ask have them.
    """
    contexts, errors = [], []

    def open_page(url, phone=False, dark=False, prepare=lambda page: None, screen=(1200, 1000)):
        size = dict(zip(["width", "height"], (375, 667) if phone else screen, strict=True))
        media = {"color_scheme": "dark" if dark else "light", "reduced_motion": "reduce"}
        contexts.append(browser.new_context(viewport=size, has_touch=phone, **media))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        prepare(page)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
