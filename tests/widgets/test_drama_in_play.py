"""Drama dice in fights, the two Hazards that have figures, the Ratchet, and Acts and Plots."""

import pytest

import t13book as t13
from t13book.character import embodiments
from t13book.character.stress import hazards, stress
from t13book.character.stress.drama import DramaPool
from t13book.combat import players
from t13book.ordeal import referee
from t13book.store.ordeals import read_ordeal, write_ordeal
from t13book.widgets import AttackPanel, Book
from tests.ordeal.tables import DOOR, TALENT, TASK, Game, person
from tests.user import User
from tests.widgets.attacking import played_out
from tests.widgets.test_tension import drama_of


def stressed(amount, name="Ann", **fields):
    return stress.gain(person(name, **fields), amount).sheet


def failures(sheet, **choices):
    rolled = t13.rolling.roll(sheet, "Boxing", 5, faces="3 3", **choices)
    return rolled.outcome.failure_levels, rolled.sheet


@pytest.mark.parametrize(
    ("scene", "act", "plot", "after"),
    [(4, 3, 3, (3, 3)), (5, 3, 3, (4, 3)), (6, 4, 3, (5, 4)), (1, 3, 5, (2, 4))],
)
def test_a_scene_two_from_its_act_pulls_it_and_the_act_pulls_its_plot(
    folder, scene, act, plot, after
):
    _, user = drama_of(folder)
    user.fill("Tension Level", scene).fill("Act's Tension", act).fill("Plot's Tension", plot)
    user.press("Record the Scene")
    saved = Book(folder).drama
    assert (saved.tension, saved.act, saved.plot) == (scene, *after)


def test_a_failure_hazard_is_a_level_for_each_two_stress_and_falls_on_one_test(folder):
    book, user = drama_of(folder, stress=[{"die": "Boxing", "stress": 5}])
    assert "An Obstacle gains 6 Pips" in user.text
    assert (
        "Tam has 5"
        in user.fill("Hazard's Failure Levels", 3).press("Relieve 2 Stress for each").error
    )
    user.fill("Hazard's Failure Levels", 2).press("Relieve 2 Stress for each")
    assert stress.total(book.sheet("tam")) == 5 - 4
    levels, after = failures(book.sheet("tam"))
    assert (levels, failures(after)[0]) == (2, 0)
    assert not user.fill("Tension Level", 5).offers("Relieve 2 Stress for each")
    with pytest.raises(t13.T13Error, match="from 1 to 4"):
        hazards.failure(stressed(4), 1, tension=5)


def test_a_failure_hazard_costs_one_action_of_an_ordeal_8_pips():
    game = Game("KH", sheets={"Ann": stressed(2)}, **TASK).rule(referee.failure_hazard, "Ann")
    assert game.answer("quick", "stage").player("Ann").progress == 13 - 8
    assert not game.who("Ann").sheet.character.kept


@pytest.mark.parametrize(("tension", "pips"), [(2, 3), (4, 9), (6, 15)])
def test_an_obstacle_hazard_adds_three_pips_for_each_level_above_one(tension, pips):
    game = Game(**DOOR, tension=tension).rule(referee.obstacle_hazard, 1)
    assert game.board.setup.stages[0].obstacles[0].difficulty == 12 + pips


@pytest.mark.parametrize(
    ("setup", "refusal"),
    [(DOOR | {"tension": 1}, "from 2 to 6"), (TASK, "no Obstacle"), ({}, "no Stages")],
)
def test_an_obstacle_hazard_needs_an_obstacle_and_some_tension(setup, refusal):
    with pytest.raises(t13.T13Error, match=refusal):
        Game(**setup).rule(referee.obstacle_hazard, 1)


@pytest.mark.parametrize(("tension", "levels"), [(3, 0), (4, 2), (5, 1)])
def test_the_ratchet_is_two_failure_levels_on_the_pressed_side_at_tension_four(tension, levels):
    ann = embodiments.press(person("Ann")).sheet
    assert failures(ann, tension=tension)[0] == levels
    blow = t13.attack(ann, person("Bob"), "KH QH", tension=tension, player=players.plain, seed=1)
    assert blow.table.strikes[0].costs == 8 * levels
    game = Game("KH", tension=tension, **TASK).rule(referee.set_pressed, "Ann")
    assert game.answer("quick", "stage").player("Ann").progress == max(13 - 8 * levels, 0)
    assert failures(person("Bob"), tension=4)[0] == 0


def test_the_pressed_side_is_kept_on_the_sheet_and_shown_in_the_attack_tab(folder):
    _, user = drama_of(folder)
    user.fill("Tension Level", 4).fill("On the Pressed side of the Ratchet", True)
    attack = User(AttackPanel(Book(folder))).arrive().fill("Attacker", "Tam")
    assert "on the Pressed side: the attack takes 2 Failure Levels" in attack.text


@pytest.mark.parametrize("hidden", [False, True])
def test_three_fives_in_an_ordeal_are_a_break(hidden):
    game = Game(sheets={"Ann": stressed(4)}, tension=4, tension_hidden=hidden)
    game.rule(referee.set_drama_dice, "5, 5, 2").rule(referee.add_drama_die, "Ann", 5, False)
    assert game.board.setup.drama == DramaPool((2,), 3)
    assert stress.total(game.who("Ann").sheet) == 0
    assert ("Tension to 3" in game.text) is not hidden
    assert read_ordeal(write_ordeal(game.state, ()))[0].board.setup.drama == DramaPool((2,), 3)


def test_a_shock_roll_above_the_dies_stress_adds_a_drama_die():
    game = Game(sheets={"Ann": person("Ann", stress=[{"die": "Personality", "shocks": 1}])})
    for _ in range(9):
        if "Shocked Personality die" not in game.text:
            game.rule(type(game.state).apply, game.state.decision.default)
    assert "above the die's 0 Stress" in game.text
    assert len(game.board.setup.drama_dice) == 1


def test_a_comic_success_in_the_attack_tab_empties_the_rosters_pool_until_it_is_undone(folder):
    wit = {**TALENT, "name": "Wit", "channel": "Jeer", "mode": None}
    tam = stressed(5, "Tam", annexes=[wit], tarot=[{"card": "AD"}, {"card": "7S"}])
    t13.save(tam, folder / "tam.yaml")
    book = Book(folder)
    book.move_drama_dice((), (1, 2, 2))
    user = User(AttackPanel(book)).arrive().fill("Attacker", "Tam")
    user.fill("With", "Wit").fill("Cards", "9h")
    played_out(user, "success.jeer.4").press("Apply")
    assert Book(folder).drama == DramaPool((), 2)
    assert stress.total(book.sheet("tam")) == 5 - 3
    user.press("Undo the last Apply")
    assert Book(folder).drama == DramaPool((1, 2, 2), 3)
