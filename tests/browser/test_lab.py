"""The lessons in JupyterLab, as `mastermind-kit lab` opens them."""

from browser_tools import assert_accessible, button, play, run_all_cells, run_menu_item
from playwright.sync_api import expect
from servers import serving, wait_until

from mastermind_kit.lessons.copies import WIDGET_VIEW


def rewrite_and_run(editor, code):
    editor.click()
    editor.press("Control+a")
    editor.page.keyboard.insert_text(code)
    editor.press("Control+Enter")


def test_lesson_one(visit):
    with serving("lab") as server:
        page = visit(f"{server.url}/?token=test")
        page.set_viewport_size({"width": 1300, "height": 6000})  # JupyterLab draws what is in view
        run_all_cells(page)
        boards, cells = page.locator(".mm-board"), page.locator(".jp-Cell")
        expect(boards).to_have_count(2)
        expect(page.get_by_text("| Idle")).to_be_visible()
        kinds = "cells => cells.map(cell => cell.classList.contains('jp-CodeCell'))"
        before = cells.evaluate_all(kinds)

        play(boards.first, "RRBB")
        expect(boards.last.locator(".mm-played")).to_have_count(0)
        # R, B and Y are JupyterLab's keys for a raw cell, a new cell and a code cell.
        button(boards.last, "red").focus()
        play(boards.last, "RBYO", "keys")
        page.keyboard.type("ddxamb")
        expect(boards.last.locator(".mm-current .mm-pegs")).to_have_text("B")
        assert cells.evaluate_all(kinds) == before
        expect(boards.first.locator(".mm-played")).to_have_count(1)
        assert_accessible(page, ".mm-board")
        expect(page.get_by_text("Jupyter news")).to_have_count(0)

        boards.first.get_by_role("status").click()
        play(boards.first, "RGBY", "keys")
        page.get_by_text("You keep the secret this time").click()
        page.keyboard.type("rgbo")
        assert cells.evaluate_all(kinds) == before
        button(page, "1 exact, 1 misplaced").click()
        expect(page.get_by_text("Right: 1 exact, 1 misplaced")).to_be_visible()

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


def test_a_reload_keeps_the_rows_and_a_restart_is_reported(visit):
    with serving("lab") as server:
        page = visit(f"{server.url}/?token=test")
        page.set_viewport_size({"width": 1300, "height": 3000})
        run_all_cells(page)
        board = page.locator(".mm-board").last
        expect(page.locator(".mm-board")).to_have_count(2)
        play(board, "RRRR")
        play(board, "BBBB")
        page.keyboard.press("Control+s")
        saved = server.log.parent / "mastermind-lessons" / "01-play.ipynb"
        wait_until(lambda: '"process"' in saved.read_text())
        page.reload()
        expect(board.locator(".mm-played")).to_have_count(2)
        play(board, "GGGG")

        run_menu_item(page, "Kernel", "Restart Kernel…")
        page.locator(".jp-Dialog .jp-mod-accept").click()
        page.wait_for_timeout(2000)
        button(page, "1 exact, 1 misplaced").click()
        expect(page.locator(".mm-panel").get_by_text("No answer from Python")).to_be_visible()
        page.reload()
        expect(page.get_by_alt_text("Mastermind, really easy")).to_be_visible()
        expect(page.get_by_text("model not found")).to_have_count(0)


def test_on_a_short_screen_the_palette_is_in_view_with_the_first_row(visit):
    with serving("lab") as server:
        page = visit(f"{server.url}/?token=test")
        page.set_viewport_size({"width": 1366, "height": 3000})
        run_all_cells(page)
        expect(page.locator(".mm-board")).to_have_count(2)
        board = page.locator(".mm-board").first
        board.get_by_role("combobox").select_option("code-breaker")
        expect(button(board, "purple")).to_be_attached()
        board.evaluate("board => board.scrollIntoView()")
        page.set_viewport_size({"width": 1366, "height": 650})
        board.evaluate("board => board.scrollIntoView()")
        expect(board.locator(".mm-current")).to_be_in_viewport(ratio=1)
        expect(button(board, "purple")).to_be_in_viewport(ratio=1)
