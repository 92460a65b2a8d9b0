// What every page does first: download Python, start it in a worker, and run the page's cells.

const build = new URL(".", import.meta.url);
const root = new URL("..", build);
const packs = JSON.parse(document.getElementById("packs").textContent);
const loading = { fraction: 0, text: "Loading…", failed: false };
// The share of the bar that the download fills. Starting fills the rest.
const DOWNLOAD = 0.85;

function showProgress(change) {
  if (!loading.failed) Object.assign(loading, change);
  const box = document.getElementById("loading");
  if (loading.failed) box.hidden = false;
  box.classList.toggle("failed", loading.failed);
  box.querySelector("progress").value = loading.fraction;
  box.querySelector("span").textContent = loading.text;
}

function fail(cause) {
  showProgress({ failed: true, text: `t13book could not run: ${cause}. Check your connection, and reload the page.` });
}

const total = packs.reduce((sum, [, size]) => sum + size, 0);
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
let received = 0;

function count(chunk, stream) {
  received += chunk.length;
  const text = received < total ? `Loading: ${megabytes(received)} of ${megabytes(total)} MB` : "Starting…";
  showProgress({ fraction: (DOWNLOAD * received) / total, text });
  stream.enqueue(chunk);
}

// A pack is compressed already, so the download is as small on a host that compresses nothing.
async function download(name, response) {
  if (!response.ok) throw new Error(`the host has no ${name} (error ${response.status})`);
  const counted = response.body.pipeThrough(new TransformStream({ transform: count }));
  const bytes = await new Response(counted.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  worker.postMessage({ kind: "pack", name, bytes }, [bytes]);
}

// The packs are read in the order that they are needed, so Python starts while the last arrives.
async function downloadAll() {
  const responses = await Promise.all(packs.map(([name]) => fetch(new URL(name, build))));
  for (const [place, [name]] of packs.entries()) await download(name, responses[place]);
}

async function workOffline() {
  // Only a secure page may have a service worker, and a private window may refuse one.
  await navigator.serviceWorker?.register(new URL("offline.js", root)).catch(() => {});
}

let persistent;
const reports = {
  started() {
    showProgress({ fraction: 0.95, text: "Opening…" });
  },
  ready() {
    showProgress({ fraction: 1 });
    if (!document.body.classList.contains("waiting")) document.getElementById("loading").hidden = !loading.failed;
    workOffline();
  },
  async widgets({ messages }) {
    (await widgets).receive(messages);
  },
  async show({ cell, model }) {
    await (await widgets).show(model, document.querySelectorAll(".cell")[cell]);
    document.getElementById("loading").hidden = !loading.failed;
    document.body.classList.remove("waiting");
  },
  // Firefox puts this question to the person, so it waits until there is something to keep.
  async saved() {
    if (persistent) return;
    persistent = navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
    worker.postMessage({ kind: "persistent", granted: await persistent });
  },
  failed: ({ cause }) => fail(cause),
};

const worker = new Worker(new URL("worker.js", build), { type: "module", name: root.pathname });
worker.onmessage = ({ data }) => reports[data.kind](data);
worker.onerror = (event) => fail(event.message ?? "its script did not load");
downloadAll().catch((error) => fail(error.message));
const widgets = import("./widgets.js").then(({ connect }) => connect(worker));
widgets.catch((error) => fail(error.message));

function runCells() {
  const cells = [...document.querySelectorAll(".cell")].map((cell) => cell.dataset.code);
  worker.postMessage({ kind: "open", cells });
}

// The landing page hands its Python, already loaded, to whichever page is opened from it.
async function openInPlace(event) {
  const link = event.target.closest("a[href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || loading.failed) return;
  event.preventDefault();
  removeEventListener("click", openInPlace);
  const address = link.href;
  const response = await fetch(address).catch(() => null);
  const page = response?.ok && new DOMParser().parseFromString(await response.text(), "text/html");
  // A newer build's page needs that build's Python.
  if (!page || page.getElementById("packs")?.dataset.build !== document.getElementById("packs").dataset.build) return location.assign(address);
  // The landing page's own links must not be read against the new address.
  for (const own of document.querySelectorAll("link")) own.setAttribute("href", own.href);
  history.pushState(null, "", address);
  addEventListener("popstate", () => location.reload());
  document.documentElement.replaceChildren(page.head, page.body);
  scrollTo(0, 0);
  showProgress();
  runCells();
}

// The panels link to notebooks, and here each notebook is a page.
function pointAtPage({ target }) {
  const link = target.closest?.("a[href]");
  if (link?.origin === location.origin) link.pathname = link.pathname.replace(/\.ipynb$/, ".html");
}
for (const kind of ["pointerover", "focusin", "click"]) addEventListener(kind, pointAtPage, true);

if (document.querySelector(".cell")) runCells();
else {
  addEventListener("click", openInPlace);
  worker.postMessage({ kind: "rest" });
}
