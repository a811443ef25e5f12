// Keeps a widget's work in its notebook, wherever JupyterLab's code runs. notebook.py is the other half.

const KIT = "mastermind-kit";
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const SAVE_DELAY_MS = 700;

/** What a notebook's widgets share. `context` is JupyterLab's handle on the open file. */
function openNotebook(context) {
  const stills = new Map(); // each widget's latest picture, by its id
  // A live view dies with its kernel, so a saved output holds the picture in its place.
  const toJSON = context.model.toJSON.bind(context.model);
  context.model.toJSON = () => {
    const notebook = JSON.parse(JSON.stringify(toJSON()));
    for (const { data, metadata } of notebook.cells.flatMap((cell) => cell.outputs ?? [])) {
      if (!metadata?.[KIT]) continue;
      delete data[WIDGET_VIEW];
      data["text/html"] = stills.get(metadata[KIT].model_id) ?? data["text/html"];
    }
    return notebook;
  };
  // Two saves at once would each take the other for a change made elsewhere.
  const save = context.save.bind(context);
  let [saving, timer] = [Promise.resolve(), undefined];
  context.save = () => (saving = saving.catch(() => {}).then(() => save()));
  function saveSoon() {
    clearTimeout(timer);
    timer = setTimeout(() => context.isDisposed || context.save().catch(() => {}), SAVE_DELAY_MS);
  }
  return { stills, saveSoon };
}

/** After a reload, put the live view back in its picture's place. */
function revive(notebook, id) {
  for (const cell of notebook.cells) {
    for (let i = 0; i < (cell.outputs?.length ?? 0); i++) {
      const output = cell.outputs.get(i).toJSON();
      if (output.metadata?.[KIT]?.model_id !== id || output.data[WIDGET_VIEW]) continue;
      cell.trusted = true; // this user's own kernel made it
      cell.outputs.set(i, { ...output, data: { ...output.data, [WIDGET_VIEW]: output.metadata[KIT] } });
    }
  }
}

/** Whether the work will be kept. */
export function keepInNotebook(model) {
  const [context, place] = [model.widget_manager?.context, model.get("_place")];
  if (!context?.model?.cells) return false;
  const { stills, saveSoon } = (context[KIT] ??= openNotebook(context));
  const notebook = context.model;
  if (!place.cell) return false;
  const entries = () => [notebook.getMetadata(KIT)?.work ?? []].flat();
  /** A question's own entry, or else the one that it had in a cell that is gone. */
  function find(work) {
    const cells = new Set([...notebook.cells].map((cell) => cell.id));
    const alike = work.filter((each) => each?.task === place.task && each.number === place.number);
    return alike.find((each) => each.cell === place.cell) ?? alike.find((each) => !cells.has(each.cell));
  }
  model.on("msg:custom", ({ still, keep, id }) => {
    if (!still || context.isDisposed) return;
    const isNew = !stills.has(id); // the file does not know this widget yet, and a reload would lose its view
    if (isNew) revive(notebook, id);
    stills.set(id, still);
    const work = entries();
    const old = find(work);
    if (!keep || (old?.state === keep.state && old.cell === place.cell && !isNew)) return;
    notebook.setMetadata(KIT, { work: [...work.filter((each) => each !== old), { ...place, ...keep }] });
    if (context.contentsModel?.writable) saveSoon();
  });
  model.send({ kept: find(entries()) ?? null });
  return context.contentsModel?.writable !== false;
}
