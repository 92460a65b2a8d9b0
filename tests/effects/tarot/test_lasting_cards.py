"""Cards on Descendants, Reserves, and cards that change Wounds, Hitches and second rolls."""

import pytest

import t13book as t13
from t13book import T13Error, cards, rolling
from t13book.character.testing.second_chances import roll_again, second_chance
from t13book.combat import distress, end_round, players
from t13book.ordeal import referee
from tests.combat.fights import wound
from tests.effects.tarot.test_hands import codes, with_hand
from tests.effects.tarot.test_in_attacks import strike
from tests.effects.tarot.test_in_ordeals import holding, table
from tests.effects.tarot.test_on_sheets import levels, roll, under
from tests.ordeal.tables import TASK, person


def on_sword(code, sheet=None):
    sheet, crossed = sheet or person("Ann"), code.endswith("x")
    return t13.play_tarot(sheet, code.removesuffix("x"), crossed, on="sword", seed=1).sheet


def sword_levels(sheet):
    outcome = rolling.roll(sheet, "Sword", 5, seed=1).outcome
    return outcome.success_levels - outcome.failure_levels


def test_a_descendant_has_a_pile_of_its_own_that_works_when_it_is_used():
    ann = on_sword("AD")
    assert (sword_levels(ann), levels(ann)) == (2, (0, 0))
    assert sword_levels(under("AD", sheet=ann)) == 4
    assert sword_levels(on_sword("QD", ann)) == 0
    assert sword_levels(under("JHx", sheet=ann)) == 2
    assert not rolling.roll(on_sword("7S"), "Sword", 5, seed=1).sheet.character.tarot
    with pytest.raises(T13Error, match="Descendant of Ann"):
        t13.play_tarot(ann, "AD", on="Boxing")


def test_a_descendant_takes_and_loses_its_own_wounds():
    assert [one.struck for one in on_sword("6S").wounds] == ["Sword"]
    hurt = person("Ann", wounds=[wound("flesh", 5, struck="Sword"), wound("maiming", 9)])
    assert [one.pips for one in on_sword("10C", hurt).wounds] == [9]


def test_a_pile_follows_its_descendant_into_a_file_and_a_new_name(tmp_path):
    ann = on_sword("AD").edit_annex("Sword", name="Blade")
    t13.save(ann, tmp_path / "ann.yaml")
    assert t13.load(tmp_path / "ann.yaml").character.tarot[0].on == "Blade"


def test_a_card_from_the_hand_goes_on_a_weapon_and_counts_in_its_attack():
    game = holding("AS 5C", "", "9H").answer("tarot", "play:5C", "descendant", "Bob's Sword")
    assert game.answer("5C Normal on Bob's Sword").who("Bob").descendant_grt == {"Sword": 2}
    game.answer("tarot", "play:AS", "descendant", "Ann's Sword", "AS Normal on Ann's Sword")
    game.answer("full:Sword", "9H").carry_on()
    assert "adds 21 Pips to the attack" in game.text


def test_aegis_on_a_descendant_guards_its_holder():
    assert not t13.attack(person("Bob"), on_sword("3C"), "KH", player=players.plain, seed=1).wounds


def reserve(game, name="Ann"):
    return game.who(name).sheet.character.tarot[0].reserve


@pytest.mark.parametrize(("code", "name"), [("JC", "Charm"), ("KC", "Magic"), ("QC", "Plan")])
def test_a_reserve_is_filled_by_one_action_and_joins_another(code, name):
    game = table("9H 4S", **TASK).rule(referee.play_tarot, "Ann", code)
    game.answer("quick", "9H", f"tarot reserve:Ann's {name} Reserve")
    assert reserve(game) == cards("9H")
    while game.asked != ("Ann", "moment"):
        game.answer("wait")
    game.answer("quick", "9H")
    assert (game.board.action.cards, reserve(game)) == (cards("4S 9H"), ())


@pytest.mark.parametrize(
    ("code", "cover", "left"),
    [("JC", "AD", 1), ("JC", "JCx", 0), ("KC", "KCx", 0), ("QC", "AD", 0), ("QC", "7S", 1)],
)
def test_what_covering_does_to_a_reserve(code, cover, left):
    ann = under(cover, tarot=[{"card": code, "reserve": ["9H"]}])
    assert len(ann.character.tarot[0].reserve) == left


def test_each_ally_gives_one_card_to_a_plan():
    sheets, allies = {"Ann": with_hand("Ann", "2D 3D")}, {"Cy": {"side": "A"}}
    game = table(sheets=sheets, entrants=allies).rule(referee.play_tarot, "Cy", "QC")
    game.answer("tarot", "plan:Cy's Plan Reserve", "3D", "tarot")
    assert (reserve(game, "Cy"), game.who("Ann").hand) == (cards("3D"), cards("2D"))
    assert not [option for option in game.state.decision.options if "Plan" in option.label]


