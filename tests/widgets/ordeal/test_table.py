"""What must hold at an Ordeal's table through copies, double clicks, reloads and Undo."""

import re

import pytest

import t13book as t13
from t13book.character.model.styles import Style
from t13book.ordeal import referee
from t13book.ordeal.setup.kinds import Goal, Initiative, Standing
from tests.widgets.ordeal.visits import (
    CORVIN,
    ISOLDE,
    QUICK,
    board,
    deal,
    finish,
    logged,
    seat_links,
    visitor,
)

SEND, BACK = "Send the results to the sheets", "Take them back"


@pytest.fixture
def ended(planner):
    """A fight in which Rook's 20 Chi fell to 12."""
    planner.press("Start").press("Overrides").fill("Character", "Rook").fill("To", 12)
    return finish(planner.press("Set the figure").press("End the Ordeal")).press("Settings")


@pytest.fixture
def rook(folder):
    return folder / "rook-the-red.yaml"


def copy_of(user, folder):
    (saved,) = user.press("Download this Ordeal").downloads.values()
    return visitor(folder).upload("Upload an Ordeal", "x.json", saved)


def test_results_land_once_and_come_back_once_between_copies(ended, folder, rook):
    early = copy_of(ended, folder)
    late = copy_of(ended.press(SEND), folder)
    assert "already on the sheets" in early.press(SEND).error
    assert (t13.load(rook).chi, "from another copy" in early.text) == (12, True)
    early.press(BACK)
    for other in (ended, late):
        assert "not on the sheets" in other.press(BACK).error
    assert t13.load(rook).chi == 20
    assert not ended.press("Undo").error


def test_a_refused_sending_can_be_tried_again(ended, rook):
    t13.save(t13.load(rook).edit(chi=3), rook)
    assert ended.press(SEND).error
    t13.save(t13.load(rook).edit(chi=10), rook)
    assert (ended.press(SEND).error, t13.load(rook).chi) == ("", 2)


def test_results_follow_a_character_who_is_renamed(ended, rook):
    ended.panel.book.roster.rename(rook.stem, "Rook the Grey")
    assert "has the sheet of Rook the Grey" in ended.wait().press("Settings").text
    assert (ended.press(SEND).error, t13.load(rook).chi) == ("", 12)
    ended.panel.book.roster.rename(rook.stem, "Rook the White")
    ended.press(BACK)
    assert (t13.load(rook).name, t13.load(rook).chi) == ("Rook the White", 20)


def test_results_go_to_the_self_that_played(folder, rook):
    def lodge(name, in_control):
        lodger = {"name": name, "persona": "Key", "core": "Key", "chi": 9}
        other = {"in_control": in_control, "character": lodger}
        t13.save(t13.load(rook).edit(alternates=other), rook)

    def chi():
        return t13.load(rook).chi, t13.load(rook).character.alternates[0].character.chi

    lodge("Lodger", True)
    user = visitor(folder).press("Set up an Ordeal")
    for name, side in (("Lodger", "Heroes"), ("Mara Quill", "Foes")):
        user.fill("Character", name).fill("Side", side).press("Add")
    user.press("Start").press("Overrides").fill("Character", "Lodger").fill("To", 4)
    finish(user.press("Set the figure").press("End the Ordeal"))
    lodge("Guest", False)
    assert "no Alternate called Lodger" in user.press(SEND).error
    lodge("Lodger", False)
    assert (user.press(SEND).error, chi()) == ("", (20, 4))
    assert (user.press(BACK).error, chi()) == ("", (20, 9))


def test_a_take_back_that_cannot_reach_a_sheet_is_refused(ended, rook):
    ended.press(SEND)
    away = rook.rename(rook.with_suffix(".away"))
    assert "no sheet for Rook the Red" in ended.press(BACK).error
    away.rename(rook)
    assert (ended.press(BACK).error, t13.load(rook).chi) == ("", 20)


@pytest.mark.parametrize(
    ("drawer", "label"),
    [
        ("Overrides", "Remove Crippling 12♦"),
        ("Overrides", "Give a Moment"),
        ("Overrides", "Leave the Ordeal"),
        ("Overrides", "Add the Wound"),
        ("Test", "Roll the Test"),
        ("Join", "Bring them in"),
    ],
)
def test_a_double_click_on_an_override_lands_once(planner, drawer, label):
    planner.press("Start").press("Overrides").fill("Character", "Rook")
    for _ in range(2):
        planner.fill("Wound", "Crippling").press("Add the Wound")
    surface = planner.press("Overrides").press(drawer).surfaces[0]
    before, clicks, handle = planner.panel.sitting.revision, [], surface.handle
    surface.handle = lambda *event: clicks.append(event)
    planner.press(label)
    for event in clicks * 2:
        handle(*event)
    assert "already moved on" in surface.error
    assert planner.panel.sitting.revision == before + 1


