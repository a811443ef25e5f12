// Starting Python for the dashboard or the teacher's page, and keeping both for when there is no network.

const APP = new URL(".", import.meta.url).href; // its name changes with anything in it
const SITE = new URL("..", APP).href;
export const FAILED = "Some of this page did not arrive. Check your connection, and reload.";

/** A worker in which this module has started. @returns {Promise<Worker>} */
export function startPython(module) {
  const worker = new Worker(`${APP}worker.js`, { type: "module" });
  worker.postMessage({ module, packages: document.querySelector("[data-packages]").getAttribute("data-packages").split(" ") });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.started ? resolve(worker) : reject());
    worker.onerror = reject;
  });
}

/** Keeps all that this page has loaded. Only once that is whole does an earlier build give way. */
export async function keepForLater(page) {
  if (!isSecureContext) return;
  await navigator.serviceWorker.register(`${SITE}service-worker.js?enableCache=false`); // as JupyterLite does
  const cache = await caches.open(`mastermind ${SITE}`);
  const loaded = performance.getEntriesByType("resource").map((each) => each.name).filter((name) => name.startsWith(APP));
  const imported = ["worker.js", "pyodide.mjs", "pyodide.asm.mjs"].map((name) => APP + name);
  await Promise.all([...loaded, ...imported].map(async (name) => (await cache.match(name)) ?? cache.add(new Request(name, { cache: "force-cache" }))));
  const latest = await fetch(SITE + page, { cache: "no-cache" });
  if (!(await latest.clone().text()).includes(APP.slice(SITE.length))) return; // published again meanwhile
  await cache.put(SITE + page, latest);
  await cache.add(`${SITE}index.html`);
  if (!page.startsWith("dashboard")) return;
  const old = (await cache.keys()).filter(({ url }) => url.startsWith(`${SITE}app-`) && !url.startsWith(APP));
  await Promise.all([...old, ...(old.length ? [`${SITE}teacher/index.html`] : [])].map((each) => cache.delete(each)));
}
