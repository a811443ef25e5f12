"""The dashboard and the site in Firefox 115 and WebKit, by Selenium: `make browsers-check`."""

import glob
import os
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from servers import serving
from site_tools import build
from static_host import hosting

FIREFOX = Path(os.environ["FIREFOX_PREFIX"]).resolve() / "bin"


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = str(FIREFOX / "FirefoxApp" / "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(str(FIREFOX / "geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    (options.binary_location,) = glob.glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")[-1:]
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService("/usr/bin/WebKitWebDriver"))


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_game_a_reload_and_every_tab(launch):
    with serving("app") as server, launch() as browser:

        def find(selector):
            def visible(_):
                return [
                    e for e in browser.find_elements(By.CSS_SELECTOR, selector) if e.is_displayed()
                ]

            return WebDriverWait(browser, 60).until(visible)

        def click(selector):
            target = find(selector)[0]
            browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", target)
            target.click()

        def guess(names):
            for name in names.split():
                click(f'.mm-palette [aria-label="{name}"]')
            click(".mm-submit")

        browser.set_window_size(500, 800)
        browser.get(f"{server.url}/?seed=7")
        guess("red red blue blue")
        assert find(".mm-played .mm-peg")[0].size["width"] == 34
        browser.refresh()
        assert len(find(".mm-played")) == 1
        guess("green red blue purple")
        assert "Cracked in 2" in find(".mm-ending")[0].text
        for name, part in [
            ("examples", "center"),
            ("quiz", "options"),
            ("cross-out", "tiles"),
            ("deduce", "codes"),
            ("puzzles", "line"),
        ]:
            browser.get(f"{server.url}/?seed=7&tab={name}")
            assert find(f".mm-{part} img")[0].size["width"] > 20
        click('[aria-label="red, first"]')
        assert find('[aria-label="red, first: red is not first"]')
        browser.get(f"{server.url}/?lesson=03-deduction&section=3")
        click(".mm-asking .mm-controls button")
        assert "Not quite" in find(".mm-dock.mm-wrong")[0].text
        print(browser.capabilities["browserName"], browser.capabilities["browserVersion"])


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "site"
    assert build(folder) == 0
    return folder


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_the_site_refuses_a_changed_file_and_then_starts_with_no_network(launch, site):
    with hosting(site, redirects=True, no_mjs=True) as host, launch() as browser:

        def load(sign):
            browser.get(f"{host.url}/dashboard/index.html?seed=7")
            wait = WebDriverWait(browser, 120)
            return wait.until(lambda _: browser.find_elements(By.CSS_SELECTOR, sign))[0].text

        host.spoil("mastermind_kit-", "change")
        assert "was changed" in load("#stopped:not([hidden])")
        host.faults.clear()
        load("[data-kept] .mm-board")
        host.is_down = True
        load("[data-start=ready] .mm-board")
