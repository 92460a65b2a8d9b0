import pytest

from t13book.character.model import edits
from t13book.rules.facets import Facet
from tests.character.people import annex, grunt, hitches, keys, sheet

KNOWN = [{"name": f"P{n}", "facet": "Key"} for n in range(8)]
SKILLED = {"proficiencies": KNOWN[:3]}
BROKEN = {
    "persona": {"persona": []},
    "core": {"core": []},
    "master": {"model": "extra"},
    "aged": {"age": "aged"},
    "size": {"type": "kaiju"},
    "scale": {"scale": 3},
    "stats": {"model": "archetype", "stats": {"yin": 12, "clubs": 12}},
    "stat Yin": {"model": "archetype", "stats": {"yin": 19}},
    "unjoined Key": {"unjoined": "Enigma"},
    "pair Key": {"facets": {"Key": 16, "Enigma": 11}},
    "pair Awe": {"facets": {"Awe": 26}},
    "hitches": {"hitches": []},
    "bane Hitch 0": {"hitches": hitches(1, bane=41) + hitches(2)[1:]},
    "gnarls One": {"hitches": {"name": "One", "facet": "Awe", "bane": 6, "gnarls": ["Key", "Sin"]}},
    "proficiencies": {"proficiencies": KNOWN},
    "chi": {"chi": 29},
    "twists": {"twists": 3},
    "sway Key": {"sway": {"Key": 17}},
    "same proficiencies": {"proficiencies": KNOWN[:1] * 2},
    "struck Axe": {"wounds": {"level": "flesh", "struck": "Axe"}},
    "alternates": {"model": "full"},
    "key hiches": {"hiches": "none"},
    "slots skills": {"annexes": annex()},
    "slots talents": SKILLED | {"annexes": annex(umbrals="Quiet")},
    "slots powers": SKILLED | {"annexes": annex(umbrals=["Quiet", "Sin"])},
    "slots super-annexes": {"annexes": annex(type="super-annex")},
    "free It": {"annexes": annex(free=True)},
    "roles It": {"descendants": {"name": "It", "root": "Key"}},
    "type It": {"descendants": annex(type="power")},
    "die It": {"descendants": annex(die="1d100")},
    "tangle It": {"descendants": annex(tangle="Sin")},
    "nimbeds It": {"descendants": annex(nimbeds="Sin")},
    "lesser It": {"descendants": annex(annexes=annex("Small"))},
    "size It": {"descendants": annex(size="enormous")},
    "boon It": {"descendants": {"name": "It", "type": "size"}},
    "pact It": {"descendants": {"name": "It", "type": "pact", "boon": 27}},
    "stored It": {"descendants": annex(chi=1)},
    "edges It": {"descendants": annex(edges="Fast")},
}


@pytest.mark.parametrize("key", BROKEN)
def test_each_rule_is_listed_and_can_be_waived_or_fixed(key):
    one = grunt(**BROKEN[key])
    assert keys(one) == [key]
    (problem,) = one.problems()
    assert problem.rule
    assert problem.remedy
    assert one.edit(waived=[key]).problems() == []
    if problem.fix:
        assert key not in keys(one.showing(problem.fix()))


def test_problems_are_listed_together():
    assert keys(sheet(scale=1)) == ["persona", "core", "scale", "hitches"]


@pytest.mark.parametrize(
    ("kind", "fewest", "most"), [("grunt", 1, 4), ("hero", 3, 8), ("yarn-teller", 6, 13)]
)
def test_hitch_ranges(kind, fewest, most):
    legal = [n for n in range(16) if "hitches" not in keys(grunt(type=kind, hitches=hitches(n)))]
    assert legal == list(range(fewest, most + 1))


def test_an_experience_band_only_advises():
    one = grunt(experience="fresh", hitches=hitches(4))
    assert one.problems() == []
    assert "experience" in [hint.key for hint in one.hints()]


def test_learned_pastime_and_free_annexes_ease_the_slots():
    learned = annex(umbrals="Quiet", nimbeds="Orthodox")
    assert grunt(**SKILLED, annexes=learned).problems() == []
    assert grunt(core="Sensor", annexes=annex(umbrals="Quiet", free=True)).problems() == []
    power = annex(umbrals=["Quiet"] * 2, free=True)
    assert keys(grunt(core="Sensor", annexes=power)) == ["free It"]
    pastime = [*hitches(1), {"name": "Idle", "facet": "Inertia", "bane": 6, "resolved": "edge"}]
    assert grunt(annexes=annex(), hitches=pastime).problems() == []


def test_a_cast_holds_an_annex_for_each_hitch():
    cast = {
        "model": "extra",
        "master": annex("Master", umbrals=["Sin", "Fury"]),
        "annexes": annex(),
    }
    assert keys(sheet(**cast)) == ["slots annexes"]
    assert keys(sheet(**cast, hitches=hitches(1))) == []


def test_renaming_and_removing_keep_what_refers_to_an_entry():
    wound = {"level": "flesh", "struck": "It"}
    one = grunt(**SKILLED, annexes=annex(root="P0"), wounds=wound).character
    one = edits.put(
        edits.put(one, ("proficiencies", 0, "name"), "Locks"), ("annexes", 0, "name"), "Pick"
    )
    assert (one.annexes[0].root, one.wounds[0].struck) == ("Locks", "Pick")
    assert edits.remove(one, ("proficiencies", 0)).annexes[0].root == "Key"


def test_unjoining_keeps_both_boons():
    one = grunt()
    apart = edits.set_facet(edits.set_joined(one.character, Facet.KEY, False), Facet.KEY, 20)
    assert (one.showing(apart).facet("Key"), one.showing(apart).facet("Enigma")) == (20, 10)


def test_an_archetypes_ready_boons_do_not_excuse_its_gear():
    one = grunt(model="archetype", level="simple", descendants={"name": "Axe", "root": "Trial"})
    assert "roles Axe" in keys(one)
