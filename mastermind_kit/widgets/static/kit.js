// Goes in front of each widget's own script.

// JupyterLab's one-key shortcuts match whatever has the focus, unless that very element opts out.
globalThis.mastermindKeepsKeys ??= ({ target }) => {
  if (target.closest(".mm-kit")) target.setAttribute("data-lm-suppress-shortcuts", "");
};
document.addEventListener("focusin", globalThis.mastermindKeepsKeys, true);
