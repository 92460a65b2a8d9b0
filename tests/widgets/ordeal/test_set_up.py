"""The set-up's controls reach the entry that they were drawn for, and refuse in its words."""

import json

import pytest


def press_twice(user, label):
    control = user.control(label)
    for _ in range(2):
        user.surfaces[0].handle(control["data-do"], json.loads(control["data-args"]), {}, "")
    return user.surfaces[0].error


def test_removing_a_character_twice_spares_the_next(planner):
    planner.press("Details of Rook the Red")
    assert "already been removed" in press_twice(planner, "Remove Mara Quill")
    planner.fill("Success Levels", 2)
    (left,) = planner.panel.planner.setup.entrants
    assert (left.sheet.name, left.levels) == ("Rook the Red", 2)


def test_removing_an_obstacle_twice_spares_its_twin(planner):
    planner.press("Stages").press("Add a Stage").press("Add an Obstacle").press("Add an Obstacle")
    planner.fill("Its Difficulty", 11, nth=1)
    assert "already been removed" in press_twice(planner, "Remove Obstacle")
    assert [one.difficulty for one in planner.panel.planner.setup.stages[0].obstacles] == [11]


def test_removing_a_stage_leaves_people_on_the_stage_that_they_had(planner):
    planner.press("Stages").press("Add a Stage").press("Add a Stage").press("Add a Stage")
    planner.press("Who").press("Details of Mara Quill").fill("First Stage", 3)
    planner.press("Stages").press("Stage 1: Stage 1")
    assert "already been removed" in press_twice(planner, "Remove this Stage")
    setup = planner.panel.planner.setup
    assert [stage.name for stage in setup.stages] == ["Stage 2", "Stage 3"]
    assert setup.entrants[0].stage == 2


@pytest.mark.parametrize(
    ("tab", "label", "typed", "message"),
    [
        ("Stakes", "Wild Pool", 99, "This must be from 1 to 26"),
        ("Stakes", "Phases a Stage", 0, "This must be from 1 to 1,000"),
        ("Table", "Packs", "x", "This must be a whole number"),
    ],
)
def test_a_field_is_refused_without_a_code_name(planner, tab, label, typed, message):
    assert planner.press(tab).fill(label, typed).error.startswith(message)


def test_a_form_names_the_field_as_it_is_labelled(planner):
    planner.press("Stakes").fill("Allow side bets and raises", True).press("Start").press("Join")
    error = planner.fill("Success Levels", 99).press("Bring them in").error
    assert error.startswith("Success Levels: ")
    planner._typed = {}
    assert planner.press("Bets").fill("How much", 0).press("Bet on Foes").error[:8] == "How much"
