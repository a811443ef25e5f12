// Turns taps and keys into pegs on a tray, or into messages for Python.

import { neighbor } from "./attention.js";
import { all } from "./entry.js";
import { copy } from "./give.js";

export const DOUBLE_MS = 400;

export const isNear = (one, other) => Math.hypot(one.screenX - other.screenX, one.screenY - other.screenY) < 20;

const today = (now = new Date()) => `${now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate()}`;

// JupyterLab's one-key shortcuts match whatever has the focus, unless that very element opts out.
// Saving the notebook, and Shift+Enter, still go through.
globalThis.mastermindKeepsKeys ??= ({ target, key, ctrlKey, metaKey, shiftKey }) => {
  const theirs = (key === "s" && (ctrlKey || metaKey)) || (key === "Enter" && shiftKey && !target.matches("textarea"));
  if (target.closest?.(".mm-kit")) target.toggleAttribute("data-lm-suppress-shortcuts", !theirs);
};
addEventListener("keydown", globalThis.mastermindKeepsKeys, true);

/** Tells the second half of a double tap, or a second Enter, which would land on whatever came next. */
export function doubles(el) {
  let last, timer;
  function forget() {
    last = null;
    el.classList.remove("mm-pressed");
  }
  function note(event) {
    last = event;
    el.classList.add("mm-pressed");
    clearTimeout(timer);
    timer = setTimeout(forget, DOUBLE_MS);
  }
  return { note, forget, includes: (event) => last && ((!event.detail && !last.detail) || isNear(event, last)) };
}

export function closeMenu(screen) {
  for (const menu of all(screen, ".mm-menu[open]")) {
    if (menu.contains(document.activeElement)) menu.querySelector("summary").focus();
    menu.removeAttribute("open");
  }
}

// Each listener is given the `view` that panel.js makes.

export function click(view, event) {
  if (view.doubles.includes(event)) return event.preventDefault();
  const button = event.target.closest("button");
  if (button?.closest(".mm-menu > div") && !button.closest(".mm-controls")) closeMenu(view.screen);
  if (button?.dataset.action) press(view, button, event);
  else if (button?.matches("[data-opens]")) button.nextElementSibling.click();
  else if (button?.matches(".mm-tray :is(.mm-peg, .mm-hole, .mm-erase)")) {
    if (view.held) view.held.push({ target: button });
    else view.entry.tap(button.closest(".mm-tray"), button);
    if (event.detail) button.closest(".mm-tray").focus({ preventScroll: true }); // where Enter sends the code
  }
}

async function press(view, button, event) {
  // Notes are marked twice on purpose, and keys move quickly along a wall.
  if (!button.matches(event.detail ? ".mm-grid *" : ".mm-grid *, .mm-tile, .mm-line, .mm-peg")) view.doubles.note(event);
  const field = all(view.screen, "[data-draft]").find((each) => each.dataset.draft === button.dataset.sends);
  if (field?.contains(button)) field.focus({ preventScroll: true });
  if (field?.matches(".mm-board") && view.entry.isFull(field)) view.held = [];
  if (button.dataset.copy) view.send(button, await copy(button.dataset));
  else view.send(button, "today" in button.dataset ? today() : field && view.draftOf(field));
}

export async function change(view, { target }) {
  if (target.matches("select") && target !== view.browsing) {
    closeMenu(view.screen);
    view.send(target, target.value);
  }
  if (target.type === "checkbox") view.send(target, target.checked ? "on" : "");
  if (!target.files?.length) return;
  const bytes = new Uint8Array(await target.files[0].slice(0, Number(target.dataset.limit)).arrayBuffer());
  view.send(target, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
  target.value = ""; // so that choosing the same file again reads it again
}

/** On a closed list, a browser takes each arrow or letter for a choice. In the menu, only Enter is one. */
function browse(view, event) {
  const { target, key } = event;
  view.browsing = key === "Enter" || key === " " ? null : target;
  setTimeout(() => (view.browsing = null));
  if (key !== "Enter" || target.selectedOptions[0].defaultSelected) return;
  event.preventDefault();
  change(view, event);
}

export function keydown(view, event) {
  const [{ screen, entry }, { target, key }] = [view, event];
  if (key === "Enter" && event.shiftKey) return;
  if (key === "Enter" && target.matches(".mm-field input")) all(screen, "[data-sends]")[0].click();
  if (key === "Escape") closeMenu(screen);
  if (target.matches(".mm-menu select")) browse(view, event);
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("select, textarea, [data-text]:not(.mm-tray)")) return;
  const tray = target.closest(".mm-tray[data-draft]") ?? all(screen, ".mm-tray[data-draft]")[0];
  if (key === "Enter" && tray && target.matches(".mm-kit, .mm-tray, .mm-body") && entry.isFull(tray)) tray.querySelector(".mm-submit").click();
  else if (key.startsWith("Arrow") && target.closest("[data-arrows]")) neighbor(target, key)?.focus();
  else if (view.held && /^\w$/.test(key)) view.held.push(event);
  else if (!(tray && entry.type(tray, event))) return;
  event.preventDefault();
  event.stopPropagation();
}

export function input({ line }, { target }) {
  if (target.dataset.draft) line.enter(target.dataset.draft, target.value);
}

/** Pegs that were entered on the site's first screen. */
export function early({ line, entry }, { target, detail }) {
  if (detail.draft) line.enter(target.dataset.draft, detail.draft);
  entry.takeUp(target, detail.hand ?? {});
}
