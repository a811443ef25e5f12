// The dashboard's header. It keeps the address, the stored work and the teacher's report in step.

import { markOverflow } from "../../ui/static/attention.js";
import { panel } from "../../ui/static/panel.js";
import { DOUBLE_MS, isNear } from "../../ui/static/presses.js";
import { homeOf, movedTo, MOVES, storage } from "./storage.js";

const REPORT_DELAY_MS = 1000;
const REPORT_LENGTH = 80_000; // of one, which the server bounds

const choicesIn = (query) => new URLSearchParams(query.slice(1).replaceAll("?", "&"));

/** What goes before a notebook's name to open it, on a host that can run one. */
function notebooksAddress() {
  if (document.body.dataset.dashboard === "site") return "../notebooks/index.html?path=";
  const [, server, folder] = location.pathname.match(/^(.*)\/voila\/render\/(.*?)[^/]*$/) ?? [];
  return server === undefined ? "" : `${server}/lab/tree/${folder}`;
}

/** Sends the teacher's page the attempts that have changed, and the place, at most once a second. */
function reporter({ reportUrl, kernelId }) {
  const waiting = new Map();
  let learner, timer, place;
  async function send() {
    let length = 0;
    const batch = [...waiting].filter(([, text], i) => (length += text.length) < REPORT_LENGTH || !i);
    const reported = place;
    const body = `{"learner":${JSON.stringify(learner)},"place":${JSON.stringify(place ?? "")},"attempts":[${batch.map(([, text]) => text)}]}`;
    const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
    const answer = await fetch(reportUrl + kernelId, { method: "POST", body, headers }).catch(() => null);
    if (answer && answer.status !== 429) for (const [key] of batch) waiting.delete(key);
    const isOwed = waiting.size || place !== reported || answer?.status === 429;
    timer = isOwed ? setTimeout(send, REPORT_DELAY_MS) : null;
  }
  function moved(to) {
    place = to;
    if (learner) timer ??= setTimeout(send, REPORT_DELAY_MS);
  }
  function worked({ ids, attempts }, drop) {
    if (!ids.some((id) => learner?.includes(id))) waiting.clear(); // someone has started afresh
    learner = ids;
    for (const key of drop) waiting.delete(key);
    for (const [key, text] of Object.entries(attempts)) waiting.set(key, text);
    timer ??= setTimeout(send, REPORT_DELAY_MS);
  }
  return { moved, worked };
}

function navigate(line, { model, el, signal }) {
  document.getElementById("waiting")?.remove(); // the page's placeholder
  const onItsOwn = Boolean(document.body.dataset.dashboard); // in a notebook the address is Jupyter's
  let choices = choicesIn(onItsOwn ? location.search : "");
  const store = storage(model.get("_home") || homeOf(location));
  document.body.dataset.store = store.prefix;
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const report = reporter(config);
  const lastTab = () => `tab ${["game", "seed", "clues", "shared"].map((name) => choices.get(name))}`;
  let [unkept, lastMove, moved, learner, catching] = [undefined, null, false, null, undefined];
  let number = Math.floor(Math.random() * 1e9); // of the latest request, so that an answer to an earlier one moves nothing

  const ask = (more = {}) => line.send({ address: `${choices}`, number: ++number, notebooks: notebooksAddress(), notebook: !onItsOwn, ...more });

  /** Give Python all that is stored. */
  function arrive(afresh = false) {
    learner = store.learner();
    const [attempts, earlier, reports] = [store.read(true), store.earlier(), Boolean(config.reportUrl)];
    const stored = Object.entries({ learner, afresh, attempts, earlier, reports, tab: store.get(lastTab()) });
    ask({ stored: Object.fromEntries(stored.filter(([, value]) => value !== null)) }); // Pyodide's null is not None
  }

  /** Every move is a step in the browser's history. Only the answer to a request replaces one. */
  function go(place, how, names = MOVES) {
    choices = movedTo(choices, place, names);
    if (onItsOwn && `?${choices}` !== location.search) history[how](null, "", `?${choices}`);
  }

  /** Take up what other tabs have done. */
  function catchUp() {
    if (store.learner() !== learner) return arrive();
    const attempts = store.read();
    if (attempts.length) line.send({ elsewhere: attempts });
  }

  function click(event) {
    if (!el.closest(".mm-page")?.contains(event.target)) return;
    const link = event.target.closest("[data-go]");
    const double = lastMove && isNear(event, lastMove); // its second half would land on the next screen
    if (double || (link && !(event.ctrlKey || event.metaKey || event.shiftKey))) {
      event.preventDefault();
      event.stopPropagation();
      if (!double) move(link, event);
    }
    if (!double && event.target.matches("[data-afresh]")) startAfresh();
  }

  function move(link, event) {
    [lastMove, moved] = [event.detail ? event : null, !el.contains(link)];
    document.body.classList.add("mm-pressed");
    setTimeout(() => {
      lastMove = null;
      document.body.classList.remove("mm-pressed");
    }, DOUBLE_MS);
    link.closest(".mm-menu")?.removeAttribute("open");
    go(link.dataset.go, "pushState");
    ask();
  }

  function startAfresh() {
    const spared = document.body.dataset.dashboard === "site" ? " Work in the Python notebooks stays." : "";
    if (!confirm(`Erase all the games, answers and lessons on this device, for the next student?${spared}`)) return;
    store.clear();
    for (const name of ["section", "view", "board"]) choices.delete(name);
    arrive(true);
  }

  function hear(message) {
    // Python has opened the screen that was asked for, or has finished without doing so. The site's start waits for this.
    if (message.opened || "done" in message) dispatchEvent(new CustomEvent("mastermind-ready", { detail: Boolean(message.opened) }));
    if (message.number === number) go(message.place, message.opened ? "replaceState" : "pushState", [...MOVES, "board"]);
    if (message.opened) {
      report.moved(message.place);
      if (store.get(lastTab()) !== message.opened) store.set(lastTab(), message.opened);
      const link = `${new URLSearchParams([...choices].filter(([name]) => ["game", "seed"].includes(name)))}`;
      if (store.get("link") !== link) store.set("link", link); // for the site's front page
      // The link that was followed has gone, so the keyboard goes on from the top of the new screen.
      if (moved && !document.activeElement.closest(".mm-panel")) el.querySelector("h2, [aria-current], progress").focus({ preventScroll: true });
      moved = false;
    }
    if (!message.put || (message.learner ?? null) !== learner) return;
    if (store.learner() !== learner) return arrive();
    const failed = !store.write(message);
    if (failed !== unkept) line.send({ unkept: (unkept = failed) });
    if (message.report) report.worked(message.report, message.drop);
  }

  function back() {
    choices = choicesIn(location.search);
    ask();
  }

  addEventListener("click", click, { capture: true, signal });
  const markLesson = () => requestAnimationFrame(() => markOverflow(el.closest(".mm-page") ?? el));
  for (const type of ["scroll", "load", "toggle"]) document.addEventListener(type, markLesson, { capture: true, signal });
  if (onItsOwn) addEventListener("popstate", back, { signal });
  // Another tab's fresh start comes as many events, and only the last shows it whole.
  const soon = () => {
    clearTimeout(catching);
    catching = setTimeout(catchUp, 50);
  };
  for (const type of ["storage", "visibilitychange", "focus"]) addEventListener(type, soon, { signal });
  model.on("msg:custom", hear);
  arrive();
  return () => model.off("msg:custom", hear);
}

export default () => panel(navigate);
