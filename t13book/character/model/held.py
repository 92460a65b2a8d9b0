"""An effect as someone holds it, and the families that a sheet holds apart from its Annexes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from t13book.character.model import figure_hooks
from t13book.character.model.character import Character, Descendant
from t13book.character.model.shapes import OWN_EDGES, OWN_GLOWS
from t13book.core.hooks import Effect, Family, Holdings, Mark
from t13book.core.names import fold
from t13book.core.words import number
from t13book.rules.boons import reduce, reduce_whole, value
from t13book.rules.facets import Facet

_ONE_OF = re.compile(
    r"(?<![\d.,])1 (Boon|Level|Nimbed|Pip|Surge|Umbral|card|hour|letter|syllable|week|word)s\b"
)


@dataclass(eq=False)
class Held:
    """An effect with the Boon behind its figures, and how many of it there are."""

    effect: Effect[Any]
    boon: int
    count: int = 1

    @property
    def score(self) -> int:
        return reduce_whole(self.boon)

    @property
    def draw(self) -> int:
        return reduce_whole(self.score)

    @property
    def value(self) -> int:
        return value(self.boon)

    @property
    def name(self) -> str:
        return self.effect.name

    @property
    def title(self) -> str:
        return self.effect.title

    @property
    def rule(self) -> str:
        return self.effect.family.rule

    @property
    def on(self) -> str:
        """The name of the Annex or Hitch that it is on. It is blank for the character's own."""
        return ""

    @property
    def address(self) -> str:
        """What finds it again on a later sheet, given its effect."""
        return self.on

    @property
    def prompts(self) -> bool:
        """Whether, having no handler, it is put to the Referee with each use."""
        return True

    @cached_property
    def text(self) -> str:
        own = figure_hooks.own_figures.first(Holdings([self])) or {}
        return self.filled(self.effect.wording(self.count), **own)

    def spent(self, character: Character) -> Character:
        """Return its holder once it has had its effect, which uses up very few."""
        return character

    def figures(self) -> dict[str, object]:
        """Return the figures that its texts may name in braces."""
        score = reduce(self.boon)
        rungs = {"score": number(score), "draw": number(reduce(score)), "value": number(self.value)}
        return {"boon": self.boon, "count": self.count, **rungs}

    def filled(self, text: str, **more: object) -> str:
        """Put its figures into a text.

        >>> Held(CORES["Craft"], 13).filled("Takes {score} hours for {draw} weeks.")
        'Takes 4 hours for 1 week.'
        """
        return _ONE_OF.sub(r"1 \1", text.format_map(self.figures() | more))


@dataclass(eq=False)
class Core(Held):
    """`chosen` is what it has chosen, such as a Wielder's Descendant."""

    chosen: str = ""


@dataclass(eq=False)
class Gift(Held):
    """`chi` is what each use costs, which is nothing unless it is the Soul's Gift."""

    chi: int = 0


@dataclass(eq=False)
class Trauma(Held):
    """What a Trauma keeps is on its Wound. Its text is given as it lands, and not with each use."""

    @property
    def prompts(self) -> bool:
        return False


@dataclass(eq=False)
class HeldStyle(Held):
    """`sub_styles` are the names of the Proficiencies that open it, folded."""

    sub_styles: tuple[str, ...] = ()

    def knows(self, *names: str) -> bool:
        return any(fold(name) in self.sub_styles for name in names)


PERSONAS = Family[Held]("persona", "Persona", "Persona", "{} Persona")
CORES = Family[Core]("core", "Core", "Core", "{} Core")
RESOLVED_EDGES = Family[Held]("resolved", "Resolved Edge", "Edge", "{} Edge")
GIFTS = Family[Gift]("gift", "Gift", "Geometry", "{} Gift")
UNCHANGING_EDGES = Family[Held]("hexagram", "Unchanging Edge", "I-Ching", "Unchanging Edge of {}")
INCARNAS = Family[Held]("incarna", "Incarna", "Incarna", "{} Incarna")
STYLES = Family[HeldStyle]("style", "Style", "Style Reserve", "{} Style")
MONSTERS = Family[Held]("monster", "Monster", "Monster Pool", "{} Monster")
POWERS = Family[Any]("power", "Hero's power", "Hero's powers", "{}")
TRAUMAS = Family[Trauma]("trauma", "Trauma", "Trauma", "{} Trauma")


def marked_cores(mark: Mark) -> list[Facet]:
    """Return the Facets whose Cores have a mark."""
    return [facet for facet in Facet if mark.has(CORES[facet])]


def own_edges(owned: Descendant) -> Iterator[Effect[Any]]:
    for name in dict.fromkeys([*owned.edges, *owned.glows]):
        if name in OWN_EDGES.effects:
            yield (OWN_GLOWS if name in owned.glows else OWN_EDGES)[name]
