// Deno runs this in a folder that holds all of a site's Python, with the packages that a page starts with.

/// <reference lib="deno.ns" />
const [module, ...packages] = Deno.args;
const { loadPyodide } = await import(module);
try {
  const pyodide = await loadPyodide({ indexURL: Deno.cwd() });
  const extractDir = pyodide.pyimport("site").getsitepackages()[0];
  for (const name of packages) pyodide.unpackArchive(Deno.readFileSync(name), "zip", { extractDir });
  pyodide.pyimport("mastermind_kit.hosts.browser.trial").run();
} catch (error) {
  console.log(error.message.trim().split("\n").slice(-6).join("\n"));
  Deno.exit(1);
}
