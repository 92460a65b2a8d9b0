"""The Learn tab."""

from markupsafe import Markup

from t13book.core.names import look_up
from t13book.learn import glossary
from t13book.learn.lessons import LESSONS, Lesson, lesson
from t13book.widgets.book import Book, BookPanel
from t13book.widgets.kit import action
from t13book.widgets.learn.bench import Bench
from t13book.widgets.learn.progress import Progress
from t13book.widgets.learn.quiz import TEMPLATES, Quiz

VIEWS = ("Lessons", "Glossary", "Quick reference")
_MOST_FOUND = 24


class LearnPanel(BookPanel):
    """The lessons, a searchable glossary and the quick reference.

    `follow` takes `lesson` (a number or a name), `term` (words to look up) or `view`.
    """

    def __init__(self, book: Book | None = None, seed: int | None = None) -> None:
        super().__init__(book)
        self.view, self.words, self.topic = VIEWS[0], "", ""
        self.lesson: Lesson | None = None
        self.progress = Progress(self.browser)
        self.quiz = Quiz(self.progress, seed)
        self._bench = Bench(self.book, self.refresh)
        above, below = self.surface(self._above, self._bench), self.surface(self._below, self.quiz)
        self.show(above, self._bench.widget, below)

    def follow(self, **params: str) -> None:
        if "lesson" in params:
            self.take(params["lesson"])
        elif "term" in params:
            self.search(params["term"])
        elif "view" in params:
            self.switch(params["view"])

    def place(self) -> dict[str, str]:
        if self.lesson:
            return {"lesson": str(LESSONS.index(self.lesson) + 1)}
        if self.view == "Glossary" and self.words:
            return {"term": self.words}
        return {} if self.view == VIEWS[0] else {"view": self.view}

    @action(repeats=True)
    def switch(self, view: str) -> None:
        self.view = look_up(view, {name: name for name in VIEWS}, "part of the Learn tab")
        self.lesson = None
        self._bench.clear()

    @action(repeats=True)
    def take(self, name: str) -> None:
        taught = lesson(name)
        self.quiz.begin(taught)
        self._bench.lay_out(taught)
        self.view, self.lesson = VIEWS[0], taught

    @action(repeats=True)
    def search(self, words: str) -> None:
        self.switch("Glossary")
        self.words = words[:100]

    @action(repeats=True)
    def browse(self, topic: str) -> None:
        self.topic = look_up(topic, {name: name for name in glossary.topics()}, "topic")
        self.words = ""

    @action
    def duel(self) -> None:
        self.book.go("Ordeal", ready="duel")

    @action
    def start_again(self) -> None:
        self.progress.forget()

    @action
    def print_reference(self) -> None:
        from t13book.learn.reference import quick_reference

        self.browser.print_page(quick_reference())

    @action
    def download_reference(self) -> None:
        from t13book.learn.reference import quick_reference

        self.browser.download("t13-quick-reference.html", quick_reference())

    def _above(self) -> Markup:
        tabs = TEMPLATES.render("tabs.html", views=VIEWS, view=self.view)
        if self.lesson:
            from t13book.learn.prose import prose

            text = prose(self.lesson.text)
            reading = TEMPLATES.render(
                "lesson.html", lesson=self.lesson, all=LESSONS, text=text, progress=self.progress
            )
            return tabs + reading + self._bench.draw()
        if self.view == "Glossary":
            return tabs + self._glossary()
        if self.view == "Quick reference":
            from t13book.learn.reference import pages

            return tabs + TEMPLATES.render("reference.html", pages=pages())
        linked = self.book.navigator is None
        return tabs + TEMPLATES.render(
            "home.html", all=LESSONS, progress=self.progress, linked=linked
        )

    def _glossary(self) -> Markup:
        topic, searching = self.topic or glossary.topics()[0], bool(self.words.strip())
        everything = glossary.search(self.words) if searching else glossary.entries()
        found = [one for one in everything if searching or one.topic == topic]
        return TEMPLATES.render(
            "glossary.html",
            words=self.words,
            topics=glossary.topics(),
            topic="" if searching else topic,
            best=glossary.card(found[0].term, self.book.rules) if searching and found else "",
            found=found[1:_MOST_FOUND] if searching else found,
            count=len(found),
        )

    def _below(self) -> Markup:
        if self.lesson is None:
            return Markup()
        onward = TEMPLATES.render("onward.html", lesson=self.lesson, all=LESSONS)
        return self.quiz.draw() + onward
