import pytest

import t13book as t13
from t13book.character.ready_extras import READY_EXTRAS
from t13book.combat.wounds import adding_wounds
from t13book.ordeal.state import plain_words
from t13book.rules.facets import Facet

SILAS = t13.Sheet(t13.Character.of(name="Silas"))


def wounded(*wounds):
    return SILAS.edit(wounds=list(wounds))


def test_a_death_is_told_as_one_and_its_hitch_is_not():
    dead = adding_wounds.inflict(SILAS, t13.summon("AS JD", stakes="high").wounds).sheet
    dead = t13.time_passes(dead, 60).sheet
    assert [hitch.name for hitch in dead.character.hitches] == ["Dead"]
    told = plain_words.told("Silas", SILAS, dead)
    assert told[:2] == ["Silas dies.", "Silas takes a Carnage Wound (27♠)."]
    assert "Bane" not in " ".join(told)
    assert plain_words.headline("Silas", SILAS, dead) == "Silas dies."
    assert plain_words.condition(dead) == "dead"


@pytest.mark.parametrize(
    ("was", "now", "said"),
    [
        ([], [{"level": "mortal"}], ["is dying", "takes a Mortal Wound"]),
        (
            [{"level": "mortal"}],
            [{"level": "mortal", "state": "treated"}],
            ["is no longer dying", "has a Mortal Wound that is now Treated"],
        ),
        ([], [{"level": "carnage", "deadly": False}], ["takes a Carnage Wound"]),
        ([], [{"level": "carnage", "trauma": "9S"}], ["takes a Carnage Trauma"]),
        (
            [],
            [{"level": "distract"}, {"level": "flesh", "pips": 6}, {"level": "distract"}],
            ["takes a Flesh Wound (6 Pips) and 2 Distract Wounds"],
        ),
        ([{"level": "flesh"}] * 2, [{"level": "flesh"}], ["is rid of a Flesh Wound"]),
    ],
)
def test_wounds_are_told_by_what_became_of_them(was, now, said):
    assert plain_words.changes(wounded(*was), wounded(*now))[: len(said)] == said


def test_nobody_ready_made_starts_dead():
    extras = [t13.ready_extra(name) for kind in READY_EXTRAS.values() for name in kind]
    assert {plain_words.condition(sheet) for sheet in extras} == {"unhurt"}


def test_each_facets_sway_has_a_name_of_its_own():
    assert len({facet.lore.sway for facet in Facet} - {"Chi", "Yin", "Yang", "Stress"}) == len(
        Facet
    )
