import csv
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from t13book import T13Error, sway
from t13book.rules.sway import durations
from t13book.rules.sway.entries import columns
from t13book.rules.sway.phrases import read_parts

PRINTED = Path(__file__).parent.parent / "fixtures" / "sway-currencies.csv"


def test_the_table_has_the_printed_rows_and_currencies():
    printed = list(csv.DictReader(PRINTED.read_text().splitlines()))
    table = sway.table()
    assert len(table) == len(printed) == 82
    for row in printed:
        ours = table.loc[int(row["chi"])]
        assert [ours[name] for name in ("chi", "banal", "intrepid", "monstrous", "twisted")] == [
            float(figure) for figure in row.values()
        ]


def test_the_csv_holds_every_entry_and_marks_estimates():
    rows = {int(row["chi"]): row for row in csv.DictReader(sway.csv().splitlines())}
    assert rows[15]["group_size"] == "Up to 374"
    assert rows[3]["extend_duration"] == "One Ordeal Round (estimate)"
    assert "Wormhole (120 Chi)" in rows[121]["technology"]
    for name, entries in columns().items():
        cells = " ".join(row[name] for row in rows.values())
        assert all(entry.label in cells for entry in entries)


@pytest.mark.parametrize(
    ("column", "way"),
    [
        ("extend_duration", 1),
        ("group_size", 1),
        ("range", 1),
        ("limit_duration", -1),
        ("small_size", -1),
    ],
)
def test_measured_columns_run_one_way(column, way):
    bounds = [way * entry.bound for entry in columns()[column] if entry.bound is not None]
    assert all(one <= other for one, other in pairwise(bounds))


@pytest.mark.parametrize(
    ("words", "chi"),
    [
        ("300 people", 15),
        ("374 people", 15),
        ("375 people", 16),
        ("1,000 people", 22),
        ("three hundred people", 15),
        ("lasting 3 days", 21),
        ("for 2 days", 16),
        ("for half an hour", 6),
        ("a 3-day limit", 31),
        ("2 km", 44),
        ("2KM away", 44),
        ("100 km", 131),
        ("flesh wound, 300 people, for 3 days", 41),
        ("flesh wound 300 people", 20),
        ("A flesh wound to 300 people for three days at 2 km.", 85),
        ("mortal wound at extreme stakes", 12),
        ("remove a carnage wound", 64),
        ("up to 300 people", 15),
        ("flesh wound on up to 300 people", 20),
        ("three hundred and seventy-four people", 15),
        ("three hundred and seventy five people", 16),
        ("one thousand two hundred people", 23),
        ("1 000 people", 22),
        ("1k people", 22),
        ("two dozen people and fifteen Chi", sway.cost("24 people").chi + 15),
        ("for 1 hour and 30 minutes", 7),
        ("for an hour and a half, vex", 9),
        ("for 1 day 23 hours 61 minutes", 21),
        ("for ½ hour", 6),
        ("for 1/2 hour", 6),
        ("for 1½ hours", 7),
        ("for one round", 3),
        ("about 2 km", 44),
        ("~300 people", 15),
        ("300 people for 3 days 2km away", 80),
        ("inflict a mortal wound", 16),
        ("cure a flesh wound", 7),
        ("low stakes, flesh wound", 15),
        ("flesh wound (low)", 15),
        ("“flesh wounds & 300 people”", 20),
        ("flesh wound+300 people / 2 km", 64),
        ("Flesh wound. 300 people.", 20),
        ("draw four cards", 12),
        ("wormhole", 120),
        ("re-roll", 1),
        ("save", 1),
        ("reload", 8),
        ("draw 2 cards", 5),
        ("draw 13 cards", 66),
        ("play seven extra cards", 35),
        ("side-step, quantum swap, flip-flop", 6),
        ("13 yarn", 66),
    ],
)
def test_prices(words, chi):
    assert sway.cost(words).chi == chi


@pytest.mark.parametrize(
    ("words", "potency", "method", "difficulty"),
    [
        ("low stakes flesh wound", "banal", "single roll", 83),
        ("low stakes flesh wound", "intrepid", "single roll", 30),
        ("low stakes flesh wound", "bold", "single roll", 15),
        ("low stakes flesh wound", "monstrous", "single roll", 4),
        ("flesh wound on a vex", "intrepid", "single roll", 14),
        ("flesh wound on a vex", "intrepid", "pools", 5),
        ("flesh wound on a vex", "intrepid", "card draw", 4),
        ("flesh wound on the omniverse", "intrepid", "single roll", 652),
        ("flesh wound, vex, minimal retcon", "intrepid", "single roll", 14 + 12),
        ("flesh wound, vex, secretive", "intrepid", "single roll", 14 + 16),
        ("cosmetic change to a large building", "yarn", "single roll", 5),
        ("skill descendant, puppet possession", "twists", "single roll", 2),
        ("13 Chi", "bold", "value", 1087),
    ],
)
def test_the_printed_difficulties(words, potency, method, difficulty):
    assert sway.cost(words).difficulty(potency, method) == difficulty


def test_rulings_and_stages_change_a_total():
    words = "cosmetic change, large building"
    assert sway.cost(words, rules={"convert_each_item": False}).difficulty("monstrous") == 4
    assert sway.cost(words, rules={"potency": "banal"}).difficulty() == 5 + 66
    assert sway.cost(words).difficulty("intrepid", "ordeal", stages=4) == 8
    assert sway.cost("skill descendant, puppet possession").to_negate == 4


