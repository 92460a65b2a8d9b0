import pytest

import t13book as t13
from t13book import Facet, rolling
from t13book.character import Character
from t13book.character.model import edits
from t13book.character.stress import distress_end, distresses, drama, stress
from t13book.character.stress.distress_actions import ease, outlets
from t13book.combat import distress, healing_time, replenish
from t13book.combat.wounds.adding_wounds import inflict
from t13book.rules.cards import PACK, Suit
from t13book.rules.house import Potency
from tests.combat.fights import SWORD, fight, names, person, wound


def holding(card, amount=13, name="Dee", strains=0, shocks=0, **fields):
    knack = {"name": "Knack", "root": "Key", "boon": 200, "die": "4d10"}
    load = {"die": "Knack", "stress": amount, "strains": strains, "shocks": shocks}
    return person(name, annexes=[knack], stress=[load], distress=[card], **fields)


def held(sheet):
    load = stress.load(sheet, "Knack")
    return load.stress, load.strains, load.shocks


@pytest.mark.parametrize(
    ("card", "how", "after"),
    [
        ("2d", "Voice a worry", (13, 1, 0)),
        ("2c", "Voice a worry", (12, 1, 1)),
        ("2h", "Spend ♥ Pips on calming down", (0, 1, 1)),
        ("3d", "Work for 20 minutes", (13, 1, 0)),
        ("3h", "Ask for advice", (9, 1, 1)),
        ("3c", "Get help", (12, 1, 1)),
        ("5h", "Tell a joke", (12, 1, 1)),
        ("5s", "Succeed", (12, 1, 1)),
        ("7d", "Fail with a Success Level", (13, 0, 1)),
        ("7h", "Fail with a Success Level", (13, 1, 0)),
        ("8c", "Reach a Stalemate", (12, 0, 0)),
        ("8s", "Reach a Stalemate", (12, 1, 1)),
        ("10d", "End its cause", (0, 1, 1)),
        ("10s", "End its cause", (3, 1, 1)),
        ("jh", "Let the vision fade", (9, 1, 1)),
        ("jc", "Let the vision fade", (12, 1, 1)),
        ("qh", "Survive it", (0, 1, 1)),
        ("qs", "Survive it", (1, 1, 1)),
        ("ac", "Discard a ♣ card", (13, 1, 0)),
    ],
)
def test_each_relief_at_tension_four(card, how, after):
    sheet = holding(card, strains=1, shocks=1)
    assert held(ease(sheet, card, how, tension=4, amount=20).sheet) == after


@pytest.mark.parametrize(
    ("card", "how", "chi"),
    [
        ("2s", "Buy some peace", 4),
        ("2h", "Buy some peace", 13),
        ("jd", "Have the vision", 16),
        ("qc", "Make the Monster", 66),
    ],
)
def test_each_price_in_chi(card, how, chi):
    assert ease(holding(card, chi=chi), card, how).sheet.chi == 0
    with pytest.raises(t13.T13Error, match=f"takes {chi} Chi"):
        ease(holding(card, chi=chi - 1), card, how)


@pytest.mark.parametrize("card", PACK, ids=str)
def test_every_outlet_of_every_card_leaves_a_character_that_can_be_saved(card):
    sheet = distress(holding("9d", 30, chi=500), card).sheet
    assert "{" not in distresses.effect(sheet, card)
    for outlet in outlets(sheet, card):
        after = ease(sheet, card, outlet.name, amount=3).sheet.character
        assert Character.of(after.plain()) == after != sheet.character


def test_a_four_makes_a_quirk_that_stress_is_moved_into():
    sheet = distress(holding("9d", 8), "4d").sheet
    for _ in range(2):
        sheet = ease(sheet, "4d", "Add a Bane to Escapism").sheet
    assert (sheet.character.hitches[-1].bane, held(sheet)[0]) == (3, 8 - 4 - 1 - 2)
    with pytest.raises(t13.T13Error, match="takes 3 Stress"):
        ease(sheet, "4d", "Add a Bane to Escapism")


def test_a_six_ends_with_any_of_its_three_choices():
    sheet = holding("6d", proficiencies=[{"name": "Darts", "facet": "Key"}])
    choices = ("Take a Hitch of Bane 13", "Add a Bane to H0", "Give up Darts")
    new, grown, poorer = (ease(sheet, "6d", how).sheet for how in choices)
    assert (new.character.hitches[-1].bane, grown.character.hitches[0].bane) == (13, 7)
    assert [held(one)[0] for one in (new, grown, poorer)] == [13, 7, 12]
    assert poorer.proficiencies == new.character.distress == ()


@pytest.mark.parametrize(
    ("card", "pips", "intrepid"),
    [
        ("5c", (4, 0), (8, 0)),
        ("5h", (0, 0), (0, 0)),
        ("7c", (6, 0), (13, 0)),
        ("8c", (13, 4), (26, 8)),
        ("10c", (13, 13), (26, 26)),
    ],
)
def test_thirteen_stress_as_difficulty_on_the_suit_and_off_it(card, pips, intrepid):
    sheet = holding(card)
    suits = (sheet.character.distress[0].suit, Suit.SPADES)
    assert tuple(distresses.hindrance(sheet, suit) for suit in suits) == pips
    assert tuple(distresses.hindrance(sheet, suit, Potency.INTREPID) for suit in suits) == intrepid


def test_that_difficulty_comes_off_an_attack():
    assert fight("9d", attacker=holding("5c", name="Al")).wounds() == ["Flesh 5♦"]


def test_a_ten_allows_no_rest():
    with pytest.raises(t13.T13Error, match="no rest"):
        stress.rest(holding("10h", strains=1), "Knack")


