"""What the set-up and the table say of what a person has just done."""

import re

from t13book import load
from t13book.core.decisions import Move
from t13book.ordeal.state.results import Result
from t13book.rules.cards import cards
from t13book.widgets import Book, OrdealPanel
from tests.user import User
from tests.widgets.ordeal.visits import board, deal, visitor


def sides(user):
    return [entrant.side for entrant in user.panel.planner.setup.entrants]


def test_characters_join_the_side_last_used_until_they_are_moved(folder):
    user = User(OrdealPanel(Book(folder))).press("Set up an Ordeal")
    for name in ("Ser Anwen", "Mara Quill", "Rook the Red"):
        user.fill("Character", name).press("Add")
    assert sides(user) == ["Heroes"] * 3
    user.press("Move Rook the Red to Foes")
    user.fill("Character", "Toll").fill("Side", "foes").press("Add")
    assert sides(user) == ["Heroes", "Heroes", "Foes", "Foes"]


def test_a_reply_that_turns_my_attack_is_told_beside_my_next_choice(folder):
    user = User(OrdealPanel(Book(folder), ready="duel", seed=6)).press("Attack with Sabre")
    assert "Corvin Ash replies. Extending" in user.select("[data-part='just now']")[0].text


def test_that_reply_is_told_for_as_long_as_the_attack_is_in_flight(folder):
    user = visitor(folder, ready="duel").press("Settings").fill("The computer plays Corvin", False)
    deal(user, isolde="9C 3S 4S", corvin="JD QD", wild="10H 2D")
    sitting = user.panel.sitting
    moves = [Move(option="quick"), Move(cards=cards("9C")), Move(cards=cards("10H"))]
    moves += [Move(option="attack:Corvin Ash"), Move(option="0")]
    sitting.move(lambda state: state.applying(moves), sitting.revision)
    user.panel.refresh()
    # The Promise plays its Wyrd Tarot card before the attack is made.
    told = ["will now fall on Isolde" in user.text]
    while board(user.press("Choose for me")).strike:
        told.append("will now fall on Isolde" in user.text)
    assert told[:2] == [True, True]
    assert "Extending" in user.select("[data-part='just now']")[0].text
    assert "Extending" in user.select(".passage")[0].text


def test_the_results_name_a_lost_proficiency(folder):
    before = load(folder / "ser-anwen.yaml")
    after = before.edit(wounds=[{"level": "Maiming", "struck": "Personality", "slot": "Riding"}])
    assert Result("Ser Anwen", "", before, after).changes[1:] == ["loses the use of Riding"]


def test_a_wyrd_tarot_card_is_told_beside_the_next_choice(folder):
    user = User(OrdealPanel(Book(folder), ready="duel", seed=1))
    told = ""
    while not user.panel.value.outcome:
        user.press("Choose for me")
        told += "".join(box.text for box in user.select("[data-part='just now']"))
    assert re.search(r"Corvin Ash plays \w+ \(.+?\) on Isolde Marsh", told)
