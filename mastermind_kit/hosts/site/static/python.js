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

let cause = "";
application().then(async () => {
  const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const script = new URL(config.litePluginSettings[KERNEL].pyodideUrl, location.href);
  for (const address of [script, new URL("pyodide.asm.wasm", script), new URL("python_stdlib.zip", script)]) {
    const answer = await fetch(address, { method: "HEAD" }).catch(() => null);
    if (answer?.ok && !answer.headers.get("Content-Type")?.includes("html")) continue;
    cause = `Python could not be downloaded from ${address.host}: ${address.pathname.split("/").pop()} did not come.
      Check your connection. If this network blocks that address, tell your teacher.`;
    return;
  }
});

/** Why Python may not be coming, or "". JupyterLite itself would only go on waiting. */
export function trouble() {
  if (cause || seconds() < SLOW_SECONDS) return cause;
  return "This is taking longer than usual. The connection may be slow, or the browser too old. You can wait.";
}
