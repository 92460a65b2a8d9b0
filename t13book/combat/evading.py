"""What turns an attack aside before any defence: an Evader Core, an Incarna or a hexagram."""

from collections.abc import Iterable
from typing import Any

from t13book.character import Sheet, limited
from t13book.character.condition import Wound
from t13book.character.kinds import Span
from t13book.combat.dealing import deal
from t13book.combat.play import Play, task
from t13book.combat.strike import highest_first
from t13book.combat.unchanging import RULE as I_CHING
from t13book.combat.unchanging import Unchanging
from t13book.core.decisions import REFEREE, Option
from t13book.core.names import fold
from t13book.core.words import listed
from t13book.rules.cards import Card, Suit
from t13book.rules.facets import Facet
from t13book.rules.wounds import DamageType, Mode, WoundLevel

Immunity = Mode | DamageType | Facet | WoundLevel
_IMMUNITIES: dict[str, Immunity] = {
    **{fold(name): facet for facet in Facet for name in (facet, facet.lore.attack)},
    **{str(level).casefold(): level for level in WoundLevel if level},
    **{fold(one): one for one in DamageType},
    **{fold(one): one for one in Mode},
}


def immunity(sheet: Sheet) -> Immunity | None:
    """Return what an Evader has chosen, if it is something that an attack can be checked for."""
    chosen = sheet.chosen(Facet.ROOK)
    return _IMMUNITIES.get(chosen.casefold()) or _IMMUNITIES.get(fold(chosen)) if chosen else None


def call_off(run: Play[Any]) -> None:
    """End the strike with nothing done."""
    run.discard(hit.card for hit in run.strike.flying)
    run.set_strike(flying=(), damage=(), at_least_distract=False, called_off=True)


def evade(run: Play[Any]) -> None:
    """Apply the target's immunity, and their Incarna."""
    strike, name, sheet = run.strike, run.defender.name, run.defender.sheet
    if Facet.ROOK in sheet.cores:
        immune = immunity(sheet)
        if immune is None:
            chosen = sheet.chosen(Facet.ROOK) or "what they are immune to"
            run.say(f"{name} is an Evader. If this is {chosen}, it fails.", "Core", prompt=True)
        elif any(immune is one for one in (strike.mode, strike.facet, *strike.damage)):
            what = immune.lore.attack if isinstance(immune, Facet) else immune
            call_off(run)
            run.say(f"As an Evader, {name} is immune to {what} attacks, so it fails.", "Core")
            return
    if sheet.character.incarna is Facet.ROOK and not strike.attack.unsoakable:
        *others, lowest = highest_first(strike.flying)
        run.set_strike(flying=tuple(hit for hit in strike.flying if hit in others))
        run.discard([lowest.card])
        run.say(f"A Defence Incarna discards the lowest card, {lowest}.", "Incarna")


def felt(run: Play[Any], name: str, wounds: Iterable[Wound]) -> tuple[Wound, ...]:
    """Return the Wounds that someone is not immune to."""
    immune, kept = immunity(run.who(name).sheet), []
    for wound in wounds:
        if immune is wound.level:
            run.say(f"As an Evader, {name} is immune to {immune} Wounds: {wound} is lost.", "Core")
        else:
            kept.append(wound)
    return tuple(kept)


def _bystanders(run: Play[Any]) -> list[str]:
    attack = run.strike.attack
    engaged = (attack.attacker, *attack.others, *attack.splashed)
    return [name for name in run.nearby(attack.target) if name not in engaged]


def _turn_on(run: Play[Any], name: str) -> None:
    run.set_attack(target=name, target_size=None)
    run.say(f"The attack goes to {name} instead.", I_CHING)
    # In an Ordeal nobody has been dealt to like this, and an empty Pool stays empty.
    if run.board.dealt:
        run.then(deal, name)


def deflect(run: Play[Any]) -> None:
    """Schedule the target's Unchanging Edge, if it can send the attack elsewhere."""
    sheet = run.defender.sheet
    if not sheet.unchanging_edges or sheet.unconscious or run.attacker == run.defender.name:
        return
    if Unchanging.INNOCENCE.rung(sheet):
        run.then(plead_innocence)
    if Unchanging.DISPLACING.held(sheet):
        run.then(displace)


def psych_test(
    run: Play[Any], name: str, against: str, count: int, rule: str
) -> tuple[bool, tuple[Card, ...]]:
    """Have someone's Psych cards meet `count` others. Return whether they win, and those others."""
    hands, totals = [], []
    own = (name, run.who(name).sheet.psych_cards, Suit.CLUBS)
    for who, cards, trump in ((against, count, Suit.SPADES), own):
        run.discard(drawn := run.draw(who, max(int(cards), 1), "for the Psych Test"))
        hands.append(tuple(one.halved() for one in drawn) if cards < 1 else drawn)
        totals.append(sum(one.pips(trump) for one in hands[-1]))
        run.say(f"{who} draws {listed(hands[-1])}: {totals[-1]} Pips.", rule)
    return totals[1] > totals[0], hands[0]


@task
def plead_innocence(run: Play[Any]) -> None:
    name, gram = run.defender.name, Unchanging.INNOCENCE
    run.say(f"By {gram.title}, {run.attacker} must beat a Psych Test to strike {name}.", I_CHING)
    if psych_test(run, run.attacker, name, gram.rung(run.defender.sheet), I_CHING)[0]:
        run.say(f"{run.attacker} beats it, and the attack goes on.", I_CHING)
    else:
        run.then(go_astray)


@task
def go_astray(run: Play[Any]) -> None:
    options = [Option("none", "Nobody"), *(Option(f"to {one}", one) for one in _bystanders(run))]
    prompt = f"{run.attacker} cannot bear to strike {run.defender.name}. Who is struck instead?"
    if other := run.choose(REFEREE, "astray", prompt, options).partition(" ")[2]:
        _turn_on(run, other)
    else:
        call_off(run)
        run.say(f"{run.attacker} does not beat it, and the attack goes wide.", I_CHING)


@task
def displace(run: Play[Any]) -> None:
    one, gram = run.defender, Unchanging.DISPLACING
    if (
        run.strike.called_off
        or not gram.held(one.sheet)
        or limited.why_not(one.sheet, gram.key(one.sheet))
    ):
        return
    foes = run.who(run.attacker).team
    allies = (name for name in _bystanders(run) if run.who(name).team != foes)
    options = [Option("none", "Keep it"), *(Option(f"ally {name}", name) for name in allies)]
    whole = (held for held in one.sheet.descendants if not held.crippled)
    options += [Option(f"descendant {held.name}", held.name) for held in whole]
    prompt = "Once a Scene, Displacing turns an attack on to an ally or a Descendant. Which?"
    kind, _, other = run.choose(one.name, "displace", prompt, options).partition(" ")
    if not other:
        return
    run.change(one.name, limited.use(one.sheet, gram.key(one.sheet), Span.SCENE))
    if kind == "ally":
        _turn_on(run, other)
    else:
        run.set_strike(displaced=other)
