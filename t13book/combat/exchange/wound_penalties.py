"""What Wounds and Umbrals cost someone who acts in spite of them."""

from typing import Any

from t13book.character.figures import tarot
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.model.condition import worst
from t13book.character.uses import claims, use_hooks
from t13book.character.uses.uses import Kind, Use
from t13book.combat.exchange.annex_costs import backlash, lingers
from t13book.combat.harm.fight_stress import suffer_stress
from t13book.combat.harm.immunities import immunity
from t13book.combat.harm.summoning import fresh
from t13book.combat.state import fight_hooks
from t13book.combat.state.play import Play
from t13book.core.decisions import Option
from t13book.core.names import fold
from t13book.core.records import record
from t13book.core.words import counted
from t13book.rules.testing import Modifier
from t13book.rules.wounds import WoundLevel, WoundState

DISTRACT_PIPS = 3


@record
class Bite:
    """What the coming action loses: cards from its Draw, Pips from its first card, played cards."""

    draw: int = 0
    pips: int = 0
    cards: int = 0


def bite(run: Play[Any], name: str, *, draws: bool = True, full: bool = True) -> Bite:
    """Spend someone's Distracts, and for a Full Action their Flesh Wounds, as they begin."""
    if not run.who(name).sheet.wounds or tarot.numbs.held_by(run.who(name).sheet):
        return Bite()
    draw = pips = cards = exposed = 0
    with run.patient(name) as patient:
        while places := patient.biting(WoundLevel.DISTRACT):
            wound = patient[places[0]]
            options = [
                Option("pips", f"−{DISTRACT_PIPS} Pips on the next card played"),
                Option("draw", "Draw one card fewer", "" if draws else "Nothing is drawn."),
                Option("exposed", f"+{DISTRACT_PIPS} Pips to the next attack on them"),
            ]
            chosen = run.choose(name, "distract", f"How does {wound} bite?", options)
            if chosen == "draw":
                draw += 1
            elif chosen == "pips":
                pips += DISTRACT_PIPS
            else:
                exposed += DISTRACT_PIPS
            del patient[places[0]]
            label = next(option.label for option in options if option.key == chosen)
            patient.say(f"{name}'s {wound} bites, and is discarded. {label}.", "Distract")
        while full and patient.biting(WoundLevel.FLESH):
            places = patient.biting(WoundLevel.FLESH)
            wound, alone = patient[places[0]], not patient.raisable(places[0])
            options = [
                Option("card", "Lose a card from this action"),
                Option("worsen", "Make another Wound worse", "There is no other." if alone else ""),
            ]
            if run.choose(name, "flesh", f"How does {wound} bite?", options) == "worsen":
                patient.aggravated_by_flesh(places[0])
                continue
            cards += 1
            del patient[places[0]]
            patient.say(f"{name}'s {wound} bites, and is discarded. It costs a card.", "Flesh")
    if exposed:
        run.put(name, exposed=run.who(name).exposed + exposed)
    return Bite(draw, pips, cards)


def ache(run: Play[Any], name: str, *, full: bool = True) -> None:
    """Give someone who has acted the Unsoakable Wounds that open Wounds and Umbrals cause."""
    if run.who(name).spendable or run.who(name).fumble:
        run.put(name, spendable=0, fumble=None)
    combatant = run.who(name)
    if combatant.exerted:
        run.put(name, exerted="", bled=0, braved=None)
        if combatant.braved is not False:
            backlash(run, name, combatant.exerted, combatant.bled, bool(combatant.braved))
    sheet = run.who(name).sheet
    if worst(sheet.wounds) < WoundLevel.MAIMING or tarot.numbs.held_by(sheet):
        return
    gentle = run.board.rules.kind_festering and not full
    with run.patient(name) as patient:
        for wound in [patient[place] for place in patient.places()]:
            if wound.level < WoundLevel.MAIMING or wound.new or wound.kind or wound.trauma:
                continue
            if wound.state in (WoundState.UNTREATED, WoundState.REOPENED, WoundState.FESTERING):
                festers = wound.state is WoundState.FESTERING
                level = WoundLevel.FLESH if festers and not gentle else WoundLevel.DISTRACT
                if immunity(patient.sheet) is level:
                    continue
                caused = fresh(level, level.base_pips, wound.suit)
                patient.add(caused)
                text = f"Acting with {wound} {wound.state} gives {name} an Unsoakable {caused}."
                ruling = "kind_festering" if festers and not full else ""
                patient.say(text, wound.state.value, ruling)


def mischance(run: Play[Any], name: str) -> int:
    """Roll the dice that Gnarls subtract, and return the Pips that they take off an action."""
    total = 0
    for gnarl, die in run.who(name).sheet.block.hindrance.subtracted:
        lost = max(run.roll(name, die, f"for {gnarl}"), 0)
        total += lost
        run.say(f"{gnarl} rolls {die}, and takes {counted(lost, 'Pip')} off.", "Gnarl")
    return total


def exert(run: Play[Any], name: str, source: AnnexSheet) -> int:
    """Pay for using something, and return the Pips that it loses.

    An action must end with `ache`, which is when some Umbrals take their price.
    """
    _strain(run, name, source)
    defending, penalties = run.board.strike is not None, []
    hampered = run.who(name).hampered
    if hampered and not defending:
        run.put(name, hampered=0)
        penalties.append(Modifier("The Umbrals of an attack on them", "Nimbed", levels=-hampered))
    penalties += fight_hooks.on_take_up.gather(source, run, name)
    with run.account(name) as account:
        use = Use.of(account.sheet, source, Kind.DEFENCE if defending else Kind.ACTION)
        penalties += claims.take_up(account, use)
        use_hooks.gain_from_use.each(source, account)
    if lingers(source) and defending:
        run.set_strike(exerted=source.name)
    elif lingers(source):
        run.put(name, exerted=source.name, bled=0, braved=None)
    return -run.count_levels(name, penalties, acting=False)


def _strain(run: Play[Any], name: str, source: AnnexSheet) -> None:
    """Charge the Stress for using something whose Wound is only Stabilised."""
    if source.holder or not run.who(name).sheet.wounds:
        return
    known = {fold(role.name) for role in source.roles}
    for wound in run.who(name).sheet.own_wounds:
        affects = wound in source.wounds or fold(wound.slot) in known
        if affects and wound.state is WoundState.STABILISED and wound.level >= WoundLevel.MAIMING:
            run.say(f"Using {source.name} strains the Stabilised {wound}.", "Stabilised")
            suffer_stress(run, name, wound.pips, source.name)
