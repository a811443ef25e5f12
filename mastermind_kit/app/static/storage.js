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
  // Another tab's write takes a moment to show here, so even writing what is there could undo it.
  const put = (key, line) => localStorage.getItem(key) === line || (localStorage.setItem(key, line) ?? true);
  return {
    read: () => (known = stored()),
    changedElsewhere: () => work(stored()) !== work(known),
    /** Whether it was kept. An `echo` of another tab's work is not written back for its place alone. */
    write(text, echo) {
      if (echo && work(text) === work(known)) return true;
      const kept = text.split("\n").map((line, i) => ifAllowed(() => put(keys[i], line)));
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
