// The screen that was drawn at the build. It takes pegs and presses until the real one is there.

import { homeOf, movedTo, storage } from "../../../app/static/storage.js";
import { all, ifAllowed, trays } from "../../../ui/static/entry.js";

/** A screen is only for a newcomer, and only at an address that it is just right for. */
function template(query) {
  const asked = new URLSearchParams(query.toLowerCase());
  if (storage(homeOf(location)).hasWork()) return "back";
  if (["clues", "shared", "board", "view"].some((name) => asked.has(name)) || (asked.get("section") ?? "1") !== "1" || asked.get("field") === "off") return null;
  if (!asked.has("lesson") && /^2\d{7}$/.test(asked.get("seed") ?? "")) return null; // a day's game has its date on the board
  const tab = asked.get("tab") ?? "play";
  const name = asked.has("lesson") ? `lesson=${asked.get("lesson")}` : tab === "play" ? `game=${asked.get("game") ?? "code-breaker"}` : `tab=${tab}`;
  return all(document, "template").find((each) => each.dataset.first === name);
}

const queryFor = (place) => `?${movedTo(new URLSearchParams(location.search), place)}`;

/** The real page's element, as soon as that has been drawn, or null if it is not. @returns {Promise<any>} */
async function counterpart(selector) {
  for (let tries = 0; tries < 250; tries++) {
    const element = document.querySelector(`.mm-page:not(#first) ${selector}`);
    if (element) return element;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return null;
}

/** Shows the screen for the address, and then for any that is moved to. Returns what hands over to the real page. */
export function firstScreen(percent) {
  const share = Object.assign(document.createElement("span"), { ariaHidden: "true" });
  const counting = setInterval(() => (share.textContent = percent() % 100 ? ` ${percent()}%` : ""), 200);
  const moving = new AbortController();
  let handOver = oneScreen(share);
  addEventListener("popstate", () => (handOver = oneScreen(share)), { signal: moving.signal });
  return () => {
    clearInterval(counting);
    moving.abort();
    return handOver();
  };
}

/** `share` says how much of the download is done. */
function oneScreen(share) {
  const EARLY = `mastermind-kit early ${location.pathname}${location.search}`;
  const [first, found] = [document.getElementById("first"), ifAllowed(() => template(location.search))];
  // Taps that were held for a newcomer's screen mean nothing on another.
  const early = (found?.content && ifAllowed(() => JSON.parse(sessionStorage[EARLY]))) || { draft: "", presses: [], hand: {} };
  const news = Object.assign(document.createElement("p"), { className: "mm-kit mm-news mm-progress", role: "status" });
  const note = (change) => ifAllowed(() => (sessionStorage[EARLY] = JSON.stringify(Object.assign(early, change))));
  const entry = trays(() => early.draft, (_, draft) => note({ draft }));
  const isOver = () => early.presses.some((each) => /data-go|"send /.test(each)); // what follows is unknown
  function say(words) {
    news.replaceChildren(words, share);
    first.append(news);
  }

  first.replaceChildren(found?.content?.cloneNode(true) ?? Object.assign(document.createElement("progress"), { ariaLabel: "Starting" }));
  if (!found?.content) say(found ? "Looking for your work…" : "Starting…");
  for (const menu of all(first, ".mm-menu")) menu.inert = true;
  const [tray] = all(first, ".mm-tray");
  if (tray) entry.takeUp(tray, early.hand ?? {});
  tray?.focus();

  /** Once no more can be taken, the screen fades, so that nobody taps in vain. */
  function wait() {
    say("Got it. One moment…");
    for (const part of isOver() ? all(first, ".mm-panel, .mm-foot") : []) part.inert = true;
  }

  function press(button) {
    const name = ["data-go", "data-action"].find((each) => button.hasAttribute(each));
    const selector = `[${name}=${JSON.stringify(button.getAttribute(name))}]`;
    if (!name || button.ariaDisabled === "true") return;
    if (name === "data-go" && ifAllowed(() => template(queryFor(button.dataset.go)))?.content) {
      history.pushState(null, "", queryFor(button.dataset.go));
      return dispatchEvent(new PopStateEvent("popstate")); // the real page follows this too
    }
    button.closest(".mm-intro")?.remove();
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
    if (tray?.isConnected) note({ hand: entry.inHand(tray) });
  };
  first.onkeydown = (event) => {
    if (!tray || isOver() || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" && event.target === tray) press(tray.querySelector(".mm-submit"));
    else entry.type(tray, event);
  };
  if (early.presses.length) wait();

  /** The real page gets the pegs, the color in hand and the presses. */
  async function handOver() {
    const real = first.querySelector(".mm-panel") && (await counterpart(".mm-panel"));
    if (tray) (await counterpart(".mm-tray"))?.dispatchEvent(new CustomEvent("early", { detail: early, bubbles: true }));
    first.remove();
    if (tray) real?.focus({ preventScroll: true });
    ifAllowed(() => sessionStorage.removeItem(EARLY));
    for (const selector of early.presses) {
      (await counterpart(selector))?.click();
      await new Promise((resolve) => setTimeout(resolve, 450)); // or the next would be a double tap
    }
  }
  return handOver;
}
