import ipywidgets as w
import pytest

import t13book as t13
from t13book.widgets import (
    AttackPanel,
    Book,
    CardPicker,
    CharacterPicker,
    FacetPicker,
    SheetPanel,
    StakesPicker,
)
from tests.user import User


@pytest.fixture
def book(folder):
    return Book(folder)


def parts(picker):
    box, pack = picker.children
    return box, User(pack)


def chosen(user):
    return {card["aria-label"] for card in user.select("[aria-pressed=true]")}


def test_a_tap_takes_a_card_or_puts_it_back():
    picker = CardPicker("AS JD")
    box, user = parts(picker)
    user.press("10♥").press("A♠").press("Joker")
    assert picker.value == t13.cards("JD 10H joker")
    assert (box.value, chosen(user)) == ("J♦ 10♥ Joker", {"J♦", "10♥", "Joker"})


def test_typed_cards_light_up_and_may_repeat():
    picker = CardPicker()
    box, user = parts(picker)
    box.value = "ace of spades, as 3c"
    assert (picker.value, chosen(user)) == (t13.cards("AS AS 3C"), {"A♠", "3♣"})
    user.press("A♠")
    assert picker.value == t13.cards("AS 3C")


def test_a_mistyped_card_is_named_and_the_text_and_the_value_are_kept():
    picker = CardPicker("AS JD")
    box, user = parts(picker)
    box.value = "AS 1d"
    assert "“1d” is not a card. Did you mean the Ace (A♦) or the ten (10♦)?" in user.text
    assert "The cards are still A♠ and J♦." in user.text
    assert (box.value, picker.value) == ("AS 1d", t13.cards("AS JD"))
    box.value = "A♠ J♦"
    assert "not a card" not in user.text


def test_a_limit_refuses_one_more_card_but_a_single_card_is_swapped():
    two, one = CardPicker("AS JD", most=2), CardPicker("AS", most=1)
    assert "limit of 2 cards" in parts(two)[1].press("2♣").error
    parts(one)[1].press("2♣")
    assert (two.value, one.value) == (t13.cards("AS JD"), t13.cards("2C"))


@pytest.mark.parametrize("kind", [CardPicker, CharacterPicker, FacetPicker, StakesPicker])
@pytest.mark.parametrize("bad", ["zzz", 7, ["zzz"]], ids=type)
def test_a_bad_value_is_refused_and_changes_nothing(kind, bad):
    picker = kind()
    before = picker.value
    with pytest.raises(t13.T13Error):
        picker.value = bad
    with pytest.raises(t13.T13Error):
        kind(bad)
    assert picker.value == before
    assert repr(picker).endswith("reload this page or run the cell again.>")


def test_interact_asks_for_a_card_instead_of_calling_with_none():
    calls, picker = [], CardPicker("AS")
    w.interactive(lambda cards: calls.append(cards), cards=picker)
    parts(picker)[1].press("A♠").press("2♣")
    assert calls == [t13.cards("AS"), t13.cards("2C")]
    assert w.interactive(lambda cards: len(cards), cards=CardPicker(least=0)).result == 0


def test_the_lists_take_text_and_give_the_librarys_objects():
    stakes, facet = StakesPicker("low"), FacetPicker("TRIAL")
    assert (stakes.value, facet.value) == (t13.Stakes.parse("Low"), t13.Facet.TRIAL)
    stakes.label, facet.value = "Soul", "key"
    assert stakes.value.pip_die
    assert facet.label.startswith("Key")


def test_custom_stakes_join_the_list_with_no_other_value_on_the_way():
    picker, ours, news = StakesPicker(), t13.Stakes("Ours", 3, 1, 2), []
    picker.observe(lambda change: news.append(change.new), "value")
    picker.value = ours
    assert (news, picker.label) == ([ours], "Ours")


def test_a_character_picker_keeps_its_choice_as_the_roster_changes(book):
    picker, news = CharacterPicker("Ser Anwen", book=book), []
    picker.observe(lambda change: news.append(change.new and change.new.name), "value")
    book.roster.add(t13.Character.of(name="Aaron"))
    book.poll()
    book.roster.rename("ser-anwen", "Dame Anwen")
    book.poll()
    (names,) = picker.children
    assert (names.label, news) == ("Dame Anwen", ["Dame Anwen"])
    names.label = "Aaron"
    book.roster.delete("aaron")
    book.poll()
    assert news == ["Dame Anwen", "Aaron", None]


def test_pickers_link_to_panels_both_ways(book):
    attack, sheet = AttackPanel(book), SheetPanel(book, view="Sheet")
    cards, stakes = CardPicker("AS JD"), StakesPicker("low")
    who = CharacterPicker("Mara Quill", book=book)
    w.link((cards, "value"), (attack, "cards"))
    w.link((stakes, "value"), (attack, "stakes"))
    w.link((who, "value"), (sheet, "character"))
    assert (attack.cards, attack.stakes, sheet.character) == ("A♠ J♦", "Low", "mara-quill")
    assert not User(attack).fill("Cards", "2c").fill("Stakes", "Soul").error
    assert not User(sheet).fill("Character", "Ser Anwen").fill("Key", 20).error
    assert (cards.value, stakes.value.name) == (t13.cards("2C"), "Soul")
    assert who.value == sheet.value
    assert not book.unfiled.characters


def test_interact_summons_again_for_each_tap_and_choice():
    cards, stakes = CardPicker("AS JD"), StakesPicker()
    tool = w.interactive(t13.summon, cards=cards, stakes=stakes)
    parts(cards)[1].press("J♦")
    assert (tool.result.pips, tool.result.level) == (16, t13.summon("AS", "high").level)
    stakes.label = "Low"
    assert tool.result.level == t13.summon("AS", "low").level != t13.summon("AS", "high").level
