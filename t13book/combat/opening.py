"""The start of an attack: what it is, what each card counts, and what it owes."""

from dataclasses import replace
from typing import Any

from t13book.character import Sheet, stress
from t13book.character.annexes import EDGE, GLOW, AnnexSheet
from t13book.combat import resources
from t13book.combat.play import Play, task
from t13book.combat.strike import Attack, Hit, Strike, highest_first, named, total
from t13book.combat.summoning import Terms, stakes_steps, summoned, trump_step
from t13book.combat.table import Table
from t13book.core.decisions import REFEREE, Option
from t13book.core.errors import T13Error
from t13book.core.words import counted, listed, number, signed
from t13book.rules import spaces
from t13book.rules.boons import reduce_whole, value
from t13book.rules.cards import Card, Suit
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.stakes import EXTREME, HIGH, SIX_STAKES, SOUL, Stakes
from t13book.rules.wounds import DamageType, Mode

TARGET_PIPS, BYSTANDER_PIPS = 3, 1
_KING = 13


def source_of(table: Table, attack: Attack) -> AnnexSheet | None:
    attacker = table.combatants.get(attack.attacker)
    return attacker.sheet.annex(attack.source) if attacker and attack.source else None


def style_of(table: Table, attack: Attack) -> tuple[Facet, Mode]:
    """Return whose attack it is and its mode, refusing a declaration that cannot be played."""
    source = source_of(table, attack)
    facet = attack.facet or (source and source.channel) or Facet.BURDEN
    modes = facet.lore.modes
    usual = Mode.PHYSICAL if Mode.PHYSICAL in modes else modes[0]
    own = source.annex.mode if source and facet is source.channel else None
    mode = attack.mode or own or usual
    if mode not in modes and mode is not own and not attack.component:
        raise T13Error(f"{facet.lore.attack} attacks are {listed(modes, 'or')}, not {mode}.")
    if attack.splashed and DamageType.SPLASH not in facet.lore.damage:
        raise T13Error(f"{facet.lore.attack} attacks do not Splash, so they catch no bystanders.")
    targets = [table.who(name).name for name in (attack.target, *attack.others, *attack.splashed)]
    if len(set(targets)) < len(targets):
        raise T13Error("An attack can strike each target only once.")
    spaces.range_difficulty(attack.metres)
    return facet, mode


def terms_of(run: Play[Any]) -> Terms:
    s = run.strike
    return Terms(s.stakes, run.board.rules, s.costs, s.shift, s.worse, s.die, s.at_least_distract)


@task
def open_strike(run: Play[Any]) -> None:
    """Put the first attack of the queue on the table."""
    declared, *rest = run.board.queue
    attack, source = declared.attack, source_of(run.board, declared.attack)
    facet, mode = style_of(run.board, attack)
    damage = [*facet.lore.damage, *[DamageType.WANING] * (attack.waning and facet.lore.may_wane)]
    damage = [DamageType.NORMAL] if attack.component else damage
    if source and source.has(Facet.MIASMA) and DamageType.FESTERING not in damage:
        damage.append(DamageType.FESTERING)
    hits = tuple(Hit(one, n) for n, one in enumerate(declared.cards))
    stakes = attack.stakes or run.board.stakes
    strike = Strike(attack, facet, mode, tuple(damage), stakes, hits, hits, made=len(hits))
    run.board = replace(run.board, strike=strike, queue=tuple(rest))
    kind = f"{facet.lore.attack}: {mode}, {listed(damage)}"
    using = f"with {source.name} ({kind})" if source else f"({kind})"
    if attack.component:
        text = f"The Psych component strikes at {attack.target}'s mind, with {named(hits)}."
        run.say(text, "Psych component")
    else:
        text = f"{attack.attacker} attacks {attack.target} {using}, playing {named(hits)}."
        run.say(text, "Attack")
    if source and (raised := _stakes_of(source, stakes)) is not stakes:
        run.set_strike(stakes=raised)
        run.say(f"The Edges of {source.name} raise the Stakes to {raised}.", "Nimbed")
    if source and source.gifts and attack.paid is None:
        _once_a_story(run, source)
    if DamageType.DESTRUCTIVE in damage and facet is not Facet.ROOK:
        _destructive(run)
    run.then(count_pips)


