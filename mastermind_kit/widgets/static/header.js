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

  // Stock widgets never notice a dead kernel, so ask after each click. A board asks for itself.
  const dog = watchdog(el.firstElementChild);
  function ping({ target, type, key }) {
    const ours = target.closest(".mm-page") && !target.closest(".mm-board, .mm-silence");
    if (!ours || (type === "keyup" && key !== "Enter")) return;
    dog.asked();
    model.send({ ping: true });
  }
  const listening = new AbortController();
  for (const type of ["click", "change", "keyup"]) {
    document.addEventListener(type, ping, { capture: true, signal: listening.signal });
  }

  model.on("msg:custom", dog.answered);
  model.on("change:_view", show);
  show();
  model.send({ address: location.search });
  return () => {
    listening.abort();
    model.off("msg:custom", dog.answered);
    model.off("change:_view", show);
  };
}

export default { render };
