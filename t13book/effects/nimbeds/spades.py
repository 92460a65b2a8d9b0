"""The Nimbeds, Edges and Glows of Gossamer, Inertia, Key, Miasma, Trial and Yonder."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from t13book.character import limited
from t13book.character.change import Account
from t13book.character.figures.auras import Aura
from t13book.character.model import figure_hooks
from t13book.character.model.kinds import Span
from t13book.character.model.limit import Limit
from t13book.character.sheet import Sheet
from t13book.character.uses import use_hooks
from t13book.character.uses.use_hooks import Feeding
from t13book.character.uses.uses import CARD_TESTS, Claim, Kind, Use
from t13book.combat.levels.acts import act_of
from t13book.combat.levels.luck import befall
from t13book.combat.state import fight_hooks
from t13book.combat.state.effect_tasks import later
from t13book.combat.state.fight_hooks import Boost, Fight
from t13book.combat.state.strike import RANGE, Strike
from t13book.core.steps import Step
from t13book.core.words import counted, number
from t13book.effects import verbs
from t13book.effects.entries import claimable, cut_rt, edge, glow, nimbed, remind, succeeded
from t13book.effects.nimbeds.shared import adds_to_suit, spend_stress_on_cards
from t13book.ordeal.state import ordeal_hooks
from t13book.ordeal.state.ordeal_hooks import SpecialUse
from t13book.rules.cards import Card, Suit
from t13book.rules.facets import Facet
from t13book.rules.level_effects import CRITICAL_CARDS, CRITICALS, LUCK
from t13book.rules.spaces import Terrain
from t13book.rules.stakes import EXTREME, HIGH
from t13book.rules.sway import entries
from t13book.rules.testing import AnyTest, DiceTest, Outcome, ValueTest
from t13book.rules.wounds import DamageType, WoundState

if TYPE_CHECKING:
    from t13book.ordeal.state.board import Board
    from t13book.ordeal.state.pieces import Part
    from t13book.ordeal.state.run import Turn


ENTANGLING = nimbed(Facet.GOSSAMER, "+{score} Score when using the terrain.")
claimable(ENTANGLING, lambda held: Claim(held, "using the terrain", score=held.score))

GRAPPLING_EDGE = edge(Facet.GOSSAMER, "A card can Restrain the target.")
fight_hooks.restrains.give(GRAPPLING_EDGE, lambda _, strike: strike.declared)

GRAPPLING_GLOW = glow(
    Facet.GOSSAMER, "One card Restrains several targets, with {score} more Reach or Range."
)
fight_hooks.restrains.give(GRAPPLING_GLOW, lambda _, strike: True)
ordeal_hooks.extra_reach.give(GRAPPLING_GLOW, lambda held: held.score)


MOMENTUM = nimbed(Facet.INERTIA, "Movement Pips add Penetration.")


@ordeal_hooks.on_moved.on(MOMENTUM)
def build_momentum(held: Aura, run: Turn, pips: int) -> None:
    run.set_action(momentum=run.action.momentum + pips)
    run.say(f"Momentum gives any later attack of this Action {pips} Penetration.", held.rule)


PULSE_EDGE = edge(
    Facet.INERTIA, "Repeats itself once its RT and GRT are paid, and the repeats cost no GRT."
)
ordeal_hooks.repeats.give(PULSE_EDGE, lambda _: "Pulses")

PULSE_GLOW = glow(Facet.INERTIA, "The RT of its repeats falls by {score}, but not below its GRT.")
figure_hooks.rt.on(PULSE_GLOW, order=2)(lambda held, rt: cut_rt(held, rt, held.score))


SHARP = nimbed(
    Facet.KEY,
    "Makes a Critical on its highest roll, or with its Root's or Channel's Critical card.",
)


@use_hooks.shape_test.on(SHARP)
def critical_on_a_maximum(held: Aura, test: AnyTest, use: Use, account: Account) -> AnyTest:
    if isinstance(test, DiceTest | ValueTest) and held.on == use.sources[0].name:
        return replace(test, luck=replace(test.luck, sharp=True))
    return test


def _may_be_critical(held: Aura, use: Use) -> bool:
    outcome = use.outcome
    if outcome is None or outcome.critical:
        return False
    own = (throw for throw in outcome.throws if throw.source.name == held.on)
    return any(set(throw.faces) == {throw.source.dice.sides} for throw in own)


remind(SHARP, _may_be_critical)


def _criticals(held: Aura, played: Iterable[Card]) -> list[Facet]:
    faces = {card.whole() for card in played}
    facets = dict.fromkeys(held.source.facets("Root", "Channel"))
    return [facet for facet in facets if CRITICAL_CARDS[facet] in faces]


@use_hooks.read_cards.on(SHARP)
def critical_card(held: Aura, outcome: Outcome) -> Outcome:
    found = _criticals(held, (card for card, _, played in outcome.cards if played))
    if not found:
        return outcome
    told = Step(f"{_made(held, found[0])} {CRITICALS[found[0]].text}", LUCK)
    return replace(outcome, critical=True, critical_of=found[0]).saying(told)


def _made(held: Aura, facet: Facet) -> str:
    card, name = CRITICAL_CARDS[facet], CRITICALS[facet].name
    return f"{held.on} is Sharp, and {card} is the {facet} Critical, {name}."


@fight_hooks.on_cards_played.on(SHARP)
@fight_hooks.on_guard_played.on(SHARP)
def find_criticals(held: Aura, run: Fight, name: str) -> None:
    for facet in _criticals(held, act_of(run).cards):
        later(held, run, name, make_critical, facet.value)


ordeal_hooks.on_acting.on(SHARP)(find_criticals)


@SHARP.step
def make_critical(held: Aura, run: Fight, name: str, facet: str) -> None:
    run.say(_made(held, Facet(facet)), LUCK)
    befall(run, CRITICALS[facet])


POINTED_EDGE = edge(Facet.KEY, "Adds {score} Penetration to a Full Action.")
fight_hooks.penetration.give(POINTED_EDGE, lambda held: held.score)
fight_hooks.parry_penetration.give(POINTED_EDGE, lambda held: held.score)

POINTED_GLOW = glow(
    Facet.KEY, "A Full Action ignores Obstacles once a Scene, and Soak as well once a Story."
)
POINTED_GLOW.ways["obstacles"] = "the {title} of {on}, against Obstacles"


@fight_hooks.boosts.on(POINTED_GLOW)
def through_armour(held: Aura, strike: Strike, sheet: Sheet) -> Iterator[Boost]:
    if not strike.attack.ignores_soak:
        yield Boost(held, "ignore Soak", verbs.sets(ignores_soak=True), Span.STORY)


@ordeal_hooks.special_uses.on(POINTED_GLOW, order=-1)
def through_obstacles(held: Aura, board: Board, name: str) -> Iterator[SpecialUse]:
    limit = Limit(POINTED_GLOW.id, "obstacles", held.on)

    def clear(run: Turn, part: Part) -> None:
        if verbs.use_up(run, name, limit, Span.SCENE):
            run.mark(name, cleared=(*run.player(name).cleared, *run.board.obstacles(name)))
            run.say(f"{held.on} is Pointed, so no Obstacle of this Stage holds {name}.", held.rule)

    if board.setup.stages:
        refusal = limited.why_not(board.who(name).sheet, limit)
        label = "Stage, ignoring its Obstacles (once a Scene)"
        yield SpecialUse("pointed", label, clear, refusal, like="stage")


FESTERING = nimbed(Facet.MIASMA, "Its Wounds Fester once they are no longer Fresh.")
fight_hooks.damage_types.give(FESTERING, lambda _: DamageType.FESTERING)

CONTAGIOUS_EDGE = edge(
    Facet.MIASMA,
    "Its effect is catching if the Miasma die, plus the Stress and Wound Pips that it dealt "
    "(Festering Pips twice), beats the target's Phoenix Score.",
)
remind(CONTAGIOUS_EDGE, succeeded)

CONTAGIOUS_GLOW = glow(
    Facet.MIASMA,
    "Its effect infects every target, and spreads on with the Annex's die in place of Miasma's.",
)
remind(CONTAGIOUS_GLOW, succeeded)


@fight_hooks.on_struck.on(CONTAGIOUS_EDGE, CONTAGIOUS_GLOW, order=2, once=True)
def infect(held: Aura, run: Fight, name: str) -> None:
    """Roll to see whether an attack that got through is caught."""
    source, target = held.source, run.defender
    if not run.strike.flying:
        return
    glows = held.beside(CONTAGIOUS_GLOW)
    die = source.die if glows else held.source.block.die(held.boon)
    rolled = run.roll(name, die, "for the contagion")
    wounds = run.strike.wounds
    festering = [wound for wound in wounds if wound.state is WoundState.FESTERING]
    pips = sum(wound.pips for wound in (*wounds, *festering))
    resisted, caught = target.sheet.block.score(Facet.PHOENIX), rolled + pips
    text = f"{held.on} is Contagious: {number(rolled)} on {die} + {pips} for its Wounds is"
    text += f" {number(caught)}"
    if not glows:
        text += f", against Phoenix Score {resisted}"
    if not (glows or caught > resisted):
        run.say(f"{text}. {target.name} does not catch it.", "Edge")
        return
    onset = entries.at("limit_duration", held.value if glows else int(source.boon))[0].label
    text += f". {target.name} catches it, and can pass it on once it shows ({onset})"
    run.say(f"{text}. Until then a cure must beat {2 * caught}.", "Edge", prompt=True)


BATTLE = nimbed(Facet.TRIAL, "♠ cards gain {score} Pips.")
adds_to_suit(BATTLE, Suit.SPADES)

WAR_EDGE = edge(
    Facet.TRIAL,
    "Uses at least High Stakes. ♠ cards gain {score} more Pips; each other card brings 1 Stress.",
)
adds_to_suit(WAR_EDGE, Suit.SPADES)
fight_hooks.least_stakes.give(WAR_EDGE, lambda _: HIGH)

WAR_GLOW = glow(
    Facet.TRIAL, "Uses Extreme Stakes. Every card gains {score} Pips, and must spend 1 Stress."
)
use_hooks.card_pips.give(
    WAR_GLOW, lambda held, use, _: 0 if use.unfed or use.dimmed else held.score
)
fight_hooks.least_stakes.give(WAR_GLOW, lambda _: EXTREME)


@use_hooks.feeding.on(WAR_EDGE, WAR_GLOW, once=True)
def feed_war(held: Aura, fed: Feeding, tension: int, played: Sequence[Card]) -> Feeding:
    """The Glow spends Stress. Without enough for it, only the Edge works, and brings Stress."""
    if held.beside(WAR_GLOW):
        if tension >= len(played):
            return spend_stress_on_cards(held, fed, tension, played)
        text = f"The War Glow needs {len(played)} Stress, and its user has {tension}"
        step = Step(f"{text}: only the Edge works.", "Glow")
        fed = fed._replace(dimmed=True, steps=(*fed.steps, step))
    others = sum(card.suit is not Suit.SPADES for card in played)
    if not others:
        return fed
    step = Step(f"A War Edge brings Stress for {counted(others, 'card')} other than ♠.", "Edge")
    return fed._replace(gained=fed.gained + others, steps=(*fed.steps, step))


DISTANCE = nimbed(Facet.YONDER, "Pays {score} Pips towards Range or Reach.")


@use_hooks.claims.on(DISTANCE)
def reach_in_a_test(held: Aura, use: Use) -> Iterator[Claim]:
    if held.score and use.kind in (*CARD_TESTS, Kind.ACTION):
        yield Claim(held, "against Range or Reach", score=held.score, pips=held.score)


@fight_hooks.range_cost.on(DISTANCE)
def pay_for_range(held: Aura, owed: int, run: Fight) -> int:
    paid = min(held.score, owed)
    if paid:
        run.say(f"The Distance Nimbed pays {paid} of that.", held.rule)
    return owed - paid


RANGED_EDGE = edge(
    Facet.YONDER,
    "Divides distance by {score} when Confined, {boon} when Closed and {value} in the Open.",
)


@fight_hooks.distance.on(RANGED_EDGE)
def divide_distance(held: Aura, metres: float, run: Fight) -> float:
    divisors = {Terrain.CONFINED: held.score, Terrain.CLOSED: held.boon}
    divisor = max(divisors.get(run.strike.attack.terrain, held.value), 1)
    run.say(f"The Ranged Edge divides the distance by {number(divisor)}.", held.rule)
    return round(metres / divisor, 2)


RANGED_GLOW = glow(Facet.YONDER, "Once a Scene, a Full Action pays nothing for Range.")


@fight_hooks.boosts.on(RANGED_GLOW)
def any_range(held: Aura, strike: Strike, sheet: Sheet) -> Iterator[Boost]:
    if verbs.owes_range(strike):
        yield Boost(held, "no cost for Range", verbs.waives(RANGE), Span.SCENE)
