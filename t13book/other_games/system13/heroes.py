"""Heroes: four ability scores, any powers, an Edge and a hand size."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from t13book.core.errors import T13Error, quoted
from t13book.core.names import fold, look_up, whole
from t13book.core.reprs import Brief
from t13book.other_games.names import tidy_name
from t13book.other_games.system13.cards import ABILITY_SUITS, Suit
from t13book.other_games.system13.intensities import (
    Rating,
    ability_code,
    intensity,
    intensity_class,
)

LARGEST_HAND = 12


@dataclass(frozen=True)
class Ability:
    """An ability score or a power: whatever an action can test.

    Attributes:
        suit: The suit that is Trump for it. A power need not have one.
        skills: How many skills rely on it. None for a power, which has no code.
    """

    name: str
    intensity: int
    suit: Suit | None
    skills: int | None = None

    @property
    def rating(self) -> Rating:
        return intensity_class(self.intensity)

    @property
    def code(self) -> Rating | None:
        return None if self.skills is None else ability_code(self.skills)


@dataclass(frozen=True)
class Hero(Brief):
    name: str
    scores: tuple[Ability, ...]
    edge: int
    hand_size: int
    powers: tuple[Ability, ...] = ()

    @classmethod
    def of(
        cls,
        name: str,
        strength: object,
        agility: object,
        intellect: object,
        willpower: object,
        *,
        edge: object = 1,
        hand_size: object = 4,
        skills: Mapping[str, object] | None = None,
    ) -> Self:
        """Make a hero. `skills` counts the skills under each ability score.

        >>> from t13book.other_games.system13 import Hero
        >>> Hero.of("Vesper", 6, 12, 5, 7, skills={"agility": 3}).ability("agility").code.name
        'B'
        """
        counts = {_ability_suit(suit): count for suit, count in (skills or {}).items()}
        scores = tuple(
            Ability(
                suit.value,
                intensity(value, suit.value),
                suit,
                whole(counts.get(suit, 0), f"{suit} skills", 0, 99),
            )
            for suit, value in zip(
                ABILITY_SUITS, (strength, agility, intellect, willpower), strict=True
            )
        )
        size = whole(hand_size, "Hand size", 1, LARGEST_HAND)
        return cls(tidy_name(name, "A hero"), scores, whole(edge, "Edge", 0, 10), size)

    @property
    def abilities(self) -> tuple[Ability, ...]:
        return self.scores + self.powers

    def ability(self, name: str) -> Ability:
        return look_up(
            name, {ability.name: ability for ability in self.abilities}, "ability or power"
        )

    def with_power(self, name: str, value: object, suit: str | None = None) -> Self:
        """Add a power, or change the one of that name. `suit` is its Trump suit, if it has one."""
        trump = _ability_suit(suit) if suit else None
        power = Ability(tidy_name(name, "A power"), intensity(value, "A power’s intensity"), trump)
        if any(fold(score.name) == fold(name) for score in self.scores):
            raise T13Error(f"{quoted(power.name)} is an ability score. Name the power otherwise.")
        return replace(self, powers=(*self.without_power(name).powers, power))

    def without_power(self, name: str) -> Self:
        return replace(self, powers=tuple(p for p in self.powers if fold(p.name) != fold(name)))


def _ability_suit(text: str) -> Suit:
    suit = Suit.parse(text)
    if suit is Suit.RUIN:
        raise T13Error("Ruin belongs to no ability. Choose one of the other four suits.")
    return suit
