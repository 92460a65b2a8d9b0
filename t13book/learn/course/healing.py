"""Treating a Wound, waiting for it to heal, and shrugging one off."""

from random import Random

from t13book import combat
from t13book.core.challenges import Challenge, Upshot
from t13book.core.decisions import Move
from t13book.core.words import counted
from t13book.learn.glossary.examples.combat import wounded
from t13book.learn.upshots import treated, wound
from t13book.rules.cards import TRUMP, Card, cards
from t13book.rules.house import DEFAULT_RULES
from t13book.rules.wounds import WoundLevel, WoundState

_DAY = 24 * 60 * 60


def patch_her_up(_: Random) -> Challenge:
    patient = wounded(DEFAULT_RULES, "maiming", 9)
    difficulty = int(combat.plan(patient, 0, "first-aid").difficulty)
    return Challenge(
        scene=f"Mara is bleeding. Her Wound is a {patient.wounds[0]}, so it takes {difficulty} "
        "Pips to bind. One suit is made for healing.",
        ask="Tap the card that will patch her up.",
        hand=cards("8D KS 7H"),
        options=("Treat it",),
        judge=lambda move: treated(patient, move.cards),
        naming=f"That is **First-Aid**. Play the Wound’s own suit, or ♥, which gains {TRUMP} Pips. "
        "A **Treated** Wound acts as one level lighter, but a botched one gets worse.",
    )


def let_time_pass(_: Random) -> Challenge:
    def judge(move: Move[Card]) -> Upshot:
        days = move.number or 0
        bound, left = (
            combat.time_passes(wounded(DEFAULT_RULES, "maiming", 9, state), days * _DAY)
            for state in (WoundState.TREATED, WoundState.UNTREATED)
        )
        figures = {
            who: str(change.sheet.wounds[0].state) if change.sheet.wounds else "Healed"
            for who, change in (("With First-Aid", bound), ("Without", left))
        }
        healed = not bound.sheet.wounds
        headline = f"{'Healed' if healed else 'Still hurt'} after {counted(days, 'day')}"
        return Upshot(healed, headline, steps=bound.steps, figures=figures)

    return Challenge(
        scene="Mara rests. See how her Wound fares, and how it would have if nobody had bound it.",
        ask="Let days pass until she is well.",
        dial=range(1, 15, 2),
        dial_name="Days of rest",
        options=("Get up",),
        judge=judge,
        naming="A Treated Wound heals by itself. One that is left open starts **Festering**, and "
        "is then much harder to treat.",
    )


def shrug_it_off(_: Random) -> Challenge:
    level, goal = WoundLevel.CRIPPLING, WoundLevel.FLESH
    hero = wounded(DEFAULT_RULES, str(level), level.base_pips, "fresh").edit(type="Hero", chi=40)

    def judge(move: Move[Card]) -> Upshot:
        if not move.number:
            figures: dict[str, object] = {"Wound": str(level), "Chi left": hero.chi}
            return Upshot(False, f"It is still {level}", figures=figures)
        change = combat.lower_with_chi(hero, 0, move.number)
        now = change.sheet.wounds[0].level
        figures = {"Wound": str(now), "Chi left": change.sheet.chi}
        story = f"That cost her {hero.chi - change.sheet.chi} Chi."
        return Upshot(now <= goal, f"It is {wound(now)}", story, change.steps, figures=figures)

    return Challenge(
        scene=f"Many stories later, Mara is a Hero with {hero.chi} Chi. A spear deals her "
        f"{wound(level)}. “It’s only a scratch,” she says.",
        ask=f"Spend Chi until it is only {wound(goal)}.",
        dial=range(level),
        dial_name="Levels lower",
        options=("Pay the Chi",),
        judge=judge,
        naming="A **Hero** can pay Chi to lighten a Wound as it lands, one level at a time. "
        "Ordinary people cannot.",
    )


STEPS = (patch_her_up, let_time_pass, shrug_it_off)
