"""Links that a release has made must go on opening. The fixture is never rewritten."""

import base64
import json
import zlib
from pathlib import Path

import pytest

from t13book import T13Error
from t13book.combat.bouts import migration
from t13book.combat.bouts.links import read_link, write_link
from t13book.combat.bouts.replay import Answer, Replay, read_move
from t13book.combat.bouts.setups import Bout, Setup
from tests.combat.fights import person
from tests.effects.in_fights.test_boosts import kit

FIXTURES = Path(__file__).parents[2] / "fixtures"


def played(link):
    bout, answers = read_link(link)
    replay = Replay(*bout.begin())
    whole = replay.extend_with(answers)
    replay.go_to(len(replay.beats), 0)
    return whole, replay


def stormy():
    """The attacker's Storm Edge brings a question before the defence is chosen."""
    cast = {"a": person("Al", **kit("Fury", "Fury")), "b": person()}
    return Bout(Setup.of(attacker="a", defender="b", cards="9h", pool="9h 2d"), cast)


def parried():
    replay = Replay(*stormy().begin())
    while asked := replay.beats[-1].state.decision:
        typed = {"defence": "Parry: Sword", "guard": "9h"}.get(asked.topic)
        replay.extend(read_move(asked, typed) if typed else asked.default)
    return replay


def unpacked(link):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(link + "==")))


def packed(version, bout, answers):
    return base64.urlsafe_b64encode(
        zlib.compress(json.dumps([version, [bout, answers]]).encode())
    ).decode()


def test_a_link_takes_the_default_for_a_question_that_it_never_met():
    replay = parried()
    met = [answer for answer in replay.answers if answer.topic != "boost"]
    assert len(met) < len(replay.answers)
    whole, opened = played(write_link(stormy(), met))
    assert (whole, opened.over, opened.moves) == (True, True, replay.moves)
    assert "the attack is Parried" in opened.as_text()


def test_a_link_that_was_shared_midway_waits_at_its_own_question():
    whole, opened = played(write_link(stormy(), [Answer("Dee", "defence", None)]))
    assert (whole, opened.decision.topic) == (True, "defence")
    assert opened.moves


def test_a_finished_link_is_played_past_new_questions_at_its_end():
    whole, opened = played(write_link(stormy(), [Answer("", "", None)]))
    assert (whole, opened.over) == (True, True)


@pytest.mark.parametrize("answer", [Answer("Dee", "gone", "none"), Answer("Dee", "defence", "Fly")])
def test_an_answer_that_cannot_be_given_stops_the_link_with_nothing_guessed(answer):
    whole, opened = played(write_link(stormy(), [answer, Answer("", "", None)]))
    assert (whole, opened.moves) == (False, [])


def test_a_version_2_link_takes_the_default_for_a_topic_that_is_new(monkeypatch):
    monkeypatch.setattr(migration, "_TOPICS_THEN", migration._TOPICS_THEN - {"boost"})
    replay = parried()
    texts = [answer.text for answer in replay.answers[:-1] if answer.topic != "boost"]
    _, (bout, _) = unpacked(write_link(stormy(), []))
    whole, opened = played(packed(2, bout, texts))
    assert (whole, opened.moves) == (True, replay.moves)


@pytest.mark.parametrize(("version", "why"), [(1, "damaged"), (4, "newer"), ("3", "damaged")])
def test_a_link_of_another_version_is_refused(version, why):
    _, contents = unpacked(write_link(stormy(), []))
    with pytest.raises(T13Error, match=why):
        read_link(packed(version, *contents))


def test_a_version_2_link_plays_to_its_end():
    frozen = json.loads((FIXTURES / "attack-links-2.json").read_text())
    bout, moves = read_link(frozen["storm"])
    assert bout.cast["a"].character.used == {"resolved.liberty": "Scene"}
    replay = Replay(*bout.begin())
    assert replay.extend_with(moves)
    replay.go_to(len(moves), 999)
    assert "the attack is Parried" in replay.as_text()
