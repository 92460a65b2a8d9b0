"""What the engine makes of a learner's move, cut down to a headline and a line or two."""

from collections.abc import Iterable, Sequence

from t13book import combat, odds
from t13book.character import Sheet
from t13book.combat import players
from t13book.core.challenges import Upshot
from t13book.core.errors import T13Error
from t13book.core.steps import Step
from t13book.core.words import agreeing, counted, listed
from t13book.rules import testing
from t13book.rules.cards import Card, Suit
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.results import LEVEL_PIPS
from t13book.rules.stakes import HIGH, Stakes
from t13book.rules.tricks import Effect, tricks
from t13book.rules.wounds import Mode, WoundLevel

ARMOUR = "steel plate"


def chance(dice: Dice, difficulty: int, proficiencies: int = 1) -> float:
    return float(odds.roll(dice, difficulty, proficiencies=proficiencies).success)


def said(steps: Iterable[Step], *rules: str) -> str:
    """Run together what the working says under some rules."""
    return " ".join(step.text for step in steps if step.rule in rules)


def wound(level: WoundLevel) -> str:
    return f"a {level} Wound" if level else "no Wound"


def rolled(outcome: testing.Outcome, story: str, met: bool = True) -> Upshot:
    faces = [face for throw in outcome.throws for face in throw.faces]
    return Upshot(met, outcome.headline(), story, outcome.steps, dice=faces)


def told(outcome: testing.Outcome, success: str, tie: str, failure: str) -> str:
    """Pick the line of story that goes with a result."""
    if not outcome.result.grade:
        return tie
    return success if outcome.success else failure


def stood_in(used: Facet, tested: Facet) -> Upshot:
    """Answer a Test of one Facet with another. The dice make no difference to a Misfit."""
    outcome = testing.roll("1d6", 4, faces="5", facet=used, tested=tested)
    steps = [step for step in outcome.steps if step.rule in ("Misfit", "Trump Facet")]
    failures = outcome.failure_levels
    headline = f"{used} brings {counted(failures, 'complication') if failures else 'no trouble'}"
    return Upshot(not failures, headline, steps[-1].text, steps)


def struck(
    played: Sequence[Card],
    least: WoundLevel,
    most: WoundLevel = WoundLevel.CARNAGE_PLUS,
    stakes: Stakes = HIGH,
) -> Upshot:
    """Land an undefended attack, which is meant to summon a level from `least` to `most`."""
    hit = combat.summon(played, stakes)
    worse = hit.level.shifted(1)
    story = f"That is {hit.pips} Pips, and {worse} would cost {stakes.cost(worse)}."
    if worse == hit.level:
        story = f"That is {hit.pips} Pips."
    elif stakes.cost(worse) <= hit.pips:
        top = max(played, key=lambda card: card.face)
        story = f"That is {hit.pips} Pips, but your highest card, {top}, allows nothing worse."
    return Upshot(
        least <= hit.level <= most,
        f"You deal {wound(hit.level)}",
        story,
        hit.steps,
        piles={"You played": played},
        trump=Suit.SPADES,
    )


def defended(
    defence: str, played: Sequence[Card], attack: Sequence[Card], most: WoundLevel
) -> Upshot:
    """Meet an attack with one defence, which is meant to hold its Wound to `most`."""
    met = combat.defend(defence, played, against=attack, armour=ARMOUR, seed=0)
    steps, level = met.steps, WoundLevel.UNWOUNDED
    if met.passed:
        hit = combat.summon(met.passed)
        steps, level = (*steps, *hit.steps), hit.level
    # The working opens with the attack and the cards that were played, which are on show already.
    played_at = [step.rule for step in met.steps].index(defence)
    story = " ".join(step.text for step in met.steps[played_at + 1 :])
    through = f"{listed(met.passed)} {agreeing(met.passed, 'gets', 'get')} through"
    return Upshot(
        level <= most,
        f"{through}: {wound(level)}" if met.passed else "Nothing gets through",
        story,
        steps,
        piles={"You played": played, "Stalled": met.stalled, "Through": met.passed},
        trump=Suit.CLUBS,
    )


def treated(patient: Sheet, played: Sequence[Card]) -> Upshot:
    try:
        tried = combat.treat(patient, 0, "first-aid", played)
    except T13Error as refusal:
        return Upshot(False, "That is no help", str(refusal))
    after, needed = tried.sheet.wounds[0], int(combat.plan(patient, 0, "first-aid").difficulty)
    return Upshot(
        tried.success,
        f"The Wound is {after.state}" if tried.success else f"It worsens to {after.level}",
        f"It takes {needed} Pips. {said(tried.steps, 'Treatment')}",
        tried.steps,
        piles={"You played": played},
        trump=Suit.HEARTS,
    )


def tricked(played: Sequence[Card], wild: Sequence[Card], wanted: Effect) -> Upshot:
    found = tricks(played, wild)
    if not found:
        return Upshot(False, "No pattern there", f"You played {listed(played)}.")
    trick = next((trick for trick in found if wanted in trick.effects), found[0])
    return Upshot(
        wanted in trick.effects,
        trick.title,
        trick.steps[0].text,
        trick.steps,
        piles={"The pattern": trick.cards},
    )


def landed(attack: tuple[Card, ...], levels: int) -> tuple[WoundLevel, Sequence[Step]]:
    """Land an attack whose Levels count as Pips, on someone with no cards."""
    table = combat.set_table([combat.stand_in("Mara"), combat.stand_in("The bandit")], seed=0)
    declared = combat.Attack(
        "Mara", "The bandit", "Weapon", Facet.BURDEN, Mode.PHYSICAL, bonus=levels * LEVEL_PIPS
    )
    state, steps = combat.begin_attack(table, declared, attack)
    state, more = state.play_out(players.plain)
    return state.board.who("The bandit").sheet.wounds[0].level, (*steps, *more)
