"""A lone player's real choices in plain words, with the routine ones made for them."""

from dataclasses import dataclass

from t13book.character.model.condition import worst
from t13book.character.model.shapes import AnnexType
from t13book.combat.bouts.coach import label_of
from t13book.combat.defence.defence_options import NONE, read_key
from t13book.combat.harm.summoning import Summoning, Terms, summoned
from t13book.combat.state.strike import Hit
from t13book.combat.tarot.hands import GUARD
from t13book.combat.tarot.readings import READING
from t13book.core.decisions import Decision, Move, Option
from t13book.core.words import counted, listed
from t13book.ordeal import computer, orders
from t13book.ordeal.actions.trick_replies import made_trick, open_tricks
from t13book.ordeal.game import Ordeal, Steps
from t13book.ordeal.setup.action_spaces import Space
from t13book.ordeal.setup.kinds import Goal
from t13book.ordeal.solo.telling import a_wound
from t13book.ordeal.state.board import Board
from t13book.ordeal.turns import hand_plays
from t13book.rules.cards import Card, by_rank
from t13book.rules.replies import EXTENDING, Reply, replies
from t13book.rules.wounds import Defence, WoundLevel

PICKED = ("play", "guard")
_TAROT = (READING, GUARD, hand_plays.WHICH, hand_plays.HOW)
_FEW = 3
_MATCH = "needs an attack card's twin, a Joker, or a Club up to 2 Pips short."
_HOW_TO = {
    Defence.DODGE: "A Dodge cancels as many cards as its Pips pay for. Clubs add 2.",
    Defence.PARRY: f"A Parry {_MATCH}",
    Defence.BLOCK: "A Block stops them all, but if any is higher, yours hits you instead.",
    Defence.SOAK: "A Soak holds up cards no higher than yours. Clubs add 2.",
    Defence.FOCUS: f"Focus {_MATCH}",
    Defence.IGNORE: "Ignore must reach the attack's Pips. Clubs add 2.",
    Defence.PSYCH_SOAK: "A Psych Soak holds up cards no higher than yours. Clubs add 2.",
}


@dataclass(frozen=True)
class Choice:
    """A move as its button says it, with a `note` of what it does."""

    move: Move[Card]
    label: str
    note: str = ""


def lone_side(board: Board) -> str:
    """Name the only side that a person plays; blank if there are more, or none."""
    sides = [side for side in board.setup.sides if not board.setup.by_computer(side)]
    return sides[0] if len(sides) == 1 else ""


def lone_fighter(board: Board) -> str:
    """Name the one character in a fight whose choices can all be put plainly; else blank."""
    setup, side = board.setup, lone_side(board)
    plain = (
        setup.unrefereed and setup.goal.fought and setup.space is Space.THEATRE and not setup.typed
    )
    names = [name for name in board.players if board.side(name) == side]
    return names[0] if plain and not setup.snap_fire and len(names) == 1 else ""


def choices(state: Ordeal) -> list[Choice]:
    """Return the options worth putting to the chooser. Cards in `PICKED` are not listed."""
    asked, board = state.decision, state.board
    assert asked
    if asked.topic == "wild":
        return _from_the_wild_pool(board, asked)
    if asked.topic in _TAROT:
        return _of_tarot(asked)
    if asked.topic not in _WORDED:
        return []
    worded = (_WORDED[asked.topic](board, asked, option) for option in asked.legal)
    return [choice for choice in worded if choice]


def routine(state: Ordeal) -> Move[Card] | None:
    """Return the answer to a question that is not worth asking."""
    asked = state.decision
    if asked is None or asked.topic in PICKED:
        return None
    offered = choices(state)
    if len(offered) > 1:
        return None
    return offered[0].move if offered else computer.choose(state)


def settled(state: Ordeal) -> tuple[Ordeal, Steps]:
    """Play on to the lone player's next real choice."""
    steps = Steps()
    while True:
        state, more = orders.carry_on(state)
        steps += more
        move = None if orders.automatic(state) else routine(state)
        if move is None:
            return state, steps
        state, more = state.apply(move)
        steps += more


def play(state: Ordeal, move: Move[Card]) -> tuple[Ordeal, Steps]:
    """Make a lone player's move, and play on to their next real choice."""
    state, steps = state.apply(move)
    state, more = settled(state)
    return state, steps + more


