import pytest

from t13book import Character, HouseRules, Sheet, T13Error, odds
from t13book.character import rolling
from t13book.character.paying import pay, price_in
from t13book.character.stress import stress
from t13book.character.testing.fusing import fuse
from t13book.rules import sway
from t13book.rules.results import Result
from t13book.rules.testing import entrant

HITCHES = [{"name": "Vain", "facet": "Awe", "bane": 6}, {"name": "Sly", "facet": "Sin", "bane": 9}]
CLIMB = {"name": "Climb", "root": "Ropes", "channel": "Zeal", "boon": 26, "die": "2d6"}
HOOK = {"name": "Hook", "root": "Craft", "channel": "Craft", "boon": 15, "die": "1d8"}


def hero(rules=None, **fields):
    known = [{"name": "Ropes", "facet": "Gossamer"}, {"name": "Knots", "facet": "Craft"}]
    plain = {"name": "Ida", "type": "hero", "persona": "Key", "core": "Key", "chi": 20}
    plain |= {"hitches": HITCHES, "proficiencies": known, "annexes": [CLIMB], "descendants": [HOOK]}
    return Sheet(Character.of(plain | fields), HouseRules(**(rules or {})))


def said(rolled):
    return " ".join(map(str, rolled.steps))


def test_the_three_free_pools_cost_nothing():
    sheet = hero()
    rolled = rolling.roll(
        sheet, "climb", 10, using=["ropes", "knots"], descendant="hook", faces="3 4 2 8"
    )
    assert (rolled.outcome.score, rolled.outcome.result) == (17, Result.MODERATE_SUCCESS)
    assert rolled.sheet == sheet


def test_an_annex_is_trump_or_misfit_as_its_channel():
    trump = rolling.roll(hero(), "Climb", 10, tested="zeal", faces="3 3").outcome
    anti = rolling.roll(hero(), "Climb", 10, tested="inertia", faces="3 3").outcome
    assert (trump.score, trump.success_levels, anti.score, anti.failure_levels) == (11, 1, 6, 3)


@pytest.mark.parametrize(
    ("spend", "score", "field", "left"),
    [
        ({"chi": 3}, 12, "chi", 17),
        # 20 Chi is 5 Yarn (16), and 4 Yarn is 12.
        ({"yarn": 1}, 11, "chi", 16),
        ({"tao": 2}, 8, "yang", 3),
        ({"twists": 1}, 16, "twists", 0),
        ({"sway": 4}, 10, "sway", {"Zeal": 9}),
    ],
)
def test_each_currency_buys_its_score(spend, score, field, left):
    rolled = rolling.roll(hero(yang=5, twists=1), "Climb", 10, faces="3 3", **spend)
    assert (rolled.outcome.score, getattr(rolled.sheet.character, field)) == (score, left)


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ({"chi": 21}, "takes 21 Chi, and Ida has 20"),
        ({"chi": 19, "bought": ["Climb"]}, "takes 19 Chi, and Ida has 18"),
        ({"yarn": 6}, "takes 6 Yarn, and Ida has 5"),
        ({"stress": 1}, "holds 0 Stress"),
        ({"stress": 1, "stress_die": "Key"}, "not in this roll"),
        ({"descendant": "Key"}, "not a Descendant"),
        ({"using": ["Rope"]}, "Did you mean Ropes"),
        ({"die": "3d6"}, "too good a die"),
        ({"chii": 1}, "Did you mean chi"),
        ({"situations": ["Witty"]}, "not a known bonus"),
        ({"bought": [{"source": "Key", "pool": "Nowhere"}]}, "not a known Pool"),
        ({"bought": [{"source": "Key", "currency": "twists"}]}, "not with Twists"),
    ],
)
def test_what_cannot_be_done_is_refused(choices, reason):
    with pytest.raises(T13Error, match=reason):
        rolling.roll(hero(), "Climb", 10, **choices)


def test_a_bought_die_joins_a_pool_or_starts_one():
    def bought(**how):
        return rolling.attempt(
            hero(), "Climb", 7, method="pools", bought=[{"source": "Hook"} | how]
        )

    assert bought().test.notation == "2d6, 1d8"
    assert bought(pool="climb").test.notation == "2d6 + 1d8"
    assert bought().paid.sheet.chi == 18
    assert bought(currency="facet sway").paid.sheet.character.sway == {"Craft": 9}
    assert bought(pool="climb").roll(faces="2 2 4").outcome.result is Result.MODERATE_SUCCESS


def test_a_die_bought_with_chi_can_gain_a_strain():
    for switch in (False, True):
        rolled = rolling.roll(hero({"bought_dice_strain": switch}), "Climb", 7, bought=["Hook"])
        assert stress.load(rolled.sheet, "Hook").strains == switch


