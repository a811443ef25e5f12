// The dashboard's title and tabs.

function render({ model, el }) {
  el.innerHTML = `<div class="mm-header">
    <div class="mm-title"><span aria-hidden="true"></span><h1>Mastermind</h1></div>
    <nav aria-label="Sections"><div role="tablist"></div></nav>
    <div role="alert"></div><p class="mm-intro"></p></div>`;
  document.getElementById("waiting")?.remove(); // the Voila template's placeholder
  const [tablist, alerts, intro] = el.querySelectorAll("[role=tablist], [role=alert], .mm-intro");
  el.querySelector("span").innerHTML = model.get("_view").logo;

  const tabs = model.get("_view").tabs.map(([name, textContent]) => {
    const tab = document.createElement("button");
    Object.assign(tab, { name, role: "tab", textContent });
    tab.onclick = () => model.send({ tab: name });
    return tab;
  });
  tablist.append(...tabs);
  tablist.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) tabs.at((tabs.indexOf(event.target) + step) % tabs.length).focus();
  };

  function show() {
    const view = model.get("_view");
    for (const tab of tabs) tab.setAttribute("aria-selected", tab.name === view.open);
    intro.textContent = view.intro ?? "";
    if (alerts.children.length) return;
    for (const textContent of view.problems ?? []) {
      alerts.append(Object.assign(document.createElement("p"), { textContent, className: "mm-alert" }));
    }
  }

  // The tabs and the stock button never notice a dead kernel, so ask. The rest ask for themselves.
  const dog = watchdog(el.firstElementChild);
  function ping({ target }) {
    if (!target.closest("[role=tab], .mm-swap")) return;
    dog.ask(model, { ping: true });
  }
  document.addEventListener("click", ping, true);

  model.on("msg:custom", dog.answered);
  model.on("change:_view", show);
  show();
  model.send({ address: location.search });
  return () => {
    document.removeEventListener("click", ping, true);
    model.off("msg:custom", dog.answered);
    model.off("change:_view", show);
  };
}

export default { render };
