// Goes in front of each widget's own script.

// JupyterLab's one-key shortcuts match whatever has the focus, unless that very element opts out.
// Saving the notebook is the one shortcut that still goes through.
globalThis.mastermindKeepsKeys ??= ({ target, key, ctrlKey, metaKey }) => {
  const saving = key === "s" && (ctrlKey || metaKey);
  if (target.closest?.(".mm-kit")) target.toggleAttribute("data-lm-suppress-shortcuts", !saving);
};
addEventListener("keydown", globalThis.mastermindKeepsKeys, true);

const PATIENCE_MS = 5000;
const DOUBLE_MS = 400;
const SILENCE = {
  voila: "No answer from the server. This page keeps trying, and will pick up where you were.",
  site: "No answer from Python yet. If this lasts, reload: you will pick up where you were.",
  notebook: `No answer from Python. Wait for any running cell to finish. If the kernel has stopped or
    restarted, choose Run > Run All Cells.`,
};

/** Whether a click repeats an earlier one: a double tap's second half, or a second Enter. */
function isDouble(click, earlier) {
  if (!earlier || click.timeStamp - earlier.timeStamp > DOUBLE_MS) return false;
  const byKey = !click.detail && !earlier.detail;
  return byKey || Math.hypot(click.screenX - earlier.screenX, click.screenY - earlier.screenY) < 20;
}

/** Hands a learner's result to the page. The site's lessons write it down. */
const passOn = (detail) => dispatchEvent(new CustomEvent("mastermind-result", { detail }));

/** Says so in `place` when Python does not answer: its kernel died, or the connection dropped. */
function watchdog(place, onSilence = () => {}) {
  const alert = document.createElement("div");
  alert.className = "mm-alert mm-silence";
  alert.setAttribute("role", "alert");
  alert.innerHTML = `<p>${SILENCE[document.body.dataset.dashboard ?? "notebook"]}</p>`;
  let timer = null;
  return {
    /** Send a message that must be answered. */
    ask(model, message) {
      this.asked();
      try {
        model.send(message);
      } catch {
        // The kernel is gone, and the timer will say so.
      }
    },
    asked() {
      timer ??= setTimeout(() => {
        timer = null;
        place.append(alert);
        alert.scrollIntoView({ block: "nearest" });
        onSilence();
      }, PATIENCE_MS);
    },
    answered() {
      clearTimeout(timer);
      timer = null;
      alert.remove();
    },
  };
}
