"""What every screen owes a phone."""

from browser_tools import assert_accessible, assert_fits_the_screen, button, play, tab, tap
from playwright.sync_api import expect

from mastermind_kit.app.tabs import TABS

SCREENS = [
    *(f"tab={name}" for name in TABS),
    "tab=play&view=games",
    "tab=play&view=notes",
    "tab=play&game=easy",
    "tab=play&game=really-hard",
    "tab=ladder&section=No+markers",
    "tab=ladder&section=Suppose",
    "tab=ladder&section=Level+2+puzzle",
]
IS_SEEN = """(box, element) => box.width > 2 && element.checkVisibility() &&
  element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))"""
WORDS = f"""() => {{
  const words = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {{
    for (const found of node.data.matchAll(/\\p{{L}}\\S+|\\b[aI]\\b/gu)) {{
      const range = new Range();
      range.setStart(node, found.index);
      range.setEnd(node, found.index + found[0].length);
      const parent = node.parentElement;
      if (({IS_SEEN})(range.getBoundingClientRect(), parent)) words.push(found[0]);
    }}
  }}
  return words;
}}"""
SMALL_TARGETS = f"""() => [...document.querySelectorAll("a, button, summary, select, input")]
  .filter((each) => ({IS_SEEN})(each.getBoundingClientRect(), each))
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""


def test_each_screen_opens_with_few_words_and_its_main_button_in_view(visit, app):
    page = visit("about:blank", phone=True)
    for screen in SCREENS:
        page.goto(f"{app.url}/?seed=7&{screen}")
        main = page.locator(".mm-panel button").filter(visible=True).last
        expect(main, screen).to_be_in_viewport(ratio=1)
        page.wait_for_function(f"({WORDS})().length > 3")
        most = 60 if "games" in screen else 40  # that one is a list
        assert len(words := page.evaluate(WORDS)) <= most, (screen, words)
        assert page.evaluate(SMALL_TARGETS) == [], screen
        for scheme in "dark", "light":
            page.emulate_media(color_scheme=scheme)
            expect(page.locator("html.dark")).to_have_count(int(scheme == "dark"))
            assert_accessible(page)
        page.add_style_tag(content="html { font-size: 24px }")  # a phone's large text
        expect(main, screen).to_be_in_viewport(ratio=0.9)
        for each in page.locator(".mm-bar button").all():
            expect(each, screen).to_be_in_viewport(ratio=1)
        assert_fits_the_screen(page)


def test_the_palette_and_check_never_move_and_no_key_is_dropped(visit, app):
    page = visit(f"{app.url}/?seed=7", phone=True)
    places = set()
    for _ in range(7):
        places.add(str([button(page, name).bounding_box() for name in ("red", "Check")]))
        play(page.locator(".mm-board"), "RRRR", "tap")
    assert len(places) == 1
    page.keyboard.type("bbbb\ngy")
    expect(page.locator(".mm-played")).to_have_count(8)
    expect(page.locator(".mm-slots")).to_have_text("GY")


def test_share_copies_a_link_to_the_same_game(visit, app):
    page = visit(f"{app.url}/?seed=7", phone=True)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    play(page.locator(".mm-board"), "GRBP", "tap")
    tap(page, "Share")
    expect(page.get_by_text("Copied")).to_be_in_viewport()
    *result, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert result == ["Code Breaker 1/10", "⚫⚫⚫⚫"]
    friend = visit(link)
    play(friend.locator(".mm-board"), "GRBP")
    expect(friend.get_by_text("Cracked in 1")).to_be_visible()


def test_share_says_so_when_the_browser_will_not_copy(visit, app):
    page = visit(f"{app.url}/?seed=7", phone=True)
    page.evaluate("navigator.clipboard.writeText = Promise.reject.bind(Promise); 0")
    page.evaluate("document.execCommand = () => false; 0")
    play(page.locator(".mm-board"), "GRBP", "tap")
    tap(page, "Share")
    expect(page.get_by_role("blockquote")).to_contain_text("Code Breaker 1/10")
    expect(page.get_by_text("Copied")).to_have_count(0)


def test_back_returns_from_a_drill_to_where_the_learner_was(visit, app):
    page = visit(f"{app.url}/?game=easy&seed=7", phone=True)
    tab(page, "Ladder")
    tap(page, "Climb")
    expect(button(page, "Skip")).to_be_visible()
    tap(page, "Back")
    expect(button(page, "Climb")).to_be_visible()
    tab(page, "Puzzles")
    for name in "Hint", "More", "Practice it", "Skip":
        tap(page, name)
    page.go_back()
    expect(page.get_by_text("1 hint · 0 slips")).to_be_attached()
