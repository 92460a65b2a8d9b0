"""Movement, and getting out of an Engagement."""

from collections.abc import Iterator
from dataclasses import replace

from t13book.combat.attacks import launch
from t13book.core.decisions import Option
from t13book.core.words import counted, signed
from t13book.ordeal import spotting
from t13book.ordeal.attacking import after_attack, plain_attack, shift
from t13book.ordeal.board import Board, Part
from t13book.ordeal.ground import SQUARE, Space, turning, zones_crossed
from t13book.ordeal.progress import counted_up
from t13book.ordeal.run import LEVEL_PIPS, Turn, less, task
from t13book.rules.cards import Card, Suit, by_rank
from t13book.rules.spaces import Firing, Gait, metres_moved

_GAITS = {
    Gait.RUN: "all the Pips",
    Gait.FLIGHT: "twice the Pips, if able to fly",
    Gait.MARCH: "three quarters, with the rest left for something else",
    Gait.WALK: "half, with the rest left for something else",
    Gait.CRAWL: "the Pips Reduced, and the cards are Prepared too",
}


def _holder(board: Board, name: str) -> str:
    """Name whoever someone must Disengage from before they can move."""
    player = board.players[name]
    close = player.engagement and player.engagement.failure_levels and player.foe
    return player.foe if close and board.able(player.foe) else ""


def move_options(board: Board, name: str) -> Iterator[Option]:
    """Yield the ways to move. A key names someone to go towards, or with a minus away from."""
    assert board.action
    still = any(part.how in (Firing.BRACED, Firing.PRONE) for part in board.action.parts)
    refusal = "That shot means keeping still." * still
    pinned = "With this Tide they cannot flee." * board.tide.modifier(board.side(name), "pinned")
    if held := _holder(board, name):
        yield Option(f"move:-{held}", f"Disengage from {held}", refusal or pinned)
    elif board.setup.space is Space.THEATRE:
        if not board.setup.stages:
            yield Option("move:", "Move", refusal)
    else:
        foes = sorted(board.foes(name), key=lambda foe: board.metres(name, foe))
        for foe in foes:
            metres = board.metres(name, foe)
            beside = f"{foe} is already within arm's length." * (metres <= 1)
            yield Option(f"move:+{foe}", f"Close on {foe} ({metres} m)", refusal or beside)
        for foe in foes[:1]:
            yield Option(f"move:-{foe}", f"Back away from {foe}", refusal or pinned)
        me = board.players[name]
        danger = board.players[foes[0]].at - me.at if foes else 0
        for ally in board.allies(name):
            other, metres = board.players[ally], board.metres(name, ally)
            if metres > 1 and other.stage == me.stage:
                fleeing = pinned * ((other.at - me.at) * danger < 0)
                yield Option(f"move:+{ally}", f"Go to {ally} ({metres} m)", refusal or fleeing)


def declare_gait(run: Turn, cards: tuple[Card, ...]) -> Part:
    name = run.action.who
    way = run.choose(name, "way", "Move where?", move_options(run.board, name)).partition(":")[2]
    gaits = (Option(gait, f"{gait}: {text}") for gait, text in _GAITS.items())
    gait, degrees = Gait(run.choose(name, "gait", "At which gait?", gaits)), 0
    if gait in (Gait.RUN, Gait.FLIGHT):
        degrees = run.choose_number(name, "turn", "Turning by how many degrees?", 0, 180)
    return Part("move", cards, way, gait, degrees)


def make_move(run: Turn, part: Part) -> None:
    name = run.action.who
    run.count(name, readied=len(part.cards))
    run.set_action(moved=True)
    if not (foe := _holder(run.board, name)):
        _travel(run, part, 0)
        return
    engagement = run.player(name).engagement
    assert engagement
    levels = run.tide(name, "disengage_levels") - engagement.failure_levels
    pips = LEVEL_PIPS * levels + run.tide(name, "disengage_action")
    text = f"Leaving {engagement} carries {counted(engagement.failure_levels, 'Failure Level')}"
    run.say(f"{text}: {signed(pips)} Pips on the move.", "Engagement")
    run.set_action(parts=(part, *run.action.parts))
    run.then(break_away, foe, pips)


