"""Chi from Personas, and what a new Scene or Stage gives back."""

import pytest

from t13book import T13Error
from t13book.ordeal import Ordeal, referee
from tests.ordeal.tables import Game, person

# Eight Hitches of Bane 6 and a Persona make Value 8 × 21 + 66 = 234. That is Boon 29,
# whose Draw is the Gain.
GAIN = 2
STAGES = {"goal": "task", "stages": [{"difficulty": 5}, {"difficulty": 50}]}


def table(persona, *piles, **fields):
    return Game(*piles, sheets={"Ann": person("Ann", persona=persona)}, **fields)


def chi(game):
    return game.who("Ann").sheet.chi


@pytest.mark.parametrize(
    ("persona", "card", "use", "other"),
    [
        ("Enigma", "2H", "prepare:", "9H"),
        ("Fury", "2C", "attack:Bob", "2H"),
        ("Heresy", "2H", "attack:Bob", "2C"),
        ("Key", "9S", "prepare:", "9H"),
        ("Liberty", "9H", "prepare:", "9S"),
        ("Orthodox", "9D", "wall", "9C"),
        ("Trial", "9S", "move:", "9D"),
        ("Wyrd", "9C", "prepare:", "9D"),
        ("Zeal", "9D", "move:", "9C"),
    ],
)
def test_a_card_that_suits_the_persona_pays(persona, card, use, other):
    assert [chi(table(persona, one).answer("quick", use)) for one in (card, other)] == [GAIN, 0]


@pytest.mark.parametrize(
    ("persona", "pays", "does_not"),
    [
        ("Inertia", ["wait"], ["full:Boxing", "9H", "nothing"]),
        ("Virtue", ["quick", "move:"], ["quick", "attack:Bob"]),
        ("Burden", ["full:Sword", "9H", "move:"], ["full:Boxing", "9H", "move:"]),
        ("Awe", ["full:Personality", "9H", "attack:Bob"], ["quick", "attack:Bob"]),
        ("Miasma", ["quick", "attack:Bob"], ["quick", "move:"]),
    ],
)
def test_a_deed_that_suits_the_persona_pays(persona, pays, does_not):
    games = (table(persona, "9H").answer(*moves).carry_on() for moves in (pays, does_not))
    assert [chi(game) for game in games] == [GAIN, 0]


def test_a_mocker_matches_the_last_card():
    def after(played):
        game = table("Jeer", played, "7C").answer("wait", "quick", "move:")
        return chi(game.answer("quick", played, "move:"))

    assert [after(one) for one in ("7H", "9C", "9H")] == [GAIN, GAIN, 0]


def test_a_trailblazer_shoots_and_a_leader_spots():
    ranged = {"space": "measured", "entrants": {"Ann": {"shoots": True}}}
    assert chi(table("Yonder", "9H", **ranged).answer("quick", "attack:Bob")) == GAIN
    beside = {"Cy": {"side": "A", "shoots": True}}
    game = table("Dominion", "9H", space="measured", entrants=beside)
    assert chi(game.answer("quick", "prepare:Cy")) == GAIN


def test_an_adventurer_is_attacked_and_a_guardian_defends_with_clubs():
    assert chi(table("Gossamer", "", "2H").answer("wait", "quick", "attack:Ann")) == GAIN
    game = table("Rook", "9C", "2H", top="3H 4H", entrants={"Ann": {"standing": "Ask me"}})
    assert chi(game.answer("wait", "quick", "attack:Ann", "Block: Rook", "9C").carry_on()) == GAIN


@pytest.mark.parametrize(
    ("earning", "gains"), [("Once a Round", 1), ("Every time", 2), ("Only when claimed", 0)]
)
def test_how_often_it_pays(earning, gains):
    assert chi(table("Inertia", earning=earning).answer("wait", "wait", "wait")) == gains * GAIN


def test_it_pays_again_in_the_next_round():
    game = table("Inertia").answer("wait").rule(referee.end_round).carry_on()
    assert chi(game.rule(referee.give_turn, "Ann").answer("wait")) == 2 * GAIN


@pytest.mark.parametrize(("persona", "drawn"), [("Nature", "9H"), ("Quiet", "9D")])
def test_a_drawn_card_stays_hidden_until_the_round_ends(persona, drawn):
    def waited(top):
        game = table(persona, top=f"2S {top}", entrants={"Ann": {"proficiencies": 0}})
        return game.answer("wait", "wait")

    lucky, unlucky = waited(drawn), waited("9S")
    assert lucky.text == unlucky.text
    assert lucky.board.view("Bob").players == unlucky.board.view("Bob").players
    assert [chi(game.rule(referee.end_ordeal)) for game in (lucky, unlucky)] == [GAIN, 0]


def test_a_fiend_discards_low():
    def after(gone):
        game = table("Sin", "2H 3H 4H 5H 6H 7H 8H 9H", top="KS").answer("wait", gone)
        return chi(game.rule(referee.end_ordeal))

    assert [after("2H"), after("KS")] == [GAIN, 0]


def test_a_claim_keeps_to_the_limit():
    game = table("Craft").rule(referee.earn_chi, "Ann", "Smith")
    assert chi(game) == GAIN
    with pytest.raises(T13Error, match="for this Round"):
        game.rule(referee.earn_chi, "Ann", "Smith")
    with pytest.raises(T13Error, match="Bob has no Smith"):
        game.rule(referee.earn_chi, "Bob", "Smith")


def test_a_new_scene_gives_back_a_twist_and_what_is_once_a_scene():
    used = {"A trick": "Scene", "A miracle": "Story"}
    game = Game(sheets={"Ann": person("Ann", core="Zeal", used=used)})
    assert len(game.who("Ann").sheet.character.used) == 2
    one = game.rule(referee.new_scene).who("Ann").sheet.character
    assert (one.twists, list(one.used)) == (1, ["A miracle"])


def test_a_new_stage_gives_back_only_what_is_once_a_stage():
    game = Game("9H", **STAGES)
    spent = game.who("Ann").sheet.edit(used={"A trick": "Scene", "A knack": "Stage"})
    game.rule(Ordeal.amended, game.state.start.having("Ann", sheet=spent))
    assert list(game.answer("quick", "stage").who("Ann").sheet.character.used) == ["A trick"]


def test_an_open_trigger_pays_alike_whatever_was_prepared_face_down():
    held = []
    for hidden in ("2S", "2H"):
        sheets, entrants = (
            {"Ann": person("Ann", persona="Athlete")},
            {"Ann": {"style": "Enigmatic"}},
        )
        game = Game(f"{hidden} 9S", sheets=sheets, entrants=entrants)
        game.answer("quick", hidden, "prepare:", "wait", "quick", "", "move:")
        held.append(game.who("Ann").sheet.chi)
        held.append(game.rule(referee.end_round).carry_on().who("Ann").sheet.chi)
    assert held == [2] * 4
