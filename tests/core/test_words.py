import csv

from t13book.core.tables import csv_text, frame
from t13book.core.words import counted, listed, number, percent, signed


def test_figures():
    assert [number(n) for n in (0, 0.25, 1000.5, -1234)] == ["0", "0.25", "1,000.5", "−1,234"]
    assert [signed(n) for n in (0, -0.5)] == ["+0", "−0.5"]
    assert [counted(n, "card") for n in (0, 0.5, 2)] == ["0 cards", "0.5 card", "2 cards"]
    assert [listed("ab"[:n], "or") for n in range(3)] == ["", "a", "a or b"]


def test_only_certainty_is_written_as_certain():
    assert [percent(p) for p in (0, 0.0004, 0.9996, 1)] == ["0%", "<0.1%", ">99.9%", "100%"]


def test_csv_keeps_text_from_being_a_formula():
    rows = [{"a": " =SUM(A1)", "b": -2}, {"a": 'say "hi",\nthen', "@c": "-x"}]
    read = list(csv.reader(csv_text(rows).splitlines(keepends=True)))
    assert read == [["a", "b", "'@c"], ["' =SUM(A1)", "-2", ""], ['say "hi",\nthen', "", "'-x"]]
    assert frame(rows).shape == (2, 3)
