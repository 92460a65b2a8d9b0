"""The table between actions: the deck, the two piles and each hero's hand."""

from dataclasses import dataclass, replace

from t13book.core.chance import Chance
from t13book.core.errors import T13Error, quoted
from t13book.core.names import fold, look_up
from t13book.core.reprs import Brief
from t13book.core.steps import Step
from t13book.core.words import counted, listed
from t13book.draw.html import Explained
from t13book.other_games.system13.cards import Cards, FateCard, Suit, pick, total, without
from t13book.other_games.system13.deck import FateDeck, standard_deck
from t13book.other_games.system13.heroes import Hero

Steps = tuple[Step, ...]


@dataclass(frozen=True)
class Ending(Explained):
    """Whether play may end. `owed` is the ruin that the Narrator has yet to spend."""

    owed: Cards
    steps: Steps

    def __str__(self) -> str:
        return "The ruin pile is not empty" if self.owed else "The ruin pile is empty"


@dataclass(frozen=True)
class Table(Brief):
    """Immutable. Each change returns the new table and its steps. The deck's top card is first."""

    deck: Cards
    chance: Chance
    heroes: tuple[Hero, ...] = ()
    hands: tuple[Cards, ...] = ()
    discard: Cards = ()
    ruin: Cards = ()

    @classmethod
    def deal(
        cls, *heroes: Hero, deck: FateDeck | None = None, seed: int | None = None
    ) -> tuple["Table", Steps]:
        """Shuffle the fate deck and give each hero a hand.

        >>> from t13book.other_games import system13
        >>> table, _ = system13.Table.deal(system13.Hero.of("Vesper", 6, 9, 5, 7), seed=13)
        >>> len(table.hand("Vesper"))
        4
        """
        cards, chance = Chance.seeded(seed).shuffled((deck or standard_deck()).cards)
        table = cls(cards, chance)
        steps = [Step(f"The fate deck of {counted(len(cards), 'card')} is shuffled.", "Fate deck")]
        for hero in heroes:
            table, dealt = table.seated(hero)
            steps += dealt
        return table, tuple(steps)

    def seat(self, name: str) -> int:
        return look_up(name, {hero.name: at for at, hero in enumerate(self.heroes)}, "hero")

    def hand(self, name: str) -> Cards:
        return self.hands[self.seat(name)]

    def holding(self, seat: int, hand: Cards) -> "Table":
        return replace(self, hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))

    def seated(self, hero: Hero, instead_of: str | None = None) -> tuple["Table", Steps]:
        """Add a hero, or change one who keeps their cards."""
        seat = len(self.heroes) if instead_of is None else self.seat(instead_of)
        before, after = self.heroes[:seat], self.heroes[seat + 1 :]
        if any(fold(seated.name) == fold(hero.name) for seated in before + after):
            raise T13Error(f"There is already a hero called {quoted(hero.name)}.")
        table = replace(self, heroes=(*before, hero, *after))
        return (table.holding(seat, ()) if instead_of is None else table).refilled(seat)

    def unseated(self, name: str) -> tuple["Table", Steps]:
        """Take a hero away. Their cards were never played, so none goes to the ruin pile."""
        seat = self.seat(name)
        table = replace(
            self,
            heroes=self.heroes[:seat] + self.heroes[seat + 1 :],
            hands=self.hands[:seat] + self.hands[seat + 1 :],
            discard=self.discard + self.hands[seat],
        )
        return table, (Step(f"{self.heroes[seat].name} leaves and discards their hand.", "Hands"),)

    def draw(self) -> tuple[FateCard | None, "Table", Steps]:
        """Take the top card, reshuffling if need be. None if there is nothing left to shuffle."""
        if self.deck:
            return self.deck[0], replace(self, deck=self.deck[1:]), ()
        if not self.discard:
            text = "The deck and the discard pile are both empty, so no card is drawn."
            return None, self, (Step(text, "Reshuffling"),)
        deck, chance = self.chance.shuffled(self.discard)
        text = f"The deck is spent. The discard pile ({counted(len(deck), 'card')}) is shuffled in."
        table = replace(self, deck=deck[1:], discard=(), chance=chance)
        return deck[0], table, (Step(text, "Reshuffling"),)

    def refilled(self, seat: int) -> tuple["Table", Steps]:
        """Draw a hero's hand back up to its size."""
        hero, table, drawn, steps = self.heroes[seat], self, list[FateCard](), list[Step]()
        for _ in range(hero.hand_size - len(self.hands[seat])):
            card, table, said = table.draw()
            steps += said
            if card is None:
                break
            drawn.append(card)
        if drawn:
            steps.append(Step(f"{hero.name} draws {listed(drawn)}.", "Hands"))
        return table.holding(seat, (*self.hands[seat], *drawn)), tuple(steps)

    def cleared(self, used: Cards) -> tuple["Table", Steps]:
        """Put used cards away: ruin to the Narrator, the rest to the discard pile."""
        ruin = tuple(card for card in used if card.suit is Suit.RUIN)
        rest = tuple(card for card in used if card.suit is not Suit.RUIN)
        table = replace(self, discard=self.discard + rest, ruin=self.ruin + ruin)
        steps = [Step(f"To the discard pile: {listed(rest)}.", "Discard pile")] if rest else []
        if ruin:
            steps.append(Step(f"To the Narrator’s ruin pile: {listed(ruin)}.", "Ruin pile"))
        return table, tuple(steps)

    def read_aura(self) -> tuple[FateCard, "Table", Steps]:
        """Turn up a card for its polarity, which is the situation's aura."""
        card, table, steps = self.draw()
        if card is None:
            raise T13Error("There is no card to turn up: the deck and discard pile are empty.")
        table, put_away = table.cleared((card,))
        turned = Step(f"The Narrator turns up {card}.", "Aura")
        return card, table, (*steps, turned, aura(card), *put_away)

    def with_hand(self, name: str, cards: str) -> tuple["Table", Steps]:
        """Give a hero the real cards that they hold. Their old ones go under the deck.

        >>> from t13book.other_games import system13
        >>> table, _ = system13.Table.deal(system13.Hero.of("Vesper", 6, 9, 5, 7), seed=13)
        >>> table, _ = table.with_hand("Vesper", "S6 A2 W8")
        >>> [card.value for card in table.hand("Vesper")]
        [6, 2, 8]
        """
        seat = self.seat(name)
        hero, table = self.heroes[seat], replace(self, deck=self.deck + self.hands[seat])
        hand, table = table._taking(cards)
        if not 0 < len(hand) <= hero.hand_size:
            most = counted(hero.hand_size, "card")
            raise T13Error(f"{hero.name}’s hand holds from 1 to {most}, not {len(hand)}.")
        return table.holding(seat, hand), (Step(f"{hero.name} holds {listed(hand)}.", "Hands"),)

    def stacked(self, cards: str) -> tuple["Table", Steps]:
        """Name the next cards off the deck, to follow a real one.

        >>> from t13book.other_games import system13
        >>> table, _ = system13.Table.deal(system13.Hero.of("Vesper", 6, 9, 5, 7), seed=13)
        >>> table.stacked("R5")[0].deck[0].value
        5
        """
        top, table = self._taking(cards)
        if not top:
            raise T13Error("Name at least one card, such as S5 or Agility 3+.")
        step = Step(f"The next off the deck will be {listed(top)}.", "Fate deck")
        return replace(table, deck=top + table.deck), (step,)

    def ending(self) -> Ending:
        """Check the Narrator's duty to finish play with an empty ruin pile.

        >>> from t13book.other_games import system13
        >>> table, _ = system13.Table.deal(system13.Hero.of("Vesper", 6, 9, 5, 7), seed=13)
        >>> print(table.ending())
        The ruin pile is empty
        """
        text = "The Narrator holds no ruin, so play may end."
        if self.ruin:
            text = (
                f"The Narrator still holds {listed(self.ruin)}, worth {total(self.ruin)}. "
                "With villainy afoot, all of it must be played before play ends."
            )
        return Ending(self.ruin, (Step(text, "Ruin pile"),))

    def _taking(self, cards: str) -> tuple[Cards, "Table"]:
        taken = pick(cards, self.deck + self.discard, "the deck or the discard pile")
        deck, discard = self.deck, self.discard
        for card in taken:
            if card in deck:
                deck = without(deck, card)
            else:
                discard = without(discard, card)
        return taken, replace(self, deck=deck, discard=discard)


def aura(card: FateCard) -> Step:
    """Say what the Narrator may read from a card besides its value."""
    extras = [(" Event", card.event), (" Calling", card.calling)]
    twists = "".join(f"{label}: {text.rstrip('.')}." for label, text in extras if text)
    return Step(f"The aura is {card.polarity}.{twists}", "Aura")
