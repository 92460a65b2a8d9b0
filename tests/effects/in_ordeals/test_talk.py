"""The effects that bear on Impressions and Social Actions."""

import pytest

import t13book as t13
from t13book import social
from t13book.character.stress import stress
from t13book.combat import act_on_trauma
from t13book.ordeal import referee
from tests.effects.on_sheets.test_traumas import act, bearing, offered, struck
from tests.ordeal.parleys import Parley, talker


def views(one, other):
    return social.impression(one, other).current, social.impression(other, one).current


@pytest.mark.parametrize(
    ("card", "crossed", "before", "after"),
    [
        ("2D", False, (3, -9), (-7, -9)),
        ("2D", True, (3, -9), (6, -5)),
        ("2H", False, (9, -4), (9, 7)),
        ("2H", True, (0, 6), (-1, 2)),
    ],
)
def test_foe_and_friend_move_both_views(card, crossed, before, after):
    ann, bob = talker("Ann", Bob=before[0]), talker("Bob", Ann=before[1])
    played = t13.play_tarot(bob, card, crossed, by=ann)
    assert views(played.player, played.sheet) == after


def test_the_referees_friend_is_left_to_the_referee():
    played = t13.play_tarot(talker("Bob"), "2H")
    assert played.steps[-1].prompt
    assert not played.sheet.character.impressions


def talk(card, crossed=False):
    game = Parley("6C 9C", "", needs=10, tarot="Applied")
    game.rule(referee.play_tarot, "Ann", card, "Crossed" if crossed else "Normal")
    return game.rule(referee.set_cards, "Top of the deck", "7D")


@pytest.mark.parametrize(
    ("card", "crossed", "levels", "lasts"),
    [("4C", False, 1, 0), ("4S", False, -1, 0), ("JC", False, 2, 1), ("JC", True, -2, 1)],
)
def test_a_card_for_social_actions_applies_unasked(card, crossed, levels, lasts):
    game = talk(card, crossed).answer("say:6C:Befriend")
    assert game.view("Bob", "Ann") == 3 + levels
    assert len(game.who("Ann").sheet.character.tarot) == lasts


def test_a_charm_reserve_adds_its_card():
    game = talk("JC").answer("keep:Ann's Charm Reserve", "9C", "wait")
    game.rule(referee.set_cards, "Top of the deck", "9D").answer("say:6C:Charm", "9C")
    assert "24 Pips against 12 is a Complete Success" in game.text
    assert game.view("Bob", "Ann") == 4 + 2


def test_friend_wins_a_parley_from_the_hand_but_cannot_be_mimicked_there():
    ann = talker("Ann", {"type": "hero", "chi": 60, "hand": ["2H"], "hand_dealt": True}, Bob=0)
    game = Parley("6C", "", tarot="Applied", sheets={"Ann": ann}).answer("tarot")
    assert "Parley" in game.refusal("mimic")
    game.answer("play:2H", "2H Normal on Bob", "wait").carry_on()
    assert game.state.outcome.winners == ("A",)


def test_popular_is_one_more_level():
    hitch = {"name": "Shy", "facet": "Dominion", "bane": 3, "resolved": "edge"}
    game = Parley("6C", "7D", needs=9, sheets={"Ann": talker("Ann", {"hitches": [hitch]}, Bob=0)})
    assert game.answer("say:6C:Befriend").view("Bob", "Ann") == 4


@pytest.mark.parametrize(("start", "gained"), [(-4, 0), (-5, 1), (-7, 0)])
def test_a_familiar_is_stressed_as_a_view_of_them_falls_below_unfavourable(start, gained):
    done = social.act(talker("Ann", {"persona": "Nature"}), "Annoy", talker("Bob", Ann=start))
    assert stress.total(done.sheet) == gained


def test_a_histrionic_speaker_passes_on_stress():
    ann = talker("Ann", {"stress": [{"die": "Key", "stress": 9}]})
    done = social.act(ann, "Chat", talker("Bob"))
    assert (stress.total(done.sheet), stress.total(done.listener)) == (9 - 2, 2 + 1)


@pytest.mark.parametrize(("d6", "after"), [("3", 2), ("4", 2 + 3)])
def test_an_obsession_surfaces_with_its_strength(d6, after):
    sheet = act(bearing("AD", 2), "Give it a strength", "3")
    assert offered(sheet) == ["Roll for this Scene"]
    assert stress.total(act(sheet, "Roll for this Scene", d6)) == after


def test_a_compulsion_is_given_in_to_or_resisted():
    sheet = act(bearing("3D", 4), "Give it a strength", "3")
    assert [stress.total(act(sheet, way)) for way in ("Give in", "Resist it")] == [1, 7]
    assert act_on_trauma(sheet, 0, "Roll for this Scene", "6").steps[-1].prompt


def test_notoriety_sets_what_strangers_think():
    mary = act(bearing("KD"), "Say what is said of them", "Hostile (−8)").edit(name="Mary")
    holders = [talker("Bob"), talker("Bob", {"fame": 2}), talker("Bob", Mary=3)]
    # By their names alone, Bob would start at −1.
    assert [social.impression(bob, mary).current for bob in holders] == [-8, -4, 3]


def test_a_romance_turns_stress_into_trust():
    ann = bearing("AH", 3).edit(name="Ann", impressions=[{"name": "Bob", "current": 5}])
    bob = talker("Bob", Ann=6)
    for expected in ((6, 7), (7, 7)):
        done = social.grow_closer(ann, bob)
        ann, bob = done.sheet, done.listener
        assert views(ann, bob) == expected
    assert stress.total(ann) == 1
    with pytest.raises(t13.T13Error, match="as far as this goes"):
        social.grow_closer(ann, bob)


def test_nightmares_take_all_stress():
    landed = struck("6H", 6)
    assert stress.total(landed.sheet) == 0
    assert any("6 Stress makes 2 recurring nightmares" in step.text for step in landed.steps)


def test_an_uncertain_character_builds_a_refuge_and_retreats_there():
    sheet = act(bearing("AS", 5, points=5), "Build the refuge", "3")
    assert stress.total(act(sheet, "Retreat there, or act unsure")) == 1
