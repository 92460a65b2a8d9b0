// What a person has typed or chosen that the kernel has not yet taken. It outlasts redrawing and reloading.

const TEXT = "textarea, input:is([type=text], [type=number], [type=search], :not([type]))";
const tieOf = (el) => (el.dataset.do ? el : el.name ? el.closest("form[data-do]") : null);

// The tab's storage can be full or switched off. What was typed then lasts only until a reload.
function inTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

// An entry is { el, value, began, sent, refused }. `began` is what was drawn when the typing began.
class Typed {
  constructor(root, panel) {
    this.root = root;
    this.prefix = `t13book-typed:${location.pathname}:${panel}:`;
    this.subject = "";
    const kept = inTab((tab) => Object.entries(tab).filter(([key]) => key.startsWith(this.prefix)).map(([key, text]) => [key, JSON.parse(text)]));
    this.entries = new Map(kept);
  }

  // `data-keeps` names a control whose arguments change while it still means the same thing.
  key(el) {
    const tie = tieOf(el);
    return tie && this.prefix + JSON.stringify([this.subject, tie.dataset.do, tie.dataset.keeps ?? tie.dataset.args, el.name, el.type]);
  }

  get shown() {
    return [...this.entries.values()].filter(({ el }) => el);
  }

  of(el) {
    return this.shown.find((entry) => entry.el === el);
  }

  note(el) {
    const key = this.key(el);
    if (!key) return;
    const began = this.entries.get(key)?.began ?? drawnValue(el);
    const entry = { el, began, value: valueOf(el) };
    this.entries.set(key, entry);
    // Anything but text is sent at once, unless it waits for its form.
    if (el.matches(TEXT) || !el.dataset.do) inTab((tab) => tab.setItem(key, JSON.stringify({ began, value: entry.value })));
  }

  drop(entry) {
    for (const [key, other] of this.entries) {
      if (other !== entry) continue;
      this.entries.delete(key);
      inTab((tab) => tab.removeItem(key));
      if (entry.el) restore(entry.el);
    }
  }

  // Whether sending this would replace a value that arrived during the typing.
  clashes(entry) {
    return ![entry.began, entry.value].includes(drawnValue(entry.el));
  }

  // After a drawing, give each entry to the control that is now its own. Return those whose control has gone.
  putBack(focused) {
    if (!this.entries.size) return [];
    const controls = new Map([...this.root.querySelectorAll(CONTROL)].map((el) => [this.key(el), el]));
    const gone = [];
    for (const [key, entry] of this.entries) {
      const [was, now] = [entry.el, controls.get(key)];
      if (was && was !== now) restore(was);
      if (was && !now) gone.push({ entry, was });
      entry.el = now;
      entry.focus = was === focused && now !== was;
    }
    for (const { el, value, focus } of this.shown) {
      setValue(el, value);
      if (focus) el.focus({ preventScroll: true });
    }
    return gone;
  }
}
