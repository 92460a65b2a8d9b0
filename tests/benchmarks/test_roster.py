"""Run with `pytest tests/benchmarks/test_roster.py -s`. Each figure is a ratio within one run."""

import statistics
import timeit

import pytest
import yaml

from t13book.character.generator import KINDS, random_character
from t13book.store.desk import Desk
from t13book.store.files import write_character
from t13book.widgets import Book, SheetPanel
from tests.user import User


@pytest.fixture(scope="module")
def crowd(tmp_path_factory):
    folder = tmp_path_factory.mktemp("crowd")
    for seed in range(500):
        character = random_character(KINDS[seed % len(KINDS)], seed).character
        (folder / f"{seed}.yaml").write_bytes(write_character(character, "a.yaml"))
    return folder


def against_parsing(crowd, work):
    def parse():
        return [yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in crowd.glob("*.yaml")]

    rounds = [[timeit.timeit(job, number=1) for job in (work, parse)] for _ in range(7)]
    ours, parsing = map(min, zip(*rounds, strict=True))
    print(f"\n{ours * 1000:.1f} ms against {parsing * 1000:.1f} ms: {ours / parsing:.3f}×")
    return ours / parsing


def test_listing_500_costs_at_most_three_times_parsing_them(crowd):
    assert len(Desk(crowd).sheets()) == 500
    assert against_parsing(crowd, lambda: Desk(crowd).sheets()) <= 3


def test_a_tick_with_nothing_new_costs_a_twentieth_of_parsing(crowd):
    assert against_parsing(crowd, Desk(crowd).poll) <= 0.05


def test_a_click_among_5000_costs_at_most_three_among_five(tmp_path):
    raw = write_character(random_character("Grunt", 1).character.but(name="NAME"), "a.yaml")
    surfaces = []
    for count in (5, 5000):
        folder = tmp_path / str(count)
        folder.mkdir()
        for number in range(count):
            (folder / f"{number}.yaml").write_bytes(raw.replace(b"NAME", b"Person %d" % number))
        user = User(SheetPanel(Book(folder)))
        surfaces.append(user.surfaces[-1])

    def click(surface, boon):
        took = timeit.timeit(lambda: surface.handle("set_facet", ("Key", boon), {}, ""), number=1)
        assert not surface.error
        return took

    rounds = [[click(surface, 5 + turn % 17) for surface in surfaces] for turn in range(40)]
    small, large = map(statistics.median, zip(*rounds, strict=True))
    print(f"\nA click: {large * 1000:.1f} ms against {small * 1000:.1f}: {large / small:.1f}×")
    assert large / small <= 3
