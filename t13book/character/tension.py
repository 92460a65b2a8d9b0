"""The Stress that an Annex's Edges and Glows bring or spend, in a Test, an attack or an Action."""

from collections.abc import Sequence
from typing import NamedTuple

from t13book.character import stress
from t13book.character.annexes import EDGE, GLOW, AnnexSheet
from t13book.character.sheet import Sheet
from t13book.core.steps import Step
from t13book.core.words import counted
from t13book.rules.cards import Card, Suit
from t13book.rules.facets import Facet


class Feeding(NamedTuple):
    """What War and Flaming do with some cards.

    Attributes:
        dimmed: A War Glow lacks its 1 Stress a card, so that only its Edge works.
    """

    dimmed: bool
    relieved: int
    gained: int
    steps: tuple[Step, ...]


def feeding(sheet: Sheet, source: AnnexSheet, cards: Sequence[Card]) -> Feeding:
    glows = [facet for facet in (Facet.TRIAL, Facet.PHOENIX) if source.has(facet, GLOW)]
    held, steps = stress.total(sheet) if glows else 0, []
    if dimmed := Facet.TRIAL in glows and held < len(cards):
        glows.remove(Facet.TRIAL)
        text = f"The War Glow needs {len(cards)} Stress, and {sheet.name} has {held}"
        steps.append(Step(f"{text}: only the Edge works.", "Glow"))
    if relieved := min(len(glows) * len(cards), held):
        text = f"Each card Relieves 1 Stress for each War or Flaming Glow: {relieved}."
        steps.append(Step(text, "Glow"))
    edged = source.has(Facet.TRIAL, EDGE) and Facet.TRIAL not in glows
    if gained := sum(one.suit is not Suit.SPADES for one in cards) * edged:
        text = f"A War Edge brings Stress for {counted(gained, 'card')} other than ♠."
        steps.append(Step(text, "Edge"))
    return Feeding(dimmed, relieved, gained, tuple(steps))


def relief(source: AnnexSheet, rolled: int) -> int:
    """Return the Stress that a Relieving Descendant takes from its user, given its die's roll."""
    return {EDGE: rolled, GLOW: stress.EVERYTHING}.get(source.edge("Relieving"), 0)


def burden(source: AnnexSheet, rolled: int) -> tuple[int, int]:
    """Return the Stress that a Stressful Descendant brings its user, and its target."""
    if not (source.holder and (reach := source.edge("Stressful"))):
        return 0, 0
    times = source.holder.edges_and_glows[0] if reach == GLOW else 1
    return rolled * times, max(source.die.highest, 0) * times
