"""The Wyrd Tarot cards from 2 to 10 that act as soon as they are played."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from t13book.character import ledger
from t13book.character.figures.tarot import Dealt
from t13book.character.model.condition import Wound
from t13book.character.model.ledger_lines import Reason
from t13book.character.model.shapes import AnnexType
from t13book.character.sheet import Sheet
from t13book.combat.harm.summoning import fresh
from t13book.combat.state import fight_hooks
from t13book.combat.state.fight_hooks import Fight, on_laid
from t13book.combat.tarot import hands
from t13book.combat.tarot.readings import READING
from t13book.combat.wounds.patient import Patient
from t13book.core.machine import do
from t13book.core.words import listed
from t13book.effects import verbs
from t13book.effects.tarot.sides import Side, sides
from t13book.rules.dice import Dice
from t13book.rules.wounds import WoundLevel

if TYPE_CHECKING:
    from t13book.ordeal.state.run import Turn

# These are for the table to tell, so their text is all that they have.
sides("5H", worth=1)
sides("6D", "6H", worth=0)
sides("6H", "6D", worth=1)
sides("9D", "9H", worth=-1)


def _left_to_the_table(held: Dealt, run: Fight, why: str) -> None:
    run.say(f"{why}, so the Referee settles {held.name}.", held.rule, prompt=True)


def distract(held: Dealt, run: Fight, name: str, count: int) -> None:
    """Give Distracts of the played card's suit."""
    suit = held.laid.card.suit if held.laid.card else None
    wound = fresh(WoundLevel.DISTRACT, WoundLevel.DISTRACT.base_pips, suit)
    _suffer(held, run, name, [wound] * count)


def _suffer(held: Dealt, run: Fight, name: str, wounds: Iterable[Wound]) -> None:
    verbs.suffer(run, name, (wound.but(struck=held.laid.on) for wound in wounds))


def _borne(sheet: Sheet, on: str) -> list[Wound]:
    """Return the Wounds that a card can take away: of a Descendant, or else of its owner."""
    patient = Patient(sheet)
    return [patient[place] for place in patient.places(on) if not patient[place].trauma]


def _distracts_by(die: Dice, found: list[Side]) -> None:
    @on_laid.on(*found)
    def distracts(held: Dealt, run: Fight, name: str) -> None:
        distract(held, run, name, run.roll(name, die, f"for the Distracts of {held.name}"))


_distracts_by(Dice(1, 6), sides("5D", worth=-4))
_distracts_by(Dice(1, 4), sides("9S", "9C", worth=-3))


def _lose(held: Dealt, run: Fight, name: str, wounds: list[Wound]) -> None:
    with run.patient(name) as patient:
        for wound in wounds:
            del patient[patient.sheet.wounds.index(wound)]
        patient.say(f"{name} loses {listed(wounds) or 'no Wound'}.", held.rule)


def _distracts(sheet: Sheet, on: str = "") -> list[Wound]:
    return [wound for wound in _borne(sheet, on) if wound.level is WoundLevel.DISTRACT]


@on_laid.on(*sides("9C", "9S", worth=lambda sheet: min(len(_distracts(sheet)), 4)))
def shake_off(held: Dealt, run: Fight, name: str) -> None:
    _lose(held, run, name, _distracts(run.who(name).sheet, held.laid.on))


def _largest(sheet: Sheet, on: str = "") -> list[Wound]:
    return sorted(_borne(sheet, on), key=lambda wound: (wound.level, wound.pips))[-1:]


@on_laid.on(*sides("10C", "10S", worth=lambda sheet: sum(2 * w.level - 1 for w in _largest(sheet))))
def relieve_wound(held: Dealt, run: Fight, name: str) -> None:
    _lose(held, run, name, _largest(run.who(name).sheet, held.laid.on))


DRAWN_WOUND = sides("10S", "10C", worth=-6)
fight_hooks.summons.set(*DRAWN_WOUND)


@on_laid.on(*DRAWN_WOUND)
def draw_wound(held: Dealt, run: Fight, name: str) -> None:
    for drawn in run.draw(name, 1, f"for {held.name}"):
        run.discard([drawn])
        run.say(f"{name} draws {drawn}.", held.rule)
        _suffer(held, run, name, verbs.summon_from(run, name, (drawn,)))


def _takes_chi(code: str, crossed: bool, chi: int) -> None:
    def worth(sheet: Sheet) -> int:
        return -min(sheet.chi, chi) // 4

    @on_laid.on(*(sides(crossed=code, worth=worth) if crossed else sides(code, worth=worth)))
    def take(held: Dealt, run: Fight, name: str) -> None:
        sheet = run.who(name).sheet
        if lost := min(sheet.chi, chi):
            taken = ledger.move(sheet, Reason.EFFECT.of(held.name), {ledger.Store.CHI: -lost})
            run.put(name, sheet=taken)
        run.say(f"{name} loses {lost} Chi, and has {sheet.chi - lost}.", held.rule)


def _gives_chi(found: list[Side], more: int) -> None:
    @on_laid.on(*found)
    def give(held: Dealt, run: Fight, name: str) -> None:
        for drawn in run.draw(name, 1, f"for {held.name}"):
            run.discard([drawn])
            run.say(f"{name} turns up {drawn}.", held.rule)
            why = Reason.EFFECT.of(held.name)
            run.change(name, ledger.receive(run.who(name).sheet, drawn.face + more, why))


