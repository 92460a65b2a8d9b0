"""The questions that a game asks, and the answers to them."""

from typing import Generic, Literal, TypeVar

from t13book.core.errors import quoted
from t13book.core.piles import beyond
from t13book.core.records import record, small_record
from t13book.core.reprs import Brief, clipped
from t13book.core.words import counted, listed

C = TypeVar("C")

REFEREE = "Referee"
_PART_WANTED = {"option": 0, "cards": 1, "draw": 1, "number": 2, "roll": 2}


@small_record
class Option:
    """One thing that could be chosen. With a `why_not` it is shown but refused."""

    key: str
    label: str
    why_not: str = ""


@record
class Move(Brief, Generic[C]):
    """An answer: an option's key, some cards or a number.

    >>> from t13book.core.decisions import Move
    >>> Move(option="wait")
    Move(option='wait')
    """

    option: str = ""
    cards: tuple[C, ...] = ()
    number: int | None = None


@record
class Decision(Generic[C]):
    """Who chooses next, and what.

    Attributes:
        who: The side that chooses, or `REFEREE`.
        topic: A stable word for the kind of choice, for programs.
        prompt: The question, for people.
        kind: `draw` and `roll` ask for real cards or dice; an empty move leaves them to chance.
        options: For `option`. The first legal one is the default.
        cards: For `cards`: those that may be chosen.
        least: The fewest cards, or the lowest number.
        most: The most cards, or the highest number.
    """

    who: str
    topic: str
    prompt: str
    kind: Literal["option", "cards", "number", "draw", "roll"] = "option"
    options: tuple[Option, ...] = ()
    cards: tuple[C, ...] = ()
    least: int = 0
    most: int = 0

    def __repr__(self) -> str:
        keys = listed((repr(option.key) for option in self.legal), "or")
        return clipped(f"<{self.who}: {self.prompt} {keys or listed(self.cards)}".strip() + ">")

    @property
    def legal(self) -> tuple[Option, ...]:
        return tuple([option for option in self.options if not option.why_not])

    @property
    def default(self) -> Move[C]:
        """The plainest legal answer: the first option, the fewest cards, the lowest number."""
        if self.kind == "option":
            return Move(self.legal[0].key)
        if self.kind == "cards":
            return Move(cards=self.cards[: self.least])
        return Move(number=self.least) if self.kind == "number" else Move()

    @property
    def forced(self) -> bool:
        """Whether only one answer is legal, so that nobody need be asked."""
        if self.kind == "option":
            return len(self.legal) == 1
        if self.kind == "cards":
            alike = self.least == self.most and len(set(self.cards)) == 1
            return alike or self.most == 0 or self.least >= len(self.cards)
        return self.kind == "number" and self.least == self.most

    def why_not(self, move: Move[C]) -> str:
        """Explain why `move` does not answer this; empty if it does."""
        given = (bool(move.option), bool(move.cards), move.number is not None)
        wanted = _PART_WANTED[self.kind]
        if sum(given) > given[wanted]:
            return f"This choice needs {('an option', 'cards', 'a number')[wanted]}."
        if self.kind in ("draw", "roll") and not any(given):
            return ""
        if self.kind == "option":
            for option in self.options:
                if option.key == move.option:
                    return option.why_not
            keys = listed((option.key for option in self.legal), "or")
            return f"{quoted(move.option)} is not on offer. Choose {keys}."
        if self.kind in ("number", "roll"):
            fits = isinstance(move.number, int) and self.least <= move.number <= self.most
            return "" if fits else f"Give a whole number from {self.least} to {self.most}."
        if not self.least <= len(move.cards) <= self.most:
            span = "" if self.least == self.most else f"{self.least} to "
            return f"This takes {span}{counted(self.most, 'card')}, not {len(move.cards)}."
        missing = dict.fromkeys(beyond(move.cards, self.cards)) if self.kind == "cards" else None
        if missing:
            return f"{listed(missing)} cannot be chosen here. Choose from {listed(self.cards)}."
        return ""
