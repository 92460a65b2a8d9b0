"""The Learn tab."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from t13book.core.errors import T13Error, quoted
from t13book.core.names import look_up, whole
from t13book.learn import glossary
from t13book.learn.lessons import LESSONS, Lesson
from t13book.learn.lessons import lesson as lesson_named
from t13book.widgets.book import Book, BookPanel
from t13book.widgets.kit import Input, Output, action, given
from t13book.widgets.learn.browsing import Browsing
from t13book.widgets.learn.classroom import Classroom
from t13book.widgets.learn.path import path
from t13book.widgets.learn.quiz import TEMPLATES

if TYPE_CHECKING:
    from t13book.widgets.learn.puzzling import Puzzling

VIEWS = ("Lessons", "Puzzles", "Glossary", "Card guide", "Facet guide", "Quick reference")
_MOST_FOUND = 24


class LearnPanel(BookPanel):
    """The lessons, puzzles and quick reference, and a glossary, a deck and the Facets to search.

    Its `value` is the lesson that is open. `lesson`, `term` and `view` are traits too: each opens
    a different page, so give one at a time.

    Args:
        book: The roster and house rules; by default those that the kernel's panels share.
        seed: Makes the rolls, puzzles and exercises repeatable.
        lesson: A lesson's number or title.
        term: Words to look up in the glossary.
        view: Lessons, Puzzles, Glossary, Card guide, Facet guide or Quick reference.

    >>> from t13book.widgets import LearnPanel
    >>> LearnPanel(lesson=3).value.title
    'Sway'
    """

    def __init__(
        self,
        book: Book | None = None,
        seed: int | None = None,
        *,
        lesson: int | str | None = None,
        term: str | None = None,
        view: str | None = None,
    ) -> None:
        super().__init__(book)
        self._view, self.words, self.topic = VIEWS[0], "", ""
        self._seed = seed
        self.room = Classroom(self.book, self.refresh, seed)
        self._browsing = Browsing()
        self._surface = self.surface(self._draw, *self.room.helpers, self._browsing)
        self._begin(given(lesson=lesson, term=term, view=view))
        self.show(self._surface, self.room.bench.widget)
        self.observe(lambda _: self._back_in_view(), "_dom_classes")

    @cached_property
    def puzzles(self) -> "Puzzling":
        # Not needed until a puzzle is asked for, and the workbook opens on the Learn tab.
        from t13book.widgets.learn.puzzling import Puzzling

        puzzles = Puzzling(self.room.board, self.browser, self._seed)
        self._surface.add_owner(puzzles)
        return puzzles

    @Output
    def value(self) -> Lesson | None:
        """The lesson that is open, if one is."""
        return self.room.lesson

    @Input
    def lesson(self) -> int:
        """The number of the lesson that is open, or 0 for none. Set it to a number or a title."""
        return LESSONS.index(self.room.lesson) + 1 if self.room.lesson else 0

    @Input
    def term(self) -> str:
        """The words in the glossary's search box. Setting them opens the glossary."""
        return self.words

    @Input
    def view(self) -> str:
        """The part that is open, such as "Lessons", "Glossary" or "Card guide"."""
        return self._view

    def _take(self, inputs: Mapping[str, Any]) -> None:
        if len(inputs) > 1:
            raise T13Error("Give a lesson, a term or a view, but only one: each is its own page.")
        if isinstance(inputs.get("lesson"), int):
            whole(inputs["lesson"], "The lesson's number", 0, len(LESSONS))
        if inputs.get("lesson") in (0, ""):
            self.switch(VIEWS[0])
        elif not isinstance(inputs.get("term", ""), str):
            raise T13Error(f"A term is words to look up, not {quoted(inputs['term'])}.")
        else:
            self.follow(**inputs)

    def gist(self) -> str:
        taught = self.room.lesson
        return f"lesson {self.lesson}, {taught.title}" if taught else self.view

    def follow(self, **params: str) -> None:
        """Take `lesson` (a number or a name), `term` (words to look up) or `view`."""
        if "lesson" in params:
            self.take(params["lesson"])
        elif "term" in params:
            self.search(params["term"])
        elif "view" in params:
            self.switch(params["view"])

    def place(self) -> dict[str, str]:
        if self.room.lesson:
            return {"lesson": str(self.lesson)}
        if self._view == "Glossary" and self.words:
            return {"term": self.words}
        return {} if self._view == VIEWS[0] else {"view": self._view}

    @action(repeats=True)
    def switch(self, view: str) -> None:
        self._view = look_up(view, {name: name for name in VIEWS}, "part of the Learn tab")
        self._browsing.words = ""
        self.room.leave()
        if self._view == "Puzzles":
            self.puzzles.deal_puzzle()

    @action(repeats=True)
    def take(self, name: str) -> None:
        self.room.begin(lesson_named(name))
        self._view = VIEWS[0]

    @action(repeats=True)
    def search(self, words: str) -> None:
        self.switch("Glossary")
        self.words = words[:100]

    @action(repeats=True)
    def browse(self, topic: str) -> None:
        self.topic = look_up(topic, {name: name for name in glossary.topics()}, "topic")
        self.words = ""

    @action
    def duel(self, ready: str) -> None:
        self.book.go("Ordeal", ready=ready)

    @action
    def make_a_character(self) -> None:
        self.book.go("Characters", view="New")

    @action
    def start_again(self) -> None:
        self.room.progress.forget()

    @action
    def print_reference(self) -> None:
        from t13book.learn.reference import quick_reference

        self.browser.print_page(quick_reference())

    @action
    def download_reference(self) -> None:
        from t13book.learn.reference import quick_reference

        self.browser.download("t13-quick-reference.html", quick_reference())

    def _back_in_view(self) -> None:
        """A duel may have been won while this tab was out of sight."""
        if "hidden" not in self._dom_classes:
            self.refresh()

    def _draw(self) -> Markup:
        # A phone has no room for the tabs above a step or a puzzle.
        if self.room.lesson:
            return self.room.draw()
        tabs = TEMPLATES.render("tabs.html", views=VIEWS, view=self._view)
        if self._view == "Puzzles":
            return self.puzzles.draw() + tabs
        if self._view == "Glossary":
            return tabs + self._glossary()
        if self._view == "Card guide":
            return tabs + self._browsing.draw_cards()
        if self._view == "Facet guide":
            return tabs + self._browsing.draw_facets()
        if self._view == "Quick reference":
            from t13book.learn.reference import pages

            return tabs + TEMPLATES.render("reference.html", pages=pages())
        progress, linked = self.room.progress, self.book.navigator is None
        legs, ahead = path(progress)
        return tabs + TEMPLATES.render(
            "home.html", all=LESSONS, progress=progress, path=legs, next=ahead, linked=linked
        )

    def _glossary(self) -> Markup:
        topic, searching = self.topic or glossary.topics()[0], bool(self.words.strip())
        everything = glossary.search(self.words) if searching else glossary.entries()
        found = [entry for entry in everything if searching or entry.topic == topic]
        return TEMPLATES.render(
            "glossary.html",
            words=self.words,
            topics=glossary.topics(),
            topic="" if searching else topic,
            best=glossary.card(found[0].term, self.book.rules) if searching and found else "",
            found=found[1:_MOST_FOUND] if searching else found,
            count=len(found),
            namesakes=self._browsing.draw_namesakes(self.words) if searching else "",
        )
