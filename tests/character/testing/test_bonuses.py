"""Cores, Gnarls and Unchanging Edges in each kind of Test.

A Facet of 13 has Value 66, Score 4 and Draw 1, and rolls 2d2+1.
"""

import pytest

from t13book import T13Error, odds, rolling
from t13book.character import limited
from t13book.character.uses.uses import Kind
from tests.character import people
from tests.character.people import annex, effects, grunt, triggered, unchanging

EDGE = "Unchanging Edge"
ATTEMPTS = [rolling.attempt, rolling.attempt_cards, rolling.attempt_contest, rolling.attempt_value]


def offered(one, kind, source="Zeal", company=None):
    return people.offered(one, source, kind=kind, company=company)


@pytest.mark.parametrize("attempt", ATTEMPTS)
def test_every_kind_of_test_takes_a_claim_and_uses_it_up(attempt):
    tried = attempt(unchanging(52, core="Key"), "Zeal", 5, situations=EDGE)
    assert effects(tried) == [(0, 4)]
    with pytest.raises(
        T13Error, match="already used the Unchanging Edge of The Mountain this Scene"
    ):
        attempt(tried.paid.sheet, "Zeal", 5, situations="unchanging edge")


def test_a_claim_for_score_is_in_pips_for_cards_and_is_not_offered_for_a_value():
    assert effects(rolling.attempt_cards(unchanging(46), "Zeal", 5, situations=EDGE)) == [(13, 0)]
    kinds = (Kind.DICE, Kind.CARDS, Kind.CONTEST, Kind.VALUE)
    assert [EDGE in offered(unchanging(2), kind) for kind in kinds] == [True, True, True, False]
    assert [EDGE in offered(unchanging(51), kind) for kind in kinds] == [True, False, False, False]


@pytest.mark.parametrize("attempt", [ATTEMPTS[0], ATTEMPTS[1], ATTEMPTS[3]])
def test_a_workers_routine_task_is_a_complete_success_for_one_chi(attempt):
    worker = grunt(core="Worker", chi=2, wounds={"level": "distract", "pips": 2})
    tried = attempt(worker, "Zeal", 90, situations="Routine")
    rolled = tried.roll()
    assert (rolled.headline(), rolled.sheet.chi) == ("Mara: Complete Success: no roll", 1)
    assert (rolled.sheet.wounds, odds.of(tried)) == (worker.wounds, {"Complete Success": 1})


def test_an_opposed_task_is_not_routine():
    with pytest.raises(T13Error, match="not routine"):
        rolling.attempt(grunt(core="Worker", chi=1), "Zeal", against="d6", situations="Routine")


# Half of 25 is 13, which Reduces to 4 and has Super-Value 1,087.
@pytest.mark.parametrize(("attempt", "target"), list(zip(ATTEMPTS, [13, 4, 13, 1087], strict=True)))
def test_a_cheater_and_infiltrating_halve_a_difficulty(attempt, target):
    for one, claim in ((grunt(core="Cheater"), "Cheater"), (unchanging(53), EDGE)):
        assert attempt(one, "Zeal", 25, situations=claim).roll(seed=1).outcome.target == target


def test_a_cheater_halves_a_price_or_a_difficulty_but_not_both():
    cheat, price = grunt(core="Cheater", chi=9), "Cheater’s price"
    tried = rolling.attempt(cheat, "Zeal", 5, bought="Personality", chi=2, situations=price)
    assert (tried.paid.sheet.chi, tried.test.bonus) == (9 - 4 - 1, 4)
    with pytest.raises(T13Error, match="but not both"):
        rolling.attempt(cheat, "Zeal", 5, situations=[price, "Cheater"])
    with pytest.raises(T13Error, match="no Difficulty to halve"):
        rolling.attempt_value(cheat, "Zeal", against=13, situations="Cheater")


def test_a_crafter_may_roll_the_craft_die_in_place_of_its_score():
    one, claim = grunt(annexes=annex(die="d6")), {"situations": "Crafter’s die"}
    test = rolling.attempt(one, "It", 5, **claim).test
    assert (test.notation, test.bonus) == ("1d6 + 2d2+1", 0)
    assert "Crafter’s die" not in offered(one, Kind.DICE)
    tried = rolling.attempt_cards(one, "Zeal", 5, **claim)
    assert [tried.roll(cards=card, faces="2 2").outcome.score for card in ("6d", "6s")] == [11, 6]


def test_a_contest_counts_a_crafters_diamonds_and_a_limit():
    def total(one, card):
        return rolling.attempt_contest(one, "Zeal", 5).roll(cards=card).outcome.score

    assert [total(grunt(), card) for card in ("6d", "6s")] == [6 + 4 + 1, 6 + 1]
    # Bane 10 has 3 Marks, so a card stays below 13.
    assert [total(triggered("Limit"), card) for card in ("Ks", "9s")] == [12 + 1, 9 + 1]


