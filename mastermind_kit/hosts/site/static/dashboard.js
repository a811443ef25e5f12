// Has JupyterLite's REPL run the dashboard out of sight, and brings its output onto the page.

import { application, hopeless, once, pythonStarted, seconds, trouble } from "./python.js";

const CODE = "from mastermind_kit.app.dashboard import Dashboard\nDashboard()";
const STEPS = ["fetching the page", "downloading and starting Python", "setting up"];
const FAILED = "The dashboard could not start. Some of it may not have arrived, so try a reload.";

const waiting = document.getElementById("waiting");
document.querySelector("footer").querySelector("a").search = location.search; // so that the way back is to this game
let done = 0;

const asked = new URLSearchParams(location.search).get("lesson")?.toLowerCase().replace(/\.ipynb$/, "");
for (const opening of waiting.querySelectorAll("template")) {
  if (opening.dataset.lesson !== asked) continue;
  Object.assign(document.getElementById("meanwhile"), { className: "site-lesson" }).replaceChildren(opening.content);
}

function say(selector, text) {
  const place = waiting.querySelector(selector);
  if (place.textContent !== text) place.textContent = text;
}

const timer = setInterval(() => {
  const failed = document.querySelector('[data-mime-type="application/vnd.jupyter.stderr"]');
  waiting.classList.toggle("site-failed", Boolean(failed) || hopeless());
  waiting.querySelector("progress").value = done;
  say("[role=status]", `Step ${done + 1} of ${STEPS.length}: ${STEPS[done]}`);
  say("#seconds", `(${seconds()} s)`);
  say("[role=alert]", failed ? FAILED : trouble());
}, 200);

// Keep the browser's own menu, with its Paste, in place of JupyterLab's.
addEventListener("contextmenu", (event) => event.stopPropagation(), true);

// The REPL reads its code from the address, as it starts.
const address = location.pathname + location.search;
history.replaceState(null, "", `${address}#${new URLSearchParams({ kernel: "python", code: CODE })}`);
await import("../config-utils.js");
await application();
history.replaceState(null, "", address);
done = 1;
await pythonStarted();
done = 2;
const page = await once(() => document.querySelector(".mm-page"));
document.querySelector("main").append(page.closest(".jp-OutputArea-output"));
clearInterval(timer);
