"""The Gnarls that take something from a sheet at once: Expense, Burning and Stress."""

from t13book.character import edits, gnarls, ledger, stress
from t13book.character.annexes import AnnexSheet
from t13book.character.change import Change
from t13book.character.kinds import HitchTier
from t13book.character.ledger_lines import Reason
from t13book.character.model import Descendant, Hitch
from t13book.character.sheet import Sheet
from t13book.core.documents import Place
from t13book.core.steps import Step
from t13book.core.words import counted
from t13book.rules.facets import Facet


def _expense(sheet: Sheet, hitch: Hitch, count: int, _: Descendant | None) -> Change:
    paid, owed = ledger.spend_tao(
        sheet, hitch.bane * count, Reason.EFFECT.of(f"Expense of {hitch.name}")
    )
    text = f"{owed} Tao Sway is still owed. Take it from Facet Sway, or as a debt."
    return Change(paid.sheet, (*paid.steps, *[Step(text, "Sway", prompt=True)] * bool(owed)))


def _stress(sheet: Sheet, hitch: Hitch, count: int, owned: Descendant | None) -> Change:
    able = owned and not stress.load(sheet, owned.name).shocks
    return stress.gain(sheet, gnarls.marks(hitch) * count, owned.name if owned and able else "")


def _burning(sheet: Sheet, hitch: Hitch, count: int, owned: Descendant | None) -> Change:
    """A character's own Facet burns first. The rest comes from the Annexes."""
    facet, ruins = hitch.facet, gnarls.ruins(hitch) * count
    lost, steps = ruins if sheet.block.paired and not owned else 0, []
    if lost:
        left = max(sheet.block.base(facet) - lost, 0)
        sheet = sheet.showing(edits.lower_alone(sheet.character, facet, left))
        other = sheet.character.pairing.opposite(facet)
        steps.append(Step(f"{facet} unjoins from {other}, and falls to {left}.", "Facet"))
    rest = gnarls.marks(hitch) * count - lost
    for places in _fuel(sheet, hitch, owned):
        burnt, rest = _burn(sheet, places, rest, max(ruins, 1))
        sheet, steps = burnt.sheet, [*steps, *burnt.steps]
    if rest:
        text = f"No Annex can give the other {counted(rest, 'Boon')}. Say what burns instead."
        steps.append(Step(text, "Gnarl", prompt=True))
    return Change(sheet, tuple(steps))


def _fuel(sheet: Sheet, hitch: Hitch, owned: Descendant | None) -> list[list[Place]]:
    """Return where the Annexes that can burn are. A Quirk comes to a Master Annex last."""
    if not owned:
        return [[("annexes", index) for index in range(len(sheet.character.annexes))]]
    master: Place = ("descendants", sheet.character.descendants.index(owned))
    lesser: list[Place] = [(*master, "annexes", index) for index in range(len(owned.annexes))]
    return [lesser, [master]] if sheet.block.tier(hitch) is HitchTier.QUIRK else [[master, *lesser]]


def _burn(sheet: Sheet, places: list[Place], rest: int, most: int) -> tuple[Change, int]:
    """Take up to `most` Boons from each Annex, largest first. What is still owed comes second."""

    def boon(place: Place) -> int:
        holder = edits.part(sheet.character, place[:2]) if place[0] == "descendants" else None
        return int(AnnexSheet(sheet.block, edits.part(sheet.character, place), holder).boon)

    steps = []
    for place in sorted(places, key=boon, reverse=True):
        if taken := min(rest, most, boon(place)):
            annex, rest = edits.part(sheet.character, place), rest - taken
            after = edits.put(sheet.character, (*place, "burnt"), annex.burnt + taken)
            sheet = sheet.showing(after)
            steps.append(Step(f"{annex.name} burns down to Boon {boon(place)}.", "Gnarl"))
    return Change(sheet, tuple(steps)), rest


TAKEN = {Facet.BURDEN: _expense, Facet.PHOENIX: _burning, Facet.ORTHODOX: _stress}
