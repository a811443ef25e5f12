// Entering a code, on the board and on every other tray. A draft has a space for each empty slot.

/** The elements under `root` that match. @returns {HTMLElement[]} */
export const all = (root, selector) => [...root.querySelectorAll(selector)];

/** A browser may have its storage turned off, or full. */
export function ifAllowed(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

const keysOf = (tray) => all(tray, ".mm-palette > *");
const slotsOf = (tray) => all(tray, ".mm-slots > *");

/** @param {(tray: HTMLElement) => string} read @param {(tray: HTMLElement, draft: string) => void} write */
export function trays(read, write) {
  let chosen = null; // Mastermind's board: the color that is chosen on the palette
  let lastTapped = null; // and the slot that was the last thing tapped

  const row = (tray) => slotsOf(tray).map((_, i) => read(tray)[i] ?? " ");
  const firstOpen = (tray) => row(tray).indexOf(" ");
  const lastFilled = (tray) => row(tray).join("").trimEnd().length - 1;

  function place(tray, index, color) {
    if (index >= 0) write(tray, row(tray).map((peg, i) => (i === index ? color : peg)).join(""));
  }

  function paint(tray) {
    const [keys, slots] = [keysOf(tray), slotsOf(tray)];
    row(tray).forEach((color, i) => {
      const key = keys.find((each) => each.dataset.letter === color);
      const holds = key?.dataset.color.replace("empty", "empty hole") ?? "empty";
      Object.assign(slots[i], { className: key ? "mm-peg" : "mm-hole", textContent: key ? color : "" });
      slots[i].style.cssText = key?.style.cssText ?? "";
      slots[i].dataset.color = key?.dataset.color ?? "";
      slots[i].setAttribute("aria-label", `Position ${i + 1}: ${holds}`);
    });
    // aria-disabled, since a button that is really disabled drops the keyboard's focus.
    tray.querySelector(".mm-submit").setAttribute("aria-disabled", String(firstOpen(tray) >= 0));
    if (!slots[0].matches("button")) return;
    for (const key of keys) key.setAttribute("aria-pressed", String(key.dataset.letter === chosen));
  }

  function tap(tray, button) {
    const [colors, index] = [keysOf(tray).map((key) => key.dataset.letter), slotsOf(tray).indexOf(button)];
    const held = slotsOf(tray).indexOf(lastTapped); // Backspace empties that slot, if it has a peg
    if (button.matches(".mm-erase")) place(tray, row(tray)[held]?.trim() ? held : lastFilled(tray), " ");
    else if (index >= 0) {
      const peg = row(tray)[index];
      const steps = !colors.includes(chosen) || lastTapped === button || peg === chosen;
      place(tray, index, steps ? colors[(colors.indexOf(peg) + 1) % colors.length] : chosen);
    } else if (slotsOf(tray)[0].matches("button")) {
      // Many players tap a color before each slot, so it is put down only by two taps in a row.
      chosen = lastTapped === button && chosen ? null : button.dataset.letter;
    } else place(tray, firstOpen(tray), button.dataset.letter);
    lastTapped = button;
    paint(tray);
  }

  /** Whether the key was a color or Backspace. It goes to the slot that has the focus, if one has. */
  function type(tray, { key, target }) {
    const color = keysOf(tray).find((each) => each.dataset.letter.toLowerCase() === key.toLowerCase());
    const focused = slotsOf(tray).indexOf(target);
    if (color) place(tray, focused >= 0 ? focused : firstOpen(tray), color.dataset.letter);
    else if (key === "Backspace" || key === "Delete") {
      place(tray, row(tray)[focused]?.trim() ? focused : lastFilled(tray), " ");
    } else return false;
    paint(tray);
    // Go where the next key is wanted: the next open slot, or the tray, where Enter sends the code.
    const next = focused >= 0 && slotsOf(tray)[firstOpen(tray)];
    (next || tray).focus({ preventScroll: true });
    tray.querySelector(".mm-slots").scrollIntoView({ block: "nearest" });
    return true;
  }

  /** What the next tap depends on, for another tray to go on from. */
  const inHand = (tray) => ({ color: chosen, slot: slotsOf(tray).indexOf(lastTapped) });

  function takeUp(tray, { color = null, slot = -1 }) {
    [chosen, lastTapped] = [color, slotsOf(tray)[slot] ?? null];
    paint(tray);
  }

  return { paint, tap, type, inHand, takeUp, isFull: (tray) => firstOpen(tray) < 0 };
}
