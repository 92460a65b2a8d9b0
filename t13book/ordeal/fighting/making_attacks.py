"""Making an attack that has been declared, and the Engagement that follows from it."""

from dataclasses import replace
from functools import partial

from t13book.character.stress import stress
from t13book.combat.attacks.attacks import launch
from t13book.combat.attacks.declaring import style_of
from t13book.combat.exchange import styled_cards
from t13book.combat.state.play import less
from t13book.combat.state.strike import Attack, Strike, total
from t13book.core.decisions import Option
from t13book.core.records import changed
from t13book.core.words import counted, listed, signed
from t13book.ordeal.fighting import reserves
from t13book.ordeal.fighting.declaring_attacks import HOLDS, plain_attack, reach_of, usual_approach
from t13book.ordeal.fighting.positions import shift
from t13book.ordeal.setup.action_spaces import Engagement, ReachAction, Space, cramped
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.events import Deed, Event
from t13book.ordeal.state.pieces import Part
from t13book.ordeal.state.run import Turn, task
from t13book.ordeal.state.snap import Pledge, Snap
from t13book.rules.cards import Suit, by_rank
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.results import LEVEL_PIPS
from t13book.rules.spaces import Firing, Terrain, range_difficulty
from t13book.rules.wounds import Mode, WoundLevel

_SHOTS = frozenset(Firing)


