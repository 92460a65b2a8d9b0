"""Rolling one die of a Dice Test again: for Chi, or in a Crisis by being Fortunate."""

from dataclasses import replace

from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.core.steps import Step
from t13book.core.words import number
from t13book.rules.dice import Dice, Faces, Roller
from t13book.rules.testing.outcome import Outcome, Rerollable
from t13book.rules.testing.pools import Throw

REROLL_CHI = 1


def rerollable(outcome: Outcome) -> dict[str, int]:
    """Name each Facet or Annex die that was rolled, with its place among the throws."""
    found: dict[str, int] = {}
    for place, throw in enumerate(outcome.throws if outcome.test else ()):
        source = throw.source
        if throw.faces and source.sign > 0 and not (source.proficiency or source.again):
            name = f"{source.name} (die {place + 1})" if source.name in found else source.name
            found[name] = place
    return found


def reroll(
    outcome: Outcome, die: str = "", *, seed: int | None = None, faces: Faces = ()
) -> Outcome:
    """Roll a die again, by default the first. Every other die stays as it fell.

    >>> from t13book.rules.testing import reroll
    >>> from t13book.rules.testing import roll
    >>> reroll(roll("2d6", 7, proficiencies=2, faces="1 2 3"), faces="4 5")
    <Moderate Success: 12 against 7>
    """
    offered = rerollable(outcome) if isinstance(outcome, Outcome) else {}
    if not (offered and outcome.test):
        raise T13Error("Only a Facet or Annex die in a Dice Test can be re-rolled.")
    place = look_up(die or next(iter(offered)), offered, "die that can be re-rolled")
    roller, throws = Roller(seed, faces), [*outcome.throws, *outcome.opposing]
    first, second = throws[place], throws[place].source.throw(roller)
    roller.finish()
    both = []
    for chosen in (first, second):
        throws[place] = chosen
        both.append(_read(outcome.test, throws))
    # Higher is not always better: a Pool that rises to a tie can turn a pass into a Stalemate.
    kept = max(both, key=lambda read: (read.result.grade, read.throws[place].total))
    text = (
        f"For {REROLL_CHI} Chi, a re-roll of {second}, where it had {number(first.total)}. "
        f"The {'first' if kept is both[0] else 'new'} roll is kept."
    )
    return _after(kept, outcome, Step(text, "Chi"))


def fortunate(outcome: Outcome) -> bool:
    """Whether this is a Crisis in which one Proficiency Die may yet be rolled again."""
    return bool(outcome.crisis and outcome.test and outcome.test.fortunate)


def reroll_crisis(outcome: Outcome, *, seed: int | None = None, faces: Faces = ()) -> Outcome:
    """Roll one Proficiency Die again, as a Fortunate Descendant allows. The new face stands."""
    if not (outcome.test and fortunate(outcome)):
        raise T13Error("Only a Fortunate Descendant re-rolls a Proficiency Die, once in a Crisis.")
    roller, throws = Roller(seed, faces), [*outcome.throws, *outcome.opposing]
    place, old = next((place, throw) for place, throw in enumerate(throws) if throw.crisis)
    (face,) = roller.roll(Dice(1, old.source.dice.sides))
    roller.finish()
    throws[place] = replace(old, faces=(face, *old.faces[1:]))
    text = f"Being Fortunate re-rolls a Proficiency Die, from {old.faces[0]} to {face}."
    new = _read(outcome.test.fortune_spent(), throws)
    return _after(new, outcome, Step(text, "Edge"))


def reroll_all(
    outcome: Outcome, why: Step, *, seed: int | None = None, faces: Faces = ()
) -> Outcome:
    """Roll all of the roller's dice again. The new faces stand, and an opponent's stay."""
    assert outcome.test
    roller = Roller(seed, faces)
    own = [throw.source.throw(roller) if throw.faces else throw for throw in outcome.throws]
    roller.finish()
    return _after(_read(outcome.test, [*own, *outcome.opposing]), outcome, why)


def _read(test: Rerollable, throws: list[Throw]) -> Outcome:
    return test.roll(faces=[face for throw in throws for face in throw.faces])


def _after(outcome: Outcome, old: Outcome, told: Step) -> Outcome:
    rerolls = (*old.rerolls, told)
    return replace(outcome, steps=(*rerolls, *outcome.steps), rerolls=rerolls, beside=old.beside)


def retold(steps: tuple[Step, ...], old: Outcome, *new: Step) -> tuple[Step, ...]:
    """Put new steps where an outcome's own were, among those that paid for it."""
    count = len(old.steps)
    start = next(n for n in range(len(steps)) if steps[n : n + count] == old.steps)
    return (*steps[:start], *new, *steps[start + count :])
