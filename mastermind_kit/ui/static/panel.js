// Shows the screen that Python draws, and reports what is pressed and entered.

import { all, trays } from "./entry.js";
import { showField } from "./field.js";
import { keepInNotebook } from "./notebook.js";
import { patch, patched } from "./patch.js";

export const DOUBLE_MS = 400;
const DRAFT_DELAY_MS = 200;
const WAITING_MS = 700;
const PATIENCE_MS = 5000;
const DOWNLOAD_MS = 125_000; // a browser's Python can say nothing until a file has come
const UNKEPT = "Work here is not kept: it lasts until Python stops.";
const SILENCE = {
  voila: "No answer from the server. This page keeps trying, and will pick up where you were.",
  site: "No answer from Python yet. If this lasts, reload: you will pick up where you were.",
  notebook: `No answer from Python. Wait for any running cell to finish. If the kernel has stopped or
    restarted, choose Run > Run All Cells.`,
};

// JupyterLab's one-key shortcuts match whatever has the focus, unless that very element opts out.
// Saving the notebook is the one shortcut that still goes through.
globalThis.mastermindKeepsKeys ??= ({ target, key, ctrlKey, metaKey }) => {
  const saving = key === "s" && (ctrlKey || metaKey);
  if (target.closest?.(".mm-kit")) target.toggleAttribute("data-lm-suppress-shortcuts", !saving);
};
addEventListener("keydown", globalThis.mastermindKeepsKeys, true);

