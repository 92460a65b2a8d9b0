from t13book.rules.cards import PACK, card
from t13book.rules.yarn import yarn


def test_each_card_has_a_title_and_a_meaning_of_its_own():
    read = [yarn(each) for each in PACK]
    assert len({one.name for one in read}) == len({one.meaning for one in read}) == 54
    assert all(len(one.places) == 13 and all(one.places.values()) for one in read)


def test_the_jokers_differ_and_a_half_card_reads_as_the_whole():
    assert (yarn("red joker").name, yarn("black joker").name) == ("The World", "The Beyond")
    assert yarn(card("AD").halved()).name == "The Ambition"


def test_a_card_is_named_for_each_place_of_a_spread():
    places = yarn("2D").places
    assert [places[name] for name in ("History", "Situation", "Solution")] == [
        "Haunted",
        "Past",
        "Courage",
    ]
    assert (places["Snag"], places["Vector"], places["Sweeping"]) == (
        "Haunting",
        "Phantasm",
        "Boo!",
    )
