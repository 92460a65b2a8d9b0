"""Wyrd Tarot in Tests, and the pile. Boxing rolls 2d6, and has Score 7 and Draw 2."""

import pytest

import t13book as t13
from t13book import Result, T13Error, rolling
from t13book.character import hitches, limited
from t13book.character.figures import tarot
from t13book.combat.tarot import on_sheets
from t13book.combat.tarot.hands import hand_limit
from t13book.effects.tarot import meaning
from t13book.rules.cards import PACK
from tests.combat.fights import wound
from tests.ordeal.tables import HITCHES, person


def under(*played, sheet=None, **fields):
    """Someone with cards played on them in order. An x marks one as Crossed."""
    sheet = sheet or person("Ann", **fields)
    for code in played:
        sheet = t13.play_tarot(sheet, code.removesuffix("x"), code.endswith("x"), seed=1).sheet
    return sheet


def roll(sheet, faces="3 3", **choices):
    return rolling.roll(sheet, "Boxing", 5, faces=faces, **choices)


def levels(sheet, **choices):
    outcome = roll(sheet, **choices).outcome
    return outcome.success_levels, outcome.failure_levels


def test_every_card_is_an_entry_with_both_meanings():
    table = t13.effects.frame().query("family == 'Wyrd Tarot'")
    assert sorted(table.source) == sorted(card.code for card in PACK)
    assert set(table.query("handling == 'story'").source) == {"6D", "6H"}
    assert meaning(t13.cards("9S")[0]).crossed == meaning(t13.cards("9C")[0]).normal


