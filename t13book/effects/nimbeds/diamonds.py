"""The Nimbeds, Edges and Glows of Awe, Craft, Orthodox, Quiet, Virtue and Zeal."""

from collections.abc import Iterator
from dataclasses import replace

from t13book.character import paying
from t13book.character.figures.auras import Aura
from t13book.character.figures.timing import plain_grt
from t13book.character.model import figure_hooks
from t13book.character.model.kinds import Span
from t13book.character.model.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.character.uses import difficulties, use_hooks
from t13book.character.uses.difficulties import Ready
from t13book.character.uses.uses import Kind, Use
from t13book.combat.state import fight_hooks
from t13book.combat.state.fight_hooks import Boost, Fight
from t13book.combat.state.strike import RANGE, TARGETS, Strike, without
from t13book.core.steps import Figure, figure
from t13book.core.words import counted, listed
from t13book.effects import verbs
from t13book.effects.entries import cut_rt, edge, glow, nimbed, remind
from t13book.effects.nimbeds.shared import adds_to_suit
from t13book.ordeal.state import ordeal_hooks
from t13book.rules.cards import Suit
from t13book.rules.facets import Facet
from t13book.rules.stakes import SOUL
from t13book.rules.sway.currencies import Currency
from t13book.rules.testing import Modifier

SPIRITUAL = nimbed(Facet.AWE, "Can affect spirits.")

NUMINOUS_EDGE = edge(Facet.AWE, "Counts as Psych, and can use Soul Stakes once a Story.")
fight_hooks.meets_psych.set(NUMINOUS_EDGE)
fight_hooks.psych_component.on(NUMINOUS_EDGE, order=-1)(lambda _, hits: (Facet.AWE, hits))


@fight_hooks.boosts.on(NUMINOUS_EDGE)
def soul_stakes(held: Aura, strike: Strike, sheet: Sheet) -> Iterator[Boost]:
    if strike.below(SOUL):
        yield Boost(held, "Soul Stakes", verbs.raises(SOUL), Span.STORY)


NUMINOUS_GLOW = glow(Facet.AWE, "Strikes the Master Annex, always at Soul Stakes.")
fight_hooks.aims_at_mind.set(NUMINOUS_GLOW)
fight_hooks.least_stakes.give(NUMINOUS_GLOW, lambda _: SOUL)


PROFICIENCY = nimbed(Facet.CRAFT, "♦ cards gain {score} Pips.")
adds_to_suit(PROFICIENCY, Suit.DIAMONDS)

PROFICIENT_EDGE = edge(Facet.CRAFT, "One more Proficiency Die, up to four, when it suits the task.")
use_hooks.proficiency_dice.give(PROFICIENT_EDGE, lambda _, dice: (dice[0], dice[1] + 1))

PROFICIENT_GLOW = glow(Facet.CRAFT, "Proficiency Dice are one size larger.")
use_hooks.proficiency_dice.give(PROFICIENT_GLOW, lambda _, dice: (dice[0].resized(1), dice[1]))


LEARNED = nimbed(Facet.ORTHODOX, "Takes a slot one tier lower.")
figure_hooks.lower_slot.set(LEARNED)

INSTRUCTIVE_EDGE = edge(
    Facet.ORTHODOX,
    "Copies a Proficiency to the target or user when a Proficiency Die rolls its highest.",
)
INSTRUCTIVE_GLOW = glow(
    Facet.ORTHODOX, "Copies one for each Proficiency Die, and a Skill if any die rolls its highest."
)


@use_hooks.reminders.on(INSTRUCTIVE_EDGE, INSTRUCTIVE_GLOW, once=True)
def lessons(held: Aura, use: Use) -> str:
    if use.outcome is None:
        return ""
    thrown = [throw for throw in use.outcome.throws if throw.source.sign > 0]
    skilled = [throw for throw in thrown if throw.source.proficiency]
    glows = held.beside(INSTRUCTIVE_GLOW)
    highest = any(
        throw.source.dice.sides in throw.faces for throw in (thrown if glows else skilled)
    )
    count = sum(len(throw.faces) for throw in skilled) if glows else int(highest)
    taught = [counted(count, "Proficiency", "Proficiencies")] if count else []
    if glows and highest:
        taught.append("a Skill")
    return f"Copy {listed(taught)} to or from the target." if taught else ""


LISTENING = nimbed(Facet.QUIET, "Can wait for a trigger.")
ordeal_hooks.waits.give(LISTENING, lambda held: held.name)

MUTED_EDGE = edge(Facet.QUIET, "Difficulty {score} to hear.")
remind(MUTED_EDGE, [Kind.ATTACK])

MUTED_GLOW = glow(Facet.QUIET, "Difficulty {boon} to hear anything nearby.")
remind(MUTED_GLOW, [Kind.ATTACK])


