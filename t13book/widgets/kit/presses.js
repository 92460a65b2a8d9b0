// Tells the second half of a double click from a press that was meant.

const DOUBLE_CLICK_MS = 350;
const SAME_SPOT_PX = 10;

function notePress(event, el, repeats) {
  person.press = { el, repeats, at: event.timeStamp, pointer: event.detail > 0, x: event.clientX, y: event.clientY };
}

// `repeats` says whether what was clicked is harmless, or meant to be pressed in a row.
function isEcho(event, el, repeats) {
  const last = person.press;
  if (!last || (last.repeats && repeats)) return false;
  const soon = event.detail > 1 || event.timeStamp - last.at < DOUBLE_CLICK_MS;
  if (!last.pointer || !event.detail) return soon && el === last.el;
  return soon && Math.hypot(event.clientX - last.x, event.clientY - last.y) <= SAME_SPOT_PX;
}
