import pytest

import t13book as t13
from t13book.combat import buy_back, healing_time, lower_with_chi, plan
from t13book.combat.healing.recovery import regeneration_limit
from tests.combat.fights import armour, person, wound

DAY = 86_400
REGROWTH = {"name": "Regrowth", "root": "Phoenix", "channel": "Phoenix", "boon": 40}


def hurt(*wounds, **fields):
    return person(wounds=list(wounds), **fields)


def states(change):
    return [f"{one} {one.state}" for one in change.sheet.wounds]


@pytest.mark.parametrize(
    ("method", "mode", "difficulties"),
    [
        ("first aid", "physical", {"fresh": 9, "untreated": 9, "re-opened": 18, "festering": 27}),
        ("medicine", "physical", {"untreated": 18, "treated": 9, "stabilised": 9, "festering": 27}),
        (
            "chirurgery",
            "physical",
            {"untreated": 9, "treated": 5, "stabilised": 5, "festering": 18},
        ),
        ("jury-rigging", "physical", {"untreated": 9, "festering": 18}),
        ("repair", "physical", {"untreated": 9, "festering": 18}),
        ("physical therapy", "physical", {"stabilised": 9}),
        ("psychotherapy", "psych", {"untreated": 9, "fresh": 18, "re-opened": 18, "festering": 27}),
        ("healing", "magic", {"untreated": 9}),
        ("surgery", "energy", {"untreated": 9}),
    ],
)
def test_difficulty_by_state(method, mode, difficulties):
    for state, expected in difficulties.items():
        planned = plan(hurt(wound("maiming", 9, state=state, mode=mode)), 0, method)
        assert (planned.why_not, planned.difficulty) == ("", expected), state


@pytest.mark.parametrize(
    ("method", "state", "enough", "success", "failure"),
    [
        ("first aid", "untreated", "7h", ["Maiming 9♠ Treated"], ["Crippling 9♠ Untreated"]),
        ("medicine", "untreated", "9s 9s", ["Maiming 9♠ Treated"], ["Crippling 9♠ Untreated"]),
        ("chirurgery", "untreated", "9s", ["Flesh 9♠ Treated"], ["Crippling 9♠ Untreated"]),
        (
            "jury-rigging",
            "untreated",
            "9s",
            ["Maiming 9♠ Stabilised"],
            ["Maiming 9♠ Festering", "Maiming 9♠ Fresh"],
        ),
        ("repair", "untreated", "9s", [], ["Maiming 9♠ Festering", "Maiming 9♠ Fresh"]),
        (
            "physical therapy",
            "stabilised",
            "9s",
            ["Maiming 9♠ Stabilised"],
            ["Maiming 9♠ Re-opened"],
        ),
        ("healing", "untreated", "7h", [], ["Maiming 9♠ Untreated"]),
        (
            "surgery",
            "untreated",
            "7d",
            ["Flesh 5♠ Treated"],
            ["Maiming 9♠ Re-opened", "Flesh 5♠ Fresh"],
        ),
    ],
)
def test_both_outcomes(method, state, enough, success, failure):
    sheet = hurt(wound("maiming", 9, state=state))
    assert states(t13.treat(sheet, 0, method, enough)) == success
    assert states(t13.treat(sheet, 0, method, "6h")) == failure


def test_psychotherapy_stabilises_then_halves_the_time():
    sheet = hurt(wound("maiming", 9, mode="psych"))
    first = t13.treat(sheet, 0, "psychotherapy", "9s").sheet
    second = t13.treat(first, 0, "psychotherapy", "9s").sheet
    assert (first.wounds[0].heals_in, second.wounds[0].heals_in) == (2 * DAY, DAY)
    assert states(t13.treat(sheet, 0, "psychotherapy", "2s")) == ["Maiming 9♠ Festering"]


def test_regeneration_stabilises_only_small_wounds():
    assert states(t13.treat(hurt(wound("flesh", 6)), 0, "regeneration", "6s")) == [
        "Flesh 6♠ Stabilised"
    ]
    assert states(t13.treat(hurt(wound("flesh", 6)), 0, "regeneration", "5s")) == [
        "Flesh 6♠ Festering"
    ]
    assert "under 6.5 Pips" in plan(hurt(wound("flesh", 7)), 0, "regeneration").why_not


def test_regeneration_examples():
    sheet = hurt(wound("maiming", 8), annexes=[REGROWTH])
    assert 28 * DAY <= healing_time(sheet, sheet.wounds[0]) <= 31 * DAY
    quick = t13.treat(sheet, 0, "regeneration", "8s", annex="Regrowth").sheet
    assert quick.wounds[0].heals_in == 2 * DAY


