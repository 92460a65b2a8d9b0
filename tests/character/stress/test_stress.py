import pytest

import t13book as t13
from t13book.character.stress import stress
from t13book.combat import Combat, distress, plan, roll_shock
from t13book.combat.harm.trauma import roll_shocked_dice
from t13book.core.machine import do
from t13book.rules.dice import die
from tests.combat.fights import Played, fight, names, person, table_for, wound


def roller(dice="1d6", loaded=None, **fields):
    annex = {"name": "Knack", "root": "Key", "channel": "Key", "boon": 40, "die": dice}
    return person(annexes=[annex], stress=[{"die": "Knack", **(loaded or {})}], **fields)


def held(change):
    load = stress.load(change.sheet, "Knack")
    return load.stress, load.strains, load.shocks


@pytest.mark.parametrize(("dice", "limits"), [("2d6", (12, 3)), ("1d6", (6, 2)), ("1d4+1", (5, 3))])
def test_limits(dice, limits):
    load = stress.Load("Knack", die(dice), strains=1)
    assert (load.limit, load.strain_limit) == limits


def test_a_strain_comes_off_every_roll():
    assert "rolls 1d6-1" in stress.strain(roller(), "Knack").steps[0].text.replace("−", "-")


def test_stress_past_the_limit_becomes_shock():
    assert held(stress.gain(roller(), 8, "Knack")) == (6, 0, 2)


def test_spread_stress_fills_no_die():
    after = stress.gain(person(), 22).sheet
    assert stress.total(after) == 22
    assert not any(load.overstressed or load.shocks for load in stress.loads(after))


def test_a_gain_is_cancelled_only_in_full():
    assert stress.cancel(person(chi=22), 22).sheet.chi == 0
    with pytest.raises(t13.T13Error, match="22 Chi"):
        stress.cancel(person(chi=21), 22)


def test_a_little_stress_is_two_score_or_a_pip_each():
    boost = stress.spend(roller("1d4+1", {"stress": 4}), "Knack", 2)
    assert (boost.score, boost.pips, held(boost)) == (4, 2, (2, 0, 0))


@pytest.mark.parametrize(("roll", "after"), [(2, (0, 1, 0)), (3, (0, 1, 0)), (4, (3, 0, 0))])
def test_strain_die_example(roll, after):
    boost = stress.spend(roller("1d4+1", {"stress": 4}), "Knack", 4, roll)
    assert (boost.score, held(boost)) == (roll, after)


def test_a_strain_on_a_fully_strained_die_is_a_shock():
    assert held(stress.strain(roller(), "Knack", 3)) == (0, 2, 1)


def test_an_overstressed_die_cannot_spend():
    with pytest.raises(t13.T13Error, match="only on Drama"):
        stress.spend(roller(loaded={"stress": 6}), "Knack", 1)


def test_prices_of_relief():
    assert stress.buy_off(roller(loaded={"strains": 2}, chi=5), "Knack").sheet.chi == 0
    assert [stress.Load("", die("d6"), shocks=n).shock_price for n in (3, 2, 1)] == [32, 16, 5]
    assert held(stress.buy_off(roller(loaded={"shocks": 2}, chi=16), "Knack")) == (0, 0, 0)


def test_shock_bars_chi_and_re_opens_stabilised_wounds():
    sheet = stress.shock(person(chi=9, wounds=[wound("maiming", 9, state="stabilised")])).sheet
    assert "in Shock" in stress.why_not_pay(sheet, 1)
    assert sheet.wounds[0].state == "Re-opened"


@pytest.mark.parametrize(
    ("roll", "result", "shocks", "grt"),
    [(1, "Relief", 1, 0), (6, "Overwhelmed", 2, 1), (3, "Stun", 1, 1), (4, "Distress", 1, 0)],
)
def test_a_shocked_die(roll, result, shocks, grt):
    rolled = roll_shock(roller(loaded={"shocks": 2}), "Knack", roll=roll, played="2d", seed=1)
    assert (rolled.result, held(rolled)[2], rolled.grt) == (result, shocks, grt)


def test_shocked_dice_in_a_fight_play_a_pool_card():
    table = table_for(roller(loaded={"stress": 5, "shocks": 1}), pool="4c kd", typed=True)
    played = Played(
        *Combat.begin(table, do(roll_shocked_dice, "Dee")), {"roll": [2], "discard": "4c"}
    )
    sheet = played["Dee"].sheet
    assert (names(sheet.character.distress), stress.total(sheet)) == ("4♣", 1)


def test_a_card_that_is_not_paid_for_is_a_trauma():
    (trauma,) = distress(roller(loaded={"stress": 4}), "7c", die=1).sheet.wounds
    assert (str(trauma), str(trauma.trauma)) == ("Maiming 8♣", "7♣")


def test_a_distress_with_no_slot_replaces_a_smaller_one_or_is_a_trauma():
    # One Annex and an Incarna Score of 4 are five slots.
    full = roller("2d6", {"stress": 9}, distress=["5d", "6d", "7d", "8d", "9d"])
    assert names(distress(full, "6c").sheet.character.distress) == "6♦ 7♦ 8♦ 9♦ 6♣"
    worse = distress(full, "3c", die=1).sheet
    assert (str(worse.wounds[0]), stress.total(worse)) == ("Distract 4♣", 6)


def test_a_maiming_trauma_shrinks_proficiency_dice_and_never_heals():
    sheet = distress(person(), "7c", die=1).sheet
    assert str(sheet.proficiency_die) == "1d4"
    assert "only be Stabilised" in plan(sheet, 0, "healing").why_not
    assert len(t13.time_passes(sheet, 10**10, "clean").sheet.wounds) == 1


def test_a_mortal_trauma_adds_a_hitch_of_the_cards_facet_and_relieves_everything():
    sheet = distress(roller(loaded={"stress": 4, "strains": 1}), "7c", die=5).sheet
    assert (sheet.character.hitches[-1].facet, stress.loads(sheet)) == ("Burden", [])
    assert sheet.unconscious


def test_distress_kings_and_nines_feed_attacks():
    # The Value of 2 Stress is 5.
    king = roller(loaded={"stress": 2}, distress=["kd"])
    assert fight("5d 5h", king).wounds() == ["Flesh 17♦"]
    assert fight("5d", roller(loaded={"stress": 2}, distress=["9d"])).wounds() == ["Flesh 7♦"]


def test_several_cards_are_one_trauma_whose_highest_sets_the_limit():
    # 9 + 1 reaches Crippling, and each card gains the die.
    change = distress(roller(loaded={"stress": 6}), "3c 9d 2h", die=1)
    (trauma,) = change.sheet.wounds
    assert (str(trauma), str(trauma.trauma), change.sheet.character.distress) == (
        "Crippling 17♦",
        "9♦",
        (),
    )
    assert "10 + 3" in change.steps[0].text
    with pytest.raises(t13.T13Error, match="Give a card"):
        distress(person(), "")


def test_a_maiming_trauma_relieves_the_annex_that_it_alters():
    assert held(distress(roller(loaded={"stress": 4}), "7c", die=1)) == (0, 0, 0)


def test_a_flesh_trauma_in_a_fight_costs_a_card_and_relieves_its_pips():
    table = table_for(roller(loaded={"stress": 5, "shocks": 1}), pool="4h 3d", typed=True)
    script = {"roll": [2, 1], "discard": "4h", "distress": "refuse"}
    played = Played(*Combat.begin(table, do(roll_shocked_dice, "Dee")), script)
    assert (played.wounds(), played["Dee"].pool) == (["Flesh 5♥"], ())
    assert stress.total(played["Dee"].sheet) == 2
