"""The start of an attack: what it is, what each card counts, and what it owes."""

from dataclasses import replace
from typing import Any

from t13book.character.figures.annexes import AnnexSheet
from t13book.character.stress import distresses, stress
from t13book.character.uses import claims
from t13book.combat.attacks.weapon_use import activate
from t13book.combat.exchange.attack_costs import charge
from t13book.combat.exchange.fight_claims import attack_use
from t13book.combat.harm import sway_drain
from t13book.combat.harm.summoning import stakes_steps, summoned, terms_of, trump_step
from t13book.combat.state import fight_hooks
from t13book.combat.state.play import Play, task
from t13book.combat.state.strike import Attack, Hit, Strike, highest_first, named, total
from t13book.combat.state.table import Table, source_of
from t13book.core.decisions import REFEREE, Option
from t13book.core.errors import T13Error
from t13book.core.words import counted, listed, signed
from t13book.rules import spaces
from t13book.rules.boons import reduce_whole
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.stakes import SIX_STAKES, Stakes
from t13book.rules.wounds import DamageType, Mode

DAMAGE_TYPE = "damage type"


def style_of(table: Table, attack: Attack) -> tuple[Facet, Mode]:
    """Return whose attack it is and its mode, refusing a declaration that cannot be played."""
    source = source_of(table, attack)
    facet = attack.facet or (source and source.channel) or Facet.BURDEN
    modes = facet.lore.modes
    usual = Mode.PHYSICAL if Mode.PHYSICAL in modes else modes[0]
    own = source.annex.mode if source and facet is source.channel else None
    mode = attack.mode or own or usual
    if mode not in modes and mode is not own and not (attack.component or attack.feeling):
        raise T13Error(f"{facet.lore.attack} attacks are {listed(modes, 'or')}, not {mode}.")
    if attack.splashed and DamageType.SPLASH not in facet.lore.damage:
        raise T13Error(f"{facet.lore.attack} attacks do not Splash, so they catch no bystanders.")
    table.who(attack.target)
    if attack.others or attack.splashed:
        targets = (attack.target, *attack.others, *attack.splashed)
        if len({table.who(name).name for name in targets}) < len(targets):
            raise T13Error("An attack can strike each target only once.")
    if attack.metres != 0:
        spaces.range_difficulty(attack.metres)
    return facet, mode


@task
def open_strike(run: Play[Any]) -> None:
    """Put the first attack of the queue on the table."""
    declared, *rest = run.board.queue
    attack, source = declared.attack, source_of(run.board, declared.attack)
    if attack.damage_choice:
        attack = _with_chosen_damage(run, attack)
    facet, mode = style_of(run.board, attack)
    damage = [DamageType.NORMAL] if attack.component or attack.feeling else [*facet.lore.damage]
    if attack.waning and facet.lore.may_wane and not (attack.component or attack.feeling):
        damage.append(DamageType.WANING)
    damage = list(dict.fromkeys((*damage, *fight_hooks.damage_types.each(source), *attack.damage)))
    hits = tuple(Hit(card, n) for n, card in enumerate(declared.cards))
    stakes = attack.stakes or run.board.stakes
    strike = Strike(attack, facet, mode, tuple(damage), stakes, hits, hits, made=len(hits))
    run.set(strike=strike, queue=tuple(rest))
    called = facet.emotion(len(hits), attack.positive) if attack.feeling else facet.lore.attack
    kind = f"{called}: {mode}, {listed(damage)}"
    using = f"with {source.name} ({kind})" if source else f"({kind})"
    if attack.component:
        text = f"The Psych component strikes at {attack.target}'s mind, with {named(hits)}."
        run.say(text, "Psych component")
    else:
        text = f"{attack.attacker} attacks {attack.target} {using}, playing {named(hits)}."
        run.say(text, "Attack")
    raised = _stakes_of(source, stakes) if source else stakes
    if source and raised is not stakes:
        run.set_strike(stakes=raised)
        run.say(f"The Edges of {source.name} raise the Stakes to {raised}.", "Nimbed")
    if DamageType.DESTRUCTIVE in damage and facet is not Facet.ROOK:
        _destructive(run)
    if run.strike.declared and attack.attacker in run.board.combatants:
        run.then(activate)
    if any(combatant.sheet.character.tarot for combatant in run.board.combatants.values()):
        run.then(feel_tarot)
    run.then(count_pips)