@difficulties.sets.on(MUTED_EDGE, MUTED_GLOW, once=True)
def hard_to_hear(held: Aura, called: str) -> Iterator[Ready]:
    if held.beside(MUTED_GLOW):
        yield Ready(f"Hearing anything near {called}", held.name, "Edge", held.boon)
    else:
        yield Ready(f"Hearing {called}", held.name, "Edge", held.score)


LIGHT = nimbed(Facet.VIRTUE, "+{score} when taking the average.")
use_hooks.average_bonus.give(LIGHT, lambda held: held.score)

SHINING_EDGE = edge(
    Facet.VIRTUE, "Is a Beam, which draws and plays one more card for Range or targets."
)


@fight_hooks.reaching_cost.on(SHINING_EDGE)
def one_more_card(held: Aura, owed: int, run: Fight) -> int:
    if held.beside(SHINING_GLOW):
        return owed
    drawn = run.draw(run.attacker, 1, "for the Shining Edge")
    run.discard(drawn)
    paid = min(sum(card.pips(Suit.SPADES) for card in drawn), owed)
    run.say(f"The Shining Edge plays {listed(drawn)}, which pays {paid} of {owed}.", held.rule)
    return owed - paid


SHINING_GLOW = glow(
    Facet.VIRTUE,
    "Makes several Beams, with no extra card. Spending every Merit (7 or more) draws and plays "
    "the Virtue die in cards, or strikes the whole Location.",
)
_LEAST_MERITS = 7


@fight_hooks.boosts.on(SHINING_GLOW)
def spend_every_merit(held: Aura, strike: Strike, sheet: Sheet) -> Iterator[Boost]:
    merits, die = sheet.sway(Facet.VIRTUE), held.source.block.die(held.boon)
    if merits < _LEAST_MERITS or stress.shocked(sheet):
        return

    def spend(run: Fight) -> None:
        paid = paying.pay(sheet, merits, Currency.FACET, Facet.VIRTUE, Reason.EFFECT.of("A Beam"))
        run.change(run.attacker, paid)

    def brighten(run: Fight) -> None:
        spend(run)
        run.reinforce(max(run.roll(run.attacker, die, "for the Beams"), 0), "for the Beams")

    def fill_location(run: Fight) -> None:
        spend(run)
        attack = run.strike.attack
        waived = (*attack.waived, RANGE, TARGETS)
        run.set_attack(others=(*attack.others, *attack.splashed), splashed=(), waived=waived)

    price = f"spend all {merits} Merits, to"
    yield Boost(held, f"{price} draw and play {die} cards", brighten, way="cards")
    if verbs.owes_range(strike) or verbs.owed_targets(strike):
        does = f"{price} strike each target in full, with no cost for them or for Range"
        yield Boost(held, does, fill_location, way="location")


@fight_hooks.on_aimed.on(SHINING_GLOW)
def aim_beams(held: Aura, run: Fight, name: str) -> None:
    """Let each further target have cards of their own, in place of a copy that must be paid for."""
    if run.strike.called_off or TARGETS in run.strike.attack.waived:
        return
    for target in run.strike.attack.others:
        attack, hits = run.strike.attack, run.strike.flying
        hand = [hit.card for hit in hits]
        prompt = f"Which cards make a separate Beam at {target}? With none, they share the first."
        beam = run.choose_cards(name, "beam", prompt, hand, 0, len(hand) - 1)
        if not beam:
            continue
        for card in beam:
            hits = without(hits, [next(hit for hit in hits if hit.card is card)])
        run.set_strike(opening=hits, flying=hits)
        run.set_attack(others=tuple(further for further in attack.others if further != target))
        run.declare(replace(attack, target=target, beam=True), beam)
        run.say(f"The Shining Glow sends {listed(beam)} at {target}, as a separate Beam.", "Edge")


SPEED = nimbed(
    Facet.ZEAL,
    "RT falls by {score}, but not below the GRT, and GRT by {draw}; spare Draw plays extra cards.",
)
figure_hooks.rt.give(SPEED, lambda held, rt: cut_rt(held, rt, held.score, held.source.grt))
figure_hooks.grt.give(SPEED, lambda held: -held.draw)
figure_hooks.play.give(SPEED, lambda held: max(held.draw - plain_grt(held.source), 0))

POTENT_EDGE = edge(Facet.ZEAL, "+{score} Score.")


@use_hooks.modifiers.on(POTENT_EDGE)
def potent_score(held: Aura, use: Use) -> Iterator[Modifier]:
    if held.score:
        yield Modifier(f"{held.on} is Potent", held.rule, held.score)


POTENT_GLOW = glow(Facet.ZEAL, "The Annex's Boon rises by {boon}.")


@figure_hooks.boon.on(POTENT_GLOW)
def potent_boon(held: Aura, boon: Figure) -> Figure:
    text = f"A Potent Glow adds Zeal {held.boon}: Boon {boon + held.boon}."
    return figure(boon + held.boon, text, "Nimbed", *boon.steps)
