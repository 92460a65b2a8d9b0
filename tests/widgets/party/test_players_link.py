import pytest

from t13book.ordeal import referee as referee_tools
from t13book.widgets import Book
from t13book.widgets.party.player_page import PlayerPage
from tests.user import User
from tests.widgets.party.fights import start


def everything(user):
    """All that the kernel has sent to a page, hidden panels included."""
    panels = (user.panel, user.panel.sheet, user.panel.seat)
    drawn = [str(surface.shown) for panel in panels if panel for surface in panel._surfaces]
    return " ".join([*drawn, str(user.sent)])


@pytest.mark.parametrize("query", ["", "?player=wrong", "?player=é", "?character=mara-quill"])
def test_without_a_link_the_page_shows_nobody(folder, link, query):
    link("Mara Quill")
    user = User(PlayerPage(Book(folder))).arrive(query)
    assert "This link opens no character" in user.text
    assert "Mara" not in everything(user)


def test_a_link_stops_when_it_is_replaced_or_its_character_leaves(referee, player):
    mara, anwen = player("Mara Quill"), player("Ser Anwen")
    referee.press("Players").press("Replace the link for Mara Quill")
    assert "opens no character" in mara.wait().text
    assert "opens no character" not in anwen.wait().text
    referee.panel.book.change_party(leaving=["ser-anwen"])
    assert "opens no character" in anwen.wait().text


def test_one_link_follows_its_character_from_ordeal_to_ordeal(referee, player):
    mara, anwen = player("Mara Quill"), player("Ser Anwen")
    start(referee.panel.book, "Abandoned")
    table = start(referee.panel.book, "At the bridge")
    assert "At the bridge" in mara.wait().text
    assert mara.panel.seat.value.seen_by == "Mara Quill"
    assert not mara.offers("Overrides")
    assert "No Ordeal is running" in anwen.wait().press("Ordeal").text
    # The Referee's own page, which has no seat links, is left as it was.
    assert table.wait().panel.sitting.refereeing
    for _ in range(20):
        if mara.wait().panel.seat.sitting.asked:
            break
        table.wait().press("Choose for me")
    assert "It is your turn in At the bridge" in mara.press("My sheet").text
    before = table.wait().panel.sitting.revision
    mara.press("Take your turn").press("Choose for me")
    assert table.wait().panel.sitting.revision == before + 1
    table.panel.sitting.rule(lambda state: referee_tools.end_ordeal(state))
    mara.wait().wait()
    assert mara.panel.seat.value.outcome
    start(referee.panel.book, "In the hold")
    assert "In the hold" in mara.wait().text
    assert "In the hold" in player("Mara Quill").text


def test_a_hidden_difficulty_never_reaches_the_player(referee, player):
    anwen = player("Ser Anwen")
    referee.fill("What to roll", "Zeal").fill("Difficulty", 7319)
    referee.fill("Hide the Difficulty and the result", True).press("Ask everyone")
    shown = everything(anwen.wait().press("Spend on it first…").fill("Chi spent", 1))
    assert "%" not in anwen.select(".at-hand")[0].text
    shown += everything(anwen.fill("Real dice", "99").press("Use these"))
    assert anwen.error
    shown += anwen.error + everything(anwen.press(anwen.select(".throw-now button")[0].text))
    assert "The Referee will tell you how it went" in anwen.text
    assert "Failure" not in anwen.text
    shown += everything(anwen.press("Rolls"))
    shown += anwen.press("Download the history").downloads["rolls.csv"].decode()
    shown += anwen.panel.book.roster.raw("ser-anwen").decode()
    assert not any(word in shown for word in ("7319", "7,319"))
    assert "against 7,319" in referee.wait().text


def test_no_view_of_a_players_sheet_names_the_referees_characters(player):
    mara = player("Mara Quill")
    for view in ("Play", "Sheet", "Chi", "Wounds", "Details", "Versions"):
        mara.panel.sheet.view = view
        assert not mara.wait().error
        assert "Rook the Red" not in everything(mara), view
        assert not any(map(mara.offers, ("Roster", "New", "Character", "Play the card")))


