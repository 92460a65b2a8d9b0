"""Rolling Shocked Dice, and the Distress or Trauma that can follow."""

from dataclasses import dataclass, replace
from typing import Any

from t13book.character import Sheet, stress
from t13book.character.change import Change
from t13book.character.kinds import CharacterModel
from t13book.combat import hitches
from t13book.combat.patient import Patient
from t13book.combat.play import Play, task
from t13book.combat.summoning import fresh
from t13book.core.decisions import Option
from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.core.words import number
from t13book.rules import data
from t13book.rules.boons import reduce, value
from t13book.rules.cards import Card, card
from t13book.rules.deck import Deck
from t13book.rules.dice import Dice, Roller
from t13book.rules.facets import Facet
from t13book.rules.sway.durations import lasting
from t13book.rules.wounds import Mode, WoundLevel, WoundState

_CARDS = {card(row["card"]).whole(): row for row in data.records("cards.csv")[:-2]}
_JOKERS = dict(zip((False, True), data.records("cards.csv")[-2:], strict=True))
_EFFECTS = {row["rank"]: row["effect"] for row in data.records("distress.csv")}
_EVERYTHING = 10**18


@dataclass(frozen=True)
class ShockRoll(Change):
    """The result of a Shocked die, and the GRT that it costs."""

    result: str = ""
    grt: int = 0

    def headline(self) -> str:
        return self.result


def card_name(one: Card, column: str) -> str:
    """Return the name of a card's `distress` or `trauma`, or its `facet`."""
    return (_JOKERS[one.black] if one.joker else _CARDS[one.whole()])[column]


def distress_effect(sheet: Sheet, one: Card) -> str:
    """Say what a Distress does at the character's present Stress."""
    held = min(stress.total(sheet), 1_000_000)
    text = _EFFECTS[("red", "black")[one.black] if one.joker else str(one.rank)]
    figures = {"stress": held, "value": number(value(held)), "reduced": number(reduce(held))}
    return text.format(**figures, suit=one.suit and one.suit.symbol, duration=lasting(held))


def trauma_slots(sheet: Sheet) -> int:
    extra = sheet.character.model is CharacterModel.EXTRA
    return len(sheet.annexes) + (1 if extra else sheet.block.score(sheet.character.incarna))


def _free_slots(sheet: Sheet) -> int:
    held = len(sheet.character.distress) + sum(bool(wound.trauma) for wound in sheet.wounds)
    return trauma_slots(sheet) - held


def _shock_result(patient: Patient, die: str, roll: int) -> str:
    load = stress.load(patient.sheet, die)
    if roll == load.die.lowest:
        result, text = "Relief", "its lowest, for Relief: a Shock passes"
    elif roll == load.die.highest:
        result, text = "Overwhelmed", "its highest: Overwhelmed, for 1 GRT and 1 Stress"
    elif roll % 2:
        result, text = "Stun", "an odd number, a Stun: a Shock passes, for 1 GRT"
    else:
        result, text = "Distress", "an even number: a Shock passes, but a card must be played"
    if result != "Overwhelmed":
        patient.sheet = stress.carrying(patient.sheet, replace(load, shocks=load.shocks - 1))
    patient.say(f"The Shocked {load.name} die ({load.die}) rolls {roll}, {text}.", "Shock")
    if result == "Overwhelmed":
        patient.accept(stress.gain(patient.sheet, 1))
    if roll > load.stress:
        text = f"That is above the die's {load.stress} Stress: add a die to the Drama Pool."
        patient.say(text, "Drama", prompt=True)
    return result


def _is_trauma(patient: Patient, one: Card, pays: bool) -> bool:
    """Try to hold a card as a Distress, and return True if it must be a Trauma instead."""
    if not pays or stress.total(patient.sheet) < one.face:
        patient.say(f"{one} is not paid for with {one.face} Stress, so it is a Trauma.", "Trauma")
        return True
    patient.accept(stress.relieve(patient.sheet, one.face))
    held = sorted(patient.sheet.character.distress, key=lambda other: other.face)
    if _free_slots(patient.sheet) <= 0:
        if not (held and held[0].face < one.face):
            patient.say(f"No slot is free, and none holds less than {one}: a Trauma.", "Trauma")
            return True
        patient.say(f"No slot is free, so it replaces {held.pop(0)}.", "Distress")
    patient.edit(distress=(*held, Card(one.rank, one.suit, black=one.black)))
    effect = distress_effect(patient.sheet, one)
    patient.say(f"{one} is the Distress “{card_name(one, 'distress')}”. {effect}", "Distress")
    if one.black:
        patient.accept(stress.relieve(patient.sheet, _EVERYTHING))
    return False


def _make_room(patient: Patient, level: WoundLevel) -> bool:
    """Free a slot for a Trauma. Return False if it only re-opens an old one."""
    wounds = enumerate(patient.sheet.wounds)
    old = [n for n, wound in wounds if wound.trauma and wound.state is WoundState.STABILISED]
    if _free_slots(patient.sheet) > 0:
        return True
    if held := patient.sheet.character.distress:
        patient.edit(distress=held[1:])
        patient.say(f"No slot is free, so it replaces the Distress {held[0]}.", "Trauma")
    elif old and level is WoundLevel.FLESH:
        patient.restate(old[0], WoundState.REOPENED)
        return False
    elif old:
        patient.say(f"No slot is free, so it replaces the Stabilised {patient[old[0]]}.", "Trauma")
        del patient[old[0]]
    return True