def _stakes_of(source: AnnexSheet, stakes: Stakes) -> Stakes:
    if stakes not in SIX_STAKES:
        return stakes
    warlike = max(source.gifts.get(facet, 0) for facet in (Facet.FURY, Facet.TRIAL))
    floors = [stakes, *[HIGH] * (warlike >= EDGE), *[EXTREME] * (warlike >= GLOW)]
    return max([*floors, *[SOUL] * source.has(Facet.AWE, GLOW)], key=SIX_STAKES.index)


def _once_a_story(run: Play[Any], source: AnnexSheet) -> None:
    stakes = run.strike.stakes
    rank = SIX_STAKES.index(stakes) if stakes in SIX_STAKES else 0
    could = [
        f"use {higher} Stakes"
        for facet, higher in ((Facet.FURY, EXTREME), (Facet.AWE, SOUL))
        if source.has(facet, EDGE) and rank < SIX_STAKES.index(higher)
    ]
    could += ["ignore Soak"] * (source.has(Facet.KEY, GLOW) and not run.strike.attack.ignores_soak)
    if could:
        run.say(f"Once a Story, {source.name} may {listed(could)}.", "Edge", prompt=True)


def _destructive(run: Play[Any]) -> None:
    strike = run.strike
    suitable = strike.attack.suitable
    if suitable is None:
        lore = strike.facet.lore
        prompt = f"{lore.attack} is Destructive to {lore.destroys}. Does that fit this target?"
        options = [Option("no", "No"), Option("yes", "Yes: raise the Limit")]
        suitable = run.choose(REFEREE, "destructive", prompt, options) == "yes"
    if suitable:
        run.set_strike(shift=strike.shift + 1)
        run.say("The target suits a Destructive attack: the Limit rises a level.", "Destructive")


def _gain(run: Play[Any], gains: list[int], field: str = "bonus") -> None:
    hits = tuple(
        replace(hit, **{field: getattr(hit, field) + gain})
        for hit, gain in zip(run.strike.flying, gains, strict=True)
    )
    run.set_strike(opening=hits, flying=hits)


@task
def count_pips(run: Play[Any]) -> None:
    attack, stakes = run.strike.attack, run.strike.stakes
    sizes = _sizes(run)
    if attack.collateral and (extra := spaces.collateral_cards(*sizes)):
        drawn = run.enlist(run.draw(attack.attacker, extra, "as collateral damage"))
        hits = (*run.strike.flying, *(replace(hit, bonus=0) for hit in drawn))
        run.set_strike(opening=hits, flying=hits)
        text = f"The difference in Size, Reduced twice, draws {counted(extra, 'more card')}"
        run.say(f"{text}: {named(drawn)}.", "Collateral damage")
    count = len(run.strike.flying)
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
    _costs(run)
    if not resources.drains(run):
        alone = summoned(run.strike.flying, terms_of(run))
        run.set_strike(undefended=str(alone.level))
        fate = f"summon {alone.level}" if alone.level else "summon no Wound"
        text = f"Undefended, its {counted(alone.pips, 'Pip')} would {fate} at {stakes} Stakes."
        run.say(text, "Summoning")


def _sizes(run: Play[Any]) -> tuple[int, int]:
    attack = run.strike.attack
    attacker = run.board.combatants.get(attack.attacker)
    theirs = attack.target_size or run.defender.sheet.size
    size = attack.size or (attacker.sheet.size if attacker else theirs)
    if attack.area and attacker:
        size = spaces.area_of_effect(size, attacker.sheet.facet(Facet.DOMINION))
        run.tell(size.steps)
    return int(size), theirs


def _distressed(sheet: Sheet, one: Card) -> int:
    """Return the Pips that a Distress King adds to a card aimed at its holder."""
    kings = [held for held in sheet.character.distress if held.rank == _KING]
    held = stress.total(sheet) if kings else 0
    return sum(value(held) if king.suit is one.suit else held for king in kings)


