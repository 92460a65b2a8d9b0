"""One attack on one defender, played through the combat machine as often as is asked."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from t13book.character import Sheet
from t13book.character.model.condition import worst
from t13book.combat import players
from t13book.combat.attacks.attacks import begin_attack
from t13book.combat.bouts.bouts import holding, set_table
from t13book.combat.defence.defence_options import NONE, key_of
from t13book.combat.defence.defences import draw_after_guard
from t13book.combat.harm.summoning import Terms, summoned
from t13book.combat.state.play import Combat
from t13book.combat.state.strike import Attack, Hit, total
from t13book.combat.state.table import Table
from t13book.core.chance import Chance
from t13book.core.decisions import Move
from t13book.core.machine import do
from t13book.core.records import changed
from t13book.core.reprs import Brief
from t13book.rules.cards import Card, Suit
from t13book.rules.deck import Deck
from t13book.rules.house import HouseRules
from t13book.rules.stakes import Stakes
from t13book.rules.wounds import Defence, WoundLevel

Way = tuple[WoundLevel, Fraction]


class _TooMany(Exception):
    pass


@dataclass(frozen=True)
class Bout(Brief):
    """An attack that can be repeated.

    Attributes:
        using: The attacker's weapon, which draws and plays as in a real attack. With none, a
            plain attack is made from the best `play` of `held` and `draw` more cards.
        pool: The defender's cards, or how many are dealt; by default their Pool limit.
        layers: The only Soak-Layers to use. With None the defender uses any.
        active: The defender also makes their other defences, and spends Chi.
    """

    attacker: Sheet
    defender: Sheet
    stakes: Stakes
    packs: int
    rules: HouseRules
    using: str = ""
    draw: float = 0
    play: int = 1
    held: tuple[Card, ...] = ()
    pool: tuple[Card, ...] | int | None = None
    layers: tuple[str, ...] | None = None
    active: bool = False

    @cached_property
    def _table(self) -> Table:
        sheets = [self.attacker, self.defender]
        table = set_table(sheets, self.stakes, packs=self.packs, seed=0, rules=self.rules)
        first, second = table.combatants
        table = holding(table, first, self.held)
        table = holding(table, second, self.pool if isinstance(self.pool, tuple) else ())
        dealt = [] if self.using else [first]
        if self.pool is not None:
            dealt.append(second)
        return replace(table, dealt=tuple(dealt))

    def _begin(self, table: Table, drawn: tuple[Card, ...]) -> Combat[Table]:
        first, second = table.combatants
        if self.using:
            return begin_attack(
                table, Attack(first, second, self.using, no_active_defence=not self.active)
            )[0]
        drawn = tuple(card.halved() for card in drawn) if self.draw < 1 else drawn
        hand = (*table.who(first).pool, *drawn)
        attack = Attack(first, second, suitable=False, no_active_defence=not self.active)
        return begin_attack(table.having(first, pool=hand), attack, self._best(hand))[0]

    def _best(self, hand: tuple[Card, ...]) -> list[Card]:
        """Choose the play that would be worst if nothing defended, trying each Limit card."""
        ranked = sorted(hand, key=lambda card: -card.pips(Suit.SPADES))
        if len(ranked) <= self.play and not self.rules.trump_raises_limit:
            return ranked
        terms, plays = Terms(self.stakes, self.rules), []
        for place, top in enumerate(ranked):
            others = [c for n, c in enumerate(ranked) if n != place and c.face <= top.face]
            plays.append([top, *others[: self.play - 1]])

        def merit(play: list[Card]) -> tuple[int, int, int]:
            hits = [Hit(card, n, self.stakes.pip_bonus) for n, card in enumerate(play)]
            lifted = play[0].face if self.stakes.die_lifts_limit else 0
            return summoned(hits, terms).level, lifted, total(hits)

        return max(plays, key=merit)

    def _move(self, state: Combat[Any]) -> Move[Card]:
        asked = state.decision
        assert asked
        if asked.topic in ("passive", "chi") and not self.active:
            return asked.default
        if asked.topic == "layer" and self.layers is not None:
            wanted = {key_of(Defence.SOAK, name) for name in self.layers}
            return Move(option=next((o.key for o in asked.legal if o.key in wanted), NONE))
        return players.sensible(state)

    @staticmethod
    def _result(state: Combat[Table]) -> WoundLevel | None:
        """Return the worst Wound that landed, once the first strike is over."""
        if state.decision and not state.board.strikes:
            return None
        wounds = [w for strike in state.board.strikes[:1] for w in (*strike.wounds, *strike.shrugs)]
        return worst(wounds)

    def run(self, chance: Chance) -> tuple[WoundLevel, Chance]:
        """Shuffle, and play the attack once."""
        order, chance = chance.shuffled(self._table.deck.cards)
        drawn, deck = Deck(order, (), chance).draw(max(int(self.draw), bool(self.draw)))
        table = self._table
        if isinstance(self.pool, int):
            pool, deck = deck.draw(self.pool)
            table = table.having([*table.combatants][1], pool=pool)
        state, _ = self._begin(changed(table, {"deck": deck}), drawn).play_out(
            lambda now: self._move(now) if self._result(now) is None else None, quietly=True
        )
        level = self._result(state)
        assert level is not None
        return level, state.board.deck.chance

    def ways(self) -> Iterator[Way | None]:
        """Follow every card and die that could turn up, yielding None for each move on the way.

        It stops early when a draw has too many ways, and the chances then add up to less than 1.
        """
        unknown = self.pool if isinstance(self.pool, int) else 0
        if self.draw > 1 or self.using or unknown > 1 or (self.draw and unknown):
            return
        table = replace(self._table, typed=True)
        with suppress(_TooMany):
            if not (self.draw or unknown):
                yield from self._ways(self._begin(table, ()), Fraction(1))
                return
            for card, share in _next_cards(table):
                dealt = replace(table, deck=table.deck.fetch([card])[1])
                if unknown:
                    dealt = dealt.having([*table.combatants][1], pool=(card,))
                yield from self._ways(self._begin(dealt, () if unknown else (card,)), share)

    def _ways(self, state: Combat[Table], chance: Fraction) -> Iterator[Way | None]:
        level = self._result(state)
        if level is not None:
            yield level, chance
            return
        yield None
        for move, share in self._branches(state):
            yield from self._ways(state.apply(move)[0], chance * share)

    def _branches(self, state: Combat[Table]) -> list[tuple[Move[Card], Fraction]]:
        asked = state.decision
        assert asked
        if asked.kind not in ("draw", "roll"):
            return [(self._move(state), Fraction(1))]
        if self._settled(state):
            return [(Move(), Fraction(1))]
        if asked.kind == "roll":
            # Before the Wound lands, only single dice are rolled.
            faces = range(asked.least, asked.most + 1)
            return [(Move(number=face), Fraction(1, len(faces))) for face in faces]
        if asked.most > 1:
            raise _TooMany
        return [(Move(cards=(card,)), share) for card, share in _next_cards(state.board)]

    def _settled(self, state: Combat[Table]) -> bool:
        """Whether this draw cannot change the worst Wound: a refill that no layer will use, say."""
        strike = state.board.strike
        if strike is None or strike.arrived or state.agenda[0] != do(draw_after_guard):
            return bool(strike and strike.arrived)
        guards = state.board.who(strike.attack.target).guards(Defence.SOAK)
        usable = [layer for layer in guards if self.layers is None or layer.name in self.layers]
        return not strike.flying or not any(
            layer.name not in strike.layers
            and len(strike.layers) < strike.stakes.soak_layers
            and any(layer.soak.covers(hit.plain) for hit in strike.flying)
            for layer in usable
        )


def _next_cards(table: Table) -> list[tuple[Card, Fraction]]:
    left = Counter(table.deck.cards)
    return [(card, Fraction(copies, left.total())) for card, copies in left.items()]
