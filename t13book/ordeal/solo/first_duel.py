"""The first duel: a fixed deal that teaches one idea at a time.

The engine plays it like any other Ordeal. A script makes every move but the learner's six.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache

from t13book.character.model.condition import worst
from t13book.combat.bouts.replay import read_move
from t13book.core.decisions import Decision, Move
from t13book.ordeal import referee
from t13book.ordeal.game import Ordeal, Steps
from t13book.ordeal.setup.ladder import FIRST, LEARNER, RIVAL
from t13book.ordeal.state.board import Board
from t13book.rules.cards import Card
from t13book.rules.house import DEFAULT_RULES
from t13book.rules.wounds import WoundLevel

# Answers, by who is asked and topic. Any other question takes its plainest answer.
Script = Mapping[tuple[str, str], str]

_POOLS = {LEARNER: "3D 6H KH", RIVAL: "2C 10C"}
# In the order drawn: his sword, her Dodge, her wait, his knife, her coat, her sabre, his Dodge.
_DECK = "KC 8C  QD 4D  9D  2S 2D  2H  8S 7H  3C 3H"

# Every game term that the duel uses, as it is explained to someone who knows no other.
WORDS = {
    "Pips": "What a card is worth. Number cards count as printed. A Jack is 11, a Queen 12, a King "
    "13 and an Ace 14.",
    "Distract": "The lightest hurt. It spoils your next move a little, and then it is gone.",
    "Flesh Wound": "A shallow cut. It costs you one card of your next attack with a weapon.",
    "Dodge": "Getting out of the way. You draw cards and play one. If its Pips reach the attack's, "
    "the attack misses.",
    "Pool": "The cards in your hand. You attack and defend with the same cards, so keep some back.",
    "Soak": "Letting armour take a blow. Your card holds up each attack card that is no higher, if "
    "the armour is stout enough for that card.",
    "Maiming": "A serious injury. In this duel it takes 16 Pips, and whoever suffers one loses.",
    "Chi": "A hero's store of luck and will. You earn it by playing your character, and can spend "
    "it to make an injury less bad as it lands.",
    "Trump": "The suit that fits the job adds 2 Pips. Spades attack, and Clubs defend.",
}


@dataclass(frozen=True)
class Idea:
    """One of the learner's decisions.

    Attributes:
        terms: Those of `WORDS` that it brings in.
        topic: That of the engine's question which the learner answers.
        lead_in: The answers to the questions before it.
        follow_up: The answers to those after it.
        best: An answer that works, from which the later ideas follow.
        works: Whether the table, once an answer has played out, is as the idea wanted.
        verb: What the chosen cards do, if cards are asked for.
        aside: What else there is to notice on the table.
        options: The label of each option that is offered, if options are asked for.
    """

    title: str
    guidance: str
    terms: tuple[str, ...]
    topic: str
    lead_in: Script
    best: str
    works: Callable[[Board], bool]
    praise: str
    warning: str
    follow_up: Script = field(default_factory=dict)
    verb: str = ""
    aside: str = ""
    options: Mapping[str, str] = field(default_factory=dict)


def _hurt(board: Board, name: str) -> WoundLevel:
    """Return someone's worst Wound, counting one that is about to land."""
    strike = board.strike
    landing = strike.wounds if strike and strike.attack.target == name else ()
    return worst((*board.who(name).sheet.own_wounds, *landing))


