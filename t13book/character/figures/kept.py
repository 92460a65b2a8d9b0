"""What Levels, Criticals and Fumbles have left waiting on a character, and what Tangles count."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from t13book.character.model.character import Character
from t13book.character.model.condition import Kept
from t13book.character.model.held import Held
from t13book.character.model.kinds import Span
from t13book.core.hooks import EFFECTS, Effect, Handling, Holdings, Hook

MOST_KEPT = 10_000

awaits: Hook[[], str] = Hook("What it does once it has been kept.", Handling.STORY)


@dataclass(eq=False)
class Waiting(Held):
    """An effect that has been kept, with the `pips` that it holds."""

    pips: int = field(default=0, kw_only=True)

    @property
    def prompts(self) -> bool:
        return False

    @property
    def text(self) -> str:
        return awaits.first(Holdings([self])) or ""

    def spent(self, character: Character) -> Character:
        return keeping(character, self.effect, None)


def waiting(character: Character) -> Iterator[Waiting]:
    for kept in character.kept:
        effect = EFFECTS.get(kept.effect)
        if effect and awaits in effect.handlers and not kept.on:
            yield Waiting(effect, 0, pips=min(kept.amount, MOST_KEPT))


def amount(character: Character, effect: Effect[Any], on: str = "") -> int:
    return sum(kept.amount for kept in character.kept if (kept.effect, kept.on) == (effect.id, on))


def keeping(
    character: Character,
    effect: Effect[Any],
    now: int | None,
    on: str = "",
    until: Span | None = Span.SCENE,
) -> Character:
    """Return a character who keeps so much of an effect or, with None, has let it go."""
    left = [kept for kept in character.kept if (kept.effect, kept.on) != (effect.id, on)]
    if now is not None:
        left.append(Kept.of(effect=effect.id, amount=min(now, MOST_KEPT), on=on, until=until))
    return character.but(kept=tuple(left))