def _suffer_trauma(patient: Patient, one: Card, die: int) -> None:
    level = WoundLevel.limit_of(one.face + die)
    if not (level and _make_room(patient, level)):
        return
    wound = fresh(level, one.face + die, one.suit).but(mode=Mode.PSYCH)
    place = patient.add(wound.but(trauma=Card(one.rank, one.suit, black=one.black)))
    text = f"At Soul Stakes {one.face} + {die} on a d6 is {wound}, which nothing Soaks"
    patient.say(f"{text}: the Trauma “{card_name(one, 'trauma')}”.", "Trauma")
    patient.bite_at_once(place)
    if level is WoundLevel.MAIMING:
        patient.maim(place)
        patient.say(f"Proficiency Dice shrink to {patient.sheet.proficiency_die}.", "Trauma")
    elif level is WoundLevel.CRIPPLING:
        lost = patient.sheet.annex(patient[place].struck)
        patient.accept(stress.relieve(patient.sheet, int(lost.boon)))
        patient.accept(stress.relieve(patient.sheet, strains=_EVERYTHING, die=lost.name))
        patient.say(f"{patient.name} blacks out for at least their GRT.", "Trauma", prompt=True)
    elif level >= WoundLevel.MORTAL:
        hitches.add_hitch(patient, place, Facet.called(card_name(one, "facet").partition("/")[0]))
        patient.accept(stress.relieve(patient.sheet, _EVERYTHING, _EVERYTHING, _EVERYTHING))
        if level is WoundLevel.MORTAL:
            patient.say(
                "On waking, their Core or Persona changes at random.", "Trauma", prompt=True
            )
    else:
        how = "Discarding a card Relieves its Pips" if level > 1 else "Showing it Relieves its Pips"
        patient.say(f"{how} in Stress.", "Trauma", prompt=True)


def distress(
    sheet: Sheet,
    played: str | Card,
    *,
    pay: bool = True,
    die: int | None = None,
    seed: int | None = None,
) -> Change:
    """Play a card on a character: a Distress if Stress pays for it, otherwise a Trauma."""
    patient, one = Patient(sheet), card(played)
    rolled = Roller(seed).roll(Dice(1, 6))[0] if die is None else whole(die, "The d6", 1, 6)
    if _is_trauma(patient, one, pay):
        _suffer_trauma(patient, one, rolled)
    return patient.done()


def roll_shock(
    sheet: Sheet,
    die: str,
    *,
    roll: int | None = None,
    played: str | Card | None = None,
    seed: int | None = None,
) -> ShockRoll:
    """Roll a Shocked die. An even roll plays a card: `played`, or else one off the deck."""
    load, patient = stress.load(sheet, die), Patient(sheet)
    if not load.shocks:
        raise T13Error(f"{load.name} is not Shocked.")
    if roll is None:
        roll = sum(Roller(seed).roll(load.die)) + load.die.modifier
    rolled = whole(roll, f"A roll of {load.die}", load.die.lowest, load.die.highest)
    one = card(played) if played else Deck.shuffled(seed).cards[0]
    if (result := _shock_result(patient, die, rolled)) == "Distress":
        patient.accept(distress(patient.sheet, one, seed=None if seed is None else seed + 1))
    grt = int(result in ("Overwhelmed", "Stun"))
    return ShockRoll(patient.sheet, tuple(patient.steps), result, grt)


@task
def roll_shocked_dice(run: Play[Any], name: str) -> None:
    """The only Action open to someone in Shock: each Shocked die rolls once."""
    for load in stress.own_loads(run.who(name).sheet):
        if load.shocks:
            run.then(roll_shocked_die, name, load.name)


@task
def roll_shocked_die(run: Play[Any], name: str, die: str) -> None:
    load = stress.load(run.who(name).sheet, die)
    if not load.shocks:
        return
    rolled = run.roll(name, load.die, f"for the Shocked {die}")
    with run.patient(name) as patient:
        result = _shock_result(patient, die, rolled)
    if result == "Distress":
        if not run.who(name).pool:
            run.draw_to_pool(name, 1, "to play on themselves")
        run.then(play_distress, name, run.roll(name, Dice(1, 6), "in case of a Trauma"))
    elif result != "Relief":
        run.put(name, grt=run.who(name).grt + 1)


@task
def play_distress(run: Play[Any], name: str, die: int) -> None:
    for one in run.take(name, "discard", "Play a card on yourself, as a Distress or Trauma.", 1, 1):
        run.discard([one])
        short = stress.total(run.who(name).sheet) < one.face
        options = [
            Option("pay", f"Pay {one.face} Stress: a Distress", "There is too little." * short),
            Option("refuse", "Take it as a Trauma"),
        ]
        pays = run.choose(name, "distress", f"What does {one} become?", options) == "pay"
        with run.patient(name) as patient:
            if _is_trauma(patient, one, pays):
                _suffer_trauma(patient, one, die)
