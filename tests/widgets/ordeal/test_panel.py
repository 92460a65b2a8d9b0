"""The Ordeal panel, pressed as a Referee and as players would press it."""

import random
import re

import pytest

import t13book as t13
from tests.user import label_of, live_widgets
from tests.widgets.ordeal.visits import CORVIN, ISOLDE, board, deal, finish, seat_links, visitor


@pytest.mark.parametrize("name", ["duel", "chase", "crafting"])
def test_a_ready_ordeal_plays_to_its_end_by_taps_with_an_empty_roster(tmp_path, name):
    user = visitor(tmp_path, f"?ready={name}&view=full")
    widgets = live_widgets()
    assert "Victory for" in finish(user).text
    assert live_widgets() == widgets


def test_a_trick_is_named_as_cards_are_picked_up_wild_ones_included(duel):
    deal(duel, isolde="9C 2H", corvin="", wild="10S JD 4D").press("9♣")
    assert "10♠ J♦ for Trend" in duel.text
    assert "No one Trick joins 4♦" in duel.press("4♦").text
    assert not duel.offers(f"Attack {CORVIN}")
    assert "Trend!" in duel.press("4♦").press("10♠").press("J♦").text
    duel.press(f"Attack {CORVIN}")
    assert "9♣ 10♠ J♦ make a Trick: Trend" in " ".join(map(str, duel.panel.sitting.live.log()))
    assert board(duel.press("Undo")).wild == t13.cards("10S JD 4D")


def test_what_is_not_on_offer_is_listed_with_its_reason(duel):
    duel.press("Overrides").fill("Figure", "RT").fill("On", "Sabre").fill("To", 4)
    duel.press("Set the figure")
    assert "Sabre has 4 RT." in duel.text
    assert not duel.offers("Attack with Sabre")
    assert "The Referee sets Isolde Marsh's RT on Sabre to 4." in duel.text


def test_a_one_click_attack_can_be_stepped_through_and_undone_at_once(duel):
    before = board(duel)
    duel.press("Attack with Sabre")
    assert re.search(r"step (\d+) of \1", duel.text)
    while duel.offers("← Back"):
        duel.press("← Back")
    assert f"{ISOLDE} attacks {CORVIN} with Sabre" in duel.select(".stepper")[0].get_text()
    assert "No defence yet" in duel.text
    assert board(duel.press("Undo")) == before
    assert board(duel.press("Redo")) != before


def test_a_second_click_on_the_same_button_does_nothing(duel):
    surface, button = duel._find("Wait and draw", 0)
    revision = duel.press("Wait and draw").panel.sitting.revision
    assert "already moved on" in duel._send(surface, button).error
    assert duel.panel.sitting.revision == revision


def test_the_coach_advises_on_a_defence(duel):
    deal(duel, isolde="KC 4H", corvin="9S", wild="2D").fill("Coach", True).press("Wait and draw")
    while board(duel).strike is None:
        duel.press("Choose for me")
    assert "best now" not in duel.text
    duel.press("Settings").fill("The computer plays Corvin", False)
    assert "best now" in duel.text
    assert "Not counted: Wounds stacking into worse ones" in duel.text


def test_the_coachs_button_says_what_is_done_with_its_cards(tmp_path):
    user = visitor(tmp_path, "?ready=crafting&view=full").fill("Coach", True)
    user.press("Personality: draw 2, play 3").wait()
    assert user.select("[data-part=coach] button")[0].text.startswith("Play ")


def test_the_log_says_when_it_runs_backwards(duel):
    assert "newest first" in duel.text
    assert "newest first" not in duel.fill("Round to show", "Round 1").text


def test_the_coach_leaves_the_referees_choices_alone(planner):
    planner.press("Table").fill("System", "Yarn-Teller").press("Start").fill("Coach", True)
    assert "Who acts next?" in planner.text
    assert not planner.error


def test_prompts_can_be_muted(duel):
    latest = duel.press("Sabre: draw 2, play 2").select(".passage")[0]
    assert "For the Referee" in duel.press(" ".join(latest.text.split())).text
    assert "For the Referee" not in duel.fill("Mute prompts", True).text


def test_the_computers_pool_and_a_shared_screens_pools_are_hidden(duel):
    deal(duel, isolde="7H", corvin="QS")
    assert ("7♥" in duel.html, "Q♠" in duel.html) == (True, False)
    assert "Q♠" in duel.press("Settings").fill("Pools on show", "Everyone").html
    duel.fill("The computer plays Corvin", False).fill("Pools on show", "None")
    assert "7♥" not in duel.html
    assert "7♥" in duel.press(f"I am {ISOLDE}: show my cards").html
    duel.press("Wait and draw")
    assert ("7♥" in duel.html, "Q♠" in duel.html) == (False, False)
    assert f"Pass the screen to {CORVIN}" in duel.text