def test_a_little_stress_is_two_score_a_point():
    sheet = hero(stress=[{"die": "Climb", "stress": 5}])
    rolled = rolling.roll(sheet, "Climb", 7, stress=2, faces="1 2")
    assert (rolled.outcome.score, stress.load(rolled.sheet, "Climb").stress) == (7, 3)


@pytest.mark.parametrize(
    ("again", "score", "left", "strains"), [("1 2", 10, 1, 1), ("2 2", 11, 3, 0)]
)
def test_more_stress_is_a_strain_die(again, score, left, strains):
    sheet = hero(stress=[{"die": "Climb", "stress": 5}])
    rolled = rolling.roll(sheet, "Climb", 7, stress=4, faces=f"3 4 {again}")
    load = stress.load(rolled.sheet, "Climb")
    assert (rolled.outcome.score, load.stress, load.strains) == (score, left, strains)


def test_strains_lower_every_roll_of_the_die():
    sheet = hero(stress=[{"die": "Climb", "stress": 5, "strains": 2}])
    assert rolling.attempt(sheet, "Climb", 7, stress=3).test.notation == "2d6-2 + 2d6-2"


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"stress": [{"die": "Key", "shocks": 1}]}, "in Shock"),
        ({"wounds": [{"level": "crippling", "struck": "Climb"}]}, "Crippled"),
        ({"wounds": [{"level": "crippling", "struck": "Personality"}]}, "unconscious"),
    ],
)
def test_those_who_cannot_act_do_not_roll(fields, reason):
    with pytest.raises(T13Error, match=reason):
        rolling.roll(hero(**fields), "Climb", 7)


def test_a_distract_costs_six_score_or_a_level_and_goes():
    sheet = hero(wounds=[{"level": "distract", "pips": 2}])
    score = rolling.roll(sheet, "Climb", 7, faces="6 5")
    level = rolling.roll(sheet, "Climb", 7, faces="6 5", distract_as_level=True)
    assert (score.outcome.score, score.outcome.failure_levels, score.sheet.wounds) == (5, 0, ())
    assert (level.outcome.score, level.outcome.failure_levels, level.sheet.wounds) == (11, 1, ())


def test_a_flesh_wound_takes_a_die_from_each_pool_and_goes():
    annex = CLIMB | {"boon": 100, "die": "2d10+5"}
    sheet = hero(wounds=[{"level": "flesh", "pips": 5}], annexes=[annex])
    tried = rolling.attempt(sheet, "Climb", 7, proficiencies=4)
    assert (tried.test.notation, tried.paid.sheet.wounds) == ("1d10+5, 2d6", ())


def test_only_wounds_that_are_felt_bite():
    wounds = [
        {"level": "flesh", "state": "stabilised"},
        {"level": "flesh", "struck": "Hook"},
        {"level": "maiming", "state": "treated"},
    ]
    tried = rolling.attempt(hero(wounds=wounds), "Climb", 7)
    assert (tried.test.notation, len(tried.paid.sheet.wounds)) == ("2d6", 3)
    hooked = rolling.attempt(hero(wounds=wounds[:2]), "Climb", 7, descendant="Hook")
    assert (hooked.test.notation, len(hooked.paid.sheet.wounds)) == ("1d6", 1)


@pytest.mark.parametrize(
    ("annex", "notation", "bonus"),
    [
        ({"nimbeds": ["Zeal"]}, "2d6, 1d6", 0),
        ({"nimbeds": ["Zeal", "Zeal"]}, "2d6, 1d6", 4),
        ({"nimbeds": ["Craft", "Craft"]}, "2d6, 2d6", 0),
        ({"nimbeds": ["Craft", "Craft", "Craft"]}, "2d6, 2d8", 0),
    ],
)
def test_edges_and_glows_change_the_roll(annex, notation, bonus):
    test = rolling.attempt(hero(annexes=[CLIMB | annex]), "Climb", 7, proficiencies=2).test
    assert (test.notation, test.bonus) == (notation, bonus)


@pytest.mark.parametrize(
    ("hook", "score"),
    [
        ({"edges": ["Better", "Dark"]}, 1 + 2),
        ({"edges": ["Dark"], "glows": ["Better"]}, 1 + 4 + 5),
        ({"edges": ["Personal"]}, 1 + 2),
        ({"edges": ["Personal"], "borrowed": True}, 1 - 2),
        ({"edges": ["Diabolic"]}, 1 + 2),
        ({"edges": ["Divine"]}, 1),
        ({"edges": ["Fortunate"]}, 5),
        ({"glows": ["Fortunate"]}, 8),
    ],
)
def test_a_descendants_edges_change_the_roll(hook, score):
    assert (
        rolling.roll(hero(descendants=[HOOK | hook]), "Hook", 7, faces="1").outcome.score == score
    )


