// Draws a Surface's HTML in place, keeping focus and half-typed text, and reports its events.

const TYPING = "input:not([type=checkbox]), select, textarea";
const valueOf = (el) => (el.type === "checkbox" ? el.checked : el.value);
const identity = (node) =>
  node.nodeType === 1 ? `${node.tagName} ${node.dataset?.do ?? ""} ${node.getAttribute("name") ?? ""} ${node.dataset?.part ?? ""}` : node.nodeType;

// What the kernel last said that a control holds, as opposed to what has been typed since.
function drawnValue(el) {
  if (el.tagName === "SELECT") return (el.querySelector("[selected]") ?? el.options[0])?.value ?? "";
  return el.type === "checkbox" ? el.defaultChecked : el.defaultValue;
}

function restore(el) {
  if (el.type === "checkbox") el.checked = drawnValue(el);
  else if (el.value !== drawnValue(el)) el.value = drawnValue(el);
}

function morph(old, fresh) {
  let at = old.firstChild;
  for (const node of [...fresh.childNodes]) {
    let twin = at;
    // A part that moved is looked for further on, so that what follows it keeps its focus.
    if (node.nodeType === 1) while (twin && identity(twin) !== identity(node)) twin = twin.nextSibling;
    if (!twin || identity(twin) !== identity(node)) {
      old.insertBefore(node, at);
      continue;
    }
    while (at !== twin) [at] = [at.nextSibling, at.remove()];
    at = twin.nextSibling;
    update(twin, node);
  }
  while (at) [at] = [at.nextSibling, at.remove()];
}

function update(el, fresh) {
  if (el.nodeType !== 1) {
    if (el.data !== fresh.data) el.data = fresh.data;
    return;
  }
  if (el.tagName === "TEMPLATE") return el.content.isEqualNode(fresh.content) || el.content.replaceChildren(fresh.content);
  // Nodes are equal whatever their templates hold.
  if (el.isEqualNode(fresh) && !fresh.querySelector("template")) return;
  const control = el.matches("input:not([type=file]), select, textarea");
  const [drawn, typed, args] = control ? [drawnValue(el), valueOf(el), el.dataset.args] : [];
  for (const { name } of [...el.attributes]) if (!fresh.hasAttribute(name) && name !== "open") el.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (name !== "open" && el.getAttribute(name) !== value) el.setAttribute(name, value);
  morph(el, fresh);
  if (!control) return;
  const midEdit = el === document.activeElement && typed !== drawn;
  if (args !== el.dataset.args || (drawnValue(el) !== drawn && !midEdit)) restore(el);
  else if (el.tagName === "SELECT" && el.value !== typed && [...el.options].some((o) => o.value === typed)) el.value = typed;
}

function glide(root, change) {
  const places = () => new Map([...root.querySelectorAll("[data-card]")].map((el) => [el.dataset.card, [el, el.getBoundingClientRect()]]));
  const before = places();
  change();
  if (!before.size || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [id, [el, now]] of places()) {
    const was = before.get(id)?.[1];
    if (was && (was.x !== now.x || was.y !== now.y)) {
      el.animate([{ translate: `${was.x - now.x}px ${was.y - now.y}px`, zIndex: 2 }, { translate: "0 0", zIndex: 2 }], { duration: 320, easing: "ease-out" });
    }
  }
}

// Lab has no page of its own to link to, so its links go through the Voila extension.
function appLink(target) {
  const here = location.pathname.replace(/\/(lab|doc)(\/workspaces\/[^/]+)?\/tree\//, "/voila/render/");
  const base = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}").baseUrl ?? "/";
  const from = /\/voila\/render\/(.+\/)?(apps|lessons)\/[^/]+$/.test(here) ? here : `${base}voila/render/apps/`;
  return new URL(`../apps/${target}`, new URL(from, location.origin)).href;
}

