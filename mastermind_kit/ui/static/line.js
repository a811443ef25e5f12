// A widget's line to Python. wire.py is the other half.

import { ifAllowed } from "./entry.js";
import { give } from "./give.js";
import { keepInNotebook } from "./notebook.js";
import { patched } from "./patch.js";

const DRAFT_DELAY_MS = 200;
const WAITING_MS = 700;
const PATIENCE_MS = 5000;
const DOWNLOAD_MS = 125_000; // a browser's Python can say nothing until a file has come

/** The line to Python, which a widget's views share. Each is called whenever there is news. */
export function connect(model) {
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
