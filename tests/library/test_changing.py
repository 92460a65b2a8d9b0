"""Changing one thing changes nothing else."""

import pytest

import t13book as t13
from t13book import Character, Facet, Sheet, T13Error
from t13book.ordeal import Setup, ready_ordeal


def boons(sheet):
    return {str(facet): int(sheet.facet(facet)) for facet in Facet}


def moved(before, after):
    return {name: boon for name, boon in boons(after).items() if boon != boons(before)[name]}


@pytest.fixture
def rook():
    return t13.sample("Rook the Red")


@pytest.mark.parametrize("facet", list(Facet))
def test_a_facet_moves_only_its_own_pair_whichever_half_the_file_holds(rook, facet):
    after = rook.edit(facets={facet.lower(): 20})
    assert moved(rook, after) == {facet: 20, facet.opposite: 6}
    assert after.character.but(facets={}) == rook.character.but(facets={})


def test_an_unjoined_facet_moves_alone_and_none_makes_a_pair_average(rook):
    ilsabet = t13.sample("Ilsabet Vane")
    assert moved(ilsabet, ilsabet.edit(facets={"Quiet": 20})) == {"Quiet": 20}
    assert moved(rook, rook.edit(facets={"Enigma": None})) == {"Key": 13, "Enigma": 13}
    assert set(boons(rook.edit(facets=None)).values()) == {13}


def test_unjoining_a_pair_keeps_both_boons():
    mara = t13.sample("Mara Quill")
    parted = mara.edit(unjoined="Key")
    assert moved(mara, parted) == {}
    assert moved(mara, parted.edit(facets={"Key": 18})) == {"Key": 18}
    assert moved(mara, parted.edit(facets={"Key": 18}).edit(unjoined=None)) == {
        "Key": 18,
        "Enigma": 8,
    }


def test_every_other_mapping_keeps_the_keys_that_are_not_named(rook):
    drained = rook.edit(sway={"Key": 3}).edit(sway={"Trial": 4}).edit(sway={"KEY": 5})
    assert drained.character.sway == {Facet.KEY: 5, Facet.TRIAL: 4}
    assert drained.edit(sway={"key": None}).character.sway == {Facet.TRIAL: 4}
    chosen = rook.edit(chosen={"Wielder": "War-hammer"}).character.chosen
    assert sorted(chosen.values()) == ["War-hammer", "the quarry swing"]
    assert list(rook.edit(chosen={"attacker": "a butt"}).character.chosen.values()) == ["a butt"]

    bandit = t13.sample("Toll-road Bandit")
    master = bandit.edit(master={"boon": 40}).character.master
    assert master == bandit.character.master.but(boon=40)


def test_an_annex_a_lesser_annex_and_a_hitch_each_change_in_one_call(rook):
    heavier = rook.edit_annex("war hammer", boon=50)
    assert heavier.annex("War-hammer").boon == 50
    assert heavier.edit_annex("War-hammer", boon=None) == rook

    ash = t13.sample("Grandmother Ash")
    assert ash.edit_annex("Finds the path", boon=9).annex("Finds the path").boon == 9

    calmer = rook.edit_hitch("short fuse", bane=5).character
    assert calmer.hitches == (rook.character.hitches[0].but(bane=5), *rook.character.hitches[1:])


def test_renaming_an_annex_takes_its_stress_along(rook):
    stressed = rook.edit(stress=[{"die": "Haymaker", "stress": 2}])
    assert stressed.edit_annex("Haymaker", name="Hook").character.stress[0].die == "Hook"


def test_an_entrant_changes_in_one_call(rook):
    duel = ready_ordeal("duel")
    mob = duel.edit_entrant("corvin ash", copies=3)
    assert mob.entrants == (duel.entrants[0], duel.entrants[1].but(copies=3))
    assert mob.edit(entrants=duel.entrants) == duel

    twins = Setup.of(entrants=[{"sheet": rook, "key": "rook"}, {"sheet": rook, "side": "Foes"}])
    assert twins.entrant("Rook the Red 2").side == "Foes"
    assert twins.edit_entrant("Rook the Red", sheet=rook.edit(chi=1)).entrants[0].key == "rook"
    replaced = twins.edit_entrant("Rook the Red", sheet=t13.sample("Ser Anwen"))
    assert replaced.entrants[0].key == "", "Her results would go to his file."


def test_part_of_an_ante_keeps_the_rest():
    duel = ready_ordeal("duel").edit(ante={"stake": "stress", "amount": 2})
    assert str(duel.edit(ante={"amount": 3}).ante) == "3 Stress"


def test_keywords_add_to_a_mapping_given_with_them():
    assert Character.of({"name": "Jo"}, chi=4) == Character.of(name="Jo", chi=4)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda rook: rook.edit(facet={"Key": 3}), "Did you mean facets?"),
        (lambda rook: rook.edit(facets={"Kye": 3}), "Did you mean Key?"),
        (lambda rook: rook.edit(facets={"Key": "high"}), "must be a whole number"),
        (lambda rook: rook.edit_annex("Haymakr", boon=3), "Did you mean Haymaker?"),
        (lambda rook: rook.edit_annex("Haymaker", bon=3), "Did you mean boon?"),
        (lambda rook: rook.edit_annex("Haymaker", boon=-1), "must be from 0"),
        (lambda _: ready_ordeal("duel").edit(stake="low"), "Did you mean stakes?"),
        (lambda _: Setup.of(stake="low"), "Did you mean stakes?"),
        (lambda _: ready_ordeal("duel").edit_entrant("Isolde", copies=2), "mean Isolde Marsh?"),
        (lambda _: ready_ordeal("duel").edit_entrant("Corvin Ash", copis=2), "mean copies?"),
        (lambda _: t13.summon("AS", cost=2), "Did you mean costs?"),
        (lambda _: t13.sample("Nobody"), "not a known sample character"),
    ],
)
def test_a_slip_is_refused_rather_than_ignored(rook, change, message):
    with pytest.raises(T13Error) as refused:
        change(rook)
    assert message in str(refused.value)


def test_saving_a_sample_cannot_overwrite_the_shipped_file():
    assert t13.sample("mara-quill").files == {}
    assert isinstance(t13.sample("MARA QUILL"), Sheet)
