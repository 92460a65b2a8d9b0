"""Attacks that drain a store of Sway instead of leaving a Wound."""

import math
from typing import Any

from t13book.character import Sheet, ledger
from t13book.character.change import Change
from t13book.character.ledger import Store
from t13book.character.model.ledger_lines import Reason
from t13book.character.stress import stress
from t13book.combat.state.play import Play
from t13book.combat.state.strike import Strike, total
from t13book.core.decisions import Option
from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.core.steps import Step
from t13book.core.words import counted, number
from t13book.rules.boons import reduce_whole, value
from t13book.rules.facets import Facet
from t13book.rules.house import HouseRules, Potency
from t13book.rules.sway.currencies import yarn_in_chi
from t13book.rules.wounds import Mode

_RULE, _RULING = "Resource", "resource_wounds"


def drains(strike: Strike, rules: HouseRules) -> bool:
    return strike.mode is Mode.RESOURCE or (rules.resource_wounds and strike.mode is not Mode.PSYCH)


def _drained(run: Play[Any], store: Store | Facet, amount: int) -> None:
    if amount:
        after = ledger.move(
            run.defender.sheet, Reason.DRAINED_BY.of(run.attacker), {store: -amount}
        )
        run.put(run.defender.name, sheet=after)


def _lose(run: Play[Any], facet: Facet, amount: int) -> int:
    """Take what the defender has of some Sway, and return what is still owed."""
    sheet = run.defender.sheet
    held = sheet.sway(facet)
    lost = min(amount, held)
    _drained(run, facet, lost)
    if facet is run.strike.attack.resource:
        run.set_strike(drained=lost)
    run.say(f"{run.defender.name} loses {lost} {facet.lore.sway}, leaving {held - lost}.", _RULE)
    return amount - lost


def drain(run: Play[Any]) -> None:
    strike = run.strike
    facet = strike.attack.resource if strike.mode is Mode.RESOURCE else Facet.NATURE
    if run.board.rules.resource_wounds:
        _resource_wound(run, facet)
        return
    pips = max(total(strike.flying) - strike.owed, 0)
    run.say(f"What arrives, {counted(pips, 'Pip')}, comes off {facet.lore.sway} first.", _RULE)
    yarn = _lose(run, facet, pips)
    if not yarn:
        return
    sheet = run.defender.sheet
    lost = yarn_in_chi(sheet.chi, -yarn)
    _drained(run, Store.CHI, -lost)
    run.say(f"The other {yarn} come off Yarn. {lost.steps[0]}", _RULE)
    if yarn > reduce_whole(sheet.chi):
        text = "They cannot pay it all. You may Wound a fitting Descendant, or give a Hitch."
        run.say(text, _RULE, prompt=True)


def _resource_wound(run: Play[Any], facet: Facet) -> None:
    defender, sway = run.defender, facet.lore.sway
    pips, owed = {hit.id: hit.pips for hit in run.strike.flying}, run.strike.owed
    if owed > 0:
        run.say(f"The {counted(owed, 'Pip')} owed come off the lowest cards first.", _RULE, _RULING)
    for hit in sorted(run.strike.flying, key=lambda hit: hit.pips):
        paid = min(owed, hit.pips)
        pips[hit.id] -= paid
        owed -= paid
    by_wound = [reduce_whole(left) for left in pips.values()]
    amount, held = sum(by_wound), defender.sheet.sway(facet)
    text = f"Each card drains its Pips Reduced: {' + '.join(map(str, by_wound))} = {amount} {sway}."
    run.say(text, _RULE, _RULING)
    excess = amount - held // 2
    if excess > 0 and _pay_elsewhere(run, facet, excess):
        amount -= excess
    _lose(run, facet, amount)
    score = defender.sheet.block.score(facet)
    if min(amount, held) > score:
        run.put(defender.name, grt=defender.grt + 1)
        run.say(f"That is more than {facet} Score {score}: Staggered, for 1 GRT.", _RULE, _RULING)
    if amount >= held:
        fate = "dead" if facet is Facet.NATURE else "out"
        run.say(f"With no {sway} left, {defender.name} is {fate}.", _RULE, _RULING, prompt=True)


def _pay_elsewhere(run: Play[Any], facet: Facet, excess: int) -> bool:
    name, sheet = run.defender.name, run.defender.sheet
    chi = value(value(min(excess, 1000)))
    able = [store for store in Facet if store is not facet and sheet.sway(store) >= 2 * excess]
    options = [
        Option("none", f"Lose it as {facet.lore.sway}"),
        Option("chi", f"Pay {number(chi)} Chi", stress.why_not_pay(sheet, chi)),
        *(Option(store, f"Pay {2 * excess} {store.lore.sway}") for store in able),
    ]
    prompt = f"{excess} of that is past half the store. Pay it another way?"
    chosen = run.choose(name, "resource", prompt, options)
    if chosen == "chi":
        _drained(run, Store.CHI, chi)
        run.say(f"{name} pays the Super-Value of {excess} instead: {number(chi)} Chi.", _RULE)
    elif chosen != "none":
        _lose(run, Facet(chosen), 2 * excess)
    return chosen != "none"


def replenish(sheet: Sheet, facet: str, points: int, score: int) -> Change:
    """Refill a store of Sway with Chi, after rolling that Facet against the points wanted."""
    store = Facet.parse(facet)
    room = sheet.block.effective(store) - sheet.sway(store)
    if room <= 0:
        raise T13Error(f"{sheet.name}'s {store.lore.sway} is already full.")
    wanted = whole(points, f"The {store.lore.sway} wanted", 1, room)
    passed = whole(score, "The Score", -1000) > wanted
    chi, rate = wanted, "a Chi buys 1"
    if passed and sheet.rules.potency in (Potency.BANAL, Potency.INTREPID):
        chi, rate = math.ceil(wanted / 2), "a Chi buys 2"
    elif passed:
        chi = next(n for n in range(wanted + 1) if value(n) >= wanted)
        rate = f"in a {sheet.rules.potency} game Chi buys its Value"
    if reason := stress.why_not_pay(sheet, chi):
        raise T13Error(reason)
    text = f"A Score of {score} {'beats' if passed else 'does not beat'} {wanted}, so {rate}:"
    text += f" {chi} Chi for {wanted} {store.lore.sway}."
    after = ledger.move(sheet, Reason.REPLENISHED.of(store), {Store.CHI: -chi, store: wanted})
    return Change(after, (Step(text, _RULE, _RULING),))
