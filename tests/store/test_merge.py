import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from t13book import Facet, T13Error
from t13book.character.model import edits
from t13book.character.stress import stress
from t13book.rules.pairing import Pairing
from t13book.store.merging.merge import merge, replay
from tests.character.people import annex, grunt

WOUND = {"level": "flesh", "pips": 6, "suit": "clubs"}
SHEET = grunt(proficiencies={"name": "Locks", "facet": "Key"}, wounds=WOUND, chi=10)
BASE = SHEET.character


def put(*place):
    return edits.put(BASE, place[:-1], place[-1])


def added(field, entry):
    return edits.add(BASE, (field,), entry)


def test_different_fields_of_one_entry_merge_even_through_a_rename():
    merged = merge(BASE, put("hitches", 0, "name", "Vertigo"), put("hitches", 0, "bane", 5))
    hitch = merged.character.hitches[0]
    assert (hitch.name, hitch.bane, merged.conflicts) == ("Vertigo", 5, ())


def test_entries_are_matched_by_name_not_by_place():
    merged = merge(BASE, put("hitches", 1, "bane", 8), edits.remove(BASE, ("hitches", 0)))
    assert [(h.name, h.bane) for h in merged.character.hitches] == [("Fingers", 8)]


def test_both_sides_additions_are_kept_and_the_same_one_is_kept_once():
    merged = merge(BASE, added("annexes", annex("A")), added("annexes", annex("B")))
    assert [one.name for one in merged.character.annexes] == ["B", "A"]
    awe = added("persona", "Awe")
    assert merge(BASE, awe, awe.but(chi=1)).character.persona == ("Key", "Awe")


def test_a_new_order_survives_an_edit():
    merged = merge(BASE, edits.move(BASE, ("hitches", 1), -1), put("hitches", 0, "bane", 5))
    assert [hitch.bane for hitch in merged.character.hitches] == [9, 5]


@pytest.mark.parametrize(
    ("mine", "theirs", "label"),
    [
        (put("notes", "A"), put("notes", "B"), "Notes"),
        (put("hitches", 0, "bane", 4), put("hitches", 0, "bane", 5), "Hitch “Heights”, Bane"),
        (edits.remove(BASE, ("hitches", 0)), put("hitches", 0, "bane", 5), "Hitch “Heights”"),
        (put("persona", "Awe"), put("persona", "Sin"), "Persona 1"),
        (
            put("wounds", 0, "state", "treated"),
            put("wounds", 0, "state", "stabilised"),
            "Wound “Flesh 6♣”, State",
        ),
        (
            edits.set_facet(BASE, Facet.KEY, 17),
            edits.set_facet(BASE, Facet.ENIGMA, 12),
            "Facets, Key",
        ),
        (
            added("annexes", annex(root="Awe")),
            added("annexes", annex(root="Sin")),
            "Annex “It”, Root",
        ),
    ],
)
def test_the_same_field_is_asked_about(mine, theirs, label):
    assert [one.label for one in merge(BASE, mine, theirs).conflicts] == [label]
    for keep_mine, kept in ((True, mine), (False, theirs)):
        settled = merge(BASE, mine, theirs, {label: keep_mine})
        assert (settled.character, settled.conflicts) == (kept, ())


def test_a_proficiency_that_the_other_side_built_on_is_not_lost():
    built = added("annexes", annex(root="Locks"))
    merged = merge(BASE, edits.remove(BASE, ("proficiencies", 0)), built).character
    assert (merged.annexes[0].root, merged.proficiencies[0].name) == ("Locks", "Locks")


def test_play_adds_up_stress_and_sway():
    strained = stress.gain(SHEET, 2, "Key").sheet.edit(sway={"Nature": 9})
    both = replay(SHEET, strained, strained).character
    assert (both.stress[0].stress, both.sway) == (4, {"Nature": 5})
    undone = replay(strained, SHEET, SHEET.showing(both)).character
    assert undone.but(ledger=(), opening_balance={}) == strained.character
    with pytest.raises(T13Error, match="only 3 Nature Sway"):
        replay(SHEET, strained, SHEET.edit(sway={"Nature": 3}))


def test_two_gains_stop_at_the_limit():
    assert replay(SHEET, SHEET.edit(chi=25), SHEET.edit(chi=25)).character.chi == 28


def test_one_wound_treated_and_aged_at_two_tables_stays_one_wound():
    treated, aged = put("wounds", 0, "state", "treated"), put("wounds", 0, "age", 60)
    (wound,) = replay(SHEET, SHEET.showing(treated), SHEET.showing(aged)).character.wounds
    assert (wound.state, wound.age) == ("Treated", 60)


def edited(character, moves):
    """Apply some edits, each to whichever entry its number picks."""
    for field, verb, number in moves:
        entries = getattr(character, field)
        place = (field, number % max(len(entries), 1))
        if verb == "add" or not entries:
            new = {"name": f"N{number}", "facet": "Key", "bane": 3}
            character = edits.add(
                character, (field,), annex(f"A{number}") if field == "annexes" else new
            )
        elif verb == "remove":
            character = edits.remove(character, place)
        elif verb == "move":
            character = edits.move(character, place, -1)
        else:
            character = edits.put(character, (*place, "Notes"), f"Note {number}")
    return character


def moves(*fields):
    verbs = st.sampled_from(["add", "remove", "move", "note"])
    return st.lists(st.tuples(st.sampled_from(fields), verbs, st.integers(0, 3)), max_size=5)


@settings(max_examples=60)
@given(moves("hitches"), moves("annexes", "proficiencies"))
def test_merging_unrelated_edits_is_making_them_in_turn(mine, theirs):
    merged = merge(BASE, edited(BASE, mine), edited(BASE, theirs))
    assert (merged.character, merged.conflicts) == (edited(edited(BASE, theirs), mine), ())


@settings(max_examples=60)
@given(moves("hitches"), moves("hitches"))
def test_a_note_that_one_side_wrote_is_kept_or_asked_about(mine, theirs):
    sides = edited(BASE, mine), edited(BASE, theirs)
    merged = merge(BASE, *sides)
    kept = {(hitch.name, hitch.notes) for hitch in merged.character.hitches}
    written = {(h.name, h.notes) for side in sides for h in side.hitches if h.notes}
    assert merged.conflicts or written <= kept


def test_a_boon_is_not_read_under_pairs_that_someone_else_changed():
    paired = edits.set_pairs(BASE, Pairing.parse("Gossamer/Orthodox"))
    raised = edits.set_facet(BASE, Facet.ORTHODOX, 20)
    for mine, theirs in ((raised, paired), (paired, raised)):
        (conflict,) = merge(BASE, mine, theirs).conflicts
        for keep, expected in ((True, mine), (False, theirs)):
            assert merge(BASE, mine, theirs, {conflict.label: keep}).character == expected
    apart = merge(BASE, edits.set_facet(BASE, Facet.AWE, 20), paired)
    assert (apart.conflicts, apart.character.pairs) == ((), paired.pairs)
    assert apart.character.facets[Facet.AWE] == 20
