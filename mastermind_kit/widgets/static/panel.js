// Shows named parts of HTML from Python, and reports presses. Only an unfinished code lives here.

/** The nearest button in an arrow key's direction. */
function neighbor(button, key) {
  const all = [...button.closest("[data-arrows]").querySelectorAll("button:enabled")];
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
  const left = (element) => element.getBoundingClientRect().left;
  const upOrDown = key === "ArrowUp" || key === "ArrowDown";
  const line = upOrDown ? all.filter((each) => Math.abs(left(each) - left(button)) < 8) : all;
  return line[line.indexOf(button) + step];
}

/** An entry's slots: `key` is a palette button to add, or null to take one back. */
function fillSlot(entry, key) {
  const slots = [...entry.querySelectorAll(".mm-slots span")];
  const index = slots.filter((slot) => slot.textContent).length - (key ? 0 : 1);
  if (!slots[index]) return;
  slots[index].textContent = key?.textContent ?? "";
  slots[index].style.cssText = key?.style.cssText ?? "";
  slots[index].setAttribute("aria-label", `Position ${index + 1}: ${key?.getAttribute("aria-label") ?? "empty"}`);
}

function valueOf(control) {
  const slots = control.closest(".mm-slots")?.querySelectorAll("span");
  if (slots) return [...slots].map((slot) => slot.textContent).join("");
  const box = control.closest(".mm-paste")?.querySelector("textarea");
  if (box) return box.value.slice(0, Number(box.dataset.limit));
  return (control.closest(".mm-field")?.querySelector("input") ?? control).value;
}

function render({ model, el }) {
  const divs = (names) =>
    names.map((name) => `<div class="mm-part mm-${name}"${name === "status" ? ' role="status"' : ""}></div>`).join("");
  const [top, ...columns] = model.get("_layout");
  el.innerHTML = `<div class="mm-kit mm-panel" tabindex="-1">${divs(top)}
    <div class="mm-columns">${columns.map((names) => `<div data-parts="${names}">${divs(names)}</div>`).join("")}</div>
    <div class="mm-progress" aria-live="polite"></div></div>`;
  const root = el.firstElementChild;
  const dog = watchdog(root);
  const shown = {};
  let asking = false; // this view, of perhaps several, is waiting for a reply
  let lastPress = null;

  function show() {
    if (!Object.keys(model.get("_parts")).length) return model.send({ redraw: true });
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const home = focused?.closest(".mm-part");
    for (const [name, html] of Object.entries(model.get("_parts"))) {
      if (html !== shown[name]) root.querySelector(`.mm-part.mm-${name}`).innerHTML = shown[name] = html;
    }
    // One stop of Tab for a whole grid: the arrows move inside it.
    for (const button of root.querySelectorAll("[data-arrows] button")) {
      button.tabIndex = button === button.closest("[data-arrows]").querySelector("button") ? 0 : -1;
    }
    if (!focused || focused.isConnected) return;
    // The control in focus was drawn again, or is gone. Hand the keyboard to what took its place.
    const same = root.querySelector(`[data-action="${focused.dataset.action}"]`);
    const next = home.querySelector(".mm-entry, input, button:enabled") ?? root.querySelector(".mm-primary");
    (same ?? next ?? root).focus({ preventScroll: true });
  }

  function send(control, value) {
    asking = true;
    dog.ask(model, { action: control.dataset.action, value });
  }

  function hear({ progress, reply, result }) {
    if (result) return passOn(result);
    dog.answered();
    root.querySelector(".mm-progress").textContent = progress ?? "";
    if (progress !== undefined) return dog.asked();
    if (!asking || !reply) return;
    asking = false;
    requestAnimationFrame(() => {
      const part = root.querySelector(`.mm-${reply}`);
      part?.scrollIntoView({ block: "nearest" });
      if (reply === "reply") root.querySelector(".mm-asked").scrollIntoView({ block: "nearest" });
      if (root.contains(document.activeElement)) part?.querySelector(".mm-entry")?.focus({ preventScroll: true });
    });
  }

  root.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    const entry = button?.closest(".mm-entry");
    if (entry && !button.dataset.action) return fillSlot(entry, "peg" in button.dataset ? button : null);
    if (!button?.dataset.action) return;
    // A repeat would land on whatever came next. But notes are marked twice on purpose, and keys
    // move quickly along a wall.
    const quickIsFine = button.closest(".mm-grid") || (!event.detail && button.closest(".mm-tiles"));
    if (isDouble(event, lastPress) && !quickIsFine) return;
    lastPress = event;
    send(button, valueOf(button));
  });

  root.addEventListener("change", async ({ target }) => {
    if (target.matches("select")) send(target, target.value);
    if (!target.files?.length) return;
    // At most one byte past the limit is sent, where a stock FileUpload would send a whole video.
    const bytes = new Uint8Array(await target.files[0].slice(0, Number(target.dataset.limit)).arrayBuffer());
    send(target, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
    target.value = ""; // so that choosing the same file again reads it again
  });

  root.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (key === "Enter" && target.matches(".mm-field input")) target.nextElementSibling.click();
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("select, textarea, input")) return;
    const entry = target.closest(".mm-entry") ?? root.querySelector(".mm-entry");
    const keys = [...(entry?.querySelectorAll("[data-peg]") ?? [])];
    const typed = keys.find((each) => each.textContent.toLowerCase() === key.toLowerCase());
    if (typed || (entry && key === "Backspace")) {
      fillSlot(entry, typed ?? null);
      entry.focus();
    } else if (key === "Enter" && target === entry) {
      entry.querySelector(".mm-primary").click();
    } else if (key.startsWith("Arrow") && target.closest("[data-arrows]")) {
      neighbor(target, key)?.focus();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  });

  model.on("change:_parts", show);
  model.on("msg:custom", hear);
  show();
  return () => {
    dog.answered();
    model.off("change:_parts", show);
    model.off("msg:custom", hear);
  };
}

export default { render };