@pytest.mark.parametrize(
    ("action", "args"),
    [
        ("pick", ["ser-anwen"]),
        ("view", ["Roster"]),
        ("export", []),
        ("delete", ["rook-the-red"]),
        ("drama_set", ["tension", "1"]),
        ("drama_hazard", ["1"]),
        ("drama_press", [False]),
        ("drama_end_scene", []),
    ],
)
def test_a_players_page_refuses_what_it_does_not_offer(player, action, args):
    sheet = player("Mara Quill").panel.sheet
    sheet.view = "Wounds"
    (surface,) = sheet._surfaces
    surface.handle(action, args, {}, "")
    assert surface.error == "Only the Referee can do that."


def test_a_player_sees_the_tension_and_adds_a_die_but_does_not_set_them(player):
    mara = player("Mara Quill")
    mara.panel.sheet.view = "Wounds"
    assert "The Tension is 3. Drama dice: none." in mara.press("Drama…").text
    assert not mara.offers("Record the Scene")
    mara.fill("Real d6", 4).press("Add a Drama die")
    assert "Drama dice: 4." in mara.text


@pytest.mark.parametrize("action", ["plan_new", "play_ready", "resume", "delete"])
def test_a_players_seat_has_no_way_to_another_ordeal(player, action):
    (surface,) = player("Mara Quill").panel.seat._surfaces
    surface.handle(action, ["duel"], {}, "")
    assert f"no action is called {action}" in surface.error


def test_a_request_finds_a_player_who_is_looking_elsewhere(referee, player):
    mara = player("Mara Quill").press("Edit")
    referee.fill("What to roll", "Zeal").fill("Difficulty", 5).press("Ask everyone")
    mara.wait().press("Go and roll")
    assert not mara.offers("Go and roll")
    mara.press("Answer with Zeal")
    assert not mara.offers("Answer with Zeal")
    assert "Mara Quill Yet to roll" not in referee.wait().text


def test_what_a_player_does_to_another_sheet_is_not_kept_in_their_browser(player):
    mara = player("Mara Quill")
    book = mara.panel.book
    for key in ("mara-quill", "rook-the-red"):
        book.record("a change", {key: (book.sheet(key), book.sheet(key).edit(notes=f"of {key}"))})
    assert "of mara-quill" in str(mara.sent)
    assert "of rook-the-red" not in str(mara.sent)


def test_a_player_keeps_their_seat_while_the_computer_plays_their_side(referee, player):
    table, mara = start(referee.panel.book, "At the bridge"), player("Mara Quill")
    table.press("Settings").fill("The computer plays Us", True)
    for page in (mara.wait(), player("Mara Quill")):
        assert not page.error
        assert "You are Mara Quill, played for now by the computer" in page.text
        assert page.panel.seat.value.seen_by == "Mara Quill"
    table.fill("The computer plays Us", False)
    assert "by the computer" not in mara.wait().text


def test_a_rehearsal_by_the_computer_is_not_shown_to_the_players(referee, player):
    start(referee.panel.book, "Next week", computer=["Us", "Them"])
    assert "Next week" not in everything(player("Mara Quill").wait())


def test_a_hidden_roll_can_be_rerolled_and_has_its_levels_once_revealed(referee, player):
    anwen = player("Ser Anwen")
    book = anwen.panel.book
    referee.fill("What to roll", "Zeal").fill("Difficulty", 7319)
    referee.fill("Hide the Difficulty and the result", True).press("Ask everyone")
    anwen.wait().press("Answer with Zeal")
    chi = book.sheet("ser-anwen").chi
    shown = everything(anwen.press("Re-roll for 1 Chi"))
    shown += book.roster.raw("ser-anwen").decode()
    assert book.sheet("ser-anwen").chi == chi - 1
    assert not any(word in shown for word in ("7319", "7,319", "Failure"))
    (told,), (known,) = book.table.rolls(), referee.wait().panel.book.table.rolls()
    assert f"{told.result.removeprefix('Rolled ')} against 7,319" in known.result
    referee.press("Reveal number 1")
    assert "against 7,319" in anwen.wait().text
    assert anwen.select("details[data-part=levels1]")
