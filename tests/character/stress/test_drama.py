import pytest

import t13book as t13
from t13book.character.stress import drama, stress
from t13book.character.stress.drama import DramaPool
from tests.combat.fights import person


def tense(amount, full=0, name="Dee", rules=None):
    """`amount` is on the Personality, and `full` 1d6 Annexes hold 6 each."""
    knacks = [{"name": f"K{n}", "root": "Key", "boon": 40, "die": "1d6"} for n in range(full)]
    loads = [{"die": one["name"], "stress": 6} for one in knacks]
    return stress.gain(person(name, rules, annexes=knacks, stress=loads), amount).sheet


def totals(passed):
    return stress.total(passed.sheet), stress.total(passed.receiver)


def test_drama_thresholds():
    def said(amount, tension):
        return " ".join(step.text for step in drama.standing(tense(amount), tension))

    assert "Emphatic" in said(11, 3)
    assert "Emphatic" not in said(10, 3)
    assert "Reserved" in said(2, 3)


def test_a_social_action_passes_one_point():
    assert totals(drama.pass_stress(tense(5), tense(0))) == (4, 1)


def test_each_overstressed_die_sheds_a_point_on_meeting():
    passed = drama.pass_stress(tense(0, full=2), tense(0), action=False)
    assert totals(passed) == (10, 2)
    assert not any(one.overstressed for one in stress.loads(passed.sheet))


def test_a_histrionic_character_passes_more_and_takes_more():
    assert totals(drama.pass_stress(tense(0, full=2), tense(0))) == (9, 4)
    assert totals(drama.pass_stress(tense(5), tense(0, full=1))) == (4, 8)
    assert totals(drama.pass_stress(tense(0, full=1), tense(7))) == (5, 8)


def test_there_must_be_stress_to_pass():
    with pytest.raises(t13.T13Error, match="no Stress"):
        drama.pass_stress(tense(0), tense(0))
    with pytest.raises(t13.T13Error, match="takes a Social Action"):
        drama.pass_stress(tense(5), tense(0), action=False)


def test_a_die_relieves_one_stress_and_stays_in_the_pool():
    result = drama.add_die(tense(11), DramaPool((4,)), roll=4)
    assert (stress.total(result.sheet), result.pool.faces) == (10, (4, 4))


def test_only_the_emphatic_or_overstressed_may_spend_but_a_shock_adds_a_free_die():
    with pytest.raises(t13.T13Error, match="more than 10 Stress"):
        drama.add_die(tense(10), DramaPool(), roll=1)
    assert stress.total(drama.add_die(tense(0, full=1), DramaPool(), roll=1).sheet) == 5
    free = drama.add_die(tense(3), DramaPool(), spend=False, seed=1)
    assert (stress.total(free.sheet), len(free.pool.faces)) == (3, 1)


def test_lite_drama_goes_by_tension_alone():
    lite = tense(1, rules={"lite_drama": True})
    assert [bool(drama.why_not_spend(lite, tension)) for tension in (2, 3, 5)] == [1, 0, 0]
    assert drama.why_not_spend(tense(4), 5)
    assert "house rule “Tension alone decides" in drama.why_not_spend(lite, 2)
    for tension in (3, 5):
        steps = drama.add_die(lite, DramaPool(tension=tension), roll=1).steps
        assert "lite_drama" in [step.ruling for step in steps]


@pytest.mark.parametrize(("face", "left"), [(1, 9), (2, 10), (3, 8), (4, 8), (5, 0), (6, 8)])
def test_like_dice_leave_the_pool_and_their_drama_relieves(face, left):
    other = face % 6 + 1
    result = drama.add_die(tense(11), DramaPool((face, other, face)), roll=face)
    assert (stress.total(result.sheet), result.pool.faces) == (left, (other,))


@pytest.mark.parametrize(
    ("kind", "faces", "full", "dramatic"),
    [
        ("water", (3,), 0, True),
        ("water", (), 1, False),
        ("wood", (3, 3), 0, False),
        ("wood", (3, 3), 1, True),
        ("metal", (3,) * 4, 0, False),
        ("metal", (3,) * 5, 0, True),
        ("void", (), 0, False),
        ("void", (3,), 0, True),
        ("void", (3, 1), 0, False),
    ],
)
def test_how_many_dice_each_pool_needs(kind, faces, full, dramatic):
    result = drama.add_die(tense(11, full), DramaPool(faces, type=kind), roll=3)
    assert (3 not in result.pool.faces) is dramatic


def test_latent_drama_empties_a_pool_of_nine_at_tension_six():
    seven = DramaPool((1, 1, 2, 2, 3, 3, 4), tension=6)
    eight = drama.add_die(tense(5), seven, roll=5).pool
    assert (len(eight.faces), drama.add_die(tense(5), eight, roll=6).pool.faces) == (8, ())