def question(state: Ordeal) -> str:
    """Put the waiting question as it would be put to a newcomer."""
    asked, board = state.decision, state.board
    assert asked
    if asked.topic == "play":
        cards = "a card" if asked.most == 1 else f"up to {asked.most} cards"
        return f"Pick {cards} to attack with."
    if asked.topic == "guard" and board.strike and board.strike.guard:
        cards = "a card" if asked.most == 1 else f"up to {asked.most} cards"
        return f"Pick {cards}. {_HOW_TO.get(board.strike.guard.kind, '')}"
    if asked.topic == "defence":
        kinds = dict.fromkeys(read_key(choice.move.option)[0] for choice in choices(state))
        names = [kind for kind in kinds if kind != NONE]
        return f"Do you {listed(names, 'or')}? Each draws you cards first."
    if asked.topic == "reply" and board.action and board.action.trick:
        trick = board.action.trick
        return f"{board.action.who} plays {listed(trick.cards)}, a Trick. You can answer it."
    return {
        "moment": "It is your turn.",
        "use": "Whom do you attack?",
        "wild": "Cards from the Wild Pool can join yours, if together they make a Trick.",
        "layer": "Do you Soak what is left? It takes one card, and draws one.",
        "chi": "Do you spend Chi to make it less bad?",
    }.get(asked.topic, asked.prompt)


def worded(state: Ordeal, move: Move[Card]) -> Choice:
    """Put any answer to the waiting question in plain words, where there are any."""
    asked, board = state.decision, state.board
    assert asked
    cards = listed(by_rank(move.cards))
    if asked.topic == "play" and board.action and not board.setup.stages:
        return Choice(move, f"Play {cards}", _force(board, move.cards))
    if asked.topic == "guard" and board.strike and board.strike.guard:
        return Choice(move, f"{board.strike.guard.kind} with {cards}")
    offered = (choice for choice in choices(state) if same(choice.move, move))
    return next(offered, Choice(move, label_of(asked, move)))


def same(move: Move[Card], other: Move[Card]) -> bool:
    """Whether two moves differ only in the order of their cards."""
    if (move.option, move.number) != (other.option, other.number):
        return False
    return sorted(map(str, move.cards)) == sorted(map(str, other.cards))


def _unstopped(board: Board, cards: tuple[Card, ...]) -> Summoning:
    """Return what cards would do as an attack, less the lowest if a Flesh Wound takes any."""
    action = board.action
    assert action
    kept = sorted(cards, key=lambda card: card.face)[action.lost :]
    terms = Terms(board.terms(action.who).stakes, board.rules, costs=-action.bonus)
    return summoned([Hit(card) for card in kept], terms)


def attack_pips(board: Board, cards: tuple[Card, ...]) -> int:
    return _unstopped(board, cards).pips


def _force(board: Board, cards: tuple[Card, ...]) -> str:
    action, result = board.action, _unstopped(board, cards)
    assert action
    penalty = f", after a penalty of {-action.bonus}" if action.bonus < 0 else ""
    text = f"{counted(result.pips, 'Pip')}{penalty}: {a_wound(result.level)} if unstopped"
    if action.lost:
        return f"{text}, as your Flesh Wound costs a card"
    if not action.cards and open_tricks(board, action.who, cards):
        return f"{text}, and can make a Trick"
    return text


def _of_a_moment(board: Board, asked: Decision[Card], option: Option) -> Choice | None:
    move, me = Move[Card](option=option.key), board.who(asked.who)
    kind, _, name = option.key.partition(":")
    if kind == "wait":
        full = len(me.pool) >= me.sheet.pool_limit
        return Choice(move, "Wait", "draw 1, and drop your lowest" if full else "draw a card")
    if kind == "quick":
        return Choice(move, "Jab", "play 1 card")
    if kind == "test" or (kind == hand_plays.KEY and me.hand):
        return Choice(move, option.label)
    if kind != "full":
        return None
    source = me.sheet.annex(name)
    cards = option.label.removeprefix(f"{name}: ")
    if source.type is AnnexType.PERSONALITY:
        return Choice(move, "Taunt", f"Psych: {cards}")
    return Choice(move, f"Attack with {name}", cards) if source.weapon else None


