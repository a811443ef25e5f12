// A lesson's page: a banner that says how Python is doing, and links that stay in this tab.

import { application, once, pythonStarted, seconds, trouble } from "./python.js";
import { guardSaving, takeTurns } from "./saving.js";

const NO_STOPPING = `A cell cannot be stopped here. If it never ends, mend it, choose Kernel > Restart Kernel,
  and then Run > Run All Cells.`;

const banner = Object.assign(document.createElement("p"), { id: "starting" });
banner.style.cssText = `position: fixed; inset: auto 0 0; z-index: 10000; margin: 0; padding: 10px;
  color: #fff; font: 15px system-ui, sans-serif; text-align: center`;

/** Keep the banner up until `done` resolves. `words` is given the seconds so far. */
async function showUntil(done, words, problem = () => "") {
  const from = performance.now();
  const show = () => {
    banner.textContent = problem() || words(seconds(from));
    banner.style.background = problem() ? "#9a3412" : "#263c48";
    document.body.append(banner);
  };
  const timer = setInterval(show, 500);
  show();
  await done;
  clearInterval(timer);
  banner.remove();
}

const readOn = () => (document.querySelector(".jp-Cell") ? " You can read on." : "");
showUntil(pythonStarted(), (time) => `Python is starting (${time} s).${readOn()}`, trouble);

const isElsewhere = takeTurns();
const app = await application();
guardSaving(app.serviceManager.contents, isElsewhere);
const lesson = await once(() => app.shell.currentWidget);
const { context, sessionContext } = lesson;
await context.ready;
const isDrawn = () => [...document.links].some((link) => link.hash === location.hash);
if (location.hash) once(isDrawn).then(() => lesson.setFragment(location.hash));

// Jupyter would open a link in a new tab, and soon have one lesson open twice.
const leaveFor = (address) => context.save().then(() => location.assign(address));
const execute = app.commands.execute.bind(app.commands);
app.commands.execute = (command, args) =>
  command.endsWith(":handle-local-link") && args.path.endsWith(".ipynb")
    ? leaveFor(`?path=${encodeURIComponent(args.path)}${args.id ?? ""}`)
    : execute(command, args);

const home = await once(() => document.getElementById("jp-NotebookLogo"));
Object.assign(home, { href: "../index.html", textContent: "All lessons" });
home.style.cssText += "margin: auto 16px auto 0; width: auto; color: inherit; text-decoration: underline";
home.onclick = (event) => {
  event.preventDefault();
  leaveFor(home.href);
};

await pythonStarted();
const status = () => sessionContext.session?.kernel?.status;
app.commands.commandExecuted.connect((_, { id }) => {
  if (id.includes("interrupt") && status() === "busy") showUntil(once(() => status() !== "busy"), () => NO_STOPPING);
});
sessionContext.statusChanged.connect((_, now) => {
  if (now !== "restarting") return;
  showUntil(once(() => status() === "idle"), (time) => `Python is starting again (${time} s). Then choose Run > Run All Cells.`);
});
