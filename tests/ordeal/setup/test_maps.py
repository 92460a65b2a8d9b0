"""Battle-boards, Node-Maps and Psychosocial spaces."""

import pytest

from t13book import T13Error, cards
from t13book.ordeal import NodeMap, Setup, computer, empathic_map, referee
from t13book.ordeal.setup.action_spaces import Space
from t13book.ordeal.setup.maps import Grid
from t13book.store.ordeals import read_ordeal, write_ordeal
from tests.ordeal.tables import Game, person

# The short way to the Keep is the hard one.
LINES = [("Gate", "Well", "green"), ("Well", "Keep", "yellow"), ("gate", "keep", "red")]
YARD = {
    "lines": [{"start": a, "end": b, "colour": colour} for a, b, colour in LINES],
    "red": {"metres": 6, "difficulty": 20},
}


def placed(pool, ann, bob, **more):
    people = {"Ann": {"place": ann}, "Bob": {"place": bob}}
    return Game(pool, entrants=people, **{"space": "battle-board"} | more)


def yard(pool, ann="Gate", bob="Keep", **more):
    return placed(pool, ann, bob, space="node-map", nodes=YARD, **more)


def offered(game):
    return {option.key for option in game.state.decision.legal}


def places(game):
    return [player.place for player in game.board.players.values()]


@pytest.mark.parametrize(
    ("square", "length", "metres"), [("B1", 1.5, 1), ("B2", 2, 1), ("C1", 3, 3), ("C2", 3.5, 3)]
)
def test_a_square_is_a_metre_and_a_half_and_a_diagonal_two(square, length, metres):
    assert (Grid(9, 9).length("A1", square), Grid(9, 9).metres("A1", square)) == (length, metres)


def test_sides_line_up_abreast_and_as_far_apart_as_fits():
    assert places(Game(space="battle-board", distance=9)) == ["C4", "I4"]
    crowd = Game(space="battle-board", distance=99, entrants={"Bob": {"copies": 3}})
    assert places(crowd) == ["A4", "L4", "L3", "L5"]


def test_a_move_is_picked_from_the_free_squares_within_its_metres():
    game = placed("3H", "A1", "B1").answer("quick", "move:map")
    assert offered(game) == {"A1", "A2", "A3", "B2", "C1"}
    assert "from A1 to C1, which takes 3 of 3 m" in game.answer("C1").text
    assert places(game) == ["C1", "B1"]


def test_closing_stops_beside_the_foe_and_backing_away_at_the_edge():
    assert places(placed("KD", "A1", "E5").answer("quick", "move:+Bob")) == ["D5", "E5"]
    assert (
        places(placed("KD", "B1", "C1", columns=4, rows=1).answer("quick", "move:-Bob"))[0] == "A1"
    )


@pytest.mark.parametrize(("square", "wounds"), [("F1", 1), ("B1", 0)])
def test_reach_is_judged_from_the_square_that_is_picked(square, wounds):
    game = placed("9H KC", "A1", "G2", top="2C 4S").answer("full:Boxing", "9H KC", "split", "9H")
    assert len(game.answer("move:map", "attack:Bob", square).wounds("Bob")) == wounds


def test_a_crawl_on_the_map_keeps_its_cards():
    game = placed("KH", "A1", "G2").answer("quick", "gait", "move:map", "Crawl", "C1")
    assert (game.who("Ann").prepared, places(game)[0]) == (cards("KH"), "C1")


def test_range_follows_the_shortest_lines_and_a_move_the_cheapest():
    ground = NodeMap.of(YARD)
    assert ground.places == ("Gate", "Well", "Keep")
    assert (ground.metres("Gate", "Keep"), ground.cost("Gate", "Keep")) == (6, 12)


@pytest.mark.parametrize(("played", "place"), [("3H", "Gate"), ("JH", "Well"), ("10D", "Keep")])
def test_a_move_pays_each_lines_difficulty(played, place):
    assert yard(played).answer("quick", "move:+Bob").player("Ann").place == place


def test_only_those_in_one_place_are_at_arms_length():
    assert "the target is at 6 m" in yard("9H").answer("quick").refusal("attack:Bob")
    assert yard("9H", "Keep").answer("quick").refusal("attack:Bob") == ""


def test_the_computer_saves_cards_that_would_not_pay_for_a_line():
    for played, use in (("3H", "prepare:"), ("4H", "move:+Bob")):
        assert computer.choose(yard(played).answer("quick").state).option == use


