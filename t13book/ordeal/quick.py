"""Quick play: which choices are routine, and how each is answered.

It changes no rule, as it only gives answers that a person could. A choice is routine only if it
is listed here, so a new kind of question is asked until someone decides otherwise.
"""

import math

from t13book.character.figures.annexes import AnnexSheet
from t13book.character.uses import use_hooks
from t13book.combat import players
from t13book.combat.attacks.declaring import DAMAGE_TYPE
from t13book.combat.defence.defence_options import NONE, read_key
from t13book.combat.exchange.annex_costs import lingers
from t13book.combat.harm.round_end import settle_wounds
from t13book.combat.levels.spending import ASSIGN, SPEND
from t13book.combat.state import fight_hooks
from t13book.combat.state.combatant import Combatant
from t13book.combat.state.strike import Strike, total
from t13book.combat.tarot.hands import keep_one
from t13book.combat.tarot.readings import READING
from t13book.core.decisions import REFEREE, Decision, Move
from t13book.core.steps import Step
from t13book.ordeal import computer
from t13book.ordeal.game import Ordeal
from t13book.ordeal.setup.kinds import Standing
from t13book.ordeal.state.board import Board
from t13book.ordeal.turns.talking import TALK
from t13book.rules.cards import JOKER, TRUMP, Card
from t13book.rules.wounds import Defence, WoundLevel

RULE = "Quick play"
TURNS = ("moment", TALK)
_BEST_CARD = JOKER + TRUMP
_DEFENCE = "{}'s defence"
# What the log says is chosen, and the topics that it covers.
_ROUTINE = {
    "{}'s discards": ("discard", "buy off", "failure", "trade", "prudence"),
    _DEFENCE: ("guard", "passive", "layer", "match", "dodge card", "wall card", "spend Stress"),
    "how {}'s Wounds bite": ("distract", "flesh", "pay flesh"),
    "where {}'s Stress goes": ("stress",),
    "how {}'s Pips land": (
        *("penetration", "last penetration", "pierce", "slip"),
        *("limit card", "spare Pips", DAMAGE_TYPE),
    ),
    "what {}'s Levels buy": ("advantage", "one more", "opening levels", SPEND),
    "{}'s initiative cards": ("set aside", "swap"),
}
_REFEREES = {
    "what a Wound takes": ("maim", "cripple", "aggravate"),
    "what a failure does": (ASSIGN, "mishap"),
}
_WHEN_PLAIN = {
    _DEFENCE: ("defence",),
    "that {} keeps their Chi": ("chi",),
    "that {} lets the Trick stand": ("reply",),
    "what a Wound costs": ("toll",),
}
_FOR_ANYONE = {topic for topics in _ROUTINE.values() for topic in topics}
_FOR_THE_REFEREE = {topic for topics in _REFEREES.values() for topic in topics}
_SUBJECTS = {
    topic: subject
    for group in (_ROUTINE, _REFEREES, _WHEN_PLAIN)
    for subject, topics in group.items()
    for topic in topics
}


def plainest(state: Ordeal) -> Move[Card]:
    assert state.decision
    return state.decision.default


def plays(board: Board, name: str) -> bool:
    """Whether quick play takes someone's turns: an Extra's, while a person has another to play."""
    if not (board.setup.quick and board.entrant(name).extra) or _by_hand(board, name):
        return False
    leads = (other for other in board.players if not board.entrant(other).extra)
    return any(board.able(lead) and not board.computer_plays(lead) for lead in leads)


def _by_hand(board: Board, name: str) -> bool:
    return board.taken_over == name or (name in board.players and board.players[name].hands_on)


