"""Each side of each card is played in each context, and random play keeps its promises."""

import random
import re
from contextlib import suppress

import pytest

import t13book as t13
from t13book.character.figures.tarot import SIDES, TAROT
from t13book.combat.tarot import hand_keeping, on_sheets
from t13book.ordeal import Ordeal, computer, ready_ordeal, referee
from t13book.rules.cards import PACK
from t13book.store.ordeals import read_ordeal, write_ordeal
from t13book.widgets import Book
from tests.effects.holders import person
from tests.effects.test_every_effect import BOB, in_an_attack, in_an_ordeal, in_tests

PLAYABLE = [(code, crossed) for code, crossed in SIDES if not (crossed and code in ("RJ", "BJ"))]


@pytest.mark.parametrize(("code", "crossed"), PLAYABLE)
def test_a_card_runs_in_every_context(code, crossed):
    """Every other card goes on the Sword, so that both kinds of pile meet every context."""
    on = "Sword" if (TAROT[code].place + crossed) % 2 else ""
    hurt = person("Ann", wounds=[{"level": "flesh", "pips": 5}])
    played = t13.play_tarot(hurt, code, crossed, by=hurt, on=on, seed=1)
    ann = played.sheet
    told = in_tests(ann, SIDES[code, crossed]) | {
        "sheet": played.steps,
        "attack": in_an_attack(ann, BOB, "9H 7S"),
        "defence": in_an_attack(BOB, ann, "9H 7S"),
    }
    if not ann.unconscious:
        told["Ordeal"] = in_an_ordeal(ann)
    assert SIDES[code, crossed].text in played.steps[0].text
    for context, steps in told.items():
        text = " ".join(step.text for step in steps)
        assert text, context
        assert not re.search(r"[{}]|\bNone\b|<\w", text), context


def something(sheet, pick):
    """Do any one thing with a sheet's cards."""
    hand, any_card = sheet.character.hand or PACK, pick.choice(PACK)
    how = {"face_down": pick.random() < 0.2, "on": pick.choice(["", "", "Sword"]), "seed": 1}
    return pick.choice(
        [
            lambda: t13.play_tarot(sheet, any_card, pick.random() < 0.5, **how),
            lambda: t13.play_tarot(sheet, pick.choice(hand), by=sheet, from_hand=True, **how),
            lambda: t13.play_tarot(sheet, "QC", True, by=sheet, seed=1),
            lambda: hand_keeping.deal_hand(sheet, seed=pick.randrange(99)),
            lambda: hand_keeping.draw_to_hand(sheet, seed=pick.randrange(99)),
            lambda: hand_keeping.give_up_for_scale(sheet, pick.choice(hand)),
            lambda: on_sheets.turn_up(sheet, 1),
            lambda: on_sheets.discard_card(sheet, 0),
        ]
    )().sheet


@pytest.mark.parametrize("seed", range(4))
def test_cards_on_a_sheet_are_saved_and_undone(seed, tmp_path):
    pick, path = random.Random(seed), tmp_path / "ann.yaml"
    t13.save(person("Ann", chi=person("Ann").max_chi), path)
    book, done = Book(tmp_path), []
    for _ in range(20):
        before = book.sheet("ann")
        try:
            after = something(before, pick)
        except t13.T13Error:
            continue
        if after.character != before.character:
            done.append((before, book.record("a card", {"ann": (before, after)})))
            assert t13.load(path).character == after.character
    assert len(done) > 5
    for before, receipt in reversed(done):
        book.take_back(receipt)
        now = t13.load(path).character
        assert (now.tarot, now.hand) == (before.character.tarot, before.character.hand)


@pytest.mark.parametrize("seed", range(4))
def test_an_ordeal_full_of_cards_ends_and_can_be_saved_or_undone_at_any_point(seed):
    setup, pick = ready_ordeal("duel"), random.Random(seed)
    powers = {"type": "hero", "chi": 150, "doom_weaver": True, "lore_spread": ["QC", "AH", "KC"]}
    powers |= {"hand": ["QC", "JC", "8S"], "tarot": [{"card": "QC", "reserve": ["9H", "2D"]}]}
    heroes = [one.but(sheet=one.sheet.edit(**powers)) for one in setup.entrants]
    state, _ = Ordeal.deal(setup.edit(entrants=heroes, rounds=3), seed=seed)
    wild, history = computer.at_random(pick), []
    while state.decision:
        assert len(history) < 3000
        if pick.random() < 0.05:
            with suppress(t13.T13Error):
                who = pick.choice(list(state.board.players))
                state, _ = referee.play_tarot(state, who, pick.choice(PACK), face_down=True)
            continue
        pack = [card.code for card in (*state.board.tarot.cards, *state.board.tarot.discards)]
        held = {card.code for one in state.board.combatants.values() for card in one.hand}
        assert sorted([*pack, *held]) == sorted(card.code for card in PACK)
        move = wild(state)
        after = state.apply(move)[0]
        history.append((state, move, after))
        state = after
    for before, move, after in pick.sample(history, min(len(history), 12)):
        assert before.apply(move)[0] == after
        assert read_ordeal(write_ordeal(before, ()))[0].apply(move)[0] == after
