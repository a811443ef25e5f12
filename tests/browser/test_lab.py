"""The lessons in JupyterLab, as `mastermind-kit lab` opens them."""

import json
import re
from pathlib import Path

import nbformat
from browser_tools import assert_accessible, button, play, run_all_cells, run_menu_item, settle
from playwright.sync_api import expect
from servers import serving, wait_until
from widget_tools import words

from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.ui.notebook import WIDGET_VIEW

REFERENCE = Path(__file__).parents[2] / "docs" / "reference.md"
IS_WHOLE_AT_THE_TOP = """board => {
  board.scrollIntoView();
  const parts = [...board.querySelectorAll(".mm-current, .mm-palette > *")];
  return parts.length > 6 && parts.every((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const isAt = (down) => each.contains(document.elementFromPoint(x + width / 2, y + down));
    return isAt(2) && isAt(height - 2);
  });
}"""


def rewrite_and_run(editor, code):
    """In command mode, which lasts a moment after the click, Ctrl-A would select the cells."""
    editor.click()
    expect(editor.page.locator(".jp-Notebook.jp-mod-editMode")).to_be_visible()
    editor.press("Control+a")
    editor.page.keyboard.insert_text(code)
    expect(editor).to_have_text(code, use_inner_text=True)
    editor.press("Control+Enter")


def test_lesson_one(visit):
    with serving("lab") as server:
        page = visit(f"{server.url}/?token=test")
        page.set_viewport_size({"width": 1300, "height": 6000})  # JupyterLab draws what is in view
        run_all_cells(page)
        boards, cells = page.locator(".mm-board"), page.locator(".jp-Cell")
        expect(boards).to_have_count(3)
        expect(page.get_by_text("| Idle")).to_be_visible()
        kinds = "cells => cells.map(cell => cell.classList.contains('jp-CodeCell'))"
        before = cells.evaluate_all(kinds)

        play(boards.first, "RRBB")
        expect(boards.last.locator(".mm-played")).to_have_count(0)
        # R, B and Y are JupyterLab's keys for a raw cell, a new cell and a code cell.
        button(boards.last, "red").focus()
        play(boards.last, "RBYY", "keys")
        page.keyboard.type("ddxamb")
        expect(boards.last.locator(".mm-current .mm-pegs")).to_have_text("B")
        assert cells.evaluate_all(kinds) == before
        expect(boards.first.locator(".mm-played")).to_have_count(1)
        assert_accessible(page, ".mm-board")
        expect(page.get_by_text("Jupyter news")).to_have_count(0)

        boards.first.locator(".mm-count > b").click()
        play(boards.first, "RRRR", "keys")
        page.get_by_role("heading", name="How many pegs are exact?").click()
        page.keyboard.type("rgbo")
        assert cells.evaluate_all(kinds) == before
        button(page, "1 exact, 1 misplaced").click()
        expect(page.get_by_role("heading", name="Right!")).to_be_visible()
        page.keyboard.press("Shift+Enter")  # as the lesson says, and with the focus on the answer
        expect(page.locator(".jp-Cell.jp-mod-active")).to_contain_text(
            "gives just those two numbers"
        )

        editors = page.locator(".jp-CodeCell .cm-content")
        edit = "game = mm.Game(secret='GGGG'); widgets.Board(game)  # my edit"
        rewrite_and_run(editors.last, edit)
        expect(boards.last.locator(".mm-played")).to_have_count(0)
        rewrite_and_run(editors.first, "game.guess('GGGG')")
        expect(boards.last.get_by_role("status")).to_contain_text("Score: 1000")

        page.keyboard.press("Control+s")
        saved = server.log.parent / "mastermind-lessons" / "01-play.ipynb"
        wait_until(lambda: "my edit" in saved.read_text())
        assert WIDGET_VIEW not in saved.read_text()
        page.close()


def restart(page):
    kernel = (
        "[...document.querySelectorAll('.jp-StatusBar-TextItem')].map(e => e.textContent).join()"
    )
    run_menu_item(page, "Kernel", "Restart Kernel…")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    page.wait_for_function(f"!{kernel}.includes('| Idle')")
    expect(page.get_by_text("| Idle")).to_be_visible()


