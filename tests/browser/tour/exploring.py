"""Finding a panel's views, drawers, editors and pop-ups from the page itself."""

import re

# Whatever switches a view or opens a drawer says so to screen readers.
_SWITCHES = """() => {
    const switches = document.querySelectorAll(".t13 button:is([aria-pressed], [aria-expanded])");
    return [...switches]
        .filter((el) => el.checkVisibility() && !el.closest("nav[aria-label=Workbook]"))
        .filter((el) => el.ariaDisabled !== "true")
        .map((el) => ({
            name: (el.ariaLabel ?? el.innerText).trim().replace(/\\s+/g, " "),
            action: el.dataset.do,
            args: el.dataset.args,
            group: el.matches(".card") ? null : el.closest("[role=group]")?.ariaLabel,
            on: (el.ariaPressed ?? el.ariaExpanded) === "true",
        }));
}"""
_POP_UPS = {
    "a figure's working": "button.why",
    "a rule": "button.tag",
    "a term": "button.word",
    "a card": "button.info",
    "why not": "button[aria-disabled=true][title]",
    "copied": "button[data-copy], button[data-link]",
}


def explore(tour, screen, skipping=None):
    """Look at this screen, then at every view, drawer, editor and kind of pop-up it leads to.

    `skipping` is the label of a group of buttons to leave alone.
    """
    switches = tour.page.evaluate(_SWITCHES)
    _explore(
        tour,
        screen,
        {_kind(switch) for switch in switches if skipping and switch["group"] == skipping},
    )


def _explore(tour, screen, seen):
    tour.look(screen)
    _open_pop_ups(tour, screen, seen)
    unfold(tour, screen, seen)
    switches = tour.page.evaluate(_SWITCHES)
    fresh = {}
    for switch in switches:
        if _kind(switch) not in seen and not switch["on"]:
            fresh.setdefault(_kind(switch), switch)
    seen.update(fresh, (_kind(switch) for switch in switches if switch["group"]))
    # A row of tabs takes away what is under it, so the last row on the page goes first.
    groups = [None, *reversed([switch["group"] for switch in switches])]
    for switch in sorted(fresh.values(), key=lambda switch: groups.index(switch["group"])):
        control = _locate(tour, switch)
        if not control.count():
            continue
        tour.press(control)
        _explore(tour, f"{screen} › {switch['name'][:30]}", seen)
        if not switch["group"] and control.count():
            tour.press(control)


def _kind(switch):
    """Each button of a group is a view. Of the rest, one Hitch's editor stands for them all."""
    if switch["group"]:
        return switch["group"], switch["name"]
    subject = re.match(r'\[+"([a-z_]+)"', switch["args"])
    return switch["action"], subject and subject[1]


def _locate(tour, switch):
    args = switch["args"].replace("\\", "\\\\").replace("'", "\\'")
    same = f"[data-do='{switch['action']}'][data-args='{args}']"
    return tour.page.locator(f"{same}:is([aria-pressed], [aria-expanded]):visible")


def _open_pop_ups(tour, screen, seen):
    for kind, selector in _POP_UPS.items():
        if kind in seen:
            continue
        control = tour.page.locator(selector).filter(visible=True)
        if control.count():
            seen.add(kind)
            pop_up(tour, f"{screen} › pop-up: {kind}", control)


def pop_up(tour, screen, control):
    if control.first.get_attribute("aria-disabled") == "true":
        # Playwright will not click a button that is off, though it explains why when pressed.
        control.first.press("Enter")
    else:
        tour.press(control)
    tour.look(screen, tour.page.locator(":popover-open"))
    tour.page.keyboard.press("Escape")


def unfold(tour, screen, seen):
    """Open every fold that has not been opened before, look, and close them again."""
    opened = []
    for summary in tour.page.locator("details:not([open]) > summary:visible").element_handles():
        kind = "fold", re.sub(r"\d+", "", summary.inner_text())
        if kind not in seen:
            seen.add(kind)
            summary.click()
            opened.append(summary)
    if opened:
        tour.look(f"{screen} › unfolded")
    for summary in opened:
        summary.click()