def _with_chosen_damage(run: Play[Any], attack: Attack) -> Attack:
    options = [*(Option(kind, kind) for kind in attack.damage_choice), Option("", "None")]
    chosen = run.choose(attack.attacker, DAMAGE_TYPE, "Which damage type does it gain?", options)
    attack = replace(attack, damage_choice=())
    if chosen == DamageType.DESTRUCTIVE:
        attack = replace(attack, suitable=None)
    return replace(attack, damage=(*attack.damage, DamageType(chosen))) if chosen else attack


@task
def feel_tarot(run: Play[Any]) -> None:
    """Let the cards on the attacker and on the target shape an attack, before it is counted."""
    attacker = run.board.combatants.get(run.attacker)
    if run.strike.called_off:
        return
    striking = (attacker.sheet, run.weapon) if attacker else ()
    fight_hooks.on_stakes.each((*striking, run.defender.sheet), run)
    if attacker and run.strike.declared:
        fight_hooks.on_attacking.each(striking, run)


def _stakes_of(source: AnnexSheet, stakes: Stakes) -> Stakes:
    if stakes not in SIX_STAKES:
        return stakes
    return max([stakes, *fight_hooks.least_stakes.each(source)], key=SIX_STAKES.index)


def _destructive(run: Play[Any]) -> None:
    strike = run.strike
    suitable = strike.attack.suitable
    if suitable is None:
        lore = strike.facet.lore
        prompt = f"{lore.attack} is Destructive to {lore.destroys}. Does that fit this target?"
        if not lore.destroys:
            prompt = "The attack is Destructive. Is this target one that it can wreck?"
        options = [Option("no", "No"), Option("yes", "Yes: raise the Limit")]
        suitable = run.choose(REFEREE, "destructive", prompt, options) == "yes"
    if suitable:
        run.set_strike(shift=strike.shift + 1)
        run.say("The target suits a Destructive attack: the Limit rises a level.", "Destructive")


def _gain(run: Play[Any], gains: list[int], field: str = "bonus") -> None:
    hits = tuple(
        replace(hit, **{field: getattr(hit, field) + gain}) if gain else hit
        for hit, gain in zip(run.strike.flying, gains, strict=True)
    )
    run.set_strike(opening=hits, flying=hits)


@task
def count_pips(run: Play[Any]) -> None:
    attack, stakes = run.strike.attack, run.strike.stakes
    if run.strike.called_off:
        return
    if attack.counter:
        for held, more in fight_hooks.counter_cards.named(run.who(attack.attacker).sheet):
            run.reinforce(more, f"for the {held.title}")
    sizes = _sizes(run)
    extra = spaces.collateral_cards(*sizes) if attack.collateral else 0
    if extra:
        drawn = run.draw(attack.attacker, extra, "as collateral damage")
        run.join(drawn)
        text = f"The difference in Size, Reduced twice, draws {counted(extra, 'more card')}"
        run.say(f"{text}: {listed(drawn)}.", "Collateral damage")
    count = len(run.strike.flying)
    if run.heard:
        run.tell(trump_step(run.strike.flying))
    if stakes.pip_die:
        die = attack.die or run.roll(attack.attacker, Dice(1, 6), f"for {stakes} Stakes")
        run.set_strike(die=die)
    _gain(run, [run.strike.die + stakes.pip_bonus] * count)
    run.tell(stakes_steps(stakes, run.strike.die))
    if shift := spaces.size_shift(*sizes):
        run.set_strike(size=shift)
        _gain(run, [shift] * count, "size")
        text = f"Size {sizes[0]} against Size {sizes[1]}: the difference, Reduced, is"
        run.say(f"{text} {signed(shift)} on each card.", "Size Shift")
    _bonuses(run)
    _penetration(run)
    _limits(run)
    _deepen(run)
    charge(run, run.weapon)
    if not sway_drain.drains(run.strike, run.board.rules):
        terms = terms_of(run.strike, run.board.rules)
        alone = summoned(run.strike.flying, terms)
        run.set_strike(undefended=str(alone.level))
        fate = f"summon {alone.level}" if alone.level else "summon no Wound"
        text = (
            f"Undefended, its {counted(alone.pips, 'Pip')} would {fate} at {terms.stakes} Stakes."
        )
        run.say(text, "Summoning", alone.ruling)


