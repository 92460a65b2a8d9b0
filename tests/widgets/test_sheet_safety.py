"""The Characters tab acts on what was meant, loses nothing, and says only what is so."""

import json
from urllib.parse import urlencode

import pytest

from t13book import load
from t13book.widgets import Book, SheetPanel
from tests.user import User

MARA, ANWEN = "mara-quill", "ser-anwen"
CUT = {"level": "maiming", "pips": 9, "suit": "hearts"}


def visit(folder, character=MARA, **arrival):
    return User(SheetPanel(Book(folder), character, view="Sheet" if character else None)).arrive(
        **arrival
    )


def saved(folder, key=MARA):
    return load(folder / f"{key}.yaml").character


def rewrite(folder, key=MARA, **fields):
    (folder / f"{key}.yaml").write_text(json.dumps(saved(folder, key).plain() | fields))


def held(user, label, nth=0):
    """Return a way to use a control later, as it is drawn now."""
    control = user.control(label, nth)
    (surface,) = user.surfaces

    def use(*value):
        surface.handle(control["data-do"], [*json.loads(control["data-args"]), *value], {}, "")
        return surface.error

    return use


def names(entries):
    return [entry.name for entry in entries]


@pytest.mark.parametrize(
    ("name", "field"),
    [
        ("Fear of heights", "hitches"),
        ("Locks", "proficiencies"),
        ("Sharp eyes", "annexes"),
        ("Stiletto", "descendants"),
    ],
)
def test_a_second_remove_takes_nothing_more(folder, name, field):
    user = visit(folder).press(f"Edit {name}")
    remove = held(user, f"Remove {name}")
    assert remove() == ""
    assert "no longer there" in remove()
    expected = [other for other in names(getattr(saved(folder), field)) if other != name]
    assert names(getattr(user.panel.sheet.character, field)) == expected


def test_a_second_remove_spares_an_identical_twin(folder):
    rewrite(folder, hitches=[{"name": "Debts", "facet": "Awe", "bane": 6}] * 2)
    user = visit(folder).press("Edit Debts")
    remove = held(user, "Remove Debts")
    assert (remove(), "no longer there" in remove()) == ("", True)
    assert names(user.panel.sheet.character.hitches) == ["Debts"]


def test_a_field_follows_its_entry_through_a_rename_and_someone_elses_removal(folder):
    user = visit(folder).press("Edit Light fingers")
    set_bane = held(user, "Bane")
    user.fill("Name", "Sticky fingers")
    visit(folder).press("Edit Fear of heights").press("Remove Fear of heights").press("Save")
    user.wait()
    assert set_bane("4") == ""
    (hitch,) = user.panel.sheet.character.hitches
    assert (hitch.name, hitch.bane) == ("Sticky fingers", 4)


def test_a_choice_in_a_list_follows_its_entry(folder):
    rewrite(folder, persona=["Key", "Awe", "Sin"])
    user = visit(folder).press("Details")
    change_second = held(user, "Persona 2")
    user.fill("Persona 1", "Remove")
    change_second("Zeal")
    assert user.panel.sheet.character.persona == ("Zeal", "Sin")


def test_a_second_press_spares_a_like_wound(folder):
    rewrite(folder, wounds=[CUT, CUT])
    user = visit(folder).press("Wounds").press("Edit Maiming 9♥")
    remove = held(user, "Remove it")
    assert (remove(), "has gone" in remove(), len(saved(folder).wounds)) == ("", True, 1)


def test_a_wounds_form_stays_open_when_an_earlier_wound_goes(folder):
    rewrite(folder, wounds=[CUT | {"pips": 8}, CUT])
    user = visit(folder).press("Wounds").press("Edit Maiming 9♥")
    rewrite(folder, wounds=[CUT])
    user.wait().fill("Pips", 11).press("Change the Wound")
    assert [wound.pips for wound in saved(folder).wounds] == [11]


