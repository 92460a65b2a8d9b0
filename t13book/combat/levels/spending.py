"""The menus of a fight or an Ordeal, where Levels have been counted as Pips already.

Each Level that goes to a Facet's effect gives those Pips back.
"""

from typing import Any

from t13book.character.uses.uses import Kind
from t13book.combat.levels.acts import Act, act_of
from t13book.combat.levels.ways import WAYS, Way, carry_out, open_ways
from t13book.combat.state.play import Play, task
from t13book.core.decisions import REFEREE, Option
from t13book.core.words import counted, signed
from t13book.rules.level_effects import FAILURES, SUCCESSES
from t13book.rules.results import LEVEL_PIPS

SPEND, ASSIGN, AS_PIPS = "spend Levels", "assign Levels", "pips"


def affordable(act: Act, levels: int) -> list[Way]:
    """Return what some Success Levels can buy, with the dearest first."""
    found = open_ways(SUCCESSES[act.facet], act) if act.facet else []
    return sorted((way for way in found if way.cost <= levels), key=lambda way: -way.cost)


def fitting(act: Act) -> list[Way]:
    """Return the Failures of the Facet that is used, and then of its Annex's other Facets."""
    others = act.source.facets("Root", "Tangle", "Umbral", "Nimbed") if act.source else []
    facets = dict.fromkeys(filter(None, [act.facet, *others]))
    return [way for facet in facets for way in open_ways(FAILURES[facet], act)]


def priced(way: Way) -> Option:
    return Option(way.key, f"{way.label} ({counted(way.cost, 'Level')})")


def named(way: Way) -> Option:
    return Option(way.key, f"{way.entry.name}: {way.label}")


@task
def offer_levels(run: Play[Any]) -> None:
    """Offer the Levels that have just been counted as Pips."""
    act = act_of(run)
    levels = run.noted(act.who).spendable
    if levels:
        run.jot(act.who, spendable=0)
    # A Fumble may have ended it. A defence has yet to play its cards.
    goes_on = act.cards or act.kind is Kind.DEFENCE
    if levels and goes_on and run.board.rules.consequences:
        _offer(run, levels)


def _offer(run: Play[Any], levels: int) -> None:
    """Schedule the menu for Success Levels or, below 0, for Failure Levels."""
    if levels > 0:
        run.then(spend_levels, levels)
    elif levels < 0:
        run.then(assign_levels, -levels)


def _gain(way: Way, act: Act) -> int:
    """Return the Pips by which a way plainly beats keeping its Levels."""
    return way.worth(act) - LEVEL_PIPS * way.cost if way.worth else 0


@task
def spend_levels(run: Play[Any], levels: int) -> None:
    """The computer takes the first answer: the Pips, unless something is plainly better."""
    act = act_of(run)
    ways = affordable(act, levels)
    # What is only story is not worth stopping a fight for.
    if not any(way.applied for way in ways):
        return
    keep = Option(AS_PIPS, f"Keep {signed(LEVEL_PIPS * levels)} Pips")
    prompt = f"Spend {counted(levels, 'Success Level')} on this {act.kind}?"
    better = sorted((way for way in ways if _gain(way, act) > 0), key=lambda way: -_gain(way, act))
    rest = (way for way in ways if way not in better)
    chosen = run.choose(act.who, SPEND, prompt, [*map(priced, better), keep, *map(priced, rest)])
    if chosen == AS_PIPS:
        return
    way = WAYS[chosen]
    act.add_pips(-LEVEL_PIPS * way.cost)
    spent = f"{counted(way.cost, 'Success Level')}, in place of {LEVEL_PIPS * way.cost} Pips"
    run.say(f"{act.who} spends {spent}.", SUCCESSES.rule)
    carry_out(run, way, way.cost)
    _offer(run, levels - way.cost)


@task
def assign_levels(run: Play[Any], levels: int) -> None:
    act = act_of(run)
    keep = Option(AS_PIPS, f"Leave it at {signed(-LEVEL_PIPS * levels)} Pips")
    prompt = f"Assign {counted(levels, 'Failure Level')} on {act.who}'s {act.kind}?"
    chosen = run.choose(REFEREE, ASSIGN, prompt, [keep, *map(named, fitting(act))])
    if chosen == AS_PIPS:
        return
    way = WAYS[chosen]
    prompt = f"How many of the Failure Levels are {way.entry.name}?"
    count = run.choose_number(REFEREE, "how many Levels", prompt, 1, 1 if way.single else levels)
    act.add_pips(LEVEL_PIPS * count)
    given = f"{counted(count, 'Failure Level')}, in place of {signed(-LEVEL_PIPS * count)} Pips"
    run.say(f"The Referee assigns {given}.", FAILURES.rule)
    carry_out(run, way, count)
    _offer(run, count - levels)
