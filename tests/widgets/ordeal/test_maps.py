"""Drawing a map in the set-up, and moving on it at the table."""

from t13book.widgets.ordeal.casting import Casting
from tests.user import label_of
from tests.widgets.ordeal.visits import board, visitor

MARA = "Mara Quill"


def holding(user, card):
    user.press("Start").press("Overrides").fill("Character", "Mara").press("Give a Moment")
    return user.fill("Holds", card).press("Set the cards")


def test_a_square_is_picked_on_the_board_even_after_a_reload(planner, folder):
    planner.press("Table").fill("Space", "Battle").fill("Columns", 9)
    assert [label_of(one) for one in planner.select("span.square")] == ["A4", "H4"]
    holding(planner, "2h").press("2♥").press("Move on the map")
    back = visitor(folder, stored=planner.panel.browser.stored)
    squares = [label_of(one) for one in back.select("button.square")]
    assert squares == ["A3 (1.5 m)", "A5 (1.5 m)", "B3 (2 m)", "B4 (1.5 m)", "B5 (2 m)"]
    assert board(back.press("B3 (2 m)")).players[MARA].place == "B3"
    back.press("Overrides").fill("Character", "Mara").fill("Is at", "z1").press("Put them there")
    assert "not a square from A1 to I7" in back.error


def test_a_node_map_is_drawn_a_line_at_a_time(planner):
    planner.press("Table").fill("Space", "Node")
    assert not planner.offers("Start")
    for start, end in (("Gate", "<b>Well</b>"), ("<b>Well</b>", "Keep"), ("Keep", "Gate")):
        planner.fill("From", start).fill("To", end).press("Draw the line")
    planner.press("Rub out Keep to Gate").fill("Green: Pips", 6)
    assert "two different" in planner.fill("From", "a").fill("To", "A").press("Draw the line").error
    holding(planner, "9h").press("9♥").press("Move on the map")
    assert [label_of(one) for one in planner.select("button.place")] == ["<b>Well</b> (6 Pips)"]
    assert planner.select("button.place b")[0].get_text() == "<b>Well</b>"


def test_a_psychosocial_space_starts_from_an_empathic_map(planner):
    planner.press("Table").fill("Terrain", "Confined").fill("Space", "Psych")
    assert "Opposed: 12 Pips" in planner.text
    planner.press("Animal").press("Start").press("Join").fill("Newcomer", "Ser Anwen")
    table = board(planner.fill("Starts at", "Agitated").press("Bring them in"))
    assert [one.place for one in table.players.values()] == ["Content", "Seeking", "Agitated"]


def test_a_starting_square_is_forgotten_with_its_board(planner):
    plan = planner.press("Table").fill("Space", "Battle").panel.planner
    Casting(plan).plan_entrant(plan.entrants.at(0), "place", "C4")
    assert planner.fill("Columns", 9).panel.planner.setup.entrants[0].place == "C4"
    assert planner.fill("Space", "Psych").offers("Start")


def test_each_kind_of_line_has_the_everyday_ladder_after_its_difficulty(planner):
    (costs,) = planner.press("Table").fill("Space", "Psych").select("[data-part=colours]")
    ladders = costs.select("select[data-fills]")
    assert len(ladders) == len(costs.select(".fields")) > 0
    assert all(label_of(one.find_previous("input")).endswith("Pips") for one in ladders)
