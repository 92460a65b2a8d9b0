import pytest

from t13book.character import gear, party
from t13book.character.creation.ideas import TRADES
from t13book.character.generator import KINDS, quick_extra, random_character
from t13book.character.model.kinds import CharacterModel
from t13book.core.bundled import bundled
from t13book.store.files import load
from tests.character.people import grunt

STRICT = {"talent_cap": "by hitches", "potency": "banal", "round_values_up": False}


@pytest.mark.parametrize("kind", KINDS)
def test_a_random_character_is_legal_complete_and_of_its_kind(kind):
    for seed in range(12):
        one = random_character(kind, seed, STRICT if seed % 2 else None)
        assert one.findings == ()
        assert kind in (one.kind, one.character.model)


@pytest.mark.parametrize("kind", TRADES)
def test_a_quick_extra_is_legal_and_armed(kind):
    for seed in range(12):
        one = quick_extra(kind, seed, STRICT if seed % 2 else None)
        assert (one.kind, one.problems(), one.personality.weapon) == (f"{kind} Extra", [], True)


def test_a_seed_decides_the_character():
    assert random_character(seed=1) == random_character(seed=1) != random_character(seed=2)


@pytest.mark.parametrize("name", [name for shelf in gear.GEAR.values() for name in shelf])
def test_ready_gear_is_legal(name):
    one = grunt()
    after = one.showing(gear.equip(one.character, name.upper()))
    item = after.annex(name)
    assert after.problems() == []
    assert item.weapon == (name in gear.GEAR["Weapons"])
    assert item.annex.mode in (None, *item.channel.lore.modes)


def test_the_samples_are_legal_and_cover_every_model():
    samples = [load(path) for path in bundled("characters").iterdir() if path.suffix == ".yaml"]
    assert [problem for one in samples for problem in one.problems()] == []
    assert {one.character.model for one in samples} == set(CharacterModel)
    assert {"Grunt", "Hero", "Demon", "Yarn-Teller", "Kaiju"} <= {one.kind for one in samples}


def test_the_party_is_a_table_and_no_name_becomes_a_formula():
    members = [grunt(), grunt(name="=HYPERLINK(1)", scale=-1)]
    assert party.table(members)[["Personality", "Key"]].iloc[0].tolist() == [28, 16]
    assert party.csv(members).splitlines()[2].startswith("'=HYPERLINK(1),Grunt,")
