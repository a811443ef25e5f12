// Keeps a widget's work in its notebook, wherever JupyterLab's code runs. notebook.py is the other half.

import { patched } from "./patch.js";

const KIT = "mastermind-kit";
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const SAVE_DELAY_MS = 700;

/** A widget's id, and then those of all that it holds, in order. */
async function idsIn(model) {
  const inside = await Promise.all([model.get("children") ?? []].flat().map(idsIn));
  return [model.model_id, ...inside.flat()];
}

/** What a notebook's widgets share. `context` is JupyterLab's handle on the open file. */
function openNotebook(context, manager) {
  const snapshots = new Map(); // each widget's latest picture, in chunks, by its id
  const boxes = new Map(); // the widgets in each output
  const outputsOf = (notebook) => notebook.cells.flatMap((cell) => cell.outputs ?? []);
  // A live view dies with its kernel, so a saved output holds the pictures in its place.
  const toJSON = context.model.toJSON.bind(context.model);
  context.model.toJSON = () => {
    const notebook = JSON.parse(JSON.stringify(toJSON()));
    for (const output of outputsOf(notebook)) {
      const view = output.data?.[WIDGET_VIEW] ?? output.metadata?.[KIT];
      const inside = (boxes.get(view?.model_id) ?? [view?.model_id]).filter((id) => snapshots.has(id));
      if (inside.length) {
        output.data["text/html"] = inside.flatMap((id) => snapshots.get(id)).join("");
        output.metadata[KIT] = { ...view, inside };
      }
      if (output.metadata?.[KIT]) delete output.data[WIDGET_VIEW];
    }
    return notebook;
  };
  async function lookInBoxes() {
    for (const { data } of outputsOf(toJSON())) {
      const id = data?.[WIDGET_VIEW]?.model_id;
      if (id && manager.has_model(id)) boxes.set(id, await idsIn(await manager.get_model(id)));
    }
  }
  // Two saves at once would each take the other for a change made elsewhere.
  const save = context.save.bind(context);
  let [saving, timer] = [Promise.resolve(), undefined];
  context.save = () => (saving = saving.catch(() => {}).then(lookInBoxes).catch(() => {}).then(() => save()));
  function saveSoon() {
    clearTimeout(timer);
    timer = setTimeout(() => context.isDisposed || context.save().catch(() => {}), SAVE_DELAY_MS);
  }
  return { snapshots, saveSoon };
}

/** After a reload, put the live view back in its picture's place. */
function revive(notebook, id) {
  for (const cell of notebook.cells) {
    for (let i = 0; i < (cell.outputs?.length ?? 0); i++) {
      const output = cell.outputs.get(i).toJSON();
      const { inside = [], ...view } = output.metadata?.[KIT] ?? {};
      if (![view.model_id, ...inside].includes(id) || output.data[WIDGET_VIEW]) continue;
      cell.trusted = true; // this user's own kernel made it
      cell.outputs.set(i, { ...output, data: { ...output.data, [WIDGET_VIEW]: view } });
    }
  }
}

/** Whether the work will be kept. */
export function keepInNotebook(model) {
  const context = model.widget_manager?.context;
  if (!context?.model?.cells) return false;
  const { snapshots, saveSoon } = (context[KIT] ??= openNotebook(context, model.widget_manager));
  const notebook = context.model;
  if (!model.get("_in_a_cell")) return false;
  model.on("msg:custom", ({ put, drop, snapshot, id, worked }) => {
    if (context.isDisposed) return;
    let mustSave = false;
    if (put && Object.keys(put).length + drop.length) {
      const kept = notebook.getMetadata(KIT) ?? {};
      const attempts = { ...kept.attempts, ...put };
      for (const key of drop) delete attempts[key];
      notebook.setMetadata(KIT, { ...kept, attempts });
      mustSave = true;
    }
    if (snapshot) {
      const old = snapshots.get(id);
      if (!old) revive(notebook, id);
      snapshots.set(id, patched(old ?? [], snapshot));
      mustSave = worked && !old; // the file does not know this widget yet, and a reload would lose its view
    }
    if (mustSave && context.contentsModel?.writable) saveSoon();
  });
  model.send({ kept: notebook.getMetadata(KIT) ?? null, cells: [...notebook.cells].map((cell) => cell.id) });
  return context.contentsModel?.writable !== false;
}