def _room_for_chi(sheet: Sheet) -> int:
    return min(max(sheet.max_chi - sheet.chi, 0) // 4, 3)


_takes_chi("8D", False, 8)
_takes_chi("8H", True, 15)
_gives_chi(sides(crossed="8D", worth=_room_for_chi), 0)
_gives_chi(sides("8H", worth=_room_for_chi), 7)


def _props(sheet: Sheet) -> list[str]:
    solid = (
        owned for owned in sheet.descendants if owned.type not in (AnnexType.PACT, AnnexType.SIZE)
    )
    return [owned.name for owned in solid]


@on_laid.on(*sides("7D", "7H", worth=lambda sheet: -1 if _props(sheet) else 0))
def drop_prop(held: Dealt, run: Fight, name: str) -> None:
    props = [held.laid.on] if held.laid.on else _props(run.who(name).sheet)
    if not props:
        run.say(f"{name} has no Prop to drop.", held.rule)
        return
    face = run.roll(name, Dice(1, len(props)), f"to pick from {listed(props)}") if props[1:] else 1
    text = f"{name} drops {props[face - 1]}, and cannot use it until it is picked up."
    run.say(text, held.rule, prompt=True)


def _damage(sheet: Sheet) -> list[Wound]:
    """Return the Wounds of the Prop that has the worst."""
    borne = [wound for wound in sheet.wounds if wound.struck in _props(sheet)]
    worst = max(borne, key=lambda wound: wound.level, default=None)
    return [wound for wound in borne if worst and wound.struck == worst.struck]


@on_laid.on(
    *sides("7H", "7D", worth=lambda sheet: max((w.level for w in _damage(sheet)), default=0))
)
def mend_prop(held: Dealt, run: Fight, name: str) -> None:
    sheet, on = run.who(name).sheet, held.laid.on
    if wounds := _borne(sheet, on) if on else _damage(sheet):
        run.say(f"{wounds[0].struck} is mended.", held.rule)
        _lose(held, run, name, wounds)
    else:
        _left_to_the_table(held, run, f"No Prop of {name}'s is damaged")


@on_laid.on(*sides("5C", "5S", worth=-4))
def surprised(held: Dealt, run: Fight, name: str) -> None:
    if run.in_ordeal and held.laid.on:
        chips, on = run.who(name).descendant_grt, held.laid.on
        run.put(name, descendant_grt=chips | {on: chips.get(on, 0) + 2})
    elif run.in_ordeal:
        run.put(name, grt=run.who(name).grt + 2)
    else:
        _left_to_the_table(held, run, "GRT is counted only in an Ordeal")


SURPRISE = sides("5S", "5C", worth=4)
fight_hooks.defies_grt.set(*SURPRISE)


@on_laid.on(*SURPRISE)
def surprise(held: Dealt, run: Fight, name: str) -> None:
    if not run.in_ordeal:
        _left_to_the_table(held, run, "Actions are counted only in an Ordeal")
        return
    from t13book.ordeal.turns.moments import act_suddenly

    turn = cast("Turn", run)
    turn.set(calls=(do(act_suddenly, name), *turn.board.calls))


def pass_stage(held: Dealt, run: Fight, name: str, obstacles: bool) -> bool:
    """Beat someone's Stage with all its `obstacles`, or else whatever is next in their way."""
    turn = cast("Turn", run)
    stage = turn.board.stage(name) if run.in_ordeal else None
    if stage is None or turn.player(name).out:
        return False
    from t13book.ordeal.course.progress import press_on

    player, in_way = turn.player(name), tuple(turn.board.obstacles(name))
    if not obstacles:
        in_way = in_way[:1] if player.progress > stage.difficulty else ()
    progress = max(player.progress, stage.difficulty + 1)
    turn.mark(name, progress=progress, cleared=(*player.cleared, *in_way))
    run.say(f"{held.name} pays for {name}'s way.", held.rule)
    turn.set(calls=(do(press_on, name), *turn.board.calls))
    return True


@on_laid.on(*sides("9H", "9D", worth=2))
def safe_passage(held: Dealt, run: Fight, name: str) -> None:
    if not pass_stage(held, run, name, obstacles=True):
        _left_to_the_table(held, run, f"{name} is on no Stage")


CRISIS = sides("2C", "2S", worth=0)


@on_laid.on(*CRISIS)
def crisis(held: Dealt, run: Fight, name: str) -> None:
    text = f"{name} may put a Proficiency into an Annex, or fuse two into a Skill."
    run.say(text, "Proficiency Crisis", prompt=True)
    hands.begin_crisis(run)


def _has_hands(held: Dealt, run: Fight) -> bool:
    if held.laid.by in run.board.combatants:
        return True
    _left_to_the_table(held, run, "Its player has no Hand at this table")
    return False


def _draw_to_hand(run: Fight, name: str, count: int) -> None:
    if hands.hand_cap(run.who(name).sheet):
        hands.draw(run, name, count)


@on_laid.on(*sides("8C", "8S", worth=1))
def psst(held: Dealt, run: Fight, name: str) -> None:
    if _has_hands(held, run):
        player = held.laid.by
        prompt = f"Which card of the Hand goes to {name}?"
        for given in run.choose_cards(player, READING, prompt, run.who(player).hand, 1, 1):
            hands.hand_over(run, player, name, given)
        _draw_to_hand(run, player, 2)


@on_laid.on(*sides("8S", "8C", worth=-1))
def doom_theft(held: Dealt, run: Fight, name: str) -> None:
    if not _has_hands(held, run):
        return
    if run.who(name).hand:
        hands.hand_over(run, name, held.laid.by, hands.at_random(run, name))
        _draw_to_hand(run, name, 1)
    else:
        run.say(f"{name}'s Hand is empty.", held.rule)
