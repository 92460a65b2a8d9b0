// Resolves once every answer is drawn, and nothing has changed or moved for a few frames.
async () => {
  const waiting = () =>
    document.querySelector(".t13 [aria-busy]") ||
    // A widget whose view is still being made.
    [...document.querySelectorAll(".t13 .lm-Widget:empty:not(.widget-box)")].some((el) => el.checkVisibility()) ||
    document.getAnimations().some((animation) => animation.playState === "running" && animation.effect.target.closest(".t13"));
  let calm = 0;
  const disturb = () => (calm = 0);
  const watcher = new MutationObserver(disturb);
  for (const panel of document.querySelectorAll(".t13")) watcher.observe(panel, { subtree: true, childList: true, characterData: true });
  addEventListener("scroll", disturb, true);
  const deadline = Date.now() + 120_000;
  while (calm < 3) {
    if (Date.now() > deadline) throw new Error("The page never settled.");
    await new Promise(requestAnimationFrame);
    calm = waiting() ? 0 : calm + 1;
  }
  watcher.disconnect();
  removeEventListener("scroll", disturb, true);
}
