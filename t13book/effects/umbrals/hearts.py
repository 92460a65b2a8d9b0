"""The Umbrals of Enigma, Heresy, Jeer, Liberty, Nature and Phoenix."""

from collections.abc import Iterator
from dataclasses import replace

from t13book.character import ledger
from t13book.character.change import Account
from t13book.character.figures.auras import Umbral
from t13book.character.model import figure_hooks
from t13book.character.model.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.character.uses import claims, use_hooks
from t13book.character.uses.uses import AGAINST_DIFFICULTY, TESTS, Claim, Use
from t13book.combat.harm.fight_stress import suffer_stress
from t13book.combat.state import fight_hooks
from t13book.combat.state.effect_tasks import later
from t13book.combat.state.fight_hooks import Fight
from t13book.core.decisions import REFEREE, Option
from t13book.core.words import counted
from t13book.effects import verbs
from t13book.effects.entries import claimable, remind, umbral
from t13book.effects.umbrals.conditions import ALL_BUT_DEFENCES, fails, failure
from t13book.rules.boons import reduce_whole
from t13book.rules.facets import Facet
from t13book.rules.testing import Modifier
from t13book.rules.wounds import WoundLevel

MYSTERIOUS = umbral(
    Facet.ENIGMA, "A Failure Level unless used in secret.", "another unless it is used indirectly"
)
fails(MYSTERIOUS, "not in secret", "used directly")
remind(MYSTERIOUS, ALL_BUT_DEFENCES)


INACCURATE = umbral(
    Facet.HERESY, "The Referee can draw and play a card against the user for each Umbral."
)
remind(INACCURATE, TESTS)


@use_hooks.claims.on(INACCURATE)
def card_played_against(held: Umbral, use: Use) -> Iterator[Claim]:
    if use.kind not in TESTS:
        return
    for place in range(1, held.count + 1):
        level = replace(failure(held, "the Referee plays its card so", place), exclusive=str(place))
        yield level
        stressing = replace(level, way=f"{place}-stress", called=f"{level.name} Stress", levels=0)
        yield replace(stressing, stress=held.score, does="no Failure Level")


@fight_hooks.on_take_up.on(INACCURATE)
def stray(held: Umbral, run: Fight, name: str) -> Iterator[Modifier]:
    """Have the Referee say what each does."""
    options = [
        Option("level", "A Failure Level"),
        Option("stress", f"{held.score} Stress"),
        Option("card", "A card of my own, as a stray attack or an Obstacle"),
    ]
    cause = f"{held.on} is Inaccurate"
    for _ in range(held.count):
        chosen = run.choose(
            REFEREE, "inaccurate", f"{cause}. What does that bring {name}?", options
        )
        if chosen == "level":
            yield Modifier(cause, held.rule, levels=-1)
        elif chosen == "stress":
            run.say(f"{cause}, which brings {held.score} Stress.", held.rule)
            suffer_stress(run, name, held.score, held.on)
        else:
            text = f"{cause}: play a card as a stray attack or an Obstacle."
            run.say(text, held.rule, prompt=True)


INDIGNITY = umbral(
    Facet.JEER, "A Failure Level or Fumble for each Umbral, unless somebody is laughing."
)
claimable(INDIGNITY, lambda held: failure(held, "nobody is laughing", levels=held.count))
remind(INDIGNITY, ALL_BUT_DEFENCES)


JINXED = umbral(
    Facet.LIBERTY,
    "Wounds strike it first. Discard {score} Pips of Wyrd Tarot for each Umbral, or take a "
    "Failure Level or Fumble.",
)
fails(JINXED, "under {summed} Pips of Wyrd Tarot are discarded")
remind(JINXED, ALL_BUT_DEFENCES)
figure_hooks.struck_first.set(JINXED)


BLOOD = umbral(
    Facet.NATURE,
    "Must cause Flesh Wounds or worse: {score} for each Umbral, summed and Reduced. The user "
    "takes any shortfall, Unsoakable.",
)


def _wounds_owed(held: Umbral) -> int:
    return reduce_whole(held.summed)


@use_hooks.claims.on(BLOOD)
def wounds_dealt(held: Umbral, use: Use) -> Iterator[Claim]:
    if use.kind in TESTS:
        for place in range(1, _wounds_owed(held) + 1):
            when, name = "it deals a Flesh Wound or worse", held.numbered(place)
            yield Claim(held, when, way=str(place), called=name, does="one fewer is taken")


@use_hooks.before_test.on(BLOOD, order=-1)
def bleed(held: Umbral, use: Use, account: Account) -> None:
    for place in range(1, _wounds_owed(held) + 1):
        if not use.claimed(held, str(place)):
            cause = f"The Blood Umbral of {held.on}"
            account.take(claims.wounded(account.sheet, WoundLevel.FLESH, cause, held.rule))


@fight_hooks.after_use.on(BLOOD)
def owe_blood(held: Umbral, run: Fight, name: str, bled: int, braved: bool) -> None:
    later(held, run, name, pay_in_blood, bled)


@BLOOD.step
def pay_in_blood(held: Umbral, run: Fight, name: str, bled: int) -> None:
    needed = _wounds_owed(held)
    text = f"{held.on} demands Blood: {counted(needed, 'Wound')} of Flesh or worse"
    run.say(f"{text}, and it has caused {bled}.", held.rule)
    verbs.suffer(run, name, [verbs.flesh_wound()] * (needed - bled))


FUEL = umbral(
    Facet.PHOENIX,
    "Burns {draw} Yang a use, and one more fuel for each further Umbral. Each that is missing "
    "brings a Failure Level and {score} Stress.",
)
remind(FUEL, lambda held, use: held.count > 1 and use.kind in AGAINST_DIFFICULTY)


@use_hooks.pay_for_use.on(FUEL)
def burn_yang(held: Umbral, account: Account) -> Modifier | None:
    if not held.draw:
        return None
    sheet = account.sheet
    account.say(f"{held.on} needs {held.draw} Yang as Fuel.", held.rule)
    paid, owed = ledger.spend_tao(sheet, held.draw, Reason.USED.of(held.on), ledger.Store.YANG)
    if not owed:
        account.take(paid)
        return None
    if stress.shocked(sheet):
        account.steps += paid.steps
    account.say("With no Fuel at all, does it still work?", held.rule, prompt=True)
    account.take(stress.gain(sheet, held.score))
    return Modifier(f"{held.on} has no Fuel", held.rule, levels=-1)


@use_hooks.cannot_pay.on(FUEL)
def no_fuel(held: Umbral, sheet: Sheet) -> str:
    if not ledger.spend_tao(sheet, held.draw, Reason.USED.of(held.on), ledger.Store.YANG)[1]:
        return ""
    return (
        f"Each use burns {held.draw} Yang, which {sheet.name} cannot pay. Until they gain Yang or "
        f"Chi, a use brings a Failure Level and {held.score} Stress."
    )


@use_hooks.claims.on(FUEL)
def further_fuels(held: Umbral, use: Use) -> Iterator[Claim]:
    for place in range(2, held.count + 1):
        yield replace(failure(held, "that fuel is missing", place), stress=held.score)
