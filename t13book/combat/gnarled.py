"""The attacks that a triggered Hitch makes, once there is a table to make them at."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from t13book.character import Sheet, gnarls, hitches
from t13book.character.annexes import AnnexSheet
from t13book.character.model import Hitch
from t13book.combat.attacks import Begun, launch, wind_down
from t13book.combat.biting import exert
from t13book.combat.dealing import deal
from t13book.combat.play import Combat, Play, task
from t13book.combat.strike import Attack
from t13book.combat.table import Table
from t13book.core.decisions import REFEREE, Option
from t13book.core.errors import T13Error, quoted
from t13book.core.machine import do
from t13book.core.names import fold
from t13book.core.words import counted, listed
from t13book.rules.cards import Card, Suit
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.stakes import HIGH
from t13book.rules.wounds import Mode

# These strike someone other than the Hitch's holder.
OUTWARD = (Facet.JEER, Facet.FURY)
_RULE, _ACE = "Gnarl", 14


def waiting(sheet: Sheet) -> Iterator[tuple[str, Facet]]:
    """Yield the Hitch's name and the Gnarl, for each attack that has yet to be made."""
    if any(hitch.pending for hitch in gnarls.in_play(sheet.character)):
        for name, hitch in hitches.held(sheet).items():
            yield from ((name, one) for one in hitch.pending if one in gnarls.STRIKING)


def _called(sheet: Sheet, name: str, gnarl: Facet) -> str:
    for called, one in waiting(sheet):
        if fold(called) == fold(name) and one is gnarl:
            return called
    what = f"{gnarl.lore.gnarl.name} Gnarl of {quoted(name)}"
    raise T13Error(f"{sheet.name} has no {what} waiting to attack. Trigger the Hitch first.")


@task
def gnarl_strike(run: Play[Any], name: str, hitch_name: str, gnarl: str) -> None:
    """Make the attack that waits on a Hitch. Afterwards `strikes` on the table holds it."""
    sheet, facet = run.who(name).sheet, Facet.named(gnarl, "gnarl")
    hitch = hitches.held(sheet)[called := _called(sheet, hitch_name, facet)]
    run.put(name, sheet=hitches.struck(sheet, called, facet))
    run.say(f"The {facet.lore.gnarl.name} Gnarl of {name}'s Hitch “{hitch.name}” strikes.", _RULE)
    attack = Attack(f"The Hitch “{hitch.name}”", name, paid=0, suitable=False)
    _STRIKES[facet](run, hitch, max(hitch.gnarls.count(facet), 1), attack)


def begin_gnarl(table: Table, name: str, hitch: str, gnarl: str) -> Begun:
    """Start a waiting Gnarl's attack outside an Ordeal. Everyone else at the table is nearby.

    >>> import t13book as t13
    >>> from t13book.character import hitches
    >>> from t13book.combat import begin_gnarl, set_table
    >>> anwen = hitches.trigger(t13.sample("Ser Anwen"), "Mourns her squire").sheet
    >>> table = set_table([anwen], seed=1)
    >>> state, steps = begin_gnarl(table, anwen.name, "Mourns her squire", "Emotions")
    >>> list(state.board.combatants)
    ['Ser Anwen']
    """
    one, facet = table.who(name), Facet.named(gnarl, "gnarl")
    strike = do(gnarl_strike, one.name, _called(one.sheet, hitch, facet), facet.value)
    present = table.combatants if facet in OUTWARD else [one.name]
    return Combat.begin(replace(table, queue=(), strikes=()), do(deal, *present), strike)


def _half_bane(run: Play[Any], hitch: Hitch, suit: Suit) -> tuple[Card, int]:
    """Return a card to stand for half the Bane, and what it must gain to be just that."""
    pips = hitch.bane // 2
    one = Card(min(max(pips, 2), _ACE), suit, copy=True)
    text = f"Half its Bane of {hitch.bane} is {counted(pips, 'Pip')}, for which {one} stands."
    run.say(text, _RULE)
    return one, pips - one.pips(Suit.SPADES)