def test_a_crossed_plan_prepares_the_whole_hand_and_draws_another():
    ann = under("QCx", sheet=with_hand("Ann", "2D 3D"))
    assert (ann.character.tarot[0].reserve, len(codes(ann))) == (cards("2D 3D"), 5)


def test_ignore_wounds_gives_back_what_they_took():
    maimed = [wound("maiming", 9, struck="Boxing", slot="Root")]
    assert under(wounds=maimed).annex("Boxing").boon < person("Ann").annex("Boxing").boon
    assert under("AH", wounds=maimed).annex("Boxing").boon == person("Ann").annex("Boxing").boon
    dead = [wound("carnage", 21)]
    assert [under(*up, wounds=dead).unconscious for up in ([], ["AH"], ["AH", "AD"])] == [1, 0, 1]


def test_crossed_each_wound_acts_a_level_higher():
    # A Distract costs one of Boxing's two dice, as a Flesh Wound does.
    assert roll(under("AHx", wounds=[wound("distract", 2)]), "4").outcome.score == 4
    known = [{"name": "Maps", "facet": "Key"}]
    cut = under("AHx", wounds=[wound("flesh", 5)], proficiencies=known)
    assert (cut.proficiencies, len(roll(cut).sheet.wounds)) == ((), 1)
    maimed = under("AHx", wounds=[wound("maiming", 9, struck="Boxing", slot="Root")])
    assert maimed.annex("Boxing").crippled
    mortal = [wound("mortal", 16)]
    assert [under(*up, wounds=mortal).unconscious for up in ([], ["AHx"])] == [False, True]


def test_crossed_a_distract_costs_an_action_a_card():
    hurt = {"Ann": under("AHx", wounds=[wound("distract", 2)])}
    assert "It costs a card" in table("9H 4S", sheets=hurt).answer("full:Boxing").text


@pytest.mark.parametrize(
    ("al", "dee", "name"), [("", "", "Dying"), ("ASx", "", "Scarred"), ("", "ASx", "Scarred")]
)
def test_no_hitch_given_or_taken_under_a_crossed_death_is_dying(al, dee, name):
    _, played = strike("KS KH QH QS QD JS", al.split(), dee.split())
    ended, _ = end_round(played.table)[0].play_out(players.plain)
    assert ended.board.who("Dee").sheet.character.hitches[-1].name == name


def test_under_death_even_the_hitch_of_a_trauma_is_dying():
    struck = (distress(under(*up), "KH", pay=False, die=1).sheet for up in ([], ["AS"]))
    assert [sheet.character.hitches[-1].name for sheet in struck] == ["Trauma", "Dead"]


def test_fear_is_a_card_in_a_psychology_test():
    feared = {"bob": under("KS", sheet=person("Bob"))}
    claimed = {"company": feared, "situations": ["Fear (K♠)"]}
    plain, afraid = (
        rolling.attempt_cards(person("Ann"), "Boxing", 9, **more).roll(cards="KH QH").outcome.score
        for more in ({}, claimed)
    )
    assert plain - afraid == 8
    assert roll(under("KSx"), situations=["Fear (K♠, Crossed)"]).outcome.score == 6 + 16


@pytest.mark.parametrize("ann", [under("2S"), with_hand("Ann", "2S")], ids=["waiting", "in Hand"])
def test_reroll_is_spent_only_on_a_second_roll_which_stands(ann):
    first = roll(ann, "3 3")
    again = roll_again(first, faces="1 1")
    assert (again.outcome.score, second_chance(again)) == (2, None)
    with pytest.raises(T13Error, match="no Wyrd Tarot card"):
        roll_again(again)


def test_a_crossed_crisis_rerolls_only_a_crisis():
    assert second_chance(roll(under("2Cx"), "1 1")) is None
    crisis = roll(under("2Cx"), "3 3 6 6", proficiencies=3)
    again = roll_again(crisis, faces="3 3 1 2")
    assert (bool(crisis.outcome.crisis), again.outcome.crisis, again.fusable) == (True, None, ())


def test_a_waiting_reroll_follows_a_failure_at_the_table():
    game = table().rule(referee.play_tarot, "Ann", "2S")
    game.rule(referee.call_test, "Ann", "Boxing", 99, proficiencies=1)
    assert "Reroll (2♠) is spent" in game.text
    assert not game.who("Ann").sheet.character.tarot


def test_drop_prop_picks_one_at_random():
    owned = [{"name": name, "root": "Key", "channel": "Key"} for name in ("Lamp", "Rope")]
    game = table(typed=True, sheets={"Bob": person("Bob", descendants=owned)}).carry_on()
    game.rule(referee.play_tarot, "Bob", "7D")
    assert game.state.decision.most == 2
    assert "Bob drops Rope" in game.answer(2).text
