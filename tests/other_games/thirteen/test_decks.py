from collections import Counter

import pytest

from t13book.core.errors import T13Error
from t13book.other_games.thirteen import check_deck, load_deck, our_decks, read_deck


def deck(head="primary: Red\nsupporting: Blue", extra=(), **sizes):
    cards = [(f"{name} {at}", name, 1) for name, size in sizes.items() for at in range(size)]
    lines = [
        f"- {{name: {name}, faction: {faction}, copies: {copies}, type: spell, cost: 1}}"
        for name, faction, copies in (*cards, *extra)
    ]
    return read_deck("\n".join(["format: 1", head, "cards:", *lines]))


def broken(found):
    return [problem.rule for problem in check_deck(found).problems]


@pytest.mark.parametrize("ours", our_decks(), ids=lambda ours: ours.name)
def test_our_decks_are_legal(ours):
    assert Counter(card.faction for card in ours.cards) == {
        ours.primary: 30,
        ours.supporting[0]: 10,
    }
    assert max(Counter(card.name for card in ours.cards).values()) == 3
    assert {card.type for card in ours.cards} == {"Being", "Object", "Spell"}
    assert str(check_deck(ours)) == f"{ours.name}: a legal deck"


@pytest.mark.parametrize(
    ("found", "rules"),
    [
        (deck(Red=30, Blue=10), []),
        (deck("primary: RED", red=40), []),
        (deck(Red=39), ["Deck size"]),
        (deck(Red=41), ["Deck size"]),
        (deck(Red=29, Blue=11), ["Primary faction", "Supporting faction"]),
        (deck(Red=39, Green=1), ["Factions"]),
        (deck("primary: Red", Red=35, Blue=5), ["Factions"]),
        (deck("name: Lost", Red=40), ["Primary faction", "Factions"]),
        (deck("primary: Red\nsupporting: [A, B]", Red=38, A=1, B=1), ["Supporting faction"]),
        (deck(extra=[("Imp", "Red", 3)], Red=37), []),
        (deck(extra=[("Imp", "Red", 4)], Red=36), ["Copies"]),
        (deck(extra=[("Imp", "Red", 2), ("IMP", "Blue", 2)], Red=36), ["Copies"]),
    ],
)
def test_each_deck_rule_at_its_boundary(found, rules):
    assert broken(found) == rules


def test_every_broken_rule_is_listed_at_once():
    found = deck(extra=[("Imp", "Red", 5), ("Elf", "Green", 4)], Blue=12)
    assert list(map(str, check_deck(found).problems)) == [
        "It has 21 cards; a deck needs 40.",
        "Its primary faction, Red, has 5 cards; it needs at least 30.",
        "It has 12 supporting cards, from Blue; the most is 10.",
        "Green is not its primary or supporting faction, which rules out Elf.",
        "It has 5 copies of Imp; the most is 3.",
        "It has 4 copies of Elf; the most is 3.",
    ]


def test_a_notebook_shows_only_the_broken_rules():
    html = check_deck(deck(Red=39))._repr_html_()
    assert "It has 39 cards" in html
    assert "more than 3 copies" not in html


def test_our_cards_are_borrowed_by_name_and_keep_their_faction():
    found = read_deck("format: 1\nprimary: X\ncards: [sexton, {Name: LINK BOY, Copies: 2}]")
    assert [(card.name, card.faction, card.cost) for card in found.cards] == [
        ("Sexton", "Churchyard", 2),
        *[("Link Boy", "Watch", 1)] * 2,
    ]
    assert found.cards[0] in our_decks()[1].cards


def test_a_deck_file_from_notepad(tmp_path):
    text = (
        "Format: 1\r\nPrimary: Café\r\nCards:\r\n- Name: No\r\n  Type: BEING\r\n  Cost: '2'\r\n"
        "  Strength: 1.0\r\n  Uncanny: 0\r\n  When played: Draw\r\n"
    )
    (tmp_path / "mine.yaml").write_text(text, encoding="utf-16")
    found = load_deck(tmp_path / "mine.yaml")
    (card,) = found.cards
    assert (found.name, card.name, card.faction, card.cost) == ("mine", "No", "Café", 2)
    assert (card.strength, card.uncanny, card.rules_text) == (1, 0, ("When played: draw 1 card.",))


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("Link Boi", "Did you mean Link Boy"),
        ("{name: X, type: being, cost: 1, strength: 1}", "needs strength and uncanny"),
        ("{name: X, type: object, cost: 1, strength: 0}", "not a Being"),
        ("{name: X, type: spel, cost: 1}", "Did you mean Spell"),
        ("{name: X, type: spell}", "Cost: This is needed"),
        ("{name: X, type: spell, cost: -1}", "from 0 to 40"),
        ("{name: X, type: spell, cost: 1, when_lost: draw}", "all go under when_played"),
        ("{name: X, type: spell, cost: 1, when_played: drow}", "Did you mean draw"),
        ("{name: X, type: spell, cost: 1, when_played: draw 2}", "amount: 2"),
        ("{name: X, type: spell, cost: 1, when_played: {do: draw, amont: 2}}", "mean amount"),
        ("{name: X, type: spell, cost: 1, when_played: {do: draw, max_strength: 2}}", "Only"),
        ("{name: X, type: spell, cost: 1, when_played: {do: attach soul, whose: enemy}}", "owner"),
        ("{name: X, type: spell, cost: 1, price: {souls: 1}}", "go under cost"),
        ("{name: X, type: spell, cost: 1, flavor: Hm}", "Did you mean flavour"),
        ("{name: X, type: object, cost: 1, abilities: {price: {souls: 1}}}", "needs effects"),
        (f"{{name: {'X' * 61}, type: spell, cost: 1}}", "limit of 60 characters"),
    ],
)
def test_a_faulty_card_is_named_with_its_line(entry, reason):
    with pytest.raises(T13Error, match=f"mine.yaml, line 3.*{reason}"):
        read_deck(f"format: 1\ncards:\n- {entry}", "mine.yaml")


def test_a_deck_has_a_size_limit():
    with pytest.raises(T13Error, match="201 cards, over the limit of 200"):
        deck(extra=[("Imp", "Red", 200)], Red=1)
