import pytest

from t13book import Card, Character, Facet, T13Error, rolling
from t13book.character import body, lending
from t13book.character.control import bid, durations, pass_time, take_control
from t13book.character.figures import alternates
from t13book.character.model import edits
from t13book.character.stress import distresses, stress
from t13book.character.testing.fusing import fuse
from t13book.combat import take_toll
from t13book.combat.wounds.mortal_hitches import add_hitch
from t13book.combat.wounds.patient import Patient
from t13book.rules.cards import Suit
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
    back = take_control(take_control(haunted(how), "Ash", 5).sheet, "Mara").sheet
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


def test_borrowed_time_runs_out():
    lent = take_control(haunted("co-dominant"), "Ash", chi=12).sheet  # A day, says the author.
    later = pass_time(lent, 23, "hours").sheet
    assert (body.playing(later).name, later.character.alternates[0].time_left) == ("Ash", 3600)
    over = pass_time(later, 120, "rounds").sheet
    assert (body.playing(over).name, over.chi) == ("Mara", 12)
    for one in (over, take_control(haunted(), "Ash").sheet):
        with pytest.raises(T13Error, match="borrowed time"):
            pass_time(one, 1)


def test_the_body_goes_back_even_to_a_self_in_shock():
    shocked = haunted("co-dominant", stress={"die": "Personality", "shocks": 9})
    assert stress.shocked(shocked)
    lent = take_control(shocked, "Ash", chi=3).sheet
    assert body.playing(pass_time(lent, 1, "Rounds").sheet).name == "Mara"


def test_the_highest_bidder_pays_its_margin_for_time():
    won = bid(haunted("unstable"), {"mara": 12, "ash": "17"}).sheet
    assert (body.playing(won).name, ash_of(won).chi, won.chi) == ("Ash", 25, 12)
    assert won.character.alternates[0].time_left == 5 * 60
    assert bid(won, {"Mara": 4, "Ash": 4}).sheet == won
    back = bid(won, {"Mara": 3}).sheet
    assert (body.playing(back).name, back.chi) == ("Mara", 9)
    with pytest.raises(T13Error, match="bid of Mara must be from 0 to 12"):
        bid(won, {"Mara": 13})
    with pytest.raises(T13Error, match="share a name"):
        bid(haunted("unstable", name="Ash"), {"Ash": 1})
    with pytest.raises(T13Error, match="Only Unstable"):
        bid(haunted(), {"Ash": 1})


def talented(how, **fields):
    one = haunted(how, annexes=annex("Peer", "Locks", umbrals="Quiet"), **fields)
    helm = annex("Helm", "Sailing", umbrals="Quiet")
    return one.showing(edits.add(one.character, ("alternates", 0, "character", "annexes"), helm))


@pytest.mark.parametrize(("how", "cost"), [("integrated", 10), ("coalesced", 5), ("subsumed", 0)])
def test_two_talents_are_swapped_with_their_wounds(how, cost):
    one = talented(how, wounds=CUT | {"struck": "Peer"})
    after = lending.swap_annexes(one, "Ash", take="helm", give="peer").sheet
    (helm,), (peer,) = after.character.annexes, ash_of(after).annexes
    assert (helm.root, peer.root, after.chi) == ("Zeal", "Key", 12 - cost)
    assert (after.wounds, ash_of(after).wounds) == ((), one.wounds)
    assert Character.of(after.character.plain()) == after.character


def test_the_alternate_pays_for_a_swap_while_it_has_the_body():
    one = take_control(talented("integrated"), "Ash").sheet
    after = lending.swap_annexes(one, "Ash", give="Peer").sheet
    assert (after.chi, ash_of(after).chi, body.playing(after).annex("Peer").boon) == (12, 25, 26)


@pytest.mark.parametrize(
    ("one", "terms", "why"),
    [
        (talented("split"), {"take": "Helm"}, "Split selves cannot"),
        (talented("integrated"), {}, "Choose an Annex"),
        (talented("integrated"), {"take": "Hlem"}, "Did you mean Helm"),
        (talented("integrated").edit(chi=4), {"take": "Helm"}, "takes 5 Chi"),
        (talented("integrated").edit(annexes=annex("Helm")), {"take": "Helm"}, "already has"),
    ],
)
def test_a_swap_is_refused_with_the_reason(one, terms, why):
    with pytest.raises(T13Error, match=why):
        lending.swap_annexes(one, "Ash", **terms)