def _emotions(run: Play[Any], hitch: Hitch, count: int, attack: Attack) -> None:
    one, gain = _half_bane(run, hitch, hitch.brings.suit)
    felt = replace(attack, facet=hitch.brings, mode=Mode.PSYCH, feeling=True, per_card=gain)
    launch(run, felt, (one,) * count)


def _noxious(run: Play[Any], hitch: Hitch, count: int, attack: Attack) -> None:
    one, gain = _half_bane(run, hitch, Facet.MIASMA.suit)
    # Those are Base Pips, which is what Wounds cost at High Stakes.
    toxin = replace(attack, facet=Facet.MIASMA, stakes=HIGH, unsoakable=True, per_card=gain)
    for _ in range(count):
        launch(run, toxin, (one,))


def _harm(run: Play[Any], hitch: Hitch, count: int, attack: Attack) -> None:
    ruins = gnarls.ruins(hitch)
    drawn = run.draw(attack.attacker, max(ruins, 1) * count, "for its Harm")
    played = drawn if ruins else tuple(one.halved() for one in drawn)
    if played:
        launch(run, replace(attack, no_active_defence=True), played)


def _feelings(run: Play[Any], hitch: Hitch, count: int, attack: Attack) -> None:
    if not (seen := run.nearby(attack.target)):
        run.say("Nobody is there to see it.", _RULE)
        return
    kinds = [Option(str(kind), hitch.brings.emotion(count, kind)) for kind in (True, False)]
    positive = run.choose(REFEREE, "feeling", "What do onlookers feel?", kinds) == str(True)
    options = [Option("all", "Everyone")] * (len(seen) > 1)
    options += [Option(f"only {name}", name) for name in seen]
    only = run.choose(REFEREE, "onlooker", "Who sees it?", options).partition(" ")[2]
    first, *rest = [only] if only else seen
    felt = replace(attack, facet=hitch.brings, mode=Mode.PSYCH, feeling=True, positive=positive)
    felt = replace(felt, target=first, others=tuple(rest), per_card=gnarls.marks(hitch))
    if drawn := run.draw(attack.attacker, count, "for its Feelings"):
        launch(run, felt, drawn)


def _berserk(run: Play[Any], hitch: Hitch, count: int, attack: Attack) -> None:
    name = attack.target
    one, near = run.who(name), run.nearby(name)
    if one.sheet.unconscious or not near:
        run.say(f"{name} {'is unconscious' if near else 'has nobody to attack'}.", _RULE)
        return

    def ready(source: AnnexSheet) -> bool:
        chips = one.rt.get(source.name) or one.descendant_grt.get((source.holder or source).name)
        return bool(source.channel) and not (chips or source.crippled or source.annex.soak)

    able = filter(ready, one.sheet.sources.values())
    source = max(able, key=lambda source: source.boon, default=one.sheet.bare(Facet.FURY))
    run.say(f"{name} lashes out with {source.name}, the most powerful Annex with no RT.", _RULE)
    lost = exert(run, name, source)
    target = near[run.roll(name, Dice(1, len(near)), f"to pick from {listed(near)}") - 1]
    run.draw_to_pool(name, source.draw, f"for {source.name}")
    run.then(lash_out, name, source.name, target, lost, gnarls.ruins(hitch))
    run.then(wind_down, name)


@task
def lash_out(run: Play[Any], name: str, source: str, target: str, lost: int, ruins: int) -> None:
    most = run.who(name).sheet.annex(source).play
    prompt = f"Play up to {counted(most, 'card')} to attack {target}."
    if played := run.take(name, "attack", prompt, 1, most):
        launch(run, Attack(name, target, source, bonus=-lost), played)
    if ruins:
        run.put(name, rt=run.who(name).rt | {source: ruins})
    run.say(f"In place of its usual chips, {source} takes the Hitch's Ruins: {ruins} RT.", _RULE)


_STRIKES: dict[Facet, Callable[[Play[Any], Hitch, int, Attack], None]] = {
    Facet.AWE: _emotions,
    Facet.FURY: _berserk,
    Facet.JEER: _feelings,
    Facet.MIASMA: _noxious,
    Facet.SIN: _harm,
}
