// Where the eye and the keyboard go when a screen changes.

import { all } from "./entry.js";

const HEIRS = [".mm-tray", ".mm-primary:not(:disabled)", ".mm-options button:enabled", ".mm-kit"];

/** A count that has just changed falls from the one before it. */
export function runDown(number) {
  const [{ count, from }, began] = [number.dataset, performance.now()];
  const isNew = number.counted && number.counted !== count;
  number.counted = count;
  if (!isNew || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  (function frame() {
    if (number.dataset.count !== count) return;
    const left = Math.max(0, 1 - (performance.now() - began) / 700);
    number.textContent = Math.round(Number(count) + (from - count) * left ** 3).toLocaleString("en-US");
    if (left) requestAnimationFrame(frame);
  })();
}

/** If the control that had the focus has gone, or is out of use, the likeliest next one gets it. */
export function passFocusOn(screen, focused) {
  if (!focused || (focused.isConnected && !focused.disabled)) return;
  HEIRS.flatMap((kind) => all(screen, kind))[0].focus({ preventScroll: true });
}

/** Where not all of the replies fit, the later ones win. */
export function scrollToReplies(screen) {
  const scroll = () => all(screen, "[data-reply]").forEach((reply) => reply.scrollIntoView({ block: "nearest" }));
  scroll();
  // A picture has no height until it has loaded.
  for (const picture of screen.querySelectorAll("img")) {
    if (!picture.complete) picture.addEventListener("load", scroll, { once: true });
  }
}

/** A reason that is unfolded takes room from the rows. The row that it is about stays in view. */
export function showOpened(screen, folded) {
  if (!folded.matches(".mm-says [open]")) return;
  scrollToReplies(screen);
  folded.scrollIntoView({ block: "nearest" });
}

/** A view is made before it is put on the page. */
export function onceDrawn(screen, then) {
  const drawn = new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.height) return;
    drawn.disconnect();
    then(screen);
  });
  drawn.observe(screen.firstElementChild);
}

/** On a page, a tray takes the keyboard, unless that is in use elsewhere. */
export function arrive(screen) {
  scrollToReplies(screen);
  if (document.activeElement.matches("body, .mm-header *")) all(screen, ".mm-board, .mm-tray")[0]?.focus({ preventScroll: true });
}

/** JupyterLab leaves a new output below the fold. Shift+Enter has by then moved on to the next cell. */
export function showIfJustRun(screen) {
  const cell = screen.closest(".jp-Cell");
  const isActive = [cell, cell?.nextElementSibling].some((each) => each?.matches(".jp-mod-active"));
  if (isActive && cell.getBoundingClientRect().top < innerHeight) screen.scrollIntoView({ block: "nearest" });
}

/** Marks each part that has more above or below, since a phone draws no scroll bar. */
export function markOverflow(screen) {
  for (const part of all(screen, ".mm-scrolls")) {
    part.toggleAttribute("data-more-above", part.scrollTop > 4);
    part.toggleAttribute("data-more-below", part.scrollHeight - part.clientHeight - part.scrollTop > 8);
  }
}

/** The nearest button in an arrow key's direction. */
export function neighbor(button, key) {
  const buttons = all(button.closest("[data-arrows]"), "button:enabled");
  const left = (element) => element.getBoundingClientRect().left;
  const column = buttons.filter((each) => Math.abs(left(each) - left(button)) < 8);
  const line = (key === "ArrowUp" || key === "ArrowDown") && column.length > 1 ? column : buttons;
  return line[line.indexOf(button) + (key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1)];
}