/** A browser may have its storage turned off, or full. */
export function ifAllowed(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/** The line to Python, which a widget's views share. Each is called whenever there is news. */
function connect(model) {
  let screen = model.get("_screen");
  let awaited = null; // the id of the last message, until Python has answered it
  let watchdog, draftTimer;
  const unsent = new Set();
  const line = {
    views: new Set(),
    drafts: new Map(), // entered here, and not yet confirmed by Python
    progress: "",
    silent: false,
    kept: keepInNotebook(model) || Boolean(document.body.dataset.dashboard),
    html: () => screen.chunks.join(""),
    settled: () => !awaited && !unsent.size,
    send(message) {
      awaited = Math.random();
      if (!watchdog) watch();
      try {
        model.send({ ...message, id: awaited });
      } catch {
        // The kernel is gone, and the watchdog will say so.
      }
    },
    enter(name, text) {
      line.drafts.set(name, text);
      shelve(JSON.stringify([...line.drafts]));
      unsent.add(name);
      clearTimeout(draftTimer);
      draftTimer = setTimeout(line.sendDrafts, DRAFT_DELAY_MS);
    },
    sendDrafts() {
      for (const action of unsent) line.send({ action, value: line.drafts.get(action) });
      unsent.clear();
    },
  };
  // On the dashboard, what is entered waits in the browser's storage until Python has it.
  const shelf = document.body.dataset.store && `${document.body.dataset.store}draft ${model.get("_task")}`;
  function shelve(text) {
    if (shelf) ifAllowed(() => (text ? localStorage.setItem(shelf, text) : localStorage.removeItem(shelf)));
  }
  function watch() {
    watchdog = setTimeout(() => {
      tell({ progress: line.progress || "Waiting…" });
      const patience = line.progress.startsWith("Downloading") ? DOWNLOAD_MS : PATIENCE_MS;
      watchdog = setTimeout(() => tell({ silent: true }), patience - WAITING_MS);
    }, WAITING_MS);
  }
  function tell(news) {
    Object.assign(line, news);
    for (const view of line.views) view();
  }
  model.on("change:_screen", () => {
    screen = model.get("_screen");
    tell();
  });
  model.on("msg:custom", (message) => {
    const { serial, done, file, name, progress = "" } = message;
    if (serial > screen.serial + 1) model.send({ redraw: true });
    if (serial === screen.serial + 1) screen = { serial, chunks: patched(screen.chunks, message.patch) };
    if (file && awaited) {
      const href = URL.createObjectURL(new Blob([file], { type: message.type }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
    }
    if (done === awaited) awaited = null;
    if (line.settled() && line.drafts.size) {
      line.drafts.clear();
      shelve(null);
    }
    clearTimeout(watchdog);
    watchdog = undefined;
    if (awaited) watch();
    tell({ progress, silent: false });
  });
  ifAllowed(() => shelf && JSON.parse(localStorage.getItem(shelf)).forEach(([name, text]) => line.enter(name, text)));
  return line;
}

export const isNear = (one, other) => Math.hypot(one.screenX - other.screenX, one.screenY - other.screenY) < 20;

/** The nearest button in an arrow key's direction. */
function neighbor(button, key) {
  const buttons = all(button.closest("[data-arrows]"), "button:enabled");
  const left = (element) => element.getBoundingClientRect().left;
  const column = buttons.filter((each) => Math.abs(left(each) - left(button)) < 8);
  const line = (key === "ArrowUp" || key === "ArrowDown") && column.length > 1 ? column : buttons;
  return line[line.indexOf(button) + (key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1)];
}

/** One view of a widget, in `el`. Returns the function that ends it. @param {HTMLElement} el */
function view(line, el) {
  el.innerHTML = `<div class="mm-screen"></div><div class="mm-kit mm-news" aria-live="polite"></div>`;
  const [screen, news] = all(el, ":scope > *");
  let shown = "";
  let asking = false; // this view, of perhaps several, is waiting for a reply
  let touched = false;
  let lastPress, pressTimer;

  const draftOf = (field) => line.drafts.get(field.dataset.draft) ?? field.dataset.text;
  const entry = trays(draftOf, (tray, text) => {
    forgetPress();
    line.enter(tray.dataset.draft, text);
    asking ||= !text.includes(" ") && Boolean(tray.closest("[data-previews]"));
  });

  function show() {
    const focused = screen.contains(document.activeElement) ? document.activeElement : null;
    const home = focused?.closest(".mm-part");
    if (shown !== line.html()) {
      patch(screen, Object.assign(document.createElement("template"), { innerHTML: (shown = line.html()) }).content);
      all(screen, ".mm-candidates").forEach(showField);
    }
    showFields();
    if (focused && !focused.isConnected) {
      const heir = home?.isConnected && all(home, ".mm-entry, input, button:enabled")[0];
      (heir || all(screen, ".mm-primary, .mm-tray")[0] || all(screen, ".mm-kit")[0]).focus({ preventScroll: true });
    }
    const silence = line.silent ? SILENCE[document.body.dataset.dashboard ?? "notebook"] : "";
    const words = silence || line.progress || (touched && !line.kept ? UNKEPT : "");
    if (news.textContent !== words) news.textContent = words;
    news.classList.toggle("mm-silence", line.silent);
    news.classList.toggle("mm-progress", Boolean(silence || line.progress));
    if (asking && line.settled()) showReply();
  }

  function showFields() {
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

  function scrollToReply() {
    // Where not all of them fit on the screen, the later ones win.
    for (const kind of ["[data-glimpse]", "[data-reply], .mm-tile.mm-asked", ".mm-status > .mm-alert"]) {
      for (const reply of all(screen, kind)) reply.scrollIntoView({ block: "nearest" });
    }
  }

  function showReply() {
    asking = false;
    scrollToReply();
    // A picture has no height until it has loaded.
    for (const picture of screen.querySelectorAll("img")) {
      if (!picture.complete) picture.addEventListener("load", scrollToReply, { once: true });
    }
    const next = all(screen, "[data-reply] [data-focus]")[0];
    if (screen.contains(document.activeElement)) next?.focus({ preventScroll: true });
  }

  function send(control, value = "") {
    [asking, touched] = [!("quiet" in control.dataset), true];
    line.sendDrafts();
    line.send({ action: control.dataset.action, value });
  }

  function forgetPress() {
    lastPress = null;
    el.classList.remove("mm-pressed");
  }

  /** A double tap's second half, or a second Enter, would land on whatever came next. */
  const isDouble = (event) => lastPress && ((!event.detail && !lastPress.detail) || isNear(event, lastPress));

  function press(button, event) {
    // Notes are marked twice on purpose, and keys move quickly along a wall.
    if (!button.matches(event.detail ? ".mm-grid *" : ".mm-grid *, .mm-tile, .mm-pointers *")) {
      lastPress = event;
      el.classList.add("mm-pressed");
      clearTimeout(pressTimer);
      pressTimer = setTimeout(forgetPress, DOUBLE_MS);
    }
    const field = all(screen, "[data-draft]").find((each) => each.dataset.draft === button.dataset.sends);
    if (field?.contains(button)) field.focus({ preventScroll: true });
    send(button, field && draftOf(field));
  }

  function click(event) {
    if (isDouble(event)) return event.preventDefault();
    const button = event.target.closest("button");
    if (button?.dataset.action) press(button, event);
    else if (button?.matches("[data-opens]")) button.nextElementSibling.click();
    else if (button?.closest(".mm-tray[data-draft]")) {
      entry.tap(button.closest(".mm-tray"), button);
      if (event.detail) button.closest(".mm-tray").focus({ preventScroll: true }); // where Enter sends the code
    }
  }

  async function change({ target }) {
    if (target.matches("select")) send(target, target.value);
    if (target.type === "checkbox") send(target, target.checked ? "on" : "");
    if (!target.files?.length) return;
    const bytes = new Uint8Array(await target.files[0].slice(0, Number(target.dataset.limit)).arrayBuffer());
    send(target, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
    target.value = ""; // so that choosing the same file again reads it again
  }

  function keydown(event) {
    const { target, key } = event;
    if (key === "Enter" && target.matches(".mm-field input")) target.nextElementSibling.click();
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("select, textarea, [data-text]:not(.mm-tray)")) return;
    const tray = target.closest(".mm-tray[data-draft]") ?? all(screen, ".mm-tray[data-draft]")[0];
    if (key === "Enter" && tray && target.matches(".mm-kit, .mm-tray") && entry.isFull(tray)) tray.querySelector(".mm-submit").click();
    else if (key.startsWith("Arrow") && target.closest("[data-arrows]")) neighbor(target, key)?.focus();
    else if (!(tray && entry.type(tray, event))) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const input = ({ target }) => target.dataset.draft && line.enter(target.dataset.draft, target.value);
  for (const listener of [click, change, keydown, input]) screen.addEventListener(listener.name, listener);
  line.views.add(show);
  show();
  return () => {
    line.sendDrafts();
    line.views.delete(show);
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
      const ends = [view(line, context.el), more(line, context)];
      return () => ends.forEach((end) => end());
    },
  };
}
