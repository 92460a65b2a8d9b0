import pytest

from t13book import cards
from t13book.character.creation.slots import annex_slots
from t13book.character.uses import claims
from t13book.character.uses.uses import Kind, Use
from t13book.effects.umbrals.clubs import dragging
from tests.character.people import annex, grunt, hitches, keys, sheet


def built(rules=None, character=None, **roles):
    return sheet(rules, annexes=[annex(**roles)], **character or {}).annex("It")


def owned(**fields):
    return sheet(descendants=[annex(**fields)]).descendants[0]


def test_two_boons_of_13_make_21():
    assert built().boon == 21


def test_the_lock_picking_examples():
    given = {"facets": {"Key": 15, "Quiet": 15}}  # Boon 15 has the printed Value, 83
    skill = built(character=given, channel="Key")
    assert (skill.boon, skill.price) == (22, 26)
    assert built(character=given, channel="Key", umbrals="Quiet").boon == 29
    assert built(character={"facets": {"Key": 16}}, channel="Key").boon == 23


def test_a_super_annex_adds_boons():
    given = {"facets": {"Key": 16, "Quiet": 15}}
    plain = built(character=given, channel="Key", type="super-annex")
    assert (plain.boon, plain.boon.value, plain.play) == (29, 244, 4)
    assert built(character=given, channel="Key", type="super-annex", umbrals="Quiet").boon == 35


def test_a_potent_glow_adds_zeal():
    assert built(channel="Zeal", type="super-annex").boon == 26 + 13


def test_an_umbral_costs_its_base_boon_and_adds_its_scaled_value():
    one = built(character={"scale": 5}, umbrals="Quiet")
    assert "Quiet 111" in one.steps[0].text
    assert one.price == 5 + one.boon + 3 - 13


def test_the_constructed_talent():
    one = grunt(annexes=[annex(channel="Key", umbrals="Quiet")]).annex("It")
    assert (one.type, one.boon, one.draw, one.play) == ("Talent", 28, 2, 2)
    assert (one.rt, one.grt, one.price) == (7, 1, 23)