@pytest.mark.parametrize(("attempt", "draw"), [(ATTEMPTS[1], 0), (ATTEMPTS[2], 1)])
def test_chance_takes_its_die_from_pips(attempt, draw):
    rolled = attempt(triggered("Chance", 13), "Zeal", 5).roll(cards="9s", faces="2 1")
    assert rolled.outcome.score == 9 + draw - 4


def test_difficulties_and_exposed_raise_the_difficulty_of_a_value_test():
    assert rolling.attempt_value(triggered("Difficulties"), "Zeal", 3).test.target == 13
    seen = rolling.attempt_value(triggered("Exposed"), "Zeal", 3, situations="Exposed")
    assert (seen.test.target, effects(seen)) == (13, [])


def test_a_testing_gnarl_stops_the_action_unless_its_test_is_passed():
    one = triggered("Testing", 4, chi=3)
    tried = rolling.attempt(one, "Zeal", 2, chi=1)
    stopped, level = tried.roll(faces="1 1"), tried.roll(faces="1 2 2 2")
    assert (stopped.stopped, stopped.sheet, stopped.outcome.comparison) == (
        True,
        one,
        "3 against 4",
    )
    assert (level.stopped, level.sheet.chi, level.outcome.score) == (False, 2, 5 + 2)
    with pytest.raises(T13Error, match="can be re-rolled"):
        stopped.reroll()


def test_an_instinct_acts_at_its_bane_or_its_marks():
    one, claim = triggered("Instinct"), {"situations": "Instinct of Nerves"}
    assert rolling.roll(one, "Zeal", 5, bonus=9, **claim).outcome.comparison == "10 against 5"
    assert rolling.roll(one, "Zeal", against="d6", faces="4", **claim).outcome.target == 4
    drawn = rolling.attempt_cards(one, "Zeal", 13, **claim).roll().outcome
    assert (drawn.comparison, drawn.result) == ("3 against 4", "Moderate Failure")


def test_a_distorted_gnarl_is_a_reminder():
    steps = rolling.roll(triggered("Distorted"), "Zeal", 5, seed=1).steps
    assert any(step.prompt and "Nerves, Distorted" in step.text for step in steps)


def test_the_creative_lifts_a_misfit_from_a_yang_facet_only():
    one = unchanging(1)
    tried = rolling.attempt(one, "Zeal", 5, tested="Inertia", situations=EDGE)
    valued = rolling.attempt_value(one, "Zeal", 5, opposed="Fury", situations=EDGE)
    assert effects(tried) == effects(valued) == [(0, 0)]
    for source, tested in (("Inertia", "Zeal"), ("Zeal", "Zeal"), ("Zeal", None)):
        with pytest.raises(T13Error, match="not a known bonus"):
            rolling.attempt(one, source, 5, tested=tested, situations=EDGE)


@pytest.mark.parametrize(
    ("difficulty", "bonus", "result"),
    [(1, 0, "Complete Success"), (4, 0, "Moderate Success"), (9, -9, "Complete Failure")],
)
def test_humility_keeps_to_complete_and_counts_no_levels(difficulty, bonus, result):
    done = rolling.roll(unchanging(15), "Zeal", difficulty, bonus=bonus, levels=3, faces="2 2")
    assert (done.outcome.raised, done.outcome.effects, done.outcome.multiples) == (result, 0, 0)


@pytest.mark.parametrize(("twists", "score"), [(0, 22), (1, 33)])
def test_taming_force_doubles_a_score_or_triples_a_doubled_one(twists, score):
    one = unchanging(26, chi=1, twists=1)
    rolled = rolling.roll(one, "Zeal", 5, situations=EDGE, twists=twists, bonus=6, faces="2 2")
    assert (rolled.outcome.score, rolled.sheet.chi) == (score, 0)


@pytest.mark.parametrize(("levels", "left", "chi"), [(2, 1, 4), (0, 0, 0)])
def test_taming_power_pays_only_for_a_level_that_is_given_up(levels, left, chi):
    rolled = rolling.roll(unchanging(9), "Zeal", 4, situations=EDGE, levels=levels, faces="2 2")
    assert (rolled.outcome.success_levels, rolled.sheet.chi) == (left, chi)


def test_persistence_gives_a_level_for_each_failure():
    tried = rolling.attempt_value(unchanging(32), "Zeal", 5, situations=EDGE, failures=3)
    assert effects(tried) == [(0, 3)]


def test_prospering_lends_the_personalitys_boon_to_a_talent():
    one = unchanging(35, annexes=[annex(umbrals="Key", boon=9), annex("Knack")])
    dice, cards, contest, value = (at(one, "It", 5, situations=EDGE).test for at in ATTEMPTS)
    assert dice.sources[0].dice == one.personality.die != one.annex("It").die
    assert (cards.boon, contest.entrants[0].boon, value.boons) == (28, 28, (28,))
    assert EDGE not in offered(one, Kind.DICE, "Knack")


@pytest.mark.parametrize(
    ("level", "levels", "pips", "fresh"), [("Distract", 1, 2, False), ("Carnage", 6, 21, True)]
)
def test_shuttering_the_lamp_buys_levels_with_a_wound(level, levels, pips, fresh):
    tried = rolling.attempt(unchanging(36), "Zeal", 5, situations=f"Shuttering: {level}")
    (wound,) = tried.paid.sheet.wounds
    assert (effects(tried), wound.pips, wound.new) == ([(0, levels)], pips, fresh)


