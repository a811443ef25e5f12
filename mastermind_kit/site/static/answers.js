// Writes what a learner answers by clicking into a last cell, which outlasts a reload and Run All.

const TAG = "my-answers";
const HEADING = "## My answers\n\nThe lesson writes your tries here, in order, leaving out exact repeats.\n";

/** Words that neither Markdown nor MathJax will act on. */
const asText = (words) =>
  words.replace(/[\\`*_[\]<>&~]/g, (sign) => `&#${sign.charCodeAt(0)};`).replaceAll("$", () => "\\\\$");

function append(notebook, line) {
  const cell =
    notebook.cells.find((each) => each.getMetadata("tags")?.includes(TAG)) ??
    notebook.addCell({ cell_type: "markdown", source: HEADING, metadata: { tags: [TAG] } });
  const text = cell.getSource();
  if (!text.includes(line)) cell.updateSource(text.length, text.length, line);
}

/** `context` is Jupyter's handle on the open lesson. */
export function writeDownAnswers(context) {
  addEventListener("mastermind-result", ({ detail: [task, result] }) => {
    const notebook = context.model.sharedModel;
    const undoable = false; // or a stray Z would erase the cell
    notebook.transact(() => append(notebook, `\n- **${asText(task)}** ${asText(result)}`), undoable);
    context.save();
  });
}
