// Writes what a learner answers by clicking into a last cell, which outlasts a reload and Run All.

const TAG = "my-answers";
const HEADING = "## My answers\n\nThe lesson writes these down as you go.\n";

/** Words that neither Markdown nor MathJax will act on. */
const asText = (words) =>
  words.replace(/[\\`*_[\]<>&~]/g, (sign) => `&#${sign.charCodeAt(0)};`).replaceAll("$", () => "\\\\$");

/** `notebook` is the shared model of the lesson's cells. */
export function writeDownAnswers(notebook) {
  addEventListener("mastermind-result", ({ detail: [task, result] }) => {
    const cell =
      notebook.cells.find((each) => each.getMetadata("tags")?.includes(TAG)) ??
      notebook.addCell({ cell_type: "markdown", source: HEADING, metadata: { tags: [TAG] } });
    const [text, line] = [cell.getSource(), `\n- **${asText(task)}** ${asText(result)}`];
    if (!text.includes(line)) cell.updateSource(text.length, text.length, line);
  });
}