def test_pools_can_be_covered_from_the_start(planner):
    planner.press("Table").fill("Pools on show", "None").press("Start")
    assert "Pass the screen to" in planner.text


def test_covered_pools_stay_covered_but_not_from_a_seat(duel, folder):
    deal(duel, isolde="7H").press("Settings").fill("Pools on show", "None")
    assert "7♥" not in copy_of(duel, folder).html
    assert "7♥" not in visitor(folder, stored=duel.panel.browser.stored).html
    assert "Pass the screen to" in duel.press("Undo").text
    assert visitor(folder, seat_links(duel)[0]).offers("Wait and draw")
    duel.press("Overrides").press("End the Ordeal").press("Play it again")
    assert "Pass the screen to" in duel.text


def test_drawing_it_all_keeps_how_the_table_plays(planner):
    planner.press("Table").fill("System", "Scored").fill("Packs", 3)
    planner.fill("Real cards and dice: type every draw", True).press("Draw it all from cards")
    setup = planner.panel.planner.setup
    assert (setup.initiative, setup.packs, setup.typed) == (Initiative.SCORED, 3, True)
    assert setup.stages


def test_a_stage_says_that_it_makes_a_duel_a_task_and_removing_it_undoes_that(planner):
    planner.fill("Kind", "Duel").press("Stages").press("Add a Stage")
    assert "A Duel has no Stages, so this is now a Task" in planner.text
    assert "now a Task" not in planner.press("Remove this Stage").text
    assert planner.panel.planner.setup.goal is Goal.DUEL


def test_a_seats_orders_disturb_nobody_and_outlast_undo(duel, folder):
    isolde, corvin = (visitor(folder, link) for link in seat_links(deal(duel, isolde="7H 8H")))
    duel.press("Wait and draw").press("Undo")
    isolde.wait().press("7♥")
    corvin.wait().press("Orders").fill("When attacked", "Armour only")
    assert isolde.wait().offers("Put it back")
    for step in ("Redo", "Undo", "Undo"):
        assert not duel.wait().press(step).error
        for page in (duel, corvin.wait()):
            assert board(page).players[CORVIN].standing is Standing.SOAK


def test_orders_answer_the_attack_that_is_waiting(duel, folder):
    deal(duel, isolde="9S", corvin="KC 4H", wild="2D")
    corvin = visitor(folder, seat_links(duel)[1])
    duel.press("9♠").press(f"Attack {CORVIN}")
    assert corvin.wait().panel.sitting.asked.topic == "defence"
    assert board(corvin.press("Orders").fill("When attacked", "No defence")).strike is None


def test_a_change_of_settings_is_logged(duel):
    duel.press("Settings").fill("The computer plays Corvin", False)
    assert "From now on, the computer plays nobody." in duel.text


def test_playing_again_brings_the_seats_along(duel, folder):
    link = seat_links(duel)[0]
    isolde = visitor(folder, link)
    for _ in range(2):
        duel.press("Overrides").press("End the Ordeal").press("Play it again")
    for page in (isolde.wait(), visitor(folder, link)):
        assert (page.panel.sitting.key, page.panel.sitting.seat) == (duel.panel.sitting.key, ISOLDE)
        assert "you have kept your seat" in page.text
    assert visitor(folder, f"?ordeal={duel.panel.sitting.key}").panel.sitting is None
    assert visitor(folder, stored=duel.panel.browser.stored).panel.sitting.refereeing


def test_a_newcomer_can_shoot_and_have_a_style(planner):
    planner.press("Table").fill("Space", "Meas").press("Start").press("Join")
    planner.fill("Newcomer", "Ser Anwen").fill("Style Reserve", "Aiming").fill("Stands at (m)", 40)
    table = board(planner.fill("Physical attacks have Range", True).press("Bring them in"))
    assert (table.entrant("Ser Anwen").shoots, table.style("Ser Anwen")) == (True, Style.AIMING)
    assert table.players["Ser Anwen"].at == 40


def test_a_simulation_at_the_table_says_that_it_starts_afresh(duel):
    assert duel.press("Settings").press("Simulate it from the start").select("[data-again]")


