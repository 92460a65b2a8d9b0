"""The Gnarls of Burden, Dominion, Fury, Rook, Sin and Wyrd."""

from dataclasses import replace

from t13book.character import ledger
from t13book.character.change import Change
from t13book.character.figures import gnarls
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.figures.gnarls import Hindrance, Knot
from t13book.character.model.character import Descendant
from t13book.character.model.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.character.uses import use_hooks
from t13book.combat.attacks.attacks import launch, wind_down
from t13book.combat.exchange.wound_penalties import exert
from t13book.combat.state import fight_hooks
from t13book.combat.state.effect_tasks import later
from t13book.combat.state.fight_hooks import Fight
from t13book.combat.state.strike import Attack
from t13book.core.steps import Step
from t13book.core.words import counted, listed
from t13book.effects.entries import gnarl
from t13book.effects.gnarls.shared import hinders
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet

EXPENSE = gnarl(Facet.BURDEN, "Pay {bane} Tao Sway for each Gnarl.")
gnarls.wording.give(EXPENSE, lambda knot: f"Pay {knot.boon * knot.count} Tao Sway.")


@use_hooks.trigger_cost.on(EXPENSE)
def charge(knot: Knot, sheet: Sheet, owned: Descendant | None) -> Change:
    paid, owed = ledger.spend_tao(
        sheet, knot.boon * knot.count, Reason.EFFECT.of(f"Expense of {knot.on}")
    )
    if not owed:
        return paid
    text = f"{owed} Tao Sway is still owed. Take it from Facet Sway, or as a debt."
    return Change(paid.sheet, (*paid.steps, Step(text, "Sway", prompt=True)))


LIMIT = gnarl(
    Facet.DOMINION,
    "Your Score is capped at 52 − {bane}, card Pips below 16 − {marks}, and cards played at 4 − "
    "{ruins}.",
)


def _caps(knot: Knot) -> Hindrance:
    return Hindrance(
        most_score=max(52 - knot.boon, 0),
        most_pips=max(15 - knot.score, 0),
        most_played=max(4 - knot.draw, 1),
    )


hinders(LIMIT, _caps)


@gnarls.wording.on(LIMIT)
def limit_text(knot: Knot) -> str:
    caps = _caps(knot)
    played = counted(caps.most_played or 1, "card")
    return f"At most Score {caps.most_score}, {caps.most_pips} Pips a card, and {played} played."


BERSERK = gnarl(Facet.FURY, "Your best ready Annex attacks someone at random, for {ruins} RT.")
gnarls.attacks.set(BERSERK)
gnarls.outward.set(BERSERK)


@fight_hooks.gnarl_attack.on(BERSERK)
def go_berserk(knot: Knot, run: Fight, attack: Attack) -> None:
    name = attack.target
    raging, near = run.who(name), run.nearby(name)
    if raging.sheet.unconscious or not near:
        run.say(f"{name} {'is unconscious' if near else 'has nobody to attack'}.", knot.rule)
        return

    def ready(source: AnnexSheet) -> bool:
        chips = raging.rt.get(source.name) or raging.descendant_grt.get(
            (source.holder or source).name
        )
        return bool(source.channel) and not (chips or source.crippled or source.annex.soak)

    able = filter(ready, raging.sheet.sources.values())
    source = max(able, key=lambda source: source.boon, default=raging.sheet.bare(Facet.FURY))
    run.say(f"{name} lashes out with {source.name}, the most powerful Annex with no RT.", knot.rule)
    lost = exert(run, name, source)
    target = near[run.roll(name, Dice(1, len(near)), f"to pick from {listed(near)}") - 1]
    run.draw_to_pool(name, source.draw, f"for {source.name}")
    later(knot, run, name, lash_out, source.name, target, lost)
    run.then(wind_down, name)


@BERSERK.step
def lash_out(knot: Knot, run: Fight, name: str, source: str, target: str, lost: int) -> None:
    most, ruins = run.who(name).sheet.annex(source).play, knot.draw
    prompt = f"Play up to {counted(most, 'card')} to attack {target}."
    if played := run.take(name, "attack", prompt, 1, most):
        launch(run, Attack(name, target, source, bonus=-lost), played)
    if ruins:
        run.put(name, rt=run.who(name).rt | {source: ruins})
    text = f"In place of its usual chips, {source} takes the Hitch's Ruins: {ruins} RT."
    run.say(text, knot.rule)


BLOCKAGE = gnarl(Facet.ROOK, "{marks} of your Proficiencies cannot be used.")
hinders(BLOCKAGE, lambda knot: Hindrance(blocked=knot.score))


HARM = gnarl(Facet.SIN, "You are attacked with {ruins} cards, which can be Soaked.")
gnarls.attacks.set(HARM)


@fight_hooks.gnarl_attack.on(HARM)
def do_harm(knot: Knot, run: Fight, attack: Attack) -> None:
    drawn = run.draw(attack.attacker, max(knot.draw, 1) * knot.count, "for its Harm")
    played = drawn if knot.draw else tuple(card.halved() for card in drawn)
    if played:
        launch(run, replace(attack, no_active_defence=True), played)


RULING = gnarl(Facet.WYRD, "Something worth {bane} Sway goes against you.")


@gnarls.wording.on(RULING)
def ruling_text(knot: Knot) -> str:
    worth = f"{knot.boon} Sway, which is {knot.chi} Chi on the Sway Table"
    return knot.repeated(f"Something goes against you that is worth {worth}.")
