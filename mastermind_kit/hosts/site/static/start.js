// The start of the dashboard and of the teacher's page. It is written into each page, so that it runs
// whatever else is blocked. It goes like this:
//
// 1. Each file comes from this browser's cache, or else is downloaded, checked against its digest, and kept.
// 2. Python starts in a worker, and scripts run, from those copies. So a host's types and redirects do not matter.
// 3. The page says that it is ready. Then the page itself is kept, for when there is no network.
//
// A start that does not get that far ends in `stop`, which shows the cause and Try again.

const PAGE = `<!DOCTYPE html>${document.documentElement.outerHTML}`; // before any script has changed it
const SITE = new URL("..", location.href).href;
/** What parts.py lists: the build's `name`, each of its `files` with a digest and a size, and those of `python`. */
const BUILD = JSON.parse(document.getElementById("build").textContent);
const TYPES = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm", html: "text/html" };
const STALLED_SECONDS = 20; // with no byte of any download
const SLOW_SECONDS = 60; // with no sign from Python

const TELL = "If that does not help, show this to your teacher.";
/** What a student is told. The file or the error goes under it, in small print. */
const CAUSES = {
  offline: "You are offline, and this device does not have all of the site yet. Connect, and try again.",
  unreachable: `A file could not be reached. The connection is down, or this network blocks it. Try again. ${TELL}`,
  blocked: "A file was blocked, by this network or by the site's host. Show this to your teacher.",
  missing: `A file is missing from the site. It may have just been published again, so try again. ${TELL}`,
  busy: "The site's host could not send a file. Wait a moment, and try again.",
  filtered: "Another page came in place of a file. If this Wi-Fi wants you to sign in, do that, and try again. If not, a filter is blocking it: show this to your teacher.",
  cut: "Only part of a file arrived. Check your connection, and try again.",
  changed: `A file was changed on its way here, so it is not safe to use. Try again. ${TELL}`,
  stalled: "A download has stopped. It may go on by itself. If not, check your connection, and try again.",
  slow: "Everything has arrived, but Python has not started yet. Close other tabs and apps, and try again.",
  unable: `This browser could not run Python. It needs ${BUILD.browsers}, and some free memory.`,
  broken: "Python started, but the kit did not. Show this to your teacher.",
};
/** @param {keyof typeof CAUSES} cause */
const failure = (cause, detail) => new Error(detail, { cause });

// How a start ends

const notice = document.getElementById("stopped");
const downloading = new Set();
let [quietSeconds, hasFailed] = [0, false];

const isReady = () => document.body.dataset.start === "ready";

/** @param {"starting" | "stopped" | "ready"} state */
function show(state, cause = "", detail = "") {
  document.body.dataset.start = state;
  notice.querySelector("h2").textContent = hasFailed ? "Mastermind could not start" : "Still waiting";
  notice.querySelector("p").textContent = CAUSES[cause] ?? "";
  notice.querySelector("small").textContent = detail;
  notice.hidden = !cause;
  document.getElementById("first")?.toggleAttribute("inert", Boolean(cause)); // or it would look alive
}

/** The first cause stays, since others follow from it. */
function stop(cause, detail) {
  if (hasFailed || isReady()) return;
  hasFailed = true;
  show("stopped", cause, detail);
}

/** Any sign of life takes back a message about waiting. */
function moved() {
  quietSeconds = 0;
  if (!hasFailed && document.body.dataset.start === "stopped") show("starting");
}

function watch() {
  if (document.hidden || hasFailed || isReady()) return;
  const [file] = downloading;
  if (++quietSeconds === (file ? STALLED_SECONDS : SLOW_SECONDS)) show("stopped", file ? "stalled" : "slow", nameOf(file ?? ""));
}

/** Call this when the page can be used, or with the `fault` that keeps it from that. */
export function ready(fault = "") {
  if (fault) return stop("broken", fault);
  show("ready");
  keepThePage().then(() => (document.body.dataset.kept = "yes"), () => {});
}

// Files

const cache = globalThis.caches?.open(`mastermind ${SITE}`).catch(() => null); // plain HTTP has none
const arrived = new Map(); // how many bytes of each file are here
const writing = [];
const nameOf = (path) => path.split("/").pop();

/** How much of Python is here, in percent. */
export function percent() {
  const total = (size) => BUILD.python.reduce((sum, path) => sum + size(path), 0);
  return Math.min(100, Math.floor((100 * total((path) => arrived.get(path) ?? 0)) / total((path) => BUILD.files[path][1])));
}

/** These bytes as that file, or an error that says what they are instead. */
async function checked(path, parts) {
  const [[integrity, size], file] = [BUILD.files[path], nameOf(path)];
  const blob = new Blob(parts, { type: TYPES[file.split(".").pop()] });
  // A download with `integrity` would show no progress, and crypto.subtle is missing on plain HTTP.
  const address = URL.createObjectURL(blob);
  const isRight = blob.size === size && (await fetch(address, { integrity }).then(() => true, () => false));
  URL.revokeObjectURL(address);
  if (isRight) return blob;
  const text = await blob.slice(0, 2000).text();
  if (text.includes("<title>Mastermind")) throw failure("missing", file); // some hosts send the front page for a 404
  throw failure(/^\s*</.test(text) ? "filtered" : blob.size < size ? "cut" : "changed", file);
}

