"""Starting a character: step by step, at random, or from nothing."""

from t13book.character import Character, Sheet, edits
from t13book.character.generator import random_character
from t13book.character.geometry import Geometry
from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.widgets.kit import action
from t13book.widgets.sheet.stand import Stand

STEPS = ("Facets", "Persona", "Core", "Hitches", "Proficiencies", "Gear", "Finish")


class Guide:
    steps = STEPS

    def __init__(self, stand: Stand) -> None:
        self.stand, self.book = stand, stand.book
        self.name, self.kind, self.step = "", "Grunt", STEPS[0]

    @property
    def geometry(self) -> Geometry:
        """What the name typed so far would give."""
        return Sheet(Character.of(name=self.name), self.book.rules).geometry

    def _create(self, character: Character, view: str) -> None:
        key = self.book.roster.add(character)
        self.book.poll()
        self.stand.turn_to(key, view)

    def _unused(self, name: str) -> str:
        return edits.unused(name, (sheet.name for sheet in self.book.wholes().values()))

    @action
    def naming(self, name: str) -> None:
        self.name = name

    @action
    def begin(self, name: str) -> None:
        if not name.strip():
            raise T13Error("Give your character a name. You can change it later.")
        self._create(Character.of(name=name, experience="fresh"), "Guide")
        self.name, self.step = "", STEPS[0]

    @action
    def go_to(self, step: str) -> None:
        self.step = look_up(step, {one: one for one in STEPS}, "step")
        self.stand.view, self.stand.editing = "Guide", ()

    @action
    def finish(self) -> None:
        self.stand.turn_to(self.book.save(self.stand.key), "Sheet")
        self.stand.said = f"{self.stand.host.name} is saved, and ready to play."

    @action
    def blank(self) -> None:
        self._create(Character.of(name=self._unused("Unnamed")), "Details")

    @action
    def choose_kind(self, kind: str) -> None:
        self.kind = kind

    @action
    def conjure(self, kind: str = "") -> None:
        made = random_character(kind or self.kind, rules=self.book.rules).character
        self._create(made.but(name=self._unused(made.name)), "Sheet")
