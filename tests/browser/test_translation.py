"""The page under a browser's translator, which is imitated."""

from browser_tools import button, play, tap
from playwright.sync_api import expect

# Like Chrome's, it puts each text in two <font> elements, again whenever new text appears, and
# leaves alone what is marked. This one's language is English with a ¡ in front.
TRANSLATE = """() => {
  function translate() {
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const isLeft = text.parentElement.closest("font, script, [translate=no]");
      if (isLeft || !/\\p{L}/u.test(text.data)) continue;
      const [outer, inner] = [document.createElement("font"), document.createElement("font")];
      outer.appendChild(inner).textContent = `¡${text.data}`;
      text.replaceWith(outer);
    }
  }
  translate();
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}"""


def test_a_game_and_a_question_work_after_the_text_is_rewritten(visit, app):
    page = visit(f"{app.url}/?game=easy&seed=7", phone=True)
    board = page.locator(".mm-board")
    expect(board).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.evaluate(TRANSLATE)
    hint = board.get_by_text("¡Hint").element_handle()
    play(board, "RRBB", "tap")
    play(board, "RRGG", "keys")
    expect(board.locator(".mm-played .mm-pegs")).to_have_text(["RRBB", "RRGG"])
    expect(board.locator(".mm-palette")).to_have_text("RBYGWO")
    expect(board.locator(".mm-top")).to_contain_text("¡Guess 3 of 8")
    assert hint.evaluate("each => each.isConnected")  # what has not changed stays translated
    play(board, "YBOG", "tap")
    tap(page, "¡Review")
    expect(page.get_by_role("status").locator("[translate=no]")).to_have_text("RRGG")
    for name in "Back", "¡Learn", "¡Begin", "2":
        tap(page, name)
    expect(page.get_by_role("heading", name="¡Right!")).to_be_visible()
    expect(button(page, "All lessons")).to_be_visible()
