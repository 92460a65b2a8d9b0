"""Characters typed with everyday slips open, and save, as the clean ones do."""

import unicodedata

import pytest

from t13book import Sheet, T13Error
from t13book.character.model import edits
from t13book.store.files import read_character, write_character
from t13book.store.house import read_rules

CLEAN = """\
# Tuesdays
name: Jo
facets: {Key: 16}
sway:
  Key: 2
hitches:
  - {name: Limp, facet: Awe, bane: 6, triggers: ["Cold, wet nights"]}
  - name: Debts
    facet: Sin
    bane: 9
chi: 3
"""
LINES = CLEAN.splitlines(keepends=True)


def read(text):
    return read_character(text.encode(), "jo.yaml")


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace(": ", ":"),
        CLEAN.replace('"Cold', "“Cold").replace('s"', "s”").replace("Jo", "‘Jo’"),
        *(CLEAN.replace(line, line.replace(": ", ":")) for line in LINES if ": " in line),
    ],
    ids=lambda typed: next(line for line in typed.splitlines(True) if line not in LINES).strip(),
)
def test_a_slip_anywhere_reads_and_saves_as_the_clean_file(typed):
    jo = read(typed)
    assert (jo, Sheet(jo).facet("Key")) == (read(CLEAN), 16)
    for place in [("facets", "Key"), ("sway", "Key"), ("hitches", 0, "bane"), ("chi",)]:
        edited = edits.put(jo, place, 7)
        written = write_character(edited, "jo.yaml", typed.encode()).decode()
        assert read(written) == edited
        assert written.startswith("# Tuesdays\n")


def test_house_rules_need_no_space_either():
    rules = read_rules(b"power_cap:6\ncriticals:yes\n").rules
    assert rules.plain() == {"criticals": True, "power_cap": 6}


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("facets: {Key}", "line 2: Facets, Key: This needs a colon and a value"),
        ("lines: {Key yin}", "“Key yin” is not a known Facet"),
        ("hitches: [{Debts, Sin, 9}]", "line 2: Hitch 1, Name: This is needed"),
    ],
)
def test_an_entry_with_no_colon_is_never_dropped(typed, says):
    with pytest.raises(T13Error, match=says):
        read(f"name: Jo\n{typed}")


def test_text_that_a_hash_cut_short_is_pointed_out_and_can_be_made_whole():
    typed = "name: Guard #2\nfull_name: Al # really\nnotes: Tall #very\nchi: 3 #4\n"
    sure, maybe = [found for found in Sheet(read(typed)).findings if found.rule == "Character file"]
    assert (sure.hint, maybe.hint, "“#very”" in maybe.text) == (False, True, True)
    assert sure.text.startswith("Name is “Guard”, as the file makes “#2” a comment.")
    saved = read(write_character(sure.fix(), "jo.yaml", typed.encode()).decode())
    assert (saved.name, saved.notes, saved.chi) == ("Guard #2", "Tall", 3)
    assert not any(problem.rule == "Character file" for problem in Sheet(saved).problems())


def test_accents_stored_apart_give_the_same_lucky_numbers():
    typed = "name: Zoë d'Arcy Quill"
    whole, apart = (Sheet(read(unicodedata.normalize(form, typed))) for form in ("NFC", "NFD"))
    assert apart.geometry == whole.geometry
