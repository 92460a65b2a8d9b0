"""What is settled once an action is over: Awful, Blood and Wet Umbrals, and a lent Nimbed."""

from collections.abc import Iterable
from typing import Any

from t13book.character import enhancing, umbrals
from t13book.character.annexes import AnnexSheet
from t13book.character.condition import Emotion, Wound
from t13book.combat import evading
from t13book.combat.landing import take_wounds
from t13book.combat.play import Play, task
from t13book.combat.strike import Hit
from t13book.combat.summoning import Terms, fresh, summoned
from t13book.core.decisions import Option
from t13book.core.words import counted, listed
from t13book.rules.boons import reduce_whole
from t13book.rules.cards import Card
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.wounds import Mode, WoundLevel

_RULE, _WET_CARDS = "Umbral", 2
_FLESH = fresh(WoundLevel.FLESH, WoundLevel.FLESH.base_pips, None)


def lingers(source: AnnexSheet) -> bool:
    """Whether using it leaves anything for `backlash` to settle."""
    held = source.umbrals
    return bool(
        held[Facet.AWE] or held[Facet.NATURE] or held[Facet.FURY] > 2 or source.enhancements
    )


def backlash(run: Play[Any], name: str, using: str, bled: int = 0, braved: bool = False) -> None:
    """Schedule the price of having used something, which caused `bled` Wounds of Flesh or worse."""
    source = run.who(name).sheet.annex(using)
    run.change(name, enhancing.spend(run.who(name).sheet, using))
    if source.umbrals[Facet.NATURE]:
        needed = reduce_whole(umbrals.summed(source, Facet.NATURE))
        run.then(pay_in_blood, name, using, needed, bled)
    if source.umbrals[Facet.FURY] > 2:
        run.then(pay_for_wet, name, using)
    if not braved and (count := source.umbrals[Facet.AWE]):
        run.then(feel_awful, name, using, count)


def brave(run: Play[Any], name: str, source: AnnexSheet) -> bool | None:
    """Offer the Psych attack of Awful Umbrals. Return whether it was beaten, if it was faced."""
    cards = counted(count := source.umbrals[Facet.AWE], "card")
    options = [
        Option("magic", f"Take {cards} of Unsoakable magic afterwards"),
        Option("psych", f"First beat a Psych attack of {cards}, or it does not work"),
    ]
    if run.choose(name, "awful", f"{source.name} is Awful. How is that paid?", options) == "magic":
        return None
    won, drawn = evading.psych_test(run, name, f"The Umbral of {source.name}", count, _RULE)
    if won:
        run.say(f"{name} beats it, and {source.name} works.", _RULE)
    else:
        run.say(f"{name} does not beat it, so it lands and {source.name} does not work.", _RULE)
        _feel(run, name, drawn, Facet.AWE)
    return won


@task
def pay_in_blood(run: Play[Any], name: str, using: str, needed: int, bled: int) -> None:
    text = f"{using} demands Blood: {counted(needed, 'Wound')} of Flesh or worse"
    run.say(f"{text}, and it has caused {bled}.", _RULE)
    _suffer(run, name, [_FLESH] * (needed - bled))


@task
def pay_for_wet(run: Play[Any], name: str, using: str) -> None:
    options = [
        Option("blood", "An Unsoakable Flesh Wound"),
        Option("shame", f"A Psych Wound of {_WET_CARDS} cards"),
    ]
    if run.choose(name, "wet", f"How is the third Wet Umbral of {using} paid?", options) == "blood":
        run.say(f"{name} pays for the third Wet Umbral of {using} in blood.", _RULE)
        _suffer(run, name, [_FLESH])
        return
    _feel(
        run, name, _draw(run, name, _WET_CARDS, f"for the third Wet Umbral of {using}"), Facet.JEER
    )


def _feel(run: Play[Any], name: str, cards: tuple[Card, ...], facet: Facet) -> None:
    mind, emotion = run.who(name).sheet.personality.name, Emotion.of(facet=facet)
    wounds = _summon(run, name, cards)
    _suffer(run, name, (one.but(mode=Mode.PSYCH, struck=mind, emotion=emotion) for one in wounds))


@task
def feel_awful(run: Play[Any], name: str, using: str, count: int) -> None:
    # Where a Crippling lands is a choice, which cannot follow a draw in the same task.
    for wound in _summon(run, name, _draw(run, name, count, f"as {using} is Awful")):
        run.then(take_magic, name, str(wound.level), wound.pips, wound.suit or "")


@task
def take_magic(run: Play[Any], name: str, level: str, pips: int, suit: str) -> None:
    wound = Wound.of(level=level, pips=pips, suit=suit or None, state="fresh", mode=Mode.MAGIC)
    _suffer(run, name, [wound])


def _draw(run: Play[Any], name: str, count: int, purpose: str) -> tuple[Card, ...]:
    run.discard(drawn := run.draw(name, count, purpose))
    run.say(f"{name} draws {listed(drawn)} {purpose}.", _RULE)
    return drawn


def _summon(run: Play[Any], name: str, drawn: tuple[Card, ...]) -> tuple[Wound, ...]:
    stakes = run.board.stakes
    die = run.roll(name, Dice(1, 6), f"for {stakes} Stakes") if stakes.pip_die else 0
    hits = [Hit(one, n, die + stakes.pip_bonus) for n, one in enumerate(drawn)]
    result = summoned(hits, Terms(stakes, run.board.rules, die=die))
    run.tell(result.steps)
    return result.wounds


def _suffer(run: Play[Any], name: str, wounds: Iterable[Wound]) -> None:
    immune = evading.immunity(run.who(name).sheet)
    if taken := evading.felt(run, name, (wound for wound in wounds if wound.mode is not immune)):
        run.say(f"{name} takes {listed(taken)}, Unsoakable.", "Unsoakable")
        take_wounds(run, name, taken)
