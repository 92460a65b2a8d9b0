"""Wounds as they are felt, once Wyrd Tarot has dulled or sharpened them."""

from collections.abc import Iterator

from t13book.character.figures import tarot
from t13book.character.model.character import Character
from t13book.character.model.condition import PERSONALITY, Wound
from t13book.core.hooks import Holdings
from t13book.core.names import fold
from t13book.rules.house import HouseRules
from t13book.rules.wounds import WoundLevel


def bearer(character: Character, struck: str) -> str:
    """Name the Descendant that a Wound lies on, if what it has `struck` is one or is in one."""
    for owned in character.descendants:
        if fold(struck) in (fold(annex.name) for annex in (owned, *owned.annexes)):
            return owned.name
    return ""


def _may_differ(character: Character) -> bool:
    return tarot.any_bears(character, tarot.numbs, tarot.aggravates)


def felt_level(character: Character, rules: HouseRules, wound: Wound) -> WoundLevel:
    """Return the level that the cards on a Wound's bearer make it count as."""
    if not _may_differ(character):
        return wound.level
    cards = Holdings(tarot.working(character, rules, bearer(character, wound.struck)))
    if tarot.numbs.held_by(cards):
        return WoundLevel.UNWOUNDED
    return wound.level.shifted(1) if tarot.aggravates.held_by(cards) else wound.level


def felt(character: Character, rules: HouseRules) -> tuple[Wound, ...]:
    """Return the Wounds that figures follow from. A sharpened one is there at both its levels."""
    return tuple(_felt(character, rules)) if _may_differ(character) else character.wounds


def _felt(character: Character, rules: HouseRules) -> Iterator[Wound]:
    lost = {fold(wound.slot) for wound in character.wounds}
    spare = [known.name for known in character.proficiencies if fold(known.name) not in lost]
    for wound in character.wounds:
        level = felt_level(character, rules, wound)
        if level:
            yield wound
        if level <= max(wound.level, WoundLevel.FLESH) or wound.kind:
            continue
        worse = wound.but(level=level, slot="")
        if bearer(character, wound.struck):
            yield worse
        elif level is WoundLevel.MAIMING:
            yield worse.but(struck=PERSONALITY, slot=spare.pop() if spare else "")
        elif level is WoundLevel.CRIPPLING:
            yield worse.but(struck=_crippled_by(character, wound))
        else:
            yield worse.but(struck="")


def _crippled_by(character: Character, wound: Wound) -> str:
    """A Maiming takes the Annex that it is on, or else the first listed."""
    annexes = [annex.name for annex in character.annexes]
    if wound.struck in annexes:
        return wound.struck
    return next(iter(annexes), character.master.name if character.master else PERSONALITY)
