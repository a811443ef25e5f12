// Sends a pasted game's text, or an uploaded game's bytes.

function render({ model, el }) {
  el.innerHTML = `<details class="mm-kit mm-paste"><summary>Paste or upload a game</summary>
    <label>One clue on each line, for the game chosen above
      <textarea rows="5" spellcheck="false" placeholder="RRBB 1 1&#10;RBGY 0 2"></textarea></label>
    <button>Read it</button>
    <label>Or a text or CSV file <input type="file"></label></details>`;
  const [text, read, upload] = el.querySelectorAll("textarea, button, input");
  const most = model.get("_limit") + 1;

  read.onclick = () => model.send({ text: text.value.slice(0, most) });
  upload.onchange = async () => {
    if (!upload.files.length) return;
    const bytes = new Uint8Array(await upload.files[0].slice(0, most).arrayBuffer());
    model.send({ file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) });
    upload.value = ""; // so that choosing the same file again reads it again
  };
}

export default { render };