def test_situations_count_only_when_claimed():
    sheet = hero(annexes=[CLIMB | {"nimbeds": ["Gossamer", "Jeer"]}])
    assert rolling.attempt(sheet, "Climb", 7).test.bonus == 0
    test = rolling.attempt(sheet, "Climb", 7, situations=["entangling", "witty"]).test
    assert (test.notation, test.bonus) == ("2d6 + 2d2+1", 4)


def test_a_crafter_adds_to_skills_and_a_grunts_chi_is_queried():
    rolled = rolling.roll(hero(core="Craft", type="grunt"), "Climb", 7, chi=1, faces="1 1")
    assert rolled.outcome.score == 2 + 4 + 2
    assert "Only Heroes" in said(rolled)


def test_a_sharp_nimbed_can_critical_and_a_fumbling_tangle_fumble():
    sheet = hero(harmony=8, annexes=[CLIMB | {"nimbeds": ["Key"], "tangle": "Gossamer"}])
    rolls = (rolling.roll(sheet, "Climb", 7, faces=faces) for faces in ("6 6", "4 4", "3 4"))
    assert [one.outcome.critical for one in rolls] == [True, True, False]
    assert rolling.roll(sheet, "Climb", 7, faces="1 1").outcome.fumble
    assert not rolling.roll(hero(harmony=8), "Climb", 7, faces="4 4").outcome.critical


def test_a_crisis_fuses_a_free_annex():
    calm = rolling.roll(hero(), "Key", 7, using=["Ropes", "Knots"], faces="1 1 3")
    rolled = rolling.roll(hero(), "Key", 7, using=["Ropes", "Knots"], faces="1 1 6")
    assert (calm.fusable, rolled.fusable) == ((), ("Ropes", "Knots", "Key"))
    fused = fuse(rolled.sheet, rolled.fusable, "Rigging", "ropes", "knots").sheet
    # Two Boons of 13 are Values 66 + 66, which rounds up to Boon 21.
    assert (fused.annex("Rigging").boon, fused.annex("Rigging").holder, fused.chi) == (21, None, 20)
    with pytest.raises(T13Error, match="Only a Proficiency Crisis"):
        fuse(calm.sheet, calm.fusable, "Rigging", "Ropes", "Knots")
    with pytest.raises(T13Error, match="part of that roll"):
        fuse(rolled.sheet, rolled.fusable, "Rigging", "Ropes", "Fury")


def test_with_no_slot_the_fusion_is_a_descendant_at_half_price():
    full = hero(annexes=[CLIMB, CLIMB | {"name": "Swing"}])
    fused = fuse(full, ["Ropes", "Knots"], "Rigging", "Ropes", "Knots").sheet
    # Base 2 + Boon 21 + 2 Proficiencies is 25 Chi.
    assert (fused.descendants[-1].name, fused.chi) == ("Rigging", 20 - 12)
    with pytest.raises(T13Error, match="takes 12 Chi"):
        fuse(full.edit(chi=3), ["Ropes", "Knots"], "Rigging", "Ropes", "Knots")


def test_a_card_draw_pays_in_pips_and_feels_wounds():
    sheet = hero(wounds=[{"level": "distract"}, {"level": "flesh"}])
    rolled = rolling.attempt_cards(sheet, "Climb", 30, chi=2).roll(cards="9h")
    assert (rolled.outcome.score, rolled.sheet.chi, rolled.sheet.wounds) == (9 + 2 - 3, 18, ())
    with pytest.raises(T13Error, match="no place in a Card Draw"):
        rolling.attempt_cards(sheet, "Climb", 30, yarn=1)


def test_a_contest_loads_the_die_afterwards():
    tried = rolling.attempt_contest(
        hero(), "Climb", 12, stress=2, strains=1, using=["Ropes"], rivals=[entrant("Rat", 13)]
    )
    rolled = tried.roll(cards="3s 4d")
    load = stress.load(rolled.sheet, "Climb")
    assert (rolled.outcome.score, rolled.others[0].score) == (3 + 2 + 5 + 2 + 2, 5)
    assert (load.stress, load.strains) == (2, 1)
    with pytest.raises(T13Error, match="Overstressed"):
        rolling.attempt_contest(hero(stress=[{"die": "Climb", "stress": 12}]), "Climb", 9, stress=1)


def test_a_value_test_adds_allies():
    outcome = rolling.attempt_value(hero(), "Key", allies="13", against=18).roll().outcome
    assert (outcome.score, outcome.target, outcome.success) == (132, 111, True)