@task
def break_away(run: Turn, foe: str, pips: int) -> None:
    """Play the movement cards one at a time. The foe may answer each with a higher one."""
    name, (part, *rest) = run.action.who, run.action.parts
    for one in part.cards if not run.who(foe).why_not_act() else ():
        mine = one.pips(Suit.DIAMONDS) + run.tide(name, "disengage")
        higher = by_rank(card for card in run.who(foe).pool if card.pips(Suit.SPADES) > mine)
        prompt = f"{name} slips away with {one}. Answer with a higher card?"
        if answer := run.choose_cards(foe, "answer", prompt, higher, 0, 1):
            run.put(foe, pool=less(run.who(foe).pool, answer))
            run.set_action(parts=tuple(rest))
            run.discard(part.cards)
            run.say(f"{foe} answers {one} with {answer[0]}, and {name} is held.", "Engagement")
            attack = plain_attack(run.board, foe, "", name)
            launch(run, replace(attack, no_active_defence=True), answer)
            run.then(after_attack)
            return
    run.say(f"Nothing stops {name}, who Disengages from {foe}.", "Engagement")
    run.mark(name, foe="", engagement=None)
    if run.player(foe).foe == name:
        run.mark(foe, foe="", engagement=None)
    run.then(get_away, pips)


@task
def get_away(run: Turn, pips: int) -> None:
    part, *rest = run.action.parts
    run.set_action(parts=tuple(rest))
    _travel(run, part, pips)


def _travel(run: Turn, part: Part, more: int) -> None:
    name, setup, size = run.action.who, run.board.setup, run.actor.sheet.size_annex
    run.set_action(bonus=run.action.bonus + more + (int(size.boon.score) if size else 0))
    counted_pips = counted_up(run, part.cards, Suit.DIAMONDS, run.tide(name, "move"))
    pips, gait = turning(min(counted_pips, 10_000), Gait(part.how), part.degrees)
    if (pips, gait) != (counted_pips, part.how):
        run.say(f"A turn of {part.degrees}° leaves {pips} Pips, at a {gait}.", "Movement")
    if run.tide(name, "smoke") and gait is not Gait.CRAWL:
        run.say(f"Gun-Smoke halves that to {(pips := pips // 2)}.", "Tide of Battle")
    closing, other = part.target.startswith("+"), part.target[1:]
    if setup.space is Space.SHOT_ZONES and other:
        before = run.board.metres(name, other)
        paced = metres_moved(pips, "closed", gait)
        after, step = zones_crossed(before, paced, closing)
        run.tell([step])
        metres = abs(before - after)
    else:
        run.tell((moved := metres_moved(pips, setup.terrain, gait)).steps)
        metres = int(moved // SQUARE * SQUARE if setup.space is Space.BATTLE_BOARD else moved)
    shift(run, name, other, metres if closing else -metres)
    if other and setup.space is not Space.THEATRE:
        apart = setup.space.describe(run.board.metres(name, other))
        run.say(f"{name}'s distance from {other} is now {apart}.", "Action Space")
    if gait is Gait.CRAWL or (gait is Gait.WALK and spotting.slowness_tells(run.board, name)):
        spotting.notice(run, name, f"At a {gait}")
    if gait is Gait.CRAWL:
        run.put(name, prepared=(*run.actor.prepared, *part.cards))
        run.say(f"Crawling, {name} Prepares those cards too.", "Prepare")
        return
    run.discard(part.cards)
    if spare := {Gait.MARCH: pips - 3 * pips // 4, Gait.WALK: pips - pips // 2}.get(gait, 0):
        run.set_action(bonus=spare)
        run.say(f"The {gait} leaves {counted(spare, 'Pip')} for something else.", "Movement")
