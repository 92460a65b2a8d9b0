"""Random attacks between random characters, played by a random player."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import t13book as t13
from t13book.character import Character
from t13book.combat import Attack, advise, begin_attack, end_round, holding, players, set_table
from t13book.combat.bouts.bouts import weapons
from t13book.combat.bouts.examples import examples
from t13book.combat.bouts.links import read_link, write_link
from t13book.combat.bouts.replay import Replay
from t13book.combat.bouts.setups import Bout, Setup
from t13book.core.bundled import bundled
from t13book.core.decisions import Move
from t13book.rules.cards import PACK
from t13book.rules.facets import Facet
from t13book.rules.house import HouseRules
from t13book.rules.stakes import NAMED_STAKES
from tests.combat.fights import SWORD, armour, person, unchanging, wound

SAMPLES = [t13.load(path) for path in sorted(bundled("characters").glob("*.yaml"))]
SAMPLES.append(person(descendants=[armour(play=3), armour("talent", "Hide", nimbeds=["Rook"] * 3)]))
SAMPLES.append(
    person(
        stress=[{"die": die, "stress": 4} for die in ("Personality", "Zeal", "Rook")],
        distress=["ah", "kd", "9s", "8c", "red joker"],
        wounds=[wound("distract", 2)],
    )
)
# Whoever has these is asked more, and draws more, than any sample.
for number, core, chosen, umbrals, nimbeds in (
    (25, "Trial", "Haymaker", "Awe Nature Rook Heresy", "Wyrd Gossamer Gossamer Sin Phoenix"),
    (43, "Rook", "Flesh", "Fury Fury Fury Yonder Yonder", "Jeer Jeer Jeer Miasma Miasma"),
    (38, "Wyrd", "Range", "Trial Trial Trial Sin Sin", "Trial Trial Trial Virtue Virtue Virtue"),
    (33, "Rook", "Splash", "Awe Liberty Miasma", "Awe Awe Fury Fury Fury Burden Burden Wyrd"),
    (36, "Jeer", "", "Awe", "Key Virtue Virtue Virtue Enigma"),
):
    roles = {"umbrals": umbrals.split(), "nimbeds": nimbeds.split()}
    edges = {"glows": ["Assault", "Shielding"], "grade": "artefact", "chi": 3} if not chosen else {}
    kit = [SWORD | roles | edges, armour(**roles, glows=["Hardened"])]
    chosen = {core: chosen} if chosen else {}
    SAMPLES += [unchanging(number, core=core, chosen=chosen, descendants=kit, chi=9)] * 2
SWITCHES = [
    key for key, field in HouseRules.model_fields.items() if isinstance(field.default, bool)
]


def begun(seed):
    """Yield the start of each of three attacks on one table, and then of the end of the Round."""
    dice = random.Random(seed)
    rules = {key: dice.random() < 0.3 for key in SWITCHES}
    stakes = dice.choice(list(NAMED_STAKES))
    table = set_table(dice.choices(SAMPLES, k=3), stakes, packs=1, seed=seed, rules=rules)
    table = replace(table, typed=dice.random() < 0.2)
    for _ in range(3):
        attacker, target, third = dice.sample(list(table.combatants), 3)
        facet = dice.choice(list(Facet))
        source = weapons(table.who(attacker).sheet)[0]
        source = "" if table.who(attacker).sheet.annex(source).crippled else source
        crowd = {"others": (third,)} if dice.random() < 0.2 else {}
        crowd |= {"psych": dice.choice(list(Facet))} if dice.random() < 0.15 else {}
        attack = Attack(attacker, target, source, facet, dice.choice(facet.lore.modes), **crowd)
        hand = dice.sample(PACK, dice.randrange(0 if source else 1, 5))
        # Random cards seldom match, and the special effects need them to.
        pool = [*hand[:2], *dice.sample(PACK, 3)] if dice.random() < 0.6 else ()
        table = holding(table, target, pool, "9d qc" if dice.random() < 0.15 else ())
        table = yield begin_attack(table, attack, hand)
    yield end_round(table)


def walk(seed):
    """Yield every state of a random fight with the move made from it and the steps so far."""
    player, attacks = players.at_random(random.Random(seed)), begun(seed)
    state, steps = next(attacks)
    for _ in range(2000):
        move = player(state) if state.decision else None
        yield state, move, steps
        if move is not None:
            state, more = state.apply(move)
            steps = (*steps, *more)
        elif (following := _sent(attacks, state.board)) is None:
            return
        else:
            state, steps = following
    pytest.fail("The fight did not end.")


def _sent(attacks, table):
    try:
        return attacks.send(table)
    except StopIteration:
        return None


@pytest.mark.parametrize("seed", range(120))
def test_it_ends_with_every_card_kept_and_every_wound_accounted_for(seed):
    for state, _, steps in walk(seed):
        real = Counter(one.whole() for one in state.board.cards() if not one.copy)
        assert real == Counter(PACK)
        if state.decision:
            assert not state.decision.forced
            continue
        assert not any(one.copy for one in (*state.board.deck.cards, *state.board.deck.discards))
        said = " ".join(step.text for step in steps)
        for strike in state.board.strikes:
            assert all(str(wound) in said for wound in (*strike.wounds, *strike.armour_wounds))
        for one in state.board.combatants.values():
            assert Character.of(one.sheet.character.plain()) == one.sheet.character


@pytest.mark.parametrize("seed", range(25))
def test_an_illegal_move_changes_nothing_and_a_legal_one_always_does_the_same(seed):
    wrong = [Move(option="?"), Move(cards=PACK[:40]), Move(number=-5), Move("none", PACK[:1], 1)]
    for state, move, _ in walk(seed):
        before = replace(state)
        for illegal in wrong:
            assert state.why_not(illegal)
        assert state == before
        assert move is None or state.apply(move) == state.apply(move)


@pytest.mark.parametrize("seed", range(20))
def test_the_coach_cannot_tell_what_is_in_the_deck_or_another_pool(seed):
    for state, _, _ in walk(seed):
        if not (state.decision and state.decision.who in state.board.combatants):
            continue
        if state.decision.kind in ("draw", "roll") or not state.board.strike:
            continue
        elsewhere = replace(state, start=state.start.view(state.decision.who).imagined(99))
        elsewhere = elsewhere.resume()[0]
        assert elsewhere.decision == state.decision
        assert advise(elsewhere) == advise(state)


def test_a_view_holds_no_one_elses_pool():
    state, _ = begin_attack(
        set_table([person("Al"), person()], seed=1), Attack("Al", "Dee", "Sword")
    )
    seen = state.view("Dee")
    assert (seen.board.who("Al").pool, seen.board.who("Al").unseen) == ((), 6)
    assert (seen.decision.cards, seen.start.who("Al").pool) == ((), ())
    assert seen.board.who("Dee").pool == state.board.who("Dee").pool


def bout_of(seed):
    dice = random.Random(seed)
    cast = dict(zip("ab", dice.sample(SAMPLES, 2), strict=True))
    return Bout(Setup.of(attacker="a", defender="b", seed=seed), cast)


@pytest.mark.parametrize("seed", range(12))
def test_stepping_back_restores_each_state_and_a_link_reproduces_the_attack(seed):
    bout = bout_of(seed)
    replay, seen = Replay(*bout.begin()), []
    while not replay.over:
        seen.append((replay.beat.state, replay.steps))
        replay.forward()
    shared, moves = read_link(write_link(bout, replay.answers))
    theirs = Replay(*shared.begin())
    assert theirs.extend_with(moves)
    theirs.go_to(len(moves), 999)
    assert theirs.as_text() == replay.as_text()
    for state, steps in reversed(seen):
        replay.back()
        assert (replay.beat.state, replay.steps) == (state, steps)


LINK = write_link(bout_of(1), Replay(*bout_of(1).begin()).answers)


@settings(max_examples=60)
@given(st.text(max_size=40), st.integers(0, len(LINK)), st.integers(0, 30))
def test_a_damaged_link_is_only_ever_refused(noise, at, cut):
    try:
        bout, _ = read_link(LINK[:at] + noise + LINK[at + cut :])
    except t13.T13Error:
        return
    assert bout.cast.keys() == {"a", "b"}


def test_a_link_leaves_out_notes():
    sheet = person(notes="The butler did it")
    bout, _ = read_link(write_link(Bout(Setup.of(attacker="a"), {"a": sheet}), []))
    assert bout.cast["a"].character.notes == ""


def test_every_example_uses_only_known_fields():
    assert [key for example in examples().values() for key in example.unknown_keys()] == []
