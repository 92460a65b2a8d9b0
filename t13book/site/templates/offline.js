// The service worker. It keeps one build's files, and never touches what a visitor has saved.

const FAMILY = `t13book ${registration.scope} `;
const CACHE = FAMILY + {{ build | tojson }};
const FILES = {{ files | tojson }};

async function keep(cache, path) {
  // A build's own files never change, so those that the page has just loaded are not fetched again.
  const response = await fetch(path, { cache: path.startsWith("build-") ? "force-cache" : "no-cache" });
  if (!response.ok) throw new Error(`${path}: error ${response.status}`);
  // A copy, because a page may not be answered with a response that the host redirected.
  await cache.put(path, new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") } }));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((path) => keep(cache, path)));
  await skipWaiting();
}

async function activate() {
  // The build before this one stays, for any page that is still loading from it.
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const path = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  const cache = await caches.open(CACHE);
  // Some hosts show a page's address without its .html.
  const kept = (await cache.match(path)) ?? (await cache.match(`${path}.html`));
  const earlier = () => (path.includes("/build-") ? caches.match(path) : undefined);
  return kept ?? (await earlier()) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
