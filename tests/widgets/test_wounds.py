import pytest

import t13book as t13
from t13book.character.stress import stress
from t13book.widgets import Book, HouseRulesPanel
from t13book.widgets.book import BookPanel
from t13book.widgets.wounds import WoundList
from tests.user import User


def showing(folder, key):
    panel = BookPanel(Book(folder))
    care = WoundList(panel.book, lambda: key)
    panel.show(panel.surface(care.draw, care))
    user = User(panel)
    user.saved = lambda other=key: t13.load(folder / f"{other}.yaml")
    return user


@pytest.fixture
def mara(folder):
    return showing(folder, "mara-quill")


@pytest.fixture
def anwen(folder):
    return showing(folder, "ser-anwen")


def test_all_eleven_methods_are_listed_and_the_chosen_one_is_explained(mara):
    mara.press("Treat Flesh 6♦").press("Medicine")
    assert len(mara.select("[aria-label='Method and Difficulty'] button")) == 11
    assert "this one is Physical" in mara.control("Psychotherapy")["title"]
    assert all(text in mara.text for text in ("Difficulty 12", "It rises a level", "then heal in"))


def test_a_treatment_is_saved_and_can_be_taken_back(mara):
    mara.press("Treat Flesh 6♦").fill("Cards played", "9s").press("Treat")
    assert "not 9♠" in mara.error
    mara.fill("Cards played", "4h").press("Treat")
    assert mara.saved().wounds[0].state == "Treated"
    assert mara.press("Take that back").saved().wounds[0].state == "Untreated"


def test_another_healer_pays_their_own_chi(mara):
    mara.press("Treat Flesh 6♦").fill("Healer", "Ser Anwen").fill("or Chi", 6).press("Treat")
    healer = mara.saved("ser-anwen")
    assert (healer.chi, healer.character.ledger[-1].chi) == (24, -6)


def test_time_passes(mara):
    mara.press("Time passes…").fill("How long", 2).press("Let it pass")
    assert mara.saved().wounds == ()


def test_a_wound_is_summoned_on_armour_and_repaired_with_chi(anwen):
    anwen.press("Add a Wound…").fill("Cards or amount", "qd").fill("Summon on", "Plate").press(
        "Summon"
    )
    assert "Plate cannot be used" in anwen.text
    anwen.press("Repair, 12 Chi")
    assert (anwen.saved().chi, str(anwen.saved().wounds[0])) == (18, "Maiming 12♦")


def test_a_wound_is_added_edited_applied_and_removed(anwen):
    anwen.press("Add a Wound…").fill("Level", "Mortal").press("Add as it is").press(
        "End the Round…"
    ).press("End the Round")
    assert "Its Hitch is “Dying”" in anwen.text
    anwen.press("Edit Mortal 16♠").fill("Level", "Maiming").fill("Lies on", "Proficiency: Swords")
    assert "Swords cannot be used" in anwen.press("Change the Wound").text
    assert anwen.press("Edit Maiming 16♠").press("Remove it").saved().wounds == ()


def test_stress_shock_and_trauma(anwen):
    anwen.press("Gain or Relieve…").fill("Amount", 5).press("Do it")
    anwen.press("Gain or Relieve…").fill("Of", "Shocks").fill("Die", "Key").press("Do it")
    assert (stress.total(anwen.saved()), stress.shocked(anwen.saved())) == (5, True)
    anwen.fill("Real roll", 4).fill("Card, if even", "3c").press("Roll the Shocked die")
    assert (stress.total(anwen.saved()), len(anwen.saved().character.distress)) == (2, 1)
    anwen.press("Distress…").fill("Card", "7c").fill("Trauma's d6", 1).press("Play it")
    assert "Trauma: Pay-Off" in anwen.text
    assert "Reserved" in anwen.press("Drama…").text


def test_every_house_rule_is_shown_with_its_reason_and_saved_for_everyone(folder):
    user = User(HouseRulesPanel(Book(folder)))
    for field in t13.HouseRules.model_fields.values():
        assert user.offers(field.title)
        assert field.description in user.text
    user.fill("A Trump raises the Wound Limit", True).fill("Potency of the game", "Bold")
    assert Book(folder).rules == t13.HouseRules(trump_raises_limit=True, potency="bold")
    assert "from 2 to 9" in user.fill("Fewest cards in a Flush", 1).error
    user.press("Restore every default")
    assert Book(folder).rules == t13.HouseRules()


def test_a_psych_wound_lands_on_the_personality(anwen):
    anwen.press("Add a Wound…").fill("Level", "Crippling").fill("Mode", "Psych").press(
        "Add as it is"
    )
    assert anwen.saved().unconscious


def test_pool_cards_pay_for_flesh_at_the_end_of_the_round(mara):
    mara.press("End the Round…").fill("Cards left in the Pool", "3c").press("End the Round")
    assert mara.saved().wounds == ()


def gaining(user, amount):
    return user.press("Gain or Relieve…").fill("Amount", amount).press("Do it")


def test_a_toll_replaces_the_hitch_and_can_be_taken_back(mara):
    before = mara.saved()
    mara.press("Add a Wound…").fill("Level", "Mortal").press("Add as it is")
    mara.press("Time passes…").fill("Unit", "minutes").press("Let it pass")
    (wound,) = (one for one in mara.saved().wounds if one.hitch)
    mara.press(f"Toll of {wound}").press("Nature falls from 13 to 9")
    assert mara.saved().character.hitches == before.character.hitches
    assert (mara.saved().facet("Nature"), mara.offers(f"Toll of {wound}")) == (9, False)
    undone = mara.press("Take that back").saved()
    assert (undone.facet("Nature"), undone.character.hitches[-1].name) == (13, "Dying")