def test_namesakes_are_told_apart_and_a_second_delete_spares_the_other(folder):
    (folder / "twin.yaml").write_text("name: Mara Quill")
    labels = ["Mara Quill (mara-quill)", "Mara Quill (twin)"]
    user = visit(folder, ANWEN).press("Compare")
    assert [name for name in user.panel.party()["Name"] if "Mara" in name] == labels
    assert all(user.offers(f"Leave out {label}") for label in labels)
    user.press(f"Open {labels[0]}").press("Wounds").press("Treat Flesh 6♦")
    assert labels[1] in user.control("Healer").get_text()
    delete = held(user.press("Roster").press(f"Manage {labels[0]}"), "Delete")
    assert (delete(), "no longer in the roster" in delete()) == ("", True)
    assert (folder / "twin.yaml").exists()


def test_delete_is_confirmed_in_the_gap_that_it_leaves_and_can_be_put_back(folder):
    user = visit(folder).press("Roster").press("Manage Old Harrow").press("Delete")
    (note,) = user.select("[data-asks]")
    assert note.find_next_sibling()["data-part"] == "pip-tallow"
    assert "Old Harrow is back" in user.press("Put it back").text
    assert user.press("Open the sheet").panel.sheet.name == "Old Harrow"


def test_a_treatment_that_a_healer_paid_for_is_undone_and_redone_for_both(folder):
    before = saved(folder), saved(folder, ANWEN)
    user = visit(folder).press("Wounds").press("Treat Flesh 6♦").fill("Healer", "Ser Anwen")
    user.fill("or Chi", 12).press("Treat")
    after = saved(folder), saved(folder, ANWEN)
    assert (after[0] != before[0], after[1].chi) == (True, 18)
    assert "for Mara Quill and Ser Anwen" in user.press("Undo").text
    assert (saved(folder), saved(folder, ANWEN)) == before
    user.fill("Character", "Ser Anwen").press("Redo")
    assert (saved(folder), saved(folder, ANWEN)) == after


def test_stress_passed_on_is_undone_before_anything_older(folder):
    rewrite(folder, stress=[{"die": "Personality", "stress": 3}])
    user = visit(folder).press("Gain 1 Chi").press("Wounds").press("Pass on…")
    user.fill("To", "Ser Anwen").press("Pass it on")
    assert [saved(folder, key).stress[0].stress for key in (MARA, ANWEN)] == [2, 1]
    user.press("Undo")
    mara = saved(folder)
    assert (mara.stress[0].stress, mara.chi, saved(folder, ANWEN).stress) == (3, 1, ())


def test_undo_stops_at_what_it_cannot_undo_until_told_to_leave_it(folder):
    user = visit(folder).fill("Key", 17).press("Save").press("Gain 1 Chi")
    visit(folder).press("Spend 1 Chi").press("Chi").fill("Yin held", 1)
    for _ in range(2):
        assert "Cannot undo the change to Chi" in user.wait().press("Undo").text
    assert user.value("Key") == "17"
    assert "Undo will now take back the change to Key" in user.press("Leave it as it is").text
    assert user.press("Undo").value("Key") == "16"


def test_restore_keeps_unsaved_edits_and_says_so(folder):
    user = visit(folder).fill("Key", 20).press("Save").fill("Awe", 9)
    assert "unsaved edits are still on the sheet" in user.press("Versions").press("Restore").text
    assert (user.press("Sheet").value("Key"), user.value("Awe")) == ("16", "9")
    assert "Awe" not in saved(folder).facets


def test_versions_and_conflicts_are_in_the_screens_words(folder):
    user = visit(folder).press("Details").fill("Full name", "Mara Q").press("Save")
    user.press("Sheet").press("Edit Light fingers").fill("Bane", 4)
    visit(folder).press("Edit Light fingers").press("Remove Light fingers").press("Save")
    text = user.wait().press("Versions").text
    assert "Full name: blank (now Mara Q)" in text
    assert "With Hitch “Light fingers”" in text
    assert "Keep mineName: Light fingers; Facet: " in text
    assert "Keep theirsremoved" in text
    assert not set("{}[]_›") & set(text)


