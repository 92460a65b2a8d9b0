"""The list of lessons. Each one's steps are in `course`, and are loaded when it is opened."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module

from t13book.core.challenges import Deal
from t13book.core.names import fold, look_up


@dataclass(frozen=True)
class Lesson:
    """One lesson.

    Attributes:
        name: Its notebook's stem.
        invitation: What the button at its end says, which opens the full panel.
        panel: That panel, by its name in `t13book.widgets`.
        opening: What that panel is told to `follow`.
        skips: Which of the panel's surfaces, counting from 0, is left for another lesson.
        practice: The panel has copies of the samples, rather than the learner's own roster.
    """

    name: str
    title: str
    blurb: str
    exercises: tuple[str, ...]
    invitation: str
    panel: str
    opening: Mapping[str, str] = field(default_factory=dict)
    skips: int | None = None
    practice: bool = True

    @property
    def page(self) -> str:
        return f"lessons/{self.name}"

    @property
    def steps(self) -> tuple[Deal, ...]:
        steps: tuple[Deal, ...] = import_module(f"t13book.learn.course.{self.name[3:]}").STEPS
        return steps


LESSONS = (
    Lesson(
        "01-boons",
        "A first roll",
        "Pick a lock, and meet the number behind the dice.",
        ("Down the ladder", "Adding Boons"),
        "Look up any Boon",
        "SwayPanel",
        {"view": "ladder", "boon": "13"},
        skips=0,
        practice=False,
    ),
    Lesson(
        "02-facets",
        "Facets",
        "Every strength is a weakness too.",
        ("Pairs and Scale", "The right Facet"),
        "Explore a whole character",
        "SheetPanel",
        {"character": "mara-quill", "view": "Sheet"},
    ),
    Lesson(
        "03-sway",
        "Sway",
        "Curse a village, if you can afford it.",
        ("Pricing an action", "Potency"),
        "Price an action of your own",
        "SwayPanel",
        {"q": "flesh wound, 300 people, for 3 days"},
        skips=1,
    ),
    Lesson(
        "04-tests",
        "Tests",
        "Steer past a reef with what you know.",
        ("Reading a roll", "A Crisis"),
        "Roll any Test",
        "DicePanel",
        {"dice": "2d6", "difficulty": "8", "proficiencies": "1"},
    ),
    Lesson(
        "05-character",
        "Making a character",
        "Give a thief a flaw, and make it pay.",
        ("Hitches", "Annexes"),
        "Make a character of your own",
        "SheetPanel",
        {"view": "New"},
        practice=False,
    ),
    Lesson(
        "06-wounds",
        "Summoning Wounds",
        "Turn a handful of cards into an injury.",
        ("The Limit and the cost", "Changing the Stakes"),
        "Step through any attack",
        "AttackPanel",
        {"example": "A second card pays"},
    ),
    Lesson(
        "07-defences",
        "Defences",
        "Get out of the way, or trust your armour.",
        ("A Dodge", "A Soak"),
        "Step through any defence",
        "AttackPanel",
        {"example": "A Soak that Stalls"},
    ),
    Lesson(
        "08-healing",
        "Healing",
        "Bind a Wound, or shrug it off.",
        ("Paying Chi", "First-Aid"),
        "Treat Wounds on a sheet",
        "SheetPanel",
        {"character": "mara-quill", "view": "Wounds"},
    ),
    Lesson(
        "09-ordeal",
        "A first Ordeal",
        "Take your turns in a duel.",
        ("A Full Action", "Spotting a Trick"),
        "Fight the whole duel",
        "OrdealPanel",
        {"ready": "duel"},
        practice=False,
    ),
    Lesson(
        "10-tricks",
        "Tricks and Wyrd Tarot",
        "Make a pattern, and play a card for its meaning.",
        ("The Wild Pool", "What a Trick does"),
        "Play any card on a character",
        "SheetPanel",
        {"character": "mara-quill", "view": "Sheet"},
    ),
    Lesson(
        "11-levels",
        "Levels",
        "Say “yes, and” or “yes, but”.",
        ("A wide margin", "Levels as Pips"),
        "Roll any Test",
        "DicePanel",
        {"character": "mara-quill"},
    ),
    Lesson(
        "12-refereeing",
        "Refereeing",
        "Set the odds, size the danger and make a ruling.",
        ("Counting the chances", "Sizing the danger"),
        "Set up an Ordeal of your own",
        "OrdealPanel",
        practice=False,
    ),
)


def lesson(name: str | int) -> Lesson:
    """Find a lesson by its number, its title or its notebook's name.

    >>> lesson(3).title, lesson("WOUNDS").name
    ('Sway', '06-wounds')
    """
    for place, one in enumerate(LESSONS, 1):
        if fold(str(name)) in (str(place), fold(one.name), fold(one.name[3:])):
            return one
    return look_up(name, {one.title: one for one in LESSONS}, "lesson")
