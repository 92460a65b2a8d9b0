// Python's thread. However long it works, the page still scrolls and draws.

import { Folder } from "./folder.js";
import { startPython } from "./python.js";

// Several sites may share a host, so each one's roster is named for its path.
const SITE = self.name;
const ROSTER = `/browser${SITE}characters`;

const arrivals = {};
const packs = ["python.bin", "libraries.bin", "t13book.bin"].map((name) => new Promise((resolve) => (arrivals[name] = resolve)));

// A pack is a line of JSON, with each file's path and size, and then the files.
function unpack(buffer) {
  const bytes = new Uint8Array(buffer);
  let end = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.entries(sizes).map(([path, size]) => [path, bytes.subarray(end, (end += size))]);
}

async function start() {
  const [runtime, libraries, workbook] = packs;
  const placed = workbook.then((files) => files.map(([path, bytes]) => [path.replace(/^\/roster/, () => ROSTER), bytes]));
  const env = { T13BOOK_CHARACTERS: ROSTER, T13BOOK_SERVERLESS: "1", T13BOOK_HOST: "1", TMPDIR: "/scratch", PYDANTIC_DISABLE_PLUGINS: "1" };
  const { fs, bridge, whenIdle } = await startPython(new Map(await runtime), libraries, placed, env);
  fs.mkdirTree(ROSTER);
  bridge.connect(post);
  postMessage({ kind: "started" });
  return { bridge, whenIdle, folder: new Folder(fs, ROSTER, `t13book:${SITE}`) };
}

// What Python says during a turn is held until its files are stored, so "Saved" is true when seen.
const outbox = [];
let turn = null;

function post(kind, id, json, buffers) {
  outbox.push({ kind, id, json, buffers: buffers.toJs(), ticket: turn?.ticket });
  if (!turn) queueMicrotask(flush);
}

function flush() {
  if (outbox.length) postMessage({ kind: "widgets", messages: outbox.splice(0) });
}

let trouble = "";

async function takeTurn({ bridge, folder }, ticket, work) {
  turn = { ticket };
  try {
    const outcome = await folder.use(work);
    if (outcome.saved) postMessage({ kind: "saved" });
    if (outcome.trouble !== trouble) bridge.storage_changed((trouble = outcome.trouble));
  } finally {
    if (ticket) outbox.push({ kind: "idle", ticket });
    turn = null;
    flush();
  }
}

const orders = {
  // Keeping the site for later visits waits until this one has drawn.
  rest({ whenIdle }) {
    whenIdle();
    postMessage({ kind: "ready" });
  },
  async open(python, { cells }) {
    let shown;
    await takeTurn(python, null, () => (shown = JSON.parse(python.bridge.run_cells(cells))));
    for (const [cell, model] of shown) postMessage({ kind: "show", cell, model });
    setTimeout(orders.rest, 1500, python);
  },
  message: (python, { ticket, id, json, buffers }) => takeTurn(python, ticket, () => python.bridge.receive(id, json, buffers)),
  persistent: ({ bridge }, { granted }) => bridge.persistence_answered(granted),
};

const fail = (error) => {
  console.error(error);
  // Of a Python traceback, only the line that names the error is told.
  const text = String(error.message ?? error);
  postMessage({ kind: "failed", cause: text.match(/^[\w.]*Error: .*/gm)?.pop() ?? text });
};
const starting = start();
let queue = starting.catch(fail);
onmessage = ({ data }) => {
  if (data.kind === "pack") arrivals[data.name](unpack(data.bytes));
  else queue = queue.then(async () => orders[data.kind](await starting, data)).catch(fail);
};
