import datetime

import pytest

from t13book import T13Error
from t13book.character import gains, purchases
from t13book.character.figures import gnarls
from t13book.character.hitches import resolve, revolve, rewards, subside, trigger
from t13book.character.stress import stress
from tests.character.people import annex, grunt, hitches


def hitched(bane, *gnarled, facet="Awe", **fields):
    return grunt(hitches={"name": "H", "facet": facet, "bane": bane, "gnarls": gnarled}, **fields)


def test_a_gain_pays_by_type_and_is_dated():
    after = gains.earn(grunt(), "sleuth persona: chi").sheet
    (line,) = after.character.ledger
    assert (after.chi, line.chi, line.date) == (2, 2, datetime.date.today().isoformat())
    assert gains.earn(grunt(type="hero"), "Sleuth Persona: Chi").sheet.chi == 7


def test_a_gain_stops_at_the_limit_and_says_so():
    change = gains.earn(grunt(chi=27), "Sleuth Persona: Chi")
    assert (change.sheet.chi, change.sheet.character.ledger[0].chi) == (28, 1)
    assert "The other 1 is lost" in change.steps[-1].text


def test_geometry_gives_tao_and_stress_and_stress_swaps_the_facade_for_the_nascent():
    desi = grunt(name="Desi")
    assert gains.earn(desi, "Heptagon Geometry: Yang").sheet.character.yang == 1
    stressed = gains.earn(desi, "Heptagon Geometry: Stress").sheet
    assert stress.total(stressed) == 2
    calm, tense = ({one.name for one in gains.triggers(s)} for s in (desi, stressed))
    assert calm - tense == {"Decagon Facade, while unstressed: Chi"}
    assert tense - calm == {"Square Nascent, while Stressed: Chi"}


def test_only_some_cores_pay():
    def paying(core):
        return [one.source for one in gains.triggers(grunt(core=core)) if "Core" in one.source]

    assert (paying("Crafter"), paying("Joker")) == ([], ["Joker Core"])


@pytest.mark.parametrize(
    ("kind", "bane", "paid"),
    [
        ("grunt", 13, {"Chi": 1}),
        ("hero", 13, {"Chi": 4}),
        ("demon", 13, {"Chi": 4, "Twists": 1}),
        ("yarn-teller", 13, {"Chi": 13}),
        ("grunt", 21, {"Twists": 2}),
        ("yarn-teller", 21, {"Twists": 6}),
        ("kaiju", 21, {"Twists": 6, "Yarn": 6}),
        ("increated", 21, {"Twists": 21}),
    ],
)
def test_rewards(kind, bane, paid):
    one = hitched(bane, type=kind)
    assert rewards(one, one.character.hitches[0]) == paid


def test_yarn_comes_off_the_top():
    # 66 Chi is 13 Yarn, and 19 Yarn is 121 Chi.
    assert trigger(hitched(21, type="kaiju", chi=66), "h", "yarn").sheet.chi == 121


def test_the_figures_of_gnarls():
    thirteen, ten = (
        hitched(n, "Limit", "Blockage", "Intensity").character.hitches[0] for n in (13, 10)
    )
    assert (gnarls.marks(thirteen), gnarls.ruins(thirteen)) == (4, 1)
    assert (
        gnarls.effects(thirteen)["Dominion"]
        == "At most Score 39, 11 Pips a card, and 3 cards played."
    )
    assert gnarls.effects(ten)["Rook"].startswith("3 of your Proficiencies")
    assert gnarls.effects(ten)["Zeal"] == (
        "Up to 3 opposing Annexes can gain 1 Spiritual Nimbed, at Boon 10."
    )


def test_stress_and_expense_are_applied():
    after = trigger(hitched(13, "Stress", "Expense", yin=4, yang=4, chi=10), "H").sheet
    # 1 Chi is paid. 13 Tao is 4 Yin, 4 Yang and 3 Chi.
    assert (stress.total(after), after.character.yin, after.character.yang) == (4, 0, 0)
    assert after.chi == 10 + sum(line.chi for line in after.character.ledger) == 8


def test_an_expense_that_cannot_be_met_goes_to_the_referee():
    last = trigger(hitched(6, "Expense"), "H").steps[-1]
    assert last.prompt
    assert last.text.startswith("4 Tao Sway is still owed")


