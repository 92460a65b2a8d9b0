"""Learning Thirteen from four positions."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from random import Random

from t13book.core.challenges import Challenge, Upshot
from t13book.core.decisions import Move
from t13book.core.machine import do
from t13book.core.words import counted
from t13book.other_games.thirteen import hunts, turns
from t13book.other_games.thirteen.board import MADNESS_LIMIT, Board, InPlay, Piece, Side
from t13book.other_games.thirteen.decks import our_decks
from t13book.other_games.thirteen.game import Game
from t13book.widgets.teaching import GameLesson

_YOU, _ENEMY = "Ada", "The enemy"


def _position(
    yours: Sequence[str] = (),
    theirs: Sequence[str] = (),
    *,
    hand: Sequence[str] = (),
    souls: int = 0,
    active: int = 0,
) -> Game:
    """Lay out cards of the Lamplighters' deck by name, in the middle of a turn."""
    deck, ids = our_decks()[0].cards, count()
    by_name = {card.name: card for card in deck}

    def face_down(number: int) -> tuple[Piece, ...]:
        return tuple(Piece(next(ids), card) for card in deck[:number])

    def side(name: str, names: Sequence[str], held: Sequence[str], souls: int) -> Side:
        play = tuple(InPlay(next(ids), by_name[card], by_name[card].cost) for card in names)
        return Side(
            name,
            deck=face_down(MADNESS_LIMIT),
            hand=tuple(Piece(next(ids), by_name[card]) for card in held),
            play=play,
            souls=face_down(souls),
            attached=face_down(sum(being.souls for being in play)),
        )

    sides = side(_YOU, yours, hand, souls), side(_ENEMY, theirs, (), 0)
    return Game.begin(Board(sides, active, turn=1), do(turns.take_turn))[0]


def _judge(
    game: Game, keys: Mapping[str, str], met: Callable[[Board], bool]
) -> Callable[[Move[Piece]], Upshot]:
    """Make the move, and take the plainest answer to anything that it leads to."""

    def judge(move: Move[Piece]) -> Upshot:
        chosen: Move[Piece] = Move(keys[move.option])
        if refusal := game.why_not(chosen):
            return Upshot(False, "You cannot", refusal)
        after, steps = game.apply(chosen)
        while after.decision and after.decision.topic != "turn":
            after, more = after.apply(after.decision.default)
            steps += more
        *before, last = (step.text for step in steps)
        return Upshot(met(after.board), last, " ".join(before[-1:]), steps)

    return judge


def _figures(whose: str, beings: Sequence[InPlay]) -> list[dict[str, object]]:
    return [
        {"Being": f"{whose} {being}", "STR": being.strength, "UNC": being.uncanny}
        for being in beings
    ]


def pay_souls(_: Random) -> Challenge:
    game = _position(hand=("Iron Beadle", "Night Constable", "Wick Warden"), souls=2)
    you = game.board.sides[0]
    keys = {f"{piece} · costs {piece.card.cost}": f"play:{piece.id}" for piece in you.hand}
    return Challenge(
        scene="Thirteen is a card duel for two, and shares no rules with T13. You are Ada, with "
        f"{counted(len(you.souls), 'Soul')} to spend.",
        ask="Bring someone into play.",
        options=tuple(keys),
        judge=_judge(game, keys, lambda board: bool(board.sides[0].beings)),
        naming="Each turn you draw a card and collect a **Soul**. A **Being** keeps the Souls that "
        "paid for it until it dies. A spell acts once, and its Souls are yours again next turn.",
    )


def drive_them_mad(_: Random) -> Challenge:
    game = _position(("Link Boy", "Iron Beadle", "Belfry Cat"))
    beings = game.board.sides[0].beings
    keys = {f"Hunt with {being}": f"hunt:{being.id}" for being in beings}
    most = max(being.strength for being in beings)
    return Challenge(
        scene="The enemy has nobody on guard. STR is a Being’s strength.",
        table=_figures("Your", beings),
        ask="Send the hunter who will do the most harm.",
        options=tuple(keys),
        judge=_judge(game, keys, lambda board: board.sides[1].madness == most),
        naming=f"A **hunt** gives the enemy **Madness** equal to the hunter’s STR. Whoever has "
        f"{MADNESS_LIMIT} Madness loses. Each Being can hunt once a turn.",
    )


def choose_your_prey(_: Random) -> Challenge:
    start = _position(("Bell Ringer",), ("Leech Keeper", "Iron Beadle", "Link Boy"))
    (hunter,), prey = (side.beings for side in start.board.sides)
    game, _steps = start.apply(Move(f"hunt:{hunter.id}"))
    keys = {f"Hunt {being}": str(being.id) for being in prey}
    return Challenge(
        scene="You may hunt a Being instead, unless it is more uncanny (UNC) than your hunter.",
        table=[*_figures("Your", [hunter]), *_figures("Their", prey)],
        ask="Kill one of theirs, and live.",
        options=tuple(keys),
        judge=_judge(game, keys, lambda board: bool(board.sides[0].beings)),
        naming="UNC decides who can meet whom, and STR how it ends: the weaker dies, and a tie "
        "kills both. A dead Being is a **Corpse**, which some cards consume as their price.",
    )


def stand_guard(_: Random) -> Challenge:
    start = _position(("Iron Beadle", "Bell Ringer"), ("Parish Clerk",), active=1)
    guards, (hunter,) = (side.beings for side in start.board.sides)
    game, _steps = start.apply(Move(f"hunt:{hunter.id}"))
    if game.decision and game.decision.topic == "target":
        game, _steps = game.apply(Move(hunts.PLAYER))
    keys = {"Let it come": hunts.NO_WAYLAY}
    keys |= {f"Step in with {guard}": str(guard.id) for guard in guards}
    return Challenge(
        scene=f"Now it is their turn, and {hunter} is hunting you.",
        table=[*_figures("Their", [hunter]), *_figures("Your", guards)],
        ask="Stop it.",
        options=tuple(keys),
        judge=_judge(game, keys, lambda board: not board.sides[0].madness),
        naming="To **waylay** a hunter, a Being must be at least as uncanny. One that hunted on "
        "your turn is still expended, and cannot. Most of the game lies in that choice.",
    )


STEPS = (pay_souls, drive_them_mad, choose_your_prey, stand_guard)


def take_lesson() -> GameLesson:
    """Return the lesson, to be taken a step at a time."""
    return GameLesson("thirteen", STEPS)
