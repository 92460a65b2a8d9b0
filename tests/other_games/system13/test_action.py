import random
from collections import Counter

import pytest

from t13book.core.decisions import Move
from t13book.core.errors import T13Error
from t13book.other_games.system13 import Action, Hero, Table, act, read_deck, standard_deck
from tests.other_games.system13.tables import cards, table


def rules(result):
    return [step.rule for step in result.steps]


@pytest.mark.parametrize(("card", "success"), [("A5", False), ("A6", True), ("A7", True)])
def test_ability_plus_card_must_reach_the_difficulty(card, success):
    result = act(table("A5 A6 A7"), "Ada", "strength", card, difficulty=12)
    assert (result.success, result.score) == (success, 6 + int(card[1]))


def test_polarity_does_not_change_a_value():
    assert act(table("A5- A5+"), "Ada", "strength", "A5-").score == 11


def test_an_intensity_of_zero_can_still_succeed():
    assert act(table("A8 A1", strength=0), "Ada", "strength", "A8", difficulty=8).success


def test_a_power_is_an_action_ability_with_its_own_trump():
    assert act(table("W4 A9", deck="A3"), "Ada", "blast", "W4").score == 12 + 4 + 3
    assert act(table("W4 A9", deck="A3"), "Ada", "luck", "W4").score == 2 + 4


def test_opposition_adds_its_intensity_and_the_narrators_card():
    result = act(table("A9 A1", deck="W7- I1"), "Ada", "strength", "A9", difficulty=4, opposing=5)
    assert (result.score, result.difficulty, result.success) == (15, 4 + 5 + 7, False)
    assert "The aura is negative." in map(str, result.steps)


def test_an_opposing_intensity_of_zero_still_draws():
    assert act(table("A9 A1", deck="W7"), "Ada", "strength", "A9", opposing=0).difficulty == 7


def test_trump_chains_until_another_suit_which_also_counts():
    result = act(table("S4 A9", deck="S2 S8 W3 S9"), "Ada", "strength", "S4")
    assert result.score == 6 + 4 + 2 + 8 + 3
    assert result.table.hand("Ada") == cards("A9 S9")


def test_trump_is_optional_at_every_link():
    start = table("S4 A9", deck="S2 S8 W3")
    assert act(start, "Ada", "strength", "S4", trump=False).score == 10
    action, _ = Action.declare(start, "Ada", "strength")
    for key in ("Strength 4+", "draw", "stop"):
        action, _ = action.apply(Move(key))
    assert (action.board.score, action.decision) == (12, None)


def test_edge_adds_any_number_of_low_cards():
    assert act(table("A9 W2 I1 A2"), "Ada", "strength", "A9 W2 I1 A2").score == 6 + 9 + 2 + 1 + 2


def test_a_card_above_edge_cannot_be_an_extra():
    with pytest.raises(T13Error, match=r"Willpower 3\+ is above Edge 2"):
        act(table("A9 W3"), "Ada", "strength", "A9 W3")
    action, _ = Action.declare(table("A9 W3 I2"), "Ada", "strength")
    action, _ = action.apply(Move("Agility 9+"))
    assert [option.key for option in action.decision.legal] == ["stop", "Intellect 2+"]


@pytest.mark.parametrize(
    ("play", "score"),
    [("A9 W1 S2", 6 + 12 + 7), ("A9 S2 W1", 6 + 12), ("S8 W1", 6 + 9), ("S8", 6 + 8 + 7)],
)
def test_only_the_last_card_played_can_trump(play, score):
    assert act(table("A9 S8 S2 W1", deck="I7"), "Ada", "strength", play).score == score


def test_ruin_counts_and_then_joins_the_ruin_pile_however_it_turns_up():
    result = act(table("R9 S1", deck="R10 R4 I1 I2"), "Ada", "strength", "R9 S1", opposing=1)
    assert (result.score, result.difficulty) == (6 + 9 + 1 + 10, 1 + 4)
    assert (result.table.ruin, result.table.discard) == (cards("R9 R10 R4"), cards("S1"))


