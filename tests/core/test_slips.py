"""YAML with everyday slips reads as the clean YAML does, and clean YAML is never touched."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from t13book.core.documents import decode, read_document
from t13book.core.errors import T13Error
from t13book.core.slips import mended

ROOT = Path(__file__).parents[2]


def read(text):
    return read_document(text.encode(), "a.yaml").data


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("a: {b:1}", "a: {b: 1}"),
        ("a: {b: 1, c d:2,e:-3}", "a: {b: 1, c d: 2, e: -3}"),
        ("a: {b 1, c=2, d = x}", "a: {b: 1, c: 2, d: x}"),
        ("a: {b:\xa01, c：2}", "a: {b: 1, c: 2}"),
        ('a: {b:[x, y], c:"p, q", d:{e:1}}', 'a: {b: [x, y], c: "p, q", d: {e: 1}}'),
        ("a: {b:at 10:30,\n  c:http://x}", "a: {b: 'at 10:30', c: 'http://x'}"),
        ("a:{b: 1}", "a: {b: 1}"),
        ("a:1", "a: 1"),
        ("a:1\r\nb:2 # c:3\r\n", "a: 1\nb: 2"),
        ("a: 1\nb:\n  - c:2\n    d: 3", "a: 1\nb: [{c: 2, d: 3}]"),
        ("a:1\nb: |\n  c:2\n\n  “d”\ne:3", 'a: 1\nb: "c:2\\n\\n“d”\\n"\ne: 3'),
        ("a:1\nb: text\n  c:2\nd: 'x\ne:3'", "a: 1\nb: text c:2\nd: x e:3"),
        ("a:\xa01\nb:\n\xa0\xa0-\xa0c", "a: 1\nb: [c]"),
        ("a: “Jo”  # mine", "a: Jo"),
        ("a: ‘Jo’s: #1’", 'a: "Jo’s: #1"'),
        ("a: [“x, y”, ‘z’]", "a: ['x, y', z]"),
        ("{“a”: “x”, “b”:“y”}", "{a: x, b: y}"),
        ("a:\n- “x: y”\n- „z“", "a: ['x: y', z]"),
        ("a: {b: Guard #2, c: 1}", "a: {b: 'Guard #2', c: 1}"),
    ],
)
def test_a_slip_reads_as_what_was_meant(typed, clean):
    assert read(typed) == yaml.load(clean, yaml.BaseLoader)


@pytest.mark.parametrize(
    "text",
    [
        "a: “Hello,” she said",
        "a: “x” and “y”",
        'a: "“x”"',
        "a: [Dusk:cold, 10:30]",
        "a:\n  - Dusk:cold\nb: “x” y",
        'a: {"b:1": 2}',
    ],
)
def test_text_that_only_looks_like_a_slip_is_kept(text):
    assert read(text) == yaml.load(text, yaml.BaseLoader)


def test_a_fault_after_a_slip_is_named_at_its_own_line():
    with pytest.raises(T13Error, match="line 3: “a” is given twice"):
        read("a:1\nb: “x”\na:2")


def test_no_file_that_ships_is_changed_by_mending():
    for path in [*ROOT.glob("t13book/**/*.yaml"), *ROOT.glob("characters/*.yaml")]:
        text = path.read_text(encoding="utf-8")
        assert mended(text) == text, path


TEXT = st.text("ab1:=#,[]{}'\" \n-“”|&", max_size=12).filter(lambda text: text[:1] not in "“”")
DATA = st.recursive(
    TEXT, lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["a", "b c"]), inner)
)


@settings(max_examples=150, derandomize=True)
@given(DATA, st.sampled_from([None, "|", '"']), st.booleans())
def test_mending_keeps_the_meaning_of_what_a_program_wrote(data, style, flow):
    text = yaml.dump({"a": data}, default_style=style, default_flow_style=flow, allow_unicode=True)
    assert yaml.safe_load(mended(text)) == {"a": data}


@settings(max_examples=300, derandomize=True)
@given(st.text("a1:：=#,[]{}'\" \xa0\t\r\n-“”‘’|&!", max_size=30))
def test_mending_anything_keeps_its_lines(text):
    assert len(mended(text, bare_lines=True).splitlines()) == len(text.splitlines())


def test_an_encoding_that_could_only_be_guessed_at_is_refused():
    with pytest.raises(T13Error, match="Save it as UTF-8"):
        read_document("name: 雪、あめ".encode("shift-jis"), "a.yaml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("text", ["\r\n", "name: Zoë “Z”"])
def test_each_of_notepads_encodings_gives_the_text(text, encoding):
    assert decode(text.encode(encoding)) == text
