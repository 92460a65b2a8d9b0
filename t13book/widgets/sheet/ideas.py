"""Starting from an idea, and finding ready Annexes and Hitches.

The libraries are imported where they are used, so that a sheet opens without them.
"""

from typing import TYPE_CHECKING

from t13book.widgets.kit import action
from t13book.widgets.sheet.guide import Guide

if TYPE_CHECKING:
    from t13book.character.concepts.library import Concept, ReadyHitch
    from t13book.character.concepts.making import Fitting
    from t13book.character.concepts.taking import Allowance, Offer

_PAGE = 6


def _checked(text: str) -> str:
    from t13book.character.concepts.words import plain

    plain(text)
    return text


class Ideas:
    """The top of the New view.

    Attributes:
        picked: The concept that was pressed, if it is not simply the nearest to the `idea`.
    """

    def __init__(self, guide: Guide) -> None:
        self.guide, self.stand = guide, guide.stand
        self.idea = self.picked = self.genre = ""
        self.hero = False
        self.shown = _PAGE

    def genres(self) -> list[str]:
        from t13book.character.concepts import find_concepts

        return list(dict.fromkeys(concept.genre for concept in find_concepts()))

    def concepts(self) -> "list[Concept]":
        """Those that fit the idea come first. The rest take turns by genre."""
        from t13book.character.concepts.library import find_concepts, mixed

        fitting = find_concepts(self.idea, self.genre) if self.idea.strip() else []
        return list(dict.fromkeys([*fitting, *mixed(find_concepts(genre=self.genre))]))

    def fitting(self, name: str = "") -> "Fitting | None":
        from t13book.character.concepts.making import fitted

        if not (self.idea.strip() or self.picked):
            return None
        return fitted(self.idea, self.picked, name, self.stand.book.rules, hero=self.hero)

    @action
    def imagine(self, idea: str) -> None:
        self.idea, self.picked, self.genre, self.shown = _checked(idea), "", "", _PAGE

    @action(repeats=True)
    def pick_concept(self, name: str) -> None:
        from t13book.character.concepts import library

        self.picked = library.entry(name, library.concepts(), "concept").name

    @action(repeats=True)
    def start_as_hero(self, wanted: bool) -> None:
        self.hero = wanted

    @action(repeats=True)
    def pick_genre(self, genre: str) -> None:
        self.genre = genre

    @action(repeats=True)
    def all_concepts(self) -> None:
        self.shown = len(self.concepts())

    @action
    def make(self, called: str) -> None:
        fitting = self.fitting(called)
        if fitting:
            self.guide.welcome(fitting.sheet.character)
            offer = ("Change anything, step by step", "go_to", [self.guide.steps[0]])
            self.stand.say(f"{self.stand.host.name} is saved, and ready to play.", offer=offer)
            self.imagine("")


class Finder:
    """The search for a ready Annex or Hitch for the shown sheet."""

    def __init__(self, guide: Guide) -> None:
        self.stand = guide.stand
        self.ability = self.trouble = ""
        self.shown = _PAGE

    def allowance(self) -> "Allowance":
        from t13book.character.concepts import allowance

        return allowance(self.stand.sheet)

    def offers(self) -> "tuple[list[Offer], int]":
        """Return the Annexes to show, and how many more were found."""
        from t13book.character.concepts import find_annexes, taking

        sheet = self.stand.sheet
        found = find_annexes(self.ability) if self.ability.strip() else taking.suited(sheet)
        new = [ready for ready in found if not taking.holds(sheet, ready)]
        offers = [taking.offer(sheet, ready) for ready in new[: self.shown]]
        return offers, len(new) - len(offers)

    def hitches(self) -> "list[ReadyHitch]":
        from t13book.character.concepts import find_hitches

        held = {hitch.name for hitch in self.stand.sheet.character.hitches}
        return [ready for ready in find_hitches(self.trouble) if ready.name not in held]

    @action
    def seek_annex(self, words: str) -> None:
        self.ability, self.shown, self.stand.said = _checked(words), _PAGE, None

    @action(repeats=True)
    def more_annexes(self) -> None:
        self.shown += 2 * _PAGE

    @action
    def take_annex(self, name: str) -> None:
        from t13book.character.concepts import add_annex

        before = self.stand.sheet
        after = add_annex(before, name)
        self.stand.edit(after.character, f"adding {name}")
        added = " and ".join(annex.name for annex in after.annexes[len(before.annexes) :])
        self.stand.say(f"Added {added}.", at="finder")

    @action
    def seek_hitch(self, words: str) -> None:
        self.trouble = _checked(words)

    @action
    def take_hitch_found(self, name: str) -> None:
        from t13book.character.concepts import add_hitch

        found = {ready.name: ready for ready in self.hitches()}
        after = add_hitch(self.stand.sheet, found.get(name, name))
        self.stand.edit(after.character, f"adding {name}")
        self.trouble = ""