def test_an_ally_can_be_reached_among_many_foes(planner):
    planner.fill("Character", "Toll").fill("Copies", 4).fill("Side", "Foes").press("Add")
    planner.fill("Character", "Ser Anwen").fill("Side", "Heroes").press("Add")
    planner.press("Table").fill("Space", "Meas").press("Who").press("Details of Ser Anwen")
    planner.fill("Stands at (m)", -6).press("Start").press("Overrides").fill("Character", "Mara")
    planner.press("Give a Moment").fill("Holds", "9d").press("Set the cards").press("9♦")
    assert planner.offers("Go to Ser Anwen (6 m)")
    assert planner.text.count("Close on") == 1


def test_each_attack_of_one_move_counts_its_own_steps(duel):
    deal(duel, isolde="9H", corvin="", wild="2D", top="QS KS").press("9♥")
    duel.press(f"Attack {CORVIN}")
    while "Corvin Ash's attack" in duel.text:
        last = duel.text
        duel.press("← Back")
    assert "Corvin Ash's attack, step 1 of" in last
    assert re.search(r"Isolde Marsh's attack, step (\d+) of \1\.", duel.text)


def test_the_track_says_what_holds_someone_up_and_what_is_passed(folder):
    user = visitor(folder, ready="crafting").press("Overrides")
    user.fill("Figure", "Stage").fill("To", 2).press("Set the figure")
    user.fill("Pile", "Wild Pool").press("Set the cards")
    user.fill("Holds", "ks").press("Set the cards")
    user.fill("Figure", "Pips on").fill("To", 27).press("Set the figure")
    assert "held up by an Obstacle" in user.text
    user.fill("Figure", "Pips on").fill("To", 3).press("Set the figure")
    user.press("K♠").press("Pass Damp charcoal: 13 against 8")
    assert ("Damp charcoal (8, ♣), passed" in user.text, "· 3 Pips" in user.text) == (True, True)


def test_a_die_is_prepared_and_rolled_from_the_dock(duel):
    duel.press("Settings").fill("The computer plays Corvin", False)
    duel.press("Prepare a die, unrolled").press("Sidestep: 6d2-3")
    assert "6d2-3 Prepared" in duel.text
    duel.press("Overrides").fill("Character", "Isolde").press("Give a Moment")
    duel.press("Roll the Prepared 6d2-3 for Pips")
    assert board(duel).players[ISOLDE].banked in range(3, 10)


def test_the_optional_rules_are_ticked_in_the_set_up(planner):
    planner.press("Details of Mara Quill").fill("Success Levels", 1)
    planner.press("Table").fill("System", "Card").fill("Sway may be paid on top", True)
    planner.fill("Yarn-Tellers may add Yarn", True).fill(QUICK, False)
    planner.fill("Swapping to fewer Pips earns a second Moment", True)
    planner.press("Stages").press("Add a Stage").press("Add an Obstacle").fill("Hidden", True)
    planner.fill("Preparing, or going slowly", True).fill("A passive Key Test", True)
    setup = board(planner.press("Start")).setup
    assert all([setup.with_yarn, setup.second_moments, setup.careful_spotting])
    planner.fill("How many", 1).press("Use that")
    assert "+1 for 1 Success Level" in logged(planner)
    assert "For a passive Test, Mara Quill's Key draws" in logged(planner)


def test_an_attacks_lane_accounts_for_the_pips_of_a_success_level(duel):
    deal(duel, isolde="9H", corvin="", wild="2D")
    duel.panel.sitting.rule(lambda state: referee.set_figure(state, ISOLDE, "Success Levels", 1))
    duel.press("Settings").fill("The computer plays Corvin", False)
    assert "The total gains 8 Pips." in duel.press("9♥").press(f"Attack {CORVIN}").text


def test_during_an_attack_a_tool_says_what_came_of_it(duel):
    deal(duel, isolde="9S", corvin="KC 4H", wild="2D")
    duel.press("Settings").fill("The computer plays Corvin", False)
    duel.press("9♠").press(f"Attack {CORVIN}").press("Overrides").press("End the Round")
    assert "when the choice in hand has been played out" in duel.text
    assert "11 Pips" in duel.select(".incoming")[0].get_text()
    assert duel.press("End the Ordeal").offers("Play it again")


def test_either_of_two_like_cards_can_be_picked_up(duel):
    deal(duel, isolde="7H 7H").press("7♥", nth=1)
    assert [duel.control("7♥", nth)["aria-pressed"] for nth in (0, 1)] == ["false", "true"]
