"""The Tide of Battle: who has it, and what each card does with it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from t13book.core.steps import Step
from t13book.ordeal.setup.card_meanings import key, lore
from t13book.rules import data
from t13book.rules.cards import Card


@dataclass(frozen=True, slots=True)
class Tally:
    """What one side has done this Round. The first four fields decide who Flows, in order."""

    tricks: int = 0
    worst_dealt: int = 0
    avoided: int = 0
    readied: int = 0
    carnage_taken: int = 0
    wounds_taken: int = 0


@dataclass(frozen=True, slots=True)
class Tide:
    flowing: str = ""
    ebbing: str = ""
    card: Card | None = None

    @property
    def effect(self) -> "TideEffect":
        return _effects()[key(self.card)] if self.card else TideEffect("")

    def modifier(self, side: str, what: str) -> int:
        """Return a side's Pips a card, or Levels, for something such as `attack` or `move`."""
        if self.card is None:
            return 0
        effect = self.effect
        mine = effect.flowing if side == self.flowing else effect.ebbing
        own = mine.get(what, 0) if side in (self.flowing, self.ebbing) else 0
        return own + effect.both.get(what, 0)

    def describe(self) -> Step:
        """Spell out the card's effect. What the table cannot apply by itself is a prompt."""
        effect, name = self.effect, lore(self.card).tide if self.card else ""
        sides = {"F": self.flowing or "the Flowing side", "E": self.ebbing or "the Ebbing side"}
        text = f"The Tide card is {self.card}, {name}. {effect.text.format(**sides)}"
        return Step(text, "Tide of Battle", prompt=effect.prompt)


@dataclass(frozen=True)
class TideEffect:
    """A card's effect, with the parts of it that are figures, for each side and for both."""

    text: str
    flowing: Mapping[str, int] = field(default_factory=dict)
    ebbing: Mapping[str, int] = field(default_factory=dict)
    both: Mapping[str, int] = field(default_factory=dict)
    prompt: bool = False


@cache
def _effects() -> dict[str, TideEffect]:
    def figures(text: str) -> dict[str, int]:
        pairs = (part.partition("=") for part in text.split())
        return {name: int(amount or 1) for name, _, amount in pairs}

    return {
        row["card"]: TideEffect(
            row["text"],
            figures(row["flowing"]),
            figures(row["ebbing"]),
            figures(row["both"]),
            prompt=row["prompt"] == "yes",
        )
        for row in data.records("tide.csv")
    }


_REASONS = (
    "won the most Tricks",
    "dealt the largest Wound",
    "Soaked or avoided the most",
    "played the most cards to Prepare or move",
)


def turn_of_tide(tallies: Mapping[str, Tally]) -> tuple[Tide, tuple[Step, ...]]:
    """Decide the Tide from a Round's tallies. A full tie leaves nobody with it."""
    leaders, flowing, steps = list(tallies), "", []
    for place, reason in enumerate(_REASONS):
        scores = {side: _merits(tallies[side])[place] for side in leaders}
        leaders = [side for side in leaders if scores[side] == max(scores.values())]
        if len(leaders) == 1:
            flowing = leaders[0]
            steps.append(f"The Tide Flows for {flowing}, who {reason}.")
            break
    hurt = {s: (t.carnage_taken, t.wounds_taken) for s, t in tallies.items() if s != flowing}
    worst = [side for side in hurt if hurt[side] == max(hurt.values())]
    ebbing = worst[0] if flowing and len(worst) == 1 else ""
    if ebbing:
        why = "are the worst hurt of the rest" if any(hurt[ebbing]) else "oppose them"
        steps.append(f"It Ebbs for {ebbing}, who {why}.")
    told = steps or ["No side has the better of it, so there is no Tide."]
    return Tide(flowing, ebbing), tuple(Step(text, "Tide of Battle") for text in told)


def _merits(tally: Tally) -> tuple[int, int, int, int]:
    return tally.tricks, tally.worst_dealt, tally.avoided, tally.readied
