// Runs Python beside a page. The first message names a module, and its `start` takes the rest.

// Python's files are large, so each goes into the site's cache as it first arrives.
const cache = globalThis.caches?.open(`mastermind ${new URL("..", location.href)}`).catch(() => null);
const download = fetch;
globalThis.fetch = async (address, options) => {
  const kept = await (await cache)?.match(address);
  const answer = kept ?? (await download(address, options));
  if (!kept && answer.ok) (await cache)?.put(address, answer.clone()).catch(() => {});
  if (!answer.ok || !/\.(whl|zip)$/.test(`${address}`)) return answer;
  return new Response(answer.body.pipeThrough(new DecompressionStream("gzip"))); // see bytecode.py
};

onmessage = async ({ data: { module, packages } }) => {
  try {
    const { loadPyodide } = await import(new URL("pyodide.mjs", location.href).href);
    const pyodide = await loadPyodide({ packages });
    pyodide.runPython("import gc; gc.disable()"); // nothing that is imported is garbage
    const receive = pyodide.pyimport(module).start((data) => postMessage(data.toJs?.().buffer ?? data));
    pyodide.runPython("gc.freeze(); gc.enable()");
    onmessage = ({ data }) => receive(data);
    postMessage({ started: true });
  } catch (error) {
    console.error(error);
    postMessage({ started: false });
  }
};
