"""Gnarls that bring an Umbral or a Tangle, and the Hitches of Descendants."""

import pytest

from t13book import T13Error, rolling
from t13book.character import hitches
from t13book.character.figures import gnarls
from t13book.character.model.shapes import OWN_EDGES
from t13book.character.stress import stress
from t13book.rules.facets import Facet
from t13book.rules.house import Potency
from tests.character.people import annex, grunt


def hitch(*named, bane=10, **fields):
    return {"name": "Rust", "facet": "Awe", "bane": bane, "gnarls": list(named), **fields}


def blade(*named, bane=10, **fields):
    return grunt(descendants=annex("Blade", hitches=hitch(*named, bane=bane), **fields))


def test_shadows_put_an_umbral_at_the_bane_on_every_annex_until_they_pass():
    one = grunt(hitches=hitch("Shadows", modifier="Burden"), annexes=annex())
    dark = hitches.trigger(one, "Rust").sheet
    # Dragging adds its Score to RT 6: 3 at Boon 10, where Burden 13 would add 4.
    assert (dark.annex("It").rt, dark.annex("It").boon) == (9, 21)
    assert dark.bare(Facet.KEY).umbrals == {Facet.BURDEN: 1}
    assert hitches.subside(dark, "Rust").sheet.annex("It").rt == 6


def test_tangling_reminds_of_a_tangle_with_as_many_umbrals_as_its_ruins():
    one = hitches.trigger(grunt(hitches=hitch("Tangling", modifier="Burden")), "Rust").sheet
    text = dict(one.bare(Facet.KEY).effects())["Cost Tangle, from Rust"]
    assert text.startswith("Each use costs 1 Yin and 0 Yang")


@pytest.mark.parametrize(("potency", "metres"), [("Banal", 8), ("Intrepid", 16), ("Bold", 45)])
def test_displacement_gives_the_authors_distances(potency, metres):
    (one,) = grunt(hitches=hitch("Displacement")).character.hitches
    assert f"moved {metres} m" in gnarls.effects(one, Potency(potency))[Facet.YONDER]


def test_an_attack_waits_for_each_trigger_until_it_is_made():
    once = hitches.trigger(grunt(hitches=hitch("Harm", "Harm", "Stress")), "Rust").sheet
    twice = hitches.trigger(once, "Rust").sheet
    assert twice.character.hitches[0].pending == (Facet.SIN, Facet.SIN)
    assert hitches.struck(twice, "Rust", Facet.SIN).character.hitches[0].pending == (Facet.SIN,)
    assert hitches.subside(twice, "Rust").sheet.character.hitches[0].pending == ()


def test_a_descendants_hitch_hinders_its_holder_and_pays_nothing():
    after = hitches.trigger(blade("Difficulties", "Stress"), "Rust (Blade)").sheet
    assert (after.block.hindrance.difficulty, after.chi) == (10, 0)
    assert (stress.load(after, "Blade").stress, stress.total(after)) == (3, 0)
    assert hitches.subside(after, "Rust (Blade)").sheet.block.hindrance.difficulty == 0
    with pytest.raises(T13Error, match="belongs to Blade"):
        hitches.revolve(after, "Rust (Blade)")


@pytest.mark.parametrize(("bane", "boons"), [(5, [21, 20, 20]), (10, [20, 20, 20])])
def test_burning_takes_a_descendants_master_annex_last_for_a_quirk(bane, boons):
    one = blade("Burning", bane=bane, annexes=[annex("Edge"), annex("Point")])
    after = hitches.trigger(one, "Rust (Blade)").sheet
    assert [after.annex(name).boon for name in ("Blade", "Edge", "Point")] == boons
    assert after.facet("Awe") == 13


@pytest.mark.parametrize(
    ("fields", "ignored"),
    [
        ({"edges": "Paid"}, True),
        ({"edges": "Paid", "umbrals": "Quiet"}, False),
        ({"glows": "Paid", "umbrals": "Quiet"}, True),
    ],
)
def test_a_paid_edge_lifts_a_hitch_if_there_is_no_umbral_to_lift(fields, ignored):
    one = blade("Difficulties", **fields)
    assert ("Rust (Blade)" not in hitches.held(one)) is ignored
    if ignored:
        with pytest.raises(T13Error, match="An Edge of Blade lets it ignore"):
            hitches.trigger(one, "Rust (Blade)")


def test_every_descendant_edge_and_glow_says_what_it_does():
    for key, kind in (("edges", "Edge"), ("glows", "Glow")):
        (owned,) = grunt(descendants=annex(**{key: list(OWN_EDGES.effects)})).descendants
        assert [name for name, text in owned.effects() if text] == [
            f"{name} {kind}" for name in OWN_EDGES.effects
        ]


def test_the_authors_shielding_sword():
    sword = annex(die="d6", edges=["Shielding", "Dark", "Light"])
    effects = dict(grunt(descendants=sword).descendants[0].effects())
    assert "18 Pips, against cards from 2 to 6" in effects["Shielding Edge"]


def test_an_annex_glow_holds_an_equal_and_one_of_each_type_below():
    talent = annex("Kit", umbrals="Quiet", annexes=[annex("Skill"), annex("Big", umbrals="Quiet")])
    plain, glowing = (grunt(descendants=talent | more) for more in ({}, {"glows": "Annex"}))
    assert glowing.descendants[0].most_lesser == plain.descendants[0].most_lesser + 2
    refused = [[p.key for p in one.problems() if "lesser" in p.key] for one in (plain, glowing)]
    assert refused == [["lesser Kit"], []]


def test_an_own_hitch_cannot_hide_a_descendants():
    one = blade("Difficulties").edit(hitches=hitch(name="Rust (Blade)"))
    assert len(hitches.held(one)) == 2


def test_a_ruling_is_put_to_the_referee_once_though_its_hitch_goes_on():
    hitch = {"name": "Cursed", "facet": "Awe", "bane": 10, "gnarls": ["Ruling", "Distorted"]}
    triggered = hitches.trigger(grunt(hitches=hitch), "Cursed")
    later = rolling.roll(triggered.sheet, "Key", 5, seed=1)
    at_first, since = (
        " ".join(step.text for step in told.steps if step.prompt) for told in (triggered, later)
    )
    assert ("Ruling" in at_first, "Distorted" in at_first) == (True, True)
    assert ("Ruling" in since, "Distorted" in since) == (False, True)
