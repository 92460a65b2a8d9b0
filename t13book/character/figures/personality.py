"""The Personality Annex, and the Chi that it holds and earns."""

from t13book.character.figures.alternates import coalesced
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.figures.lite import stacks
from t13book.character.figures.statblock import Statblock
from t13book.character.model.character import Annex, Character
from t13book.character.model.condition import PERSONALITY
from t13book.character.model.kinds import CharacterModel
from t13book.character.model.shapes import AnnexType
from t13book.core.names import fold
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import number
from t13book.rules.boons import HIGHEST_RUNG, Boon, boon_of_values, value


def personality(block: Statblock) -> AnnexSheet:
    """Return the Personality Annex. An Extra's Master Annex stands in for it."""
    character = block.character
    if character.model is CharacterModel.EXTRA:
        return AnnexSheet(block, character.master or Annex())
    annex = Annex().but(name=PERSONALITY, type=AnnexType.PERSONALITY)
    return AnnexSheet(block, annex, given=_boon(block))


def _boon(block: Statblock) -> Boon:
    character = block.character
    if character.personality is not None:
        text = f"Its Boon is set at {character.personality}, by the Referee or by a shared self."
        return Boon(character.personality, [Step(text, "Personality")])
    if character.model is CharacterModel.ARCHETYPE and character.conflict:
        text = f"An Archetype takes the Plot's Conflict Boon, {character.conflict}."
        return Boon(character.conflict, [Step(text, "Archetype")])
    if character.model is CharacterModel.LITE:
        banes = boon_of_values(((h.name, value(h.bane)) for h in character.hitches), block.rules)
        best = max((int(stack.boon) for stack in stacks(block)), default=0)
        text = f"Adding the best stack's Boon, {best}, gives {banes + best}."
        return Boon(banes + best, (*banes.steps, Step(text, "Lite")))
    nature, hitches, added = _nature(block, character), _hitches(block, character), []
    own = {fold(name) for name, _ in (*nature, *hitches)}
    for alternate in coalesced(character):
        theirs = _nature(block, alternate.character)
        most = 2 if alternate.augments else 0
        new = [part for part in theirs if fold(part[0]) not in own][:most]
        for part in sorted(hitches, key=lambda part: part[1])[: len(new)]:
            hitches.remove(part)
            added.append(new.pop(0))
        added += [p for p in (*theirs, *_hitches(block, alternate.character)) if fold(p[0]) in own]
    selves = [(f"Coalesced {name}", worth) for name, worth in added]
    resolved = (hitch.facet for hitch in character.hitches if hitch.resolved)
    notes = block.monstrous([*character.persona, *character.core, *resolved])
    return boon_of_values([*nature, *hitches, *selves], block.rules, *notes)


def _nature(block: Statblock, character: Character) -> list[tuple[str, int]]:
    parts = [(f"{facet.lore.persona} Persona", block.value(facet)) for facet in character.persona]
    return parts + [
        (f"{facet.lore.core.name} Core", block.value(facet)) for facet in character.core
    ]


def _hitches(block: Statblock, character: Character) -> list[tuple[str, int]]:
    return [
        (f"{h.name} (resolved)", block.value(h.facet)) if h.resolved else (h.name, value(h.bane))
        for h in character.hitches
    ]


def rung(source: AnnexSheet, which: str, what: str, rule: str, flat: int = 1) -> Figure:
    """Read a limit or a reward off an Annex: its Draw, Score, Boon, Value or top roll.

    With no rung named, the figure is `flat`.
    """
    boon = source.boon
    if not which:
        return figure(flat, f"{what} is {flat}.", rule)
    if which == "top roll":
        amount: float = source.die.highest
    elif which == "Super-Value":
        amount = value(min(boon.value, HIGHEST_RUNG))
    else:
        amount = boon if which == "Boon" else getattr(boon, which.lower())
    of = source.die if which == "top roll" else f"Boon {number(boon)}"
    text = f"{what} is the {source.name} {which}; for {of} that is {number(amount)}"
    if 0 < amount < 1:
        return figure(1, f"{text}, which counts as 1.", rule)
    return figure(amount, f"{text}.", rule)
