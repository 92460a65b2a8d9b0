"""The Referee asks the party for a roll and sees the answers, or makes it for them in secret."""

from fractions import Fraction
from typing import Any

from markupsafe import Markup

from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.rules.facets import Facet
from t13book.rules.testing.modifiers import read_difficulty
from t13book.widgets.dice import setups
from t13book.widgets.dice.company import Others
from t13book.widgets.dice.form import Values, attempted
from t13book.widgets.dice.log import Entry, Log
from t13book.widgets.dice.taking import answer, roll_into
from t13book.widgets.kit import action
from t13book.widgets.party.drawing import TEMPLATES

_FIELDS: dict[str, Any] = {"reason": "", "source": "", "difficulty": "", "hidden": False}


class Asking:
    """Everyone is asked but those who are `left_out`, so that a new member is asked too."""

    def __init__(self, log: Log) -> None:
        self.log, self.book = log, log.book
        self.form, self.left_out = dict(_FIELDS), set[str]()
        # What this page last did, which is brought into view: a request, or some secret rolls.
        self._asked, self._secret = 0, list[Entry]()
        self._others = Others(self.book)

    @property
    def who(self) -> list[str]:
        return [key for key in self.book.party if key not in self.left_out]

    @action
    def set_request(self, field: str, value: Any) -> None:
        self.form[look_up(field, {name: name for name in _FIELDS}, "field")] = value

    @action
    def include(self, key: str, included: bool) -> None:
        self.left_out = self.left_out - {key} if included else self.left_out | {key}

    def _difficulty(self) -> float:
        if not str(self.form["difficulty"]).strip():
            raise T13Error("Choose how hard it is.")
        return read_difficulty(self.form["difficulty"])

    def _values(self, key: str) -> Values:
        chosen = {"source": self.form["source"], "difficulty": str(self._difficulty())}
        return setups.DEFAULTS | chosen | {"character": key}

    def _chance(self, key: str) -> Fraction | None:
        if not self.form["source"]:
            return None
        odds = attempted(lambda: setups.build(self._others, self._values(key)).chances())
        return odds.value.success if odds.value else None

    @action
    def ask_for_roll(self) -> None:
        form = self.form
        ask = self.book.table.ask(
            self.who, form["source"], self._difficulty(), form["reason"], bool(form["hidden"])
        )
        self._asked, self._secret = ask.number, []

    @action
    def roll_for_them(self) -> None:
        self.book.table.as_referee()
        if not self.who:
            raise T13Error("Tick at least one character to roll for.")
        if not self.form["source"]:
            raise T13Error("Choose a Facet or an Annex under “What to roll” first.")
        self.book.poll(self.who)
        # Nobody rolls unless everyone can.
        for key in self.who:
            setups.build(self._others, self._values(key))
        self.log.secret = True
        for key in self.who:
            values = self._values(key)
            setup = setups.build(self._others, values)
            roll_into(self.log, setup, values, reason=self.form["reason"].strip())
        self._asked, self._secret = 0, self.log.entries[-len(self.who) :]

    @action
    def answer_for(self, number: int, key: str, source: str = "") -> None:
        """Make a roll that was asked of someone whose player has no page open."""
        self.book.table.as_referee()
        answer(self.log, key, number, source=source)

    @action
    def close_request(self, number: int) -> None:
        self.book.table.as_referee()
        self.book.table.log.close(number)

    def draw(self) -> Markup:
        """Draw the form. An Annex is offered if everyone who is asked has one of that name."""
        held = [list(self.book.sheet(key).sources) for key in self.who] or [[]]
        annexes = [name for name in held[0] if all(name in names for names in held)]
        sources = dict.fromkeys([*annexes, *map(str, Facet), self.form["source"]])
        return TEMPLATES.render(
            "asking.html",
            book=self.book,
            form=self.form,
            who=self.who,
            sources=list(filter(None, sources)),
            chances={key: self._chance(key) for key in self.who},
        )

    def _abilities(self, key: str) -> list[str]:
        return list(dict.fromkeys([*self.book.sheet(key).sources, *map(str, Facet)]))

    def answers(self) -> Markup:
        """Draw each request that is waiting, and the latest even if everyone has answered it."""
        table, labels = self.book.table, self.book.labels()
        shown = []
        for age, ask in enumerate(reversed(table.log.asks())):
            answers = {} if ask.closed else table.answers(ask)
            waiting = [key for key in ask.who if key in labels and key not in answers]
            if not ask.closed and (waiting or age == 0):
                shown.append((ask, answers, waiting))
        secret = [entry for entry in self._secret if not entry.undone]
        return TEMPLATES.render(
            "answers.html",
            abilities=self._abilities,
            shown=shown,
            labels=labels,
            asked=self._asked,
            secret=secret,
        )
