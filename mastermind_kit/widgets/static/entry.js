// A field for one code, with pegs to tap. Every edit is sent in order, so Python is never behind.

function render({ model, el }) {
  el.innerHTML = `<div class="mm-kit mm-entry">
    <label><span></span><input type="text" maxlength="100" autocomplete="off" spellcheck="false"
      autocapitalize="characters"></label><button>Erase</button><div class="mm-keys"></div></div>`;
  const [label, field, erase, keys] = el.querySelectorAll("span, input, button, .mm-keys");

  function edit(text) {
    if (field.value !== text) field.value = text;
    model.send({ text });
  }

  function show() {
    const view = model.get("_view");
    label.textContent = view.label;
    Object.assign(field, { value: "", placeholder: "·".repeat(view.pegs) });
    const made = view.palette.map(({ color, name, fill, ink }) => {
      const key = Object.assign(document.createElement("button"), { textContent: color });
      key.setAttribute("aria-label", name);
      Object.assign(key.style, { backgroundColor: fill, color: ink });
      key.onclick = () => edit(field.value.length < view.pegs ? field.value + color : color);
      return key;
    });
    keys.replaceChildren(...made);
  }

  field.oninput = () => edit(field.value);
  field.onkeydown = (event) => {
    if (event.key === "Enter") model.send({ submit: true });
  };
  erase.onclick = () => edit(field.value.slice(0, -1));
  model.on("change:_view", show);
  show();
  return () => model.off("change:_view", show);
}

export default { render };
