"""The deck rules."""

from collections import Counter
from dataclasses import dataclass, replace

from t13book.core.names import fold
from t13book.core.steps import Step
from t13book.core.words import counted, listed
from t13book.draw.html import Explained
from t13book.other_games.thirteen.decks import Deck

DECK_SIZE = 40
MOST_SUPPORTING = 10
MOST_COPIES = 3


@dataclass(frozen=True)
class DeckCheck(Explained):
    """`steps` go through every deck rule; `problems` are the ones that are broken."""

    deck: str
    steps: tuple[Step, ...]
    problems: tuple[Step, ...]

    @property
    def legal(self) -> bool:
        return not self.problems

    def _repr_html_(self) -> str:
        return Explained._repr_html_(replace(self, steps=self.problems or self.steps))

    def __str__(self) -> str:
        found = counted(len(self.problems), "problem") if self.problems else "a legal deck"
        return f"{self.deck}: {found}"


def check_deck(deck: Deck) -> DeckCheck:
    """List every deck rule that `deck` breaks. Names and factions match in any letter case.

    >>> from t13book.other_games import thirteen
    >>> thirteen.check_deck(thirteen.our_decks()[0]).problems
    ()
    """
    size = len(deck.cards)
    counts = (size == DECK_SIZE, f"It has {counted(size, 'card')}; a deck needs {DECK_SIZE}.")
    findings = [("Deck size", *counts), *_factions(deck), *_copies(deck)]
    steps = [(kept, Step(text, rule)) for rule, kept, text in findings]
    broken = tuple(step for kept, step in steps if not kept)
    return DeckCheck(deck.name, tuple(step for _, step in steps), broken)


def _factions(deck: Deck) -> list[tuple[str, bool, str]]:
    sizes = Counter(fold(card.faction) for card in deck.cards)
    primary, least = fold(deck.primary), DECK_SIZE - MOST_SUPPORTING
    supporting = {fold(name): name for name in deck.supporting if fold(name) != primary}
    found = []
    if primary:
        held = counted(sizes[primary], "card")
        text = f"Its primary faction, {deck.primary}, has {held}; it needs at least {least}."
        found.append(("Primary faction", sizes[primary] >= least, text))
    else:
        found.append(("Primary faction", False, "It names no primary faction; it needs one."))
    if len(supporting) > 1:
        text = f"It names {listed(supporting.values())} as supporting factions; the most is one."
        found.append(("Supporting faction", False, text))
    if supporting:
        count = sum(sizes[key] for key in supporting)
        text = (
            f"It has {counted(count, 'supporting card')}, from {listed(supporting.values())}; "
            f"the most is {MOST_SUPPORTING}."
        )
        found.append(("Supporting faction", count <= MOST_SUPPORTING, text))
    strays: dict[str, list[str]] = {}
    for card, _ in deck.entries:
        if fold(card.faction) not in (primary, *supporting):
            strays.setdefault(card.faction, []).append(card.name)
    for faction, names in strays.items():
        text = f"{faction} is not its primary or supporting faction, which rules out "
        found.append(("Factions", False, f"{text}{listed(dict.fromkeys(names))}."))
    if primary and not strays:
        found.append(("Factions", True, "It has no card from any other faction."))
    return found


def _copies(deck: Deck) -> list[tuple[str, bool, str]]:
    names = {fold(card.name): card.name for card in reversed(deck.cards)}
    over = [
        ("Copies", False, f"It has {count} copies of {names[key]}; the most is {MOST_COPIES}.")
        for key, count in Counter(fold(card.name) for card in deck.cards).items()
        if count > MOST_COPIES
    ]
    return over or [("Copies", True, f"No card has more than {MOST_COPIES} copies.")]
