"""Whatever a link, an address, an upload or a box holds, only a T13Error comes of it.

Cards, dice, Sway queries and single files are fuzzed beside their other tests.
"""

import base64
import io
import json
import random
import zipfile
import zlib
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from t13book import T13Error, odds, widgets
from t13book.combat.bouts.examples import examples
from t13book.combat.bouts.setups import Setup
from t13book.other_games import system13
from t13book.other_games.system13.cards import pick
from t13book.other_games.system13.deck import standard_deck
from t13book.rules.house import HouseRules
from t13book.rules.testing import dice_test
from t13book.store.archive import with_ordeals
from t13book.store.folder import copy_samples
from t13book.store.house import read_rules
from t13book.store.roster import Roster
from t13book.widgets import Book
from t13book.widgets.kit.surface import FAULT
from tests.other_games.test_files import places
from tests.user import User

ODD = [None, True, -1, 0, 99, 10**30, 1.5, "", "Joker", "soul", [], {}, [[]], {"a": 1}]
WORDS = """0 1 -1 13 99999 1e99 0.5 ² % d6 2d8+1 Boon as 4c joker Key high pools wounds ladder duel
mara-quill rook-the-red Lock-picking ../x , ; / people days yes"""
PHRASES = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=3).map(" ".join)
TYPED = st.text(max_size=12) | PHRASES
PARAMETERS = {
    "LearnPanel": "lesson term view",
    "SheetPanel": "character view",
    "SwayPanel": "q potency character view search chi boon",
    "DicePanel": "view character source kind dice boon difficulty proficiencies roll",
    "AttackPanel": " ".join(["link", "example", *Setup.model_fields]),
    "OrdealPanel": "ordeal seat ready drawer setup",
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return Book(copy_samples(tmp_path_factory.mktemp("roster")))


@pytest.fixture(scope="module", params=PARAMETERS)
def panel(request, book):
    return getattr(widgets, request.param)(book)


def follow(panel, params):
    with suppress(T13Error):
        panel.follow(**params)
    panel.refresh()
    # A fault in drawing is shown rather than raised.
    assert FAULT not in str([surface.shown for surface in User(panel).surfaces])


@settings(max_examples=30)
@given(data=st.data())
def test_any_address(panel, data):
    names = st.sampled_from(PARAMETERS[type(panel).__name__].split())
    follow(panel, data.draw(st.dictionaries(names, TYPED, min_size=1, max_size=3)))


@pytest.fixture(scope="module")
def attacks(book):
    """A panel, and what is inside the link to the end of each worked example."""
    panel, insides = widgets.AttackPanel(book), []
    for title in examples():
        panel.follow(example=title)
        panel.resolve()
        insides.append(zlib.decompress(base64.urlsafe_b64decode(panel.fight.link() + "==")))
    return panel, insides


@given(st.integers(0, 2**32), st.sampled_from(ODD) | TYPED, st.booleans())
def test_any_change_inside_an_attacks_link(attacks, seed, value, remove):
    (panel, insides), chance = attacks, random.Random(seed)
    data = json.loads(chance.choice(insides))
    holder, key = chance.choice(list(places(data)))
    if remove:
        del holder[key]
    else:
        holder[key] = value
    link = base64.urlsafe_b64encode(zlib.compress(json.dumps(data).encode())).decode()
    follow(panel, {"link": link})


@given(at=st.integers(0, 10_000), junk=st.binary(min_size=1, max_size=3))
@example(at=30, junk=b"\x80")
def test_any_damage_to_a_zip(tmp_path_factory, at, junk):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("zoë.yaml", "name: Zoë")
    raw = bytearray(with_ordeals(packed.getvalue(), {"duel": b"{}"}))
    raw[at % len(raw) : at % len(raw) + len(junk)] = junk
    roster = Roster(tmp_path_factory.mktemp("upload"))
    with suppress(T13Error):
        roster.take_in("roster.zip", bytes(raw))
    assert [one.name for one in roster.characters.values()] in ([], ["Zoë"])


@given(
    st.dictionaries(st.sampled_from(list(HouseRules.model_fields)), st.sampled_from(ODD) | TYPED)
)
def test_any_house_rules_file(rules):
    with suppress(T13Error):
        assert isinstance(read_rules(json.dumps(rules).encode()).rules, HouseRules)


@given(TYPED, st.just("7") | TYPED, st.just("") | TYPED)
def test_any_pools_difficulty_and_faces(pools, difficulty, faces):
    with suppress(T13Error):
        test = dice_test(pools, difficulty)
        assert sum(odds.of(test).values()) == 1
        assert test.roll(seed=1, faces=faces).steps


@given(st.text(max_size=12) | st.text("SAIWRx 0159+-.,²٣", max_size=12))
def test_any_fate_cards(typed):
    with suppress(T13Error):
        assert set(pick(typed, standard_deck().cards, "the deck")) <= set(standard_deck().cards)


@given(st.lists(st.sampled_from([*"0129./e '\"²", "ft", "in", "cm", "9" * 5000])).map("".join))
def test_any_thickness(typed):
    with suppress(T13Error):
        assert 9 <= system13.material_strength("granite", typed).value <= 12
