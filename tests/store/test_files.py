import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from t13book import Character, T13Error, load, save
from t13book.character.generator import KINDS, random_character
from t13book.character.model import edits
from t13book.store.files import as_data, read_character, write_character
from t13book.store.schema import schema

ROOT = Path(__file__).parents[2]
FROZEN = ROOT / "tests/fixtures/format-1"
CLEAN = (FROZEN / "mara-quill.yaml").read_text(encoding="utf-8") + "notes: Zoë’s friend\n"
TYPED = """\
# Mara, as played on Tuesdays
Name: Mara   # not her real name
born: 007
facets: {Key: 16}
persona: Key
hitches:
  # the bad one
  - {name: No, facet: Awe, bane: "6", colour: red}
  # the other one
  - name: 1984
    facet: sin  # of course
    bane: 9
chi: 3  # spend it
# the end
"""


def read(text, name="mara.yaml"):
    return read_character(text if isinstance(text, bytes) else text.encode(), name)


def test_the_example_of_the_manual():
    mara = load(FROZEN / "mara-quill.yaml")
    assert (mara.personality.boon, mara.max_chi, mara.pool_limit) == (28, 28, 2)
    assert (mara.annex("Sharp eyes").boon, mara.annex("Lock-picking").boon) == (25, 28)
    assert mara.problems() == []


@pytest.mark.parametrize(
    "variant",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("hitches:", "HITCHES :").replace("facet: Awe", "Facet: ' aWE '"),
        CLEAN.replace("bane: 6", "bane: '6'").replace("Key: 16", 'key: " 16"'),
        CLEAN.replace("hitches:\n", "chi:\nscale: ''\nhitches:\n  -\n  - {name: , facet: }\n"),
        json.dumps(yaml.safe_load(CLEAN), indent="\t"),
    ],
    ids=["bom", "utf-16", "1252", "crlf", "case", "quotes", "blanks", "json"],
)
def test_files_as_people_have_them_read_and_save_as_the_clean_one_does(variant):
    assert read(variant) == read(CLEAN)
    edited = edits.put(read(CLEAN), ("hitches", 1, "bane"), 8)
    raw = variant if isinstance(variant, bytes) else variant.encode()
    assert read(write_character(edited, "mara.yaml", raw)) == edited


def test_a_save_changes_only_what_changed():
    mara = read(TYPED)
    assert [hitch.name for hitch in mara.hitches] == ["No", "1984"]
    edited = edits.put(mara.but(chi=4), ("hitches", 1, "bane"), 8)
    expected = TYPED.replace("bane: 9", "bane: 8").replace("chi: 3", "chi: 4")
    for ending in ("\n", "\r\n"):
        written = write_character(edited, "a.yaml", TYPED.replace("\n", ending).encode())
        assert written.decode() == expected.replace("\n", ending)


@pytest.mark.parametrize(
    "edit",
    [
        lambda one: edits.remove(one, ("hitches", 0)),
        lambda one: edits.move(one, ("hitches", 1), -1),
        lambda one: edits.add(one, ("persona",), "Awe"),
        lambda one: edits.add(one, ("hitches",), {"name": "Yes: #1", "facet": "Key", "bane": 2}),
        lambda one: one.but(chi=0, hitches=(), notes="One\n# not a comment\n"),
    ],
)
def test_comments_and_unknown_keys_survive_any_edit(edit):
    edited = edit(read(TYPED))
    written = write_character(edited, "a.yaml", TYPED.encode()).decode()
    assert read(written) == edited
    for line in TYPED.splitlines():
        assert "#" not in line or written.count(line[line.index("#") :]) == 1
    assert "born: 007" in written


def test_entries_that_did_not_change_keep_their_every_byte():
    text = (
        "---\nname:   Jo\n\nhitches:\n     - { name: A,  facet: Awe, bane: 3 }\n\n# Chi\nchi: 1\n"
    )
    written = write_character(read(text).but(chi=2, yin=1), "a.yaml", text.encode())
    assert written.decode() == text.replace("chi: 1", "chi: 2\nyin: 1")


def test_editing_one_use_of_an_alias_leaves_the_other():
    text = "# twins\ndescendants:\n- {name: A, umbrals: &u [Sin]}\n- {name: B, umbrals: *u}\n"
    edited = edits.add(read(text), ("descendants", 1, "umbrals"), "Key")
    written = write_character(edited, "a.yaml", text.encode())
    assert (read(written), b"# twins" in written) == (edited, True)


def test_json_stays_json_and_keeps_unknown_values_as_they_were():
    raw = b'{"name": "Jo", "extra": {"height": 1.8, "tall": true}}'
    written = json.loads(write_character(read(raw).but(chi=1), "jo.json", raw))
    assert written == {"name": "Jo", "extra": {"height": 1.8, "tall": True}, "chi": 1}


@settings(max_examples=60)
@given(st.text(st.sampled_from("a1 \n\t\r#:-'\"{},&*|>%\\é雪😀\u2028\ufeff~"), max_size=12))
def test_any_text_comes_back_exactly(text):
    known = {"name": f"x{text}x", "facet": "Key", "notes": text}
    one = Character.of(read(TYPED).plain() | {"notes": text, "proficiencies": [known]})
    for old in (None, TYPED.encode()):
        assert read(write_character(one, "a.yaml", old)) == one


