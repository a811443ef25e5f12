"""Each screen opens from its own address, for a newcomer and for a student who comes back."""

import pytest
from dashboard_tools import arrive, section, tab
from playwright.sync_api import expect
from site_tools import forget_downloads, kept, started

from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.app.lesson_runner import BROKEN
from mastermind_kit.app.lesson_sections import read_lesson
from mastermind_kit.app.tabs import TABS

KEEP = """([path, attempts]) => {
  localStorage.clear();
  for (const key in attempts) localStorage[`mastermind-kit ${path} attempt ${key}`] = attempts[key];
}"""


def load_each(page, host, url, screens, student):
    """`screens` has each one's query, and a selector of what it shows. Every third is offline."""
    page.goto(f"{url}dashboard/")
    kept(page)
    forget_downloads(page)
    for attempts in {}, student.device.attempts:
        for number, (query, sign) in enumerate(screens):
            host.is_down = number % 3 == 2
            page.goto(url)
            page.evaluate(KEEP, ["/school/kit/dashboard/", attempts])
            page.goto(f"{url}dashboard/{student.query}&{query}")
            started(page)
            expect(page.locator(sign).first).to_be_visible()
            expect(page.locator(".mm-problems")).to_be_empty()
            assert BROKEN not in page.inner_text("main"), query


@pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)
def test_each_section_of_a_lesson(page, host, url, path):
    student, screens = arrive(), []
    for number, (heading, _) in enumerate(read_lesson(path).sections, start=1):
        section(student, path.stem, number)
        sign = ".mm-lesson .mm-panel" if student.router.course.shown else f'h2:text-is("{heading}")'
        screens.append((f"lesson={path.stem}&section={number}", sign))
    assert student.device.attempts
    load_each(page, host, url, screens, student)


def test_each_tab(page, host, url):
    student = arrive()
    section(student, "01-play", 2)
    tab(student, "play").game.guess("RRBB")
    load_each(page, host, url, [(f"tab={name}", ".mm-panel .mm-body") for name in TABS], student)
