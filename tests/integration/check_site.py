"""The site in Chromium, under a prefix, with other hosts blocked. Run it with `make site-check`."""

import json
import os
import shutil
from contextlib import chdir
from pathlib import Path
from urllib.parse import urljoin

import chromium
import pytest
from browser_tools import (
    assert_accessible,
    assert_fits_the_screen,
    enter,
    play,
    run_menu_item,
    tab,
    tap,
)
from playwright.sync_api import expect, sync_playwright
from servers import wait_until
from static_host import hosting

import mastermind_kit as mm
from mastermind_kit.activities.quiz.questions import questions
from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.cli import main
from mastermind_kit.plots.on_a_page import NO_PLOT
from mastermind_kit.rules.responses import in_words
from mastermind_kit.ui.notebook import WIDGET_VIEW

expect.set_options(timeout=120_000)
CELLS = "jupyterapp.shell.currentWidget.model.toJSON().cells.filter(cell => cell.outputs)"
WITHOUT_PYPLOT = """() => {
  for (const { sharedModel: cell } of jupyterapp.shell.currentWidget.model.cells) {
    if (cell.source.startsWith("import matplotlib.pyplot")) cell.source = "pass";
  }
}"""
STORED = "p => jupyterapp.serviceManager.contents.get(p, {content: true}).then(JSON.stringify)"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    pyodide = os.path.abspath(os.environ["PYODIDE"])
    with chdir(root):
        assert main(["site", "school/kit", "--pyodide", pyodide]) == 0
    # With no matplotlib to need it, the part that stands in for it was left out.
    for path in Path(os.environ["PYODIDE"]).glob("*"):
        if path.name.startswith(("contourpy", "pyodide-lock")):
            shutil.copy(path, root / "school/kit/static/pyodide")
    with hosting(root, no_mjs=True) as host:
        yield f"{host.url}/school/kit/"


@pytest.fixture
def page(site):
    """A new visitor on a phone. The test fails if anything outside the site is asked for."""
    asked = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium.find(), args=chromium.NO_OTHER_HOSTS
        )
        context = browser.new_context(viewport={"width": 375, "height": 600}, has_touch=True)
        context.on("request", lambda request: asked.append(request.url))
        yield context.new_page()
    assert any(url.endswith(".wasm") for url in asked), "the kernel's requests were not seen"
    outside = {url for url in asked if url.startswith("http") and not url.startswith(site)}
    # Chromium asks the host's root for the first, and JupyterLite for the second.
    assert outside <= {
        urljoin(site, path) for path in ("/favicon.ico", "/api/service-worker-heartbeat")
    }


def open_lesson(page, site, name):
    page.set_viewport_size({"width": 1100, "height": 900})
    page.goto(f"{site}notebooks/index.html?path={name}")
    expect(page.locator(".jp-Cell").first).to_be_visible()
    expect(page.locator("footer p")).to_have_count(0)


def run_all(page):
    """The code cells, once every one has run. The reduced Pyodide has no pyplot to import."""
    page.evaluate(WITHOUT_PYPLOT)
    page.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    cells = page.evaluate(CELLS)
    outputs = [output for cell in cells for output in cell["outputs"]]
    assert [o for o in outputs if o["output_type"] == "error" or o.get("name") == "stderr"] == []
    assert [cell["execution_count"] for cell in cells] == list(range(1, len(cells) + 1))
    return cells


def run(page, code):
    """Type into a new cell at the end, and run it."""
    page.locator(".jp-Notebook-footer").click()
    editor = page.locator(".jp-CodeCell.jp-mod-active .cm-content")
    editor.fill(code)
    editor.press("Control+Enter")
    return page.locator(".jp-CodeCell.jp-mod-active .jp-OutputArea")


def test_a_game_a_reload_the_quiz_and_a_puzzle(page, site):
    page.goto(f"{site}?game=easy&seed=7")
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator("#first")).to_have_count(0)
    board = page.locator(".mm-board")
    play(board, "RRBB", "tap")
    assert "import" not in page.inner_text("body")
    assert_fits_the_screen(page)
    assert_accessible(page)

    tab(page, "Quiz")
    for question in questions(mm.EASY, 7):
        tap(page, in_words(question.answer))
        tap(page, "Next")
    expect(page.get_by_text("10 of 10 right")).to_be_visible()

    tab(page, "Puzzles")
    tap(page, "Hint")
    expect(page.get_by_role("status")).to_contain_text("Look at")
    (secret,) = mm.Candidates(mm.EASY, mm.puzzle(mm.EASY, seed=7, level=0).clues)
    tap(page, "Answer")
    enter(page, "Answer", secret, "Check answer")
    expect(page.get_by_text("Solved")).to_be_in_viewport()

    tab(page, "Check a game")
    for name in "What do we know?", *(f"Next step: {n} of 4" for n in (2, 3, 4)):
        tap(page, name)
    expect(page.get_by_text(NO_PLOT)).to_be_visible()
    page.reload()
    expect(page.get_by_text(NO_PLOT)).to_be_visible()
    tab(page, "Puzzles")
    expect(page.get_by_text("Solved")).to_be_visible()
    tab(page, "Quiz")
    expect(page.get_by_text("10 of 10 right")).to_be_visible()
    tab(page, "Play")
    play(board, "YBOG", "tap")
    expect(board.get_by_role("status")).to_contain_text("You won in 2")