def test_edits_that_the_browser_cannot_keep_are_not_left_in_silence(folder):
    user = visit(folder).fill("Key", 20)
    assert "a reload would lose" not in user.text
    user.panel.browser.receive({"event": "storage", "keeps": False})
    assert "a reload would lose" in user.text
    assert "a reload would lose" not in user.press("Save").text


def test_no_two_fields_share_what_is_typed_in_them(folder):
    user = visit(folder).press("Edit Jerkin")
    fields = user.select(":is(input, select, textarea)[data-do]")
    keys = [(field["data-do"], field.get("data-keeps", field["data-args"])) for field in fields]
    assert len(set(keys)) == len(keys) > 40


def test_the_builder_does_not_call_an_unfinished_character_ready(folder):
    user = visit(folder).press("New").fill("What are they called?", "Desi").press("Begin")
    user.press("2 Persona").press("Sleuth").press("8 Finish").press("Save and open the sheet")
    assert "ready to play" not in user.text.lower()
    assert "Desi is saved, with 2 problems to put right before play: Choose a Core" in user.text
    assert user.press("Choose a Core").offers("Crafter")


@pytest.mark.parametrize(
    ("presses", "shown"),
    [
        (["Details", "Open Captain Orrery", "Chi"], "Back to Ilsabet Vane"),
        (["New", "Go through the steps with Ilsabet Vane", "7 Gear"], "Make your own"),
        (["Compare"], "Download as CSV"),
    ],
)
def test_the_address_leads_back_to_the_same_place(folder, presses, shown):
    user = visit(folder).fill("Character", "Ilsabet Vane")
    for label in presses:
        user.press(label)
    again = visit(folder, "")
    again.panel.follow(**user.panel.place())
    assert (again.offers(shown), again.text) == (True, user.text)


def test_a_reload_opens_the_same_editor_under_the_same_address(folder):
    user = visit(folder, "", query="character=mara-quill").press("Edit").press("Add a Hitch")
    user.fill("Name", "Debts")
    again = visit(folder, "", query="character=mara-quill", stored=user.panel.browser.stored)
    assert again.value("Name") == "Debts"
    assert again.control("Notes")["data-args"] == user.control("Notes")["data-args"]


def test_a_place_kept_by_the_first_release_still_opens(folder):
    user = visit(folder, "", stored={"tab:sheet": '["ser-anwen", "Chi", "Facets"]'})
    assert (user.panel.sheet.name, user.offers("Enter it")) == ("Ser Anwen", True)


def test_a_wounds_refusal_does_not_follow_to_another_view(folder):
    user = visit(folder).press("Wounds").press("Add a Wound…")
    assert user.fill("Cards or amount", "nonsense").press("Summon").error
    assert [surface.error for surface in user.press("Chi").surfaces] == [""]


def test_a_flesh_wound_that_the_next_action_uses_up_has_no_healing_time(folder):
    user = visit(folder).press("Wounds")
    assert ("is then gone" in user.text, "Heals in" in user.text) == (True, False)
    assert (
        "stays until it has cost an action" in user.press("Time passes…").press("Let it pass").text
    )
    rewrite(folder, wounds=[{"level": "flesh", "pips": 6, "suit": "diamonds", "state": "treated"}])
    assert ("is then gone" in user.wait().text, "Heals in" in user.text) == (False, True)


def test_a_new_characters_name_outlives_a_reload(folder):
    user = User(SheetPanel(Book(folder))).arrive().press("New").fill("What are they called?", "Tam")
    reloaded = User(SheetPanel(Book(folder))).arrive("?" + urlencode(user.panel.place()))
    assert reloaded.control("What are they called?")["value"] == "Tam"


def test_a_roster_without_the_samples_is_offered_them_once(tmp_path):
    user = User(SheetPanel(Book(tmp_path))).arrive().press("Roster")
    add = held(user, "Add the sample characters")
    assert (add(), "already has" in add()) == ("", True)
    assert len(list(tmp_path.glob("*.yaml"))) == 11
    assert user.offers("Open Rook the Red")
    assert not user.offers("Add the sample characters")
