// Asks what a card means when it is held, or when its info mark is pressed.
// Only a face-up card has `data-guide`, so a face-down one has nothing to give away.

const HOLD_MS = 450;
const CARD = "[data-guide]";

// The marks are added here, so that the kernel need not draw and send them.
function withInfoMarks(drawing) {
  for (const card of drawing.querySelectorAll(`${CARD}:not(.tile, .named)`)) {
    if (card.parentElement?.closest("button")) continue;
    const holder = create("span", { className: "with-info" });
    card.replaceWith(holder);
    holder.append(card, create("button", { type: "button", className: "info", ariaLabel: "What this card means", ariaDescription: card.ariaLabel ?? card.textContent }));
  }
  return drawing;
}

// `ask(card)` fetches the pop-up. Call this before adding any other listener for clicks.
function explainCards(host, pop, ask) {
  let hold = null;

  function answerHold() {
    if (!hold || hold.answered) return;
    clearTimeout(hold.timer);
    hold.answered = true;
    pop.replaceChildren();
    // A redraw may have put another card under the finger.
    if (hold.card.isConnected && hold.card.dataset.guide === hold.code) ask(hold.card);
  }

  function giveUp() {
    if (!hold || hold.answered) return;
    clearTimeout(hold.timer);
    hold = null;
  }

  // Letting go is a press outside the pop-up. Browsers close it for that, on the release or on the click.
  function keepOpen() {
    if (pop.firstChild && !pop.matches(":popover-open")) pop.showPopover();
  }

  host.addEventListener("pointerdown", (event) => {
    clearTimeout(hold?.timer);
    const card = event.button === 0 && !pop.contains(event.target) && event.target.closest(CARD);
    const { clientX: x, clientY: y, pointerType } = event;
    hold = card ? { card, code: card.dataset.guide, x, y, pointerType, timer: setTimeout(answerHold, HOLD_MS) } : null;
  });

  host.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (hold && Math.hypot(clientX - hold.x, clientY - hold.y) > SAME_SPOT_PX) giveUp();
  });

  for (const kind of ["pointercancel", "pointerleave"]) host.addEventListener(kind, giveUp);

  host.addEventListener("pointerup", () => {
    giveUp();
    if (hold) keepOpen();
  });

  // A phone may call it a long press sooner, and would open a menu of its own.
  host.addEventListener("contextmenu", (event) => {
    if (!hold || hold.pointerType === "mouse") return;
    event.preventDefault();
    event.stopPropagation();
    answerHold();
  });

  host.addEventListener("click", (event) => {
    const { target } = event;
    const endsHold = hold?.answered && event.detail > 0;
    const card = target.closest(".info")?.previousElementSibling ?? target.closest(`span${CARD}:not(button *)`);
    if (!endsHold && (!card || pop.contains(card))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!endsHold) return ask(card);
    hold = null;
    keepOpen();
  }, true);

  // The tiles of a whole pack have no room for marks.
  host.addEventListener("keydown", (event) => {
    if (event.key !== "?" || !event.target.matches(CARD)) return;
    event.preventDefault();
    ask(event.target);
  });
}
