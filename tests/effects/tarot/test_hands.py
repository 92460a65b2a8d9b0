"""A Hand that is kept on the character: on a sheet, in one attack, and into and out of Ordeals."""

import pytest

import t13book as t13
from t13book import T13Error, cards
from t13book.character import limited
from t13book.combat import Attack, begin_attack, deal_hand, players, set_table
from t13book.combat.bouts import links
from t13book.combat.bouts.replay import Replay
from t13book.combat.bouts.setups import Bout, Setup
from t13book.combat.tarot import hand_keeping, on_sheets
from t13book.combat.tarot.hands import hand_limit
from t13book.core.decisions import Move
from t13book.ordeal import referee
from t13book.ordeal.state.results import results
from tests.effects.tarot.test_in_ordeals import hero, holding, pile, table
from tests.ordeal.tables import person


def with_hand(name, hand, **fields):
    return hero(name).edit(hand=hand.split(), hand_dealt=True, **fields)


def codes(sheet):
    return [card.code for card in sheet.character.hand]


def test_a_hand_is_dealt_free_once_a_session_and_then_costs_four_chi_a_card():
    ann = deal_hand(hero("Ann"), "AS 7S", seed=1).sheet
    assert (codes(ann)[:2], len(set(codes(ann))), ann.chi) == (["AS", "7S"], 5, hero("Ann").chi)
    with pytest.raises(T13Error, match="at its limit"):
        hand_keeping.draw_to_hand(ann)
    ann = t13.play_tarot(ann, "7S", by=ann, from_hand=True).sheet
    with pytest.raises(T13Error, match="dealt this session"):
        deal_hand(ann)
    bought = hand_keeping.draw_to_hand(ann, seed=1).sheet
    assert (len(codes(bought)), ann.chi - bought.chi) == (5, 4)
    assert len(codes(deal_hand(limited.renew(ann, "session").sheet).sheet)) == 5


def test_a_grunt_holds_one_card_at_full_chi_if_the_referee_allows():
    most, rules = person("Ann").max_chi, t13.HouseRules(grunt_hands=True)
    grunts = (t13.Sheet(person("Ann", chi=chi).character, rules) for chi in (most, most - 1))
    assert [hand_limit(grunt) for grunt in grunts] == [1, 0]


def test_only_a_card_that_is_held_or_a_joker_for_it_can_be_played():
    ann = with_hand("Ann", "AS RJ")
    played = t13.play_tarot(person("Bob", chi=12), "8D", by=ann, from_hand=True)
    assert (played.sheet.chi, codes(played.player)) == (4, ["AS"])
    with pytest.raises(T13Error, match="Hand has no K♦"):
        t13.play_tarot(ann, "KD", by=ann, from_hand=True)


def test_cards_pass_between_hands_on_sheets():
    played = t13.play_tarot(with_hand("Bob", "KD"), "8S", by=with_hand("Ann", "8S"), from_hand=True)
    assert (codes(played.player), len(codes(played.sheet))) == (["KD"], 1)


def test_a_crisis_keeps_the_best_card_and_deals_only_to_those_who_have_a_hand():
    after = on_sheets.crisis({"a": with_hand("Ann", "6D AD"), "b": hero("Bob")}, seed=1)
    assert (codes(after["a"])[0], len(codes(after["a"])), codes(after["b"])) == ("AD", 5, [])


def test_a_card_buys_scale_past_the_hitch_count_and_takes_its_place_with_it():
    hitches = len(hero("Ann").character.hitches)
    raised = hand_keeping.give_up_for_scale(with_hand("Ann", "2D", scale=hitches), "2D").sheet
    assert (raised.block.scale, codes(raised)) == (hitches + 1, [])
    assert "scale" not in [problem.key for problem in raised.problems()]
    assert hand_limit(raised.edit(chi=raised.max_chi)) == 4
    lowered = hand_keeping.take_back_place(raised).sheet
    assert (lowered.block.scale, hand_limit(lowered.edit(chi=lowered.max_chi))) == (hitches, 5)
    game = holding("2D").answer("tarot", "scale", "2D")
    assert (game.who("Ann").sheet.block.scale, game.who("Ann").hand) == (1, ())