def test_a_temperament_is_two_moves_from_its_opposite_and_can_be_forced_on_another():
    mind = {"space": "psychosocial", "nodes": empathic_map("Temperaments", "Neutral")}
    game = placed("KD", "Phlegmatic", "Phlegmatic", **mind).answer("quick", "lead")
    assert offered(game) == {"Phlegmatic", "Sanguine", "Melancholic"}
    assert places(game.answer("Sanguine")) == ["Phlegmatic", "Sanguine"]
    assert "Nobody else" in placed("KD", "Choleric", "Sanguine", **mind).answer("quick").refusal(
        "lead"
    )


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"space": "node-map"}, "Draw at least one line"),
        ({"space": "node-map", "nodes": NodeMap.of(YARD).joining("Inn", "Mill", "red")}, "to Inn"),
        ({"space": "node-map", "nodes": YARD}, "Ann is off the map"),
        ({"space": "battle-board", "columns": 3, "rows": 3}, "from A1 to C3"),
        ({"space": "battle-board", "columns": 2, "rows": 1}, "2 squares cannot hold 3"),
    ],
)
def test_a_map_that_cannot_be_played_says_why(fields, problem):
    entrant = {"sheet": person("Ann"), "place": "D4", "copies": 3}
    assert problem in Setup.of(fields | {"entrants": [entrant]}).problems()[-1]


def test_the_referee_puts_people_on_free_squares():
    game = placed("", "A1", "B1").rule(referee.put_at, "Ann", "c 3")
    with pytest.raises(T13Error, match="Someone is on C3"):
        game.rule(referee.put_at, "Bob", "C3")
    game.rule(referee.join, game.board.entrant("Bob").but(sheet=person("Cy")))
    assert places(game) == ["C3", "B1", "B2"]


def test_a_saved_place_must_be_on_the_map():
    saved = write_ordeal(Game(space="battle-board", distance=9).state, ())
    with pytest.raises(T13Error, match="impossible"):
        read_ordeal(saved.replace(b'"I4"', b'"Z9"'))


def test_distances_are_named_as_the_sway_table_names_them():
    found = [Space.MEASURED.describe(m).split(", ")[1] for m in (1, 5, 10, 11, 500, 501, 4800)]
    assert (
        " ".join(found).replace(" Range", "") == "Melee Measure Close Medium Long Far the Horizon"
    )


@pytest.mark.parametrize(("answer", "engaged", "at"), [("", False, -3), ("4H", True, 0)])
def test_a_fall_back_disengages_with_the_reach_as_pips(answer, engaged, at):
    game = Game("2H", "4H", top="3C 9D", space="measured", distance=1, engagement=True)
    game.answer("full:Sword", "2H", "aim", "Physical", "Fall-back", "rt", answer)
    assert (bool(game.player("Ann").engagement), game.player("Ann").at) == (engaged, at)


@pytest.mark.parametrize(("firing", "others"), [("Braced", {"Cy"}), ("Hip-Fire", {"Cy", "Di"})])
def test_scattered_targets_need_hip_fire(firing, others):
    people = {"Ann": {"place": "A1", "shoots": True}, "Bob": {"place": "H1"}}
    people |= {"Cy": {"side": "B", "place": "H4"}, "Di": {"side": "B", "place": "H5"}}
    game = Game("KH", top="2C 4S", space="battle-board", entrants=people)
    game.answer("full:Sword", "KH", "aim", "Bob", "Physical", firing)
    assert offered(game) == {"no", *(f"others:{name}" for name in others)}


def test_nobody_is_led_out_of_an_embrace():
    mind = {"space": "psychosocial", "nodes": empathic_map("Temperaments", "Neutral")}
    game = placed("KD", "Phlegmatic", "Phlegmatic", engagement=True, **mind)
    game.rule(referee.engage, "Ann", "Bob", "Embraced")
    assert "free to be moved" in game.answer("quick").refusal("lead")


def test_a_fall_back_with_nowhere_to_go_says_so():
    mind = {"space": "node-map", "nodes": empathic_map("Temperaments", "Neutral")}
    game = placed("2H", "Choleric", "Choleric", top="3C 9D", **mind)
    game.answer("full:Sword", "2H", "aim", "Physical", "Fall-back", "rt")
    assert "Ann stays on Choleric" in game.text
