// The dashboard's title and tabs. It keeps the address, the stored work and the reports in step.

const REPORT_DELAY_MS = 1000;

/** Work is stored for each link's game and seed. The browser's tabs share it. */
function storage() {
  const asked = new URLSearchParams(location.search.slice(1).replaceAll("?", "&"));
  const key = `mastermind-kit/${asked.get("game") ?? ""}/${asked.get("seed") ?? ""}`;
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

const NO_STORAGE = { read: () => null, changedElsewhere: () => false, write() {}, clear() {} };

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

function addressWith(tab) {
  const address = new URL(location.href);
  address.search = address.search.slice(1).replaceAll("?", "&");
  if (tab) address.searchParams.set("tab", tab);
  else address.searchParams.delete("tab");
  return address;
}

function render({ model, el }) {
  el.innerHTML = `<div class="mm-header"><div class="mm-band">
    <div class="mm-title"><span aria-hidden="true"></span><h1>Mastermind</h1><button>Start afresh</button></div>
    <nav aria-label="Sections"><div role="tablist"></div></nav></div>
    <div role="alert"></div><p class="mm-intro"></p></div>`;
  document.getElementById("waiting")?.remove(); // the page's placeholder
  const [afresh, tablist, alerts, intro] = el.querySelectorAll("button, [role=tablist], [role=alert], .mm-intro");
  el.querySelector("span").innerHTML = model.get("_view").logo;
  // Inside a notebook, the address and the storage are JupyterLab's own.
  const onItsOwn = Boolean(document.body.dataset.dashboard);
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const store = onItsOwn ? storage() : NO_STORAGE;
  const report = reporter(config);
  const dog = watchdog(el.firstElementChild);

  const tabs = model.get("_view").tabs.map(([name, textContent]) => {
    const tab = Object.assign(document.createElement("button"), { name, textContent });
    tab.setAttribute("role", "tab");
    tab.onclick = () => {
      if (onItsOwn && name !== model.get("_view").open) history.pushState(null, "", addressWith(name));
      dog.ask(model, { tab: name });
    };
    return tab;
  });
  tablist.append(...tabs);
  tablist.onkeydown = (event) => {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    if (step) tabs[(tabs.indexOf(event.target) + step) % tabs.length].focus();
  };
  const follow = () => dog.ask(model, { tab: new URLSearchParams(location.search).get("tab") });

  // A page that is behind takes up the newer work before it is used, and never writes over it.
  const catchUp = () => store.changedElsewhere() && dog.ask(model, { address: location.search, stored: store.read() });
  const attention = ["visibilitychange", "focus", "pointerdown", "keydown"];
  const attend = () => document.hidden || catchUp();

  afresh.onclick = () => {
    const spared = document.body.dataset.dashboard === "site" ? " Work in the lessons stays." : "";
    if (!confirm(`Erase all the dashboard's work on this device, for the next player?${spared}`)) return;
    store.clear();
    if (onItsOwn) history.replaceState(null, "", addressWith(null));
    dog.ask(model, { address: location.search, stored: "" });
  };

  function show() {
    const view = model.get("_view");
    for (const tab of tabs) tab.setAttribute("aria-selected", tab.name === view.open);
    intro.textContent = view.intro ?? "";
    document.body.dataset.tab = view.open;
    const problems = view.problems ?? [];
    if (alerts.textContent === problems.join("")) return;
    alerts.replaceChildren(
      ...problems.map((textContent) =>
        Object.assign(document.createElement("p"), { textContent, className: "mm-alert" }),
      ),
    );
  }

  function hear(message) {
    dog.answered();
    if (message.progress) {
      intro.textContent = message.progress;
      return dog.asked();
    }
    show();
    if (!message.store) return;
    if (store.changedElsewhere()) return catchUp();
    store.write(message.store);
    report(message.report);
    const { open } = model.get("_view");
    const named = tabs.some((tab) => tab.name === new URLSearchParams(location.search).get("tab"));
    if (onItsOwn && open && !named) history.replaceState(null, "", addressWith(open));
  }

  // The stock button that swaps roles never notices a dead kernel, so ask for it.
  const ping = ({ target }) => target.closest(".mm-swap") && dog.ask(model, { ping: true });
  document.addEventListener("click", ping, true);
  if (onItsOwn) addEventListener("popstate", follow);
  for (const type of attention) addEventListener(type, attend, true);
  model.on("msg:custom", hear);
  model.on("change:_view", show);
  show();
  model.send({ address: location.search, stored: store.read() });
  return () => {
    document.removeEventListener("click", ping, true);
    removeEventListener("popstate", follow);
    for (const type of attention) removeEventListener(type, attend, true);
    model.off("msg:custom", hear);
    model.off("change:_view", show);
  };
}

export default { render };
