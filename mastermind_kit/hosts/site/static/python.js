// What a lesson's notebook needs to know while Python starts.

const KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
const SLOW_SECONDS = 90;

export const seconds = (from = 0) => Math.round((performance.now() - from) / 1000);

/** What `find` gives, as soon as it gives anything. */
export async function once(find) {
  while (!find()) await new Promise((resolve) => setTimeout(resolve, 50));
  return find();
}

/** JupyterLite's application, once it has started. */
export async function application() {
  const app = await once(() => globalThis.jupyterapp);
  await app.started;
  return app;
}

export async function pythonStarted() {
  const app = await application();
  await (await once(() => app.shell.currentWidget?.sessionContext?.session?.kernel)).info;
}

let unreachable = "";
application().then(async () => {
  const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const address = new URL(config.litePluginSettings[KERNEL].pyodideUrl, location.href);
  const answer = await fetch(address).catch(() => null);
  if (!answer?.ok) unreachable = address.host;
});

/** Why Python may not be coming, or "". JupyterLite itself would only go on waiting. */
export function trouble() {
  if (unreachable) {
    return `Python could not be downloaded from ${unreachable}. Check your connection, and reload.
      If this network blocks that address, tell your teacher.`;
  }
  if (seconds() < SLOW_SECONDS) return "";
  return `This is taking longer than usual. The connection may be slow, or the browser too old.
    You can wait, or reload.`;
}