def make_attack(run: Turn, part: Part) -> None:
    board, name, attack = run.board, run.action.who, part.attack
    assert attack
    way = (
        Option(part.how, "")
        if part.how
        else usual_approach(board, replace(attack, target=part.target))
    )
    gone = f"{attack.target} is out." if run.player(attack.target).out else ""
    if reason := way.why_not or gone:
        run.discard(part.cards)
        run.say(f"The attack comes to nothing. {reason}", "Reach")
        return
    part = changed(part, {"how": way.key})
    mode, player = style_of(board, attack)[1], run.player(name)
    levels = run.tide(name, "attack_levels")
    if mode is Mode.PSYCH:
        levels += run.tide(name, "psych_levels")
    levels = run.gain_levels(levels)
    terms = {
        "bonus": run.spend_bonus() + LEVEL_PIPS * levels,
        "per_card": run.tide(name, "attack"),
        "no_active_defence": bool(run.tide(name, "flank")),
        "penetration": run.action.momentum + attack.penetration,
        "claimed": True,
    }
    attack = changed(attack, terms)
    bid = board.snap.promise_of(name) if board.snap else None
    if bid and bid.pledge is Pledge.LIMIT:
        attack = replace(attack, limit=WoundLevel(bid.amount))
    if part.how in _SHOTS:
        metres, firing = board.metres(name, part.target), Firing(part.how)
        smoke = range_difficulty(metres, attack.terrain, firing).pips * run.tide(name, "smoke")
        attack = replace(attack, metres=metres, firing=firing, range_pips=smoke)
    else:
        # The cards stay on the table while a Full Lunge's die is asked for.
        run.set_action(parts=(part, *run.action.parts))
        attack = _at_reach(run, attack, ReachAction(part.how))
        run.set_action(parts=run.action.parts[1:])
    held = run.player(attack.target)
    struck = (name, attack.target, *attack.others, *attack.splashed)
    if held.engagement is Engagement.EMBRACED and held.foe not in struck:
        spared = max(attack.bonus // LEVEL_PIPS, 0)
        run.say(f"{attack.target} is Embraced, so {held.foe} is struck too.", "Engagement")
        launch(run, attack, part.cards)
        also = replace(attack, target=held.foe, others=(), splashed=(), limit_shift=-spared)
        launch(run, also, tuple(card.copied() for card in part.cards))
    else:
        launch(run, attack, part.cards)
    close = part.how not in _SHOTS and mode is Mode.PHYSICAL and attack.target != name
    if board.setup.engagement and close and player.engagement not in HOLDS:
        for fighter, foe in ((name, attack.target), (attack.target, name)):
            if run.player(fighter).engagement not in HOLDS:
                run.mark(fighter, foe=foe, engagement=Engagement.ENGAGED)
    run.then(after_attack)
    if part.how == ReachAction.FALL_BACK:
        run.then(fall_back, attack.target, reach_of(board, attack))


def _at_reach(run: Turn, attack: Attack, stance: ReachAction) -> Attack:
    name, rt, grt = attack.attacker, stance.stance.rt, 0
    reach = reach_of(run.board, attack)
    if stance is ReachAction.FULL_LUNGE:
        rolled = run.roll(name, Dice(1, 6), "for a Full Lunge")
        rt, grt = (0, 1) if rolled >= 5 else (rolled, 0)
    if stance is ReachAction.FALL_BACK:
        rt = 0
    elif stance is not ReachAction.STANDING:
        cost = "+1 GRT" if grt else f"{signed(rt)} RT"
        run.say(f"{name}'s Reach Action is {stance}, for {cost}.", "Reach")
    if rt or grt:
        run.set_action(rt=run.action.rt + rt, grt=run.action.grt + grt)
    if stance.stance.pips:
        attack = replace(attack, per_card=attack.per_card + stance.stance.pips)
    reach += stance.stance.reach
    if attack.terrain is Terrain.CONFINED and reach > 1:
        pips = cramped(reach, run.player(name).proficiencies)
        run.tell(pips.steps)
        attack = replace(attack, range_pips=int(pips))
    return attack


@task
def fall_back(run: Turn, foe: str, reach: int) -> None:
    name, sheet = run.action.who, run.actor.sheet
    loads = stress.own_loads(sheet)
    shocked, strained = any(load.shocks for load in loads), any(load.strains for load in loads)
    options = [
        Option("rt", "5 less RT"),
        Option("grt", "1 less GRT"),
        Option("shock", "Relieve 1 Shock", "" if shocked else "There is none."),
        Option("strain", "Relieve 2 Strains", "" if strained else "There are none."),
    ]
    chosen = run.choose(name, "fall back", "What does the Fall-back gain?", options)
    if chosen == "rt":
        run.set_action(rt=run.action.rt - 5)
    elif chosen == "grt":
        run.set_action(grt=run.action.grt - 1)
    elif chosen == "shock":
        run.change(name, stress.relieve(sheet, 0, shocks=1))
    else:
        run.change(name, stress.relieve(sheet, 0, strains=2))
    label = next(option.label for option in options if option.key == chosen)
    run.say(f"{name} Falls back. {label}.", "Reach")
    if foe == holder(run.board, name):
        run.then(slip_back, foe, reach)
    else:
        _give_ground(run, foe, reach)


@task
def slip_back(run: Turn, foe: str, reach: int) -> None:
    """Disengage after a Fall-back, with the Reach as Pips."""
    name = run.action.who
    if not is_answered(run, foe, f"{counted(reach, 'Pip')} of Reach", reach):
        disengage(run, name, foe)
        _give_ground(run, foe, reach)


def _give_ground(run: Turn, foe: str, reach: int) -> None:
    name, ground = run.action.who, run.board.setup.map
    was = run.player(name).place
    shift(run, name, foe, -reach)
    if not ground:
        run.say(f"{name} gives {reach} m of ground.", "Reach")
    elif run.player(name).place != was:
        run.say(f"{name} gives ground, from {was} to {run.player(name).place}.", "Reach")
    else:
        run.say(f"No place further off is within {reach} m, so {name} stays on {was}.", "Reach")


def holder(board: Board, name: str) -> str:
    """Name whoever someone must Disengage from before they can move."""
    player = board.players[name]
    close = player.engagement and player.engagement.failure_levels and player.foe
    return player.foe if close and board.able(player.foe) else ""


def is_answered(run: Turn, foe: str, what: str, pips: int) -> bool:
    """Let a foe hold the acting player with a higher card, which is also an attack."""
    name, combatant = run.action.who, run.who(foe)
    pips += run.tide(name, "disengage")
    higher = by_rank(card for card in combatant.pool if card.pips(Suit.SPADES) > pips)
    prompt = f"{name} slips away with {what}. Answer with a higher card?"
    if combatant.why_not_act():
        return False
    answer = run.choose_cards(foe, "answer", prompt, higher, 0, 1)
    if not answer:
        return False
    run.put(foe, pool=less(combatant.pool, answer))
    run.say(f"{foe} answers {what} with {answer[0]}, and {name} is held.", "Engagement")
    launch(run, replace(plain_attack(run.board, foe, "", name), no_active_defence=True), answer)
    run.then(after_attack)
    return True


def disengage(run: Turn, name: str, foe: str) -> None:
    run.say(f"Nothing stops {name}, who Disengages from {foe}.", "Engagement")
    run.mark(name, foe="", engagement=None)
    if run.player(foe).foe == name:
        run.mark(foe, foe="", engagement=None)


@task
def after_attack(run: Turn) -> None:
    """Count the strikes towards the Tide, and move whoever was Thrown or Leapt."""
    for strike in run.board.strikes:
        attacker, target, wounds = strike.attack.attacker, strike.attack.target, strike.wounds
        run.count(attacker, worst_dealt=max((wound.level for wound in wounds), default=0))
        run.count(
            target,
            avoided=max(total(strike.opening) - sum(wound.pips for wound in wounds), 0),
            wounds_taken=len(strike.flying) if wounds else 0,
            carnage_taken=sum(wound.level is WoundLevel.CARNAGE_PLUS for wound in wounds),
        )
        if run.board.snap and attacker != target:
            _note_for_snap_fire(run, run.board.snap, strike)
        if wounds and attacker != target:
            run.stir(attacker, Event(Deed.WOUNDS_ANOTHER))
        if strike.facet is Facet.YONDER:
            shift(run, target, attacker, -strike.moved)
        elif strike.moved:
            shift(run, attacker, target, strike.moved)
    run.set(strikes=())


def _note_for_snap_fire(run: Turn, snap: Snap, strike: Strike) -> None:
    paid_for = WoundLevel.parse(strike.undefended) if strike.undefended else snap.summoned
    run.note_snap(
        strike.attack.attacker,
        summoned=max(snap.summoned, paid_for),
        wounded=snap.wounded or bool(strike.wounds),
    )


@task
def seize_opening(run: Turn, name: str, target: str) -> None:
    """Let someone who is Threatening attack, now that their target has Drawn."""
    board, combatant = run.board, run.who(name)
    if combatant.why_not_act() or not (board.able(name) and board.able(target)):
        return
    prompt = f"{target} has Drawn. Attack with one card, and those Prepared?"
    played = run.take(name, "opening", prompt, 0, 1)
    if not played:
        return
    attack = replace(plain_attack(board, name, "", target), metres=board.metres(name, target))
    ready = combatant.prepared[: styled_cards.at_once(board, name).most]
    part = Part("attack", (*played, *ready), target, attack=attack, reserved=ready)
    if not reserves.allows(board, name, part):
        ready, part = (), replace(part, cards=played, reserved=())
    run.put(name, prepared=combatant.prepared[len(ready) :])
    run.mark(name, foe="", engagement=None)
    if run.player(target).engagement is Engagement.THREATENED:
        run.mark(target, foe="", engagement=None)
    run.say(f"{name} was Threatening, and strikes with {listed((*played, *ready))}.", "Engagement")
    gains = reserves.spend(run, name, part)
    attack = gains.shaping(replace(attack, bonus=gains.pips))
    launch(run, attack if attack.metres > 1 else replace(attack, metres=0), (*played, *ready))
    run.then(after_attack)


def carry(run: Turn, name: str, metres: int) -> None:
    """Move someone towards their nearest foe, or below 0 away, out of any Engagement."""
    board = run.board
    if held := holder(board, name):
        disengage(run, name, held)
    foe = min(board.foes(name), key=partial(board.metres, name), default="")
    if foe and board.setup.space is not Space.THEATRE:
        shift(run, name, foe, metres)
        apart = board.setup.space.describe(run.board.metres(name, foe))
        run.say(f"{name}'s distance from {foe} is now {apart}.", "Action Space")
