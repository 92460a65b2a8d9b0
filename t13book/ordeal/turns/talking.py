"""A Parley's Rounds, in each of which everyone speaks once, and what a turn offers."""

from t13book.character import ledger
from t13book.character.figures import tarot
from t13book.character.model.ledger_lines import Reason
from t13book.character.social import impressions
from t13book.character.stress import stress
from t13book.combat.tarot import piles, reserves
from t13book.core.decisions import Option
from t13book.core.words import counted, listed
from t13book.ordeal.actions.lines import SAY, lines
from t13book.ordeal.actions.speaking import CLAIM, hear_out, speak
from t13book.ordeal.course.verdict import put_out
from t13book.ordeal.state import hearing
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.events import Deed, Event
from t13book.ordeal.state.pieces import Out
from t13book.ordeal.state.run import Turn
from t13book.ordeal.turns import hand_plays
from t13book.rules.social import LEVEL_CHI, level

TALK, BUY, FACE, KEEP = "talk", "buy", "face", "keep"
HAND = 4


def introduce(run: Turn) -> None:
    """Say what is asked, and where each listener starts."""
    board, setup = run.board, run.board.setup
    asked = f" for {setup.asks}" if setup.asks else ""
    text = f"{setup.sides[0]} may ask{asked} for {counted(board.round_limit or 0, 'Round')}."
    run.say(f"{text} It takes a view of {level(setup.needs)}.", hearing.RULE)
    for listener in hearing.listeners(board):
        sheet, (asker, *more) = board.who(listener).sheet, hearing.askers(board)
        if not (more or impressions.noted(sheet, asker)):
            run.tell(impressions.zeroth(sheet, board.who(asker).sheet).steps[:-1])
        run.say(f"{listener} starts at {level(hearing.regard(board, listener))}.", impressions.RULE)


def set_order(run: Turn) -> None:
    """Those who ask speak first, and also have the last word."""
    board = run.board
    order = hearing.askers(board)
    if not hearing.last_round(board):
        order += hearing.listeners(board)
    if board.round == 1 and board.setup.surprise:
        order.sort(key=lambda name: board.side(name) != board.setup.side(board.setup.surprise))
    present = tuple(name for name in order if not board.players[name].out)
    run.set(order=present, waiting=present, ending="")


def draw_words(run: Turn, name: str) -> None:
    if (short := HAND - len(run.who(name).pool)) > 0 and run.board.able(name):
        drawn = run.draw(name, short, "to talk with")
        run.put(name, pool=(*run.who(name).pool, *drawn))
        run.say(f"{name} draws {counted(len(drawn), 'card')}.", "Draw")
        run.shed(name)


def options(board: Board, name: str) -> list[Option]:
    other, sheet = hearing.facing(board, name), board.who(name).sheet
    found = [Option("wait", "Say nothing, and change your cards")]
    found += (
        Option(line.key, f"{line.action.name}, with {line.card}") for line in lines(board, name)
    )
    others = (person for person in hearing.across(board, name) if person != other)
    found += (Option(f"{FACE}:{person}", f"Turn to {person}") for person in others)
    if sheet.chi >= LEVEL_CHI and not hearing.chosen_this_turn(board, name, BUY):
        label = f"Spend {LEVEL_CHI} Chi for one more level"
        found.append(Option(BUY, label, stress.why_not_pay(sheet, LEVEL_CHI)))
    if not hearing.chosen_this_turn(board, name, CLAIM):
        found.append(Option(CLAIM, "Claim a bonus or penalty with what is said"))
    for reserve in reserves.open_to(board, name) if board.who(name).pool else ():
        found.append(Option(f"{KEEP}:{reserve.title}", f"Prepare a card in {reserve.title}"))
    if board.who(name).hand:
        found += hand_plays.moment_option(board, name)
    return [*found, Option("yield", "Give up" if hearing.asks(board, name) else "Give in")]


def choose_words(run: Turn, name: str) -> bool:
    """Ask what someone says, and return whether the turn is still theirs."""
    prompt = f"What does {name} say to {hearing.facing(run.board, name)}?"
    chosen = run.choose(name, TALK, prompt, options(run.board, name))
    kind, _, which = chosen.partition(":")
    if kind == SAY:
        if tarot.face_down(run.who(name).sheet.character):
            run.then(piles.turn_up, name)
        run.then(speak, name, chosen)
    elif kind == KEEP:
        _keep_back(run, name, which)
    elif kind == "wait":
        _hold_back(run, name)
    elif kind == "yield":
        run.say(f"{name} gives {'up' if hearing.asks(run.board, name) else 'in'}.", hearing.RULE)
        put_out(run, name, Out.YIELDED)
    elif kind == FACE:
        run.mark(name, facing=which)
    elif kind == CLAIM:
        _note_choice(run, name, CLAIM)
    elif kind == BUY:
        _buy_level(run, name)
    else:
        hand_plays.use_tarot(run, name)
    return kind not in (SAY, KEEP, "wait", "yield")


def _hold_back(run: Turn, name: str) -> None:
    run.discard(run.who(name).pool)
    run.put(name, pool=())
    run.say(f"{name} says nothing, and will draw new cards.", hearing.RULE)
    run.stir(name, Event(Deed.TAKES_A_HALF_ACTION))
    if hearing.asks(run.board, name):
        # A Wyrd Tarot card may have done the talking.
        run.then(hear_out, name, run.board.setup.facet)


def _keep_back(run: Turn, name: str, title: str) -> None:
    reserve = next(found for found in reserves.open_to(run.board, name) if found.title == title)
    kept = run.take(name, KEEP, f"Which card goes into {title}?", 1, 1)
    run.discard(kept)
    piles.reserve(run, reserve.owner, reserve.laid, kept)
    run.say(f"{name} Prepares {listed(kept)} in {title}.", tarot.RULE)


def _note_choice(run: Turn, name: str, choice: str) -> None:
    run.keep(name, claimed=run.player(name).ongoing.claimed | {choice: run.board.phases})


def _buy_level(run: Turn, name: str) -> None:
    player = run.player(name)
    run.change(name, ledger.spend(run.who(name).sheet, LEVEL_CHI, Reason.EFFECT.of("A Parley")))
    run.mark(name, levels=player.levels + 1)
    _note_choice(run, name, BUY)
    run.say(f"{name} buys a Success Level for their next Social Action.", hearing.RULE)


def end_scene(run: Turn) -> None:
    for name, combatant in run.board.combatants.items():
        run.change(name, impressions.end_scene(combatant.sheet))