@pytest.mark.parametrize(
    ("number", "name", "effect", "span"),
    [
        (8, "Union", (4, 0), None),
        (13, "Fellowship", (0, 1), None),
        (16, "Enthusiasm", (0, 1), None),
        (37, "Family", (0, 1), "session"),
        (45, "Gathering", (0, 1), "Scene"),
        (52, "Mountain", (0, 4), "Scene"),
        (58, "Delighted", (0, 1), "Scene"),
    ],
)
def test_a_helper_gives_their_edge_and_it_is_theirs_that_is_used_up(number, name, effect, span):
    ida, claim = unchanging(number, name="Ida"), f"Ida’s {name}"
    tried = rolling.attempt(grunt(), "Zeal", 5, company={"ida": ida}, situations=claim)
    rolled = tried.roll(seed=1)
    after = rolled.company["ida"]
    assert (effects(tried), rolled.sheet.character.used) == ([effect], {})
    assert [*after.character.used.values()] == [span] * bool(span)
    assert (claim in offered(grunt(), Kind.DICE, company={"ida": after})) == (not span)
    assert claim in offered(
        grunt(), Kind.DICE, company={"ida": limited.renew(after, "Story").sheet}
    )


def test_the_communication_gift_is_doubled_with_no_shared_language():
    one = next(it for n in range(1, 40) if (it := grunt(name="A" * n)).geometry.number == 12)
    names = ("Communication Gift", "Wordless Communication")
    found = [effects(rolling.attempt(one, "Zeal", 5, situations=name)) for name in names]
    assert found == [[(0, 1)], [(0, 2)]]


def test_the_mountain_can_take_levels_away():
    company = {"ida": unchanging(52, name="Ida")}
    claim = {"situations": "Ida’s Mountain, against", "company": company}
    done = rolling.roll(grunt(), "Zeal", 4, levels=5, faces="2 2", **claim).outcome
    assert (done.success_levels, done.failure_levels) == (1, 0)


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ({"company": "Ida"}, "sheets by name"),
        ({"company": {"ida": 3}}, "not a character's sheet"),
        ({"target": "ida"}, "not in the company"),
    ],
)
def test_a_company_is_checked(choices, reason):
    with pytest.raises(T13Error, match=reason):
        rolling.attempt(grunt(), "Zeal", 5, **choices)


@pytest.mark.parametrize(
    ("number", "name", "shared"),
    [(37, "Family", True), (45, "Gathering", True), (58, "Delighted", False)],
)
def test_an_edge_that_helps_everyone_is_not_used_up_by_the_first(number, name, shared):
    claim, company = f"Ida’s {name}", {"ida": unchanging(number, name="Ida")}
    company = rolling.roll(grunt(), "Zeal", 5, company=company, situations=claim).company
    assert (claim in offered(grunt(name="Pat"), Kind.DICE, company=company)) == shared


def test_fire_counts_once_however_many_dice_are_rolled():
    one = unchanging(30, core="Key", chi=2)
    assert rolling.attempt(one, "Key", 5, bought=["Awe", "Phoenix"]).test.bonus == 4


def test_a_value_test_is_halved_before_a_gnarl_adds_to_it():
    one = triggered("Difficulties", core="Cheater")
    assert rolling.attempt_value(one, "Zeal", 6, situations="Cheater").test.target == 3 + 10


def test_a_penalty_in_a_value_test_is_offered_as_a_difficulty_and_never_lost_unsaid():
    one = triggered("Exposed")
    assert offered(one, Kind.VALUE)["Exposed"].effect(Kind.VALUE) == "Difficulty +10"
    tried = rolling.attempt_value(one, "Zeal", against=13, situations="Exposed")
    assert ["raise by 10" in step.text for step in tried.paid.steps if step.prompt] == [True]
    assert tried.roll().outcome.comparison == "66 against 66"


@pytest.mark.parametrize(("levels", "spare"), [(0, "3 negations"), (5, "1 negation"), (6, None)])
def test_suppression_says_how_many_negations_are_left_over(levels, spare):
    """Bane 10 has 3 Marks, and every second Level uses one."""
    done = rolling.roll(triggered("Suppression"), "Zeal", 4, levels=levels, faces="2 2")
    said = [step.text for step in done.steps if step.prompt and "Unheard Success" in step.text]
    assert [f"has {spare} left" in text for text in said] == [True] * bool(spare)


def test_an_opponents_difficulties_gnarl_comes_off_their_score():
    theirs = rolling.attempt(triggered("Difficulties", 2), "Zeal", 0).test
    tried = rolling.attempt(grunt(), "Zeal", against=theirs)
    assert tried.roll(faces="1 1 2 2").outcome.comparison == "3 against 3"
    # Each side rolls 3, 4, 4 or 5, and only 3 against 5 − 2 is not a win.
    assert odds.of(tried).success == 15 / 16
