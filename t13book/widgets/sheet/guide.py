"""Starting a character: step by step, at random, or from nothing."""

from t13book.character import Character, Sheet
from t13book.character.creation.problem import Problem
from t13book.character.figures.geometry import Geometry
from t13book.character.generator import random_character
from t13book.character.model import edits
from t13book.character.ready_extras import ready_extra
from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.core.words import counted
from t13book.widgets.kit import action
from t13book.widgets.sheet.stand import Stand

STEPS = ("Facets", "Persona", "Core", "Hitches", "Proficiencies", "Annexes", "Gear", "Finish")
_FIELD_OF_STEP = {step: step.lower() for step in STEPS} | {"Gear": "descendants"}
_STEP_OF_RULE = {"Persona": "Persona", "Core": "Core", "Hitch": "Hitches"}


class Guide:
    steps = STEPS

    def __init__(self, stand: Stand) -> None:
        self.stand, self.book = stand, stand.book
        self.name, self.kind, self.step = "", "Grunt", STEPS[0]

    @property
    def geometry(self) -> Geometry:
        """What the name typed so far would give."""
        return Sheet(Character.of(name=self.name), self.book.rules).geometry

    @property
    def chosen(self) -> bool:
        """Whether anything has been chosen at this step."""
        character = self.stand.sheet.character
        return bool(getattr(character, _FIELD_OF_STEP[self.step]))

    @property
    def needed(self) -> bool:
        """Whether a legal character must choose something at this step."""
        return any(self.step_for(problem) == self.step for problem in self.stand.sheet.problems())

    def step_for(self, problem: Problem) -> str:
        """Return the step at which a problem can be put right, if there is one."""
        guided = self.stand.alternate is None and self.stand.host.block.paired
        return _STEP_OF_RULE.get(problem.rule, "") if guided else ""

    def _create(self, character: Character, view: str = "") -> None:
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
        self._create(Character.of(name=name, experience="fresh", common_dice=True), "Guide")
        self.name, self.step = "", STEPS[0]

    @action(repeats=True)
    def go_to(self, step: str) -> None:
        self.step = look_up(step, {name: name for name in STEPS}, "step")
        self.stand.view, self.stand.editing = "Guide", ()
        self.stand.said = None
        self.stand.become(None)

    @action(repeats=True)
    def turn(self, by: int) -> None:
        """Go a step on, or back."""
        index = STEPS.index(self.step) + by
        self.go_to(STEPS[min(max(index, 0), len(STEPS) - 1)])

    @action
    def finish(self) -> None:
        self.stand.turn_to(self.book.save(self.stand.key))
        sheet = self.stand.host
        problems = sheet.problems()
        if problems:
            left = f"{counted(len(problems), 'problem')} to put right before play"
            remedies = "; ".join(dict.fromkeys(problem.remedy for problem in problems))
            offer = ("Back to the steps", "go_to", [STEPS[-1]])
            self.stand.say(f"{sheet.name} is saved, with {left}: {remedies}.", offer=offer)
        else:
            self.stand.say(f"{sheet.name} is saved, and ready to play.")

    @action
    def blank(self) -> None:
        self._create(Character.of(name=self._unused("Unnamed"), common_dice=True), "Details")

    @action
    def choose_kind(self, kind: str) -> None:
        self.kind = kind

    @action
    def conjure(self, kind: str = "") -> None:
        self.welcome(random_character(kind or self.kind, rules=self.book.rules).character)

    @action
    def add_ready_extra(self, extra: str) -> None:
        self.welcome(ready_extra(extra).character)

    def welcome(self, made: Character) -> None:
        self._create(made.but(name=self._unused(made.name)))
