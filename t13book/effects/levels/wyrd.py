"""The verbs that draw and play Wyrd Tarot."""

from t13book.combat.levels.acts import Act
from t13book.combat.tarot import hands, readings
from t13book.effects.levels import boons
from t13book.effects.levels.needs import allies, opposed, playing, pooled, verb
from t13book.rules.house import TarotUse


def _in_use(act: Act) -> bool:
    return act.run.board.rules.wyrd_tarot is not TarotUse.LEFT_OUT


def has_hand(act: Act) -> bool:
    return bool(act.run.who(act.who).hand)


def _read_pool_card(act: Act, others: list[str]) -> None:
    played = act.run.take(act.who, "Level card", "Which card is played as Wyrd Tarot?", 1, 1)
    readings.put_away(act.run, played)
    for card in played:
        readings.play_on_one_of(act.run, act.who, card, [*others, act.who])


@verb(pooled, _in_use)
def reads_on_an_ally(act: Act, levels: int) -> None:
    _read_pool_card(act, allies(act))


@verb(pooled, _in_use)
def reads_on_the_target(act: Act, levels: int) -> None:
    _read_pool_card(act, [act.other] if opposed(act) else [])


@verb(_in_use, lambda act: act.run.in_ordeal)
def draws_to_hand(act: Act, levels: int) -> None:
    hands.draw(act.run, act.who, 2)


@verb(playing, has_hand)
def hand_to_reserve(act: Act, levels: int) -> None:
    """The Hand has a pack of its own, so the Reserve gets copies."""
    hand = act.run.who(act.who).hand
    hands.discard(act.run, act.who, hand)
    boons.prepare(act, act.who, tuple(card.copied() for card in hand))
    act.run.then(hands.fill_hand, act.who)
