"""What is in view, and where a page is, for the tests of layout."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from browser_tools import (
    assert_fits_the_screen,
)

LAPTOP = 1366, 650
on_both = pytest.mark.parametrize("phone", [True, False], ids=["phone", "laptop"])
# Those of these elements that are drawn, but not whole where they can be seen.
CUT_OFF = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  const isAside = each.closest(".mm-unseen, .mm-path, .mm-averages, .mm-intro");
  if (isAside || !each.checkVisibility()) return false;
  const isAt = (down) => each.contains(document.elementFromPoint(x + width / 2, y + down));
  return width > 0 && !(isAt(3) && isAt(height - 3));
}).map((each) => each.outerHTML.slice(0, 90))"""
TASK_AND_PICTURE = "h2, .mm-prose p, .mm-body p, img, .mm-grid > *, .mm-side button, .mm-current"
WHAT_IS_SHOWN = """() => [...document.querySelectorAll(".mm-bar, .mm-prose h2, .mm-body")]
  .map((each) => each.textContent).join()"""


def place(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def cut_off(page, selector):
    page.wait_for_function("[...document.images].every((each) => each.complete)")
    return page.evaluate(CUT_OFF, selector)


def assert_opens_well(page, phone):
    """It has one bar of buttons, which is in view. On a laptop, so is all the rest."""
    assert_fits_the_screen(page)
    assert page.locator(".mm-buttons").filter(visible=True).count() <= 1, page.url
    assert cut_off(page, ".mm-buttons > *, .mm-current") == [], page.url
    assert phone or cut_off(page, TASK_AND_PICTURE) == [], page.url


def assert_a_reload_changes_nothing(page):
    before, shown = page.url, page.evaluate(WHAT_IS_SHOWN)
    page.reload()
    page.wait_for_function(f"shown => ({WHAT_IS_SHOWN})() == shown", arg=shown)
    assert page.url == before


def left_of(one, other):
    one, other = one.bounding_box(), other.bounding_box()
    return one["x"] + one["width"] <= other["x"] + 1
