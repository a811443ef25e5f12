// The dashboard's work in the browser's storage, which its tabs share. stored.py is the other half.

const PREFIX = "mastermind-kit/";

export function ifAllowed(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/** The first line of the text belongs to one link, and the second, the lessons', to all. */
export function storage(choices) {
  const link = [choices.get("game") ?? "", choices.get("seed") ?? "", ...choices.getAll("clues")];
  const keys = [PREFIX + link.join("/"), `${PREFIX}lessons`];
  const stored = () => ifAllowed(() => keys.map((key) => localStorage.getItem(key) ?? "").join("\n").trimEnd());
  const work = (text) => text?.replace(/"tab":"[^"]*"|"section":\d+/g, ""); // each tab has its own place
  let known = null; // what this page last read or wrote
  return {
    read: () => (known = stored()),
    changedElsewhere: () => work(stored()) !== work(known),
    /** Whether it was kept. */
    write(text) {
      const kept = text.split("\n").map((line, i) => ifAllowed(() => localStorage.setItem(keys[i], line) ?? true));
      known = stored();
      return kept.every(Boolean);
    },
    setAside: () => ifAllowed(() => localStorage.setItem(`${PREFIX}unread/${link.join("/")}`, stored())),
    clear: () =>
      ifAllowed(() => {
        for (const name of Object.keys(localStorage)) if (name.startsWith(PREFIX)) localStorage.removeItem(name);
        known = "";
      }),
  };
}