def test_tending_shortens_the_time():
    # 10 − 1 − 2 and 11 − 1 − 3 are both 7 Yarn, as is 8 − 1.
    pips = {"untreated": 8, "treated": 10, "stabilised": 11}
    sheets = [hurt(wound("maiming", amount, state=state)) for state, amount in pips.items()]
    assert len({healing_time(sheet, sheet.wounds[0]) for sheet in sheets}) == 1


def test_the_regeneration_limit_follows_the_house_rule():
    assert str(regeneration_limit(person())) == "Maiming"
    assert str(regeneration_limit(person(rules={"regeneration_by_level": True}))) == "Crippling"


@pytest.mark.parametrize(
    ("card", "after"),
    [("6d", "Carnage+ 15"), ("7d", "Flesh 7♦"), ("10c", "Crippling 10♣"), ("ad", "Carnage 14♦")],
)
def test_narrative_healing_of_a_joker(card, after):
    sheet = hurt(wound("carnage+", 15, suit=None, state="fresh"))
    assert states(t13.treat(sheet, 0, "narrative", card)) == [f"{after} Fresh"]


@pytest.mark.parametrize(
    ("card", "stabilises"),
    [("as", True), ("ah", True), ("kh", True), ("qh", True), ("jh", False), ("ks", False)],
)
def test_narrative_stabilising_example(card, stabilises):
    after = t13.treat(hurt(wound("mortal", 13, state="fresh")), 0, "narrative", card)
    assert (after.sheet.wounds[0].state == "Stabilised") is stabilises


def test_chirurgery_takes_on_every_wound_within_the_healers_score():
    sheet = hurt(wound("flesh", 5), wound("maiming", 9, state="festering"), wound("mortal", 16))
    planned = plan(sheet, 0, "chirurgery")
    assert (planned.places, planned.difficulty) == ((0, 1), 28)
    failed = states(t13.treat(sheet, 0, "chirurgery", "2s"))
    assert failed == ["Maiming 5♠ Festering", "Crippling 9♠ Festering", "Mortal 16♠ Untreated"]
    assert states(t13.treat(sheet, 0, "chirurgery"))[0] == "Flesh 5♠ Stabilised"


def test_healing_adds_the_oldest_wounds_age_as_chi():
    sheet = hurt(wound("flesh", 5, age=3 * DAY), wound("maiming", 9))
    assert plan(sheet, 0, "healing").difficulty == 5 + 9 + 21


def test_a_failed_healing_can_copy_the_wounds_to_the_healer():
    result = t13.treat(
        hurt(wound("flesh", 5)), 0, "healing", "2h", healer=person("Al"), mishap="copied"
    )
    assert [str(one) for one in result.healer.wounds] == ["Flesh 5♠"]


def test_surgery_adds_banes_and_boons_and_leaves_a_scar():
    dying = {"name": "Dying", "facet": "Nature", "bane": 4}
    wounds = wound("mortal", 16, hitch="Dying"), wound("crippling", 12, struck="Regrowth")
    sheet = hurt(*wounds, hitches=[dying], annexes=[REGROWTH], chi=99)
    assert plan(sheet, 0, "surgery").difficulty == 16 + 12 + 4 + 40
    after = t13.treat(sheet, 0, "surgery", chi=72).sheet
    assert (after.character.hitches[0].name, after.chi) == ("Surgical scar", 27)
    assert not after.annex("Regrowth").crippled


def test_a_score_counts_for_half_in_an_intrepid_game():
    sheet = hurt(wound("maiming", 9))
    assert [t13.treat(sheet, 0, "first aid", score=n).success for n in (17, 18)] == [False, True]


def test_a_healer_who_does_not_know_the_incarna_loses_eight_pips():
    golem = hurt(wound("flesh", 5), incarna="Earth")
    mason = person("Al", proficiencies=[{"name": "Masonry", "facet": "Burden"}])
    assert not t13.treat(golem, 0, "first aid", "qs", healer=person("Al")).success
    assert t13.treat(golem, 0, "first aid", "ks", healer=person("Al")).success
    assert t13.treat(golem, 0, "first aid", "5s", healer=mason).success


def test_a_healed_annex_says_how_it_regrows():
    sheet = hurt(wound("crippling", 12, struck="Regrowth"), annexes=[REGROWTH])
    said = t13.treat(sheet, 0, "repair", "qs").steps[-1].text
    assert all(part in said for part in ("2 Chi", "10 days", "42 Chi"))


def test_chi_repairs_armour_a_level_at_a_time():
    sheet = hurt(wound("crippling", 12, struck="Mail"), descendants=[armour()], type="hero", chi=30)
    mended = lower_with_chi(sheet, 0).sheet
    assert (mended.chi, mended.annex("Mail").crippled) == (18, False)
    assert (lower_with_chi(sheet, 0, 4).sheet.chi, lower_with_chi(sheet, 0, 4).sheet.wounds) == (
        3,
        (),
    )


