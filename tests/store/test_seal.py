"""A file that t13book began can be told to be cut short. No other file is doubted."""

import pytest

from t13book import cli, load, save
from t13book.store.roster import Roster
from t13book.widgets import Book, SheetPanel
from tests.character.people import grunt
from tests.user import User


@pytest.fixture
def written(tmp_path):
    return save(grunt(notes="# end\nof a note", chi=3), tmp_path / "mara.yaml")


def doubt(path):
    return Roster(path.parent).doubt(path.stem)


def test_a_cut_at_the_end_of_any_line_is_refused_or_doubted(written):
    lines = written.read_bytes().splitlines(keepends=True)
    assert not doubt(written)
    for count in range(1, len(lines)):
        written.write_bytes(b"".join(lines[:count]))
        assert "cut short" in doubt(written) or Roster(written.parent).broken, count


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: (text + "yin: 4\n").encode(),
        lambda text: ("yin: 4\n" + text).rstrip().replace("\n", "\r\n").encode("utf-16"),
        lambda text: (text + "yin: 4").encode("cp1252"),
        lambda text: (text + "yin: 4\n").replace("\n", "\r").encode("utf-8-sig"),
        lambda text: "\n".join([*text.splitlines()[1:-1], "yin: 4"]).encode(),
    ],
)
def test_editing_by_hand_raises_no_doubt_before_or_after_a_save(written, edit):
    written.write_bytes(edit(written.read_text()))
    assert not doubt(written)
    save(load(written).edit(yang=5), written)
    after = load(written).character
    assert (doubt(written), after.yin, after.yang, after.notes) == ("", 4, 5, "# end\nof a note")


def test_a_new_entry_goes_before_the_last_line(written):
    save(load(written).edit(yang=5), written)
    assert written.read_text().endswith("yang: 5\n# end\n")


def test_a_typed_file_is_never_marked(folder):
    path = folder / "mara-quill.yaml"
    save(load(path).edit(yang=5), path)
    assert "# end" not in path.read_text()


def test_the_doubt_is_told_everywhere_and_a_save_ends_it(written, capsys):
    written.write_text(written.read_text().partition("chi:")[0])
    with pytest.warns(UserWarning, match=r"mara\.yaml may have been cut short"):
        assert load(written).chi == 0
    assert cli.main(["check", str(written)]) == 0
    assert "cut short" in capsys.readouterr().err
    user = User(SheetPanel(Book(written.parent), "mara"))
    assert "mara.yaml may have been cut short" in user.text
    assert "May be cut short" in user.press("Roster").text
    assert "cut short" not in user.press("Sheet").press("Gain 1 Chi").text
