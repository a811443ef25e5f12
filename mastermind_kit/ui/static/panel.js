// Shows the screen that Python draws. Python asks the scripts for things by these attributes:
//
// data-action   a press or a choice is sent to Python under this key
// data-sends    with the text of the draft of this name
// data-today    or with the device's date
// data-copy     or with nothing, once this text and its data-link have been copied
// data-limit    or with so many bytes of a file, at most
// data-at-once  the key is sent with no press, as soon as the element is shown
// data-quiet    and nothing scrolls when the answer comes
// data-opens    a press opens the file chooser that comes next
// data-draft    a field or a tray, whose half-entered data-text Python keeps under this name
// data-letter   a peg's letter, with its color's name in data-color
// data-arrows   the arrow keys move among the buttons in here
// data-key      tells an element from its siblings, when the screen is patched
// data-reply    is scrolled into view after a press, and a data-focus in it gets the focus
// data-top      when this appears, the body goes back to its top
// data-count    runs down from data-from
// data-go       on the dashboard, moves to this address; data-afresh erases the device's work

import { arrive, markOverflow, onceDrawn, passFocusOn, runDown, scrollToReplies, showIfJustRun, showOpened } from "./attention.js";
import { all, trays } from "./entry.js";
import { connect } from "./line.js";
import { parsed, patch } from "./patch.js";
import { change, click, closeMenu, doubles, early, input, keydown } from "./presses.js";

const UNKEPT = "Work here is not kept: it lasts until Python stops.";
const SILENCE = {
  voila: "No answer from the server. This page keeps trying, and will pick up where you were.",
  site: "No answer from Python yet. If this lasts, reload: you will pick up where you were.",
  notebook: `No answer from Python. Wait for any running cell to finish. If the kernel has stopped or
    restarted, choose Run > Run All Cells.`,
};

/** Bring a view up to date with its line. */
function refresh(view) {
  const { line, screen, news } = view;
  const focused = screen.contains(document.activeElement) ? document.activeElement : null;
  if (view.shown !== line.html()) redraw(view);
  showFields(view);
  passFocusOn(screen, focused);
  const silence = line.silent ? SILENCE[document.body.dataset.dashboard ?? "notebook"] : "";
  const words = silence || line.progress || (view.touched && !line.kept ? UNKEPT : "");
  if (news.said !== words) news.textContent = news.said = words;
  news.classList.toggle("mm-silence", line.silent);
  news.classList.toggle("mm-progress", Boolean(silence || line.progress));
  if (view.asking && line.settled()) showReply(view);
  requestAnimationFrame(() => markOverflow(screen));
}

function redraw(view) {
  const { line, screen } = view;
  const [tops, place] = [all(screen, "[data-top]"), all(screen, ".mm-panel")[0]?.dataset.view];
  const isFirst = !view.shown;
  patch(screen, parsed((view.shown = line.html())));
  all(screen, "[data-count]").forEach(runDown);
  for (const { dataset } of all(screen, "[data-at-once]")) line.send({ action: dataset.action, value: "" });
  if (all(screen, "[data-top]").some((each) => !tops.includes(each))) screen.querySelector(".mm-body").scrollTop = 0;
  const hasMoved = isFirst || place !== all(screen, ".mm-panel")[0]?.dataset.view;
  if (hasMoved && document.body.dataset.dashboard) onceDrawn(screen, arrive);
  else if (isFirst && screen.querySelector(".mm-playing")) onceDrawn(screen, showIfJustRun);
}

function showFields({ line, screen, entry, draftOf }) {
  for (const field of screen.querySelectorAll("[data-draft]")) {
    if (!("value" in field)) entry.paint(field);
    else if (field.value !== draftOf(field)) field.value = draftOf(field);
  }
  // One stop of Tab for a whole grid: the arrows move inside it.
  for (const grid of all(screen, "[data-arrows]")) {
    all(grid, "button").forEach((button, i) => (button.tabIndex = i ? -1 : 0));
  }
  if (!line.settled()) return;
  for (const option of screen.querySelectorAll("option")) option.selected = option.defaultSelected;
  for (const box of screen.querySelectorAll("input")) box.checked = box.defaultChecked;
}

function showReply(view) {
  const { screen, entry, held } = view;
  Object.assign(view, { asking: false, held: null });
  scrollToReplies(screen);
  if (screen.contains(document.activeElement)) all(screen, "[data-reply] [data-focus]")[0]?.focus({ preventScroll: true });
  const [tray] = all(screen, ".mm-tray[data-draft]");
  if (tray) for (const event of held ?? []) event.key ? entry.type(tray, event) : entry.tap(tray, event.target);
}

/** One view of a widget, in `el`. Returns the function that ends it. @param {HTMLElement} el */
function openView(line, el) {
  el.innerHTML = `<div class="mm-screen" lang="en"></div><div class="mm-kit mm-news" lang="en" aria-live="polite"></div>`;
  const [screen, news] = all(el, ":scope > *");
  const draftOf = (field) => line.drafts.get(field.dataset.draft) ?? field.dataset.text;
  const view = {
    line,
    screen,
    news,
    draftOf,
    shown: "",
    asking: false, // this view, of perhaps several, is waiting for a reply
    touched: false,
    held: null, // pegs that are entered while a guess is on its way, for the next row
    browsing: null, // the list in the menu that a key is moving through
    doubles: doubles(el),
    entry: trays(draftOf, (tray, text) => {
      view.doubles.forget();
      line.enter(tray.dataset.draft, text);
    }),
    send(control, value = "") {
      Object.assign(view, { asking: !("quiet" in control.dataset), touched: true });
      line.sendDrafts();
      line.send({ action: control.dataset.action, value });
    },
  };
  const ending = new AbortController();
  const [show, until] = [() => refresh(view), { signal: ending.signal }];
  for (const [type, listener] of Object.entries({ click, change, keydown, input, early })) {
    screen.addEventListener(type, (/** @type {any} */ event) => listener(view, event));
  }
  for (const type of ["scroll", "load", "toggle"]) screen.addEventListener(type, () => markOverflow(screen), true);
  screen.addEventListener("toggle", (/** @type {any} */ { target }) => showOpened(screen, target), true);
  addEventListener("resize", () => markOverflow(screen), until);
  addEventListener("pointerdown", (/** @type {any} */ { target }) => target.closest?.(".mm-menu") || closeMenu(screen), until);
  line.views.add(show);
  show();
  return () => {
    line.sendDrafts();
    line.views.delete(show);
    ending.abort();
  };
}

/** What anywidget asks for. `more` may add to a view, and return the function that undoes that. */
export function panel(more = (_line, _context) => () => {}) {
  let line;
  return {
    initialize({ model }) {
      line = connect(model);
    },
    render(context) {
      const ends = [openView(line, context.el), more(line, context)];
      return () => ends.forEach((end) => end());
    },
  };
}
