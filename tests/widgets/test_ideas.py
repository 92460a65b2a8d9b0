import subprocess
import sys

from t13book import load
from t13book.widgets import Book, SheetPanel
from tests.user import User

IDEA = "Describe them, or pick someone below"
SURGEON = "a disgraced ship's surgeon who talks to ghosts"


def visit(folder, character="mara-quill"):
    return User(SheetPanel(Book(folder), character, view="Sheet")).arrive()


def test_a_concept_is_a_saved_character_in_three_presses(folder):
    user = visit(folder).press("New").press("Hedge knight").press("Make this character")
    assert "Edda Marrable is saved, and ready to play" in user.text
    assert load(folder / "edda-marrable.yaml").findings == ()
    assert user.press("Change anything, step by step").fill("Trial", 20).value("Rook") == "6"
    assert not user.offers("Change anything, step by step")


def test_the_choice_of_a_hero_outlasts_a_reload(folder):
    user, again = visit(folder).press("New").fill(IDEA, SURGEON).press("A Hero"), visit(folder)
    again.panel.follow(**user.panel.place())
    again.press("Make this character")
    made = load(folder / "tobias-gale.yaml")
    assert (made.kind, made.findings) == ("Hero", ())


def test_a_concept_says_what_is_the_referees_to_allow(folder):
    shown = visit(folder).press("New").press("Hedge knight")
    text = shown.text
    shown.press("Make this character")
    chi = load(folder / "edda-marrable.yaml").chi
    assert f"this gear and {chi} Chi. The rules leave both to your Referee" in text


def test_an_idea_is_shown_before_it_is_made_and_outlasts_a_reload(folder):
    user = visit(folder).press("New").fill(IDEA, SURGEON + " and <b>yodels</b>")
    assert "Can: Surgery · Speak with the dead" in user.text
    assert "Nothing ready covers “yodels”" in user.text
    user.press("Science fiction").press("Freighter pilot")
    again = visit(folder)
    again.panel.follow(**user.panel.place())
    again.fill("Their name", "Doc").press("Make this character")
    doc = load(folder / "doc.yaml")
    assert {"Thread the needle", "Speak with the dead"} <= set(doc.sources)
    assert (doc.character.hitches[0].name, doc.problems()) == ("Disgraced", [])
    assert not again.press("New").offers("Make this character")
    assert "500 characters" in again.fill(IDEA, "x" * 501).error


def test_the_builder_finds_hitches_and_annexes_and_waits_for_needed_choices(folder):
    user = visit(folder).press("New").fill("What are they called?", "Jo").press("Begin")
    assert not user.offers("Next →")
    user.press("Leave them all average →")
    assert not (user.offers("Next →") or user.offers("Skip →"))
    user.press("Healer").press("Next →").press("Crafter").press("Next →")
    user.fill("Find a ready Hitch", "scared of geese").press("Afraid of geese")
    user.press("Next →").press("Skip →")
    assert "A Fresh Grunt usually has no Annexes yet" in user.text
    user.fill("Find a ready Annex", "ghosts").press("Add Speak with the dead")
    assert "Added Feel the uncanny and Speak with the dead." in user.text
    assert "To be earned" in user.fill("Find a ready Annex", "meteor").text
    assert "No other ready Annex fits" in user.fill("Find a ready Annex", "zzz").text
    assert "ready to play" in user.press("8 Finish").press("Save and open the sheet").text
    assert str(load(folder / "jo.yaml").annex("Feel the uncanny").die) == "2d4+1"


def test_the_sheet_offers_ready_annexes_explains_roles_and_warns_of_costs(folder):
    user = visit(folder).press("Ready Annexes").fill("Find a ready Annex", "persuade")
    user.press("Add Win them over").press("Edit Win them over")
    assert "It is rolled for Virtue Tests: persuading, praying" in user.text
    assert "Words: Speak 4 syllables" in user.fill("Add an Umbral: a drawback", "Gossamer").text
    assert "Each use burns 1 Yang" in user.fill("Add ready gear", "Pistol").text
    assert "cannot pay" not in user.press("Gain 1 Chi").text


def test_every_kind_of_character_can_look_through_the_ready_annexes(folder):
    for key in ("pip-tallow", "the-assessor", "midden-rat", "old-harrow", "ilsabet-vane"):
        user = visit(folder, key).press("Ready Annexes").fill("Find a ready Annex", "ghost")
        assert (user.error, "Talk with ghosts" in user.text) == ("", True)


def test_a_sheet_opens_without_the_libraries(folder):
    program = (
        "import sys; from t13book.widgets import Book, SheetPanel; "
        "SheetPanel(Book(sys.argv[1]), 'mara-quill'); "
        "sys.exit('t13book.character.concepts' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program, folder], check=False).returncode == 0