def test_a_nine_worsens_and_slows_wounds_of_its_suit():
    hurt = [wound("maiming", 8), wound("maiming", 8, "hearts")]
    # 21 Chi lasts a week.
    sheet = holding("9s", 21, wounds=hurt)
    assert healing_time(sheet, 0) - healing_time(sheet, 1) == 7 * 86_400
    assert [one.pips for one in inflict(sheet, sheet.wounds).sheet.wounds[2:]] == [29, 8]


def test_a_king_relieves_its_holder_as_they_are_attacked():
    assert held(fight("2d", holding("kd", strains=1, shocks=1))["Dee"].sheet) == (11, 0, 0)
    assert held(fight("2h", holding("kd", strains=1))["Dee"].sheet) == (9, 1, 0)


def test_the_red_joker_burns_stress_until_none_is_left():
    played = fight("2d 2h", attacker=holding("red joker", 3, "Al"))
    assert (played.wounds(), held(played["Al"].sheet)[0]) == (["Distract 10♦"], 1)
    last = fight("2d", attacker=played["Al"].sheet)
    assert last["Al"].sheet.character.distress == ()


def test_ending_one_joker_leaves_the_other():
    both = person(distress=["red joker", "black joker"])
    assert [
        one.black for one in distress_end.end(both, "black joker").sheet.character.distress
    ] == [0]


def test_an_ace_discards_its_suit_from_the_pool_until_the_stress_is_gone():
    sheet = holding("ah", 8, descendants=[SWORD])
    played = fight("2c", sheet, defence="Dodge: Zeal", pool="5h 9c 4h", top="7h", guard="9c")
    after = played["Dee"]
    assert (names(after.pool), held(after.sheet)[0], after.sheet.character.distress) == (
        "7♥",
        0,
        (),
    )


def test_a_bold_game_replenishes_by_the_value_of_the_chi():
    drained = {"chi": 5, "sway": {"Nature": 5}}
    sheets = (person(**drained), person(rules={"potency": "bold"}, **drained))
    assert [replenish(sheet, "Nature", 8, 9).sheet.chi for sheet in sheets] == [1, 2]


def test_a_distress_makes_every_kind_of_test_harder():
    # A seven is Stress as Facet Sway: 6 in an Intrepid game, and 3 as Chi or Pips.
    one, apt = holding(f"7{Facet.KEY.suit.symbol}", 6), "Key"
    dice = rolling.attempt(one, apt, 10).roll(seed=1)
    assert dice.outcome.target == 16
    assert "The Distress" in dice.steps[0].text
    assert rolling.attempt_cards(one, apt, 16).test.target == 5 + 3
    assert rolling.attempt_value(one, apt, 10).test.difficulty == 16
    (entrant,) = rolling.attempt_contest(one, apt, 10).test.entrants
    assert [modifier.score for modifier in entrant.modifiers] == [-3]
    other = next(facet for facet in Facet if facet.suit is not Facet.KEY.suit)
    assert rolling.attempt(one, other, 10).roll(seed=1).outcome.target == 10


@pytest.mark.parametrize(
    ("card", "after"),
    [("2d", (13, 0, 0)), ("2c", (13, 0, 0)), ("2h", (12, 1, 0)), ("2s", (12, 1, 0))],
)
def test_what_the_peace_of_each_two_relieves(card, after):
    assert held(ease(holding(card, strains=1, chi=13), card, "Buy some peace").sheet) == after


def test_in_shock_peace_can_be_bought_only_from_the_shock():
    eased = ease(holding("2d", shocks=1, chi=13), "2d", "Buy some peace").sheet
    assert (held(eased), eased.chi) == ((13, 0, 0), 0)
    with pytest.raises(t13.T13Error, match="in Shock"):
        ease(holding("2h", shocks=1, chi=13), "2h", "Buy some peace")


def test_the_queen_of_spades_relieves_twelve_whatever_the_monster():
    assert held(ease(holding("qs"), "qs", "Survive it").sheet) == (1, 0, 0)


@pytest.mark.parametrize("card", ["as", "ad", "red joker"])
@pytest.mark.parametrize(
    "lose",
    [
        lambda one: stress.relieve(one, 1),
        lambda one: stress.spend(one, "Knack", 1),
        lambda one: drama.pass_stress(one, person("Al")),
    ],
)
def test_an_ace_or_the_red_joker_ends_however_the_last_stress_goes(card, lose):
    assert lose(holding(card, 2)).sheet.character.distress
    last = lose(holding(card, 1))
    assert last.sheet.character.distress == ()
    assert any("has passed" in step.text for step in last.steps)


def test_an_ace_that_takes_all_the_stress_ends_at_once_and_a_diamond_waits_for_strains():
    assert distress(holding("9d", 14).edit(distress=[]), "as").sheet.character.distress == ()
    strained = stress.relieve(holding("ad", 1, strains=1), 1).sheet
    assert names(strained.character.distress) == "A♦"
    assert stress.rest(strained, "Knack").sheet.character.distress == ()


def test_a_fours_quirk_keeps_its_outlet_when_renamed():
    sheet = distress(holding("9d", 8), "4d").sheet
    sheet = sheet.showing(edits.put(sheet.character, ("hitches", 4, "name"), "Darts"))
    assert ease(sheet, "4d", "Add a Bane to Darts").sheet.character.hitches[4].bane == 2


def test_a_tens_tension_level_is_left_to_the_referee():
    steps = distresses.hindrance(holding("10s"), Suit.CLUBS).steps
    assert [(one.prompt, "Tension" in one.text) for one in steps] == [(False, False), (True, True)]
