"""Tension in Tests and Ordeals, and how it and the Drama Pool are kept with the roster."""

import pytest

import t13book as t13
from t13book.character import embodiments
from t13book.character.stress import stress
from t13book.character.stress.drama import DramaPool
from t13book.ordeal import referee
from t13book.store.drama_file import DRAMA_FILE
from t13book.store.folder import copy_samples
from t13book.widgets import AttackPanel, Book, DicePanel
from t13book.widgets.temporary import Temporary
from tests.ordeal.tables import TASK, Game, person
from tests.user import User
from tests.widgets.ordeal.visits import visitor
from tests.widgets.test_wounds import showing


def tension_levels(modifiers):
    return sum(modifier.levels for modifier in modifiers if modifier.rule == "Tension")


@pytest.mark.parametrize(("tension", "levels"), [(1, 0), (4, 0), (5, -1), (6, -5)])
def test_every_kind_of_test_feels_the_tension(tension, levels):
    rook = t13.sample("Rook the Red")
    for attempt in (t13.rolling.attempt, t13.rolling.attempt_cards, t13.rolling.attempt_value):
        tried = attempt(rook, "Haymaker", 8, tension=tension)
        assert tension_levels(tried.test.modifiers) == levels
    rivals = [t13.entrant("Guard", 13)]
    contest = t13.rolling.attempt_contest(rook, "Key", 8, rivals=rivals, tension=tension).test
    assert [tension_levels(side.modifiers) for side in contest.entrants] == [levels, levels]


@pytest.mark.parametrize(("tension", "pips"), [(4, 13), (5, 5), (6, 0)])
def test_an_action_loses_8_pips_for_each_level(tension, pips):
    game = Game("KH", **TASK).rule(referee.set_tension, tension).answer("quick", "stage")
    assert game.player("Ann").progress == pips


def test_an_attack_loses_them_too():
    assert Game("KH", tension=5).answer("quick", "attack:Bob").wounds("Bob") == ["Flesh 5♥"]


def test_a_simulation_is_played_at_the_rosters_tension(folder, monkeypatch):
    Book(folder).set_drama(tension=5)
    user, started = visitor(folder).press("Set up an Ordeal"), []
    for name, side in (("Mara Quill", "Heroes"), ("Rook the Red", "Foes")):
        user.fill("Character", name).fill("Side", side).press("Add")
    monkeypatch.setattr(user.panel.trials, "start", lambda setup, _: started.append(setup.tension))
    user.press("Simulate this fight")
    assert started == [5]


def test_the_dice_tab_sets_it_for_every_tab_and_for_new_ordeals(folder):
    user = User(DicePanel(Book(folder), seed=1)).fill("Tension Level", 6)
    assert "Tension 6, Tragic Conflict: 5 Failure Levels" in user.text
    assert "Tragic Conflict: 5 Failure" in user.fill("Character", "No character").text
    assert "from 1 to 6" in user.fill("Tension Level", 7).error
    duel = visitor(folder, ready="duel")
    assert "Tension 6" in duel.text
    duel.press("Overrides").fill("Tension Level", 2).press("Move the Tension")
    assert duel.panel.sitting.board.setup.tension == 2


def test_two_tabs_keep_each_others_dice_and_settings(folder):
    mara, anwen = (showing(folder, key).press("Drama…") for key in ("mara-quill", "ser-anwen"))
    mara.fill("Real d6", 2).press("Add a Drama die")
    anwen.fill("Tension Level", 5)
    mara.fill("Drama Pool", "Wood")
    anwen.fill("Real d6", 4).press("Add a Drama die")
    mara.fill("Dice in it", "2 6")
    assert Book(folder).drama == DramaPool((2, 4, 6), 5, "Wood")
    mara.press("Take that back")
    assert Book(folder).drama == DramaPool((4, 6), 5, "Wood")


def test_the_download_carries_them_and_never_replaces_those_in_use(folder, tmp_path):
    book = Book(folder)
    book.set_drama(tension=5)
    book.move_drama_dice((), (3, 3))
    fresh, busy = Book(tmp_path / "fresh"), Book(tmp_path / "busy")
    busy.set_drama(tension=1)
    fresh.roster.take_in("roster.zip", book.roster.export())
    assert "here were kept" in str(busy.roster.take_in("roster.zip", book.roster.export()))
    assert Book(tmp_path / "fresh").drama == DramaPool((3, 3), 5)
    assert Book(tmp_path / "busy").drama == DramaPool((), 1)


def test_the_browsers_copy_brings_them_back(monkeypatch, tmp_path):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "binder.example")
    monday, tuesday = (Book(copy_samples(tmp_path / day)) for day in ("monday", "tuesday"))
    User(Temporary(monday)).arrive()
    monday.set_drama(tension=4)
    monday.move_drama_dice((), (1,))
    User(Temporary(tuesday)).arrive(stored=monday.browser.stored)
    assert tuesday.drama == DramaPool((1,), 4)


def test_a_damaged_file_is_named_and_started_afresh(folder):
    Book(folder).set_drama(tension=4)
    (folder / DRAMA_FILE).write_text("tension: 9")
    mara = showing(folder, "mara-quill").press("Drama…")
    assert "drama.yaml" in mara.text
    assert "drama.yaml" not in mara.fill("Tension Level", 2).text
    assert Book(folder).drama.tension == 2


def drama_of(folder, **fields):
    t13.save(person("Tam", **fields), folder / "tam.yaml")
    user = showing(folder, "tam").press("Drama…")
    return user.panel.book, user


def test_a_break_lowers_the_tension_and_undo_raises_it_again(folder):
    book, user = drama_of(folder)
    user.fill("Dice in it", "5 5").fill("Real d6", 5).press("Add a Drama die")
    assert book.drama.tension == 2
    user.press("Take that back")
    assert (book.drama.tension, book.drama.faces) == (3, (5, 5))


def test_a_yarn_teller_pays_six_chi_a_level(folder):
    book, user = drama_of(folder, type="yarn-teller", chi=10)
    user.press("Raise the Tension for 6 Chi")
    assert (book.drama.tension, book.sheet("tam").chi) == (4, 4)
    with pytest.raises(t13.T13Error, match="Only a Yarn-Teller"):
        embodiments.pay_to_move(person("Al", chi=9), book.drama, 5)


def test_an_embodiment_takes_stress_for_events_up_to_the_tension(folder):
    assert [len(embodiments.events(tension)) for tension in (1, 3, 6)] == [3, 9, 16]
    book, user = drama_of(folder)
    user.fill("As an Embodiment", "Hidden: an hour of rest").press("Take 1 Stress for it")
    assert stress.total(book.sheet("tam")) == 1


def test_a_hidden_tension_costs_its_level_without_being_named():
    game = Game("9H", **TASK, tension_hidden=True).rule(referee.set_tension, 5)
    assert game.answer("quick", "stage").player("Ann").progress == 1
    assert "Open Conflict" not in game.text
    assert "Tension 5" not in game.state.view("Ann")._repr_html_()


def test_an_attack_that_leaves_a_worked_example_has_the_rosters_tension(folder):
    Book(folder).set_drama(tension=5)
    user = User(AttackPanel(Book(folder))).arrive()
    assert user.panel.fight.bout.tension == 3
    assert user.fill("Attacker", "Old Harrow").panel.fight.bout.tension == 5
