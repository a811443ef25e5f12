// Shows the screen that Python draws, and reports what is pressed and entered.

import { all, ifAllowed, trays } from "./entry.js";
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
// Saving the notebook, and Shift+Enter, still go through.
globalThis.mastermindKeepsKeys ??= ({ target, key, ctrlKey, metaKey, shiftKey }) => {
  const theirs = (key === "s" && (ctrlKey || metaKey)) || (key === "Enter" && shiftKey && !target.matches("textarea"));
  if (target.closest?.(".mm-kit")) target.toggleAttribute("data-lm-suppress-shortcuts", !theirs);
};
addEventListener("keydown", globalThis.mastermindKeepsKeys, true);

/** Gives the learner a file, and says how. An app's own browser may drop a download, so a phone shares where it can. */
async function give({ file, name, type, mayShare }) {
  const files = [new File([file], name, { type })];
  if (mayShare && matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files })) {
    const refusal = await navigator.share({ files }).catch((error) => error.name);
    if (!refusal || refusal === "AbortError") return refusal ? "canceled" : "shared";
  }
  // Chrome blocks a download of .html from a page on plain HTTP, and lets .txt through.
  const [download, kind] = isSecureContext ? [name, type] : [name.replace(/html$/, "txt"), "text/plain"];
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob(files, { type: kind })), download }).click();
  return "downloaded";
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
    const { serial, done, file, progress = "" } = message;
    if (serial > screen.serial + 1) model.send({ redraw: true });
    if (serial === screen.serial + 1) screen = { serial, chunks: patched(screen.chunks, message.patch) };
    if (file && awaited) give(message).then((value) => line.send({ action: "given", value }));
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

