"""The box that prices an action, from words or from pickers."""

from functools import partial

from markupsafe import Markup

from t13book.core.errors import T13Error, quoted
from t13book.rules.house import Potency
from t13book.rules.sway import Cost, Entry, Method, ladder
from t13book.rules.sway.entries import COLUMNS, columns
from t13book.rules.sway.everyday import ACTIVITY
from t13book.rules.sway.phrases import Part, read_parts
from t13book.widgets.book import Book
from t13book.widgets.dice.form import Answer, Form, attempted
from t13book.widgets.kit import action
from t13book.widgets.sway.drawing import TEMPLATES

EXAMPLE = "flesh wound, 300 people, for 3 days"


class Pricing:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.form = Form("price", words=EXAMPLE, potency="", stages="3", column="wound")
        self._read: tuple[str, Answer[tuple[Part, ...]]] | None = None

    @property
    def parts(self) -> Answer[tuple[Part, ...]]:
        words = self.form["words"]
        if self._read is None or self._read[0] != words:
            self._read = words, attempted(lambda: read_parts(words))
        return self._read[1]

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(part.entry for part in self.parts.value or () if part.entry)

    @property
    def cost(self) -> Cost | None:
        """The action's cost. There is none until every part of it is understood."""
        whole = self.entries and len(self.entries) == len(self.parts.value or ())
        return Cost(self.entries, self.book.rules) if whole else None

    @property
    def potency(self) -> Potency:
        return Potency.parse(self.form["potency"] or self.book.rules.potency)

    @action
    def reword(self, typed: str, words: str) -> None:
        """Replace the part that was typed so or, with no words, drop it."""
        texts = [part.typed for part in self.parts.value or ()]
        if typed not in texts:
            raise T13Error(f"{quoted(typed)} is no longer part of the action.")
        texts[texts.index(typed)] = words
        self.form.put("words", ", ".join(filter(None, texts)))

    @action
    def add_part(self, words: str) -> None:
        if not words:
            raise T13Error("Choose an item to add.")
        longer = ", ".join(filter(None, [self.form["words"].strip(" ,"), words]))
        read_parts(longer)
        self.form.put("words", longer)

    def _tasks(self) -> list[Part]:
        """Return the words that may name an everyday task, if the action has none yet."""
        if any(entry.column == ACTIVITY for entry in self.entries):
            return []
        return [part for part in self.parts.value or () if part.unknown][:1]

    def draw(self) -> Markup:
        cost, potency, stages = self.cost, self.potency, self.form["stages"]
        totals = {m: attempted(partial(cost.working, potency, m, stages)) for m in Method if cost}
        # A label that is repeated down a column is charged at its lowest row.
        cheapest = {entry.label: entry for entry in reversed(columns()[self.form["column"]])}
        items = sorted(cheapest.values(), key=lambda entry: entry.chi)
        return TEMPLATES.render(
            "pricing.html",
            form=self.form,
            parts=self.parts,
            priced=[
                (part, Cost((part.entry,)) if part.entry else None)
                for part in self.parts.value or ()
            ],
            tasks=self._tasks(),
            rungs=ladder(potency),
            cost=cost,
            potency=potency,
            potencies=list(Potency),
            totals=totals,
            columns=list(COLUMNS.items()),
            items=[(entry.words, f"{entry} · {entry.chi} Chi") for entry in items],
        )
