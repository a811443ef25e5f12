// The site's front page.

import { storage } from "../../../app/static/storage.js";

const store = storage(new URL("dashboard/", location.href).pathname);

// The teacher's game and seed go along, or else those of the last visit.
for (const link of [...document.links].filter((each) => each.getAttribute("href").startsWith("dashboard/"))) {
  const choices = new URLSearchParams(location.search || store.get("link") || "");
  for (const name of link.search ? ["tab", "lesson", "section"] : []) choices.delete(name);
  for (const [name, value] of new URLSearchParams(link.search)) choices.set(name, value);
  if (!["tab", "lesson", "clues"].some((name) => choices.has(name))) choices.set("tab", "play"); // and not the last tab
  link.search = `${choices}`;
}

// Only Safari has `standalone`, and only there does a home screen's copy have storage of its own.
document.getElementById("apart").hidden = !navigator["standalone"] || Boolean(store.get("brought"));
document.getElementById("understood").onclick = () => (document.getElementById("apart").hidden = store.set("brought", "yes") ?? true);
