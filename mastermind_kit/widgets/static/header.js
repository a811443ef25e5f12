// The dashboard's header. It keeps the address, the stored work and the teacher's report in step.

import { panel } from "./panel.js";

const REPORT_DELAY_MS = 1000;

const choicesIn = (query) => new URLSearchParams(query.slice(1).replaceAll("?", "&"));

/** Work is stored for each link's game and seed. The browser's tabs share it. */
function storage(choices) {
  const key = `mastermind-kit/${choices.get("game") ?? ""}/${choices.get("seed") ?? ""}`;
  const ifAllowed = (work) => {
    try {
      return work();
    } catch {
      return null;
    }
  };
  const stored = () => ifAllowed(() => localStorage.getItem(key) ?? "");
  const work = (text) => text?.replace(/"tab":"[^"]*"/, "");
  let known = null; // what this page last read or wrote
  return {
    read: () => (known = stored()),
    changedElsewhere: () => work(stored()) !== work(known),
    write(text) {
      ifAllowed(() => localStorage.setItem(key, text));
      known = stored();
    },
    clear: () =>
      ifAllowed(() => {
        const ours = Object.keys(localStorage).filter((name) => name.startsWith("mastermind-kit/"));
        for (const name of ours) localStorage.removeItem(name);
        known = "";
      }),
  };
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
    if (reportUrl && report && latest !== sent) timer ??= setTimeout(send, REPORT_DELAY_MS);
  };
}

function navigate(line, { model, el, signal }) {
  document.getElementById("waiting")?.remove(); // the page's placeholder
  const onItsOwn = Boolean(document.body.dataset.dashboard); // in a notebook the address is Jupyter's
  let choices = choicesIn(onItsOwn ? location.search : "");
  const store = storage(choices);
  const report = reporter(JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}"));
  const ask = (more) => line.send({ address: `${choices}`, ...more });

  /** Change some of the address's choices, and drop those that are given no value. */
  function go(changes, how) {
    for (const [name, value] of new URLSearchParams(changes)) {
      if (value) choices.set(name, value);
      else choices.delete(name);
    }
    if (onItsOwn && `?${choices}` !== location.search) history[how](null, "", `?${choices}`);
  }

  // A page that is behind takes up the newer work before it is used, and never writes over it.
  const catchUp = () => store.changedElsewhere() && ask({ stored: store.read() });

  function click({ target }) {
    if (target.dataset.go) {
      go(target.dataset.go, "pushState");
      ask();
    }
    if (!("afresh" in target.dataset)) return;
    const spared = document.body.dataset.dashboard === "site" ? " Work in the lessons stays." : "";
    if (!confirm(`Erase all the dashboard's work on this device, for the next player?${spared}`)) return;
    store.clear();
    go("tab=", "replaceState");
    ask({ stored: "" });
  }

  function hear(message) {
    if (message.opened) {
      document.body.dataset.tab = message.opened;
      if (choices.get("tab") === message.asked) go(`tab=${message.opened}`, "replaceState");
    }
    if (!message.store) return;
    if (store.changedElsewhere()) return catchUp();
    store.write(message.store);
    report(message.report);
  }

  function back() {
    choices = choicesIn(location.search);
    ask();
  }

  el.addEventListener("click", click);
  if (onItsOwn) addEventListener("popstate", back, { signal });
  for (const type of ["storage", "visibilitychange", "focus"]) addEventListener(type, catchUp, { signal });
  model.on("msg:custom", hear);
  ask({ stored: store.read() });
  return () => model.off("msg:custom", hear);
}

export default () => panel(navigate);
