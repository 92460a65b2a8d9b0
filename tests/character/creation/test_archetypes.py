import pytest

from t13book import T13Error
from t13book.character import archetypes
from t13book.rules.cards import PACK
from tests.character.people import grunt, sheet


def test_one_card_sets_the_persona_the_core_and_the_first_hitch():
    one = archetypes.draw(grunt(model="archetype"), "7s").sheet.character
    assert (one.persona, one.core) == (("Trial",), ("Trial",))
    assert [hitch.facet for hitch in one.hitches] == ["Trial", "Sin"]


def test_every_card_gives_a_legal_archetype_of_its_own_suit():
    for seed, card in enumerate(PACK):
        drawn = archetypes.draw(sheet(name="A", model="archetype"), card, seed).sheet
        assert drawn.problems() == []
        assert card.joker or drawn.personas[0].suit is card.suit


def test_only_an_archetype_is_drawn():
    with pytest.raises(T13Error, match="Only an Archetype"):
        archetypes.draw(grunt())


def test_three_stats_cover_eight_facets_each():
    one = sheet(model="archetype", stats={"physical": 8, "mental": 12, "spiritual": 18})
    assert [one.facet(name) for name in ("Nature", "Wyrd", "Zeal")] == [8, 12, 18]


def test_an_archetype_may_have_one_more_hitch_than_anyone_in_the_party():
    assert archetypes.most_hitches([sheet(), grunt()]) == 3
