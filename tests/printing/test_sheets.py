from bs4 import BeautifulSoup

from t13book import load
from t13book.character import control
from t13book.cli import main
from t13book.printing.sheets import cards_page, sheet_page
from t13book.store.desk import Desk
from tests.character.people import annex, grunt

HOSTILE = '<img src="http://example.invalid/x" onerror="x()">'


def test_check_prints_figures_and_problems(folder, capsys):
    (folder / "half.yaml").write_text("name: Half\npersona: Key")
    assert main(["check", str(folder / "mara-quill.yaml"), str(folder / "half.yaml")]) == 0
    printed = capsys.readouterr().out
    for line in (
        "Personality Boon 28, Chi 0 of 28, Pool limit 2",
        "Lock-picking: Talent, Boon 28",
        "No problems.",
        "2 problems:",
        "at least one Core. [Core] Choose a Core.",
    ):
        assert line in printed


def test_check_fails_for_an_unreadable_file_and_still_prints_the_rest(folder, capsys):
    assert main(["check", str(folder / "missing.yaml"), str(folder / "ser-anwen.yaml")]) == 1
    out, error = capsys.readouterr()
    assert ("Ser Anwen" in out, "missing.yaml" in error) == (True, True)


def test_a_page_needs_nothing_else_and_keeps_text_as_text():
    one = grunt(name=HOSTILE, notes=HOSTILE, annexes=annex(HOSTILE, notes=HOSTILE))
    for html in (sheet_page(one), cards_page([one])):
        page = BeautifulSoup(html, "html.parser")
        assert page.select("img, script, link, [src], [href]") == []
        assert HOSTILE in page.body.get_text()


def test_every_sample_prints_all_that_it_names(folder):
    for one in Desk(folder).sheets().values():
        text = BeautifulSoup(sheet_page(one), "html.parser").get_text()
        held = (*one.sources.values(), *one.character.hitches, *one.character.proficiencies)
        assert [part.name for part in held if part.name not in text] == []
    assert "Boarding action" in sheet_page(load(folder / "ilsabet-vane.yaml"))


def printed(html):
    return " ".join(BeautifulSoup(html, "html.parser").body.get_text().split())


def test_paper_shows_modes_traumas_and_unconsciousness():
    wounds = [
        {"level": "carnage", "pips": 21, "suit": "spades", "mode": "energy"},
        {"level": "flesh", "pips": 7, "suit": "clubs", "mode": "psych", "trauma": "7c"},
    ]
    for html in (sheet_page(grunt(wounds=wounds)), cards_page([grunt(wounds=wounds)])):
        text = printed(html)
        assert "Carnage 21♠, Untreated, Energy" in text
        assert "Flesh 7♣, Untreated, Psych, the Trauma " in text
        assert "Unconscious" in text
    assert "Unconscious" not in printed(sheet_page(grunt(wounds=wounds[1:])))


def test_paper_says_who_is_in_control(folder):
    ilsabet = load(folder / "ilsabet-vane.yaml")
    assert "Ilsabet Vane is in control." in printed(sheet_page(ilsabet))
    taken = printed(sheet_page(control.take_control(ilsabet, "Captain Orrery", free=True).sheet))
    assert ("Captain Orrery is in control" in taken, "Vane is in control" in taken) == (True, False)
    assert "in control" not in printed(sheet_page(grunt()))


def test_an_extras_card_shows_the_chi_held_and_the_most(folder):
    rat = load(folder / "midden-rat.yaml").edit(chi=1)
    assert f" 1Chi, of {rat.max_chi} " in printed(cards_page([rat]))
