"""The course. Each lesson's text is its notebook, which the Learn tab reads too."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from t13book.core.bundled import bundled
from t13book.core.names import fold, look_up


@dataclass(frozen=True)
class Lesson:
    """One lesson.

    Attributes:
        name: Its notebook's stem.
        panel: The panel to try, by its name in `t13book.widgets`.
        opening: What that panel is told to `follow`.
        skips: Which of the panel's surfaces, counting from 0, is left for another lesson.
        practice: The panel has copies of the samples, rather than the learner's own roster.
    """

    name: str
    title: str
    blurb: str
    exercises: tuple[str, ...]
    panel: str
    opening: Mapping[str, str] = field(default_factory=dict)
    skips: int | None = None
    practice: bool = True

    @property
    def page(self) -> str:
        return f"lessons/{self.name}"

    @cached_property
    def text(self) -> str:
        """The Markdown that comes before the panel, without the title."""
        notebook = (bundled("notebooks") / f"{self.page}.ipynb").read_text(encoding="utf-8")
        cells = json.loads(notebook)["cells"]
        prose = cells[: [cell["cell_type"] for cell in cells].index("code")]
        return "\n\n".join("".join(cell["source"]) for cell in prose).partition("\n")[2].strip()


LESSONS = (
    Lesson(
        "01-boons",
        "Boons",
        "One number rates everything, and a ladder turns it into dice and cards.",
        ("Down the ladder", "Adding Boons"),
        "SwayPanel",
        {"view": "ladder", "boon": "13"},
        skips=0,
        practice=False,
    ),
    Lesson(
        "02-facets",
        "Facets",
        "The twelve opposed pairs that everything is made from.",
        ("Pairs and Scale", "The right Facet"),
        "SheetPanel",
        {"character": "mara-quill", "view": "Sheet"},
    ),
    Lesson(
        "03-sway",
        "Sway",
        "What an action costs, and how that becomes a Difficulty.",
        ("Pricing an action", "Potency"),
        "SwayPanel",
        {"q": "flesh wound, 300 people, for 3 days"},
        skips=1,
    ),
    Lesson(
        "04-tests",
        "Tests",
        "Roll the dice and read the result.",
        ("Reading a roll", "A Crisis"),
        "DicePanel",
        {"dice": "2d6", "difficulty": "8", "proficiencies": "1"},
    ),
    Lesson(
        "05-character",
        "Making a character",
        "A Personality, its Hitches and a first Annex.",
        ("Hitches", "Annexes"),
        "SheetPanel",
        {"view": "New"},
        practice=False,
    ),
    Lesson(
        "06-wounds",
        "Summoning Wounds",
        "How a handful of cards becomes an injury.",
        ("The Limit and the cost", "Changing the Stakes"),
        "AttackPanel",
        {"example": "A second card pays"},
    ),
    Lesson(
        "07-defences",
        "Defences",
        "Dodge it, Block it, or let your armour Soak it.",
        ("A Dodge", "A Soak"),
        "AttackPanel",
        {"example": "A Soak that Stalls"},
    ),
    Lesson(
        "08-healing",
        "Healing",
        "Shrug a Wound off with Chi, or treat it afterwards.",
        ("Paying Chi", "First-Aid"),
        "SheetPanel",
        {"character": "mara-quill", "view": "Wounds"},
    ),
    Lesson(
        "09-ordeal",
        "A first Ordeal",
        "Put it all together in a duel against the computer.",
        ("A Full Action", "Spotting a Trick"),
        "OrdealPanel",
        {"ready": "duel"},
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