def test_an_unknown_key_is_reported_with_the_nearest(tmp_path):
    (tmp_path / "a.yaml").write_text(CLEAN.replace("umbrals: [Quiet]", "umbrels: [Quiet]"))
    (problem,) = load(tmp_path / "a.yaml").problems()
    assert "“umbrels” in Annex “Lock-picking”" in problem.text
    assert "Did you mean “umbrals”?" in problem.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            CLEAN.replace("facet: Sin", "facet: Zeel"),
            "line 9: Hitch “Light fingers”, Facet: .*mean Zeal",
        ),
        (
            CLEAN.replace("root: Tools", "root: Zeel"),
            "line 15: Annex “Lock-picking”, Root: .*mean Zeal",
        ),
        ("persona: Slueth", "Persona 1: .*known Persona or Facet. Did you mean Sleuth"),
        ("full_name: [A, B]", "line 1: Full name: This must be text"),
        (CLEAN + "Name: Other\n", "line 22: “Name” is given twice"),
        (CLEAN[:150], "cut short"),
        ("format: 3\nname: [what, this, becomes]", "too new"),
        ("# nothing\n", "empty"),
        ("- a\n- b", "not a character"),
        ('{"VoilaConfiguration": {}}', "not a character"),
        ("name: A\nnotes: " + "x" * 1_000_000, "limit of 1 MB"),
        ("name: A\nx: " + "[" * 40 + "]" * 40, "limit of 32"),
        ("name: A\nwaived: [" + "a," * 1001 + "]", "limit of 1,000"),
        ("name: A\nfacets: {Key: 1000001}", "1,000,000"),
        (
            "name: A\na0: &a0 xxxxxxxxxx\n"
            + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 10}]\n" for n in range(9)),
            "aliases expand",
        ),
    ],
    ids=lambda value: value[-16:],
)
def test_a_refusal_names_the_file_and_the_cause(text, message):
    with pytest.raises(T13Error, match=f"mara.yaml.*{message}"):
        read(text)


def test_save_refuses_a_changed_file_and_anothers(tmp_path):
    path = tmp_path / "mara.yaml"
    save(load(FROZEN / "mara-quill.yaml"), path)
    mine, theirs = load(path), load(path)
    save(theirs.edit(chi=1), path)
    save(theirs.edit(chi=2), path)
    with pytest.raises(T13Error, match="changed since it was loaded"):
        save(mine.edit(chi=9), path)
    with pytest.raises(T13Error, match="already holds"):
        save(random_character(seed=1), path)
    assert load(path).chi == 2
    save(mine.edit(chi=9), path, overwrite=True)
    assert load(path).chi == 9


def test_what_is_not_a_file_is_named(tmp_path):
    for path, cause in [(tmp_path / "gone.yaml", "no such file"), (tmp_path, "folder"), (3, "not")]:
        with pytest.raises(T13Error, match=cause):
            load(path)


@pytest.mark.parametrize("path", sorted(FROZEN.iterdir()), ids=lambda path: path.name)
def test_every_format_1_file_opens_with_each_key_understood(path):
    one = load(path).character
    assert list(one.unknown_keys()) == []
    assert read(write_character(one, "new.yaml")) == one
    jsonschema.Draft202012Validator(schema()).validate(as_data(one))


def test_no_key_of_format_1_changes_its_meaning():
    path = FROZEN / "every-key.json"
    expected = json.loads(path.read_text(encoding="utf-8")) | {"format": 2}
    expected["annexes"][0]["paid"] = True
    assert as_data(load(path).character) == expected


def test_the_published_schema_is_current_and_tells_good_from_bad():
    published = json.loads((ROOT / "docs/character.schema.json").read_text(encoding="utf-8"))
    assert published == schema(), "Run: python -m t13book.store.schema > docs/character.schema.json"
    check = jsonschema.Draft202012Validator(published)
    for path in (ROOT / "characters").glob("*.yaml"):
        check.validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    for kind in KINDS:
        check.validate(as_data(random_character(kind, seed=1).character))
    for bad in ("facet: Zeel", "facet: Awe, triggered: 7"):
        assert not check.is_valid(yaml.safe_load(CLEAN.replace("facet: Awe", bad)))
    assert not check.is_valid({"facets": {"Zeel": 13}})


def test_a_copy_keeps_the_comments(tmp_path):
    (tmp_path / "a.yaml").write_text(TYPED)
    mara = load(tmp_path / "a.yaml").edit(chi=4)
    assert save(mara, tmp_path / "b.yaml").read_text() == TYPED.replace("chi: 3", "chi: 4")
    assert json.loads(save(mara, tmp_path / "b.json").read_text())["chi"] == 4


def test_yaml_under_the_name_of_json_keeps_its_comments():
    written = write_character(read(TYPED).but(chi=4), "a.json", TYPED.encode())
    assert written.decode() == TYPED.replace("chi: 3", "chi: 4")


def test_a_list_of_game_terms_needs_no_brackets():
    text = "name: A\npersona: Key, idol\nhitches:\n- name: B\n  facet: Awe\n  bane: 9\n"
    one = read(text + "  gnarls: Time, Stress,\n  triggers: Dark, cold\n")
    assert (one.persona, one.hitches[0].gnarls) == (("Key", "Awe"), ("Inertia", "Orthodox"))
    assert one.hitches[0].triggers == ("Dark, cold",)


def test_the_state_of_abilities_keeps_its_meaning():
    one = load(FROZEN / "abilities-in-play.yaml")
    drifting, (hitch,) = one.annex("Drifting"), one.character.hitches
    assert (one.chosen("Awe"), one.unchanging_is(20)) == ("Speed", True)
    assert (hitch.pending, one.wounds[0].resists) == (("Sin",), 4)
    assert (drifting.umbrals, drifting.gifts) == ({"Inertia": 1, "Burden": 1}, {"Zeal": 2})
    assert one.character.coasting["Drifting"].reserve == 5
    assert one.character.used == {"hexagram.20": "Scene"}
