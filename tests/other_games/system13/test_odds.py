"""Exact chances against a count of every order of the cards."""

from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from t13book.core.decisions import Move
from t13book.other_games.system13 import Action, Suit, act, choices, standard_deck
from t13book.other_games.system13.odds import swing
from tests.other_games.system13.tables import cards, table


def counted_swing(deck, discard, trumping, opposed):
    found = Counter()
    for top in permutations(deck):
        for under in permutations(discard):
            pile, gain = iter(top + under), 0
            for card in pile if trumping else ():
                gain += card.value
                if card.suit != "Strength":
                    break
            narrator = next(pile, None) if opposed else None
            found[gain - (narrator.value if narrator else 0)] += 1
    return {gain: Fraction(count, found.total()) for gain, count in found.items()}


def piles(most):
    return st.lists(st.sampled_from(cards("S1 S2 S3 S9 A2 R10")), max_size=most).map(tuple)


@settings(max_examples=200)
@given(piles(5), piles(3), st.booleans(), st.booleans())
def test_the_swing_matches_counting_even_through_a_reshuffle(deck, discard, trumping, opposed):
    exact = swing(deck, discard, Suit.STRENGTH if trumping else None, opposed)
    assert exact == counted_swing(deck, discard, trumping, opposed)


def test_the_full_deck_has_the_mean_that_symmetry_gives():
    # Each of the 27 Trumps precedes all 111 other cards once in 112 orders.
    swings = swing(standard_deck().cards, (), Suit.AGILITY, True)
    chain, narrator = Fraction(135, 112) + Fraction(570, 111), Fraction(705, 138)
    assert sum(swings.values()) == 1
    assert sum(gain * chance for gain, chance in swings.items()) == chain - narrator


def played_chance(hand, deck, play, **how):
    orders = list(permutations(deck.split()))
    results = (
        act(table(hand, " ".join(o), ruin="R3"), "Ada", "strength", play, **how) for o in orders
    )
    return Fraction(sum(result.success for result in results), len(orders))


@pytest.mark.parametrize("how", [{"difficulty": 20}, {"difficulty": 8, "opposing": 5}])
@pytest.mark.parametrize("hand", ["S5 A9 W2 S1", "S5 A9 W2 I1"])
def test_each_choice_matches_the_engine_on_every_order(hand, how):
    deck = "S3 S7 A2 R6"
    action, _ = Action.declare(table(hand, deck, ruin="R3"), "Ada", "strength", **how)
    no_ruin, with_ruin = choices(action)
    action, _ = action.apply(Move("stop"))
    for name, choice in zip(hand.split(), choices(action), strict=True):
        low = [other for other in hand.split()[2:] if other != name]
        plays = [" ".join([name, *more]) for n in range(3) for more in permutations(low, n)]
        chances = [played_chance(hand, deck, play, **how) for play in plays]
        assert (choice.plain.chance, choice.best.chance) == (chances[0], max(chances))
    assert no_ruin.best.chance == max(choice.best.chance for choice in choices(action))
    answer = " ".join(map(str, with_ruin.best.cards))
    assert with_ruin.best.chance == played_chance(hand, deck, answer, ruin="R3", **how)


def test_edge_and_trump_decisions_are_rated_too():
    action, _ = Action.declare(table("S5 W1", "A1 A4 A5 A9"), "Ada", "strength", 16)
    action, _ = action.apply(Move("Strength 5+"))
    assert [choice.best.chance for choice in choices(action)] == [Fraction(1, 2), 0]
    action, _ = action.apply(Move("stop"))
    draw, stop = choices(action)
    assert (draw.best.chance, stop.best.chance) == (Fraction(1, 2), 0)
    assert draw.best.steps[-1].text.endswith("exactly 1/2.")
    assert choices(action.apply(Move("draw"))[0]) == ()
