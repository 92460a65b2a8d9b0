import pytest

import t13book as t13
from t13book import social
from t13book.character import limited
from t13book.character.figures.harmonics import _modes
from t13book.rules.social import Range, next_type
from t13book.store.merging.merge import merge, replay


def person(name, **fields):
    return t13.Sheet(t13.Character.of(name=name, **fields))


BOB, MARY = person("Bob"), person("Mary")


def view(sheet, of):
    return social.impression(sheet, of).current


@pytest.mark.parametrize(
    ("name", "harmonics", "picks"),
    [
        ("Bob", (1, 2, 4, 5, 7, 9, 11, 13), (7, 5, 12, 10)),
        ("Mary", (2, 4, 6, 8, 9, 11, 12), (2, 8, 1, 7)),
        ("Desi", (1, 3, 4, 6, 7, 9, 10, 12), (6, 12, 2, 13)),
        ("Jaques", (1, 2, 3, 5, 7, 8, 9, 10, 11), (3, 11, 12, 4)),
    ],
)
def test_a_name_has_its_own_harmonics(name, harmonics, picks):
    found = person(name).geometry
    assert found.harmonics == harmonics
    assert sorted((*found.harmonics, *found.dissonants)) == list(range(1, 14))
    assert (found.harmony, found.wolf, found.sustained, found.nemesis) == picks
    assert len(_modes()) == 103


@pytest.mark.parametrize(
    ("one", "other", "views"),
    [("Bob", "Mary", (-1, 1)), ("Jaques", "Mary", (4, 5)), ("Mary", "Darryl", (-1, -1))],
)
def test_the_authors_meetings(one, other, views):
    assert (social.zeroth(one, other), social.zeroth(other, one)) == views


def test_a_sheet_may_give_its_own_lists_and_picks():
    # Mary's 8 is now Harmonic (+1) and Perfect (+4), and Bob's 11 adds nothing from her side.
    assert social.zeroth(person("Bob", harmonics=[8, 3, 8, 1], harmony=8, wolf=3), MARY) == 5
    with pytest.raises(t13.T13Error, match="from 2 to 11 Harmonics"):
        person("Bob", harmonics=[8])


@pytest.mark.parametrize("name", ["", " ", None, 3])
def test_a_view_is_of_someone(name):
    with pytest.raises(t13.T13Error, match="Sheet, or a name"):
        social.hold(BOB, name)


def test_an_alias_sets_the_start_and_the_view_is_kept_under_the_real_name():
    met = social.hold(MARY, "Jaques", name="Bob").sheet
    assert view(met, " bob ") == 5


def test_the_table_has_every_action_and_every_facet_something_to_say():
    actions = social.social_actions().values()
    assert len(actions) == 79
    assert {facet for action in actions for facet in action.facets} == set(t13.Facet)


@pytest.mark.parametrize(
    ("ends", "way", "figures"),
    [
        ((1, 5), 1, [0, 0, 3, 5]),
        ((-6, 6), 1, [-6, 0, 0, 6]),
        ((-4, 3), -1, [3, 0, -1, -4]),
        ((-5, -3), -1, [0, 0, -4, -5]),
        ((-2, 0), 1, [-2, 0, -1, 0]),
    ],
)
def test_a_result_picks_from_a_range(ends, way, figures):
    assert [Range(*ends).picked(grade, way) for grade in (-1, 0, 1, 2)] == figures


@pytest.mark.parametrize(
    ("action", "result", "more", "hers", "his"),
    [
        ("Charm", "Moderate Success", {}, 1 + 2, -1 + 2),
        ("Charm", "Moderate Failure", {}, 1 - 1, -1 + 2),
        ("Befriend", "Moderate Success", {"levels": 2}, 1 + 3 + 2, -1 + 1),
        ("Befriend", "Moderate Success", {"facet": "Fury"}, 1 + 3 - 1, -1 + 1),
        ("Entertain", "Superior Success", {"levels": 9}, 10, -1),
        ("Insult", "Complete Success", {"levels": 1}, 1 - 5 - 1, -1 - 1),
        ("Insult", "Complete Success", {"levels": -1}, 1 - 5 - 1, -1 - 1),
        ("Question", "Complete Success", {"aim": "resist"}, 1, -1 - 4),
        ("Betray", "Moderate Success", {}, 1, -1 - 2),
        ("Betray", "Complete Success", {}, -1, -1 - 2),
    ],
)
def test_a_social_action_moves_both_views(action, result, more, hers, his):
    done = social.act(BOB, action, MARY, result, **more)
    assert (view(done.listener, BOB), view(done.sheet, MARY)) == (hers, his)


def test_a_first_impression_changes_after_three_scenes_on_one_side():
    sheet, firsts = BOB, []
    for current in (1, 3, 4, -1, 3, None, 3, 2, 3, 5, 6):
        if current is not None:
            sheet = social.hold(sheet, MARY, current).sheet
        sheet = limited.renew(sheet, "Scene").sheet
        firsts.append(social.impression(sheet, MARY).first)
    assert firsts == [1] * 10 + [6]


def test_a_new_stage_settles_nothing():
    met = social.hold(BOB, MARY).sheet
    assert limited.renew(met, "Stage").sheet.character == met.character


@pytest.mark.parametrize(
    ("number", "up", "down"), [(-10, -5, -10), (-4, -1, -5), (0, 1, -1), (4, 6, 1), (9, 9, 6)]
)
def test_interaction_types_are_steps(number, up, down):
    assert (next_type(number, up=True), next_type(number, up=False)) == (up, down)


@pytest.mark.parametrize("before", [BOB, social.hold(BOB, MARY).sheet])
def test_two_peoples_play_adds_up(before):
    mine, theirs = (social.hold(before, MARY, level).sheet for level in (2, 1))
    merged = replay(before, mine, theirs)
    assert not merged.conflicts
    assert [held.current for held in merged.character.impressions] == [-1 + 3 + 2]


def test_undoing_takes_back_only_its_own_change():
    before = social.hold(BOB, MARY, 0).sheet
    mine = social.hold(before, MARY, 3).sheet
    later = social.hold(social.hold(mine, MARY, -9).sheet, "Jaques").sheet
    undone = replay(mine, before, later, undoing=True).character
    assert [held.name for held in undone.impressions] == ["Mary", "Jaques"]
    assert undone.impressions[0].current == -10


def test_two_edits_of_one_view_are_a_conflict():
    base = social.hold(BOB, MARY).sheet
    sides = (social.hold(base, MARY, level).sheet.character for level in (2, 5))
    assert len(merge(base.character, *sides).conflicts) == 1


def test_views_are_saved_in_the_file(tmp_path):
    sheet = social.end_scene(social.hold(BOB, "Mary: <the miller>", -4).sheet).sheet
    t13.save(sheet, tmp_path / "bob.yaml")
    assert t13.load(tmp_path / "bob.yaml").character == sheet.character


def test_a_grid_shows_what_is_held_or_else_the_start():
    grid = social.grid([social.hold(BOB, MARY, 6).sheet, MARY])
    assert grid.frame().values.tolist() == [
        ["Bob", "Mary", 6, "Sincere", True],
        ["Mary", "Bob", 1, "Polite", False],
    ]
    assert "Polite (+1)*" in grid._repr_html_()


def test_the_printed_sheet_lists_them():
    assert "Mary <b>Sincere (+6)</b>" in social.hold(BOB, MARY, 6).sheet._repr_html_()