def test_stress_is_passed_between_two_sheets_and_taken_back_from_both(mara):
    gaining(mara, 3).press("Pass on…").fill("To", "Ser Anwen").press("Pass it on")
    assert [stress.total(one) for one in (mara.saved(), mara.saved("ser-anwen"))] == [2, 1]
    mara.press("Take that back")
    assert [stress.total(one) for one in (mara.saved(), mara.saved("ser-anwen"))] == [3, 0]


def test_taking_back_a_drama_die_restores_the_pool_and_the_stress(mara):
    gaining(mara, 8).press("Drama…").fill("Tension Level", 4).fill("Dice in it", "5, 2 5")
    mara.fill("Real d6", 5).press("Add a Drama die")
    assert "a Break" in mara.text
    assert (mara.value("Dice in it"), stress.total(mara.saved())) == ("2", 0)
    mara.press("Take that back")
    assert (mara.value("Dice in it"), stress.total(mara.saved())) == ("2 5 5", 8)
    assert "from 1 to 6" in mara.fill("Dice in it", "7").error
    assert mara.value("Dice in it") == "2 5 5"


def test_a_distress_shows_its_difficulty_and_offers_its_relief(mara):
    gaining(mara, 13).press("Distress…").fill("Card", "7s").press("Play it")
    assert [" ".join(p.button.text.split()) for p in mara.select("[data-part=hindrance]")] == ["6"]
    mara.press("Act on the Distress 7♠").press("Fail")
    assert stress.total(mara.saved()) == 5
    assert mara.press("End the Distress 7♠").saved().character.distress == ()


def test_a_trauma_of_several_cards(mara):
    mara.press("Distress…").fill("Card", "7c 2d").fill("Trauma's d6", 1).press("Play it")
    assert str(mara.saved().wounds[-1]) == "Maiming 11♣"


def test_a_healed_annex_is_paid_for_and_regrows(folder):
    (folder / "house-rules.yaml").write_text("annexes_regrow: yes")
    (folder / "dee.yaml").write_text(
        "name: Dee\nchi: 5\nannexes: {name: Knack, root: Key, channel: Key}\n"
        "wounds: {level: crippling, pips: 12, struck: Knack}"
    )
    dee = showing(folder, "dee").press("Edit Crippling 12").press("Remove it")
    # Two Values of 66 make Boon 21, and a Skill's base price is 2.
    assert not dee.offers("Buy it back, 23 Chi")
    dee.press("Regrow it, 2 Chi").press("Time passes…").fill("How long", 2).press("Let it pass")
    assert "Boon 8 of 21. It is back in full within 4 days" in dee.text
    saved = dee.saved()
    assert (saved.annex("Knack").boon, saved.chi, saved.character.ledger[-1].chi) == (8, 3, -2)


def test_undoing_a_drama_die_keeps_a_later_change_of_tension(mara):
    gaining(mara, 12).press("Drama…").fill("Real d6", 3).press("Add a Drama die")
    mara.fill("Tension Level", 4).press("Take that back")
    assert (mara.value("Dice in it"), mara.value("Tension Level")) == ("", "4")


def given(folder, key, **fields):
    path = folder / f"{key}.yaml"
    t13.save(t13.load(path).edit(**fields), path)


GRAVE = [{"level": "mortal", "pips": 16, "suit": "hearts"}]


def test_a_barber_on_the_roster_moves_a_wound_and_it_can_be_taken_back(folder):
    given(folder, "mara-quill", wounds=GRAVE)
    assert not showing(folder, "mara-quill").offers("Move Mortal 16♥")
    given(folder, "ser-anwen", core="Barber", chi=9)
    mara = showing(folder, "mara-quill").press("Move Mortal 16♥").fill("Move it to", "Midden Rat")
    mara.fill("Their Pool", "2d").press("Move it, for 8 Chi")
    assert (mara.saved().wounds, mara.saved("ser-anwen").chi) == ((), 1)
    assert [str(one) for one in mara.saved("midden-rat").wounds] == ["Mortal 16♥"]
    mara.press("Take that back")
    assert (len(mara.saved().wounds), mara.saved("ser-anwen").chi) == (1, 9)


def test_splitting_asunder_and_returning_have_a_button_each(folder):
    given(folder, "mara-quill", wounds=GRAVE, present=23, future=23)
    given(folder, "ser-anwen", present=24, future=24, chi=20)
    mara = showing(folder, "mara-quill").press("Pass on by touch…").fill("Touch", "Ser Anwen")
    assert mara.press("Pass them on").saved().wounds == ()
    anwen = showing(folder, "ser-anwen").press("Discard every Wound, 16 Chi")
    assert (anwen.saved().wounds, anwen.saved().chi) == ((), 4)


def test_a_cheater_can_halve_a_treatment(folder):
    given(folder, "mara-quill", wounds=GRAVE, core="Cheater")
    mara = showing(folder, "mara-quill").press("Treat Mortal 16♥")
    assert "Difficulty 8." in mara.press("Halve the Difficulty, by the Cheater Core").text
    mara.fill("Cards played", "6h").press("Treat")
    assert mara.saved().wounds[0].state == "Treated"
