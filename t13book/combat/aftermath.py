"""What Nimbeds do to a target beyond the Wound, and how a Retorting one answers."""

from collections.abc import Callable
from typing import Any

from t13book.character import ledger, stress
from t13book.character.annexes import EDGE, GLOW, NIMBED, AnnexSheet
from t13book.character.ledger_lines import Reason
from t13book.combat import edged
from t13book.combat.combatant import Combatant
from t13book.combat.play import Play, task
from t13book.combat.stressing import suffer_stress
from t13book.combat.strike import Attack, highest_first, without
from t13book.combat.table import Table, source_of
from t13book.core.decisions import REFEREE, Option
from t13book.core.words import counted, listed, number
from t13book.rules.boons import value
from t13book.rules.dice import dice_of
from t13book.rules.facets import Facet
from t13book.rules.sway import entries
from t13book.rules.wounds import Mode, WoundState

_RULE = "Nimbed"


def due(table: Table, attack: Attack) -> list[Callable[[Play[Any]], None]]:
    """Return the tasks that follow an attack's Wounds. Most attacks have none."""
    source, tasks = source_of(table, attack), []
    if source and source.gifts:
        tasks += [step for facet, reach, step in _FOLLOWING if source.has(facet, reach)]
    if source and (source.edge("Relieving") or source.edge("Stressful")):
        tasks.append(edged.tense)
    # Stalled cards that come loose are paid for, and allow no active defence.
    follows = attack.paid is not None and attack.no_active_defence
    follows = follows or attack.component or attack.counter or attack.feeling
    answerable = not follows and attack.attacker in table.combatants
    return tasks + [retort] * bool(answerable and _retorting(table.who(attack.target)))


def _weapon(run: Play[Any]) -> AnnexSheet:
    assert run.weapon
    return run.weapon


@task
def grapple(run: Play[Any]) -> None:
    """Let one card that has got through Restrain the target instead of Wounding them."""
    strike, source, target = run.strike, _weapon(run), run.defender
    if not (strike.declared or source.has(Facet.GOSSAMER, GLOW)):
        return
    options = [Option("none", "None")]
    options += [Option(str(h.id), f"{h} ({h.pips} Pips)") for h in highest_first(strike.flying)]
    prompt = f"{source.name} can Restrain {target.name} instead of Wounding. With which card?"
    chosen = run.choose(run.attacker, "restrain", prompt, options)
    if held := [hit for hit in strike.flying if str(hit.id) == chosen]:
        run.set_strike(flying=without(strike.flying, held))
        run.discard([held[0].card])
        run.put(target.name, restraint=(pips := target.restraint + held[0].pips))
        text = f"{held[0]} Restrains {target.name}, who cannot Dodge or Parry. It Soaks {pips} Pips"
        run.say(f"{text} of each attack that they make, until one beats {2 * pips}.", "Edge")


@task
def prey(run: Play[Any]) -> None:
    """Let a Fiendish attack that has Wounded drain Chi, or pass on Stress."""
    if not run.strike.wounds or run.attacker == run.defender.name:
        return
    source, fiend, target = _weapon(run), run.who(run.attacker), run.defender
    most = source.gift(Facet.SIN)
    chi, passed = min(most, target.sheet.chi), min(most, stress.total(fiend.sheet))
    options = [Option("chi", f"Drain {chi} Chi")] * bool(chi)
    options += [Option("stress", f"Pass on {passed} Stress")] * bool(passed)
    prompt = f"{source.name} is Fiendish. What does it do to {target.name}?"
    chosen = run.choose(fiend.name, "fiendish", prompt, [*options, Option("none", "Nothing")])
    if chosen == "chi":
        run.put(target.name, sheet=stress.paid(target.sheet, chi, Reason.DRAINED_BY.of(fiend.name)))
        run.say(f"Being Fiendish, {source.name} drains {chi} Chi from {target.name}.", _RULE)
        run.change(fiend.name, ledger.receive(fiend.sheet, chi, Reason.DRAINED.of(target.name)))
    elif chosen == "stress":
        run.say(f"Being Fiendish, {source.name} passes {passed} Stress to {target.name}.", _RULE)
        run.change(fiend.name, stress.relieve(fiend.sheet, passed))
        suffer_stress(run, target.name, passed)


