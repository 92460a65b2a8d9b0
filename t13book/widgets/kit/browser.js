// The page's half of Browser. It runs once, however many panels show it.

const SHARED = "t13book:";
const OWN = "t13book-tab:";
const BEAT = "t13book-beat:";
// A hidden tab's timers may run only once a minute.
const SILENT_MS = 150_000;

// Each page load owns its `tab:` keys, so that two tabs never trample each other's unsaved work.
// A new page takes over those of any page that has closed or fallen silent.
function takeStored(me) {
  const stored = {};
  const alive = (page) => Date.now() - Number(localStorage.getItem(BEAT + page)) < SILENT_MS;
  const earlier = sessionStorage.getItem(OWN);
  sessionStorage.setItem(OWN, me);
  const owner = (name) => name.slice(OWN.length).split(":", 1)[0];
  const names = Object.keys(localStorage).sort((a, b) => (owner(b) === earlier) - (owner(a) === earlier));
  for (const name of names) {
    const value = localStorage.getItem(name);
    if (name.startsWith(SHARED)) stored[name.slice(SHARED.length)] = value;
    if (name.startsWith(BEAT) && !alive(name.slice(BEAT.length))) localStorage.removeItem(name);
    if (!name.startsWith(OWN) || alive(owner(name))) continue;
    const key = name.slice(OWN.length + owner(name).length + 1);
    if (key in stored) continue;
    stored[key] = value;
    localStorage.removeItem(name);
    localStorage.setItem(`${OWN}${me}:${key}`, value);
  }
  return stored;
}

// Storage can be full or switched off. The workbook still runs, without its safety net.
function attempt(use, otherwise) {
  try {
    return use();
  } catch (error) {
    console.warn("t13book cannot use this browser's storage:", error);
    return otherwise;
  }
}

function initialize({ model }) {
  const me = Math.random().toString(36).slice(2);
  const beat = () => attempt(() => localStorage.setItem(BEAT + me, Date.now()));
  const leave = () => attempt(() => localStorage.removeItem(BEAT + me));
  const orders = {
    remember({ key, value }) {
      const name = key.startsWith("tab:") ? `${OWN}${me}:${key}` : SHARED + key;
      attempt(() => (value === null ? localStorage.removeItem(name) : localStorage.setItem(name, value)));
    },
    forget({ name }) {
      const address = new URL(location);
      address.searchParams.delete(name);
      history.replaceState(history.state, "", address);
    },
    download({ name }, content) {
      const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })) });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    },
    print(_, content) {
      document.getElementById("t13-paper")?.remove();
      const frame = Object.assign(document.createElement("iframe"), { id: "t13-paper", title: "Page to print", srcdoc: new TextDecoder().decode(content) });
      frame.style.cssText = "position:fixed;width:0;height:0;border:0";
      frame.onload = () => frame.contentWindow.print();
      document.body.append(frame);
    },
  };
  model.on("msg:custom", (order, buffers) => orders[order.do](order, buffers?.[0]));

  beat();
  addEventListener("pagehide", leave);
  const timer = setInterval(() => {
    beat();
    if (!document.hidden) model.send({ event: "tick" });
  }, 1000);
  model.send({ event: "arrive", query: location.search, stored: attempt(() => takeStored(me), {}) });
  return () => {
    clearInterval(timer);
    removeEventListener("pagehide", leave);
    leave();
  };
}

export default { initialize, render() {} };
