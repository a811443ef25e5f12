// The screen that was drawn at the build. It takes pegs and presses until the real one is there.

import { all, ifAllowed, trays } from "../../../ui/static/entry.js";

const EARLY = `mastermind-kit early ${location.pathname}${location.search}`;

/** A screen is only for a newcomer, and only at an address that it is just right for. */
function template() {
  const asked = new URLSearchParams(location.search.toLowerCase());
  const store = `mastermind-kit ${encodeURI(location.pathname.replace(/index\.html$/, ""))} attempt `;
  if (Object.keys(localStorage).some((key) => key.startsWith(store) || key.startsWith("mastermind-kit/"))) return "back";
  if (["clues", "shared"].some((name) => asked.has(name)) || (asked.get("section") ?? "1") !== "1" || asked.get("field") === "off") return null;
  const tab = asked.get("tab") ?? "play";
  const name = asked.has("lesson") ? `lesson=${asked.get("lesson")}` : tab === "play" ? `game=${asked.get("game") ?? "code-breaker"}` : `tab=${tab}`;
  return all(document, "template").find((each) => each.dataset.first === name);
}

/** Shows it. Returns a way to say something on it, and one to hand over to the real page. */
export function firstScreen() {
  const [first, found] = [document.getElementById("first"), ifAllowed(template)];
  const early = ifAllowed(() => JSON.parse(sessionStorage[EARLY])) ?? { draft: "", presses: [] };
  const news = Object.assign(document.createElement("p"), { className: "mm-kit mm-news mm-progress", role: "status" });
  const note = (change) => ifAllowed(() => (sessionStorage[EARLY] = JSON.stringify(Object.assign(early, change))));
  const entry = trays(() => early.draft, (_, draft) => note({ draft }));
  const isOver = () => early.presses.some((each) => /data-go|"send /.test(each)); // what follows is unknown
  const say = (textContent) => first.append(Object.assign(news, { textContent }));

  first.append(found?.content ?? Object.assign(document.createElement("progress"), { ariaLabel: "Starting" }));
  if (!found?.content) say(found ? "Looking for your work…" : "Starting…");
  for (const menu of all(first, ".mm-menu")) menu.inert = true;
  const [tray] = all(first, ".mm-tray");
  if (tray) entry.paint(tray);
  tray?.focus();

  /** Once no more can be taken, the screen fades, so that nobody taps in vain. */
  function wait() {
    say("Got it. One moment…");
    for (const part of isOver() ? all(first, ".mm-panel, .mm-onward") : []) part.inert = true;
  }

  function press(button) {
    const name = ["data-go", "data-action"].find((each) => button.hasAttribute(each));
    const selector = `[${name}=${JSON.stringify(button.getAttribute(name))}]`;
    if (!name || button.ariaDisabled === "true") return;
    if (button.matches(".mm-peg")) button.ariaPressed = "true";
    note({ presses: [...new Set([...early.presses, selector])] });
    wait();
  }
  first.onclick = (event) => {
    const button = /** @type {HTMLElement} */ (event.target).closest("button, [data-go]");
    if (button) event.preventDefault();
    if (!button || isOver()) return;
    if (button.matches(".mm-tray :is(.mm-peg, .mm-hole, .mm-erase)")) entry.tap(tray, button);
    else press(button);
  };
  first.onkeydown = (event) => {
    if (!tray || isOver() || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" && event.target === tray) press(tray.querySelector(".mm-submit"));
    else entry.type(tray, event);
  };
  if (early.presses.length) wait();

  async function handOver(page) {
    if (early.draft) page.querySelector(".mm-tray")?.dispatchEvent(new CustomEvent("early", { detail: early.draft, bubbles: true }));
    first.remove();
    page.querySelector(".mm-board")?.focus({ preventScroll: true });
    ifAllowed(() => sessionStorage.removeItem(EARLY));
    for (const selector of early.presses) {
      page.querySelector(selector)?.click();
      await new Promise((resolve) => setTimeout(resolve, 450)); // or the next would be a double tap
    }
  }
  return { say, handOver };
}
