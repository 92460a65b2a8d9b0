import pytest

from t13book.core.decisions import Move
from tests.other_games.thirteen.tables import being, game, names, option, play, spell, thing

ABC = [being(name) for name in "ABC"]


def cast(effect, *then, hand=(), souls=1, **zones):
    return play(game(hand=[spell(effect), *hand], souls=souls, **zones), "Play Hex", *then)


@pytest.mark.parametrize(("whose", "seat"), [("own", 0), ("enemy", 1)])
@pytest.mark.parametrize(
    ("verb", "zone"),
    [
        ("draw", "hand"),
        ("collect Souls", "souls"),
        ("collect Madness", "madness_zone"),
        ("discard from deck", "lost"),
    ],
)
def test_cards_come_from_the_top_of_the_deck(verb, zone, whose, seat):
    state = cast({"do": verb, "amount": 2, "whose": whose}, deck=ABC, bob={"deck": ABC})
    player, other = state.board.sides[seat], state.board.sides[1 - seat]
    assert (names(getattr(player, zone))[-2:], names(player.deck)) == (["A", "B"], ["C"])
    assert len(other.deck) == 3


def test_a_player_chooses_their_own_discards():
    state = cast({"do": "discard", "whose": "enemy", "amount": 2}, bob={"hand": ABC})
    assert state.decision.who == "Bob"
    bob = play(state, "Discard C", "Discard A").board.sides[1]
    assert (names(bob.hand), names(bob.corpses)) == (["B"], ["C", "A"])


def test_only_beings_are_corpses_and_one_consumed_goes_under_the_deck():
    state = cast("consume corpse", lost=[thing("Lamp"), *ABC], deck=1)
    assert [one.label for one in state.decision.options] == ["Consume A", "Consume B", "Consume C"]
    ann = play(state, "Consume B").board.sides[0]
    assert (names(ann.deck), names(ann.lost)) == (["Blank", "B"], ["Lamp", "A", "C", "Hex"])


def test_killing_takes_a_being_within_its_limit():
    enemy = {"play": [being("Ox", 3), being("Cat", 2), being("Rat", 1), thing("Bell")]}
    state = cast({"do": "kill", "max_strength": 2}, bob=enemy)
    assert [one.label for one in state.decision.options] == ["Kill Cat", "Kill Rat"]
    assert names(play(state, "Kill Cat").board.sides[1].corpses) == ["Cat"]


def test_destroying_works_as_killing_does():
    bell = thing("Bell", cost=3, when_lost="draw")
    bob = cast("destroy", bob={"play": [being("Ox"), bell]}).board.sides[1]
    assert (names(bob.lost), bob.corpses, names(bob.play)) == (["Bell"], (), ["Ox"])
    assert (len(bob.spent), len(bob.souls), len(bob.hand)) == (3, 0, 1)


def test_the_log_names_a_card_whose_loss_has_an_effect():
    state = game({"play": [thing("Bell", when_lost="draw")]}, hand=[spell("destroy")], souls=1)
    *_, cause, effect = map(str, state.apply(Move(option(state, "Play Hex").key))[1])
    assert (cause, effect) == ("Bell has an effect as it goes.", "Bob draws 1 card.")


def test_a_discarded_being_is_not_killed():
    ann = cast("discard", hand=[being("Cat", when_lost="draw")]).board.sides[0]
    assert (names(ann.corpses), ann.hand) == (["Cat"], ())


def test_an_effect_does_as_much_as_it_can():
    state = cast({"do": "expend", "amount": 5}, "Expend Ox", bob={"play": [being("Ox"), ABC[0]]})
    assert [one.expended for one in state.board.sides[1].play] == [True, True]
    assert state.decision.topic == "turn"


def test_a_recovered_being_hunts_again():
    state = game(play=[being("Dog", 2)], hand=[spell("recover")], souls=1)
    state = play(state, "Hunt with Dog", "Play Hex", "Hunt with Dog")
    assert state.board.sides[1].madness == 4


def test_souls_in_the_pool_can_be_recovered():
    ann = cast({"do": "recover souls", "amount": 2}, spent=2).board.sides[0]
    assert (len(ann.souls), len(ann.spent)) == (2, 1)


def test_attached_souls_strengthen_a_being_that_feeds_on_them():
    hound = being("Hound", 2, cost=3, strength_per_soul=2)
    state = cast({"do": "attach souls", "amount": 3}, "Hunt with Hound", play=[hound], souls=3)
    ann, bob = state.board.sides
    assert (ann.play[0].souls, ann.souls, bob.madness) == (5, (), 2 + 2 * 2)


def lamp(**price):
    return thing("Lamp", abilities=[{"price": price, "effects": "draw"}])


def test_an_abilitys_whole_price_is_paid():
    card = lamp(expend=True, souls=2, attach=1, corpses=1, discard=1, madness=2)
    state = game(play=[card], souls=4, lost=[ABC[0]], hand=[thing("Rag")])
    ann = play(state, "Use Lamp").board.sides[0]
    assert (ann.play[0].expended, ann.play[0].souls) == (True, 2)
    assert (len(ann.souls), len(ann.spent), ann.madness) == (1, 2, 2)
    assert (names(ann.lost), names(ann.hand), names(ann.deck)[-1]) == (["Rag"], ["Blank"], "A")


@pytest.mark.parametrize(
    ("zones", "reason"),
    [
        ({"expended": [lamp(expend=True)]}, "Lamp is expended."),
        ({"play": [lamp(corpses=1)], "souls": 9}, "Lamp needs 1 Corpse, and Ann has 0."),
        ({"play": [lamp(souls=1)], "lost": ABC}, "Lamp needs 1 recovered Soul, and Ann has 0."),
        ({"play": [lamp()], "deck": 0}, "It would do nothing now."),
        ({"expended": [lamp(souls=1)], "souls": 1}, ""),
    ],
)
def test_an_ability_needs_its_price_and_something_to_do(zones, reason):
    assert option(game(**zones), "Use Lamp").why_not == reason


def test_an_ability_is_used_once_a_turn():
    state = play(game(play=[lamp()]), "Use Lamp")
    assert "once a turn" in option(state, "Use Lamp").why_not
    assert not option(play(state, "End turn", "End turn"), "Use Lamp").why_not


def test_a_card_cannot_be_its_own_discard():
    state = game(hand=[spell("draw", cost=0, price={"discard": 1})])
    assert option(state, "Play Hex").why_not == "Hex needs 1 spare card, and Ann has 0."


def test_a_price_in_madness_can_lose_the_game_before_the_effect():
    card = spell({"do": "collect madness", "whose": "enemy"}, cost=0, price={"madness": 1})
    state = play(game(hand=[card], madness=12, bob={"madness": 12}), "Play Hex")
    assert (state.result.winner, state.board.sides[1].madness) == ("Bob", 12)


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (spell("draw", "destroy"), "Draw 1 card, then destroy 1 enemy Object."),
        (spell({"do": "kill", "max_strength": 0}), "Kill 1 enemy Being of STR 0 or less."),
        (spell({"do": "kill", "whose": "mine"}), "Kill 1 of your Beings."),
        (
            spell({"do": "discard from deck", "amount": 2, "whose": "enemy"}),
            "The enemy discards 2 cards from their deck.",
        ),
        (being("Cat", when_lost="collect soul"), "When killed: collect 1 Soul."),
        (lamp(expend="yes", corpses=2), "Expend this and consume 2 Corpses: draw 1 card."),
        (lamp(), "Once a turn: draw 1 card."),
    ],
)
def test_rules_text_is_written_from_the_effects(card, text):
    assert card.rules_text == (text,)
