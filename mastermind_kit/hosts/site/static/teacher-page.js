// The site's page for teachers. hosts/browser/teacher.py is the other half.

import { makeLinks } from "../../../teach/static/teacher.js";
import { percent, ready, start } from "./start.js";

const FAILED = "Python could not answer that. Reload this page, and try again.";
const MOST_BYTES = 500e6; // that a browser's Python can hold
const [made, result, outputs] = ["made", "result", "outputs"].map((id) => document.getElementById(id));
const [chooser, roster] = [...document.querySelectorAll("input")].filter((each) => each.type === "file");
const columns = /** @type {HTMLInputElement} */ (document.getElementById("columns"));
const base = new URL("../dashboard/", location.href).href;
const python = start("mastermind_kit.hosts.browser.teacher");
const given = new Map(); // each drop adds to those before it
let turn = Promise.resolve(null);

/** Python answers one request at a time. */
function ask(request) {
  const exchange = (worker) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(JSON.parse(data));
    worker.onerror = reject;
    worker.postMessage({ ...request, base });
  });
  return (turn = turn.then(() => python).then(exchange).catch(() => ({ html: FAILED })));
}

async function report(files = []) {
  for (const file of files) given.set(`${file.name} ${file.size} ${file.lastModified}`, file);
  if (!given.size) return;
  outputs.replaceChildren();
  result.textContent = "Reading the files…";
  try {
    if ([...given.values()].reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) throw new Error("That is over 500 MB.");
    const named = new Map();
    for (const file of given.values()) {
      let name = file.name;
      for (let copy = 1; named.has(name); copy++) name = file.name.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
      named.set(name, await file.arrayBuffer());
    }
    const list = roster.files[0] && { roster: await roster.files[0].slice(0, 2e6).arrayBuffer(), columns: columns.value };
    const { html, ...texts } = await ask({ files: [...named], ...list });
    result.innerHTML = html;
    const links = Object.entries(texts).flatMap(([name, text]) => {
      const href = URL.createObjectURL(new Blob([text], { type: name.endsWith("csv") ? "text/csv" : "text/html" }));
      const save = { href, download: name, textContent: `Save ${name}`, className: "mm-button" };
      const open = { href, target: "_blank", textContent: "Open the report", className: "mm-button mm-primary" };
      return name.endsWith("csv") ? [save] : [open, save];
    });
    outputs.replaceChildren(...links.map((each) => Object.assign(document.createElement("a"), each)));
  } catch (error) {
    given.clear();
    result.textContent = `Those could not be read. ${error.message} Choose files or a zip, and not a folder.`;
  }
}

chooser.onchange = () => report([...chooser.files]);
roster.onchange = columns.onchange = () => report();
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (event.target === roster) return;
  event.preventDefault();
  report([...event.dataTransfer.files]);
});
const starting = setInterval(() => (made.textContent = `Starting… ${percent()}%`), 200);
python.then(() => {
  clearInterval(starting);
  ready();
});
makeLinks(async (query) => (await ask({ query })).html);
