"""Moving and discarding Wounds, and what a healer's Core or hexagram adds to a treatment."""

import pytest

from t13book import T13Error
from t13book.combat import Combat, discard_wounds, move_wound, pass_wounds, plan, treat
from t13book.combat.healing.treating import heal_with
from t13book.combat.state.play import Play
from t13book.rules.cards import Suit, cards
from t13book.rules.deck import Deck
from tests.combat.fights import Played, armour, person, table_for, unchanging, wound

HURT = [wound("maiming", 9, "hearts"), wound("flesh", 5)]
# Its Limit card is a Queen, which is too high for a bare Rook to Soak.
GRAVE = [wound("mortal", 9, "hearts"), wound("flesh", 5)]
BARBER = person("Bo", core="Miasma", chi=6)


def labels(sheet):
    return [str(one) for one in sheet.own_wounds]


def test_a_barber_pays_half_the_pips_to_move_anyones_wound():
    moved = move_wound(person(wounds=GRAVE), 0, person("Eve"), barber=BARBER, pool="2d")
    assert (labels(moved.sheet), labels(moved.to)) == (["Flesh 5♠"], ["Mortal 9♥"])
    assert moved.barber.chi == 1
    own = move_wound(BARBER.edit(wounds=HURT), 0, person("Eve"), pool="2d", seed=1)
    assert (own.sheet.chi, own.barber) == (1, None)
    taken = move_wound(person(wounds=GRAVE), 0, BARBER, barber=BARBER, pool="2d")
    assert (taken.to.chi, labels(taken.to), taken.barber) == (1, ["Mortal 9♥"], None)


@pytest.mark.parametrize(("pool", "left"), [("kd", []), ("jd", ["Crippling 11♦"])])
def test_a_moved_wound_can_be_soaked(pool, left):
    eve = person("Eve", descendants=[armour()])
    assert labels(move_wound(BARBER.edit(wounds=GRAVE), 0, eve, pool=pool, seed=1).to) == left


@pytest.mark.parametrize(
    ("sheet", "reason"),
    [
        (person(wounds=HURT, chi=9), "Only a Barber"),
        (BARBER.edit(wounds=HURT, chi=4), "takes 5 Chi"),
        (BARBER.edit(wounds=[wound("flesh", 5, struck="Sword")]), "cannot be moved"),
    ],
)
def test_a_move_is_refused_with_its_reason(sheet, reason):
    with pytest.raises(T13Error, match=reason):
        move_wound(sheet, 0, person("Eve"))


def test_splitting_asunder_passes_its_draw_in_wounds_once_a_scene():
    dee, eve = unchanging(23, wounds=HURT), person("Eve")
    moved = pass_wounds(dee, [1], eve)
    assert (labels(moved.sheet), labels(moved.to)) == (["Maiming 9♥"], ["Flesh 5♠"])
    for sheet, places, reason in ((dee, [0, 1], "Choose 1 Wound"), (moved.sheet, [0], "already")):
        with pytest.raises(T13Error, match=reason):
            pass_wounds(sheet, places, eve)


def test_returning_discards_every_wound_for_the_largest():
    after = discard_wounds(unchanging(24, wounds=HURT, chi=10)).sheet
    assert (after.wounds, after.chi) == ((), 1)
    with pytest.raises(T13Error, match="takes 9 Chi"):
        discard_wounds(unchanging(24, wounds=HURT, chi=8))


@pytest.mark.parametrize(
    ("healer", "works"),
    [
        (unchanging(18, "Al"), True),
        (person("Al", core="Phoenix", chosen={"Phoenix": "Flesh"}), True),
        (person("Al", core="Phoenix", chosen={"Phoenix": "Metal"}), False),
    ],
)
def test_working_through_and_a_doctor_add_a_level(healer, works):
    assert treat(person(wounds=HURT), 0, "first aid", "2h", healer=healer).success == works


def test_a_difficulty_is_halved_by_a_cheater_or_once_a_scene_by_infiltrating():
    cheat = person(wounds=HURT, core="Wyrd", chosen={"Wyrd": "First-Aid"})
    assert [plan(cheat, 0, way).difficulty for way in ("first aid", "medicine")] == [5, 18]
    assert plan(cheat, 0, "medicine", halve=True).difficulty == 9
    done = treat(unchanging(53, wounds=HURT), 0, "first aid", "3h", halve=True)
    assert done.success
    with pytest.raises(T13Error, match="nothing left that halves"):
        plan(done.sheet, 1, "first aid", halve=True)


def test_nourishment_adds_a_card_to_a_treatment():
    (top,) = Deck.shuffled(1).draw(1)[0]
    dee = unchanging(27, wounds=[wound("maiming", 4 + top.pips(Suit.HEARTS))])
    assert treat(dee, 0, "first aid", "2h", seed=1).success
    harder = dee.edit(wounds=[wound("maiming", 5 + top.pips(Suit.HEARTS))])
    assert not treat(harder, 0, "first aid", "2h", seed=1).success


def test_nourishment_draws_from_the_deck_at_a_table():
    run = Play(table_for(unchanging(27, "Al"), person(wounds=HURT[:1]), top="5d"))
    heal_with(run, "Al", "Dee", cards("2h"))
    played = Played(*Combat.begin(run.board, *run.next), {"treatment": "First-Aid…"})
    assert played["Dee"].sheet.wounds[0].state == "Treated"
