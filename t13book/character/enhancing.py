"""Lending Nimbeds to an Annex: the Enhancer Core, Great Power and the Intensity Gnarl."""

from t13book.character import ledger, limited, unchanging
from t13book.character.change import Change
from t13book.character.figures.auras import GLOW
from t13book.character.model.character import Enhancement
from t13book.character.model.hexagrams import GREAT_POWER
from t13book.character.model.ledger_lines import Reason
from t13book.character.paying import pay
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.names import fold, look_up
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import counted
from t13book.rules.facets import Facet
from t13book.rules.sway.currencies import Currency

ENHANCER = "Enhancer"
ONE_NIMBED, EVERY_NIMBED = "Great Power", "Great Power in full"
SWAY = "Sway"


def nimbed(sheet: Sheet) -> Facet | None:
    """Return the Facet of the Nimbed that an Enhancer has chosen."""
    return sheet.chosen_facet(Facet.AWE, "nimbed")


def prices(sheet: Sheet) -> dict[str, Figure]:
    """Return what an Enhancer may pay, in that Facet's Sway or in Chi."""
    facet = nimbed(sheet)
    if not facet:
        return {}
    rungs = {SWAY: ("Score", sheet.block.score(facet)), "Chi": ("Draw", sheet.block.draw(facet))}
    return {
        currency: figure(max(cost, 1), f"It costs the {facet} {rung}: {max(cost, 1)}.", "Core")
        for currency, (rung, cost) in rungs.items()
    }


def enhance(sheet: Sheet, annex: str, currency: str = "Chi") -> Change:
    """Pay to add an Enhancer's chosen Nimbed to an Annex.

    >>> import t13book as t13
    >>> from t13book.character import enhancing
    >>> rook = t13.sample("Rook the Red").edit(core="Enhancer", chosen={"Enhancer": "Speed"})
    >>> enhancing.enhance(rook, "Haymaker").sheet.annex("Haymaker").rt < rook.annex("Haymaker").rt
    True
    """
    if Facet.AWE not in sheet.cores:
        raise T13Error(f"Only an Enhancer can do that, and {sheet.name} is not one.")
    facet = nimbed(sheet)
    if not facet:
        raise T13Error(f"Choose the Nimbed that {sheet.name} adds first, under Details.")
    offered = prices(sheet)
    currency = look_up(currency, {name: name for name in offered}, "way for an Enhancer to pay")
    lent, price = _lend(sheet, annex, facet, ENHANCER), offered[currency]
    if currency == SWAY:
        paid = pay(
            lent.sheet, price, Currency.FACET, facet, Reason.ENHANCED.of(sheet.annex(annex).name)
        )
    else:
        paid = ledger.spend(lent.sheet, price, Reason.ENHANCED.of(sheet.annex(annex).name))
    return Change(paid.sheet, (*price.steps, *paid.steps, *lent.steps))


def empower(sheet: Sheet, annex: str, in_full: bool = False) -> Change:
    """Add the Incarna's Nimbed to an Annex, or its Nimbed, Edge and Glow, as Great Power may.

    >>> import t13book as t13
    >>> from t13book.character import enhancing
    >>> rook = t13.sample("Rook the Red").edit(present=34, future=34)
    >>> enhancing.empower(rook, "Haymaker").sheet.character.enhanced[0].annex
    'Haymaker'
    """
    if reason := unchanging.why_not(sheet, GREAT_POWER):
        raise T13Error(reason)
    name, span = (EVERY_NIMBED, "session") if in_full else (ONE_NIMBED, "Scene")
    used = limited.use(sheet, unchanging.limit(GREAT_POWER, "full" if in_full else ""), span)
    lent = _lend(used.sheet, annex, sheet.character.incarna, name, GLOW if in_full else 1)
    return Change(lent.sheet, (*lent.steps, *used.steps))


def intensify(
    sheet: Sheet, annex_name: str, facet: Facet, count: int, boon: int, by: str
) -> Change:
    """Give an Annex the Nimbeds of someone else's Intensity Gnarl, which work at its Bane."""
    if count < 1:
        return Change(sheet, (Step("So small a Bane has no Ruins, and lends nothing.", "Gnarl"),))
    return _lend(sheet, annex_name, facet, by, count, boon)


def spend(sheet: Sheet, annex: str) -> Change:
    """End an Enhancer's Nimbed, which is bought for one use, on an Annex that has been used."""
    lent = sheet.character.enhanced
    left = tuple(loan for loan in lent if (loan.by, fold(loan.annex)) != (ENHANCER, fold(annex)))
    if left == lent:
        return Change(sheet, ())
    step = Step(f"That use of {annex} spends its Enhancer's Nimbed.", "Core")
    return Change(sheet.showing(sheet.character.but(enhanced=left)), (step,))


def fade(sheet: Sheet, annex: str) -> Change:
    """End the Nimbeds that an Annex has been lent.

    >>> import t13book as t13
    >>> from t13book.character import enhancing
    >>> rook = t13.sample("Rook the Red").edit(core="Enhancer", chosen={"Enhancer": "Speed"})
    >>> quick = enhancing.enhance(rook, "Haymaker").sheet
    >>> enhancing.fade(quick, "Haymaker").sheet.character.enhanced
    ()
    """
    source = sheet.annex(annex)
    left = tuple(loan for loan in sheet.character.enhanced if loan not in source.enhancements)
    step = Step(f"{source.name} has only its own Nimbeds again.", "Nimbed")
    return Change(sheet.showing(sheet.character.but(enhanced=left)), (step,))


def _lend(
    sheet: Sheet, annex: str, facet: Facet, by: str, count: int = 1, boon: int | None = None
) -> Change:
    source, named = sheet.annex(annex), f"{facet.lore.nimbed.name} Nimbed"
    if any((loan.by, loan.facet) == (by, facet) for loan in source.enhancements):
        raise T13Error(f"{source.name} already has that {named}.")
    lent = Enhancement.of(annex=source.name, facet=facet, by=by, count=count, boon=boon)
    after = sheet.showing(sheet.character.but(enhanced=(*sheet.character.enhanced, lent)))
    had = set(source.effects())
    gained = (effect for effect in after.annex(source.name).effects() if effect not in had)
    at = "" if boon is None else f", at Boon {boon},"
    lasts = "for its next use" if by == ENHANCER else "until the Scene ends"
    texts = [f"{source.name} gains {counted(count, named)}{at} {lasts}."]
    texts += [f"{name}: {text}" for name, text in gained]
    return Change(after, tuple(Step(text, "Nimbed") for text in texts))