def test_seats_see_and_move_only_their_own(duel, folder):
    deal(duel, isolde="7H 8H", corvin="QS", wild="2D")
    isolde, corvin = (visitor(folder, link) for link in seat_links(duel))
    assert ("7♥" in isolde.html, "Q♠" in isolde.html) == (True, False)
    assert ("7♥" in corvin.html, "Q♠" in corvin.html) == (False, True)
    assert not any(corvin.offers(one) for one in ("Wait and draw", "Undo", "Overrides", "Seats"))
    assert f"Waiting for {ISOLDE}" in corvin.text
    isolde.press("Wait and draw")
    assert corvin.wait().offers("Wait and draw")
    assert f"{CORVIN}'s Moment" in duel.wait().text


@pytest.mark.parametrize(
    ("name", "args"),
    [
        ("answer", ["SEEN", "wait"]),
        ("choose_for_me", ["SEEN"]),
        ("play_on", []),
        ("undo", []),
        ("override", ["SEEN", "give_turn", CORVIN]),
        ("stand", [ISOLDE, "standing", "No defence"]),
        ("hand_to_computer", ["Isolde", True]),
        ("show_pools", ["Everyone's"]),
        ("hand_out", []),
        ("download_ordeal", []),
        ("play_again", []),
    ],
)
def test_a_seat_is_refused_what_is_not_its_own(duel, folder, name, args):
    corvin = visitor(folder, seat_links(duel)[1])
    seen = corvin.panel.sitting.revision
    corvin.surfaces[0].handle(name, [seen if one == "SEEN" else one for one in args], {}, "")
    assert re.search("Only the Referee|not .* choice", corvin.surfaces[0].error)
    assert (corvin.wait().panel.sitting.revision, corvin.downloads) == (seen, {})


def test_no_seat_is_sent_a_card_that_only_another_holds(duel, folder):
    pages = dict(zip((ISOLDE, CORVIN), (visitor(folder, s) for s in seat_links(duel)), strict=True))
    checked = 0
    for _ in range(25):
        for name, other in ((ISOLDE, CORVIN), (CORVIN, ISOLDE)):
            live = pages[name].wait().panel.sitting.live
            now = live.state.board
            own = (*now.who(name).pool, *(now.action.cards if now.action else ()))
            # With two packs, a twin of the card may be in the open.
            public = " ".join([*(line.text for line in live.log()), *map(str, own)])
            # A Joker's menu lists every card that it could act as, wherever those are.
            sent = re.sub(r"Joker as [^(]*\(\w+.", "", pages[name].html + pages[name].text)
            for card in (str(one) for one in now.who(other).pool if str(one) not in public):
                assert card not in sent
                checked += 1
        if live.state.decision is None:
            break
        pages[live.state.decision.who].press("Choose for me")
    assert checked > 10


def test_once_there_are_seats_a_stranger_cannot_open_or_delete_it(duel, folder):
    link = seat_links(duel)[0]
    stranger = visitor(folder)
    assert "has seats" in stranger.press("Open A duel at dawn").text
    stranger.press("All Ordeals").press("Delete A duel at dawn")
    assert "has seats" in stranger.press("Delete it for good").error
    assert visitor(folder, link.partition("&")[0]).panel.sitting is None
    assert visitor(folder, stored=duel.panel.browser.stored).panel.sitting.refereeing
    seated = visitor(folder, link)
    duel.press(f"Replace the link for {ISOLDE}")
    assert "has been replaced" in seated.wait().error
    assert seated.panel.sitting is None


@pytest.mark.parametrize("query", ["?ordeal=../..&seat=x", "?ready=war", "?ordeal=%00"])
def test_a_bad_link_gets_a_message_and_the_list(folder, query):
    user = visitor(folder, query)
    assert user.error
    assert user.offers("Set up an Ordeal")


def test_a_reload_comes_back_to_the_same_table(duel, folder):
    duel.press("Wait and draw")
    for options in ({}, {"ready": "duel"}):
        assert board(visitor(folder, stored=duel.panel.browser.stored, **options)) == board(duel)
    assert board(visitor(folder).press("Open A duel at dawn")) == board(duel)


