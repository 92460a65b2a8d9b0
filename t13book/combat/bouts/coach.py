"""Ranking a decision's options by what each would let through.

The coach plays each option out on the chooser's own view, dealing the unseen cards afresh, so it
knows nothing that the chooser does not.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, islice
from typing import Any

from t13book.character.model.condition import worst
from t13book.combat import players
from t13book.combat.state.play import Combat
from t13book.combat.state.strike import Strike, total
from t13book.core.decisions import REFEREE, Decision, Move
from t13book.core.words import counted, listed
from t13book.rules.cards import Card
from t13book.rules.wounds import WoundLevel

_HARM = (0, 1, 3, 8, 18, 40, 60, 80)
_MOST_TRIED, _DEALS = 12, 3
_CHOICES_OF_DEFENCE = ("defence", "passive", "layer")
_RANKED = {
    *("guard", "match", "dodge card", "wall card", "chi", *_CHOICES_OF_DEFENCE),
    *(
        "slip",
        "penetration",
        "last penetration",
        "pierce",
        "spare Pips",
        "spend Stress",
        "reinforce",
    ),
}


@dataclass(frozen=True)
class Advice:
    """One option, what it would lead to if nothing more were done, and how good that is."""

    move: Move[Card]
    label: str
    outcome: str
    worth: float


def advise(state: Combat[Any]) -> list[Advice]:
    """Return the options best first; none when the choice does not bear on the Wound.

    >>> import t13book as t13
    >>> from t13book.combat import Attack, advise, begin_attack, set_table
    >>> table = set_table([t13.sample("Rook the Red"), t13.sample("Ser Anwen")], seed=1)
    >>> state, steps = begin_attack(table, Attack("Rook the Red", "Ser Anwen", "War-hammer"), "9d")
    >>> len(advise(state)) == len(state.decision.legal)
    True
    """
    asked = state.decision
    if not asked or asked.who == REFEREE:
        return []
    if asked.topic == "attack" and not state.board.strike:
        deal = _dealt(state.view(state.board.who(asked.who).team), 0)
        found = [_attack_with(deal, move) for move in _moves(asked)]
    elif asked.topic in _RANKED and state.board.strike:
        seen = state.view(state.board.who(asked.who).team)
        deals = [_dealt(seen, seed) for seed in range(_DEALS if asked.topic == "defence" else 1)]
        found = [_tried(deals[:1] if m == asked.default else deals, m) for m in _moves(asked)]
    else:
        return []
    return sorted(found, key=lambda advice: -advice.worth)


def best(state: Combat[Any], ranked: list[Advice] | None = None) -> Move[Card]:
    """The computer player that takes the coach's advice, which is `ranked` if already known."""
    assert state.decision
    # Looking no further than this layer, the coach would spend all its Penetration at once.
    if state.decision.topic == "penetration":
        return players.sensible(state)
    ranked = advise(state) if ranked is None else ranked
    return ranked[0].move if ranked else players.sensible(state)


def label_of(asked: Decision[Card], move: Move[Card]) -> str:
    if move.option:
        return next(option.label for option in asked.options if option.key == move.option)
    if move.number is not None:
        return str(move.number)
    return " ".join(map(str, move.cards)) or ("No cards" if asked.kind == "cards" else "By chance")


