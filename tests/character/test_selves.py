import pytest

from t13book import Character, T13Error, rolling
from t13book.character import alternates, body, edits
from t13book.character.control import take_control
from t13book.character.fusing import fuse
from tests.character.people import annex, grunt, sheet

LOCKS = [{"name": "Locks", "facet": "Key"}]
PICK = annex("Pick", "Locks", "Locks", mode="physical")
CUT = {"level": "flesh", "pips": 6}


def haunted(integration="split", **fields):
    """Mara has Personality 28. Ash has 66 + 66 = 132, or Boon 21, and Key 13."""
    ash = {"name": "Ash", "persona": "Awe", "core": "Awe", "chi": 30}
    ash |= {"proficiencies": {"name": "Sailing", "facet": "Zeal"}}
    other = {"integration": integration, "character": ash}
    return grunt(alternates=other, proficiencies=LOCKS, descendants=PICK, chi=12, **fields)


def ash_of(one):
    return one.character.alternates[0].character


@pytest.mark.parametrize(
    ("how", "terms", "cost"),
    [
        ("split", {}, 28),
        ("split", {"gains": True, "bane": 6}, 8),
        ("split", {"free": True}, 0),
        ("integrated", {}, 0),
        ("co-dominant", {"chi": 5}, 5),
        ("unstable", {"chi": "3"}, 3),
    ],
)
def test_whoever_takes_control_pays(how, terms, cost):
    after = take_control(haunted(how), "ash", **terms).sheet
    assert (body.playing(after).name, ash_of(after).chi, after.chi) == ("Ash", 30 - cost, 12)
    assert ash_of(after).ledger[-1].chi == -cost


@pytest.mark.parametrize(("how", "left"), [("split", 12 - 21 // 2), ("co-dominant", 12)])
def test_taking_back_ones_own_body_is_half_price_and_a_loan_ends_for_nothing(how, left):
    back = take_control(take_control(haunted(how), "Ash").sheet, "Mara").sheet
    assert (body.playing(back).name, back.chi) == ("Mara", left)


@pytest.mark.parametrize(
    ("one", "name", "why"),
    [
        (haunted("subsumed"), "Ash", "sleeps"),
        (haunted(), "Mara", "already"),
        (haunted(), "Ask", "Did you mean Ash"),
        (haunted(name="Ash"), "Ash", "share a name"),
        (haunted(personality=31), "Ash", "takes 31 Chi, and Ash has 30"),
    ],
)
def test_control_is_refused_with_the_reason(one, name, why):
    with pytest.raises(T13Error, match=why):
        take_control(one, name)


def test_gear_and_flesh_stay_with_the_body_and_the_rest_with_the_self():
    mind = CUT | {"struck": "Personality"}
    whole = take_control(haunted(wounds=[CUT, mind]), "Ash").sheet
    ash = body.playing(whole)
    # The Pick is Key twice: 92 + 92 for Mara, and 66 + 66 for Ash.
    assert (whole.annex("Pick").boon, ash.annex("Pick").boon) == (25, 21)
    assert [wound.struck for wound in ash.wounds] == [""]
    assert body.absorbed(whole, 0, ash.character) == whole.character
    hurt = ash.edit(wounds=[CUT, CUT | {"struck": "Pick"}, mind | {"pips": 7}], chi=1).character
    hurt = edits.put(hurt, ("descendants", 0, "notes"), "Bent")
    after = whole.showing(Character.of(body.absorbed(whole, 0, hurt).plain()))
    assert sorted(wound.struck for wound in after.wounds) == ["", "Personality", "Pick"]
    assert ([w.pips for w in ash_of(after).wounds], ash_of(after).chi, after.chi) == ([7], 1, 12)
    (pick,) = after.character.descendants
    assert (pick.notes, pick.root, ash_of(after).descendants) == ("Bent", "Locks", ())


@pytest.mark.parametrize(("how", "pooled"), [("integrated", True), ("split", False)])
def test_pooled_proficiencies_can_be_rolled_by_either_self(how, pooled):
    mara = haunted(how)
    ash = body.playing(take_control(mara, "Ash").sheet)
    assert [len(one.proficiencies) for one in (mara, ash)] == [1 + pooled] * 2
    if pooled:
        assert rolling.attempt(ash, "Key", 10, using=["Locks", "Sailing"]).test.proficiencies == 2


def test_a_close_alternate_has_the_hosts_boons_however_they_come_about():
    other = {"similarity": "similar", "character": {"name": "B", "persona": "Key", "core": "Key"}}
    kid = grunt(age="kid", alternates=other)
    stats = sheet(model="archetype", stats={"all": 17}, alternates=other)
    assert [one.alternate(one.character.alternates[0]).facet("Key") for one in (kid, stats)] == [
        14,
        17,
    ]
    assert not [one for one in stats.problems() if "join" in one.text]


def test_a_same_alternate_shares_annexes_and_may_build_on_shared_proficiencies():
    other = {"similarity": "same", "character": {"name": "B"}}
    host = grunt(proficiencies=LOCKS, annexes=PICK, alternates=other)
    shown = host.alternate(host.character.alternates[0])
    assert shown.annex("Pick").boon == 25
    built = edits.add(shown.character, ("annexes",), annex("Peer", "Locks"))
    assert (
        Character.of(alternates.written_back(host, 0, built).plain())
        .alternates[0]
        .character.annexes
        == built.annexes
    )
    with pytest.raises(T13Error, match="less similar"):
        alternates.written_back(host, 0, shown.character.but(hitches=()))


def test_a_pooled_proficiency_is_fused_as_its_facet():
    fused = fuse(haunted("integrated"), ["Locks", "Sailing"], "Knots", "Sailing", "Locks").sheet
    assert (fused.annex("Knots").annex.root, fused.annex("Knots").boon) == ("Zeal", 23)  # 66 + 92
