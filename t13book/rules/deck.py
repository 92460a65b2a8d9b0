"""The shared deck and its discards."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from t13book.core.chance import Chance
from t13book.core.names import whole
from t13book.core.records import small_record
from t13book.core.words import counted
from t13book.rules.cards import PACK, Card, Cards, cards

MOST_PACKS = 20


@small_record
class Deck:
    """Cards to draw, top first, with the chance that shuffles them and rolls the table's dice."""

    cards: tuple[Card, ...]
    discards: tuple[Card, ...]
    chance: Chance

    def __repr__(self) -> str:
        return f"<Deck of {counted(len(self.cards), 'card')}, and {len(self.discards)} discarded>"

    @classmethod
    def shuffled(cls, seed: int | None = None, packs: int = 2) -> Self:
        count = whole(packs, "The number of packs", 1, MOST_PACKS)
        order, chance = Chance.seeded(seed).shuffled(PACK * count)
        return cls(order, (), chance)

    @classmethod
    def stacked(cls, top: Cards, seed: int | None = 0, packs: int = 2) -> "Deck":
        """Make a shuffled deck with chosen cards on top.

        >>> Deck.stacked("AS 3S 9H").draw(2)[0]
        (A♠, 3♠)
        """
        wanted, rest = cls.shuffled(seed, packs).fetch(cards(top))
        return replace(rest, cards=(*wanted, *rest.cards))

    def draw(self, count: int) -> tuple[tuple[Card, ...], "Deck"]:
        """Take cards from the top, turning the discards over if it runs out."""
        deck = self
        if count > len(self.cards):
            turned, chance = self.chance.shuffled(self.discards)
            deck = Deck((*self.cards, *turned), (), chance)
        return deck.cards[:count], Deck(deck.cards[count:], deck.discards, deck.chance)

    def fetch(self, wanted: Iterable[Card]) -> tuple[tuple[Card, ...], "Deck"]:
        """Take out cards that someone named. One that the packs no longer hold comes as a copy."""
        piles, found = (list(self.cards), list(self.discards)), []
        for card in wanted:
            pile = next((pile for pile in piles if card.whole() in pile), None)
            if pile is None:
                found.append(card.copied())
                continue
            alike = [place for place, held in enumerate(pile) if held == card.whole()]
            place = next((p for p in alike if pile[p].black == card.black), alike[0])
            found.append(replace(pile.pop(place), half=card.half))
        return tuple(found), Deck(tuple(piles[0]), tuple(piles[1]), self.chance)

    def discard(self, spent: Iterable[Card]) -> "Deck":
        real = [card.whole() for card in spent if not card.copy]
        return Deck(self.cards, (*self.discards, *real), self.chance)

    def put_under(self, spent: Iterable[Card]) -> "Deck":
        real = [card.whole() for card in spent if not card.copy]
        return Deck((*self.cards, *real), self.discards, self.chance)

    def reshuffled(self) -> "Deck":
        """Shuffle the discards back in."""
        order, chance = self.chance.shuffled((*self.cards, *self.discards))
        return Deck(order, (), chance)

    def roll(self, sides: int) -> tuple[int, "Deck"]:
        face, chance = self.chance.roll(sides)
        return face, Deck(self.cards, self.discards, chance)
