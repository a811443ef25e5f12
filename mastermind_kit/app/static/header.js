// The dashboard's header. It keeps the address, the stored work and the teacher's report in step.

import { isNear, panel, DOUBLE_MS } from "../../ui/static/panel.js";
import { ifAllowed, storage } from "./storage.js";

const REPORT_DELAY_MS = 1000;

const choicesIn = (query) => new URLSearchParams(query.slice(1).replaceAll("?", "&"));

/** What goes before a notebook's name to open it, on a host that can run one. */
function notebooksAddress() {
  if (document.body.dataset.dashboard === "site") return "../notebooks/index.html?path=";
  const [, server, folder] = location.pathname.match(/^(.*)\/voila\/render\/(.*?)[^/]*$/) ?? [];
  return server === undefined ? "" : `${server}/lab/tree/${folder}`;
}

/** Sends the teacher's page the latest report, at most once a second. */
function reporter({ reportUrl, kernelId }) {
  let latest, sent, timer;
  async function send() {
    const body = latest;
    const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
    const answer = await fetch(reportUrl + kernelId, { method: "POST", body, headers }).catch(() => null);
    if (answer) sent = body;
    timer = latest === sent ? null : setTimeout(send, REPORT_DELAY_MS);
  }
  return (report) => {
    latest = JSON.stringify(report);
    if (reportUrl && latest !== sent) timer ??= setTimeout(send, REPORT_DELAY_MS);
  };
}

/** The page is still empty when the browser would scroll back to where a reload left it. */
function keepScroll(signal) {
  const top = Number(ifAllowed(() => sessionStorage.getItem(location.href)));
  const growing = new ResizeObserver(() => scrollTo(0, top));
  if (top) growing.observe(document.body);
  for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, () => growing.disconnect(), { signal });
  addEventListener("pagehide", () => ifAllowed(() => sessionStorage.setItem(location.href, `${scrollY}`)), { signal });
}

function navigate(line, { model, el, signal }) {
  document.getElementById("waiting")?.remove(); // the page's placeholder
  const onItsOwn = Boolean(document.body.dataset.dashboard); // in a notebook the address is Jupyter's
  let choices = choicesIn(onItsOwn ? location.search : "");
  const store = storage(choices);
  const report = reporter(JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}"));
  let [unkept, lastMove, moved, reading, echo] = [undefined, null, false, 0, false];

  /** Each reading of the storage has a mark, which Python puts on all that it makes from it. */
  function ask(more = {}) {
    if ("stored" in more) [reading, echo] = [Math.random(), "elsewhere" in more];
    line.send({ address: `${choices}`, notebooks: notebooksAddress(), reading, ...more });
  }

  /** Go to another tab or section. The rest of the address is the teacher's, and stays. */
  function go(place, how) {
    for (const name of ["tab", "lesson", "section"]) choices.delete(name);
    for (const [name, value] of new URLSearchParams(place)) choices.set(name, value);
    if (onItsOwn && `?${choices}` !== location.search) history[how](null, "", `?${choices}`);
  }

  // A page that is behind takes up the newer work before it is used, and never writes over it.
  const catchUp = () => store.changedElsewhere() && ask({ stored: store.read(), elsewhere: true });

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
    go(link.dataset.go, "pushState");
    ask();
    if (onItsOwn) scrollTo(0, 0);
  }

  function startAfresh() {
    const spared = document.body.dataset.dashboard === "site" ? " Work in the Python notebooks stays." : "";
    if (!confirm(`Erase all the games, answers and lessons on this device, for the next student?${spared}`)) return;
    store.clear();
    choices.delete("section");
    ask({ stored: "", afresh: true });
    if (onItsOwn) scrollTo(0, 0);
  }

  function hear(message) {
    if (message.opened) {
      document.body.dataset.tab = message.opened;
      if (`${choices}` === message.asked) go(message.place, "replaceState");
      // The link that was followed has gone, so the keyboard goes on from the top of the new screen.
      if (moved) (el.querySelector("h2") ?? el.querySelector("nav button")).focus({ preventScroll: true });
      moved = false;
    }
    if (message.aside) store.setAside();
    if (!message.store || message.reading !== reading) return;
    if (store.changedElsewhere()) return catchUp();
    const failed = !store.write(message.store, echo);
    echo = false;
    if (failed !== unkept) line.send({ unkept: (unkept = failed) });
    report(message.report);
  }

  function back() {
    choices = choicesIn(location.search);
    ask();
  }

  addEventListener("click", click, { capture: true, signal });
  if (onItsOwn) addEventListener("popstate", back, { signal });
  if (onItsOwn) keepScroll(signal);
  for (const type of ["storage", "visibilitychange", "focus"]) addEventListener(type, catchUp, { signal });
  model.on("msg:custom", hear);
  ask({ stored: store.read() });
  return () => model.off("msg:custom", hear);
}

export default () => panel(navigate);