def _sizes(run: Play[Any]) -> tuple[int, int]:
    attack = run.strike.attack
    attacker = run.board.combatants.get(attack.attacker)
    theirs = attack.target_size or run.defender.sheet.size
    size = attack.size or (attacker.sheet.size if attacker else theirs)
    if attack.area and attacker:
        size = spaces.area_of_effect(size, attacker.sheet.facet(Facet.DOMINION))
        run.tell(size.steps)
    return int(size), theirs


def _bonuses(run: Play[Any]) -> None:
    strike, defender = run.strike, run.defender
    attack, hand = strike.attack, [hit.card for hit in strike.flying]
    attacker = run.board.combatants.get(attack.attacker)
    rage = distresses.rage(attacker.sheet) if attacker else 0
    danger = [distresses.danger(defender.sheet, card) for card in hand]
    rest = [0] * (len(hand) - 1)
    top = highest_first(strike.flying)[0]
    claimed = [attack.highest_card if hit is top else 0 for hit in strike.flying]
    gained = claims.card_pips(attack_use(run), hand) if attacker else {}
    for cause, rule, gains in (
        (f"The Nimbeds of {attack.source}", "Nimbed", gained.pop(None, [])),
        *((f"{attack.attacker}'s {by.title}", by.rule, pips) for by, pips in gained.items() if by),
        ("The attack's own bonus", "Pips", [attack.per_card] * len(hand)),
        (f"{attack.attacker}'s Distracts and Stress", "Pips", [attack.first_card, *rest]),
        ("What was claimed", "Pips", claimed),
        (f"{defender.name}'s Distract", "Distract", [defender.exposed, *rest]),
        (f"{attack.attacker}'s Distress", "Distress", [rage] * len(hand)),
        (f"{defender.name}'s Distress", "Distress", danger),
    ):
        if any(gains):
            _gain(run, gains)
            by_card = (f"{signed(n)} on {card}" for card, n in zip(hand, gains, strict=True) if n)
            run.say(f"{cause}: {listed(by_card)}.", rule)
    if any(danger):
        run.change(defender.name, distresses.endangered(defender.sheet, hand))
    if rage and attack.paid is None:
        run.change(attack.attacker, stress.relieve(run.who(attack.attacker).sheet, len(hand)))
    cap = attacker.sheet.block.hindrance.most_pips if attacker else None
    if cap is not None and any(hit.pips > cap for hit in run.strike.flying):
        _gain(run, [min(cap - hit.pips, 0) for hit in run.strike.flying])
        run.say(f"A Gnarl holds each card to {counted(cap, 'Pip')}.", "Gnarl")
    if defender.exposed:
        run.put(defender.name, exposed=0)


def _penetration(run: Play[Any]) -> None:
    strike, source = run.strike, source_of(run.board, run.strike.attack)
    if DamageType.PENETRATES in strike.damage:
        pips = total(strike.flying)
        run.set_strike(penetration=reduce_whole(pips))
        run.say(f"Its total of {pips} Reduces to {reduce_whole(pips)} Penetration.", "Penetration")
    more = {"What was claimed": strike.attack.penetration}
    more |= {f"The {held.title}": pips for held, pips in fight_hooks.penetration.named(source)}
    for cause, pips in more.items():
        if pips:
            run.set_strike(penetration=run.strike.penetration + pips)
            run.say(f"{cause} adds {pips} Penetration.", "Penetration")


def _deepen(run: Play[Any]) -> None:
    attacker = run.board.combatants.get(run.attacker)
    found = fight_hooks.deepens.named((attacker.sheet if attacker else None, run.defender.sheet))
    if found:
        held, steps = max(found, key=lambda answer: answer[1])
        run.set_strike(deeper=steps)
        text = f"By the {held.title}, its Wounds are summoned as if the Stakes were {steps} higher."
        run.say(text, held.rule)


def _limits(run: Play[Any]) -> None:
    attack, source = run.strike.attack, source_of(run.board, run.strike.attack)
    if attack.limit_shift:
        run.set_strike(shift=run.strike.shift + attack.limit_shift)
    if DamageType.WANING in run.strike.damage:
        run.set_strike(shift=run.strike.shift - 1, at_least_distract=True)
        run.say("It Wanes: the Limit falls a level, but a Distract always gets through.", "Waning")
    fight_hooks.shape_strike.each(source, run)
