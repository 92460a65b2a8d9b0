// Starting Python. Most of that is imports, so the first page keeps a snapshot of the memory that
// they leave, and later pages start from it. This uses private options of the pinned Pyodide.

import { loadPyodide } from "pyodide/pyodide.mjs";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const BUILD = new URL(".", import.meta.url).href;
const SNAPSHOTS = `t13book-snapshot ${new URL("..", BUILD)}`;
const BRIDGE = "t13book.site.browser.bridge";
// A snapshot is kept only with this many times its size to spare, so it never crowds out a save.
const ROOM = 4;

function install(module, files) {
  const made = new Set();
  for (const [path, bytes] of files) {
    const parent = path.slice(0, path.lastIndexOf("/"));
    // Jinja reads compiled templates only from a private folder.
    if (!made.has(parent)) module.FS.mkdirTree(parent, 0o700);
    made.add(parent);
    module.FS.writeFile(path, bytes, { canOwn: true });
    // Linked before Python runs, compiled code is always at the address that a snapshot expects.
    if (path.endsWith(".so")) module.newDSO(path, undefined, module.loadWebAssemblyModule(bytes, { nodelete: true }, path, {}));
  }
}

function load(libraries, env, snapshot) {
  async function create(settings) {
    // Pyodide is compiled while the libraries are still on their way, but does not run without them.
    const held = new Promise((resolve) => settings.preRun.push((module) => (module.addRunDependency("libraries"), resolve(module))));
    const installed = Promise.all([held, libraries]).then(([module, files]) => {
      install(module, files);
      module.removeRunDependency("libraries");
    });
    const [module] = await Promise.all([createPyodideModule(settings), installed]);
    if (snapshot) module.growMemory(snapshot.byteLength);
    return module;
  }
  return loadPyodide({ createPyodideModule: create, indexURL: BUILD, env, _makeSnapshot: !snapshot, _loadSnapshot: snapshot });
}

async function keptSnapshot() {
  const kept = await self.caches?.match(BUILD, { cacheName: SNAPSHOTS });
  return kept?.arrayBuffer();
}

async function keep(snapshot) {
  await caches.delete(SNAPSHOTS);
  const { quota, usage } = await navigator.storage.estimate();
  if (quota - usage > ROOM * snapshot.length) await (await caches.open(SNAPSHOTS)).put(BUILD, new Response(snapshot));
}

// Without storage there is no snapshot, and every page starts from the beginning.
const kept = [keptSnapshot().catch(() => undefined)];

// `runtime` has Pyodide's own files by name. `libraries` and `workbook` promise the rest, by path.
// Call the result's `whenIdle` once nobody is waiting.
export async function startPython(runtime, libraries, workbook, env) {
  // Pyodide asks for its files by address, and nothing else here may reach the network.
  self.fetch = async (address) => new Response(runtime.get(String(address).split("/").pop()), { headers: { "Content-Type": "application/wasm" } });
  // Taken out of its list, so that its memory is freed after use.
  const earlier = await kept.pop();
  const restored = earlier && (await load(libraries, env, earlier).catch(console.warn));
  const python = restored ?? (await load(libraries, env));
  install(python._module, await workbook);
  const unkept = [];
  if (!restored) {
    // Starting makes many objects and little garbage, so Python looks for none until it is over.
    python.runPython(`import gc, sys; gc.disable(); sys.path[:0] = ["/app", "/libraries"]; import ${BRIDGE}; ${BRIDGE}.prepare()`);
    if (self.caches) unkept.push(python.makeMemorySnapshot());
  }
  const whenIdle = () => unkept.splice(0).forEach((snapshot) => keep(snapshot).catch(console.warn));
  return { fs: python.FS, bridge: python.pyimport(BRIDGE), whenIdle };
}