/** A count that has just changed falls from the one before it. */
function runDown(number) {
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

/** Copies a game's result, with a link on the dashboard. A page on plain HTTP has no clipboard. */
function copy({ copy: result, link }) {
  const token = new URLSearchParams(location.search).get("token");
  const address = `${location.origin}${location.pathname}?${link}${token ? `&token=${encodeURIComponent(token)}` : ""}`;
  const text = document.body.dataset.dashboard ? `${result}\n${address}` : result;
  if (navigator.clipboard) return navigator.clipboard.writeText(text).catch(() => {});
  const box = document.body.appendChild(Object.assign(document.createElement("textarea"), { value: text }));
  box.select();
  document.execCommand("copy");
  box.remove();
}

const today = (now = new Date()) => `${now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate()}`;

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
  let held = null; // pegs that are entered while a guess is on its way, for the next row
  let lastPress, pressTimer;

  const draftOf = (field) => line.drafts.get(field.dataset.draft) ?? field.dataset.text;
  const entry = trays(draftOf, (tray, text) => {
    forgetPress();
    line.enter(tray.dataset.draft, text);
  });

  function show() {
    const focused = screen.contains(document.activeElement) ? document.activeElement : null;
    const [tops, isFirst] = [all(screen, "[data-top]"), !shown];
    if (shown !== line.html()) {
      patch(screen, Object.assign(document.createElement("template"), { innerHTML: (shown = line.html()) }).content);
      all(screen, "[data-count]").forEach(runDown);
      for (const { dataset } of all(screen, "[data-at-once]")) line.send({ action: dataset.action, value: "" });
    }
    showFields();
    if (focused && !focused.isConnected) {
      const heirs = [".mm-tray", ".mm-primary:enabled", ".mm-options button:enabled", ".mm-kit"];
      heirs.flatMap((kind) => all(screen, kind))[0].focus({ preventScroll: true });
    }
    if (all(screen, "[data-top]").some((each) => !tops.includes(each))) screen.querySelector(".mm-body").scrollTop = 0;
    if (isFirst && document.body.dataset.dashboard) requestAnimationFrame(arrive);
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

  const bringIn = (kind) => all(screen, kind).forEach((reply) => reply.scrollIntoView({ block: "nearest" }));
  const scrollToReply = () => bringIn("[data-reply]"); // where not all of them fit, the later ones win

  function arrive() {
    bringIn("[data-reply]:not(.mm-dock)");
    if (document.activeElement === document.body) all(screen, ".mm-board")[0]?.focus({ preventScroll: true });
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
    const [early, tray] = [held ?? [], all(screen, ".mm-tray[data-draft]")[0]];
    held = null;
    if (tray) for (const event of early) event.key ? entry.type(tray, event) : entry.tap(tray, event.target);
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
    if (!button.matches(event.detail ? ".mm-grid *" : ".mm-grid *, .mm-tile, .mm-line, .mm-peg")) {
      lastPress = event;
      el.classList.add("mm-pressed");
      clearTimeout(pressTimer);
      pressTimer = setTimeout(forgetPress, DOUBLE_MS);
    }
    const field = all(screen, "[data-draft]").find((each) => each.dataset.draft === button.dataset.sends);
    if (field?.contains(button)) field.focus({ preventScroll: true });
    if (field?.matches(".mm-board") && entry.isFull(field)) held = [];
    if (button.dataset.copy) copy(button.dataset);
    send(button, "today" in button.dataset ? today() : field && draftOf(field));
  }

  function closeMenu() {
    for (const menu of all(screen, ".mm-menu[open]")) {
      if (menu.contains(document.activeElement)) menu.querySelector("summary").focus();
      menu.removeAttribute("open");
    }
  }
  const outside = ({ target }) => target.closest?.(".mm-menu") || closeMenu();
  addEventListener("pointerdown", outside);

  function click(event) {
    if (isDouble(event)) return event.preventDefault();
    const button = event.target.closest("button");
    if (button?.closest(".mm-menu > div") && !button.closest(".mm-controls")) closeMenu();
    if (button?.dataset.action) press(button, event);
    else if (button?.matches("[data-opens]")) button.nextElementSibling.click();
    else if (button?.matches(".mm-tray :is(.mm-peg, .mm-hole, .mm-erase)")) {
      if (held) held.push({ target: button });
      else entry.tap(button.closest(".mm-tray"), button);
      if (event.detail) button.closest(".mm-tray").focus({ preventScroll: true }); // where Enter sends the code
    }
  }

  async function change({ target }) {
    if (target.matches("select")) {
      closeMenu();
      send(target, target.value);
    }
    if (target.type === "checkbox") send(target, target.checked ? "on" : "");
    if (!target.files?.length) return;
    const bytes = new Uint8Array(await target.files[0].slice(0, Number(target.dataset.limit)).arrayBuffer());
    send(target, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
    target.value = ""; // so that choosing the same file again reads it again
  }

  function keydown(event) {
    const { target, key } = event;
    if (key === "Enter" && event.shiftKey) return;
    if (key === "Enter" && target.matches(".mm-field input")) all(screen, "[data-sends]")[0].click();
    if (key === "Escape") closeMenu();
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("select, textarea, [data-text]:not(.mm-tray)")) return;
    const tray = target.closest(".mm-tray[data-draft]") ?? all(screen, ".mm-tray[data-draft]")[0];
    if (key === "Enter" && tray && target.matches(".mm-kit, .mm-tray, .mm-body") && entry.isFull(tray)) tray.querySelector(".mm-submit").click();
    else if (key.startsWith("Arrow") && target.closest("[data-arrows]")) neighbor(target, key)?.focus();
    else if (held && /^\w$/.test(key)) held.push(event);
    else if (!(tray && entry.type(tray, event))) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const input = ({ target }) => target.dataset.draft && line.enter(target.dataset.draft, target.value);
  /** Pegs that were entered on the site's first screen. */
  function early({ target, detail }) {
    if (detail.draft) line.enter(target.dataset.draft, detail.draft);
    entry.takeUp(target, detail.hand ?? {});
  }
  for (const listener of [click, change, keydown, input, early]) screen.addEventListener(listener.name, listener);
  line.views.add(show);
  show();
  return () => {
    line.sendDrafts();
    line.views.delete(show);
    removeEventListener("pointerdown", outside);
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
