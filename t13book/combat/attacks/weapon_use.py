"""Putting a weapon to work: whether it does, and the order of all that its user brings."""

from typing import Any

from t13book.character import limited
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.uses import claims, prompts, use_hooks
from t13book.character.uses.uses import Kind
from t13book.combat.exchange import fight_claims
from t13book.combat.exchange.annex_costs import dared
from t13book.combat.harm.fight_stress import suffer_stress
from t13book.combat.levels.luck import fumble
from t13book.combat.levels.spending import offer_levels
from t13book.combat.state import fight_hooks
from t13book.combat.state.play import Play, task
from t13book.core.decisions import REFEREE, Option


@task
def activate(run: Play[Any]) -> None:
    """See that someone's own attack can be made, then schedule all that they bring to it."""
    source, name = run.weapon, run.attacker
    if run.heard:
        use = fight_claims.attack_use(run)
        # In an Ordeal, some were given as the Action began.
        run.tell(prompts.for_use(use, use._replace(kind=Kind.ACTION) if run.in_ordeal else None))
    if source and not _works(run, source):
        run.call_off()
        return
    if run.who(name).fumble:
        run.then(fumble)
        run.then(bring_to_attack)
    else:
        bring_to_attack(run)


@task
def bring_to_attack(run: Play[Any]) -> None:
    source, name, target = run.weapon, run.attacker, run.defender
    if run.strike.called_off:
        return
    fight_hooks.on_attack_begun.schedule(run, name, source)
    run.then(choose_boost)
    run.then(fight_claims.count_claims)
    run.then(offer_levels)
    fight_hooks.on_cards_played.schedule(run, name, (source, run.who(name).sheet))
    if use_hooks.feeding.held_by(source):
        run.then(feed_nimbeds)
    if target.name != name and not target.sheet.unconscious:
        fight_hooks.on_targeted.schedule(run, target.name, target.sheet)
    fight_hooks.on_aimed.schedule(run, name, source)


def _works(run: Play[Any], source: AnnexSheet) -> bool:
    """Whether its Umbrals let a weapon work. One that does not has no price to pay afterwards."""
    user = run.who(run.attacker)
    reason = fight_hooks.why_dormant.first(source, run)
    reason = reason or use_hooks.why_not_use.first(source, user.sheet)
    if reason and not _allowed(run, reason):
        run.put(user.name, exerted="")
        return False
    if user.exerted != source.name:
        return True
    if user.braved is None:
        run.put(user.name, braved=dared(run, user.name, source))
    return run.who(user.name).braved is not False


def _allowed(run: Play[Any], reason: str) -> bool:
    options = [Option("fails", "It does not work"), Option("works", "Allow it")]
    works = run.choose(REFEREE, "dormant", reason, options) == "works"
    run.say(f"{reason} {'The Referee allows it.' if works else 'It does not work.'}", "Umbral")
    return works


@task
def choose_boost(run: Play[Any], *taken: str) -> None:
    """Offer whatever is left, one at a time. `taken` holds the id of each effect that was used."""
    name, attack, use = run.attacker, run.strike.attack, fight_claims.attack_use(run)
    boosts = {
        boost.key: boost
        for boost in fight_hooks.boosts.gather((use.sheet, run.weapon), run.strike, use.sheet)
        if boost.held.effect.id not in taken
        and not (boost.span and limited.why_not(use.sheet, boost.uses_up))
    }
    options = [Option(key, boost.label) for key, boost in boosts.items() if boost.required]
    if not options:
        options = [Option("none", "Nothing more" if taken else "Nothing")]
        options += [Option(key, boost.label) for key, boost in boosts.items()]
        options += fight_claims.worth_asking(use, attack.claims, settled=attack.claimed)
    chosen = run.choose(name, "boost", "Does anything bear on this attack?", options)
    if chosen == "none":
        return
    if chosen not in boosts:
        run.set_attack(claims=(*attack.claims, chosen))
        run.then(choose_boost, *taken, "")
        return
    boost = boosts[chosen]
    run.say(f"{name} uses the {boost.name}: {boost.does}.", boost.held.rule)
    boost.apply(run)
    if boost.span:
        run.change(name, limited.use(run.who(name).sheet, boost.uses_up, boost.span))
    run.then(choose_boost, *taken, boost.held.effect.id)


@task
def feed_nimbeds(run: Play[Any]) -> None:
    """Take the Stress that the attack's cards bring, and spend what they use."""
    source, name = run.weapon, run.attacker
    assert source
    with run.account(name) as account:
        fed = claims.feed(account, source, [hit.card for hit in run.strike.opening])
    if fed.dimmed:
        run.set_attack(dimmed=True)
    suffer_stress(run, name, fed.gained, source.name)