def test_the_constructed_slots():
    known = [{"name": f"P{n}", "facet": "Key"} for n in range(7)]
    held = [annex(f"A{n}", umbrals=["Quiet"] * (n // 3)) for n in range(6)]
    slots = annex_slots(grunt(proficiencies=known, annexes=held)).values()
    assert [one.limit for one in slots] == [7, 3, 3, 1, 0]


@pytest.mark.parametrize(("potency", "most"), [("banal", 3), ("intrepid", 6), ("bold", 8)])
def test_three_umbrals_pay_for_nimbeds_by_potency(potency, most):
    def faults(count):
        one = annex(umbrals=["Quiet"] * 3, nimbeds=["Awe"] * count)
        return keys(grunt({"potency": potency}, annexes=[one]))

    assert "nimbeds It" not in faults(most)
    assert "nimbeds It" in faults(most + 1)


@pytest.mark.parametrize(
    ("cap", "held", "kind"),
    [
        ("two nimbeds", 1, "Talent"),
        ("one nimbed", 1, "Power"),
        ("by hitches", 7, "Power"),
        ("by hitches", 8, "Talent"),
    ],
)
def test_talent_caps(cap, held, kind):
    roles = {"umbrals": "Quiet", "nimbeds": ["Awe", "Awe"]}
    assert built({"talent_cap": cap}, {"hitches": hitches(held)}, **roles).type == kind


def test_rt_has_a_floor_before_nimbeds():
    assert built(type="super-annex").rt == 11
    quick = built(umbrals="Quiet", nimbeds="Zeal")
    assert (quick.rt, quick.grt) == (7 - 4, 0)


def test_nimbeds_stack_into_an_edge_and_a_glow():
    one = built(umbrals=["Quiet"] * 2, nimbeds=["Yonder"] * 4)
    effects = dict(one.effects())
    assert all(figure in effects["Ranged Edge"] for figure in ("4", "13", "66"))
    assert "Ranged Glow" in effects
    assert effects["Further Yonder Nimbeds"] == "+1 Success Level."


def test_nimbeds_add_draws_and_pips():
    one = built(umbrals="Quiet", nimbeds=["Liberty", "Trial"])
    assert one.draw == 2 + 1
    assert [
        claims.pips_on(Use.of(sheet(), one, Kind.CARDS), [card]) for card in cards("4S 4H")
    ] == [4, 0]


def test_dragging_slows_an_annex_until_there_is_a_descendant_to_use():
    assert dragging(11) == (6, 1)
    assert built(umbrals="Burden").rt == 7 + 4
    assert built(character={"descendants": annex("Axe", size="heavy")}, umbrals="Burden").rt == 7


def test_monster_facets():
    monster = {"hitches": {"name": "Was", "facet": "Craft", "bane": 6, "resolved": "monster"}}
    found = [
        built({"monster_facets": how}, monster).steps for how in ("off", "multiply", "super-value")
    ]
    assert [steps[-2].text.split()[1] for steps in found] == ["66", "132", "1,087"]
    assert [
        [step.text for step in steps if step.ruling == "monster_facets"] for steps in found
    ] == [
        [],
        ["As a Monster Facet, Craft adds 132, not 66."],
        ["As a Monster Facet, Craft adds 1,087, not 66."],
    ]


def test_a_personality_names_the_house_rule_for_its_monster_facet():
    was = {"name": "Was", "facet": "Fury", "bane": 6, "resolved": "monster"}
    steps = grunt({"monster_facets": "multiply"}, hitches=was).personality.steps
    tagged = [step.text for step in steps if step.ruling == "monster_facets"]
    assert tagged == ["As a Monster Facet, Fury adds 132, not 66."]


@pytest.mark.parametrize(
    ("on", "most", "tag"), [(False, 7, ""), (True, 0, "annexes_by_proficiency")]
)
def test_annex_slots_name_their_house_rule(on, most, tag):
    limit = annex_slots(grunt({"annexes_by_proficiency": on}))[None].limit
    assert (limit, limit.steps[-1].ruling) == (most, tag)


def test_a_maimed_role_is_left_out():
    wound = {"level": "maiming", "pips": 9, "struck": "It", "slot": "Umbral 1"}
    assert built(character={"wounds": wound}, umbrals="Quiet").boon == 21


def test_a_power_of_boon_45_holds_ten_lesser_annexes():
    assert owned(type="power", boon=45).most_lesser == 10


def test_a_descendants_price():
    # Master: Boon 26 + 3 − 13 = 16. Lesser: 21 + 2 = 23, which Reduces to 6.
    parts = {"umbrals": "Quiet", "annexes": annex("Small"), "hitches": hitches(1, bane=3)}
    assert owned(**parts).price == 5 + 16 + 6 - 3
    steps = ["reduced", "reduced and doubled", "double", "triple", "value"]
    assert [owned(**parts, pricing=step).price for step in steps] == [6, 12, 48, 72, 177]
    assert owned(hitches=hitches(1, bane=40)).price == 2


@pytest.mark.parametrize(
    ("grade", "chi", "most", "earned"),
    [
        ("trophy", 6, 6, (1, 0)),
        ("prize", 7, 21, (2, 0)),
        ("prize", 21, 21, (4, 1)),
        ("artefact", 63, None, (4, 3)),
    ],
)
def test_stored_chi_earns_edges_and_glows(grade, chi, most, earned):
    one = owned(die="1d6", grade=grade, chi=chi)
    assert (one.max_chi, one.earned) == (most, earned)


def test_edges_that_only_descendants_have():
    one = owned(umbrals="Quiet", grade="prize", edges=["Fast", "Better"], glows="Better")
    assert (one.rt, one.grt) == (7 - 2, 0)
    assert dict(one.effects())["Better Glow"] == "+9 Score."


def test_a_descendant_made_of_defence_has_the_rook_nimbed():
    assert owned(incarna="Defence").passive == 1


def test_a_descendant_may_be_built_on_its_makers_facets():
    maker = {"name": "Smith", "facets": {"Trial": 15}, "scale": 1}
    axe = annex("Axe", "Trial", "Key", umbrals="Trial", maker=maker, annexes=annex("Edge"))
    one = grunt(descendants=axe, scale=2)
    # Trial 16, Key 14 and Trial 16: 92 + 74 + 92 = 258, which Boon 30 (Value 258) covers.
    assert one.annex("Axe").boon == 30
    assert one.annex("Axe").cost == 30 + 3 - 15
    assert one.annex("Edge").boon == 22  # Craft 14 twice is 148
