"""Whatever is done to a file, it is refused with a message, or reads, prints and saves whole."""

from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from t13book import Character, Sheet, T13Error
from t13book.character import gains, party
from t13book.character.model import edits
from t13book.character.model.migration import opened
from t13book.core.documents import read_document
from t13book.printing.report import report
from t13book.printing.sheets import sheet_page
from t13book.store.files import read_character, write_character
from t13book.store.text.writing import as_yaml

ROOT = Path(__file__).parents[2]
PATHS = sorted(
    [*(ROOT / "characters").glob("*.yaml"), *(ROOT / "tests/fixtures/format-1").iterdir()]
)
FILES = [path.read_bytes() for path in PATHS]
MARKS = [
    *(
        b"!!int ",
        b"!!set ",
        b"&a ",
        b"*a",
        b"<<: ",
        b"? ",
        b"- ",
        b": ",
        b"\n",
        b"  ",
        b"\t",
        b"\r",
    ),
    *(b" # mine\n", b"---\n", b"...\n", b"'", b'"', b"{", b"}", b"[", b"]", b"|\n", b"~", b"x: "),
    *(b"\xc2\x85", b"\xe2\x80\xa8", b"\x00", b"\xff", b'"\\ud800"', b"\xef\xbb\xbf", b"9" * 40),
]
VALUES = [None, "", 0, -1, 61, 10**6, 10**18, "²", [], {}, [[]], {"a": 1}, True, "Key", "200d1000"]
VALUES += ["extra", "lite", "archetype", "increated", "neechie", "pact", "personality", "monster"]
KEYS = [*Character.model_fields, "boon", "play", "die", "soak", "grt", "grade", "resolved"]
# A deadline far above the usual few milliseconds, so that only a runaway reaches it.
fuzzed = settings(max_examples=150, deadline=5000, derandomize=True)


@st.composite
def mistyped(draw):
    raw = bytearray(draw(st.sampled_from(FILES)))
    for mark in draw(st.lists(st.sampled_from(MARKS), min_size=1, max_size=3)):
        at = draw(st.integers(0, len(raw)))
        after = draw(st.sampled_from([b"", b"\n", b": "]))
        at = max(raw.find(after, at), 0) + len(after)
        raw[at:at] = mark
    return bytes(raw[: draw(st.none() | st.integers(0, len(raw)))])


@st.composite
def misfilled(draw):
    data = read_character(draw(st.sampled_from(FILES)), "a.yaml").plain()
    entries = [one for key in ("annexes", "descendants", "hitches") for one in data.get(key, [])]
    holder = draw(st.sampled_from([data, data, *entries]))
    holder[draw(st.sampled_from([*holder, *KEYS]))] = draw(st.sampled_from(VALUES))
    return as_yaml(data).encode()


@fuzzed
@given(mistyped() | misfilled() | st.binary(max_size=60))
@example(b"name: A\n!!int hitches:\n  - {name: B, facet: Awe, bane: 3}\n")
@example(b"name: A\nhitches:\n  - {name: !!set B, facet: Awe, bane: 3}\n")
@example(b"name: A\nhitches:\xc2\x85\xc2\x85  - {name: # mine\n    Bee, facet: Awe, bane: 3}\n")
def test_a_damaged_file_is_refused_by_name_or_works(raw):
    try:
        one = read_character(raw, "a.yaml")
    except T13Error as error:
        refusal = str(error)
    else:
        sheet, refusal = Sheet(one), "a.yaml"
        assert all([report(sheet), sheet_page(sheet), party.csv([sheet]), gains.triggers(sheet)])
        edited = edits.add(one, ("hitches",), {"name": "Z", "facet": "Key", "bane": 3})
        written = write_character(edited, "a.yaml", raw)
        assert read_character(written, "a.yaml") == edited
        assert written.count(b"# mine") >= raw.count(b"# mine")
    assert refusal.startswith("a.yaml")


LINES = "".join(f"  - {{date: '2031-01-01', what: Gain é{n}, chi: {n}}}\n" for n in range(60))


def outcome(read):
    try:
        return read()
    except T13Error as error:
        return str(error)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        f"name: A\nledger:\n{LINES}chi: 2\n",
        f"name: A\nledger:\n{LINES}".replace("\n", "\r\n"),
        f"name: Zoë\nledger:\n{LINES}  - what: Typed\n",
        f'name: A\nnotes: "see\nledger:\n{LINES}"\n',
        f"name: A\nledger:\n{LINES}  - {{}}\n",
        f"name: A\nledger:\n{LINES}  - {{chi: lots}}\n",
        f"name: &n A\nledger:\n{LINES}  - {{what: *n}}\n",
        f"name: A\nledger:\n{LINES}persona: Zeel\n",
        f"name: A\nledger:\n{LINES}Ledger: []\n",
        f"name: A\nledger:\n{LINES * 17}",
    ],
    ids=range(10),
)
def test_a_long_ledger_reads_as_it_would_with_the_rest_of_the_file(text, encoding):
    raw = text.encode(encoding)
    whole = outcome(lambda: opened(read_document(raw, "a.yaml")))
    assert outcome(lambda: read_character(raw, "a.yaml")) == whole
