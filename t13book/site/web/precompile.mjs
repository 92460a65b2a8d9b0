// Runs a function of precompile.py under Pyodide, whose bytecode no other Python can write.
// Usage: node precompile.mjs TOOLS PRECOMPILE.PY FUNCTION /MOUNT=FOLDER...

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [tools, script, job, ...mounts] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${tools}/node_modules/pyodide/pyodide.mjs`));
// Without the column of each instruction, bytecode is a fifth smaller.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0", TMPDIR: "/scratch" } });
for (const mount of mounts) python.mountNodeFS(...mount.split(/=(.*)/, 2));
try {
  python.runPython("import sys; sys.dont_write_bytecode = True; sys.path += ['/app', '/libraries']");
  python.runPython(`${readFileSync(script, "utf8")}\n${job}()`);
} catch (error) {
  // Left to itself, Node would print the whole of Pyodide's one-line source.
  console.error(error.message);
  process.exit(1);
}
