"""Each kind's solutions, against the rules worked out again without the engine."""

import re
from itertools import combinations

import pytest

from t13book.core.decisions import Move
from t13book.core.errors import T13Error
from t13book.learn import glossary
from t13book.learn.puzzles import PUZZLES, puzzle
from t13book.rules.facets import Facet
from t13book.widgets.teaching.board import terms
from tests.learn.test_exercises import COSTS, LEVELS, LIMITS

seeds = pytest.mark.parametrize("seed", range(6))


def pips(cards, trump):
    return sum(card.face + (2 if card.suit.symbol == trump else 0) for card in cards)


def level(cards, times=1):
    top = max((card.face for card in cards), default=0)
    return max(n for n in range(7) if LIMITS[n] <= top and COSTS[n] * times <= pips(cards, "♠"))


def goal(dealt):
    return next(n for n, name in enumerate(LEVELS) if name in dealt.ask)


def picks(hand, *sizes):
    return [pick for size in sizes for pick in combinations(hand, size)]


def least(good, price):
    return [pick for pick in good if price(pick) == min(map(price, good))]


def solved_by(dealt):
    return [move.cards for move in dealt.solutions()]


@seeds
def test_the_fewest_cards_are_not_simply_the_highest(seed):
    dealt = puzzle("The fewest cards", seed)
    times = 2 if "Medium" in dealt.scene else 1
    good = [pick for pick in picks(dealt.hand, 1, 2, 3, 4, 5) if level(pick, times) >= goal(dealt)]
    best = least(good, len)
    assert solved_by(dealt) == best
    assert dealt.hand[-len(best[0]) :] not in best
    assert f"takes 5 cards, and {len(best[0])} will do" in dealt.play(Move(cards=dealt.hand)).story


def through(defence, card, attack):
    if defence == "Parry":
        return [] if card in attack else attack
    if defence == "Soak":
        return [card for hit in attack if hit.face > card.face]
    left, passed = card.face, []
    for hit in sorted(attack, key=lambda hit: -hit.face):
        if hit.face <= left:
            left -= hit.face
        else:
            passed.append(hit)
    return passed


@seeds
def test_surviving_an_attack(seed):
    dealt = puzzle("Survive this attack", seed)
    (attack,) = dealt.piles.values()
    assert level(attack) > goal(dealt)
    for move in dealt.moves():
        # A Match in a Dodge or a Soak has an effect of its own.
        if move.option == "Parry" or move.cards[0] not in attack:
            hurt = level(through(move.option, move.cards[0], attack))
            assert dealt.play(move).met == (hurt <= goal(dealt))


@seeds
def test_the_cheapest_dodge(seed):
    dealt = puzzle("A narrow escape", seed)
    (attack,) = dealt.piles.values()
    good = [pick for pick in picks(dealt.hand, 1, 2) if pips(pick, "♣") >= pips(attack, "♠")]
    assert solved_by(dealt) == least(good, lambda pick: pips(pick, None))


@seeds
def test_an_exact_wound(seed):
    dealt = puzzle("Take him alive", seed)
    assert solved_by(dealt) == [p for p in picks(dealt.hand, 2) if level(p, 2) == goal(dealt)]


@seeds
def test_the_cheapest_first_aid(seed):
    dealt = puzzle("Field dressing", seed)
    needed = int(re.search(r"(\d+)♦", dealt.scene)[1])
    red = [card for card in dealt.hand if card.red]
    good = [pick for pick in picks(red, 1, 2) if pips(pick, "♥") >= needed]
    assert solved_by(dealt) == least(good, lambda pick: pips(pick, None))


@seeds
def test_a_trick_of_three(seed):
    dealt = puzzle("Find the Trick", seed)
    (wild,) = dealt.piles.values()
    for pick in solved_by(dealt):
        threes = [three for three in combinations([*pick, *wild], 3) if set(three) & set(pick)]
        faces = [sorted(card.face for card in three) for three in threes]
        assert any(b - a == c - b <= 1 for a, b, c in faces)


@seeds
def test_the_facet_that_stands_in(seed):
    dealt = puzzle("The next best Facet", seed)
    tested, *offered = (Facet.parse(row["Facet"]) for row in dealt.table)
    alike = [f for f in offered if (f.yang, f.suit.red) == (tested.yang, tested.suit.red)]
    assert [move.option for move in dealt.solutions()] == alike
    assert len(alike) == 1


@pytest.mark.parametrize("kind", PUZZLES)
def test_a_deal_has_few_solutions_and_follows_its_seed(kind):
    first, again, other = (puzzle(kind, seed) for seed in (1, 1, 2))
    assert 0 < 4 * len(list(first.solutions())) <= len(list(first.moves()))
    assert list(first.moves()) == list(again.moves()) != list(other.moves())
    assert all(map(glossary.find, terms(first.scene + first.naming)))


@pytest.mark.parametrize(
    ("kind", "trump"),
    [
        ("The fewest cards", "♠"),
        ("Take him alive", "♠"),
        ("A narrow escape", "♣"),
        ("Field dressing", "♥"),
    ],
)
def test_a_puzzle_says_what_cards_are_worth_before_it_is_tried(kind, trump):
    assert f"K is 13, A is 14, and each {trump} gains 2" in puzzle(kind, 1).scene


def test_an_unknown_kind_is_refused():
    with pytest.raises(T13Error, match="kind of puzzle"):
        puzzle("mate in two")
