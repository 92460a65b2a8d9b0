"""Carrying out the uses that an Action's cards have been given."""

from collections.abc import Callable
from dataclasses import replace

from t13book.character.model.styles import Style
from t13book.character.stress import stress
from t13book.combat.exchange import styled_cards
from t13book.combat.healing.treating import heal_with
from t13book.combat.state import fight_hooks
from t13book.core.words import agreeing, counted, listed, signed
from t13book.ordeal.bonuses import action_claims, effect_options, persona_chi
from t13book.ordeal.bonuses.action_pips import plain_pips, suited_pips
from t13book.ordeal.course import hidden_obstacles, progress
from t13book.ordeal.fighting import making_attacks, movement, reserves
from t13book.ordeal.setup.action_spaces import Engagement
from t13book.ordeal.state.pieces import PIPS_PER_GRT, UNAIDED, Part
from t13book.ordeal.state.run import Turn, task
from t13book.rules.cards import Suit


@task
def resolve_parts(run: Turn) -> None:
    """Carry out the first use, and come back for the next."""
    if not run.action.parts:
        return
    able = run.board.able(run.action.who)
    if able and action_claims.bring_to_bear(run):
        # That may have rolled dice, so the use itself waits for a task of its own.
        run.then(resolve_parts)
        return
    part, *rest = run.action.parts
    run.set_action(parts=tuple(rest))
    if able:
        _carry_out(run, part)
    else:
        run.discard(part.cards)
    run.then(resolve_parts)


def _carry_out(run: Turn, part: Part) -> None:
    special = effect_options.special_uses(run.board).get(part.how)
    if part.use != "nothing":
        persona_chi.watch_use(run, part)
    if part.use in UNAIDED:
        run.discard(part.cards)
    else:
        gains = reserves.spend(run, run.action.who, part)
        if any(gains):
            run.set_action(bonus=run.action.bonus + gains.pips)
            part = replace(part, attack=part.attack and gains.shaping(part.attack))
    if special:
        special.apply(run, part)
    if part.use not in UNAIDED:
        _RESOLVERS[part.use](run, part)


def _spend(run: Turn, part: Part, *trumps: Suit) -> int:
    """Discard a use's cards, and count them with the Action's spare Pips."""
    run.discard(part.cards)
    extras = {"for their suits": suited_pips(run.board, part.cards)}
    extras["on the Action"] = run.spend_bonus()
    pips = plain_pips(part.cards, sum(extras.values()), *trumps)
    if terms := [f"{signed(amount)} {why}" for why, amount in extras.items() if amount]:
        plain = counted(plain_pips(part.cards, 0, *trumps), "Pip")
        run.say(f"{plain}, with {listed(terms)}, make {pips}.", "Pips")
    return pips


def _prepare_in_another(run: Turn, part: Part, style: Style) -> None:
    """Prepare in a Reserve that is not in hand. It stays in hand if nothing needs the other."""
    name, seat, player = run.action.who, run.actor, run.player(run.action.who)
    was = run.board.style(name)
    styled_cards.take_in_hand(run, name, style)
    _prepare(run, replace(part, into=None))
    if seat.prepared or seat.reserve.pips or player.dice or run.action.parts:
        styled_cards.take_in_hand(run, name, was)


def _prepare(run: Turn, part: Part) -> None:
    if part.into:
        _prepare_in_another(run, part, part.into)
        return
    name = run.action.who
    owner, hidden = part.target or name, run.board.face_down(part)
    run.count(name, readied=len(part.cards))
    run.put(owner, prepared=(*run.who(owner).prepared, *part.cards))
    styled = run.draw(name, 1, "for Battle Styling") if run.tide(name, "styling") else ()
    run.put(owner, prepared=(*run.who(owner).prepared, *styled))
    what = f"{counted(len(part.cards), 'card')} face down" if hidden else listed(part.cards)
    if owner != name:
        what += f" for {owner}"
    more = ", and the Tide adds a drawn card" if styled else ""
    run.say(f"{name} Prepares {what}{more}.", "Prepare")
    reserves.filled(run, owner, part)
    hidden_obstacles.notice(run, name, "Preparing")
    if bonus := run.spend_bonus():
        run.mark(owner, banked=run.player(owner).banked + bonus)
        run.say(f"The Action's {signed(bonus)} Pips are kept for {owner}'s next.", "Prepare")


def _threaten(run: Turn, part: Part) -> None:
    name, target = run.action.who, part.target
    _prepare(run, replace(part, target=""))
    run.mark(name, foe=target, engagement=Engagement.THREATENING)
    if not run.player(target).engagement:
        run.mark(target, foe=name, engagement=Engagement.THREATENED)
    run.say(f"{name} is Threatening {target}, and may strike when they next Draw.", "Engagement")


def _wall(run: Turn, part: Part) -> None:
    name = run.action.who
    run.count(name, readied=len(part.cards))
    hidden_obstacles.notice(run, name, "Preparing")
    if pips := _spend(run, part, Suit.DIAMONDS, Suit.CLUBS):
        run.build_wall(name, part.cards, pips)
    else:
        run.say(f"No Pips are left for {name}'s Pip Wall.", "Prepared Defence")


def _heal(run: Turn, part: Part) -> None:
    if harder := run.actor.sheet.block.hindrance.pips:
        run.say(f"A Gnarl costs {counted(harder, 'Pip')}.", "Gnarl")
    if suited := suited_pips(run.board, part.cards):
        run.say(f"Nimbeds, or a Core, add {counted(suited, 'Pip')}.", "Nimbed")
    name = run.action.who
    both = tuple(run.who(person).sheet for person in dict.fromkeys((name, part.target)))
    aid = run.count_levels(name, fight_hooks.treatment_levels.gather(both))
    heal_with(run, name, part.target, part.cards, run.spend_bonus() + suited + aid - harder)


def _strains(run: Turn, part: Part) -> None:
    _spend(run, part, Suit.HEARTS)
    strains = stress.load(run.actor.sheet, part.target).strains
    run.change(run.action.who, stress.relieve(run.actor.sheet, strains=strains, die=part.target))


def _rt(run: Turn, part: Part) -> None:
    name, pips = run.action.who, _spend(run, part)
    old = min(run.actor.rt.get(part.target, 0), pips)
    chips = {key: n - old if key == part.target else n for key, n in run.actor.rt.items()}
    run.put(name, rt={key: n for key, n in chips.items() if n})
    if part.target == run.action.source:
        run.set_action(rt=run.action.rt - pips + old)
    takes = agreeing(part.cards, "takes", "take")
    run.say(f"{listed(part.cards)} {takes} up to {pips} RT off {part.target}.", "RT")


def _grt(run: Turn, part: Part) -> None:
    chips = _spend(run, part) // PIPS_PER_GRT
    run.set_action(grt=run.action.grt - chips)
    pays = agreeing(part.cards, "pays", "pay")
    run.say(f"At {PIPS_PER_GRT} Pips a chip, {listed(part.cards)} {pays} off {chips} GRT.", "GRT")


_RESOLVERS: dict[str, Callable[[Turn, Part], None]] = {
    "attack": making_attacks.make_attack,
    "move": movement.make_move,
    "lead": movement.make_lead,
    "stage": progress.play_on_stage,
    "pass": progress.face_obstacle,
    "disable": progress.face_obstacle,
    "spot": progress.spot,
    "prepare": _prepare,
    "threaten": _threaten,
    "wall": _wall,
    "heal": _heal,
    "strains": _strains,
    "rt": _rt,
    "grt": _grt,
}
