"""What an Annex's Nimbeds, Edges and Glows leave to the table once its Test has come out."""

from collections.abc import Iterator

from t13book.character.annexes import EDGE, GLOW, AnnexSheet
from t13book.character.offers import Kind
from t13book.core.steps import Step
from t13book.core.words import counted, listed
from t13book.rules.facets import Facet
from t13book.rules.testing import CardTest, DiceTest, Outcome
from t13book.rules.testing.outcome import FORTUNATE


def after(source: AnnexSheet, outcome: Outcome, kind: Kind, fiendish: bool) -> Iterator[Step]:
    """Yield each effect that matters now. `fiendish` says that a claim has settled that Nimbed."""
    if not (source.gifts or source.holder):
        return
    won, drawn = outcome.success, kind is CardTest
    own = (one for one in outcome.throws if one.source.name == source.name)
    topped = any(set(one.faces) == {one.source.dice.sides} for one in own)
    matters = {
        "Blazing Nimbed": source.umbrals.total() and source.gift_draw(Facet.PHOENIX),
        "Gifted Nimbed": not drawn,
        "Inevitable Nimbed": outcome.result.grade < 0 and not drawn,
        "Sharp Nimbed": outcome.cards or (topped and not outcome.critical),
        "Storm Edge": kind is DiceTest,
        "Contagious Edge": won,
        "Contagious Glow": won,
        "Beguiling Glow": won,
        "Destiny Edge": True,
        "Destiny Glow": True,
    }
    for name, text in source.effects():
        if matters.get(name):
            yield Step(f"{source.name}, {name}: {text}", name.split()[-1], prompt=True)
    if (score := source.gift(Facet.SIN)) and won and not fiendish:
        text = f"{source.name} is Fiendish: it can drain {score} Chi, or pass on {score} Stress."
        yield Step(text, "Nimbed", prompt=True)
    if source.holder and source.holder.borrowed and source.edge("Personal") == GLOW:
        text = f"{source.name} is Personal to someone else, and attacks its user."
        yield Step(text, "Glow", prompt=True)
    if drawn and outcome.crisis and source.edge("Fortunate"):
        yield FORTUNATE
    if source.has(Facet.ORTHODOX, EDGE):
        yield from _lessons(source, outcome)


def _lessons(source: AnnexSheet, outcome: Outcome) -> Iterator[Step]:
    thrown = [one for one in outcome.throws if one.source.sign > 0]
    skilled = [one for one in thrown if one.source.proficiency]
    glows = source.has(Facet.ORTHODOX, GLOW)
    highest = any(one.source.dice.sides in one.faces for one in (thrown if glows else skilled))
    count = sum(len(one.faces) for one in skilled) if glows else int(highest)
    lessons = [counted(count, "Proficiency", "Proficiencies")] * bool(count)
    if lessons := lessons + ["a Skill"] * (glows and highest):
        text = f"{source.name} is Instructive: copy {listed(lessons)} to or from the target."
        yield Step(text, "Glow" if glows else "Edge", prompt=True)
