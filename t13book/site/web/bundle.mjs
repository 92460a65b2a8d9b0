// Bundles the page's scripts with the npm packages that they import, and prints those packages.
// Usage: node bundle.mjs TOOLS OUT

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const [tools, outdir] = process.argv.slice(2);
const { metafile } = await createRequire(`${tools}/`)("esbuild").build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: ["page.js", "widgets.js", "worker.js", "page.css"],
  outdir,
  nodePaths: [`${tools}/node_modules`],
  alias: { anywidget: `${tools}/libraries/anywidget/nbextension/index.js` },
  // The page loads the first while Python starts. Pyodide imports the others only under Node.
  external: ["./widgets.js", "node:*", "ws"],
  bundle: true,
  minify: true,
  format: "esm",
  metafile: true,
  logLevel: "error",
});
const packages = Object.keys(metafile.inputs).map((path) => path.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1]);
console.log([...new Set(packages.filter(Boolean))].sort().join("\n"));