def _moves(asked: Decision[Card]) -> Iterator[Move[Card]]:
    if asked.kind == "option":
        yield from (Move(option=option.key) for option in asked.legal[:_MOST_TRIED])
    elif asked.kind == "number":
        amounts = dict.fromkeys([asked.least, (asked.least + asked.most) // 2, asked.most])
        yield from (Move(number=amount) for amount in amounts)
    else:
        high_first = sorted(asked.cards, key=lambda card: -card.face)
        if asked.least <= 1:
            yield from (
                Move(cards=(card,)) for card in list(dict.fromkeys(high_first))[:_MOST_TRIED]
            )
        for size in range(max(asked.least, 2), asked.most + 1):
            plays = islice(
                combinations(high_first, size), _MOST_TRIED // (asked.most - 1) // 2 or 1
            )
            yield from (Move(cards=play) for play in dict.fromkeys(plays))


def _dealt(seen: Combat[Any], seed: int) -> Combat[Any]:
    return replace(seen, start=replace(seen.start.imagined(seed), typed=False)).resume()[0]


def _attack_with(deal: Combat[Any], move: Move[Card]) -> Advice:
    assert deal.decision

    def until_counted(now: Combat[Any]) -> Move[Card] | None:
        known = now.board.strikes or (now.board.strike and now.board.strike.undefended)
        return None if known else players.plain(now)

    table = deal.apply(move)[0].play_out(until_counted)[0].board
    strike = next(filter(None, [*table.strikes, table.strike]), None)
    pips = max(total(strike.opening) - strike.costs, 0) if strike else 0
    level = WoundLevel.parse(strike.undefended) if strike and strike.undefended else None
    outcome = counted(pips, "Pip") + (f": undefended, {level}" if level is not None else "")
    return Advice(move, label_of(deal.decision, move), outcome, _HARM[level or 0] + pips / 100)


def _tried(deals: list[Combat[Any]], move: Move[Card]) -> Advice:
    asked = deals[0].decision
    assert asked
    ends = [_played_out(deal, move) for deal in deals]
    harm = sum(_harm(deals[0], end) for end in ends) / len(ends)
    defending = asked.who == deals[0].board.strike.attack.target
    spent = sum(card.face for card in move.cards) / 200
    accounts = Counter(_account(deals[0], end) for end in ends)
    outcome = accounts.most_common(1)[0][0]
    if len(accounts) > 1:
        levels = sorted(worst(end.board.strikes[-1].wounds) for end in ends)
        spread = " to ".join(map(str, dict.fromkeys([levels[0], levels[-1]])))
        outcome = f"depends on the draw: {spread}"
    return Advice(move, label_of(asked, move), outcome, (-harm if defending else harm) - spent)


def _played_out(state: Combat[Any], move: Move[Card]) -> Combat[Any]:
    done = len(state.board.strikes)

    def finish(now: Combat[Any]) -> Move[Card] | None:
        assert now.decision
        if len(now.board.strikes) > done:
            return None
        declined = now.decision.topic in (*_CHOICES_OF_DEFENCE, "chi")
        return now.decision.default if declined else players.sensible(now)

    end = state.apply(move)[0].play_out(finish)[0]
    return replace(end, board=replace(end.board, strikes=end.board.strikes[: done + 1]))


def _harm(start: Combat[Any], end: Combat[Any]) -> float:
    strike: Strike = end.board.strikes[-1]
    before, after = (state.board.who(strike.attack.target) for state in (start, end))
    harm = sum(_HARM[wound.level] + wound.pips / 100 for wound in strike.wounds)
    harm += sum(_HARM[wound.level] for wound in strike.armour_wounds) * 0.3
    harm += sum(len(cards) for cards in after.stalled.values()) * 0.2
    harm += len(strike.shrugs) * 0.8
    drained = sum(before.sheet.sway(f) - n for f, n in after.sheet.character.sway.items())
    return float(harm + (before.sheet.chi - after.sheet.chi) * 0.5 + drained)


def _account(start: Combat[Any], end: Combat[Any]) -> str:
    strike: Strike = end.board.strikes[-1]
    cards = Counter(str(hit) for hit in strike.flying)
    passes = listed(f"{name} ×{count}" if count > 1 else name for name, count in cards.items())
    wounds = listed(wound.level for wound in strike.wounds)
    text = f"{passes}: {wounds or 'no Wound'}" if passes else wounds or "nothing"
    if strike.guard and strike.guard != start.board.strike.guard:
        guard = strike.guard
        if guard.stalled:
            text += f"; {len(guard.stalled)} Stalled"
        if guard.distracts:
            text += f"; costs {counted(guard.distracts, 'Distract')}"
    if worn := strike.armour_wounds[len(start.board.strike.armour_wounds) :]:
        text += f"; {worn[0].struck} takes {worn[0].level}"
    return text
