// What is wrong with the page as it now stands. Each check yields [element, what is wrong].
({ fault, wanted, earlier }) => {
  const CONTROLS = "a[href], button, input:not([type=hidden]), select, textarea, summary";
  // Rounding moves edges by a pixel, and glyphs may stand a little proud of their line.
  const SLACK = 2;
  // Anything longer is an address, a path or an exact fraction, which has to break somewhere.
  const LONGEST_WORD = 24;
  const LEAST_CONTRAST = 3;

  const once = (work) => {
    const known = new Map();
    return (key) => (known.has(key) ? known : known.set(key, work(key))).get(key);
  };
  const style = once((el) => getComputedStyle(el));
  // A pop-up is drawn above the page, so nothing around it can clip it.
  const parent = (el) => (el.matches(":popover-open") ? null : el.parentElement);
  const lineage = once((el) => (el ? [el, ...lineage(parent(el))] : []));
  const forReadersOnly = once((el) => style(el).clipPath !== "none" && el.offsetWidth <= 1);
  const shown = once((el) => el.checkVisibility({ visibilityProperty: true }) && !lineage(el).some(forReadersOnly));
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const words = (el) => (el.ariaLabel || el.labels?.[0]?.innerText || el.innerText || el.textContent).trim().replace(/\s+/g, " ");

  // An open pop-up is meant to cover the page, and Lab's own furniture is not ours to judge.
  const popUp = document.querySelector(":popover-open");
  const inLab = document.querySelector(".jp-LabShell");
  const roots = popUp ? [popUp] : inLab ? [...document.querySelectorAll(".jp-OutputArea")] : [document.body];
  const all = (selector) => roots.flatMap((root) => [...root.querySelectorAll(selector)]).filter(shown);

  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((line) => line.width > 0.5);
  }

  function* textNodes() {
    for (const root of roots) {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        const node = walker.currentNode;
        const el = node.parentElement;
        const folded = el.matches("details:not([open])");
        if (node.data.trim() && shown(el) && !folded && !el.closest("[aria-hidden=true], select, textarea")) yield node;
      }
    }
  }
  const texts = [...textNodes()].map((node) => ({ node, el: node.parentElement, lines: linesOf(node) }));

  function* squeezed() {
    for (const { node, el, lines } of texts.filter((text) => text.lines.length > 1)) {
      const runs = [...node.data.matchAll(/\S+/g)];
      const width = Math.max(...lines.map((line) => line.width));
      if (lines.length >= 5 && width < 6 * parseFloat(style(el).fontSize)) {
        yield [el, `runs to ${lines.length} lines in a column ${Math.round(width)} px wide`];
        continue;
      }
      for (const run of runs.filter((run) => run[0].length <= LONGEST_WORD)) {
        for (const word of run[0].matchAll(/[\p{L}\p{N}]{2,}/gu)) {
          const start = run.index + word.index;
          const pieces = linesOf(node, start, start + word[0].length);
          if (pieces.length > 1 && pieces.at(-1).top > pieces[0].top + SLACK) yield [el, `breaks in the middle of "${word[0]}"`];
        }
      }
    }
  }

  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const rgba = once((colour) => {
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    return [...pen.getImageData(0, 0, 1, 1).data];
  });

  // The middle of a line, where its letters certainly are.
  const inked = ({ left, right, top, bottom, height }) => ({ left, right, top: top + height / 4, bottom: bottom - height / 4 });
  const framed = (el) => parseFloat(style(el).borderRightWidth) > 0 && parseFloat(style(el).borderLeftWidth) > 0;

  function* cutOff({ el, lines }) {
    for (const [overflow, from, to] of [["overflowX", "left", "right"], ["overflowY", "top", "bottom"]]) {
      for (const around of lineage(el)) {
        if (scrolls(style(around)[overflow])) break;
        // A badge is pinned across the edge of its box on purpose.
        const spills = framed(around) && style(el).position !== "absolute";
        if (style(around)[overflow] === "visible" && !spills) continue;
        if (style(around).display === "inline" || around === document.body) continue;
        const box = around.getBoundingClientRect();
        const lost = Math.max(...lines.map(inked).flatMap((line) => [box[from] - line[from], line[to] - box[to]]));
        if (lost > SLACK) return yield [el, `runs ${Math.round(lost)} px past the edge of ${describe(around)}`];
      }
    }
    if (lines.some((line) => line.right < 0 || line.left < -SLACK) && !lineage(el).some((around) => around.scrollLeft)) {
      yield [el, "starts to the left of the screen"];
    }
  }

  // Typed text can be scrolled through, but a chosen option, a number and a hint cannot.
  function* tooLongForItsField(field) {
    const chosen = field.selectedOptions?.[0]?.text;
    const text = chosen ?? (field.type === "number" && field.value ? field.value : field.value ? "" : field.placeholder);
    const { fontStyle, fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = style(field);
    pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    const arrow = chosen === undefined ? 0 : 16;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    const lost = pen.measureText(text).width - room;
    // A field that has a phone's whole width can be given no more.
    const widest = field.offsetWidth > 0.8 * innerWidth && chosen;
    if (text && lost > SLACK && !widest) yield [field, `is ${Math.round(lost)} px too narrow for "${text}"`];
  }

  // Text that floats or scrolls passes over other text, so only neighbours in one layer are compared.
  function* overprinted() {
    const floats = (el) => ["sticky", "fixed"].includes(style(el).position) || scrolls(style(el).overflowY);
    for (const layer of Map.groupBy(texts, ({ el }) => lineage(el).find(floats)).values()) {
      const lines = layer.flatMap(({ el, lines }) => lines.map((line) => ({ el, ...inked(line) }))).sort((a, b) => a.top - b.top);
      for (const [at, line] of lines.entries()) {
        for (let next = at + 1; lines[next]?.top < line.bottom - SLACK; next++) {
          const other = lines[next];
          const shared = Math.min(line.right, other.right) - Math.max(line.left, other.left);
          if (shared > SLACK && other.el !== line.el) yield [line.el, `is printed over ${describe(other.el)}`];
        }
      }
    }
  }

  function* clipped() {
    for (const text of texts) yield* cutOff(text);
    for (const field of all("select, input[type=text], input[type=number]")) yield* tooLongForItsField(field);
    yield* overprinted();
  }

  // What lies over the given points of an element: nothing (null), another element, or the screen's edge.
  function obstacle(el, points) {
    for (const [x, y] of points) {
      const top = document.elementFromPoint(x, y);
      if (!top) return "the edge of the screen";
      if (!el.contains(top) && top.closest("label")?.control !== el) return describe(top.closest(`${CONTROLS}, section`) ?? top);
    }
    return null;
  }

  function overControl(control) {
    const { left, top, width, height } = control.getClientRects()[0];
    const spots = [[0.5, 0.5], [0.2, 0.5], [0.8, 0.5], [0.5, 0.2], [0.5, 0.8]];
    return obstacle(control, spots.map(([across, down]) => [left + width * across, top + height * down]));
  }

  // A control under a floating bar is covered only if no scrolling brings it out.
  function* covered() {
    const controls = all(CONTROLS);
    const places = [...new Set(controls.flatMap(lineage))].map((el) => [el, el.scrollLeft, el.scrollTop]);
    for (const control of controls) {
      let cover = overControl(control);
      for (const [block, inline] of [["center", "center"], ["start", "end"], ["end", "start"]]) {
        if (!cover) break;
        control.scrollIntoView({ block, inline, behavior: "instant" });
        cover = overControl(control);
      }
      if (cover) yield [control, `lies under ${cover}`];
    }
    for (const [el, left, top] of places) if (el.scrollLeft !== left || el.scrollTop !== top) el.scrollTo({ left, top, behavior: "instant" });
  }

  // A wide table may scroll within a labelled region. Nothing else may.
  function* sideways() {
    for (const el of new Set([document.documentElement, ...texts.flatMap(({ el }) => lineage(el))])) {
      const extra = el.scrollWidth - el.clientWidth;
      const scrollable = el === document.documentElement || scrolls(style(el).overflowX);
      if (scrollable && extra > 1 && !el.matches(".scroll[role=region]")) yield [el, `scrolls ${extra} px sideways`];
    }
  }

  // A question that was there before the last press may have been scrolled away from on purpose.
  function* outOfView() {
    // A lesson's practice panel asks nothing of a reader who has not touched it.
    const untouched = (el) => el.closest(".bench") && el.closest(".t13.panel") !== globalThis.t13Person?.panel;
    const questions = all("[data-asks]").filter((el) => !earlier.includes(el.dataset.asks) && !untouched(el));
    const refusals = all("[role=alert]").filter((el) => !earlier.includes(el.textContent));
    for (const el of [...questions, ...refusals, ...wanted, ...(popUp ? [popUp] : [])]) {
      const { left, width, top, bottom } = el.getBoundingClientRect();
      // Of something taller than the screen, the beginning has to show.
      const end = bottom - top > innerHeight ? top + innerHeight / 2 : bottom;
      const cover = obstacle(el, [top + 4, (top + end) / 2, end - 4].map((y) => [left + width / 2, y]));
      if (cover) yield [el, `is hidden by ${cover} (it spans ${Math.round(top)} to ${Math.round(bottom)} px down)`];
    }
  }

  function* errors() {
    for (const { node, el } of texts) if (node.data.includes(fault)) yield [el, `says: ${node.data.trim()}`];
    const jupyters = '[data-mime-type="application/vnd.jupyter.stderr"], .jupyter-widgets-error-widget';
    for (const el of all(jupyters)) yield [el, `says: ${words(el).slice(-200)}`];
  }

  function brightness(colour) {
    const [red, green, blue] = colour.map((part) => (part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }

  function* faint() {
    for (const el of new Set(texts.map(({ el }) => el))) {
      const ground = lineage(el).map((around) => rgba(style(around).backgroundColor)).find((colour) => colour[3] > 200);
      const ink = rgba(el instanceof SVGElement ? style(el).fill : style(el).color);
      const [darker, lighter] = [brightness(ink), brightness(ground ?? [255, 255, 255])].sort((a, b) => a - b);
      if (lighter / darker < LEAST_CONTRAST) yield [el, `has a contrast of ${(lighter / darker).toFixed(1)} to 1`];
    }
  }

  function describe(el) {
    const name = [el.localName, ...[...el.classList].slice(0, 3)].join(".");
    return `${name} "${words(el).slice(0, 50)}"`;
  }

  const CHECKS = {
    "out of view": outOfView,
    "squeezed text": squeezed,
    "clipped text": clipped,
    "sideways scrolling": sideways,
    "page error": errors,
    "faint text": faint,
    // Last, as it scrolls.
    "covered control": covered,
  };
  const found = [];
  window.tourCulprits = [];
  for (const [kind, check] of Object.entries(CHECKS)) {
    for (const [el, detail] of check()) {
      found.push({ kind, element: describe(el), detail });
      window.tourCulprits.push(el);
    }
  }
  return found;
}
