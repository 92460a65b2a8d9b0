from pathlib import Path

import pytest

import t13book as t13
from t13book.cli import main
from t13book.store.adventures.bookcase import Bookcase
from t13book.store.adventures.file import read_adventure, ready_file, write_adventure
from t13book.store.adventures.plans import Plan
from t13book.store.roster import Roster

FIXTURE = Path(__file__).parents[2] / "fixtures" / "adventure-format-1.yaml"
TOLL = FIXTURE.read_text("utf-8")


def read(text):
    return read_adventure(text.encode(), "toll.yaml")


def test_format_1_opens_whole():
    toll = t13.load_adventure(FIXTURE)
    assert [scene.name for scene in toll.scenes] == ["The inn", "The bridge", "The flight"]
    assert toll.scenes[0].read_aloud == "Rain drums on the shutters.\n\nA stranger sits down.\n"
    assert (toll.notes, toll.scenes[0].notes) == (
        "The baron is behind it.",
        "She is the baron's spy.",
    )
    roster = {"rook-the-red": t13.sample("Rook the Red")}
    setup = toll.staged("The bridge", toll.company([], roster))
    assert (setup.name, setup.stakes, setup.computer) == ("The bridge", "Medium", ("Tollmen",))
    assert [(e.sheet.name, e.side, e.copies, e.key) for e in setup.entrants] == [
        ("Jo", "Travellers", 1, ""),
        ("Captain Voss", "Tollmen", 1, ""),
        ("Tollman", "Tollmen", 2, ""),
        ("Rook the Red", "Travellers", 1, "rook-the-red"),
        ("A passing monk", "Travellers", 1, ""),
    ]
    assert str(setup.entrant("Tollman").sheet.personality.die) == "3d4"
    assert toll.setup("The flight").stages[0].obstacles[0].difficulty == 9
    assert toll.company([], roster).planned(setup) == toll.plan("The bridge")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("who: Cops", "who: Copz", "line 23: .*“Copz” is not a known .*Did you mean Cops"),
        ("who: Cops, ", "", "line 23: .*Say who this is"),
        ("copies: 2", "copies: many", "line 23: .*Copies"),
        ("goal: fight", "goal: fihgt", "line 17: .*Did you mean Fight"),
        ("stakes: Medium", "stakes: Midling", "line 16: .*not a known Stakes"),
        ("name: The flight", "name: the inn", "line 26: .*used twice"),
        ("bane: 7", "bane: lots", "line 40: .*Hitch “Greedy”, Bane"),
        ("    read_aloud: A", "\tread_aloud: A", "line 15: a tab"),
        ("format: 1", "format: 2", "too new"),
        ("scenes:", "acts:", "no line “scenes:”"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    with pytest.raises(t13.T13Error, match=message):
        read(TOLL.replace(old, new))


def test_what_may_not_have_been_meant_is_pointed_out():
    text = TOLL.replace("read_aloud: A chain bars", "read_alowd: A chain bars")
    first, second = read(text.replace("the baron's spy", "spy #2")).doubts
    assert "line 15" in first
    assert "Did you mean “read_aloud”?" in first
    assert "line 12" in second
    assert "needs quotes" in second


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "windows-1252"])
def test_it_reads_as_notepad_saves_it(encoding):
    text = TOLL.replace("stranger", "naïve stranger")
    saved = text.replace("\n", "\r\n").replace("read_aloud", "Read aloud").encode(encoding)
    assert read_adventure(saved, "toll.yaml") == read(text)


def test_limits_are_refused():
    many = "name: Long\nscenes:\n" + "".join(f"- name: S{n}\n" for n in range(101))
    with pytest.raises(t13.T13Error, match="limit of 100"):
        read(many)
    with pytest.raises(t13.T13Error, match="limit of 1 MB"):
        read(TOLL + "#" * 1_000_000)


def test_an_edit_changes_only_its_own_line():
    toll = read(TOLL).adventure
    edited = toll.with_scene("The bridge", read_aloud="A rope bars the way.")
    assert write_adventure(edited, "toll.yaml", TOLL.encode()).decode() == TOLL.replace(
        "A chain", "A rope"
    )


def test_comments_outlast_moving_and_removing_scenes():
    toll = read(TOLL).adventure
    edited = toll.edit(scenes=[toll.scenes[2], toll.scenes[1]])
    raw = write_adventure(edited, "toll.yaml", TOLL.encode())
    assert read_adventure(raw, "toll.yaml").adventure == edited
    assert b"# The bridge is the heart of it." in raw
    assert b"# no cards yet" in raw


def test_a_saved_adventure_reads_back_and_a_cut_one_says_so(tmp_path):
    path = t13.save_adventure(t13.ready_adventure(), tmp_path / "light.yaml")
    assert t13.load_adventure(path) == t13.ready_adventure()
    with pytest.raises(t13.T13Error, match="already holds"):
        t13.save_adventure(read(TOLL).adventure, path)
    path.write_bytes(path.read_bytes().removesuffix(b"# end\n"))
    with pytest.warns(UserWarning, match="cut short"):
        t13.load_adventure(path)


def test_a_download_carries_whomever_it_takes_from_the_roster():
    rook = t13.sample("Rook the Red")
    shared = read(TOLL).adventure.standing_alone({"rook-the-red": rook})
    entrant = shared.setup("The bridge").entrant("Rook the Red")
    assert (entrant.key, entrant.sheet.character) == ("", rook.character.but(notes=""))


def test_it_is_never_shown_as_a_character(tmp_path):
    (tmp_path / "toll.yaml").write_text(TOLL, "utf-8")
    roster = Roster(tmp_path)
    assert not roster.characters
    assert "holds an adventure" in roster.broken["toll.yaml"]
    roster.take_in("upload.yaml", TOLL.encode())
    assert (roster.characters, list(Bookcase(tmp_path).listing())) == ({}, ["the-toll"])


def test_the_command_checks_it(tmp_path, capsys):
    path = tmp_path / "toll.yaml"
    path.write_text(TOLL.replace("goal: chase", "goal: duel"), "utf-8")
    assert main(["check", str(path)]) == 0
    assert "3. The flight (Duel)\n   Problem: A Duel has no Stages." in capsys.readouterr().out
    path.write_text(TOLL.replace("who: Cops", "who: Copz"), "utf-8")
    assert main(["check", str(path)]) == 1
    assert "toll.yaml, line 23" in capsys.readouterr().err


def test_the_ready_adventure_has_nothing_wrong_with_it():
    light, doubts = read_adventure(ready_file(), "light.yaml")
    setups = [light.setup(scene.name) for scene in light.scenes if scene.ordeal]
    assert (doubts, len(light.party)) == ((), 4)
    assert [(setup.goal, setup.problems()) for setup in setups] == [
        (goal, []) for goal in ("Parley", "Chase", "Fight")
    ]
    assert not any(t13.Sheet(member).problems() for member in (*light.party, *light.cast))


def test_an_ordeal_with_nothing_set_is_still_an_ordeal():
    toll = read(TOLL).adventure.with_scene("The inn", ordeal=Plan())
    raw = write_adventure(toll, "toll.yaml", TOLL.encode())
    assert read_adventure(raw, "toll.yaml").adventure.scenes[0].ordeal == Plan()