def test_download_upload_export_and_delete(duel, folder, tmp_path):
    duel.press("Wait and draw").press("Settings").press("Download this Ordeal")
    duel.press("Export the log as Markdown")
    assert b"## Round 1" in duel.downloads["A duel at dawn.md"]
    saved, other = duel.downloads["A duel at dawn.ordeal.json"], visitor(tmp_path / "other")
    assert "cut short" in other.upload("Upload an Ordeal", "x.json", saved[:99]).error
    assert board(other.upload("Upload an Ordeal", "x.json", saved)) == board(duel)
    visitor(folder).press("Delete A duel at dawn").press("Delete it for good")
    assert "has been deleted" in duel.wait().error


def test_setting_up_by_hand(planner):
    planner.fill("Character", "Toll").fill("Copies", 3).fill("Side", "Bandits").press("Add")
    planner.fill("The computer plays Bandits", True).press("Stakes").fill("Extreme", True)
    planner.press("Stages").press("Add a Stage").fill("Difficulty", 21).press("Add an Obstacle")
    assert "needs a suit" in planner.fill("Type card", "5").error
    planner.fill("Type card", "5c").press("Table").fill("System", "Scored").fill("Packs", 3)
    table = board(planner.fill("Terrain", "Open").press("Start"))
    assert (len(table.players), table.setup.sides) == (5, ("Heroes", "Foes", "Bandits"))
    assert (table.setup.stakes, sum(1 for _ in table.cards())) == ("High-Extreme", 162)
    assert (table.setup.stages[0].difficulty, table.setup.stages[0].obstacles[0].needs) == (21, 16)


def test_a_set_up_says_what_it_lacks(folder):
    user = visitor(folder).press("Set up an Ordeal")
    assert "at least one character" in user.control("Start")["title"]
    assert "two sides" in user.press("Add").text
    assert "has no Stages" in user.press("Stages").press("Add a Stage").fill("Kind", "Fight").text


def test_one_click_draws_a_whole_ordeal(folder):
    user = visitor(folder).press("Draw a random Ordeal")
    assert "gives the Stakes" in user.text
    assert board(user.press("Start")).setup.stages


def test_real_cards_are_typed_in(planner):
    planner.press("Table").fill("Real cards and dice: type every draw", True).press("Start")
    assert "from 1 to 6" in planner.fill("Total rolled", 9).press("Use that").error
    planner.fill("Total rolled", 5).press("Use that").fill("Cards drawn", "7h, ace of spades")
    assert board(planner.press("Use that")).who("Mara Quill").pool == t13.cards("7H AS")


def test_joining_and_a_test_midway(planner):
    planner.press("Start").press("Join").fill("Newcomer", "Ser Anwen").press("Bring them in")
    assert board(planner).side("Ser Anwen") == "Foes"
    planner.press("Test").fill("Character", "Ser Anwen").press("Roll the Test")
    assert "calls for a Test of Ser Anwen's Trial" in planner.text


def test_results_go_to_the_sheets_once_after_a_preview_and_can_be_taken_back(planner, folder):
    planner.press("Start").press("Overrides").fill("Character", "Rook").fill("To", 12)
    planner.press("Set the figure").fill("Wound", "Crippling").press("Add the Wound")
    finish(planner.press("End the Ordeal"))
    path = folder / "rook-the-red.yaml"
    assert "loses 8 Chi (now 12)" in planner.text
    assert t13.load(path).chi == 20
    t13.save(t13.load(path).edit(chi=25), path)
    planner.press("Send the results to the sheets")
    assert (t13.load(path).chi, [str(one) for one in t13.load(path).wounds]) == (
        17,
        ["Crippling 12♦"],
    )
    assert "Take them back first" in planner.press("Undo").error
    planner.press("Take them back")
    assert (t13.load(path).chi, t13.load(path).wounds) == (25, ())


def test_typed_names_stay_text(planner):
    bold = "<b onclick=x>\"'"
    planner.fill("Name", bold).press("Details of Mara Quill").fill("On side", bold)
    planner.press("Stages").press("Add a Stage").fill("Stage name", bold).press("Start")
    for drawer in ("Overrides", "Join", "Seats", "Settings", "All Ordeals"):
        assert bold in planner.press(drawer).text
        assert not planner.select("[onclick]")


@pytest.mark.parametrize("seed", range(3))
def test_pressing_anything_never_breaks_it(planner, seed):
    pick = random.Random(seed)
    planner.press("Table").fill("Engagement", True).fill("Space", ("Meas", "Thea", "Shot")[seed])
    if seed == 1:
        planner.press("Draw it all from cards")
    planner.press("Start")
    for _ in range(40):
        offered = planner.select(".dock button[data-do]:not([aria-disabled])")
        button = pick.choice([one for one in offered if label_of(one) != "Yield"])
        planner._send(planner.surfaces[0], button)
        if planner.panel.sitting is None:
            break
        assert not planner.surfaces[0].shown.get("alert")