def test_an_action_is_paid_for_in_whole_points():
    cost = sway.cost("skill descendant, 300 people")
    prices = [price_in(cost, currency) for currency in sway.Currency]
    assert prices == [5 + 83, 34, 17, 1 + 4, 2]
    assert pay(hero(chi=131), 1, "yarn").sheet.chi == 121
    with pytest.raises(T13Error, match="At most 28 Twists"):
        pay(hero(twists=40), 29, "twists")
    with pytest.raises(T13Error, match="which Facet"):
        pay(hero(), 1, "yin")


def gnarled(gnarl):
    rust = {"name": "Rust", "facet": "Craft", "bane": 10, "gnarls": [gnarl], "triggered": True}
    return hero(hitches=[rust | {"bane": 45} if gnarl == "Limit" else rust])


def test_a_triggered_hitch_hinders_the_roll():
    def rolled(gnarl, faces):
        outcome = rolling.roll(gnarled(gnarl), "Climb", 7, faces=faces).outcome
        return outcome.score, outcome.target

    assert rolled("Difficulties", "6 6") == (12, 17)
    # Bane 10 rolls 1d2+2.
    assert rolled("Chance", "6 6 2") == (8, 7)
    assert rolled("Limit", "6 6") == (52 - 45, 7)
    assert rolling.attempt_cards(gnarled("Difficulties"), "Climb", 66).test.target == 13 + 3


def test_spending_is_entered_in_the_ledger():
    (line,) = rolling.roll(hero(), "Climb", 7, chi=3).sheet.character.ledger
    assert (line.what, line.chi) == ("A Test of Climb", -3)


def test_a_re_roll_costs_1_chi_and_repeats_no_other_cost():
    first = rolling.roll(hero(), "Climb", 10, chi=2, bought=["Hook"], faces="1 1 1")
    second = first.reroll("hook", faces="8").reroll(faces="6 6")
    assert (first.outcome.score, second.outcome.score) == (7, 24)
    assert (first.sheet.chi, second.sheet.chi) == (16, 14)
    assert ("Failure" in said(first), "Failure" in said(second)) == (True, False)
    with pytest.raises(T13Error, match="1 Chi"):
        rolling.roll(hero(chi=0), "Climb", 10).reroll()


@pytest.mark.parametrize(
    ("strains", "faces", "lost"), [(3, "1 1", 1), (3, "1 2", 0), (2, "1 1", 0)]
)
def test_a_fully_strained_die_that_rolls_minus_1_is_a_failure_level(strains, faces, lost):
    worn = stress.strain(hero(), "Climb", strains).sheet
    assert rolling.roll(worn, "Climb", 1, chi=3, faces=faces).outcome.failure_levels == lost
    bought = rolling.roll(worn, "Hook", 1, bought=["Climb"], faces=f"5 {faces}")
    assert bought.outcome.failure_levels == lost


def suppressed(triggered=True):
    """Bane 6 has 2 Marks."""
    return hero(hitches=[HITCHES[0] | {"gnarls": "Suppression", "triggered": triggered}])


@pytest.mark.parametrize(("levels", "left"), [(1, 1), (2, 1), (3, 2), (4, 2), (7, 5)])
def test_suppression_cancels_every_second_success_level(levels, left):
    for kind in (
        rolling.attempt,
        rolling.attempt_cards,
        rolling.attempt_contest,
        rolling.attempt_value,
    ):
        tried = kind(suppressed(), "Climb", 30, levels=levels)
        assert (tried.roll(seed=1).outcome.success_levels, odds.of(tried).levels) == (left, left)
    calm = rolling.roll(suppressed(False), "Climb", 30, levels=levels)
    assert calm.outcome.success_levels == levels


def test_suppression_counts_the_margin_after_the_bonus_levels():
    # 12 against 2 brings 4 Levels, and the Referee's makes 5.
    rolled = rolling.roll(suppressed(), "Climb", 2, levels=1, faces="6 6")
    assert (rolled.outcome.success_levels, rolled.outcome.multiples) == (1, 2)
    assert "leaves 3 of 5 Success Levels" in said(rolled)


def test_a_test_takes_house_rules_and_needs_a_sheet():
    doubled = rolling.roll(hero(), "Climb", 10, faces="5 6", rules={"doubles": True})
    assert doubled.outcome.success_levels == 1
    with pytest.raises(T13Error, match="not a character's sheet"):
        rolling.roll("Ida", "Climb", 10)
    with pytest.raises(T13Error, match="“chi” is not a known choice"):
        rolling.attempt_value(hero(), "Climb", 10, chi=1)
