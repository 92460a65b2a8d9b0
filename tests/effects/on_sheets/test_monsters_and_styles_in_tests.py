"""Monster Pools and Prepared cards in a Test."""

import pytest

import t13book as t13
from t13book.character import hitches, rolling
from t13book.widgets import Book, DicePanel, SheetPanel
from tests.combat.fights import person
from tests.effects.in_fights.test_monsters_and_styles import beast, stylist
from tests.user import User


def told(attempt):
    return " ".join(step.text for step in attempt.roll(seed=1).steps)


@pytest.mark.parametrize(
    ("facet", "claim", "said"),
    [
        ("Sin", ["Villain Monster"], "Villain Monster: +5 Score"),
        ("Enigma", ["Skulker Monster"], "Skulker Monster: 2 Success Levels"),
        ("Key", ["Hunter Monster"], "costs 1 card of its Monster Pool"),
        ("Craft", ["Maker Monster"], "Maker Monster: +2 Score"),
        ("Miasma", ["Mutant Monster"], "Mutation Annex's Boon, 16"),
        ("Liberty", [], "Nightmare Monster: +4 Score"),
    ],
)
def test_a_pool_of_five_cards_in_a_roll(facet, claim, said):
    assert said in told(
        rolling.attempt(beast("Al", facet), "Sword", 6, monster_cards=5, situations=claim)
    )


@pytest.mark.parametrize(
    ("facet", "choices", "said"),
    [
        ("Dominion", {}, ["Prepared 6♥ and 4♦: +12 Pips", "Strategy Style: +4 Pips"]),
        ("Orthodox", {}, ["banked: +12 Pips"]),
        ("Quiet", {}, ["banked: +3 Pips"]),
        ("Liberty", {}, ["Prepared 6♥: +6 Pips"]),
        ("Key", {"tested": "Key"}, ["Observant Style: +4 Pips"]),
        ("Jeer", {"situations": "Trickster Style"}, ["Trickster Style: +2 Pips"]),
    ],
)
def test_two_prepared_cards_in_a_card_draw(facet, choices, said):
    text = told(rolling.attempt_cards(stylist(facet), "Sword", 9, prepared="4D 6H", **choices))
    assert [words for words in said if words not in text] == []


def test_what_cannot_be_prepared_for_a_test_is_refused():
    with pytest.raises(t13.T13Error, match="Aiming Style can put none"):
        rolling.attempt_cards(stylist("Yonder"), "Sword", 9, prepared="4D")
    with pytest.raises(t13.T13Error, match="only a Card Draw"):
        rolling.attempt(stylist("Jeer"), "Sword", 9, prepared="4D")
    with pytest.raises(t13.T13Error, match="opens the Loose Style"):
        rolling.attempt_cards(stylist("Jeer"), "Sword", 9, prepared="4D", style="Loose")


def test_the_dice_tab_offers_what_the_piles_allow(folder):
    known = [{"name": "Poise", "facet": "Jeer", "style": True}]
    t13.save(beast("Al", "Sin", proficiencies=known), folder / "al.yaml")
    panel = DicePanel(Book(folder))
    panel.follow(character="al", kind="Card Draw")
    user = User(panel).fill("Cards in the Monster Pool", "5").fill("Prepared cards", "4d 6h")
    assert "Villain Monster (furthering its plans): +5 Pips" in user.text
    assert "Trickster Style (deceiving): +2 Pips" in user.text
    assert "is not a card" in user.fill("Prepared cards", "4x").text


def test_a_monster_has_one_name_and_is_marked_in_the_roster(folder):
    flaw = {"name": "Hoard", "facet": "Burden", "bane": 6}
    turned = hitches.resolve(person(hitches=[flaw]), "Hoard", into="Monster")
    assert "the Object Monster Facet" in turned.steps[0].text
    panel = SheetPanel(Book(folder))
    panel.follow(view="Roster")
    assert User(panel).text.count("Old Harrow Monster") == 1


@pytest.mark.parametrize(("chi", "offered"), [(0, False), (1, True)])
def test_a_re_roll_is_offered_only_with_the_chi_for_it(folder, chi, offered):
    t13.save(person("Al", type="hero", chi=chi), folder / "al.yaml")
    panel = DicePanel(Book(folder), seed=1)
    panel.follow(character="al")
    assert ("Re-roll for 1 Chi" in User(panel).press("Roll").text) == offered


@pytest.mark.parametrize(
    ("facet", "sub_style", "claim", "each"),
    [
        ("Burden", "Weaponry", "Descendant Style", 1),
        ("Gossamer", "Roping", "Grapple Style", 2),
        ("Gossamer", "Binding", "Grapple Style", 2),
    ],
)
def test_a_sub_style_is_claimed_for_each_prepared_card(facet, sub_style, claim, each):
    al = person(proficiencies=[{"name": sub_style, "facet": facet, "style": True}])
    plain, claimed = (
        rolling.attempt_cards(al, "Sword", 9, prepared="4S 6H", situations=made).test.bonus
        for made in ((), claim)
    )
    assert claimed - plain == 2 * each
