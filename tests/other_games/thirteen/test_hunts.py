import pytest

from tests.other_games.thirteen.tables import being, game, names, option, play, thing

DOG = being("Dog", strength=3, uncanny=2, cost=2)


def test_hunting_a_player_expends_the_hunter_and_gives_its_strength_in_madness():
    deck = [being(name) for name in "ABCD"]
    state = play(game(play=[DOG], bob={"deck": deck}), "Hunt with Dog")
    ann, bob = state.board.sides
    assert (names(bob.madness_zone), names(bob.deck)) == (["A", "B", "C"], ["D"])
    assert ann.play[0].expended
    assert option(state, "Hunt with Dog").why_not == "Dog is expended."


def test_only_beings_hunt_or_are_hunted():
    state = game(play=[DOG, thing("Lamp")], bob={"play": [thing("Bell"), being("Cat")]})
    assert not any("Lamp" in one.label for one in state.decision.options)
    targets = play(state, "Hunt with Dog").decision.options
    assert [one.label for one in targets] == ["Hunt Bob: 3 Madness", "Hunt Cat: theirs dies"]


@pytest.mark.parametrize(("uncanny", "allowed"), [(1, True), (2, True), (3, False)])
def test_a_target_has_no_more_uncanny_than_its_hunter(uncanny, allowed):
    enemy = {"play": [being("Cat", uncanny=uncanny), being("Rat")]}
    state = play(game(play=[DOG], bob=enemy), "Hunt with Dog")
    assert (not option(state, "Hunt Cat").why_not) == allowed


@pytest.mark.parametrize(
    ("zone", "uncanny", "allowed"),
    [("play", 1, False), ("play", 2, True), ("play", 3, True), ("expended", 3, False)],
)
def test_a_waylayer_is_recovered_and_has_no_less_uncanny(zone, uncanny, allowed):
    enemy = {zone: [being("Cat", uncanny=uncanny), being("Rat", uncanny=0)]}
    state = play(game(play=[DOG], bob=enemy), "Hunt with Dog", "Hunt Bob")
    assert (state.decision.who, state.decision.topic) == (
        ("Bob", "waylay") if allowed else ("Ann", "turn")
    )


@pytest.mark.parametrize("target", ["Hunt Bob", "Hunt Rat"])
def test_one_waylayer_is_expended_and_becomes_the_target(target):
    enemy = {"play": [being("Ox", 4, 2), being("Cat", 1, 5), being("Rat")]}
    state = play(game(play=[DOG], bob=enemy), "Hunt with Dog", target, "Waylay with Ox")
    ann, bob = state.board.sides
    assert (names(ann.lost), bob.lost, bob.madness) == (["Dog"], (), 0)
    assert [one.expended for one in bob.play] == [True, False, False]
    assert state.decision.topic == "turn"


def test_a_waylay_may_be_declined():
    state = game(play=[DOG], bob={"play": [being("Ox", 4, 2)]})
    bob = play(state, "Hunt with Dog", "Hunt Bob", "Do not waylay").board.sides[1]
    assert (bob.madness, bob.play[0].expended) == (3, False)


@pytest.mark.parametrize("zone", ["play", "expended"])
@pytest.mark.parametrize(
    ("strength", "ann_lost", "bob_lost"),
    [(2, [], ["Cat"]), (3, ["Dog"], ["Cat"]), (4, ["Dog"], [])],
)
def test_the_weaker_being_is_killed_and_on_a_tie_both(zone, strength, ann_lost, bob_lost):
    state = game(play=[DOG], bob={zone: [being("Cat", strength, 2)]})
    ann, bob = play(state, "Hunt with Dog", "Hunt Cat").board.sides
    assert (names(ann.corpses), names(bob.corpses), bob.madness) == (ann_lost, bob_lost, 0)


def test_a_killed_beings_souls_return_expended_and_recover_next_turn():
    state = game(play=[DOG], bob={"play": [being("Cat", cost=4), thing("Bell")]})
    state = play(state, "Hunt with Dog", "Hunt Cat")
    bob = state.board.sides[1]
    assert (len(bob.souls), len(bob.spent), len(bob.attached)) == (0, 4, 1)
    assert len(play(state, "End turn").board.sides[1].souls) == 4 + 1


def test_a_being_that_hunted_cannot_waylay_in_the_enemys_turn():
    state = game(play=[DOG], bob={"play": [being("Rat")]})
    state = play(state, "Hunt with Dog", "Hunt Bob", "End turn", "Hunt with Rat")
    assert state.board.sides[0].madness == 1


@pytest.mark.parametrize("deck", [0, 1, 10])
@pytest.mark.parametrize(("before", "over"), [(9, False), (10, True), (12, True)])
def test_thirteen_madness_or_more_loses_even_with_an_empty_deck(deck, before, over):
    state = play(game(play=[DOG], bob={"madness": before, "deck": deck}), "Hunt with Dog")
    assert state.board.sides[1].madness == before + 3
    assert (state.decision is None) == over
    assert (state.result and state.result.winner) == ("Ann" if over else None)


def test_after_a_tie_the_hunters_effects_come_first_and_the_first_to_thirteen_loses():
    curse = [{"do": "collect madness", "whose": "enemy"}]
    enemy = {"play": [being("Cat", when_lost=curse)], "madness": 12}
    state = game(play=[being("Dog", when_lost=curse)], madness=12, bob=enemy)
    state = play(state, "Hunt with Dog", "Hunt Cat")
    assert (state.result.winner, state.board.sides[0].madness) == ("Ann", 12)
    assert names(state.board.sides[1].lost) == ["Cat"]