def plain(cell):
    """A cell's result as text."""
    results = [o["data"] for o in cell["outputs"] if o["output_type"] == "execute_result"]
    return ["".join(data["text/plain"]) for data in results]


@pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)
def test_every_cell_runs_and_gives_the_stored_result(page, site, lesson):
    open_lesson(page, site, lesson.name)
    stored = [cell for cell in json.loads(lesson.read_bytes())["cells"] if "outputs" in cell]
    assert list(map(plain, run_all(page))) == list(map(plain, stored))


def test_an_exercise_is_passed_kept_and_handed_in(page, site):
    name = "03-deduction.ipynb"
    open_lesson(page, site, name)
    run_all(page)
    check = "def fits(code, guess, response):\n    {}\nexercises.fits.check(fits)"
    expect(run(page, check.format("while True: pass"))).to_contain_text("reached the limit")
    answer = "return mm.respond(guess, code) == response"
    expect(run(page, check.format(answer))).to_contain_text("Correct")
    wait_until(lambda: page.evaluate(STORED, name).count("Correct"))

    page.reload()
    expect(page.locator(".jp-Cell").first).to_be_visible()
    with page.expect_download() as download:
        run_menu_item(page, "File", "Download")
    handed_in = Path(download.value.path()).read_text()
    assert answer in handed_in
    assert WIDGET_VIEW not in handed_in


def test_a_clicked_answer_outlasts_a_reload_and_is_handed_in(page, site):
    name, said = "01-play.ipynb", "Your answer: 2 exact, 0 misplaced (not right)"
    open_lesson(page, site, name)
    run_all(page)
    tap(page, "2 exact, 0 misplaced")
    wait_until(lambda: page.evaluate(STORED, name).count(said))
    open_lesson(page, site, name)
    run_all(page)
    expect(page.get_by_role("heading", name="Not quite")).to_be_attached()
    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    with page.expect_download() as download:
        run_menu_item(page, "File", "Download")
    assert said in Path(download.value.path()).read_text()


def test_an_exercise_needs_no_cell_before_it(page, site):
    open_lesson(page, site, "03-deduction.ipynb")
    check = "exercises.fits.check(lambda code, guess, r: mm.respond(guess, code) == r)"
    expect(run(page, check)).to_contain_text("Correct")


def test_a_kit_that_does_not_arrive_is_told(page, site):
    page.context.route("**/mastermind_kit-*.whl", lambda route: route.abort())
    page.goto(f"{site}notebooks/index.html?path=01-play.ipynb")
    expect(page.get_by_text("the Mastermind kit did not arrive")).to_be_visible()


def test_an_endless_cell_is_explained_and_a_restart_ends_it(page, site):
    open_lesson(page, site, "01-play.ipynb")
    expect(run(page, "print('begun', flush=True)\nwhile True: pass")).to_contain_text("begun")
    page.locator('[data-command="notebook:interrupt-kernel"]').click()
    expect(page.locator("footer p")).to_contain_text("Restart Kernel")
    run_menu_item(page, "Kernel", "Restart Kernel…")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(page.locator("footer p")).to_contain_text("starting again")
    expect(page.locator("footer p")).to_have_count(0)
    expect(run(page, "6 * 7")).to_contain_text("42")


def test_a_compiled_package_is_fetched_in_the_middle_of_a_cell(page, site):
    """That is how matplotlib comes. A plain import would have the kernel fetch it beforehand."""
    open_lesson(page, site, "01-play.ipynb")
    code = (
        "from mastermind_kit.plots.browser_packages import fetch\n"
        "fetch('contourpy')\n"
        "__import__('contourpy').contour_generator(z=[[0, 0], [1, 1]]).lines(0.25)[0][0].tolist()"
    )
    expect(run(page, code)).to_contain_text("[0.0, 0.25]")