@pytest.mark.parametrize(("kind", "cap"), [("grunt", 0), ("hero", 5), ("yarn-teller", 10)])
def test_a_hand_is_its_cap_times_the_share_of_chi_held(kind, cap):
    most = person("Ann", type=kind).max_chi
    assert hand_limit(person("Ann", type=kind, chi=most)) == cap
    assert hand_limit(person("Ann", type=kind, chi=most - 1)) == max(cap - 1, 0)
    assert hand_limit(person("Ann", type=kind, chi=-(-most * 3 // 5))) == cap * 3 // 5


def test_only_the_top_court_card_works_and_a_pip_card_does_not_cover_it():
    assert levels(under("AD")) == (2, 0)
    assert levels(under("AD", "ADx")) == (0, 2)
    assert levels(under("AD", "7S")) == (4, 0)
    covered = under("AD", "QD")
    assert levels(covered) == (0, 0)
    assert levels(on_sheets.discard_card(covered, 1).sheet) == (2, 0)


def test_a_face_down_card_suspends_the_pile_until_it_is_turned_up():
    hidden = t13.play_tarot(under("AD"), "8D", face_down=True)
    assert levels(hidden.sheet) == (0, 0)
    assert "8♦" not in hidden.steps[0].text
    turned = on_sheets.turn_up(hidden.sheet.edit(chi=10)).sheet
    assert (turned.chi, levels(turned)) == (2, (2, 0))


def test_a_waiting_card_acts_once_and_lapses_with_the_scene():
    rolled = roll(under("7Cx"))
    assert (rolled.outcome.success_levels, levels(rolled.sheet)) == (2, (0, 0))
    assert levels(limited.renew(under("7S", "AD"), "Scene").sheet) == (2, 0)


def test_double_bluff_opens_a_second_pile_or_seals_the_first():
    bluffing = under("JH")
    both = t13.play_tarot(bluffing, "AD", by=bluffing).sheet
    assert [held.effect.name for held in tarot.working(both.character, both.rules)] == [
        "Double Bluff",
        "Success",
    ]
    assert levels(under("QD", sheet=both)) == (0, 0)
    assert not on_sheets.discard_card(both, 0).sheet.character.tarot
    sealed = under("AD", "JHx")
    assert len(sealed.character.tarot) == 1
    with pytest.raises(T13Error, match="takes no cards until a Crisis"):
        under("AD", sheet=sealed)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        *(("4D", (0, 1)), ("4Dx", (1, 0)), ("4H", (1, 0)), ("4Hx", (0, 1)), ("5Hx", (0, 1))),
        *(("4C", (1, 0)), ("4Cx", (0, 1)), ("4S", (0, 1)), ("4Sx", (1, 0))),
        *((code, (2, 0)) for code in ("QD", "KD", "AC", "JC", "KC", "QS", "QSx", "QCx")),
        *((code, (0, 2)) for code in ("QDx", "KDx", "ACx", "JCx", "KCx")),
        ("QC", (1, 0)),
    ],
)
def test_a_claimed_card_gives_its_levels_only_when_claimed(code, expected):
    sheet = under(code)
    (held,) = tarot.working(sheet.character, sheet.rules)
    assert (levels(sheet), levels(sheet, situations=[held.name])) == ((0, 0), expected)
    after = roll(sheet, situations=[held.name]).sheet
    assert bool(after.character.tarot) == held.laid.card.court


def test_spot_hidden_may_be_38_score_instead():
    assert roll(under("QS"), situations=["Spot Hidden (Q♠) as Score"]).outcome.score == 44


@pytest.mark.parametrize(
    ("code", "success", "expected"),
    [
        ("10D", False, (0, 4)),
        ("10Hx", False, (0, 4)),
        ("10H", True, (4, 0)),
        ("10Dx", True, (4, 0)),
    ],
)
def test_disaster_and_miracle_settle_a_roll_and_its_odds(code, success, expected):
    attempt = rolling.attempt(under(code), "Boxing", 7)
    rolled = attempt.roll()
    assert rolled.outcome.success is success
    assert (rolled.outcome.success_levels, rolled.outcome.failure_levels) == expected
    assert t13.odds.of(attempt).success == success
    assert not rolled.sheet.character.tarot


@pytest.mark.parametrize("code", ["7C", "7Sx"])
def test_failure_is_complete(code):
    assert rolling.roll(under(code), "Boxing", 1).outcome.result is Result.COMPLETE_FAILURE


def test_a_stalemate_is_claimed_and_unbalance_gives_a_level_of_each_kind():
    tied = rolling.roll(under("6C"), "Boxing", 90, situations=["Stalemate (6♣)"])
    assert (tied.outcome.result, tied.sheet.character.tarot) == (Result.BORDERLINE, ())
    unbalanced = under("6S")
    assert [str(one) for one in unbalanced.wounds] == ["Distract 2♠"]
    assert levels(unbalanced) == (1, 1)


def test_double_score_doubles_or_halves():
    assert [roll(under(code), "3 4").outcome.score for code in ("QH", "QHx")] == [14, 3]


@pytest.mark.parametrize(("code", "drawn"), [("10H", 8), ("10D", 0.5), ("QH", 4), ("QHx", 1)])
def test_cards_change_the_draw_of_a_card_test(code, drawn):
    assert rolling.attempt_cards(under(code), "Boxing", 9).test.draw == drawn


def test_a_proficiency_is_gained_by_the_player_or_lost_by_the_target():
    played = t13.play_tarot(person("Bob"), "3D", by=person("Ann"))
    assert not played.sheet.character.tarot
    assert len(rolling.attempt(played.player, "Boxing", 5, proficiencies=2).test.dice) == 2
    assert roll(played.player, "3 3 1 2", proficiencies=2).outcome.score == 9
    assert roll(under("3H"), "3 3", proficiencies=2).outcome.score == 6


def test_chi_is_lost_down_to_nothing():
    assert [under(code, chi=12).chi for code in ("8D", "8Hx")] == [4, 0]


def test_hitch_doubles_the_reward_or_lifts_the_gnarls():
    assert hitches.trigger(under("JD"), "Hitch 0").sheet.chi == 2
    jinx = {"name": "Jinx", "facet": "Awe", "bane": 6, "gnarls": ["Chance"], "triggered": True}
    assert under(hitches=[*HITCHES, jinx]).block.hindrance.minus
    assert not under("JDx", hitches=[*HITCHES, jinx]).block.hindrance.minus


def test_wounds_are_shaken_off_relieved_mended_or_ignored():
    hurt = [wound("distract", 2), wound("distract", 3), wound("flesh", 5), wound("flesh", 7)]
    assert [one.pips for one in under("9C", wounds=hurt).wounds] == [5, 7]
    assert [one.pips for one in under("10C", wounds=hurt).wounds] == [2, 3, 5]
    assert not under("7H", wounds=[wound("flesh", 5, struck="Sword")]).wounds
    assert roll(under("AH", wounds=hurt[:1])).outcome.score == 6
    assert roll(under(wounds=hurt[:1])).outcome.score == 0


def test_heal_wounds_gives_two_levels_to_the_patients_treatment():
    hurt = under("KH", wounds=[wound("maiming", 9)])
    steps = t13.treat(hurt, 0, "first aid", "9H", healer=person("Bob")).steps
    assert any("+16 Pips" in step.text for step in steps)


def test_mimicking_costs_two_chi_a_pip():
    ann = person("Ann", chi=15)
    assert t13.play_tarot(ann, "7S", by=ann, mimic=True).sheet.chi == 1
    with pytest.raises(T13Error, match="Chi"):
        t13.play_tarot(ann, "8S", by=ann, mimic=True)


def test_a_crisis_leaves_each_player_their_best_card():
    ann, bob = person("Ann"), under("KD", sheet=person("Bob"))
    for code in ("AD", "QD"):
        bob = t13.play_tarot(bob, code, True, by=ann).sheet
    (kept,) = on_sheets.crisis({"a": ann, "b": bob})["b"].character.tarot
    assert (kept.card.code, kept.by) == ("AD", "Ann")


def test_the_house_rule_shows_cards_or_leaves_them_out():
    ann = person("Ann").character
    shown = t13.play_tarot(t13.Sheet(ann, t13.HouseRules(wyrd_tarot="Only shown")), "AD")
    assert shown.steps[0].prompt
    assert not shown.sheet.character.tarot
    unused = t13.Sheet(under("AD").character, t13.HouseRules(wyrd_tarot="Left out"))
    assert levels(unused) == (0, 0)
    with pytest.raises(T13Error, match="leave Wyrd Tarot out"):
        t13.play_tarot(unused, "AD")


def test_piles_and_spreads_are_saved_with_the_character(tmp_path):
    sheet = under("AS", "BJ", "7Sx", spreads=[{"kind": "plight", "cards": "7S, 8S, 9S"}])
    t13.save(sheet, tmp_path / "ann.yaml")
    loaded = t13.load(tmp_path / "ann.yaml")
    assert loaded.character == sheet.character
    assert loaded.character.tarot[1].card.black


@pytest.mark.parametrize(
    "pair",
    ["3D 3H", "4D 4H", "7D 7H", "9D 9H", "10D 10H", "4C 4S", "5C 5S", "6C 6S", "8C 8S", "9C 9S"],
)
def test_a_mirrored_card_does_crossed_what_its_partner_does_normal(pair):
    for one, other in (t13.cards(pair), t13.cards(pair)[::-1]):
        assert tarot.side(one, True).handlers == tarot.side(other, False).handlers


def test_crossed_sides_that_mirror_nothing():
    hurt = under("KHx", wounds=[wound("maiming", 9)])
    steps = t13.treat(hurt, 0, "first aid", "9H", healer=person("Bob")).steps
    assert any("−16 Pips" in step.text for step in steps)
    assert not under("10Sx", wounds=[wound("maiming", 9)]).wounds
    # The worst roll of 2d6 is 2, which Reduces to 1.
    assert rolling.attempt_cards(under("7Sx"), "Boxing", 9).test.draw == 1
