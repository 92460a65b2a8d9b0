"""On whom a bought card can be played, and what the log keeps back about face-down cards."""

import pytest

import t13book as t13
from t13book import cards
from t13book.combat.state.table import Table
from t13book.core.errors import T13Error
from t13book.ordeal import referee
from tests.effects.in_ordeals.test_monsters import monstrous
from tests.effects.tarot.test_in_ordeals import holding, table
from tests.ordeal.tables import TALENT, Game, person


def spending(facet, label, **fields):
    """Ann attacks Bob with two Success Levels to spend. Cy is her ally, and Di is his."""
    ann = person("Ann", annexes=[{"name": "Boxing", **TALENT, "channel": facet}], **fields)
    others = {"Ann": {"standing": "Ask"}, "Cy": {"side": "A"}, "Di": {"side": "B"}}
    game = table("9H 10S", top="2C 3C KD QD", sheets={"Ann": ann}, entrants=others)
    game.spends = True
    game.rule(referee.play_tarot, "Ann", "AD").answer("full:Boxing", "9H", "attack:Bob")
    return game.answer(next(one.key for one in game.state.decision.options if label in one.label))


@pytest.mark.parametrize(("facet", "targets"), [("Virtue", "Ann Cy"), ("Wyrd", "Ann Bob")])
def test_a_card_bought_with_levels_goes_only_where_its_facet_allows(facet, targets):
    game = spending(facet, "as Wyrd Tarot").answer("10S")
    offered = {one.key.removesuffix(", face down").split()[-1] for one in game.state.decision.legal}
    assert offered == set(targets.split())


def test_cards_that_levels_prepare_in_an_enigmatic_reserve_are_not_named():
    style = [{"name": "Poise", "facet": "Enigma", "style": True}]
    game = spending("Virtue", "Prepare two", proficiencies=style)
    assert game.who("Ann").prepared == cards("KD QD")
    assert "K♦" not in game.text


def test_a_doom_weavers_face_down_card_is_not_named():
    game = monstrous("Wyrd", "AS 2C", tarot="Applied")
    game.steps.clear()
    game.answer("power:monster.wyrd", "tarot", "AS", "AS Crossed on Bob, face down")
    assert game.who("Bob").sheet.character.tarot[0].card == cards("AS")[0]
    assert "A♠" not in game.text


def test_a_card_that_will_only_be_shown_cannot_be_played_face_down():
    game = holding("AS", tarot="Only shown").answer("tarot", "play:AS")
    assert {one.key for one in game.state.decision.options} == {
        *(f"AS {way} on {name}" for way in ("Normal", "Crossed") for name in ("Ann", "Bob")),
        "none",
    }


def test_a_mimicked_card_cannot_be_played_face_down():
    game = holding().answer("tarot", "mimic", "JD")
    assert {one.key for one in game.state.decision.options} == {
        *(f"JD {way} on {name}" for way in ("Normal", "Crossed") for name in ("Ann", "Bob")),
        *("none", "descendant"),
    }
    ann = person("Ann", chi=15)
    with pytest.raises(T13Error, match="mimicked card is played face up"):
        t13.play_tarot(ann, "7S", by=ann, mimic=True, face_down=True)


@pytest.mark.parametrize(
    ("ready", "code"),
    [
        (lambda: spending("Wyrd", "as Wyrd Tarot"), "10S"),
        (
            lambda: monstrous("Wyrd", "AS 2C", tarot="Applied").answer(
                "power:monster.wyrd", "tarot"
            ),
            "AS",
        ),
    ],
    ids=["Pool", "Monster Pool"],
)
def test_a_face_down_card_stays_among_those_that_others_have_not_seen(ready, code):
    game, (secret,) = ready(), cards(code)
    unseen = game.state.view("Bob").board.deck.cards.count(secret)
    for answer in (code, f"{code} Crossed on Bob, face down"):
        deck = game.answer(answer).state.view("Bob").board.deck
        assert secret not in deck.discards
        assert deck.cards.count(secret) == unseen


def test_a_significators_card_cannot_be_played_face_down():
    seer = person("Ann", core="Enigma", chosen={"Enigma": "JD"}, chi=15)
    game = Game("2S 3S", sheets={"Ann": seer}, tarot="Applied")
    options = game.answer("quick", "2S", "tarot:Significator").state.decision.options
    assert {option.key for option in options} == {
        f"JD {way} on {name}" for way in ("Normal", "Crossed") for name in ("Ann", "Bob")
    }


def test_a_hand_card_in_a_pool_cannot_be_told_from_the_unseen_deck():
    ace, two = (holding(code, "", "9H").answer("tarot", "pool", code) for code in ("AS", "2D"))
    assert ace.state.view("Bob").board.deck == two.state.view("Bob").board.deck
    assert Table.view(ace.board, "B").deck == Table.view(two.board, "B").deck


def test_a_card_that_may_yet_go_face_down_is_not_in_the_work_that_others_see():
    ace, two = (
        monstrous("Wyrd", "AS 2C", tarot="Applied").answer("power:monster.wyrd", "tarot", code)
        for code in ("AS", "2C")
    )
    assert ace.state.agenda != two.state.agenda
    assert ace.state.view("Bob").agenda == two.state.view("Bob").agenda


def test_enigmas_critical_lays_a_drawn_card_face_down():
    sly = {"name": "Boxing", **TALENT, "root": "Enigma", "nimbeds": ["Key"]}
    sheets, asks = {"Ann": person("Ann", annexes=[sly])}, {"Ann": {"standing": "Ask"}}
    game = table("QH", top="2C 3C 10D", sheets=sheets, entrants=asks)
    game.answer("full:Boxing", "QH", "attack:Bob")
    assert game.asked == ("Ann", "which way")
    way = next(one.key for one in game.state.decision.options if "face down" in one.label)
    game.answer(way, "10D Normal on Bob, face down")
    assert game.state.view("Bob").board.who("Bob").sheet.character.tarot[0].card is None
    assert "10♦" not in game.text
