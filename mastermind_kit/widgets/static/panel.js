// Shows three pieces of HTML from Python, and reports clicks on their buttons.

function render({ model, el }) {
  el.innerHTML = `<div class="mm-kit mm-panel">
    <div></div><div role="status"></div><div class="mm-footer"></div>
    <div class="mm-progress" aria-live="polite"></div></div>`;
  const root = el.firstElementChild;
  const shown = [];

  function show() {
    const hadFocus = root.contains(document.activeElement);
    model.get("_parts").forEach((part, i) => {
      if (part !== shown[i]) root.children[i].innerHTML = shown[i] = part;
    });
    // The button in focus is gone now. Hand the keyboard to the first new one.
    if (hadFocus) root.querySelector("button")?.focus({ preventScroll: true });
  }

  root.addEventListener("click", (event) => {
    const button = event.target.closest("[data-action]");
    // The second half of a double click would land on whatever button came next.
    const doubled = event.detail > 1 && event.pointerType === "mouse";
    if (button && !doubled) model.send({ action: button.dataset.action });
  });
  const showProgress = () => (root.lastElementChild.textContent = model.get("_progress"));
  model.on("change:_parts", show);
  model.on("change:_progress", showProgress);
  show();
  return () => {
    model.off("change:_parts", show);
    model.off("change:_progress", showProgress);
  };
}

export default { render };
