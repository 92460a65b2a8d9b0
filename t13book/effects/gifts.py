"""The Gifts of the Geometry numbers. Everyone has one, and their Soul's for 1 Chi a use."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from t13book.character.model.held import GIFTS, Gift
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import AGAINST_DIFFICULTY, Claim, Use
from t13book.core.hooks import Effect
from t13book.effects.entries import claimable
from t13book.rules.dice import Dice
from t13book.rules.wounds import WoundLevel


def _claim(held: Gift, when: str = "", **terms: Any) -> Claim:
    return Claim(held, when, called=held.title, chi=held.chi, common=True, **terms)


def gives_a_level(geometry: int, name: str, when: str = "") -> Effect[Gift]:
    about = f" ({when})" if when else ""
    effect = GIFTS.add(geometry, name, f"+1 Success Level where it applies{about}.")
    claimable(effect, lambda held: _claim(held, when, levels=1))
    return effect


BOUNDLESS = gives_a_level(0, "Boundless", "energy")
DETERMINATION = gives_a_level(1, "Determination")
HARMONY = gives_a_level(2, "Harmony", "teamwork")
QUICK = gives_a_level(3, "Quick", "speed and wit")
STABILITY = gives_a_level(4, "Stability")
ADVENTUROUS = gives_a_level(5, "Adventurous", "risks")
VISION = gives_a_level(6, "Vision", "perception")
WISDOM = gives_a_level(7, "Wisdom", "intellect")
MANIFESTATION = gives_a_level(8, "Manifestation", "material aims")
SPIRIT = gives_a_level(9, "Spirit", "defending others")
PSYCHIC = gives_a_level(11, "Psychic")

RESOLVE = GIFTS.add(10, "Resolve", "+2 Success Levels for a Flesh Wound.")
claimable(RESOLVE, lambda held: _claim(held, "for a Flesh Wound", levels=2, wound=WoundLevel.FLESH))

COMMUNICATION = GIFTS.add(
    12, "Communication", "+1 Success Level where it applies, or +2 with no shared language."
)


@use_hooks.claims.on(COMMUNICATION)
def communicate(held: Gift, use: Use) -> Iterator[Claim]:
    spoken = _claim(held, levels=1, exclusive="either")
    yield spoken
    if use.kind in AGAINST_DIFFICULTY:
        wordless = replace(spoken, way="wordless", called="Wordless Communication")
        yield replace(wordless, when="no shared language", levels=2)


LUCK = GIFTS.add(13, "Luck", "A d6 gives −2, −1, −1, +1, +1 or +2 Levels.")
claimable(LUCK, lambda held: _claim(held, die=Dice(1, 6), by_face=(-2, -1, -1, 1, 1, 2)))