/** @param {RequestCache} mode */
async function downloadOnce(path, mode) {
  const [file, parts] = [nameOf(path), []];
  const answer = await fetch(SITE + path, { cache: mode }).catch(() => null);
  if (!answer) throw failure(navigator.onLine ? "unreachable" : "offline", file);
  const { ok, status } = answer;
  if (!ok) throw failure([404, 410].includes(status) ? "missing" : status >= 500 || status === 429 ? "busy" : "blocked", `${file} (error ${status})`);
  const reader = answer.body.getReader();
  for (let part, bytes = 0; (part = (await reader.read().catch(() => null))?.value); ) {
    parts.push(part);
    arrived.set(path, (bytes += part.length));
    moved();
  }
  return checked(path, parts);
}

/** A second try goes past the browser's own cache, which may hold what a filter sent. */
function download(path) {
  downloading.add(path);
  return downloadOnce(path, "default").catch(() => downloadOnce(path, "reload")).finally(() => downloading.delete(path));
}

function keep(key, blob) {
  const answer = new Response(blob, { headers: { "Checked-Size": blob.size } }); // worker.js looks for that
  writing.push(Promise.resolve(cache).then((each) => each?.put(SITE + key, answer)).catch(() => {}));
  return writing.at(-1);
}

const kept = (path) => Promise.resolve(cache).then((each) => each?.match(SITE + path)).then((answer) => answer?.blob()).catch(() => null);

/** A file of the build. If it cannot be had, the start stops, and this gives null. */
async function get(path) {
  let blob = await kept(path);
  if (blob?.size !== BUILD.files[path][1]) {
    blob = await download(path).catch((error) => stop(error.cause ?? "unable", error.message));
    if (!blob) return null;
    const written = keep(path, blob);
    if (path.endsWith(".wasm")) await written; // so that worker.js finds it there
  }
  arrived.set(path, blob.size);
  return blob;
}

/** This very page has just worked, so it is the copy to keep. Other builds then give way. */
async function keepThePage() {
  const store = await cache;
  const [front, ...pages] = ["", "dashboard/", "teacher/"].map((page) => `${page}?${BUILD.name}`);
  await Promise.all(writing);
  keep(pages.find((page) => location.href.startsWith(SITE + page.split("?")[0])), new Blob([PAGE], { type: TYPES.html }));
  await Promise.all(writing);
  const isOurs = (key) => key in BUILD.files || [front, ...pages].includes(key);
  for (const { url } of await store.keys()) if (!isOurs(url.slice(SITE.length))) await store.delete(url);
  if (!(await kept(front))) keep(front, await download("index.html"));
  await Promise.all([...writing, navigator.serviceWorker.ready]);
}

// Running them

/** Voila adds its scripts to the page as it needs them. Each is made to come by way of `get`. */
function fetchScriptsHere() {
  const addresses = new WeakMap(); // a script finds its fellows by its own `src`
  Object.defineProperty(HTMLScriptElement.prototype, "src", {
    get() {
      return addresses.get(this) ?? this.getAttribute("src") ?? "";
    },
    set(address) {
      addresses.set(this, new URL(address, location.href).href);
      const path = this.src.slice(SITE.length).split("?")[0];
      if (!(path in BUILD.files)) return this.setAttribute("src", address);
      get(path).then((blob) => (blob ? this.setAttribute("src", URL.createObjectURL(blob)) : isReady() && this.dispatchEvent(new Event("error"))));
    },
  });
}

/** All are fetched at once, and they run in order. */
async function runScripts(paths) {
  fetchScriptsHere();
  for (const [path, coming] of paths.map((path) => [path, get(path)])) {
    const blob = await coming;
    if (!blob) return;
    const script = document.createElement("script");
    script.setAttribute("src", URL.createObjectURL(blob));
    Object.defineProperty(script, "src", { value: SITE + path });
    await new Promise((resolve) => (document.head.appendChild(script).onload = resolve));
  }
}

/** worker.js is the other half. It is sent each file as that comes. @returns {Promise<Worker>} */
async function runPython(module) {
  const coming = new Map(BUILD.python.map((path) => [nameOf(path), get(path)]));
  const script = await coming.get("worker.js");
  if (!script) return new Promise(() => {});
  const worker = new Worker(URL.createObjectURL(script), { type: "module" });
  worker.postMessage({ module, packages: BUILD.packages, folder: SITE + BUILD.folder });
  // A package that only some lessons need is downloaded by Python, and kept here once it has been checked.
  for (const path of BUILD.later) kept(path).then((blob) => blob && worker.postMessage({ file: nameOf(path), blob }));
  for (const [file, each] of coming) each.then((blob) => blob && worker.postMessage({ file, blob }));
  worker.onerror = ({ message }) => stop("unable", message ?? "Its worker did not start.");
  return new Promise((resolve) => {
    worker.addEventListener("message", (event) => {
      moved();
      if (!event.data.worker) return; // it is for the page
      event.stopImmediatePropagation();
      const { worker: news, detail, blob } = event.data;
      if (news === "started") resolve(worker);
      if (news in CAUSES) stop(news, detail);
      if (news === "downloaded") checked(BUILD.folder + detail, [blob]).then((file) => keep(BUILD.folder + detail, file), () => {});
    });
  });
}

/** Gives a worker in which this Python module has started. If the start stops, it never does. @returns {Promise<Worker>} */
export function start(module, scripts = []) {
  show("starting");
  if (!(globalThis.WebAssembly && globalThis.DecompressionStream)) {
    stop("unable", "It has no WebAssembly, or is too old.");
    return new Promise(() => {});
  }
  setInterval(watch, 1000);
  // JupyterLite registers it at this same address.
  navigator.serviceWorker?.register(`${SITE}service-worker.js?enableCache=false`).catch(() => {});
  runScripts(scripts);
  return runPython(module);
}
