// Deno runs this in a folder that holds a Pyodide, with bytecode.py and the archives to compile.

/// <reference lib="deno.ns" />
const [module, script, archives] = Deno.args;
const { loadPyodide } = await import(module);
const pyodide = await loadPyodide({ indexURL: Deno.cwd() });
const compiled = pyodide.runPython(`${Deno.readTextFileSync(script)}\ncompiled`);
for (const [names, atTheStart] of JSON.parse(archives)) {
  const data = compiled(names.map((name) => Deno.readFileSync(name)), atTheStart).toJs();
  for (const name of names) Deno.removeSync(name);
  Deno.writeFileSync(names[0], data);
  console.log(names[0]);
}
