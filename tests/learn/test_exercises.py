"""The answers are checked against the rules, worked out here a second way from each question."""

import re

import pytest

from t13book.core.errors import T13Error
from t13book.learn import glossary
from t13book.learn.exercises import EXERCISES, question
from t13book.learn.lessons import LESSONS

SEEDS = range(25)
LEVELS = ["Unwounded", "Distract", "Flesh", "Maiming", "Crippling", "Mortal", "Carnage"]
COSTS, LIMITS = [0, 2, 5, 8, 12, 16, 21], [0, 2, 5, 8, 10, 12, 14]


def value(boon):
    return round(boon * 2 ** (boon ** (1 / 3)))


def down(amount):
    return max(boon for boon in range(99) if value(boon) <= amount)


def up(amount):
    return min(boon for boon in range(99) if value(boon) >= amount)


def figures(asked):
    return [int(found) for found in re.findall(r"\d+", asked.text)]


def pips(hand, trump):
    return sum(card.rank + 2 * str(card).endswith(trump) for card in hand)


def wound(hand, times):
    top, total = max(card.rank for card in hand), pips(hand, "♠")
    return LEVELS[max(n for n in range(7) if LIMITS[n] <= top and COSTS[n] * times <= total)]


def band(score, target):
    for holds, name in (
        (score > 3 * target, "Superior Success"),
        (score >= 2 * target, "Complete Success"),
        (score > target, "Moderate Success"),
        (score == target, "Borderline/Stalemate"),
        (2 * score >= target, "Moderate Failure"),
    ):
        if holds:
            return name
    return "Complete Failure"


def ladder(asked):
    return [down(figures(asked)[0]), down(down(figures(asked)[0]))]


def adding(asked):
    total = sum(map(value, figures(asked)))
    return [total, up(total)]


def pair(asked):
    base, scale = figures(asked)
    return [26 - base, 26 - base + scale]


def misfit(asked):
    tested, used = asked.table[0], asked.table[-1]
    apart = (tested["Tao"] != used["Tao"]) + ((tested["Suit"] in "♦♥") != (used["Suit"] in "♦♥"))
    return [5 if used is tested else 0, 3 if used["Facet"] == tested["Opposite"] else apart]


def price(asked):
    effect, people = figures(asked)
    bound = lambda row: int(re.search(r"\d+", row["Group Size"])[0])  # noqa: E731
    chi = min(row["Chi"] for row in asked.table if bound(row) >= people)
    return [chi, 2 * (effect + chi)]


def potency(asked):
    return [value(figures(asked)[0]), down(figures(asked)[0])]


def roll(asked):
    one, other, target, known, *extra = figures(asked)
    score = (one + other + sum(extra)) // (1 if known else 2)
    return [score, band(score, target)]


def crisis(asked):
    score, target, face = figures(asked)
    agrees = (face == 6) == (score > target)
    return [band(score, target), "Reversal" if agrees else "Borderline/Stalemate"]


def hitch(asked):
    boon, _, bane = figures(asked)
    others = ["first", "second", "third", "fourth"].index(asked.text.split()[-2])
    return ["Quirk" if 2 * bane <= boon else "Flaw" if bane <= boon else "Woe", others + 1]


def annex(asked):
    boons = figures(asked)
    return ["Skill" if len(boons) == 2 else "Talent", up(sum(map(value, boons[:3])))]


def summoning(asked):
    hand = asked.hands["Attack"]
    return [wound(hand, 0), pips(hand, "♠"), wound(hand, 1)]


def stakes(asked):
    return [wound(asked.hands["Attack"], times) for times in (2, 3)]


def dodge(asked):
    own, each = pips(asked.hands["Dodge"], "♣"), [pips([c], "♠") for c in asked.hands["Attack"]]
    return [own, sum(each), 0 if own >= sum(each) else 1 if own >= min(each) else 2]


def soak(asked):
    (played,), attack = asked.hands["Soak"], asked.hands["Attack"]
    passed = [card for card in attack if card.rank < 6]
    passed += [played for card in attack if card.rank > played.rank]
    *most, final = map(str, passed)
    listed = f"{', '.join(most)} and {final}" if most else final
    return [sum(6 <= card.rank < played.rank for card in attack), listed]


def chi(asked):
    text = asked.text.replace("be rid of it", "Unwounded")
    start, end = (LEVELS.index(name) for name in re.findall("|".join(LEVELS), text))
    return [sum(COSTS[end + 1 : start + 1])]


