// Goes in front of each widget's own script.

// JupyterLab's one-key shortcuts match whatever has the focus, unless that very element opts out.
// Saving the notebook is the one shortcut that still goes through.
globalThis.mastermindKeepsKeys ??= ({ target, key, ctrlKey, metaKey }) => {
  const saving = key === "s" && (ctrlKey || metaKey);
  if (target.closest?.(".mm-kit")) target.toggleAttribute("data-lm-suppress-shortcuts", !saving);
};
addEventListener("keydown", globalThis.mastermindKeepsKeys, true);

const PATIENCE_MS = 5000;

/** Says so in `place` when Python does not answer: its kernel died, or the connection dropped. */
function watchdog(place, onSilence = () => {}) {
  const alert = document.createElement("div");
  Object.assign(alert, { className: "mm-alert mm-silence", role: "alert" });
  if (document.body.dataset.voila) {
    alert.innerHTML = `<p>No answer from the server. If the connection comes back, you can go on.
      Or reload the page to start afresh.</p><button>Reload</button>`;
    alert.lastChild.onclick = () => location.reload();
  } else {
    alert.innerHTML = `<p>No answer from Python. Wait for any running cell to finish. If the kernel
      has stopped or restarted, choose Run > Run All Cells.</p>`;
  }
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
