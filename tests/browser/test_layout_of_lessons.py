"""Every screen of a lesson, on a phone and on a laptop: what is in view, and moving about."""

import pytest
from browser_tools import (
    button,
    settle,
)
from layout_tools import (
    LAPTOP,
    assert_a_reload_changes_nothing,
    assert_opens_well,
    left_of,
    on_both,
    place,
)
from playwright.sync_api import expect

from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.app.lesson_sections import read_lesson


@on_both
@pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)
def test_each_screen_of_a_lesson(visit, app, path, phone):
    page = visit(f"{app.url}/?lesson={path.stem}", phone=phone, screen=LAPTOP)
    lesson, onward = read_lesson(path), page.locator(".mm-buttons > :is(.mm-skip, .mm-onward)")

    def see(number):
        expect(page.locator(".mm-prose h2").first).to_have_text(lesson.sections[number - 1].heading)
        expect(onward).to_have_count(1)
        page.wait_for_url(lambda _: place(page).get("section") == str(number))

    def back_and_forth(number):
        page.go_back()
        see(number - 1)
        page.go_forward()
        see(number)

    for number in range(1, len(lesson.sections) + 1):
        see(number)
        assert_opens_well(page, phone)
        if not phone and (plot := page.locator(".mm-plot")).count():
            assert plot.bounding_box()["width"] > 550
            assert left_of(page.locator(".mm-prose").first, plot)
        if phone and number > 1:
            back_and_forth(number)
            assert_a_reload_changes_nothing(page)
        if number < len(lesson.sections):
            settle(page)
            onward.dispatch_event("click")
        elif phone and number > 1:
            back_and_forth(number)  # just after a reload, each of these loads the page again
    button(page, "All lessons").click()
    expect(button(page, "Learn")).to_have_attribute("aria-current", "true")
