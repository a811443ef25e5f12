// What of a lesson is stored in the browser, and which tab may store it.

/** What a learner can change: the cells' text, and the work that widgets keep in the metadata. */
const textOf = ({ cells, metadata }) =>
  JSON.stringify([cells.map((cell) => [cell.source].flat().join("")), metadata["mastermind-kit"]]);

const published = {}; // the text of each lesson as the site has it

/** A stored lesson hides the site's own, so one with no work in it is better not stored. */
async function holdsNoWork(contents, path, notebook) {
  try {
    const text = await (published[path] ??= fetch(`../files/${path}`).then((file) => file.json()).then(textOf));
    return textOf(notebook) === text && textOf((await contents.get(path, { content: true })).content) === text;
  } catch {
    return false; // the site has no such lesson, or cannot be reached
  }
}

/** Covers the page while another tab has the lesson, and then reloads to get that tab's work. */
export function takeTurns() {
  const cover = document.createElement("dialog");
  const folder = new URL(".", location.href).pathname; // the same with or without index.html
  const name = `mastermind-kit${folder}${new URLSearchParams(location.search).get("path")}`;
  cover.textContent = "This lesson is open in another tab. Go on there, or close that tab to go on here.";
  cover.style.font = "18px system-ui, sans-serif";
  cover.oncancel = (event) => event.preventDefault();
  navigator.locks?.request(name, { ifAvailable: true }, async (lock) => {
    if (lock) return new Promise(() => {}); // held until the page closes
    document.body.appendChild(cover).showModal();
    await navigator.locks.request(name, () => location.reload());
  });
  return () => cover.isConnected;
}

export function guardSaving(contents, isElsewhere) {
  const save = contents.save.bind(contents);
  contents.save = async (path, model) => {
    if (model?.type !== "notebook" || !model.content?.cells) return save(path, model);
    const skip = isElsewhere() || (await holdsNoWork(contents, path, model.content));
    return skip ? contents.get(path, { content: false }) : save(path, model);
  };
}
