import pytest

from t13book import T13Error, rolling
from t13book.character import gains, hitches, purchases
from t13book.character.figures import iching
from t13book.character.model.hexagrams import HEXAGRAMS, Hexagram
from t13book.printing import summary
from t13book.printing.sheets import sheet_page
from tests.character.people import grunt, keys, unchanging


def test_each_hexagram_has_words_of_its_own_and_an_edge_that_can_be_shown():
    readings = [gram.reading for gram in HEXAGRAMS]
    for column in ("name", "theme", "chi", "lines"):
        assert len({getattr(one, column) for one in readings}) == 64
    texts = set()
    for gram in HEXAGRAMS:
        assert Hexagram.of(gram.lines) == gram
        traits = dict(summary.traits(unchanging(gram.number)))
        texts.add(traits[f"Unchanging Edge of {gram.reading.name}"])
    assert len(texts) == 64
    assert "{" not in "".join(texts)


def test_triggers_come_from_both_hexagrams_and_the_presents_changing_lines():
    # 1 is all Yang and 44 differs in its bottom line. In the author's data that line pays Yin.
    one = grunt(present=1, future=44)
    found = {t.name: t.reward for t in gains.triggers(one) if t.name.startswith("Hexagram")}
    assert found == {
        "Hexagram 1 The Creative: Chi": "+2 Chi",
        "Hexagram 1 The Creative: Stress": "+2 Stress",
        "Hexagram 44 Encountering: Chi": "+2 Chi",
        "Hexagram 44 Encountering: Stress": "+2 Stress",
        "Hexagram 1 The Creative, line 1: Yin": "+1 Yin",
    }
    assert (one.unchanging, one.iching.ties) == (None, ())
    assert Hexagram(44).reading.theme in sheet_page(one)


def test_only_a_philosopher_has_an_extra_hexagram():
    assert "hexagram" in [hint.key for hint in grunt(core="Philosopher").hints()]
    wise = grunt(core="Philosopher", extra_hexagram=48)
    assert gains.earn(wise, "Hexagram 48 The Well: Chi").sheet.chi == 2
    assert "Extra" not in grunt(extra_hexagram=48).hexagrams
    with pytest.raises(T13Error, match="from 1 to 64"):
        grunt(extra_hexagram=65)


@pytest.mark.parametrize(
    ("number", "score", "levels"), [(2, 4, 0), (6, 0, 1), (46, 66, 0), (51, 13, 0), (52, 0, 4)]
)
def test_an_unchanging_edge_is_claimed_for_a_roll(number, score, levels):
    test = rolling.attempt(unchanging(number), "Zeal", 5, situations="Unchanging Edge").test
    assert [(one.score, one.levels) for one in test.modifiers] == [(score, levels)]


def test_exceeding_greatness_adds_the_personalitys_die_and_fire_needs_no_claim():
    great = unchanging(28)
    test = rolling.attempt(great, "Zeal", 5, situations="Unchanging Edge").test
    assert test.sources[-1].dice == great.personality.die
    scores = [rolling.attempt(unchanging(30), f, 5).test.modifiers for f in ("Awe", "Zeal")]
    assert [[one.score for one in found] for found in scores] == [[4], []]


def test_increase_doubles_gains_and_rewards_but_not_stress():
    one = unchanging(42)
    assert gains.earn(one, "Sleuth Persona: Chi").sheet.chi == 4
    assert hitches.rewards(one, one.character.hitches[1]) == {"Chi": 2}
    assert hitches.trigger(one, "Fingers").sheet.chi == 2
    assert {t.amount for t in gains.triggers(one) if t.brings == "Stress"} == {2}


def test_folly_and_abundance_add_to_the_seven_slots():
    assert [unchanging(n).proficiency_slots for n in (1, 4, 55)] == [7, 14, 11]
    lore = [{"name": f"Lore {n}", "facet": "Key"} for n in range(7)]
    for facet, problems in (("Nature", []), ("Key", ["proficiencies"])):
        eight = [*lore, {"name": "More", "facet": facet}]
        assert keys(unchanging(55, proficiencies=eight)) == problems


def test_army_halves_the_price_of_a_pact():
    guild = {"name": "Guild", "type": "pact", "boon": 30}
    prices = [
        purchases.price(unchanging(n, descendants=guild), "Descendant", "Guild") for n in (1, 7)
    ]
    assert prices == [16 + 30, 23]


def test_casting_is_seeded_and_reaches_every_hexagram():
    casts = [iching.cast(grunt().character, seed) for seed in range(400)]
    assert casts[3] == iching.cast(grunt().character, 3)
    assert {n for one in casts for n in (one.present, one.future)} == set(range(1, 65))