def _bonuses(run: Play[Any]) -> None:
    strike, defender = run.strike, run.defender
    attack, hand = strike.attack, [hit.card for hit in strike.flying]
    source, attacker = source_of(run.board, attack), run.board.combatants.get(attack.attacker)
    berserk = attacker and any(c.joker and c.red for c in attacker.sheet.character.distress)
    rage = stress.total(attacker.sheet) if attacker and berserk else 0
    rest = [0] * (len(hand) - 1)
    nimbeds = [source.pip_bonus(one, strike.facet) if source else 0 for one in hand]
    for cause, rule, gains in (
        (f"The Nimbeds of {attack.source}", "Nimbed", nimbeds),
        ("The attack's own bonus", "Pips", [attack.per_card] * len(hand)),
        (f"{attack.attacker}'s Distracts and Stress", "Pips", [attack.first_card, *rest]),
        (f"{defender.name}'s Distract", "Distract", [defender.exposed, *rest]),
        (f"{attack.attacker}'s Distress", "Distress", [rage] * len(hand)),
        (f"{defender.name}'s Distress", "Distress", [_distressed(defender.sheet, c) for c in hand]),
    ):
        if any(gains):
            _gain(run, gains)
            each = (f"{signed(n)} on {one}" for one, n in zip(hand, gains, strict=True) if n)
            run.say(f"{cause}: {listed(each)}.", rule)
    cap = attacker.sheet.block.hindrance.most_pips if attacker else None
    if cap is not None and any(cuts := [min(cap - hit.pips, 0) for hit in run.strike.flying]):
        _gain(run, cuts)
        run.say(f"A Limit Gnarl holds each card to {counted(cap, 'Pip')}.", "Gnarl")
    if defender.exposed:
        run.put(defender.name, exposed=0)


def _penetration(run: Play[Any]) -> None:
    strike, source = run.strike, source_of(run.board, run.strike.attack)
    if DamageType.PENETRATES in strike.damage:
        pips = total(strike.flying)
        run.set_strike(penetration=reduce_whole(pips))
        run.say(f"Its total of {pips} Reduces to {reduce_whole(pips)} Penetration.", "Penetration")
    if source and (pointed := source.gift(Facet.KEY, EDGE)):
        run.set_strike(penetration=run.strike.penetration + pointed)
        run.say(f"The Pointed Edge adds {pointed} Penetration.", "Penetration")


def _limits(run: Play[Any]) -> None:
    attack, source = run.strike.attack, source_of(run.board, run.strike.attack)
    run.set_strike(shift=run.strike.shift + attack.limit_shift)
    if DamageType.WANING in run.strike.damage:
        run.set_strike(shift=run.strike.shift - 1, at_least_distract=True)
        run.say("It Wanes: the Limit falls a level, but a Distract always gets through.", "Waning")
    if source and source.facets("Umbral").count(Facet.ROOK) >= 3:
        run.set_strike(shift=run.strike.shift - 1)
        run.say("Three Safety Umbrals lower the Limit a level.", "Umbral")
    if source and source.has(Facet.FURY):
        run.set_strike(worse=1)


def _costs(run: Play[Any]) -> None:
    attack = run.strike.attack
    owed = attack.paid or 0
    if attack.paid is None:
        owed = _range(run) + _further_targets(run) - attack.bonus
        attacker = run.board.combatants.get(attack.attacker)
        if attacker and (harder := attacker.sheet.block.hindrance.pips):
            run.say(f"A Difficulties Gnarl costs {counted(harder, 'Pip')}.", "Gnarl")
            owed += harder
        if attack.bonus:
            run.say(f"The total gains {signed(attack.bonus)} Pips.", "Pips")
    _queue_component(run, owed)
    _queue_copies(run, owed)
    if run.strike.mode is Mode.MAGIC:
        block = run.defender.sheet.block
        facet = max((Facet.LIBERTY, Facet.WYRD), key=block.score)
        owed += block.score(facet)
        text = f"Magic ignores Range, but pays {attack.target}'s {facet} Score"
        run.say(f"{text}: {counted(block.score(facet), 'Pip')}.", "Attack mode")
    run.set_strike(costs=owed)


