// What of a lesson is stored in the browser, and which tab may store it.

/** What a learner can change: the cells' text, and the work that widgets keep in the metadata. */
const textOf = ({ cells, metadata }) =>
  JSON.stringify([cells.map((cell) => [cell.source].flat().join("")), metadata["mastermind-kit"]]);

const fetched = {};
/** A lesson as the site has it. */
const published = (path) => (fetched[path] ??= fetch(`../files/${path}`).then((file) => file.json()));

/** Whether the site has a later edition than the learner's own copy, which hides it. */
export async function hasNewerEdition({ path, model }) {
  const theirs = await published(path).catch(() => null);
  return theirs?.metadata.edition > (model.getMetadata("edition") ?? 1);
}

/** An upload in another tab replaces the stored lesson. Open that one, before this page saves over it. */
export function followUploads(contents, context) {
  let differed = 0;
  setInterval(async () => {
    const stored = await contents.get(context.path, { content: false }).catch(() => null);
    // This page's own save differs for a moment too.
    differed = stored && Date.parse(stored.last_modified) > Date.parse(context.contentsModel.last_modified) ? differed + 1 : 0;
    if (differed < 2) return;
    context.model.dirty = false;
    location.reload();
  }, 500);
}

/** A stored lesson hides the site's own, so one with no work in it is better not stored. */
async function holdsNoWork(contents, path, notebook) {
  try {
    const text = textOf(await published(path));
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
