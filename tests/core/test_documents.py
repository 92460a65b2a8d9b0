import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from t13book.core.documents import read_document
from t13book.core.errors import T13Error


def read(text):
    return read_document(text.encode() if isinstance(text, str) else text, "a.yaml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_encoding_that_notepad_saves(encoding):
    assert read("name: Zoë\r\nage: 07\r\n".encode(encoding)).data == {"name": "Zoë", "age": "07"}


def test_json_with_escaped_emoji_and_tabs():
    assert read(json.dumps({"name": "🎲", "x": [None]}, indent="\t")).data == {
        "name": "🎲",
        "x": [None],
    }


def test_anchors_merges_and_lines():
    document = read("base: &b {x: 1, y: 2}\nList:\n  - {<<: *b, y: 3}\n")
    assert document.data["List"] == [{"x": "1", "y": "3"}]
    assert document.where(("list", 0, "missing")) == "a.yaml, line 3"


BOMB = "a0: &a0 [xxxxxxxx]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)
)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("a: 1\nA: 2", "line 2: “A” is given twice"),
        ("a:\n\tb: 1\nc: 2", "line 2: a tab"),
        ("a: [1, 2", "cut short"),
        ("a: *gone", "refers to nothing"),
        ("a: 1\n---\nb: 2", "2 documents"),
        ("[" * 33 + "]" * 33, "limit of 32"),
        (BOMB, "aliases expand"),
        ("#" * 1_000_001, "limit of 1 MB"),
        (b"a: \x00", "not text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named(text, reason):
    with pytest.raises(T13Error, match=reason):
        read(text)


@given(st.binary() | st.text("ab:-[]{},&*<?!|#'\" \n\t"))
def test_any_file_is_data_or_a_refusal(raw):
    with suppress(T13Error):
        assert isinstance(read(raw).data, dict | list | str | None)