def test_work_outlasts_a_reload_a_new_kernel_and_an_edit_with_no_help_from_the_server(
    visit, tmp_path
):
    """This is a stock JupyterLab, as on Binder."""
    saved = tmp_path / "01-play.ipynb"
    saved.write_bytes(lessons()[0].read_bytes())
    options = f"--ServerApp.root_dir={tmp_path}", "--allow-root", "--ip=127.0.0.1"
    with serving(*options, module="jupyterlab") as server:
        address = f"{server.url}/lab/tree/{saved.name}?token=test"
        page = visit(address, screen=(1300, 6000))
        run_all_cells(page)
        board, rows = page.locator(".mm-board").last, page.locator(".mm-played")
        expect(page.locator(".mm-board")).to_have_count(3)
        play(board, "RRRR")
        button(page, "2 exact, 0 misplaced").click()
        wait_until(lambda: "Your answer: 2 exact, 0 misplaced (not right)" in saved.read_text())
        outputs = [
            o for cell in json.loads(saved.read_text())["cells"] for o in cell.get("outputs", [])
        ]
        assert "RRRR: " in words("".join(outputs[-1]["data"]["text/html"]))
        assert WIDGET_VIEW not in saved.read_text()

        page.reload()
        expect(rows).to_have_count(1)
        play(board, "BBBB")
        wait_until(lambda: "BBBB" in saved.read_text())
        restart(page)
        button(page, "1 exact, 1 misplaced").click()
        expect(page.get_by_text("No answer from Python")).to_be_visible()
        page.close()

        lesson = nbformat.read(saved, as_version=4)  # a teacher moves the cells into new ones
        imports = next(n for n, cell in enumerate(lesson.cells) if cell.cell_type == "code")
        new = nbformat.v4.new_code_cell("widgets.Predict('A new one?', True)")
        lesson.cells.insert(imports + 1, new)
        for number, cell in enumerate(lesson.cells):
            cell.id = f"edited-{number}"
        nbformat.write(lesson, saved)
        page = visit(address, screen=(1300, 6000))
        board, rows = page.locator(".mm-board").last, page.locator(".mm-played")
        expect(page.get_by_text("Your answer: 2 exact, 0 misplaced")).to_be_visible()
        expect(page.get_by_text("model not found")).to_have_count(0)
        run_all_cells(page)
        expect(rows).to_have_count(2)
        expect(page.get_by_role("heading", name="Not quite")).to_be_visible()
        expect(button(page, "Start over")).to_have_count(2)

        board.evaluate("board => board.dataset.old = ''")
        run_menu_item(page, "Run", "Run All Cells")
        expect(page.locator("[data-old]")).to_have_count(0)
        expect(rows).to_have_count(2)
        button(page, "Start over").last.click()
        expect(rows).to_have_count(0)
        settle(page)
        button(page, "Bring back my earlier work").click()
        expect(rows).to_have_count(2)
        page.close()


def test_widgets_sit_in_a_box_and_a_plot_of_ones_own_follows_the_board(visit):
    (example,) = re.findall(r"```python\n([^`]*interactive_output[^`]*)```", REFERENCE.read_text())
    with serving("lab") as server:
        page = visit(f"{server.url}/?token=test", screen=(1500, 3000))
        run_all_cells(page)
        expect(page.locator(".mm-board")).to_have_count(3)
        editors = page.locator(".jp-CodeCell .cm-content")
        rewrite_and_run(
            editors.last, "import ipywidgets as w; w.HBox([widgets.Board(), widgets.Explorer()])"
        )
        board = page.locator(".widget-hbox .mm-board")
        explorer = page.locator(".widget-hbox .mm-panel")
        tray = board.bounding_box()
        assert 340 < tray["width"] <= explorer.last.bounding_box()["x"] - tray["x"]
        play(board, "YYOO")
        saved = server.log.parent / "mastermind-lessons" / "01-play.ipynb"
        wait_until(lambda: "YYOO: " in saved.read_text())  # its rows, for a viewer with no kernel
        assert WIDGET_VIEW not in saved.read_text()
        rewrite_and_run(editors.last, example.replace("Board()", "Board(mm.Game(seed=1))"))
        expect(explorer).to_have_count(0)
        play(board, "RRBB")
        plot = page.locator(".widget-output img")
        expect(plot).to_be_visible()
        before = plot.get_attribute("src")
        play(board, "GGYY")
        expect(plot).not_to_have_attribute("src", before)
        page.close()


def test_on_a_short_screen_a_boards_entry_row_and_palette_are_in_view(visit):
    with serving("lab") as server:
        page = visit(f"{server.url}/?token=test")
        page.set_viewport_size({"width": 1366, "height": 650})
        run_all_cells(page)
        expect(page.locator(".jp-CodeCell").last.locator(".mm-board")).to_be_attached()
        board = page.locator(".jp-CodeCell", has_text="CODE_BREAKER").locator(".mm-board")
        expect(button(board, "purple")).to_be_attached()
        # The outputs above it may still be growing, so it is scrolled to afresh at each look.
        wait_until(lambda: board.evaluate(IS_WHOLE_AT_THE_TOP), seconds=30)

        page.set_viewport_size({"width": 1280, "height": 800})
        expect(page.get_by_text("| Idle")).to_be_visible()
        run_menu_item(page, "Edit", "Clear Outputs of All Cells")
        cell = page.locator(".jp-CodeCell", has_text="mm.Game(mm.REALLY_EASY)")
        cell.locator(".cm-content").click()
        cell.evaluate("each => each.scrollIntoView({ block: 'end' })")
        page.keyboard.press("Shift+Enter")
        expect(cell.locator(".mm-current")).to_be_in_viewport(ratio=1)