@pytest.mark.parametrize(("name", "banes"), [("fingers", [6, 14]), ("Debts", [6, 9, 5])])
def test_a_subsumed_self_gives_one_hitch_and_a_like_one_adds_its_bane(name, banes):
    ash = {"name": "Ash", "hitches": {"name": name, "facet": "Sin", "bane": 5}}
    one = grunt(alternates={"integration": "subsumed", "character": ash})
    after = lending.take_hitch(one, "Ash", name).sheet
    assert [hitch.bane for hitch in after.character.hitches] == banes
    with pytest.raises(T13Error, match="already given"):
        lending.take_hitch(after, "Ash", name)


@pytest.mark.parametrize(
    ("ash", "augments", "total"),
    [
        ({"persona": "Awe", "core": "Awe"}, False, 217),
        ({"persona": "Key", "core": "Awe"}, False, 217 + 92),
        ({"persona": "Awe", "core": "Awe"}, True, 92 + 66 + 66 + 66),
        ({"persona": "Key", "core": "Awe"}, True, 217 + 92 - 21 + 66),
    ],
)
def test_coalesced_selves_are_one_personality(ash, augments, total):
    other = {"integration": "coalesced", "augments": augments, "character": {"name": "Ash"} | ash}
    one = grunt(alternates=other)
    assert f"= {total}" in one.personality.steps[0].text
    assert one.cores == ("Craft", "Awe")


@pytest.mark.parametrize("how", ["co-dominant", "unstable"])
def test_time_in_control_is_free_only_by_the_referees_gift(how):
    assert min(durations()) == 1
    with pytest.raises(T13Error, match="at least 1 Chi"):
        take_control(haunted(how), "Ash")
    assert take_control(haunted(how), "Ash", 1).sheet.character.alternates[0].time_left
    assert body.playing(take_control(haunted(how), "Ash", free=True).sheet).name == "Ash"


def test_a_coalesced_personality_is_the_same_from_every_side():
    one = haunted("coalesced")
    for side in (one, body.self_at(one, 0), body.embodied(one, 0)):
        assert (side.personality.boon, side.max_chi) == (28, 28)
        assert (set(side.personas), set(side.cores)) == ({"Key", "Awe"}, {"Craft", "Awe"})
    edited = edits.add(body.self_at(one, 0).character, ("core",), "Sin")
    stored = alternates.written_back(one, 0, edited)
    assert stored.alternates[0].character.core == ("Awe", "Sin")


def test_a_hitch_of_the_mind_stays_with_its_self_and_one_of_the_flesh_does_not():
    def gained(played):
        after = body.absorbed(haunted(), 0, played.character)
        return len(after.hitches) - 2, len(after.alternates[0].character.hitches)

    ash = body.embodied(haunted(), 0)
    assert gained(distresses.begin(ash, Card(4, Suit.HEARTS)).sheet) == (0, 1)
    for more, expected in (({"trauma": "qs"}, (0, 1)), ({}, (1, 0))):
        patient = Patient(ash.edit(wounds={"level": "mortal", "pips": 30} | more))
        add_hitch(patient, 0)
        assert gained(patient.sheet) == expected


def test_a_toll_falls_on_the_self_in_control():
    one = haunted(wounds={"level": "mortal", "pips": 30})
    paid = take_toll(body.embodied(one, 0), 0, "Nature").sheet
    after = one.showing(body.absorbed(one, 0, paid.character))
    # The Miasma Score is 4.
    assert [body.self_at(after, n).facet(Facet.NATURE) for n in (None, 0)] == [13, 9]


def test_a_same_self_has_nothing_to_swap_and_keeps_its_own_bane():
    twin = {"similarity": "same", "integration": "subsumed", "character": {"name": "Twin"}}
    one = grunt(alternates=twin, annexes=annex("Peer"))
    assert lending.movable(one, body.self_at(one, 0)) == []
    assert lending.movable(talented("integrated"), sheet()) == ["Peer"]
    after = lending.take_hitch(one, "Twin", "Heights").sheet
    assert [body.self_at(after, n).character.hitches[0].bane for n in (None, 0)] == [12, 6]


def test_an_annex_that_comes_back_has_its_proficiencies_again():
    one = talented("subsumed")
    lent = lending.swap_annexes(one, "Ash", give="Peer").sheet
    back = lending.swap_annexes(lent.showing(Character.of(lent.character.plain())), "Ash", "Peer")
    assert back.sheet.character.annexes == one.character.annexes
