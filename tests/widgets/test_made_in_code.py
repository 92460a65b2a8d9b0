"""Characters that a notebook hands to panels, and two sheets side by side."""

import pytest

import t13book as t13
from t13book.widgets import AttackPanel, Book, DicePanel, SheetPanel, SwayPanel
from tests.user import User

NOTICE = "Desi was made in code and is not in the roster yet"


@pytest.fixture
def book(folder):
    return Book(folder)


@pytest.fixture
def hero():
    return t13.Sheet(t13.Character.of(name="Desi", persona="Key", core="Craft", chi=5))


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.yaml")}


def test_editing_and_playing_write_nothing_until_save(book, folder, hero):
    before, panel = files(folder), SheetPanel(book, character=hero)
    user = User(panel).arrive()
    assert panel.value == hero
    user.fill("Key", 16).press("Spend 1 Chi").press("Spend 1 Chi").press("Undo").wait()
    assert files(folder) == before
    assert NOTICE in user.text
    assert user.select("[data-part=saving] [role=status]")[0].text == "Not saved"
    assert "deleted" not in user.text
    assert book.storage not in book.browser.stored

    user.press("Save")
    saved = t13.load(folder / "desi.yaml")
    assert (saved.chi, saved.personality.boon) == (4, 23)
    assert (panel.character, panel.value) == ("desi", saved)
    assert NOTICE not in user.text
    assert user.select("[data-part=saving] [role=status]")[0].text == "Saved"


def test_a_new_kernel_cannot_undo_what_the_last_did_to_them(book, folder, hero):
    User(SheetPanel(book, "Ser Anwen")).arrive().press("Spend 1 Chi")
    User(SheetPanel(book, hero)).press("Spend 1 Chi")
    later = Book(folder)
    assert not User(SheetPanel(later, hero)).arrive(stored=book.browser.stored).offers("Undo")
    assert User(SheetPanel(later, "Ser Anwen")).offers("Undo")


@pytest.mark.parametrize("view", ["Sheet", "Chi", "Wounds", "Details", "Versions", "Guide"])
def test_every_view_of_them_can_be_drawn(book, hero, view):
    user = User(SheetPanel(book, hero, view=view)).wait()
    assert (user.error, NOTICE in user.text) == ("", True)


@pytest.mark.parametrize(
    ("kind", "role"),
    [(DicePanel, "character"), (SwayPanel, "character"), (AttackPanel, "defender")],
)
def test_each_panel_says_so_and_offers_to_save_without_losing_its_place(
    book, folder, hero, kind, role
):
    panel = kind(book, **{role: hero})
    user = User(panel)
    assert NOTICE in user.text
    assert "Desi (not saved)" in user.html
    user.press("Save Desi to the roster")
    assert t13.load(folder / "desi.yaml") == hero
    assert getattr(panel, role) == "desi"
    assert "not saved" not in user.html


def test_an_attack_on_them_reaches_their_sheet_panel_but_no_file(book, folder, hero):
    sheet = SheetPanel(book, hero)
    attack = AttackPanel(book, attacker="Ser Anwen", defender=hero, cards="9S 9D", pool="2C")
    User(attack).press("Resolve").press("Apply")
    assert sheet.value.wounds
    assert sheet.value.wounds == attack.value.defender.wounds
    assert not (folder / "desi.yaml").exists()
    # The Sheet in the notebook is as it was, and still means the same character.
    assert not hero.wounds
    assert DicePanel(book, character=hero).character == sheet.character


def test_a_loaded_sheet_is_the_rosters_own_and_an_edited_one_is_a_copy(book, folder):
    mara = t13.load(folder / "mara-quill.yaml")
    assert SheetPanel(book, mara).character == "mara-quill"
    copy = SheetPanel(book, mara.edit(notes="A what-if"))
    assert copy.character == "mara-quill-2"
    assert SheetPanel(book, "Mara Quill").character == "mara-quill"
    User(copy).press("Save")
    assert t13.load(folder / "mara-quill.yaml") == mara