def first_aid(asked):
    times = 3 if "Festering" in asked.text else 2 if "Re-opened" in asked.text else 1
    played, needed = pips(asked.hands["First-Aid"], "♥"), figures(asked)[0] * times
    return [played, needed, "Treated" if played >= needed else "Crippling"]


def chips(asked):
    play = next(n for n, kind in enumerate(["Skill", "Talent", "Power"], 1) if kind in asked.text)
    return [play, play - 1, figures(asked)[1]]


def trick(asked):
    low, middle, high = sorted(card.rank for card in asked.hands["Played"])
    gaps = sorted([middle - low, high - middle])
    if gaps in ([0, 0], [1, 1]):
        return ["Trend" if gaps[0] else "Set", 3]
    return {0: ["Pair", 2], 1: ["Neighbours", 2]}.get(gaps[0], ["Flush", 3])


def borrowing(asked):
    (played,), wild = asked.hands["Played"], asked.hands["Wild Pool"]
    for left in wild:
        low, middle, high = sorted(card.rank for card in (played, *wild) if card != left)
        if middle - low == high - middle <= 1:
            return [str(left), "Set" if low == high else "Trend"]
    raise AssertionError("These cards make no Trick of three.")


def twist(asked):
    played = asked.hands["Played"]
    suited = len({card.suit for card in played}) == 1
    return ["Promise" if len(played) == 2 else "Karmic Shift", "Yes" if suited else "No"]


def margin(asked):
    score, target = figures(asked)
    short = sum(score * times < target for times in range(2, 99))
    return [band(score, target), score // target - 2 if score > target else short]


def levels_as_pips(asked):
    (card,) = asked.hands["Attack"]
    total = card.rank + 8 * figures(asked)[0]
    paid = [n for n in range(7) if LIMITS[n] <= card.rank and COSTS[n] <= total]
    return [total, LEVELS[max(paid)]]


def chances(asked):
    target, _, sides, _ = figures(asked)
    rolls = [one + other + 2 for one in range(sides) for other in range(sides)]
    return [rolls.count(target), sum(score > target for score in rolls)]


def danger(asked):
    blow, most = asked.hands["The blow"], LEVELS.index(re.search(r"be (\w+) at", asked.text)[1])
    times = min(n for n in (1, 2, 3) if LEVELS.index(wound(blow, n)) <= most)
    return [pips(blow, "♠"), ["High", "Medium", "Low"][times - 1]]


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_answers_follow_from_the_rules(exercise):
    solve = globals()[EXERCISES[exercise].__name__]
    questions = [question(exercise, seed) for seed in SEEDS]
    for asked in questions:
        assert asked.mark(*solve(asked)).right, asked
        assert all(part.answer in part.choices for part in asked.parts if part.choices)
        assert all(glossary.find(step.rule) for step in asked.steps)
    assert len({tuple(part.answer for part in asked.parts) for asked in questions}) >= 3
    assert question(exercise, 0) == questions[0]


@pytest.mark.parametrize("exercise", EXERCISES)
def test_a_wrong_answer_stops_at_the_step_that_settles_it(exercise):
    for asked in (question(exercise, seed) for seed in range(5)):
        right = [part.answer for part in asked.parts]
        for place, part in enumerate(asked.parts):
            others = [one for one in part.choices if one != part.answer] or [part.answer + 100]
            mark = asked.mark(*right[:place], others[0], *right[place + 1 :])
            assert mark.astray is part
            assert mark.steps == asked.steps[: len(mark.steps)]
            assert mark.steps[-1] == part.step
            assert f"it is {part.answer}." in mark.text


def test_a_known_slip_is_named():
    asked = question("Adding Boons", 1)
    assert "Boons are never added" in asked.mark(sum(figures(asked)), 0).text


@pytest.mark.parametrize(
    ("answers", "cause"),
    [(("", 1), "Give an answer"), (("many", 1), "whole number"), ((1,), "2 answers")],
)
def test_an_unreadable_answer_is_refused_rather_than_marked(answers, cause):
    with pytest.raises(T13Error, match=cause):
        question("Adding Boons", 1).mark(*answers)


def test_every_exercise_belongs_to_one_lesson():
    assert [name for lesson in LESSONS for name in lesson.exercises] == list(EXERCISES)