def answerer(state: Ordeal) -> computer.Player | None:
    """Return what answers the waiting question under quick play; None if it is a real choice."""
    asked, board = state.decision, state.board
    assert asked
    if not board.setup.quick or _by_hand(board, asked.who):
        return None
    if asked.who == REFEREE:
        routine = asked.topic in _FOR_THE_REFEREE or _tolls_an_extra(state, asked)
        return plainest if routine else None
    if plays(board, asked.who):
        wants_asking = board.players[asked.who].standing is Standing.ASK
        return None if wants_asking and asked.topic == "defence" else computer.choose
    if asked.topic == "defence":
        return _plain_defence(board, asked)
    if asked.topic == "chi":
        return plainest if _is_a_scratch(asked) else None
    if asked.topic == "reply":
        return plainest if _is_pointless(state) else None
    if asked.topic == "spend Stress":
        return plainest
    return computer.choose if asked.topic in _FOR_ANYONE else None


def parts_with_a_hand(state: Ordeal) -> bool:
    """Whether the waiting question is which cards of a Hand are lost, or given away."""
    asked = state.decision
    assert asked
    if asked.topic != READING or not state.board.who(asked.who).hand:
        return False
    return asked.kind == "cards" or state.agenda[0].name == keep_one.__name__


def _tolls_an_extra(state: Ordeal, asked: Decision[Card]) -> bool:
    """A toll is for life, so the Referee picks that of anyone who has a life beyond the fight."""
    due = state.agenda[0]
    if asked.topic != "toll" or due.name != settle_wounds.__name__:
        return False
    return state.board.entrant(str(due.args[0])).extra


def _is_pointless(state: Ordeal) -> bool:
    """Whether no reply could cancel a Trick, or send an attack away from the chooser's side."""
    return computer.choose(state).option == NONE


def _is_a_scratch(asked: Decision[Card]) -> bool:
    """Whether Chi is being offered against no more than a Flesh Wound."""
    lowered_to = (option.key for option in asked.options if option.key != NONE)
    return all(WoundLevel.parse(level) < WoundLevel.FLESH for level in lowered_to)


def _plain_defence(board: Board, asked: Decision[Card]) -> computer.Player | None:
    strike, defender = board.strike, board.who(asked.who)
    assert strike
    key = _only_sensible(defender, strike, [option.key for option in asked.legal])
    if not key or (key != NONE and _has_a_price(defender.sheet.annex(read_key(key)[1]))):
        return None
    return lambda _: Move(option=key)


def _only_sensible(defender: Combatant, strike: Strike, keys: list[str]) -> str:
    """Name the defence that is sure, or matters little, or has no rival. Blank for a gamble."""
    appeal = players.defence_appeal(defender, strike)
    best = max(keys, key=appeal)
    slight = strike.undefended and WoundLevel.parse(strike.undefended) <= WoundLevel.FLESH
    if slight or players.is_sure(defender, strike, best):
        return best
    kinds = {read_key(key)[0] for key in keys} - {NONE}
    if total(strike.flying) > math.ceil(defender.sheet.psych_cards) * _BEST_CARD:
        kinds.discard(Defence.IGNORE)
    if defender.pool and kinds <= {Defence.FOCUS}:
        # Focus has no match in hand, and trying it would forfeit the Psych Soak.
        return NONE
    if len(kinds) > 1 or (defender.pool and Defence.IGNORE in kinds):
        return ""
    return max((key for key in keys if read_key(key)[0] in kinds), key=appeal, default=NONE)


def _has_a_price(source: AnnexSheet) -> bool:
    hooks = (use_hooks.pay_for_use, fight_hooks.on_take_up, fight_hooks.dares)
    return lingers(source) or any(hook.held_by(source) for hook in hooks)


def note(state: Ordeal) -> Step | None:
    """Say in the log that the waiting question is being answered. It gives away no card."""
    asked, board = state.decision, state.board
    assert asked
    if asked.topic in TURNS or (asked.topic == "held up" and asked.who == board.acting):
        return Step(f"Quick play takes {asked.who}'s Moment.", RULE)
    subject = _SUBJECTS.get(asked.topic, "for {}")
    if asked.who != REFEREE and plays(board, asked.who):
        if asked.who == board.acting:
            return None
        subject = "for {}"
    return Step(f"Quick play chooses {subject.format(asked.who)}.", RULE)
