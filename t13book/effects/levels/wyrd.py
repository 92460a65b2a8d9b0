"""The verbs that draw and play Wyrd Tarot."""

from t13book.combat.levels.acts import Act
from t13book.combat.levels.ways import HOW, WHICH_CARD
from t13book.combat.state.play import less
from t13book.combat.tarot import hands, readings
from t13book.core.words import listed
from t13book.effects.levels import boons
from t13book.effects.levels.needs import allies, opposed, playing, pooled, verb
from t13book.rules.house import TarotUse


def _in_use(act: Act) -> bool:
    return act.run.board.rules.wyrd_tarot is not TarotUse.LEFT_OUT


def has_hand(act: Act) -> bool:
    return bool(act.run.who(act.who).hand)


def _read_pool_card(act: Act, others: list[str]) -> None:
    played = act.run.take(act.who, WHICH_CARD, "Which card is played as Wyrd Tarot?", 1, 1)
    readings.put_away(act.run, played)
    for card in played:
        readings.play_on_one_of(act.run, act.who, card, [*others, act.who])


@verb(pooled, _in_use)
def reads_on_an_ally(act: Act, levels: int) -> None:
    _read_pool_card(act, allies(act))


@verb(pooled, _in_use)
def reads_on_the_target(act: Act, levels: int) -> None:
    _read_pool_card(act, [act.other] if opposed(act) else [])


@verb(_in_use, lambda act: act.run.in_ordeal or bool(hands.hand_cap(act.sheet)))
def draws_to_hand(act: Act, levels: int) -> None:
    hands.draw(act.run, act.who, 2)


@verb(_in_use)
def reads_a_drawn_card(act: Act, levels: int) -> None:
    drawn = boons.turn_up(act, 1, "as Wyrd Tarot")
    act.run.discard(drawn)
    for card in drawn:
        readings.play_openly(act.run, act.who, card)


@verb(playing, _in_use)
def reads_a_played_card(act: Act, levels: int) -> None:
    """The card still counts where it was played."""
    prompt = "Is one of these also played as Wyrd Tarot?"
    for card in act.run.choose_cards(act.who, HOW, prompt, act.cards, 0, 1):
        readings.play_openly(act.run, act.who, card)


@verb(playing, has_hand)
def hand_to_reserve(act: Act, levels: int) -> None:
    """The Hand has a pack of its own, so the Reserve gets copies."""
    hand = act.run.who(act.who).hand
    prompt = "Play any of your Hand at once? The rest are Prepared."
    now = act.run.choose_cards(act.who, WHICH_CARD, prompt, hand, 0, len(hand))
    hands.discard(act.run, act.who, hand)
    boons.prepare(act, act.who, tuple(card.copied() for card in less(hand, now)))
    if now:
        act.run.say(f"{act.who} plays {listed(now)} at once.", "Play")
        act.add([card.copied() for card in now])
    act.run.then(hands.fill_hand, act.who)


@verb(lambda act: act.run.board.rules.wyrd_tarot is TarotUse.APPLIED)
def lays_face_down(act: Act, levels: int) -> None:
    drawn = act.run.draw(act.who, 1, "to lay face down")
    readings.put_away(act.run, drawn)
    for card in drawn:
        act.run.then(readings.read_hidden_card, act.who, card.code)
