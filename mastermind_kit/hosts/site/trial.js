// Deno runs this in a folder that holds all of a site's Python, with the packages that a page starts with.

/// <reference lib="deno.ns" />
const [module, ...packages] = Deno.args;
const { loadPyodide } = await import(module);
try {
  const pyodide = await loadPyodide({ indexURL: Deno.cwd(), packages });
  pyodide.pyimport("mastermind_kit.hosts.browser.trial").run();
} catch (error) {
  console.log(error.message.trim().split("\n").slice(-6).join("\n"));
  Deno.exit(1);
}
