"""What goes into a site and what is refused, without building one."""

import re

import pytest

import t13book as t13
from t13book.cli import main
from t13book.core.errors import T13Error
from t13book.printing.report import report
from t13book.site import pages
from t13book.site.starting_roster import publish
from t13book.site.tools import CACHE_VARIABLE
from t13book.store.house import open_rules
from t13book.store.party.members import change_party, open_party
from t13book.store.roster import Roster

SPY = """# SECRET comment
name: Spy
notes: SECRET plan
iching_notes: SECRET fate
chi: 7
hitches:
  - {name: Debts, facet: Key, bane: 8, notes: SECRET lender}
ledger:
  - {what: SECRET bribe, chi: 7}
"""


def published(folder):
    return {path.name: path.read_text("utf-8") for path in folder.rglob("*") if path.is_file()}


def test_nothing_private_is_published(folder, tmp_path):
    (folder / "spy.yaml").write_text(SPY)
    (folder / "plot.txt").write_text("SECRET")
    (folder / "house-rules.yaml").write_text("# SECRET\n")
    change_party(folder, ["spy"])
    for private in ("versions/spy/1.yaml", "trash/old.yaml", "ordeals/duel/seats.json"):
        (folder / ".t13book" / private).parent.mkdir(parents=True)
        (folder / ".t13book" / private).write_text("name: SECRET")
    assert publish(folder, tmp_path / "out") == len(Roster(folder).characters)
    assert "SECRET" not in str(published(tmp_path / "out"))
    spy = Roster(tmp_path / "out").characters["spy"]
    assert (spy.chi, spy.hitches[0].bane, open_party(tmp_path / "out")) == (7, 8, ("spy",))


def test_notes_are_published_when_asked_for(folder, tmp_path):
    (folder / "spy.yaml").write_text(SPY)
    publish(folder, tmp_path / "out", with_notes=True)
    assert published(tmp_path / "out")["spy.yaml"] == SPY


def test_published_characters_keep_their_figures_and_house_rules(folder, tmp_path):
    rules = open_rules(folder).rules
    switch = next(name for name, value in rules if value is False)
    (folder / "house-rules.yaml").write_text(f"{switch}: true\n")
    publish(folder, tmp_path / "out")
    assert getattr(open_rules(tmp_path / "out").rules, switch) is True
    for key in Roster(folder).characters:
        was, now = (t13.load(place / f"{key}.yaml") for place in (folder, tmp_path / "out"))
        assert report(now) == report(was)


def test_the_users_own_roster_is_never_the_default(folder, tmp_path, monkeypatch):
    (folder / "spy.yaml").write_text(SPY)
    monkeypatch.setenv("T13BOOK_CHARACTERS", str(folder))
    publish(None, tmp_path / "out")
    assert {"spy.yaml", "mara-quill.yaml"} & published(tmp_path / "out").keys() == {
        "mara-quill.yaml"
    }


def test_a_roster_that_cannot_be_read_is_refused(folder, tmp_path):
    (folder / "broken.yaml").write_text("name: [")
    with pytest.raises(T13Error, match=r"broken\.yaml, line 1"):
        publish(folder, tmp_path / "out")
    with pytest.raises(T13Error, match="no folder of characters"):
        publish(folder / "typo", tmp_path / "out")


def test_a_folder_of_other_files_is_left_alone(folder, capsys):
    before = published(folder)
    assert main(["site", str(folder)]) == 1
    assert "holds other files" in capsys.readouterr().err
    assert published(folder) == before


def test_it_says_that_it_needs_node(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    assert main(["site", str(tmp_path / "site")]) == 1
    assert "needs Node.js 20 or later" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_every_link_leads_to_a_page_of_the_site():
    files = pages.pages("build-0", {"python.bin": 1})
    links = {
        (f"{path.rpartition('/')[0]}/{link}".lstrip("/"))
        for path, page in files.items()
        for link in re.findall(r'<a [^>]*href="([^"?]*)', page.decode())
    }
    targets = {re.sub(r"^\w+/\.\./", "", link) or "index.html" for link in links}
    assert targets == files.keys() - {"manifest.json"}