def test_a_lorical_destiny_swaps_a_card_and_plays_matching_pool_cards():
    ann = with_hand("Ann", "2D", lore_spread=["AD", "KD"])
    assert codes(hand_keeping.swap_for_lore(ann, "2D", "AD").sheet) == ["AD"]
    with pytest.raises(T13Error, match="can give A♦ or K♦"):
        hand_keeping.swap_for_lore(ann, "2D", "AS")
    game = table(sheets={"Ann": ann}).answer("tarot", "lore", "2D", "KD")
    assert game.who("Ann").hand == cards("KD")
    game = table("AD 9H", sheets={"Ann": person("Ann", lore_spread=["AD"])}).answer("tarot")
    game.answer("weave:AD", "AD Normal on Ann")
    assert (pile(game, "Ann"), game.who("Ann").pool) == (["A♦"], cards("9H"))


def test_a_doom_weaver_plays_a_pool_card_for_two_chi_a_pip():
    ann = with_hand("Ann", "", doom_weaver=True)
    game = table("JD", sheets={"Ann": ann}).answer("tarot", "weave:JD", "JD Normal on Bob")
    assert (ann.chi - game.who("Ann").sheet.chi, pile(game, "Bob")) == (22, ["J♦"])
    assert not game.who("Ann").pool


def test_a_hand_is_carried_into_an_ordeal_and_out_again():
    game = table(sheets={"Ann": with_hand("Ann", "AD KD"), "Bob": hero("Bob")})
    assert (game.who("Ann").hand, len(game.who("Bob").hand)) == (cards("AD KD"), 5)
    assert len(game.board.tarot.cards) == 54 - 7
    ann, bob = results(game.answer("tarot", "play:AD", "AD Normal on Ann").board)
    assert (codes(ann.after), bob.changes) == (["KD"], ["gains 5 cards in the Hand (now 5)"])


def test_no_part_of_a_view_depends_on_another_hand():
    one, other = (table(sheets={"Ann": with_hand("Ann", hand)}) for hand in ("AD KD", "2C 3S"))
    assert one.state.view("Bob").board == other.state.view("Bob").board
    assert one.state.view("Ann").board.who("Ann").hand == cards("AD KD")


def test_a_view_can_be_imagined_whole():
    game = holding("AD KD", "QD").rule(referee.play_tarot, "Bob", "AS", face_down=True)
    board = game.state.view("Bob").board.imagined(1)
    held = (*board.who("Ann").hand, *board.who("Bob").hand)
    assert (len(held), len({card.code for card in (*held, *board.tarot.cards)})) == (3, 54)
    assert board.who("Bob").sheet.character.tarot[0].card


def test_an_attacker_plays_a_card_first_and_a_defender_plays_one_against_it():
    seated = set_table([with_hand("Ann", "7S 6D"), with_hand("Bob", "3C")], seed=1)
    state, _ = begin_attack(seated, Attack("Ann", "Bob", "Boxing"), "9H")
    assert [option.key for option in state.decision.options][:2] == ["none", "7S Normal on Ann"]
    state, _ = state.apply(Move(option="7S Normal on Ann"))
    plain, _ = state.play_out(players.plain)
    assert (plain.board.strikes[0].attack.bonus, plain.board.who("Ann").hand) == (16, cards("6D"))
    guarded, _ = state.play_out(players.sensible)
    assert (guarded.board.who("Bob").sheet.wounds, guarded.board.who("Bob").hand) == ((), ())


def test_a_link_holds_only_the_cards_of_a_hand_that_were_played():
    cast = {"a": with_hand("Ann", "7S AD"), "b": with_hand("Bob", "3C")}
    bout = Bout(Setup.of(attacker="a", defender="b", source="Boxing", cards="9H"), cast)
    replay = Replay(*bout.begin())
    replay.extend(Move(option="7S Normal on Ann"))
    while asked := replay.beats[-1].state.decision:
        replay.extend(asked.default)
    shared, answers = links.read_link(links.write_link(bout, replay.answers))
    assert [codes(sheet) for sheet in shared.cast.values()] == [["7S"], []]
    again = Replay(*shared.begin())
    assert again.extend_with(answers)
    ends = (played.beats[-1].state.board.who("Bob").sheet.wounds for played in (replay, again))
    assert next(ends) == next(ends) != ()