@pytest.mark.parametrize(
    ("where", "seconds", "state"),
    [
        ("ordinary", 3 * DAY - 1, "Untreated"),
        ("ordinary", 3 * DAY, "Festering"),
        ("jungle", DAY, "Festering"),
        ("sewer", 3600, "Festering"),
        ("clean", 20 * DAY, "Untreated"),
    ],
)
def test_an_open_wound_festers_by_its_surroundings(where, seconds, state):
    assert t13.time_passes(hurt(wound("maiming", 9)), seconds, where).sheet.wounds[0].state == state


def test_time_in_pieces_comes_to_the_same():
    sheet = whole = hurt(wound("maiming", 9), wound("maiming", 12, state="treated"))
    for _ in range(8):
        sheet = t13.time_passes(sheet, DAY // 2).sheet
    assert sheet.wounds == t13.time_passes(whole, 4 * DAY).sheet.wounds
    assert [one.state for one in sheet.wounds] == ["Festering", "Stabilised"]


def test_a_tended_wound_heals_when_its_time_is_up_and_a_worse_one_never():
    sheet = hurt(wound("maiming", 8, state="treated"), wound("crippling", 12, state="stabilised"))
    assert len(t13.time_passes(sheet, 2 * DAY - 1).sheet.wounds) == 2
    assert states(t13.time_passes(sheet, 9000 * DAY)) == ["Crippling 12♠ Stabilised"]


def test_jury_rigging_holds_for_the_margin_as_yarn():
    rigged = t13.treat(hurt(wound("crippling", 9)), 0, "jury-rigging", "as").sheet
    assert states(t13.time_passes(rigged, 2 * DAY - 1)) == ["Crippling 9♠ Stabilised"]
    assert states(t13.time_passes(rigged, 2 * DAY)) == ["Crippling 9♠ Festering"]


@pytest.mark.parametrize(
    ("args", "says"),
    [
        ((0, "first aid", "9d"), "takes Hearts or Spades, not 9♦"),
        ((0, "psychotherapy", "9s"), "this one is Physical"),
        ((0, "narrative", "9s"), "only on a Fresh"),
        ((0, "physical therapy", "9s"), "only on a Stabilised"),
        ((0, "first aid"), "one of the three"),
        ((0, "frist aid", "9s"), "Did you mean First-Aid"),
        ((3, "first aid", "9s"), "no such Wound"),
    ],
)
def test_bad_input_names_its_cause(args, says):
    with pytest.raises(t13.T13Error, match=says):
        t13.treat(hurt(wound("maiming", 9)), *args)


def test_a_dying_hitch_grows_the_same_however_the_time_is_cut():
    sheet = dying = hurt(wound("mortal", 16, state="fresh"))
    for _ in range(26):
        sheet = t13.time_passes(sheet, 7 * DAY, "clean").sheet
    at_once = t13.time_passes(dying, 182 * DAY, "clean").sheet
    assert sheet.character == at_once.character
    assert sheet.character.hitches[-1].bane > 4


def test_a_wound_can_be_given_in_place_of_its_number():
    sheet = hurt(wound("flesh", 5), wound("maiming", 9))
    assert states(t13.treat(sheet, sheet.wounds[1], "repair", "9s")) == ["Flesh 5♠ Untreated"]


def lost_annex(chi):
    """Its Boon of 40 regrows by a Phoenix Score of 4."""
    crippled = wound("crippling", 12, struck="Regrowth")
    sheet = hurt(crippled, annexes=[REGROWTH], chi=chi, rules={"annexes_regrow": True})
    return t13.treat(sheet, 0, "repair", "qs").sheet


def test_by_the_house_rule_a_healed_annex_is_useless_until_it_is_paid_for():
    waited = t13.time_passes(lost_annex(chi=1), 30 * DAY).sheet
    assert (waited.wounds, waited.annex("Regrowth").crippled) == ((), True)
    with pytest.raises(t13.T13Error, match="2 Chi"):
        buy_back(waited, "Regrowth")
    bought = buy_back(lost_annex(chi=50), "Regrowth", at_once=True).sheet
    assert (bought.chi, bought.character.annexes) == (8, hurt(annexes=[REGROWTH]).character.annexes)
    with pytest.raises(t13.T13Error, match="nothing to buy back"):
        buy_back(bought, "Regrowth")


def test_an_annex_regrows_by_whole_days_however_the_time_is_cut_up():
    sheet, boons = buy_back(lost_annex(chi=2), "Regrowth").sheet, []
    assert sheet.chi == 0
    with pytest.raises(t13.T13Error, match="already regrowing"):
        buy_back(sheet, "Regrowth")
    for days in (0.5, 0.5, 2.5, 6, 0.5):
        sheet = t13.time_passes(sheet, int(days * DAY)).sheet
        boons.append(sheet.annex("Regrowth").boon)
    assert boons == [0, 4, 12, 36, 40]
    assert sheet.character.annexes[0].regrowing is None