function render({ model, el: host }) {
  const root = Object.assign(document.createElement("div"), { className: "surface" });
  const pop = Object.assign(document.createElement("div"), { className: "pop", popover: "auto" });
  root.dataset.lmSuppressShortcuts = "true";
  root.tabIndex = -1;
  root.style.outline = "none";
  host.append(root, pop);
  const view = Math.random().toString(36).slice(2);
  const waiting = new Map();
  let count = 0;
  let refusal = null;
  let revealed;
  const typing = new Map();

  function send(el, event, buffers = []) {
    const ticket = `${view}:${++count}`;
    waiting.set(ticket, { el, value: el.matches("input, select, textarea") ? valueOf(el) : undefined });
    root.setAttribute("aria-busy", "true");
    const args = [...JSON.parse(el.dataset.args), ...(event.args ?? [])];
    model.send({ ...event, do: el.dataset.do, args, ticket }, undefined, buffers);
  }

  // What was typed must reach the kernel before anything that was done after it.
  function flush(except) {
    for (const [el, timer] of typing) {
      if (el === except) continue;
      clearTimeout(timer);
      typing.delete(el);
      send(el, { args: [valueOf(el)] });
    }
  }

  function showPop(anchor, fill) {
    const box = anchor.getBoundingClientRect();
    fill(pop);
    if (!pop.matches(":popover-open")) pop.showPopover();
    const below = box.bottom + 6 + pop.offsetHeight <= innerHeight;
    pop.style.left = `${Math.max(8, Math.min(box.left, innerWidth - pop.offsetWidth - 8))}px`;
    pop.style.top = `${below ? box.bottom + 6 : Math.max(8, box.top - 6 - pop.offsetHeight)}px`;
  }

  function refuse(el, text) {
    refusal?.note.remove();
    refusal?.el.removeAttribute("aria-invalid");
    refusal = text ? { el, note: Object.assign(document.createElement("p"), { className: "error", role: "alert", textContent: text }) } : null;
  }

  function placeRefusal() {
    if (!refusal) return;
    const { el, note } = refusal;
    if (!root.contains(el)) return root.prepend(note);
    if (el.matches(TYPING)) el.setAttribute("aria-invalid", "true");
    (el.closest(".pair, .stats, .line, .hand, .scroll, .tabs") ?? el.closest("label") ?? el).after(note);
  }

  function draw() {
    const { html, alert, reply } = model.get("shown");
    const fresh = document.createElement("template");
    fresh.innerHTML = (alert ?? "") + html;
    const focused = root.contains(document.activeElement);
    refusal?.note.remove();
    glide(root, () => morph(root, fresh.content));
    const asked = waiting.get(reply?.ticket);
    if (asked) {
      // Replies come in order, and the page may be sent only the last of a quick run.
      for (const ticket of waiting.keys()) if (waiting.delete(ticket) && ticket === reply.ticket) break;
      const { el, value } = asked;
      refuse(el, reply.error);
      if (!reply.error && el.tagName === "FORM") [...el.elements].filter((one) => one.name).forEach(restore);
      const settled = value !== undefined && valueOf(el) === value && !("live" in el.dataset);
      if (settled && (!reply.error || !el.matches("input:not([type=checkbox]), textarea"))) restore(el);
      if (reply.pop) showPop(el.isConnected ? el : root, (box) => (box.innerHTML = reply.pop));
      if (reply.link) copy(el.isConnected ? el : root, appLink(reply.link));
    }
    placeRefusal();
    if (focused && !root.contains(document.activeElement)) root.focus({ preventScroll: true });
    const reveal = root.querySelector("[data-reveal]")?.dataset.reveal ?? "";
    if (reveal && revealed !== undefined && reveal !== revealed) {
      root.scrollIntoView({ block: "start" });
      root.focus({ preventScroll: true });
    }
    revealed = reveal;
    for (const log of root.querySelectorAll("[data-follow]")) log.scrollTop = log.scrollHeight;
    if (waiting.size) return;
    root.removeAttribute("aria-busy");
    const again = root.querySelector("[data-again]");
    if (again && !refusal && !alert) send(again, {});
  }

  async function copy(button, text) {
    const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, rows: 4, cols: 36, ariaLabel: "Copied text" });
    const note = Object.assign(document.createElement("p"), { role: "status" });
    showPop(button, (box) => box.replaceChildren(note, area));
    area.select();
    // The clipboard API exists only on secure pages, and a shared server's are not.
    const copied = await (navigator.clipboard?.writeText(text).then(() => true, () => false) ?? document.execCommand("copy"));
    note.textContent = copied ? "Copied." : "Copy it from here:";
  }

  host.addEventListener("click", ({ target }) => {
    const el = target.closest("button");
    if (!el) return;
    if (el.ariaDisabled === "true") return el.title && showPop(el, (box) => (box.textContent = el.title));
    if (el.matches(".why")) showPop(el, (box) => box.replaceChildren(el.nextElementSibling.content.cloneNode(true)));
    else if (el.dataset.copy !== undefined) copy(el, el.dataset.copy);
    else if (el.dataset.link) copy(el, appLink(el.dataset.link));
    else if (el.dataset.do) send(el, {});
  });

  root.addEventListener("change", async ({ target: el }) => {
    if (!el.dataset.do || "live" in el.dataset) return;
    if (el.type !== "file") return send(el, { args: [el.validity.badInput ? "that" : valueOf(el)] });
    for (const file of [...el.files]) {
      if (file.size <= el.dataset.limit) send(el, { file: file.name }, [await file.arrayBuffer()]);
      else refuse(el, `${file.name} is larger than the limit of ${el.dataset.limit / 1e6} MB.`), placeRefusal();
    }
    el.value = "";
  });

  root.addEventListener("input", ({ target: el }) => {
    if (!("live" in el.dataset)) return;
    flush(el);
    clearTimeout(typing.get(el));
    typing.set(el, setTimeout(flush, waiting.size ? 120 : 0));
  });

  for (const kind of ["click", "change", "submit"]) host.addEventListener(kind, () => flush(), true);

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const named = [...event.target.elements].filter((el) => el.name);
    send(event.target, { fields: Object.fromEntries(named.map((el) => [el.name, valueOf(el)])) });
  });

  function onKey(event) {
    const mine = root.contains(event.target) || (document.body.dataset.voila && !event.target.closest(".surface [data-key]") && root.offsetParent);
    if (!mine || event.defaultPrevented || event.target.matches(TYPING + ", .scroll") || event.altKey || event.ctrlKey || event.metaKey) return;
    const button = root.querySelector(`[data-key="${CSS.escape(event.key)}"]:not([aria-disabled])`);
    if (!button) return;
    event.preventDefault();
    button.click();
  }

  document.addEventListener("keydown", onKey);
  model.on("change:shown", draw);
  draw();
  return () => document.removeEventListener("keydown", onKey);
}

export default { render };
