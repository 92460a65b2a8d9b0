"""One fighter against the computer, on one small screen: the foe, the attack and the choice."""

from collections.abc import Callable

from markupsafe import Markup

from t13book.core.decisions import Decision, Move
from t13book.core.errors import T13Error
from t13book.ordeal import computer
from t13book.ordeal.game import Ordeal, Steps
from t13book.ordeal.setup.kinds import LeftOut
from t13book.ordeal.setup.ladder import next_rung, rung_of
from t13book.ordeal.solo import choices, reviews
from t13book.ordeal.solo.choices import PICKED, Choice
from t13book.ordeal.solo.coaching import lets_through
from t13book.ordeal.solo.telling import told
from t13book.rules.cards import Card, Suit, by_rank
from t13book.store.ordeals import Stale
from t13book.widgets.kit import action
from t13book.widgets.ordeal.sitting import Sitting
from t13book.widgets.ordeal.solo.coach import Coach
from t13book.widgets.ordeal.solo.pages import PAGES, Terms, explained
from t13book.widgets.ordeal.solo.reviewing import Reviewing

_TERMS = (
    *("Pips", "Pool", "Chi", "Distract", "Flesh Wound", "Maiming", "Crippling", "Mortal"),
    *("Dodge", "Parry", "Block", "Soak", "Focus", "Ignore", "Psych Soak", "Psych"),
    *("Trick", "Wild Pool", "Wyrd Tarot", "Promise", "Karmic Shift", "Unsoakable"),
    *("Overtake", "Extending", "Matching", "Round", "half card"),
)


class SimpleView:
    """`wanted` says whether it is drawn in place of the full table, where it can be."""

    def __init__(
        self,
        sitting: Callable[[], Sitting],
        coach: Coach,
        reviewing: Reviewing,
        when_idle: Callable[[Callable[[], object]], None],
    ) -> None:
        self._sitting, self._coach, self._reviewing = sitting, coach, reviewing
        self._when_idle = when_idle
        self.wanted = False
        self._picked: tuple[object, tuple[int, ...]] = (None, ())
        self._ahead: tuple[Ordeal, Move[Card], tuple[Ordeal, Steps]] | None = None

    @property
    def fits(self) -> bool:
        sitting = self._sitting()
        return sitting.solo and bool(choices.lone_fighter(sitting.board))

    def _places(self, asked: Decision[Card]) -> tuple[int, ...]:
        """Return the picked cards' places in the hand. The coach's are picked to begin with."""
        if self._picked[0] == self._sitting().position:
            return self._picked[1]
        advice, hand, places = self._coach.advice, by_rank(asked.cards), list[int]()
        for card in advice.move.cards if advice else ():
            places += [n for n, held in enumerate(hand) if held == card and n not in places][:1]
        return tuple(places)

    def _offered(self, state: Ordeal) -> list[Choice]:
        asked = state.decision
        assert asked
        if asked.topic not in PICKED:
            if choices.routine(state):
                # Only a game that was begun at the full table can be waiting on one of these.
                return [Choice(computer.choose(state), "Carry on")]
            return choices.choices(state)
        hand = by_rank(asked.cards)
        move = Move(cards=tuple(hand[place] for place in self._places(asked)))
        if not move.cards:
            return []
        choice = choices.worded(state, move)
        return [
            Choice(move, choice.label, choice.note or lets_through(state, [move]).get(move, ""))
        ]

    def draw(self) -> Markup:
        sitting = self._sitting()
        state, board = sitting.live.state, sitting.board
        you, rung = choices.lone_fighter(board), rung_of(board.setup)
        earlier, latest = sitting.last_steps()
        shared = {
            "seen": sitting.revision,
            "board": board,
            "you": you,
            "rung": rung,
            "steps": latest,
            "terms": Terms(_TERMS, explained),
        }
        if state.decision is None:
            return PAGES.render(
                "ending.html",
                headline=reviews.who_won(state),
                won=bool(state.outcome and board.side(you) in state.outcome.winners),
                reviewing=self._reviewing,
                upcoming=rung and next_rung(rung),
                **shared,
            )
        asked, advice = state.decision, self._coach.advice
        offered, picking = self._offered(state), asked.topic in PICKED
        advised = (
            choice for choice in offered if advice and choices.same(choice.move, advice.move)
        )
        best = next(advised, None)
        likeliest = offered[0] if picking and offered else best
        if likeliest:
            self._when_idle(lambda: self._look_ahead(state, likeliest.move))
        strikes = (step.scene for step in earlier)
        return PAGES.render(
            "table.html",
            asked=asked,
            question=choices.question(state),
            offered=offered,
            best=best,
            coach=self._coach,
            advice=advice,
            picking=picking,
            places=self._places(asked) if picking else (),
            hand=by_rank(asked.cards if picking else board.who(you).pool),
            trump=Suit.CLUBS if board.strike else Suit.SPADES,
            wild=() if LeftOut.TRICKS in board.setup.left_out or board.strike else board.wild,
            news=told(latest, you, board, strikes),
            can_undo=sitting.live.can_undo,
            **shared,
        )

    def _played(self, state: Ordeal, move: Move[Card]) -> tuple[Ordeal, Steps]:
        if not (self._ahead and self._ahead[0] is state and self._ahead[1] == move):
            self._ahead = (state, move, choices.play(state, move))
        return self._ahead[2]

    def _look_ahead(self, state: Ordeal, move: Move[Card]) -> None:
        """Play the likeliest move while the person reads, and then have the coach think on."""
        if state is not self._sitting().live.state:
            return
        after, _ = self._played(state, move)
        if after.decision and self._coach.is_on:
            self._when_idle(lambda: self._think_ahead(state, after))

    def _think_ahead(self, state: Ordeal, after: Ordeal) -> None:
        if state is self._sitting().live.state:
            self._coach.think_about(after)

    def _asked(self, seen: int) -> Decision[Card]:
        sitting = self._sitting()
        if seen != sitting.revision:
            raise Stale
        if sitting.state.decision is None:
            raise T13Error("It is over: there is nothing left to decide.")
        return sitting.state.decision

    @action(repeats=True)
    def solo_pick(self, seen: int, place: int, wanted: bool) -> None:
        """Pick a card up or put it down. The coach may have picked it since the page was drawn."""
        asked = self._asked(seen)
        places = self._places(asked)
        if not wanted and asked.most > 1:
            places = tuple(held for held in places if held != place)
        elif place not in places and place in range(len(asked.cards)):
            places = (*places, place)[-asked.most :]
        self._picked = (self._sitting().position, places)

    @action
    def solo_choose(self, seen: int, label: str, option: str) -> None:
        self._asked(seen)
        sitting = self._sitting()
        offered = self._offered(sitting.live.state)
        named = (c.move for c in offered if (c.label, c.move.option) == (label, option))
        move = next(named, None)
        if move is None:
            raise Stale
        sitting.move(lambda state: self._played(state, move), seen, made=(move,))

    @action(repeats=True)
    def use_simple_view(self, wanted: bool) -> None:
        self.wanted = wanted
