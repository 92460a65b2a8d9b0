"""Getting an Annex back after its Crippling has healed: slowly for a little Chi, or at once."""

import math
from typing import Any

from t13book.character import Sheet
from t13book.character.change import Change
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.model.ledger_lines import Reason
from t13book.character.stress import stress
from t13book.core.errors import T13Error
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import counted, number
from t13book.rules.sway.durations import DAY

_RULE, _RULING = "Annex regrowth", "annexes_regrow"


def recovering(sheet: Sheet) -> list[AnnexSheet]:
    """Return the Annexes that have healed, but are not yet back in full."""
    return [lost for lost in sheet.annexes if lost.annex.lost or lost.annex.regrowing is not None]


def full_boon(source: AnnexSheet) -> int:
    return int(AnnexSheet(source.block, source.annex.but(regrowing=None)).boon)


def days_left(source: AnnexSheet) -> int:
    needed = math.ceil(full_boon(source) / source.block.regrowth)
    return max(needed - (source.annex.regrowing or 0) // DAY, 0)


def price(source: AnnexSheet, at_once: bool) -> Figure:
    if not at_once:
        count = len(source.roles)
        text = f"{counted(count, 'Proficiency', 'Proficiencies')} at 1 Chi each."
        return figure(count, text, _RULE)
    boon, base = full_boon(source), source.type.shape.price
    text = f"Boon {number(boon)} + {base} for a {source.type} is {number(boon + base)} Chi."
    return figure(boon + base, text, _RULE)


def healed(sheet: Sheet, name: str) -> Change:
    """Say what it takes to get an Annex back and, if the table plays so, hold it until then."""
    source = sheet.annex(name)
    slow = sheet.rules.annexes_regrow and source.annex in sheet.character.annexes
    if slow:
        sheet = _edited(sheet, source, lost=True, regrowing=None)
        source = sheet.annex(name)
    text = (
        f"{name} takes {price(source, False)} Chi for its Proficiencies and regrows "
        f"{source.block.regrowth} Boons a day, in {counted(days_left(source), 'day')}; or it is "
        f"bought back at once for {number(price(source, True))} Chi."
    )
    return Change(sheet, (Step(text, _RULE, _RULING, prompt=not slow),))


def buy_back(sheet: Sheet, annex: str, *, at_once: bool = False) -> Change:
    """Pay for a healed Annex's Proficiencies, so that it starts to regrow, or for all of it."""
    source = sheet.annex(annex)
    if source.name not in (lost.name for lost in recovering(sheet)):
        raise T13Error(f"{source.name} has not been lost, so there is nothing to buy back.")
    if not (at_once or source.annex.lost):
        raise T13Error(f"{source.name} is already regrowing.")
    chi = price(source, at_once)
    if reason := stress.why_not_pay(sheet, chi):
        raise T13Error(reason)
    paid = stress.paid(sheet, chi, Reason.BOUGHT_BACK.of(source.name))
    after = _edited(paid, source, lost=False, regrowing=None if at_once else 0)
    fate = "is back in full" if at_once else f"regrows in {counted(days_left(source), 'day')}"
    text = f"{sheet.name} pays {number(chi)} Chi, and {source.name} {fate}."
    return Change(after, (*chi.steps, Step(text, _RULE, _RULING)))


def regrow(sheet: Sheet, seconds: int) -> Change:
    steps = []
    for source in recovering(sheet):
        before = source.annex.regrowing
        if before is not None:
            done = before % DAY + seconds >= days_left(source) * DAY
            grown = None if done else before + seconds
            sheet = _edited(sheet, source, regrowing=grown)
            boon = number(sheet.annex(source.name).boon)
            fate = "is back in full, at" if done else "has regrown to"
            steps.append(Step(f"{source.name} {fate} Boon {boon}.", _RULE, _RULING))
    return Change(sheet, tuple(steps))


def _edited(sheet: Sheet, source: AnnexSheet, **changes: Any) -> Sheet:
    annexes = sheet.character.annexes
    place = annexes.index(source.annex)
    changed = (*annexes[:place], source.annex.but(**changes), *annexes[place + 1 :])
    return sheet.showing(sheet.character.but(annexes=changed))
