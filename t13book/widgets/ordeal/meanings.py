"""A line on each of the less usual terms in the choice that stands."""

from t13book.combat.defence.defence_options import read_key
from t13book.ordeal.game import Ordeal
from t13book.rules.replies import EXTENDING, MATCHING, OVERTAKE, replies
from t13book.rules.wounds import Defence

_MEANINGS: dict[str, str] = {
    Defence.FOCUS: "See through it: play a card that matches one of the attack's.",
    Defence.IGNORE: "Shrug it off: your cards must reach the attack's Pips.",
    OVERTAKE: "Beat their Trick with a higher card.",
    EXTENDING: "Add to their Trick, and send it at someone else.",
    MATCHING: "Copy their Trick, to cancel it.",
}


def meanings(state: Ordeal) -> list[tuple[str, str]]:
    """Return each such term, which is also a rule's name, with what it means here."""
    asked, board = state.decision, state.board
    terms: list[str] = []
    if asked and asked.topic == "defence":
        terms = [read_key(option.key)[0] for option in asked.legal]
    elif asked and asked.topic == "guard" and board.strike and board.strike.guard:
        terms = [board.strike.guard.kind]
    elif asked and asked.topic == "reply" and board.action and board.action.trick:
        found = replies(board.action.trick, board.who(asked.who).pool)
        terms = [reply.step.rule for reply in found]
    return [(term, _MEANINGS[term]) for term in dict.fromkeys(terms) if term in _MEANINGS]
