// Runs Python beside a page. start.js names a module and sends the files, and that module's `start` takes the rest.

const files = new Map(); // those that have come, by name
const wanted = new Map(); // and what to call when each of the others does
const tell = (news, detail, blob) => postMessage({ worker: news, detail, blob });
const nameOf = (address) => `${address}`.split("/").pop().split("?")[0];
const file = (name) => files.get(name) ?? new Promise((resolve) => wanted.set(name, resolve));
const imported = async (name) => import(URL.createObjectURL(await file(name)));
let receive;

onmessage = ({ data }) => {
  if (data.module) start(data);
  else if (data.blob) {
    files.set(data.file, data.blob);
    wanted.get(data.file)?.(data.blob);
  } else receive(data);
};

/** The service worker's answer with this very file, if there is one. A browser keeps the machine code that it makes
 * from such an answer, which saves a quarter of the next start. It never goes to the network. */
const ask = fetch;
async function asKept(address, blob) {
  const answer = await ask(address, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  return answer?.headers.get("Checked-Size") === `${blob.size}` ? answer : null;
}

// Pyodide asks for its files by address.
globalThis.fetch = async (address) => {
  const blob = await file(nameOf(address));
  if (nameOf(address).endsWith(".wasm")) return (await asKept(address, blob)) ?? new Response(blob);
  if (!/\.(whl|zip)$/.test(nameOf(address))) return new Response(blob);
  return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))); // see bytecode.py
};

// plots/browser_packages.py asks for a package in the middle of a cell. One that was kept needs no network.
const request = XMLHttpRequest.prototype.open;
XMLHttpRequest.prototype.open = function (method, address, isAsync = true) {
  const kept = files.get(nameOf(address));
  if (!kept) this.onload = () => tell("downloaded", nameOf(address), new Blob([this.response]));
  request.call(this, method, kept ? URL.createObjectURL(kept) : address, isAsync);
};

// Pyodide would only log a failure here, and wait for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (source, imports) => {
  const made = instantiate(source, imports);
  made.then(() => tell("moved"), (error) => tell("unable", error.message));
  return made;
};

async function start({ module, packages, folder }) {
  let fault = "unable";
  try {
    const [{ loadPyodide }, runtime] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(imported));
    const wheels = packages.map(async (name) => (await fetch(name)).arrayBuffer());
    const pyodide = await loadPyodide({ indexURL: folder, createPyodideModule: runtime.default });
    // Pyodide's own loader would compile all of NumPy's modules now. This way each waits for its import.
    const extractDir = pyodide.pyimport("site").getsitepackages()[0];
    for (const wheel of wheels) pyodide.unpackArchive(await wheel, "zip", { extractDir });
    tell("moved");
    fault = "broken";
    pyodide.runPython("import gc; gc.disable()"); // nothing that is imported is garbage
    receive = pyodide.pyimport(module).start((data) => postMessage(data.toJs?.().buffer ?? data));
    pyodide.runPython("gc.freeze(); gc.enable()");
    tell("started");
  } catch (error) {
    console.error(error);
    tell(fault, error.message.trim().split("\n").pop());
  }
}
