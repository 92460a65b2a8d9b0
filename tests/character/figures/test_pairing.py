import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from t13book import Card, Character, T13Error, rolling, sway
from t13book.character.model import edits
from t13book.character.paying import pay
from t13book.rules.facets import Facet
from t13book.rules.pairing import STANDARD, Pairing
from tests.character.people import grunt, keys

ANANSI = "Gossamer/Orthodox, Heresy/Burden"
# The author's other example, in which Wyrd is Yang and Awe is Yin.
DREAMS = "Wyrd/Jeer, Liberty/Awe"


def test_a_boon_follows_its_new_opposite():
    one = grunt(pairs=ANANSI, facets={"Gossamer": 20})
    assert ([one.facet(name) for name in ("Orthodox", "Burden")], keys(one)) == ([6, 13], [])


def test_pairs_may_be_a_mapping_and_the_usual_ones_are_not_kept():
    assert str(grunt(pairs={"gossamer": "orthodox"}).character.pairs) == ANANSI
    assert grunt(pairs="Awe/Jeer") == grunt()


def test_a_flipped_tao_changes_the_stores_the_payer_and_the_i_ching():
    one = grunt(pairs=DREAMS, facets={"Awe": 16}, yin=3)
    assert (one.facet("Liberty"), one.max_yang, one.max_yin) == (10, 153, 159)
    assert pay(one, 2, "Tao Sway", "Awe").sheet.character.yin == 1
    assert [*one.iching.present.lines, *one.iching.future.lines].count(False) == 1


@pytest.mark.parametrize(
    ("pairs", "used", "tested", "levels"),
    [
        (ANANSI, "Orthodox", "Gossamer", -3),
        (ANANSI, "Burden", "Gossamer", -1),  # Both black, and now only of the other Tao.
        (DREAMS, "Awe", "Craft", -1),  # Both ♦, but Awe is now Yin.
        (DREAMS, "Awe", "Awe", 1),
    ],
)
def test_misfits_go_by_the_characters_pairs(pairs, used, tested, levels):
    test = rolling.attempt(grunt(pairs=pairs), used, 5, tested=tested).test
    assert [one.levels for one in test.modifiers] == [levels]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("Awe", "as in Gossamer/Orthodox"),
        ("Awe/Zeel", "Did you mean Zeal"),
        ("Awe/Awe", "named twice"),
        (["Awe/Key", "Key/Sin"], "Key is named twice"),
    ],
)
def test_bad_pairs_are_refused(typed, why):
    with pytest.raises(T13Error, match=why):
        grunt(pairs=typed)


def test_re_pairing_keeps_each_yang_boon_and_whatever_was_unjoined():
    facets = {"Gossamer": 20, "Awe": 17, "Jeer": 15}
    one = grunt(
        model="full", facets=facets, unjoined="Awe", alternates={"character": {"name": "B"}}
    )
    after = one.showing(edits.set_pairs(one.character, Pairing.parse(f"{ANANSI}, Jeer/Awe")))
    boons = [after.facet(name) for name in ("Gossamer", "Orthodox", "Burden", "Awe", "Jeer")]
    assert boons == [20, 6, 13, 17, 15]
    assert after.character.alternates[0].character.pairs == after.character.pairs


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(Facet), min_size=2, max_size=2, unique=True), max_size=6))
def test_any_re_pairing_stays_legal_and_reads_back(swaps):
    one = grunt(facets={"Key": 16, "Fury": 9, "Trial": 20})
    for yang, yin in swaps:
        pairing = one.character.pairing.paired(yang, yin)
        one = one.showing(edits.set_pairs(one.character, pairing))
    assert sorted(facet for pair in one.character.pairing.pairs for facet in pair) == list(Facet)
    assert one.max_yin + one.max_yang == 12 * 26
    assert not [key for key in keys(one) if key.startswith(("pair", "unjoined"))]
    assert Character.of(one.character.plain()) == one.character
    assert "pairs" not in edits.set_pairs(one.character, STANDARD).plain()


def test_contests_value_tests_and_sway_go_by_the_characters_pairs():
    # Gossamer is ♠ and usually opposes Burden; here it opposes Orthodox.
    suits = Facet.BURDEN.suit, Facet.ORTHODOX.suit
    assert len({*suits, Facet.GOSSAMER.suit}) == 3
    contest = rolling.attempt_contest(grunt(pairs=ANANSI), "Key", 5, tested="Gossamer").test
    terms = (contest.terms(contest.entrants[0], Card(5, suit)) for suit in suits)
    assert [sum(one.levels for one in each) for each in terms] == [0, -1]

    # Awe and Craft are both ♦, and usually both Yang.
    opposing = {"against": 13, "opposed": "Craft"}
    tests = (rolling.attempt_value(grunt(pairs=one), "Awe", **opposing) for one in ("", DREAMS))
    assert [len(one.test.modifiers) for one in tests] == [1, 0]

    # Of one Tao, 10 less 1. Otherwise by way of Chi: 5, and back to 10.
    assert [sway.move_sway(10, "Awe", "Craft", pairing=one) for one in ("", DREAMS)] == [9, 10]


def re_paired(one, pairs):
    return one.showing(edits.set_pairs(one.character, Pairing.parse(pairs)))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(Facet), min_size=2, max_size=2, unique=True), max_size=6))
def test_the_usual_pairs_bring_back_every_boon(swaps):
    facets = {"Key": 16, "Fury": 9, "Trial": 20, "Awe": 30, "Jeer": 15}
    one = start = grunt(model="full", facets=facets, unjoined="Awe")
    for yang, yin in swaps:
        one = re_paired(one, one.character.pairing.paired(yang, yin))
    assert re_paired(one, STANDARD).character == start.character


def test_the_boons_that_move_are_named_and_one_set_since_is_kept():
    one = re_paired(grunt(), "Key/Awe")
    assert edits.moved_boons(grunt().character, one.character) == [
        "Mara: Awe from 13 to 10 and Jeer from 13 to 16."
    ]
    raised = one.showing(edits.set_facet(one.character, Facet.AWE, 20))
    assert re_paired(raised, STANDARD).facet("Awe") == 20


@pytest.mark.parametrize("pairs", ["Nature/Craft", "Key/Nature", "Craft/Awe"])
def test_a_pair_that_a_toll_unjoined_stays_legal_when_re_paired(pairs):
    one = grunt().showing(edits.lower_alone(grunt().character, Facet.NATURE, 9))
    assert (keys(re_paired(one, pairs)), re_paired(one, pairs).facet("Nature")) == ([], 9)