def test_a_name_that_two_characters_have_is_refused_with_their_keys(book):
    book.roster.add(book.whole("mara-quill").character)
    with pytest.raises(
        t13.T13Error, match=r"2 characters are called .* mara-quill or mara-quill-2"
    ):
        SheetPanel(book, character="mara quill")
    assert SheetPanel(book, character="mara-quill-2").character == "mara-quill-2"


def test_a_slider_that_edits_a_sheet_leaves_one_character_and_not_one_a_notch(book, hero):
    panel, count = DicePanel(book, character=hero, source="Key"), len(book.value)
    chances = [panel.odds.success]
    for boon in (16, 20, 24):
        panel.character = hero.edit(facets={"Key": boon})
        chances.append(panel.odds.success)
    assert (len(book.value), panel.source) == (count, "Key")
    assert chances[0] < chances[-1]


def test_a_new_version_replaces_neither_edits_nor_what_another_panel_shows(book, hero):
    left, right = SheetPanel(book, hero), SheetPanel(book, hero)
    left.character = hero.edit(chi=1)
    assert (left.value.chi, right.value.chi) == (1, 5)
    edited = left.character
    User(left).fill("Key", 16)
    left.character = hero.edit(chi=2)
    assert book.whole(edited).personality.boon == 23


def test_a_refusal_leaves_no_newcomer_behind(book, hero):
    before = book.value
    with pytest.raises(t13.T13Error, match="Nonesuch"):
        AttackPanel(book, attacker=hero, using="Nonesuch")
    assert book.value == before
    assert SheetPanel(book, hero).character == "desi"


def test_a_namesake_saved_meanwhile_is_neither_shown_in_their_place_nor_overwritten(
    book, folder, hero
):
    panel = SheetPanel(book, hero)
    t13.save(hero.edit(notes="Someone else's"), folder / "desi.yaml")
    user = User(panel).wait()
    assert panel.value == hero
    user.press("Save").press("Spend 1 Chi")
    assert t13.load(folder / "desi.yaml") == hero.edit(notes="Someone else's")
    assert t13.load(folder / "desi-2.yaml").chi == panel.value.chi == 4


def test_other_house_rules_than_the_sheets_own_are_pointed_out(book, hero):
    own = t13.Sheet(hero.character, t13.HouseRules.of(potency="Monstrous"))
    assert "follow this roster's house rules" in User(SheetPanel(book, own)).text


def test_two_sheets_side_by_side_keep_their_own_character_and_view(book, folder):
    left, right = SheetPanel(book, "Mara Quill"), SheetPanel(book, "Ser Anwen")
    one, two = User(left).press("Edit"), User(right).press("Edit")
    one.arrive("?character=pip-tallow&view=Chi", {"tab:sheet": '["old-harrow", "Details", ""]'})
    one.fill("Key", 20).press("Details").fill("Character", "Rook the Red")
    right.add_class("wide")
    assert (left.character, left.view) == ("rook-the-red", "Details")
    assert (right.character, right.view) == ("ser-anwen", "Sheet")

    two.fill("Key", 9).press("Save")
    assert (left.character, left.view) == ("rook-the-red", "Details")
    assert set(book.drafts) == {"mara-quill"}
    left.character = "Ser Anwen"
    assert left.value == t13.load(folder / "ser-anwen.yaml") == right.value
    assert not [order for order, *_ in two.sent if order["do"] == "place"]


def test_an_edited_value_put_back_in_its_sheet_panel_is_an_unsaved_edit(book, folder, hero):
    panel = SheetPanel(book, hero)
    user = User(panel).press("Save")
    panel.character = panel.value.edit(facets={"Zeal": 15})
    assert (panel.character, panel.value.facet("Zeal")) == ("desi", 15)
    assert t13.load(folder / "desi.yaml").facet("Zeal") == 13
    user.press("Save")
    assert [t13.load(path).facet("Zeal") for path in folder.glob("desi*")] == [15]


def test_simulating_a_dealt_ordeal_says_what_is_wanted():
    dealt, _ = t13.ordeal.Ordeal.deal(t13.ordeal.ready_ordeal("duel"), seed=1)
    with pytest.raises(t13.T13Error, match="starts from a Setup"):
        t13.ordeal.simulate_fight(dealt, games=1)
