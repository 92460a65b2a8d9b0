"""The Cores."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from t13book.character import cores, enhancing, hitches, ledger
from t13book.character.creation.core_choices import CHOICES, Choice
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.figures.sheet_figures import SheetFigures
from t13book.character.ledger import Store
from t13book.character.model import figure_hooks
from t13book.character.model.condition import Wound
from t13book.character.model.held import Core
from t13book.character.model.kinds import Span
from t13book.character.model.ledger_lines import Reason
from t13book.character.model.shapes import AnnexType
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.character.uses import use_hooks
from t13book.character.uses.use_hooks import Occasion
from t13book.character.uses.uses import AGAINST_DIFFICULTY, CARD_TESTS, Claim, Kind, Use
from t13book.combat.bouts import moving_wounds
from t13book.combat.state import fight_hooks
from t13book.combat.state.fight_hooks import Boost, Fight, Immunity
from t13book.combat.state.strike import HALF, Strike
from t13book.combat.tarot import readings
from t13book.combat.wounds.adding_wounds import barber_price
from t13book.core.errors import T13Error, quoted
from t13book.core.hooks import Effect
from t13book.core.names import fold
from t13book.core.records import changed
from t13book.core.steps import Step
from t13book.effects import verbs
from t13book.effects.entries import claimable, core
from t13book.ordeal.state import ordeal_hooks
from t13book.ordeal.state.ordeal_hooks import SpecialUse
from t13book.rules.cards import PACK, Card, Suit
from t13book.rules.cards import card as read_card
from t13book.rules.facets import Facet
from t13book.rules.results import Result
from t13book.rules.testing import AnyTest, Modifier, Outcome
from t13book.rules.wounds import DamageType, Mode, WoundLevel

if TYPE_CHECKING:
    from t13book.ordeal.state.board import Board
    from t13book.ordeal.state.pieces import Part
    from t13book.ordeal.state.run import Turn


def _pays_for(effect: Effect[Core], when: str) -> None:
    use_hooks.occasions.give(effect, lambda held, _: [Occasion(held.title, when, Store.CHI)])


def _level(held: Core, when: str, unchosen: str, levels: int = 1) -> Claim:
    """Make the claim of a Core that is for what it has chosen."""
    terms = when.format(held.chosen or unchosen)
    return Claim(held, terms, levels=levels, common=not held.chosen)


def _free_annex(held: Core) -> AnnexType:
    if held.boon > 21:
        return AnnexType.POWER
    return AnnexType.TALENT if held.boon > 11 else AnnexType.SKILL


ENHANCER = core(
    Facet.AWE,
    "Add one chosen Nimbed to any Annex by paying that Facet's Score in Sway, or its Draw in Chi.",
)
CHOICES[Facet.AWE] = Choice(
    "Nimbed",
    lambda _: [facet.lore.nimbed.name for facet in Facet],
    lambda typed: Facet.named(typed, "nimbed").lore.nimbed.name,
)
ENHANCER.used_through(enhancing.enhance)

WIELDER = core(Facet.BURDEN, "+1 Success Level with one named Descendant.")
figure_hooks.chooses_descendant.set(WIELDER)


def _descendants(sheet: SheetFigures) -> list[str]:
    return [owned.name for owned in sheet.character.descendants]


def _elsewhere(sheet: SheetFigures, chosen: str) -> str:
    """It may be with another self, or lent to a friend."""
    if chosen in _descendants(sheet):
        return ""
    return f"{quoted(chosen)}, which this Wielder has chosen, is not on this sheet."


CHOICES[Facet.BURDEN] = Choice("Descendant", _descendants, doubt=_elsewhere)


@use_hooks.claims.on(WIELDER)
def wield_something_else(held: Core, use: Use) -> Iterator[Claim]:
    """The sheet shows for itself when a Descendant that is on it is used."""
    if fold(held.chosen) not in map(fold, use.sheet.sources):
        yield _level(held, "with {}", "the named Descendant")


@use_hooks.modifiers.on(WIELDER)
def wield(held: Core, use: Use) -> Iterator[Modifier]:
    used = {fold(it.name) for source in use.sources for it in (source, source.holder) if it}
    if fold(held.chosen) in used & set(map(fold, use.sheet.sources)):
        yield Modifier(held.name, held.rule, levels=1)


CRAFTER = core(Facet.CRAFT, "May add {score}, or the Craft die, to Skill rolls and to ♦ cards.")


def _skills(use: Use) -> list[AnnexSheet]:
    return [
        source for source in use.sources if source.type is AnnexType.SKILL and not source.holder
    ]


@use_hooks.modifiers.on(CRAFTER, order=-1)
def skill_rolls(held: Core, use: Use) -> Iterator[Modifier]:
    if use.kind is Kind.DICE:
        # The die is rolled once, so it stands in for the first Skill's bonus.
        for _ in _skills(use)[1 if use.claimed(held) else 0 :]:
            yield Modifier("A Crafter rolling a Skill", held.rule, held.score)


@use_hooks.card_pips.on(CRAFTER)
def diamonds(held: Core, use: Use, card: Card) -> int:
    if card.suit is not Suit.DIAMONDS or use.kind is Kind.DEFENCE or use.claimed(held):
        return 0
    return held.score if use.suit_die is None else use.suit_die


@use_hooks.claims.on(CRAFTER, order=1)
def crafters_die(held: Core, use: Use) -> Iterator[Claim]:
    die = use.sheet.bare(Facet.CRAFT).die
    claim = Claim(held, "in place of the Craft Score", called="Crafter’s die", die=die)
    if use.kind in (*CARD_TESTS, Kind.ACTION):
        yield replace(claim, suit=Suit.DIAMONDS)
    elif use.kind is Kind.DICE and _skills(use):
        yield claim


DOMINATOR = core(Facet.DOMINION, "Gains Chi for giving orders or using authority.")
_pays_for(DOMINATOR, "giving orders")

SIGNIFICATOR = core(
    Facet.ENIGMA,
    "Any card can be played as one chosen Wyrd Tarot card, for the chosen card's face value in "
    "Chi.",
)
CHOICES[Facet.ENIGMA] = Choice(
    "Wyrd Tarot card",
    lambda _: list(dict.fromkeys(map(str, PACK))),
    lambda typed: str(read_card(typed)),
)
SIGNIFICATOR.used_through(cores.signify)


def _too_dear(sheet: Sheet) -> str:
    chosen = cores.significator(sheet)
    return stress.why_not_pay(sheet, chosen.face) if chosen else "No card has been chosen."


@ordeal_hooks.special_uses.on(SIGNIFICATOR)
def signify(held: Core, board: Board, name: str) -> Iterator[SpecialUse]:
    def play(run: Turn, part: Part) -> None:
        if reason := _too_dear(run.actor.sheet):
            run.say(reason, held.rule)
        else:
            run.change(name, cores.signify(run.actor.sheet))
            assert chosen
            readings.play_openly(run, name, chosen)

    sheet = board.who(name).sheet
    chosen = cores.significator(sheet)
    label = f"Play it as the {chosen}, for {chosen.face} Chi" if chosen else held.name
    yield SpecialUse(
        "tarot:Significator", label, play, verbs.why_no_tarot(board) or _too_dear(sheet)
    )


AGGRESSOR = core(Facet.FURY, "Gains Chi for losing their temper, shouting or arguing.")
_pays_for(AGGRESSOR, "temper, shouting or arguing")

POSER = core(Facet.GOSSAMER, "Gains Chi for a catchphrase or a pose.")
_pays_for(POSER, "a catchphrase or pose")

PRETENDER = core(
    Facet.HERESY,
    "Gains Chi from a second Persona too. Changing it costs {boon} Yang or {score} Chi.",
)
PRETENDER.used_through(cores.pretend)
figure_hooks.second_persona.set(PRETENDER)


def _already_theirs(sheet: SheetFigures, chosen: str) -> str:
    if any(facet.lore.persona == chosen for facet in sheet.character.persona):
        return f"A Pretender's second Persona should be another than their own, {chosen}."
    return ""


CHOICES[Facet.HERESY] = Choice(
    "second Persona",
    lambda _: [facet.lore.persona for facet in Facet],
    lambda typed: Facet.named(typed, "persona").lore.persona,
    _already_theirs,
)

WORKER = core(
    Facet.INERTIA,
    "For 1 Chi, an unhurried routine task is a Complete Success (+2 Success Levels in an Ordeal).",
)


def _routine(test: AnyTest) -> tuple[AnyTest, Outcome]:
    if getattr(test, "opponent", None) or getattr(test, "against", None):
        raise T13Error("A task that someone opposes is not routine.")
    step = Step("For a Worker, an unhurried routine task is a Complete Success.", "Core")
    return test, Outcome(Result.COMPLETE_SUCCESS, 0, test.difficulty, (step,), unrolled=True)


@use_hooks.claims.on(WORKER)
def routine_work(held: Core, use: Use) -> Iterator[Claim]:
    if use.kind in AGAINST_DIFFICULTY:
        yield Claim(held, "routine work in an Ordeal", levels=2, chi=1)
    if use.kind in (Kind.DICE, Kind.CARDS, Kind.VALUE):
        routine = Claim(held, "an unhurried routine task", way="routine", called="Routine", chi=1)
        yield replace(routine, does="a Complete Success", instead=_routine)


JOKER = core(Facet.JEER, "Gains Chi and +1 Success Level when someone nearby laughs.")
_pays_for(JOKER, "someone nearby laughing")
claimable(JOKER, lambda held: Claim(held, "someone laughs", levels=1))

SENSOR = core(
    Facet.KEY, "Has a free sense Annex: a Skill up to Key 11, a Talent up to 21, then a Power."
)
figure_hooks.free_annex.give(SENSOR, _free_annex)

PREVAILER = core(Facet.LIBERTY, "Can skip a Hitch's trigger by paying half its reward in Sway.")
PREVAILER.used_through(hitches.prevail)

BARBER = core(
    Facet.MIASMA,
    "Can move anyone's Wound to someone else for half its Pips in Chi; they may only Soak it.",
)
BARBER.used_through(moving_wounds.move_wound)


@fight_hooks.ways_out.on(BARBER)
def move_it(held: Core, name: str, wound: Wound) -> str:
    chi = barber_price(wound)
    return f"As a Barber, {name} may move {wound} to another for {chi} Chi, on the Wounds tab."


MASTER = core(Facet.NATURE, "+1 Success Level in one chosen environment.")
CHOICES[Facet.NATURE] = Choice("environment")
claimable(MASTER, lambda held: _level(held, "in {}", "the chosen environment"))

PHILOSOPHER = core(Facet.ORTHODOX, "Has an extra I-Ching, of one hexagram or two.")
figure_hooks.extra_iching.set(PHILOSOPHER)

DOCTOR = core(Facet.PHOENIX, "+1 Success Level with or on one chosen Incarna.")
CHOICES[Facet.PHOENIX] = Choice("Incarna")
claimable(DOCTOR, lambda held: _level(held, "with or on {}", "the chosen Incarna"))


@fight_hooks.healing_modifiers.on(DOCTOR)
def own_speciality(held: Core, patient: Sheet) -> Iterator[Modifier]:
    incarna = patient.character.incarna
    if fold(held.chosen) in (fold(incarna), fold(incarna.lore.incarna)):
        yield Modifier(f"A Doctor of {incarna.lore.incarna}", held.rule, levels=1)


GREETER = core(Facet.QUIET, "Gains Chi for speaking to strangers.")
_pays_for(GREETER, "addressing strangers")

EVADER = core(Facet.ROOK, "Immune to one Wound level, Facet Attack or type of attack.")


def _immunities(sheet: SheetFigures) -> list[str]:
    levels = (str(level) for level in WoundLevel if level > WoundLevel.UNWOUNDED)
    attacks = (facet.lore.attack for facet in Facet)
    return list(dict.fromkeys([*map(str, (*Mode, *DamageType)), *attacks, *levels]))


CHOICES[Facet.ROOK] = Choice("immunity", _immunities)
_IMMUNITIES: dict[str, Immunity] = {
    **{fold(name): facet for facet in Facet for name in (facet, facet.lore.attack)},
    **{str(level).casefold(): level for level in WoundLevel if level},
    **{fold(kind): kind for kind in DamageType},
    **{fold(mode): mode for mode in Mode},
}


@fight_hooks.immunity.on(EVADER)
def immune_to(held: Core) -> Immunity | None:
    """Return what has been chosen, if it is something that an attack can be checked for."""
    return _IMMUNITIES.get(held.chosen.casefold()) or _IMMUNITIES.get(fold(held.chosen))


@fight_hooks.on_incoming.on(EVADER)
def evade(held: Core, run: Fight) -> None:
    strike, name, immune = run.strike, run.defender.name, immune_to(held)
    if immune is None:
        chosen = held.chosen or "what they are immune to"
        run.say(f"{name} is an Evader. If this is {chosen}, it fails.", held.rule, prompt=True)
    elif any(immune is aspect for aspect in (strike.mode, strike.facet, *strike.damage)):
        what = immune.lore.attack if isinstance(immune, Facet) else immune
        run.call_off()
        run.say(f"As an Evader, {name} is immune to {what} attacks, so it fails.", held.rule)


CONSUMER = core(Facet.SIN, "Gains Chi for consuming one chosen thing.")
CHOICES[Facet.SIN] = Choice("thing to consume")


@use_hooks.occasions.on(CONSUMER)
def consuming(held: Core, sheet: Sheet) -> Iterator[Occasion]:
    yield Occasion(held.title, f"consuming {held.chosen or 'the chosen thing'}", Store.CHI)


ATTACKER = core(
    Facet.TRIAL,
    "Has a special move worth +2 Success Levels (in an Ordeal, draw and play two more cards, or "
    "share two levels between one or two cards).",
)
CHOICES[Facet.TRIAL] = Choice("special move")


@use_hooks.claims.on(ATTACKER)
def claim_the_move(held: Core, use: Use) -> Iterator[Claim]:
    claim = _level(held, "{}", "the special move", 2)
    if use.kind is Kind.ATTACK:
        yield changed(claim, {"levels": 0, "does": "two more cards, or two levels"})
    elif use.kind is not Kind.DEFENCE:
        yield claim


@fight_hooks.boosts.on(ATTACKER, order=-1)
def special_move(held: Core, strike: Strike, sheet: Sheet) -> Iterator[Boost]:
    claimed = ATTACKER.id in strike.attack.claims
    if claimed or (held.chosen and not strike.attack.claimed):
        called = f"special move ({held.chosen})" if held.chosen else "special move"
        move = partial(Boost, held, called=called, required=claimed)
        yield move("draw and play 2 more cards", verbs.draws(2, "for it"), way="cards")
        yield move("raise the Limit 2 levels", verbs.adds("limit_shift", 2), way="limit")


PREACHER = core(Facet.VIRTUE, "Gains Chi for voicing or living their beliefs.")
_pays_for(PREACHER, "voicing or living their beliefs")

CHEATER = core(Facet.WYRD, "One chosen effect costs half, or has half the Difficulty.")
CHOICES[Facet.WYRD] = Choice("effect")
fight_hooks.treatment_halver.on(CHEATER, order=1)(lambda held: Claim(held, halves=True))
fight_hooks.always_halves.give(
    CHEATER, lambda held, method: bool(method) and fold(held.chosen) == fold(method)
)


@use_hooks.claims.on(CHEATER)
def cheat(held: Core, use: Use) -> Iterator[Claim]:
    either = partial(Claim, held, held.chosen or "the chosen effect", exclusive="either")
    if use.kind in AGAINST_DIFFICULTY:
        yield either(halves=True)
    if use.kind in (Kind.DICE, *CARD_TESTS):
        does = "Chi and Sway cost half"
        yield either(way="price", called="Cheater’s price", does=does, half_price=True)


@fight_hooks.boosts.on(CHEATER)
def cheat_range(held: Core, strike: Strike, sheet: Sheet) -> Iterator[Boost]:
    if held.chosen and (verbs.owes_range(strike) or verbs.owed_targets(strike)):
        does = f"halve the cost of Range and targets, if this is “{held.chosen}”"
        yield Boost(held, does, verbs.waives(HALF))


TRAVELLER = core(
    Facet.YONDER,
    "Has a free travel Annex: a Skill up to Yonder 11, a Talent up to 21, then a Power.",
)
figure_hooks.free_annex.give(TRAVELLER, _free_annex)

MEDDLER = core(Facet.ZEAL, "Holds one more Twist, refilled each Scene.")
figure_hooks.twists.give(MEDDLER, lambda _: 1)
use_hooks.occasions.give(
    MEDDLER, lambda held, _: [Occasion(held.title, "a new Scene", Store.TWISTS)]
)


@ordeal_hooks.on_span.on(MEDDLER)
def refill(held: Core, run: Turn, name: str, span: Span) -> None:
    if span is Span.SCENE:
        run.say(f"{name} is a Meddler, whose Twist comes back.", held.rule)
        run.change(
            name, ledger.receive(run.who(name).sheet, 1, Reason.NEW_SCENE.of(), Store.TWISTS)
        )
