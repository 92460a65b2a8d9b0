"""The templates of the Dice panel, which the Sway panel borrows from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from t13book.character.sheet import Sheet
from t13book.draw.html import Templates
from t13book.odds import Odds
from t13book.rules.facets import Facet
from t13book.rules.sway.everyday import ladder
from t13book.rules.testing.modifiers import in_levels

TEMPLATES = Templates("t13book.widgets.dice", in_levels=in_levels, ladder=ladder)


@dataclass(frozen=True)
class Kept:
    """A set-up's odds, kept to compare with the next."""

    name: str
    odds: Odds[Any]


def chart(title: str, shown: Sequence[Kept]) -> Markup:
    """Draw one or two sets of odds, with the best outcome of a Test at the top."""
    outcomes = [
        outcome for outcome in shown[0].odds.kind if any(outcome in kept.odds for kept in shown)
    ]
    outcomes.sort(
        key=lambda outcome: (-getattr(outcome, "grade", 0), getattr(outcome, "reversal", False))
    )
    margins = [kept.odds.margin for kept in shown if kept.odds.margin]
    series = [(kept.name, kept.odds) for kept in shown]
    margin = max(margins, default=None)
    return TEMPLATES.render(
        "chart.html", title=title, series=series, labels=outcomes, margin=margin
    )


def source_options(sheet: Sheet) -> list[tuple[str, str]]:
    """List what a character can roll: Annexes and Descendants, then the bare Facets."""
    sources = [*sheet.sources.values(), *(sheet.bare(f) for f in Facet if f not in sheet.sources)]
    return [(source.name, f"{source.name} (Boon {source.boon})") for source in sources]


def usual_source(sheet: Sheet) -> str:
    """Name the Annex that a character is best at."""
    best = max(sheet.annexes, key=lambda annex: int(annex.boon), default=sheet.personality)
    return best.name


def built_from(sheet: Sheet, source: str) -> tuple[str, ...]:
    """Name the character's Proficiencies that an Annex is made of, which will usually apply."""
    annex = sheet.annex(source)
    parts = {annex.name, *(role.name for role in annex.roles if not role.maimed)}
    return tuple(
        proficiency.name for proficiency in sheet.proficiencies if proficiency.name in parts
    )


def has_source(sheet: Sheet, name: str) -> bool:
    return name in sheet.sources or name in tuple(Facet)