def _of_a_use(board: Board, asked: Decision[Card], option: Option) -> Choice | None:
    is_an_attack = option.key.startswith("attack:")
    return Choice(Move(option=option.key), option.label) if is_an_attack else None


def _of_a_defence(board: Board, asked: Decision[Card], option: Option) -> Choice | None:
    """Offer each kind of defence once, with the first thing that can make it."""
    move, kind = Move[Card](option=option.key), read_key(option.key)[0]
    if kind == NONE:
        return Choice(move, "Stand firm" if asked.topic == "defence" else "Keep my cards")
    first = next(other for other in asked.legal if read_key(other.key)[0] == kind)
    if option is not first:
        return None
    source = board.who(asked.who).sheet.annex(read_key(option.key)[1])
    worn = kind == Defence.SOAK and source.holder
    return Choice(move, f"Soak with {source.name}" if worn else kind)


def loses_without_chi(board: Board) -> bool:
    """Whether the Wound that is landing would end a duel as it stands."""
    strike = board.strike
    assert strike
    limit = board.terms(strike.attack.target).duel
    return bool(board.setup.goal is Goal.DUEL and limit and worst(strike.wounds) >= limit)


def _of_chi(board: Board, asked: Decision[Card], option: Option) -> Choice | None:
    """Leave out any payment that would still lose a duel."""
    move = Move[Card](option=option.key)
    if option.key == NONE:
        assert board.strike
        taken = f"take {a_wound(worst(board.strike.wounds))}"
        note = f"{taken}, and lose" if loses_without_chi(board) else taken
        return Choice(move, "Keep my Chi", note)
    level, limit = WoundLevel.parse(option.key), board.terms(asked.who).duel
    if board.setup.goal is Goal.DUEL and limit and level >= limit:
        return None
    price = option.label.rpartition("for ")[2]
    return Choice(move, f"Spend {price}", f"take {a_wound(level)}")


def _of_a_reply(board: Board, asked: Decision[Card], option: Option) -> Choice | None:
    move, action = Move[Card](option=option.key), board.action
    assert action and action.trick
    if option.key == NONE:
        return Choice(move, "Keep my cards")
    reply = replies(action.trick, board.who(asked.who).pool)[int(option.key)]
    effect = _effect_of(reply, action.who, len(board.foes(asked.who)))
    return Choice(move, f"Answer with {listed(reply.cards)}", effect) if effect else None


def _effect_of(reply: Reply, player: str, foes: int) -> str:
    """Blank for a reply that could only send the Trick where it is going already."""
    if reply.name != EXTENDING:
        return "cancels the whole move"
    if not reply.chooses:
        return "sends it at anyone, at random"
    if reply.turns_back:
        return f"turns it back on {player}"
    return "sends it at your other foe" if foes > 1 else ""


_WORDED = {
    "moment": _of_a_moment,
    "use": _of_a_use,
    "defence": _of_a_defence,
    "layer": _of_a_defence,
    "chi": _of_chi,
    "reply": _of_a_reply,
}


def _from_the_wild_pool(board: Board, asked: Decision[Card]) -> list[Choice]:
    assert board.action
    played, found = board.action.cards, []
    usual = computer.plans.best_cards(board, asked)
    takings = [usual, *(trick.wild for trick in open_tricks(board, asked.who, played))]
    for taken in dict.fromkeys(map(by_rank, takings)):
        trick = made_trick(board, asked.who, played, taken)
        if taken and trick:
            label = f"Take {listed(taken)}: {trick.title}"
            found.append(Choice(Move(cards=taken), label, _force(board, played + taken)))
    return [*found[: _FEW - 1], Choice(Move(), "Take nothing", _force(board, played))]


def _of_tarot(asked: Decision[Card]) -> list[Choice]:
    """Offer the few best readings, which come first, and the choice to play none."""
    options = asked.legal
    if asked.topic == hand_plays.WHICH:
        options = tuple(option for option in options if option.key.startswith(("play:", NONE)))
    by_label = {option.label: option for option in reversed(options)}
    distinct = (option for option in options if option is by_label[option.label])
    readings = [option for option in distinct if option.key != NONE][:_FEW]
    offered = [option for option in options if option in readings or option.key == NONE]
    return [Choice(Move(option=option.key), *option.label.split(". ", 1)) for option in offered]
