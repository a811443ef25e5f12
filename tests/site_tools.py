"""Building the default site from a copy of Pyodide on loopback, and waiting for its pages."""

import os
from contextlib import chdir
from unittest import mock

from playwright.sync_api import expect
from static_host import hosting

from mastermind_kit.cli import main
from mastermind_kit.hosts.site import pyodide

PYODIDE = os.path.abspath(os.environ.get("PYODIDE", ".venv-pyodide"))
IN_THE_CACHE = """async () => {
  const cache = await caches.open(`mastermind ${new URL("..", location)}`);
  return (await cache.keys()).map((each) => each.url);
}"""


def build(folder, *options):
    """The command's exit status. It runs in the folder above the site's."""
    with (
        hosting(PYODIDE) as host,
        mock.patch.object(pyodide, "OFFICIAL", host.url),
        chdir(folder.parent),
    ):
        return main(["site", str(folder), "--force", *map(str, options)])


def started(page):
    """Wait for the start to end, and see that it ended well."""
    page.wait_for_selector("[data-start=ready], [data-start=stopped]", state="attached")
    assert page.locator("#stopped p").text_content() == ""
    expect(page.locator("#first")).to_have_count(0)


def kept(page):
    """Wait until the page would open with no network."""
    started(page)
    expect(page.locator("body[data-kept]")).to_be_attached()


def forget_downloads(page):
    """Empty the browser's own cache, and leave the site's."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def files_in(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
