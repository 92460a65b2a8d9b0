"""The cards of the fate deck, and naming them in text."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from t13book.core.errors import T13Error, quoted
from t13book.core.names import Term


class Suit(Term):
    STRENGTH = "Strength"
    AGILITY = "Agility"
    INTELLECT = "Intellect"
    WILLPOWER = "Willpower"
    RUIN = "Ruin"

    @classmethod
    def aliases(cls) -> Mapping[str, str]:
        short = {suit.value[:length]: suit.value for suit in cls for length in (1, 3, 4)}
        return short | {suit.colour: suit.value for suit in cls}

    @property
    def colour(self) -> str:
        """The colour of its cards' borders."""
        return ("green", "red", "blue", "purple", "black")[list(Suit).index(self)]

    @property
    def highest(self) -> int:
        return 10 if self is Suit.RUIN else 9


ABILITY_SUITS = tuple(suit for suit in Suit if suit is not Suit.RUIN)


class Polarity(Term):
    POSITIVE = "positive"
    NEUTRAL = "neutral"
    NEGATIVE = "negative"

    @classmethod
    def aliases(cls) -> Mapping[str, str]:
        return {"plus": "positive", "dot": "neutral", "minus": "negative"}

    @property
    def sign(self) -> str:
        return "+•−"[list(Polarity).index(self)]


_SIGNS = {
    **dict.fromkeys("+", Polarity.POSITIVE),
    **dict.fromkeys("•·.", Polarity.NEUTRAL),
    **dict.fromkeys("−-–", Polarity.NEGATIVE),
}
_CARD = re.compile(r"([^\W\d]+)\s*(\d{1,3})([+•·.−–-]?)")


def polarity(text: object) -> Polarity:
    """Read a polarity from its name or its sign."""
    return _SIGNS.get(str(text).strip()) or Polarity.parse(text)


@dataclass(frozen=True, slots=True)
class FateCard:
    suit: Suit
    value: int
    polarity: Polarity
    event: str = ""
    calling: str = ""

    def __str__(self) -> str:
        return f"{self.suit} {self.value}{self.polarity.sign}"


Cards = tuple[FateCard, ...]


def total(cards: Iterable[FateCard]) -> int:
    return sum(card.value for card in cards)


def without(cards: Cards, card: FateCard) -> Cards:
    """Take out one copy of a card."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def pick(text: str, among: Cards, where: str) -> Cards:
    """Find cards typed like `S5+ agility 3, R10`. With no sign, any polarity will do."""
    if stray := _CARD.sub("", text).strip(" ,;\t\n"):
        raise T13Error(
            f"{quoted(stray)} is not a card. Write a suit and a value, such as S5 or Agility 3+."
        )
    named = _CARD.findall(text)
    found: dict[int, FateCard] = {}
    # Signed cards go first, so that an unsigned one cannot take the only card that fits them.
    for place, (name, value, sign) in sorted(enumerate(named), key=lambda item: not item[1][2]):
        suit, wanted = Suit.parse(name), _SIGNS.get(sign)
        alike = (card for card in among if (card.suit, card.value) == (suit, int(value)))
        card = next((card for card in alike if wanted in (None, card.polarity)), None)
        if card is None:
            raise T13Error(f"There is no {suit} {value}{sign} left in {where}.")
        found[place], among = card, without(among, card)
    return tuple(found[place] for place in sorted(found))