def test_burning_unjoins_and_lowers_a_facet():
    after = trigger(hitched(13, "Burning", facet="Jeer"), "H").sheet
    assert (after.facet("Jeer"), after.facet("Awe")) == (12, 13)
    assert not [one for one in after.problems() if one.key.startswith("unjoined")]


def test_lasting_gnarls_hold_until_the_hitch_passes():
    known = [{"name": f"P{n}", "facet": "Key"} for n in range(4)]
    calm = hitched(
        10, "Blockage", "Limit", "Difficulties", proficiencies=known, annexes=annex(play=4)
    )
    after = trigger(calm, "H").sheet
    held = after.block.hindrance
    assert (held.difficulty, held.pips, held.most_score) == (10, 3, 42)
    assert (len(after.proficiencies), after.annex("It").play) == (1, 3)
    passed = subside(after, "H").sheet
    assert (len(passed.proficiencies), passed.annex("It").play) == (4, 4)


def test_revolving_adds_a_bane():
    change = revolve(hitched(6), "H")
    assert change.sheet.character.hitches[0].bane == 7
    assert "a Flaw" in change.steps[0].text


@pytest.mark.parametrize(
    ("rest", "awe", "banes"),
    [("discard it", 13, [17]), ("add it to the facet", 17, [17]), ("hitch", 13, [17, 4])],
)
def test_resolving_a_woe(rest, awe, banes):
    after = resolve(hitched(17, "Stress"), "H", "core", rest).sheet
    assert (after.facet("Awe"), after.facet("Jeer")) == (awe, 26 - awe)
    assert [hitch.bane for hitch in after.character.hitches] == banes
    assert (after.cores[-1], after.character.hitches[0].gnarls, after.kind) == ("Awe", (), "Grunt")
    with pytest.raises(T13Error, match="already resolved"):
        trigger(after, "H")


def test_a_leftover_cannot_raise_a_facet_past_25():
    assert resolve(hitched(40), "H", "edge", "facet").sheet.facet("Awe") == 25


def test_shifting_a_facet():
    assert purchases.shift_facet(grunt(chi=28), "awe").sheet.chi == 28 - 13
    assert purchases.shift_facet(grunt(chi=28), "Enigma").sheet.chi == 28 - 16
    after = purchases.shift_facet(grunt(chi=28, unjoined="Awe"), "Awe").sheet
    assert (after.chi, after.facet("Awe"), after.facet("Jeer")) == (28 - 26, 14, 13)
    assert purchases.unjoin(grunt(chi=28), "Key").sheet.chi == 28 - 16


def test_scale_costs_half_the_most_chi_and_stops_at_the_hitches():
    after = purchases.raise_scale(grunt(chi=28)).sheet
    assert (after.chi, after.block.scale) == (14, 1)
    with pytest.raises(T13Error, match="at most the number of Hitches"):
        purchases.raise_scale(grunt(chi=28, scale=2))


def test_buying():
    hero = grunt(type="hero", hitches=hitches(3), chi=60)
    after = purchases.buy(hero, "annex", annex(channel="Key", umbrals="Quiet")).sheet
    after = purchases.buy(after, "proficiency", {"name": "Maps", "facet": "Yonder"}).sheet
    lines = [(line.what, line.chi) for line in after.character.ledger]
    assert (lines, after.chi) == ([("Bought It", -23), ("Bought Maps", -1)], 36)


def test_an_alternate_held_apart_gives_half_back():
    def price(**how):
        one = grunt(alternates={"character": {"name": "B"}, "similarity": "similar", **how})
        return purchases.price(one, "alternate", "B")

    assert (price(), price(integration="split"), price(integration="unstable")) == (21, 11, 21)


@pytest.mark.parametrize(
    ("fields", "kind", "reason"),
    [
        ({"chi": 28}, "annex", "Only Heroes"),
        ({"chi": 3}, "descendant", "takes 25 Chi, and Mara has 3"),
        ({"chi": 28, "stress": {"die": "Key", "shocks": 1}}, "descendant", "in Shock"),
    ],
)
def test_a_purchase_is_refused_with_its_reason(fields, kind, reason):
    with pytest.raises(T13Error, match=reason):
        purchases.buy(grunt(**fields), kind, annex())