@pytest.mark.parametrize(
    ("words", "choice"),
    [
        ("3 days", "within 3 days"),
        ("300", "300 people"),
        ("for a scene", "Extend Duration: 8 hours; Scene"),
        ("for 10 m", "for 10 minutes"),
        ("1,5 km", "range 1.5 km"),
        ("1.5", "1.5 m"),
        ("300 armed soldiers", "300 people"),
        ("200-300 people", "300 people"),
        ("10 m radius", "Location Size: Room"),
        ("2 flesh wounds", "flesh wound, flesh wound"),
        ("permanent", "Extend Duration: Eternity"),
        ("fles wound", "flesh wound"),
        ("300 peple", "300 people"),
        ("wound", "maiming wound"),
        ("for ever", "Extend Duration: Eternity"),
    ],
)
def test_what_is_unclear_gets_choices_that_work(words, choice):
    (part,) = read_parts(words)
    assert part.entry is None
    assert choice in part.choices
    assert all(sway.cost(one).parts for one in part.choices)
    with pytest.raises(T13Error, match=choice):
        sway.cost(words)


@pytest.mark.parametrize("words", ["", " , ", None, "0 people", "x" * 1001, "vex, " * 41, "-3 km"])
def test_bad_queries_are_refused(words):
    with pytest.raises(T13Error):
        sway.cost(words)


def test_every_entry_can_be_named():
    for entries in columns().values():
        for entry in entries:
            # Where a label is repeated, the lowest price is the one charged.
            cheapest = min(one.chi for one in entries if one.label == entry.label)
            assert sway.cost(entry.words).chi == cheapest, entry


WORDS = """flesh wound remove people for within days km mm size chi yarn 0 3 1e99 1e-99 0.5
1,000 ٣ ² ½ 1/2 k twenty hour m round up to
a half hundred billion , ; + and draw play extra cards group of low stakes ( ) : µm ever"""
QUERIES = st.lists(st.sampled_from([*WORDS.split(), "9" * 400]), max_size=6).map(" ".join)


@given(st.text() | QUERIES)
def test_any_text_is_a_price_or_a_refusal(words):
    with suppress(T13Error):
        cost = sway.cost(words)
        assert cost.steps
        assert all(cost.difficulty("banal", method) >= 0 for method in sway.Method)


@pytest.mark.parametrize("unit", ["people", "chi", "yarn", "km", "days", "billion people"])
def test_a_number_too_large_to_count_is_refused_or_capped(unit):
    (part,) = read_parts(f"{'9' * 400} {unit}")
    assert part.problem or part.entry.label.startswith("Horizon")


def test_what_chi_buys_is_the_nearest_row_at_or_below():
    assert sway.buys(15)["group_size"][0].label == "Up to 374"
    assert sway.buys(55)["extend_duration"] == sway.buys(54)["extend_duration"]


@pytest.mark.parametrize(
    ("given", "amount"),
    [
        ((66, "yin"), 13),
        ((2, "yang"), 1),
        ((15, "facet sway"), 7),
        ((13, "yarn"), 66),
        ((15, "chi", "tao"), 83),
        ((15, "chi", "twists"), 1.5),
        ((4, "yarn", "facet sway"), 24),
        ((13, "facet sway", "chi", "banal"), 4),
        ((13, "facet sway", "chi", "bold"), 13),
        ((13, "facet sway", "chi", "monstrous"), 66),
    ],
)
def test_conversions(given, amount):
    assert sway.convert(*given).amount == amount


def test_twists_never_convert_back():
    with pytest.raises(T13Error, match="never convert back"):
        sway.convert(1, "twists")


def test_yarn_comes_off_the_top():
    changes = [sway.yarn_in_chi(*pair) for pair in ((131, -1), (121, 1), (66, -10), (45, -10))]
    assert changes == [-10, 10, -58, -45]


def test_rolling_for_chi_and_sway():
    assert [sway.roll_for_chi(14, level) for level in ("banal", "intrepid", "bold")] == [4, 6, 13]
    assert (sway.roll_for_chi(1), sway.roll_for_tao(14), sway.roll_for_tao(1)) == (0, 12, 0)
    levels = ("banal", "intrepid", "bold", "monstrous")
    table = [
        [sway.sway_difficulty(mode, p, same_tao=False) for p in levels] for mode in sway.SwayMode
    ]
    assert table == [[2, 2, 1, 0.5], [5, 5, 2, 1], [2, 3, 1, 0.5], [5, 5, 2, 1]]


@pytest.mark.parametrize(
    ("mode", "same", "other"),
    [("mercurial", 20, 20), ("faery", 20, 16), ("transferable", 19, 16), ("fixed", 16, 16)],
)
def test_moving_sway_between_facets(mode, same, other):
    # Banal, 20 Sway is 5 Chi, whose Value is 16.
    moved = [sway.move_sway(20, "key", facet, mode, "banal") for facet in ("trial", "rook")]
    assert moved == [same, other]


def test_durations():
    assert durations.YEAR == 365.25 * 86_400
    assert durations.chi_for_age(3 * durations.DAY) == 21
    assert [durations.in_words(n) for n in (0, 90, 7200)] == ["no time", "90 seconds", "2 hours"]