@task
def blaze(run: Play[Any]) -> None:
    """Have the target of a Blazing attack meet some of its Umbrals, or take Failure Levels."""
    source, name = _weapon(run), run.defender.name
    if not run.strike.flying:
        return
    for facet in list(source.umbrals.elements())[: source.gift_draw(Facet.PHOENIX)]:
        umbral = facet.lore.umbral
        text = f"{source.name} is Blazing, so {name} must pay its {umbral.name} Umbral"
        prompt = f"{text}: {umbral.at(source.umbral_boon(facet))} Do they?"
        options = [Option("no", "No: a Failure Level"), Option("yes", "They do")]
        if run.choose(REFEREE, "blazing", prompt, options) == "yes":
            run.say(f"{text}, and does.", _RULE)
        else:
            run.put(name, hampered=run.defender.hampered + 1)
            run.say(f"{text}. They do not: their next action has a Failure Level.", _RULE)


@task
def infect(run: Play[Any]) -> None:
    """Roll to see whether a Contagious attack that got through is caught."""
    source, strike, target = _weapon(run), run.strike, run.defender
    if not strike.flying:
        return
    glows = source.has(Facet.MIASMA, GLOW)
    die = source.die if glows else dice_of(source.gift_boon(Facet.MIASMA))[0]
    rolled = run.roll(run.attacker, die, "for the contagion")
    pips = sum(one.pips * (1 + (one.state is WoundState.FESTERING)) for one in strike.wounds)
    resisted, caught = target.sheet.block.score(Facet.PHOENIX), rolled + pips
    text = f"{source.name} is Contagious: {number(rolled)} on {die} + {pips} for its Wounds is"
    text += f" {number(caught)}" + f", against Phoenix Score {resisted}" * (not glows)
    if not (glows or caught > resisted):
        run.say(f"{text}. {target.name} does not catch it.", "Edge")
        return
    chi = value(source.gift_boon(Facet.MIASMA)) if glows else int(source.boon)
    onset = entries.at("limit_duration", chi)[0].label
    text += f". {target.name} catches it, and can pass it on once it shows ({onset})"
    run.say(f"{text}. Until then a cure must beat {2 * caught}.", "Edge", prompt=True)


_FOLLOWING = (
    (Facet.SIN, NIMBED, prey),
    (Facet.PHOENIX, NIMBED, blaze),
    (Facet.MIASMA, EDGE, infect),
)


def _retorting(one: Combatant) -> list[AnnexSheet]:
    return [source for source in one.sheet.sources.values() if source.has(Facet.JEER, EDGE)]


@task
def retort(run: Play[Any]) -> None:
    """Let the target answer with an emotion or, with the Glow, with an attack of their own."""
    one, foe = run.defender, run.attacker
    options = [Option("none", "No retort")]
    for source in _retorting(one) * (foe != one.name):
        score, barred = source.gift(Facet.JEER), one.why_not_act(source)
        empty = barred or "The Pool is empty." * (not one.pool)
        ways = [("rt", f"for {score} RT", empty), ("stress", f"for {score} Stress", empty)]
        if source.has(Facet.JEER, GLOW):
            calm = barred or f"That takes {score} Stress." * (stress.total(one.sheet) < score)
            ways += [("free", f"Relieving {score} Stress", calm or empty)]
            ways += [("full", f"as a whole attack, Relieving {score} Stress", calm)]
        options += [Option(f"{k} {source.name}", f"{source.name}, {w}", no) for k, w, no in ways]
    way, _, using = run.choose(one.name, "retort", f"Retort to {foe}?", options).partition(" ")
    if not using:
        return
    source = one.sheet.annex(using)
    score = source.gift(Facet.JEER)
    run.say(f"{one.name} Retorts with {using}" + f", for {score} RT" * (way == "rt") + ".", "Edge")
    if way == "rt":
        run.put(one.name, rt=one.rt | {using: one.rt.get(using, 0) + score})
    elif way == "stress":
        suffer_stress(run, one.name, score, using)
    else:
        run.change(one.name, stress.relieve(one.sheet, score))
    if way == "full":
        run.draw_to_pool(one.name, source.draw, f"for {using}")
    run.then(play_retort, using, int(way == "full"))


@task
def play_retort(run: Play[Any], using: str, full: int) -> None:
    name, foe, source = run.defender.name, run.attacker, run.defender.sheet.annex(using)
    most = source.play if full else max(source.gift_draw(Facet.JEER), 0.5)
    prompt = f"Play up to {counted(max(int(most), 1), 'card')} in reply."
    if not (played := run.take(name, "attack", prompt, 1, most)):
        return
    stakes = run.strike.stakes
    if full:
        reply = Attack(name, foe, using, stakes=stakes, paid=0, suitable=False, counter=True)
    else:
        reply = Attack(name, foe, "", Facet.JEER, Mode.PSYCH, stakes, paid=0, feeling=True)
    run.declare(reply, played)
    run.say(f"{listed(played)} will strike {foe}.", "Edge")