def _range(run: Play[Any]) -> int:
    attack, source = run.strike.attack, source_of(run.board, run.strike.attack)
    if run.strike.mode is Mode.MAGIC:
        return 0
    owed, metres = attack.range_pips, attack.metres
    if metres and source and source.has(Facet.YONDER, EDGE):
        yonder = source.block.boon(Facet.YONDER)
        divisors = {spaces.Terrain.CONFINED: yonder.score, spaces.Terrain.CLOSED: int(yonder)}
        divisor = max(divisors.get(attack.terrain, yonder.value), 1)
        metres = round(metres / divisor, 2)
        run.say(f"The Ranged Edge divides the distance by {number(divisor)}.", "Nimbed")
    if metres:
        difficulty = spaces.range_difficulty(metres, attack.terrain, attack.firing)
        run.tell(difficulty.steps)
        owed += difficulty.pips
    elif owed:
        run.say(f"Range costs {counted(owed, 'Pip')} from the total.", "Range")
    if owed and source and (paid := min(source.gift(Facet.YONDER), owed)):
        run.say(f"The Distance Nimbed pays {paid} of that.", "Nimbed")
        owed -= paid
    return owed


def _further_targets(run: Play[Any]) -> int:
    attack = run.strike.attack
    if attack.others:
        text = f"Also striking {listed(attack.others)} costs {TARGET_PIPS} Pips each"
        run.say(f"{text}. Each defends alone against a copy of the cards.", "Extra targets")
    if DamageType.SPLASH in run.strike.damage:
        pips = highest_first(run.strike.flying)[0].card.pips(Suit.SPADES)
        reach = {spaces.Terrain.CONFINED: pips, spaces.Terrain.CLOSED: value(pips)}
        metres = number(reach.get(attack.terrain, value(value(pips))))
        caught = listed(attack.splashed) or "Bystanders"
        text = f"The Splash reaches Range {pips}, which is {metres} m in {attack.terrain} terrain."
        run.say(f"{text} {caught} can be caught for 1 Pip each, a level lower.", "Splash")
    return TARGET_PIPS * len(attack.others) + BYSTANDER_PIPS * len(attack.splashed)


def _queue_component(run: Play[Any], owed: int) -> None:
    """Send copies of the cards after a bodily attack, to meet the defences of the mind."""
    strike, source = run.strike, source_of(run.board, run.strike.attack)
    attack, hits, facet = strike.attack, list(strike.opening), strike.attack.psych
    if not facet and source and source.has(Facet.AWE, EDGE):
        facet = Facet.AWE
    elif not facet and source and source.has(Facet.SIN, EDGE):
        clubs = [hit for hit in hits if hit.card.suit is Suit.CLUBS]
        facet, hits = Facet.SIN, highest_first(hits)[:3] if source.has(Facet.SIN, GLOW) else clubs
    if not (facet and hits) or strike.mode is Mode.PSYCH:
        return
    feeling = facet.emotion(len(hits), attack.positive)
    text = f"It also carries {feeling}: a Psych attack will follow, copying {named(hits)}."
    run.say(text, "Psych component")
    mental = Attack(attack.attacker, attack.target, "", facet, Mode.PSYCH, strike.stakes)
    kept = ("positive", "size", "target_size", "limit_shift", "no_active_defence", "unsoakable")
    mental = replace(mental, **{key: getattr(attack, key) for key in kept})
    mental = replace(mental, paid=owed, die=strike.die or None, component=True)
    run.declare(mental, (hit.card.copied() for hit in hits))


def _queue_copies(run: Play[Any], owed: int) -> None:
    strike = run.strike
    copies = [hit.card.copied() for hit in strike.opening]
    shared = replace(strike.attack, others=(), splashed=(), collateral=False, target_size=None)
    shared = replace(shared, paid=owed, die=strike.die or None)
    for name in strike.attack.others:
        run.declare(replace(shared, target=name), copies)
    for name in strike.attack.splashed:
        run.declare(replace(shared, target=name, limit_shift=shared.limit_shift - 1), copies)
