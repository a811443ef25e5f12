// A lesson's notebook: a banner that says how Python is doing, and links that stay in this tab.

import { application, once, pythonStarted, seconds, trouble } from "./python.js";
import { followUploads, guardSaving, hasNewerEdition, takeTurns } from "./saving.js";

const NO_STOPPING = `A cell cannot be stopped here. If it never ends, mend it, choose Kernel > Restart Kernel,
  and then Run > Run All Cells.`;
const NO_KIT = "Python started, but the Mastermind kit did not arrive. Check your connection.";
const NEWER = `There is a newer edition of this lesson. Your own copy still works. To get the new one, close this tab,
  and rename your copy under File > Open.`;
const STILL = "That is only a picture so far. Choose Run > Run All Cells to bring it to life.";
const IMPORTS = "import mastermind_kit as mm\nfrom mastermind_kit import exercises, plots, strategies, widgets";

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const NEVER = new Promise(() => {});
const foot = document.body.appendChild(document.createElement("footer"));
const home = Object.assign(document.createElement("a"), { href: "../index.html", textContent: "All lessons" });
foot.style.cssText = `position: fixed; inset: auto 0 0; z-index: 10000; display: grid; pointer-events: none;
  color: #fff; font: 15px system-ui, sans-serif; text-align: center`;
home.style.cssText = `justify-self: end; margin: 6px; padding: 10px 14px; border-radius: 20px; background: #263c48;
  color: inherit; pointer-events: auto`;
foot.append(home);

/** Keep a banner up until `done` resolves. `words` is given the seconds so far. */
async function showUntil(done, words, problem = () => "") {
  const [from, banner] = [performance.now(), foot.appendChild(document.createElement("p"))];
  const [text, again] = [document.createTextNode(""), Object.assign(document.createElement("button"), { textContent: "Try again" })];
  again.style.cssText = "min-height: 44px; margin-left: 10px; padding: 0 14px; font: inherit; pointer-events: auto";
  again.onclick = () => location.reload();
  banner.append(text, again);
  const show = () => {
    text.data = problem() || words(seconds(from));
    again.hidden = !problem();
    banner.style.cssText = `margin: 0; padding: 10px; background: ${problem() ? "#9a3412" : "#263c48"}`;
  };
  const timer = setInterval(show, 500);
  show();
  await done;
  clearInterval(timer);
  banner.remove();
}

// A menu acts on the item that the pointer last moved over, and a finger that taps does not move.
addEventListener("pointerdown", ({ target, pointerType, clientX, clientY }) => {
  if (pointerType === "mouse" || !(target instanceof Element && target.closest(".lm-Menu-item"))) return;
  for (const type of ["pointermove", "mousemove"]) {
    target.dispatchEvent(new PointerEvent(type, { bubbles: true, clientX, clientY }));
  }
}, true);

// Typed at a board that is still a picture, a peg's letter would be a shortcut that changes the cell.
let reminding = null;
addEventListener("keydown", (event) => {
  const isPlain = /^\w$/.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
  const still = document.querySelector('.jp-Notebook.jp-mod-commandMode .jp-mod-active [title^="A picture"]');
  if (!(isPlain && still && document.activeElement.closest(".jp-Cell")?.contains(still))) return;
  event.stopImmediatePropagation();
  reminding ??= showUntil(pause(5000), () => STILL).then(() => (reminding = null));
}, true);

const path = new URLSearchParams(location.search).get("path");
const isElsewhere = takeTurns();
const isMissing = application().then((app) => app.serviceManager.contents.get(path).then(() => false, () => true));
const readOn = () => (document.querySelector(".jp-Cell") ? " You can read on." : "");
const ready = pythonStarted().then(importTheKit);
const settled = Promise.race([ready, isMissing.then((missing) => missing || NEVER)]);
showUntil(settled, (time) => `Python is starting (${time} s).${readOn()}`, trouble);

/** So that a student who comes back can run any exercise's cell at once. */
async function importTheKit() {
  const { kernel } = (await application()).shell.currentWidget.sessionContext.session;
  const reply = await kernel.requestExecute({ code: IMPORTS, silent: true, store_history: false }).done;
  if (reply.content.status !== "ok") showUntil(NEVER, () => "", () => NO_KIT);
}

const app = await application();
if (await isMissing) await showUntil(NEVER, () => "", () => `There is no lesson called ${path}.`);
guardSaving(app.serviceManager.contents, isElsewhere);
const lesson = await once(() => app.shell.currentWidget);
const { context, sessionContext } = lesson;
await context.ready;
followUploads(app.serviceManager.contents, context);
hasNewerEdition(context).then((newer) => newer && showUntil(pause(30_000), () => NEWER));
const isDrawn = () => [...document.links].some((link) => link.hash === location.hash);
if (location.hash) once(isDrawn).then(() => lesson.setFragment(location.hash));

// Jupyter would open a link in a new tab, and soon have one lesson open twice.
const leaveFor = (address) => context.save().then(() => location.assign(address));
const execute = app.commands.execute.bind(app.commands);
app.commands.execute = (command, args) =>
  command.endsWith(":handle-local-link") && args.path.endsWith(".ipynb")
    ? leaveFor(`?path=${encodeURIComponent(args.path)}${args.id ?? ""}`)
    : execute(command, args);
home.onclick = (event) => {
  event.preventDefault();
  leaveFor(home.href);
};
document.getElementById("jp-NotebookLogo")?.remove(); // it leads to the list of files

await ready;
const status = () => sessionContext.session?.kernel?.status;
app.commands.commandExecuted.connect((_, { id }) => {
  if (id.includes("interrupt") && status() === "busy") showUntil(once(() => status() !== "busy"), () => NO_STOPPING);
});
let restart = null; // Jupyter announces one restart twice
sessionContext.statusChanged.connect((_, now) => {
  if (now !== "restarting" || restart) return;
  restart = once(() => status() === "idle").then(importTheKit).finally(() => (restart = null));
  showUntil(restart, (time) => `Python is starting again (${time} s). Then choose Run > Run All Cells.`);
});
