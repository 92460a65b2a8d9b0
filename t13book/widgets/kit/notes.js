// What the page itself says beside a control: a refusal, a question, or a pop-up.

class Notes {
  constructor(root) {
    this.root = root;
    this.byControl = new Map();
  }

  // A note whose control is no longer drawn stands at the top.
  add(el, note) {
    this.clear(el);
    note.isNote = true;
    this.byControl.set(el, note);
    if (this.root.contains(el)) (el.closest(".pair, .stats, .line, .hand, .scroll, .tabs") ?? el.closest("label") ?? el).after(note);
    else this.root.prepend(note);
    this.mark();
    note.scrollIntoView({ block: "nearest" });
  }

  refuse(el, text) {
    this.add(el, create("p", { className: "error", role: "alert", textContent: text }));
  }

  // `theirs` and `mine` are the two values as text. `answer` is told whether to keep mine.
  askWhose(el, theirs, mine, answer) {
    const note = create("div", { className: "box now clash", role: "alert" });
    const row = create("div", { className: "row" });
    for (const [whose, value] of [["mine", mine], ["theirs", theirs]]) {
      const button = create("button", { type: "button", className: "btn choice", onclick: () => answer(whose === "mine") });
      button.append(create("b", { textContent: `Keep ${whose}` }), create("span", { className: "typed", textContent: value || "Nothing" }));
      row.append(button);
    }
    note.dataset.asks = "clash";
    note.append(create("p", { textContent: "Someone else changed this while you were typing." }), row);
    this.add(el, note);
  }

  get question() {
    return [...this.byControl.values()].find((note) => note.dataset.asks);
  }

  get refusing() {
    return [...this.byControl.values()].some((note) => !note.dataset.asks);
  }

  clear(el) {
    this.byControl.get(el)?.remove();
    if (this.byControl.delete(el)) el.removeAttribute("aria-invalid");
  }

  clearWhere(test) {
    for (const el of [...this.byControl.keys()]) if (test(el)) this.clear(el);
  }

  mark() {
    for (const el of this.byControl.keys()) if (el.matches(CONTROL)) el.setAttribute("aria-invalid", "true");
  }
}

function showPop(pop, anchor, ...content) {
  const box = anchor.getBoundingClientRect();
  pop.replaceChildren(...content);
  if (!pop.matches(":popover-open")) pop.showPopover();
  const below = box.bottom + 6 + pop.offsetHeight <= innerHeight;
  pop.style.left = `${Math.max(8, Math.min(box.left, innerWidth - pop.offsetWidth - 8))}px`;
  pop.style.top = `${below ? box.bottom + 6 : Math.max(8, box.top - 6 - pop.offsetHeight)}px`;
}

async function copy(pop, button, text) {
  const area = create("textarea", { value: text, readOnly: true, rows: 4, cols: 36, ariaLabel: "Copied text" });
  const note = create("p", { role: "status" });
  showPop(pop, button, note, area);
  area.select();
  // The clipboard API exists only on secure pages, and a shared server's are not.
  const copied = await (navigator.clipboard?.writeText(text).then(() => true, () => false) ?? document.execCommand("copy"));
  note.textContent = copied ? "Copied." : "Copy it from here:";
}

// With no room below, it lies on the button, because what the button waits for is above it.
function sayWhyNot(pop, button) {
  showPop(pop, button, button.title);
  const { top } = button.getBoundingClientRect();
  if (parseFloat(pop.style.top) < top) pop.style.top = `${Math.max(8, Math.min(top, innerHeight - pop.offsetHeight - 8))}px`;
}

function landingPage() {
  if (document.body.dataset.voila === "static") return new URL("../", location).href;
  const theme = new URLSearchParams(location.search).get("theme");
  return location.pathname.replace(/\/voila\/render\/.*/, "/voila/tree") + (theme ? `?${new URLSearchParams({ theme })}` : "");
}

// Lab has no page of its own to link to, so its links go through the Voila extension.
function appLink(target) {
  if (document.body.dataset.voila === "static") return new URL(`../apps/${target.replace(".ipynb", ".html")}`, location).href;
  const here = location.pathname.replace(/\/(lab|doc)(\/workspaces\/[^/]+)?\/tree\//, "/voila/render/");
  const base = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}").baseUrl ?? "/";
  const from = /\/voila\/render\/(.+\/)?(apps|lessons)\/[^/]+$/.test(here) ? here : `${base}voila/render/apps/`;
  // The address that others can reach may not be this page's own, and may need a token.
  const reachable = new URL(document.querySelector("meta[name=t13-address]")?.content ?? location.origin);
  const link = new URL(`../apps/${target}`, new URL(from, reachable));
  for (const [name, value] of reachable.searchParams) if (!link.searchParams.has(name)) link.searchParams.set(name, value);
  return link.href;
}