@pytest.mark.parametrize("opposing", [None, 0])
def test_the_narrator_spends_ruin_on_any_action(opposing):
    start = table("A9 A8", ruin="R3 R7 R5")
    result = act(start, "Ada", "strength", "A9", opposing=opposing, ruin="R7 R5")
    assert result.difficulty == 12 + (opposing is not None)
    assert result.table.ruin == cards("R3")
    assert set(cards("R7 R5")) < set(result.table.discard)


def test_ruin_comes_before_the_heros_cards_or_not_at_all():
    action, _ = Action.declare(table("A9 A1", ruin="R3"), "Ada", "strength")
    assert (action.decision.who, action.decision.topic) == ("Narrator", "ruin")
    assert "not on offer" in action.why_not(Move("Agility 9+"))
    action, _ = action.apply(Move("stop"))
    action, _ = action.apply(Move("Agility 9+"))
    assert "not on offer" in action.why_not(Move("Ruin 3+"))


def test_ruin_left_when_play_ends_is_flagged():
    ending = table("A9", ruin="R3 R7").ending()
    assert (ending.owed, str(ending)) == (cards("R3 R7"), "The ruin pile is not empty")
    assert "worth 10" in ending.steps[0].text
    assert table("A9").ending().owed == ()


def test_a_spent_deck_is_remade_from_the_discard_pile_alone():
    result = act(table("S4 A9", deck="", discard="W5", ruin="R9"), "Ada", "strength", "S4")
    assert result.score == 6 + 4 + 5
    assert rules(result).count("Reshuffling") == 2
    assert result.table.ruin == cards("R9")


def test_an_action_goes_on_with_no_cards_anywhere():
    result = act(table("", deck=""), "Ada", "strength", "", difficulty=4, opposing=2)
    assert (result.success, result.score, result.difficulty) == (True, 6, 6)


def test_a_hero_with_cards_must_play_one():
    with pytest.raises(T13Error, match="must play a card"):
        act(table("A1 A2"), "Ada", "strength", "")


def test_the_aura_is_a_cards_polarity_with_its_event_and_calling():
    entry = "{suit: ruin, value: 2, polarity: dot, event: A siren, calling: Thief}"
    start, _ = Table.deal(deck=read_deck(f"format: 1\ncards: [{entry}]"))
    card, after, steps = start.read_aura()
    assert steps[1].text == "The aura is neutral. Event: A siren. Calling: Thief."
    assert after.ruin == (card,)
    with pytest.raises(T13Error, match="no card to turn up"):
        after.read_aura()


def test_a_seed_fixes_the_deal():
    hero = Hero.of("Ada", 5, 5, 5, 5, hand_size=6)
    first, again, other = (Table.deal(hero, seed=seed)[0] for seed in (1, 1, 2))
    assert first == again != other
    assert len(first.hand("ada")) == 6


def test_two_heroes_cannot_share_a_name():
    with pytest.raises(T13Error, match="already a hero"):
        Table.deal(Hero.of("Ada", 1, 1, 1, 1), Hero.of("ADA", 2, 2, 2, 2))


def test_long_play_conserves_the_deck_and_refills_hands():
    source = random.Random(13)
    heroes = [Hero.of(name, 5, 6, 7, 8, edge=3, hand_size=5) for name in ("Ada", "Bo")]
    now, seen = Table.deal(*heroes, seed=13)[0].with_hand("Bo", "S9 R10")[0], set()
    now, _ = now.stacked("A1 A2")
    for _ in range(150):
        name = source.choice(heroes).name
        action, _ = Action.declare(now, name, "agility", 8, source.choice([None, 4]))
        action, steps = action.play_out(lambda a: Move(source.choice(a.decision.legal).key))
        now, seen = action.board.table, seen | {step.rule for step in steps}
        assert len(now.hand(name)) == 5
        everywhere = now.deck + now.discard + now.ruin + now.hands[0] + now.hands[1]
        assert Counter(everywhere) == Counter(standard_deck().cards)
    assert {"Reshuffling", "Trump", "Edge", "Ruin pile"} <= seen