IDEAS = (
    Idea(
        "Cards are blows",
        "A card is worth its Pips: its number, or 11, 12 and 13 for J, Q and K. "
        "More Pips hurt more. "
        "Pick a card, and jab.",
        ("Pips", "Flesh Wound"),
        "play",
        {(LEARNER, "moment"): "quick"},
        best="KH",
        works=lambda board: _hurt(board, RIVAL) >= WoundLevel.FLESH,
        praise="First blood! That cut will cost him a card when he strikes back.",
        warning="That barely troubles him. It takes a higher card to draw blood.",
        verb="Jab with",
        aside=FIRST.story,
    ),
    Idea(
        "Get out of the way",
        "You Dodge, which draws you two more cards. Pick one with at least as many Pips as his.",
        ("Dodge",),
        "guard",
        {
            (RIVAL, "moment"): "full:Backsword",
            (RIVAL, "play"): "2C 10C",
            (RIVAL, "discard"): "2C",
            (LEARNER, "defence"): "Dodge: Sidestep",
        },
        best="QD",
        works=lambda board: not _hurt(board, LEARNER),
        praise="His sword cuts only air. But that was your last high card.",
        warning="A Dodge that falls short does nothing. It must reach the attack's Pips.",
        verb="Dodge with",
        aside="His sword plays two cards, but the cut that you gave him cost him one. "
        "Now it troubles him no more.",
    ),
    Idea(
        "Bide your time",
        "Your hand is called your Pool, and only low cards are left in it. "
        "You may spend your turn waiting, to draw another.",
        ("Pool",),
        "moment",
        {},
        follow_up={(LEARNER, "play"): "6H"},
        best="wait",
        works=lambda board: len(board.who(LEARNER).pool) > 3,
        praise="Just in time: he is reaching for his knife.",
        warning="He shrugs it off, and you have only two low cards left to defend with.",
        aside="Corvin steps back, and circles. It is your turn.",
        options={"wait": "Wait, and draw a card", "quick": "Jab with 6♥"},
    ),
    Idea(
        "Trust your armour",
        "That is too much to Dodge. Your leather coat is no use against a King, but it can Soak "
        "the 8. Pick a card at least as high.",
        ("Maiming", "Soak"),
        "guard",
        {
            (RIVAL, "moment"): "full:Knife",
            (RIVAL, "play"): "KC 8C",
            (LEARNER, "layer"): "Soak: Leather coat",
        },
        best="9D",
        works=lambda board: _hurt(board, LEARNER) < WoundLevel.MAIMING,
        praise="The coat holds, so only the King gets through.",
        warning="A low card lets the blow tear through your coat. A Maiming would lose the duel.",
        verb="Soak with",
        aside="Whoever suffers a Maiming loses the duel.",
    ),
    Idea(
        "Be a hero",
        "Heroes have Chi, which can undo a hurt as it lands. You saw what a Flesh Wound did to "
        "his attack, and yours comes next.",
        ("Chi",),
        "chi",
        {},
        best="Unwounded",
        works=lambda board: not _hurt(board, LEARNER),
        praise="It was only a torn sleeve after all. Now it is your turn.",
        warning="You keep your Chi, but the cut would cost one of your sabre's two cards. "
        "One card will not beat him.",
        options={"Unwounded": "Spend Chi, and shrug it off", "none": "Take the Flesh Wound"},
    ),
    Idea(
        "Strike home",
        "Your sabre draws two cards, and plays two together. Spades are Trump, and add 2. "
        "Pick two that make 16 Pips, for a Maiming.",
        ("Trump",),
        "play",
        {(LEARNER, "moment"): "full:Sabre"},
        follow_up={(RIVAL, "defence"): "Dodge: Weave", (RIVAL, "guard"): "3H"},
        best="8S 7H",
        works=lambda board: bool(board.outcome and LEARNER in board.outcome.winners),
        praise="The first Maiming ends this duel, so Corvin lowers his sword.",
        warning="He is still standing. A Maiming takes 16 Pips, so count the Spade's extra 2.",
        verb="Strike with",
        aside="Corvin has spent his best cards. Now is your chance.",
    ),
)


@dataclass(frozen=True)
class Position:
    """The duel at one idea: before the learner answers or, once `move` is given, after.

    Attributes:
        number: The idea's place in `IDEAS`.
        steps: What has happened since the last position.
        earlier: What happened just before that.
    """

    number: int
    state: Ordeal
    steps: Steps
    earlier: Steps
    move: Move[Card] | None = None

    @property
    def idea(self) -> Idea:
        return IDEAS[self.number]

    @property
    def worked(self) -> bool:
        return self.move is not None and self.idea.works(self.state.board)

    def answered(self, move: Move[Card]) -> "Position":
        """Make the learner's move, good or poor, and play out what comes of it."""
        state, steps = self.state.apply(move)
        state, more = _scripted(
            state, self.idea.follow_up, lambda asked: asked.topic in ("moment", "chi")
        )
        return Position(self.number, state, steps + more, self.earlier + self.steps, move)


def _scripted(
    state: Ordeal, script: Script, stops_at: Callable[[Decision[Card]], bool]
) -> tuple[Ordeal, Steps]:

    def answer(now: Ordeal) -> Move[Card] | None:
        asked = now.decision
        assert asked
        if stops_at(asked):
            return None
        line = script.get((asked.who, asked.topic))
        return read_move(asked, line) if line else asked.default

    return state.play_out(answer)


@cache
def position(number: int) -> Position:
    """Return the duel as it stands when an idea is put to the learner."""
    if number:
        before = position(number - 1)
        assert before.state.decision
        played = before.answered(read_move(before.state.decision, before.idea.best))
        state, earlier = played.state, played.steps
    else:
        state, earlier = _dealt(), ()
    idea = IDEAS[number]
    question = (LEARNER, idea.topic)
    state, steps = _scripted(
        state, idea.lead_in, lambda asked: (asked.who, asked.topic) == question
    )
    return Position(number, state, steps, earlier)


def _dealt() -> Ordeal:
    state, _ = Ordeal.deal(FIRST.setup, seed=0, rules=FIRST.rules(DEFAULT_RULES))
    for name, cards in _POOLS.items():
        state, _ = referee.set_cards(state, "Pool", cards, name)
    return referee.set_cards(state, "Top of the deck", _DECK)[0]
