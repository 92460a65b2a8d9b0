"""The verbs that choose what an attack strikes, and what it takes from its target."""

from t13book.character import ledger
from t13book.character.ledger import Store
from t13book.character.model.ledger_lines import Reason
from t13book.combat.harm.taking_hits import wound_descendant
from t13book.combat.levels.acts import Act
from t13book.combat.levels.riders import rider
from t13book.combat.levels.ways import HOW, Verb
from t13book.combat.state.fight_hooks import Fight
from t13book.core.decisions import Option
from t13book.effects.levels.boons import RULE, on_attack, sway_gained
from t13book.effects.levels.needs import attacking, opposed, verb
from t13book.rules.level_effects import LUCK
from t13book.rules.wounds import PARRIES, Defence, Mode


def _bodily(act: Act) -> bool:
    return (
        attacking(act) and opposed(act) and act.run.strike.mode not in (Mode.PSYCH, Mode.RESOURCE)
    )


def _aim(act: Act, prompt: str, names: list[str]) -> None:
    aim = act.run.choose(act.who, HOW, prompt, (Option(name, name) for name in names))
    act.run.set_attack(aim=aim)
    act.run.say(f"Its Wounds go to {act.other}'s {aim}.", RULE)


@verb(_bodily)
def at_personality(act: Act, levels: int) -> None:
    _aim(act, "", [act.run.defender.sheet.personality.name])


def _gear(act: Act) -> list[str]:
    return [owned.name for owned in act.run.defender.sheet.descendants if not owned.crippled]


@verb(_bodily, _gear)
def at_a_descendant(act: Act, levels: int) -> None:
    _aim(act, "Which Descendant does it strike?", _gear(act))


def _layers(act: Act) -> list[str]:
    """Name the layers that have yet to be met, with Descendants first."""
    layers = act.run.defender.guards(Defence.SOAK)
    return [layer.name for layer in layers if layer.name not in act.run.strike.layers]


@verb(_bodily, _layers)
def past_a_layer(act: Act, levels: int) -> None:
    """The layer counts as one that the attack has met."""
    options = (Option(name, name) for name in _layers(act))
    layer = act.run.choose(act.who, HOW, "Which Soak-Layer does it ignore?", options)
    act.run.set_strike(layers=(*act.run.strike.layers, layer))
    act.run.say(f"It passes {layer} by.", "Soak-Layer")


def _rides(name: str) -> Verb:
    return on_attack(lambda run: run.set_attack(riders=(*run.strike.attack.riders, name)))


def _leech(run: Fight) -> None:
    strike, victim = run.strike, run.defender
    chi = min(sum(wound.pips for wound in strike.wounds), victim.sheet.chi)
    if chi and victim.name != run.attacker:
        cause = Reason.DRAINED_BY.of(run.attacker)
        run.put(victim.name, sheet=ledger.move(victim.sheet, cause, {Store.CHI: -chi}))
        run.say(f"{victim.name} loses {chi} Chi.", RULE)
        cause = Reason.EFFECT.of("A Success Level")
        run.change(run.attacker, ledger.receive(run.who(run.attacker).sheet, chi, cause))


def _loot(run: Fight) -> None:
    if taken := run.strike.drained:
        cause = Reason.EFFECT.of("A Critical")
        sway_gained(run, run.attacker, run.strike.attack.resource, taken, cause)


def _batter(run: Fight) -> None:
    guard = run.strike.guard
    if guard and guard.kind in PARRIES and guard.stopped:
        holder = run.defender.sheet.annex(guard.source).holder
        if holder:
            run.say(f"{holder.name} Parried it, and so takes the cards.", LUCK)
            wound_descendant(run, run.defender.name, holder.name, guard.stopped)


LOOTS = rider(_loot)
LEECHES, BATTERS_A_PARRY = _rides(rider(_leech)), _rides(rider(_batter))
