"""What a Core may choose, such as a Descendant or an immunity, and how a choice is checked."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from t13book.character.creation.problem import Problem
from t13book.character.figures.sheet_figures import SheetFigures
from t13book.core.errors import T13Error, quoted
from t13book.core.names import fold, nearest
from t13book.rules.facets import Facet


class Choice(NamedTuple):
    """What one Core chooses.

    Attributes:
        options: With none, it is any text.
        spell: It turns what was typed into an option, or raises a `T13Error`.
        doubt: Given the choice, it returns any hint. That takes the place of a refusal.
    """

    what: str
    options: Callable[[SheetFigures], list[str]] | None = None
    spell: Callable[[str], str] | None = None
    doubt: Callable[[SheetFigures, str], str] | None = None


# Each Core that chooses adds itself, in its entry.
CHOICES: dict[Facet, Choice] = {}


def spelt(sheet: SheetFigures, core: Facet) -> str:
    """Return a Core's choice as its options spell it, or as typed if it is not among them."""
    typed, choice = sheet.chosen(core), CHOICES.get(core)
    if not (typed and choice and choice.options):
        return typed
    if choice.spell:
        with suppress(T13Error):
            return choice.spell(typed)
    return next((option for option in choice.options(sheet) if fold(option) == fold(typed)), typed)


def findings(sheet: SheetFigures) -> Iterator[Problem]:
    """Yield a hint for each Core that does nothing until it chooses, and any unknown choice."""
    for core in dict.fromkeys(sheet.cores):
        what, options, _, doubt = CHOICES.get(core, Choice(""))
        offered = options(sheet) if options else []
        if not offered:
            continue
        name, chosen = core.lore.core.name, spelt(sheet, core)
        if not chosen:
            text = f"The {name} Core has yet to choose its {what}. Do that under Details."
            yield Problem(f"chosen {core}", text, "Core", hint=True)
        elif hint := doubt and doubt(sheet, chosen):
            yield Problem(f"choice {core}", hint, "Core", hint=True)
        elif chosen not in offered:
            advice = "".join(f" Did you mean {near}?" for near in nearest(chosen, offered, 1))
            text = f"The {name} Core's {what}, {quoted(chosen)}, is unknown.{advice}"
            yield Problem(f"choice {core}", text, "Core", "Choose another under Details")
