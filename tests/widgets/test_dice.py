import csv

import ipywidgets as w
import pytest

import t13book as t13
from t13book.character import Character
from t13book.character.stress import stress
from t13book.widgets import Book, DicePanel, Workbook
from t13book.widgets.dice.setups import Kind
from tests.user import User


@pytest.fixture
def book(folder):
    book = Book(folder)
    book.current = "mara-quill"
    return book


@pytest.fixture
def user(book):
    return User(DicePanel(book, seed=1)).fill("Difficulty", 14)


@pytest.fixture
def alone(user):
    return user.fill("Character", "No character")


@pytest.fixture
def rook(user):
    """Boon 26 rolling 2d3+3, with 20 Chi and no Wounds."""
    user.fill("Character", "Rook the Red").fill("Annex or Facet", "Haymaker")
    return user.fill("Die", "2d6").fill("Proficiencies", "1")


def exact(user, nth=0):
    rows = user.select("details table")[nth].select("tr")[1:]
    return {row.td.text: [cell.text for cell in row.select("td.exact")] for row in rows}


def problems(user):
    return [node.text for node in user.select(".error")]


def saved(folder, key):
    return t13.load(folder / f"{key}.yaml")


def test_it_opens_on_a_characters_best_annex_with_odds(user):
    assert (user.value("Annex or Facet"), user.value("Proficiencies")) == ("Lock-picking", "2")
    assert "Flesh 6♦ takes a die from each Pool" in user.text
    assert user.select("svg.chart")
    assert len(user.select("input, select, button")) <= 60


def test_the_chart_follows_each_control(alone):
    alone.fill("Dice", "D6").fill("Proficiencies", "1").fill("Difficulty", 4)
    assert exact(alone)["Moderate Success"] == ["1/3"]
    assert exact(alone.fill("Chi spent", 1))["Moderate Success"] == ["1/2"]
    assert "33.3% Crisis" in alone.fill("Proficiencies", "2").text


def test_real_dice_are_shown_worked_and_kept(alone):
    alone.fill("Dice", "2d8−1").fill("Difficulty", 5).fill("Proficiencies", "1")
    alone.fill("Real dice (optional)", "8 3").press("Roll")
    assert [die.text for die in alone.select(".die")] == ["8", "3"]
    assert "8 + 3 − 1 = 10" in alone.text
    alone.press("Roll").press("Working of number 1")
    assert "10 is at least twice 5: Complete Success" in alone.popped
    rows = list(
        csv.DictReader(
            alone.press("Download the history").downloads["rolls.csv"].decode().splitlines()
        )
    )
    assert (len(rows), rows[0]["result"]) == (2, "Complete Success: 10 against 5")


@pytest.mark.parametrize(
    ("label", "typed", "reason"),
    [
        ("Dice", "2d", "how many sides"),
        ("Dice", "5000000d12", "limit of 200 dice"),
        ("Dice", "<img src=x>", "“<img src=x>” is not a roll"),
        ("Difficulty", "", "whole number"),
        ("Chi spent", "-1", "Chi must be from 0"),
    ],
)
def test_bad_input_is_kept_marked_and_never_rolled(alone, label, typed, reason):
    alone.fill(label, typed).fill("Facet Tested", "Key")
    assert (alone.value(label), alone.control(label)["aria-invalid"]) == (typed, "true")
    assert reason in problems(alone)[0]
    assert reason in alone.press("Roll").error
    assert not alone.select(".outcome, img")


def test_a_roll_too_large_for_exact_odds_still_rolls(alone):
    assert "It can still be rolled" in alone.fill("Dice", "200d1000").text
    assert len(alone.press("Roll").select(".die")) == 200


def test_costs_are_paid_saved_and_undone(rook, folder):
    rook.fill("Chi spent", 3).press("Buy a die").fill("Bought die 1", "Key")
    rook.fill("Joins", "Haymaker").fill("Real dice (optional)", "3 3 2 2").press("Roll")
    # Key 11 rolls 3d2-1, so a face is missing, and nothing is paid.
    assert ("still needs one" in rook.error, saved(folder, "rook-the-red").chi) == (True, 20)
    rook.fill("Real dice (optional)", "3 3 2 2 2").press("Roll")
    assert "17 against 14" in rook.text
    assert (saved(folder, "rook-the-red").chi, rook.value("Chi spent")) == (16, "0")
    rook.press("Undo")
    assert (saved(folder, "rook-the-red").chi, rook.offers("Undo")) == (20, False)


def test_too_much_chi_is_refused_beside_its_box(rook):
    rook.fill("Chi spent", 21)
    assert problems(rook) == ["That takes 21 Chi, and Rook the Red has 20."]
    assert rook.control("Chi spent")["aria-invalid"] == "true"


def test_a_strain_die_is_paid_from_the_live_sheet(rook, book):
    before = book.sheet("rook-the-red")
    book.record("Stress", {"rook-the-red": (before, stress.gain(before, 8, "Haymaker").sheet)})
    rook.fill("Stress spent", 8).fill("Real dice (optional)", "1 1 1 1").press("Roll")
    load = stress.load(book.sheet("rook-the-red"), "Haymaker")
    assert (load.stress, load.strains) == (0, 1)


def test_a_crisis_offers_a_fusion_which_undo_takes_back(rook, book):
    rook.press("Quarrying ♦").fill("Proficiencies", "2")
    rook.fill("Real dice (optional)", "3 3 6").press("Roll")
    assert "Crisis: Boxcars" in rook.text
    assert "Give the new Annex a name" in rook.press("Fuse").error
    rook.fill("Name of the new Annex", "<b>Roar</b>").fill("Channel", "Quarrying").press("Fuse")
    assert book.sheet("rook-the-red").annex("<b>Roar</b>").channel == "Craft"
    assert ("fuses <b>Roar</b>" in rook.text, rook.offers("Fuse")) == (True, False)
    rook.press("Undo")
    assert "<b>Roar</b>" not in book.sheet("rook-the-red").sources


def test_an_opposing_character_feels_their_wounds_too(rook, book):
    rook.fill("Opposed by", "Mara Quill").press("Roll")
    assert "Opponent: Lock-picking (5d2-2)" in rook.text
    assert book.sheet("mara-quill").wounds == ()
    rook.press("Undo")
    assert len(book.sheet("mara-quill").wounds) == 1


@pytest.mark.parametrize("kind", list(Kind))
@pytest.mark.parametrize("character", ["No character", "Ser Anwen", "Midden"])
def test_every_kind_has_odds_and_a_result(user, kind, character):
    user.fill("Character", character).fill("Kind of Test", kind)
    verb = {Kind.CARD_DRAW: "Draw", Kind.CONTEST: "Draw", Kind.VALUE: "Compare"}.get(kind, "Roll")
    assert (problems(user), bool(exact(user))) == ([], True)
    assert not user.press(verb).error
    assert user.select(".outcome .steps li")


def test_value_and_contest_take_their_other_sides(alone):
    alone.fill("Kind of Test", "Value").fill("Boon", 13).fill("Allies’ Boons", "13")
    assert "132 against 111" in alone.fill("Opposed by", "An opponent").press("Compare").text
    alone.fill("Kind of Test", "One-card").fill("Other entrants", "mara quill, 13")
    alone.fill("Real cards (optional)", "2d as 5h").press("Draw")
    assert "Mara Quill: Moderate Success 16 against 14 1 Success Level" in alone.text


def test_two_set_ups_side_by_side(alone):
    alone.fill("Dice", "d6").fill("Proficiencies", "1").fill("Difficulty", 4)
    alone.press("Keep to compare").fill("Dice", "d8")
    assert exact(alone)["Moderate Success"] == ["3/8", "1/3"]
    assert exact(alone.press("Stop comparing"))["Moderate Success"] == ["3/8"]


def test_a_proficiency_that_would_lower_the_chance_says_why(alone):
    # A d10 beats 1 nine times in ten. With a d6 it always does, but for the Crisis on a 1.
    alone.fill("Dice", "d10").fill("Proficiencies", "1").fill("Difficulty", 1)
    assert "One more Proficiency loses 6.7%, to 83.3% It brings a Proficiency Die" in alone.text


def test_the_referees_questions(alone):
    alone.fill("Dice", "d10").fill("Proficiencies", "1").press("Use Difficulty 4")
    assert "60% Success" in alone.text
    assert "One more Chi adds 20%, to 80%" in alone.text
    alone.fill("Difficulty", 9).fill("Which die suits this Test?", True).fill("Dice of Boon", 20)
    assert alone.press("Use 1d12-1").value("Dice") == "1d12-1"
    assert "A chance is above 0%" in alone.fill("Wanted chance, %", 0).text


def test_a_sheets_roll_button_rolls_at_once(user, book):
    user.fill("Kind of Test", "Value").fill("Facet opposed", "Enigma")
    user.panel.follow(character="ser-anwen", source="horsemanship", roll="1")
    assert "1. Ser Anwen’s Horsemanship against Difficulty 14 (1 Proficiency)" in user.text
    assert "is not a known character" in user.arrive("?character=nobody").error


def test_it_lets_go_of_what_leaves_the_roster(user, folder):
    user.fill("Opposed by", "Ser Anwen").fill("Descendant", "Stiletto")
    text = (folder / "mara-quill.yaml").read_text()
    (folder / "mara-quill.yaml").write_text(
        text.replace("Lock-picking", "Picks").replace("Stil", "S")
    )
    (folder / "ser-anwen.yaml").unlink()
    user.wait()
    assert [user.value(n) for n in ("Annex or Facet", "Descendant", "Opposed by")] == [
        "Picks",
        "",
        "",
    ]
    (folder / "mara-quill.yaml").unlink()
    assert user.wait().offers("Dice")


def test_wound_odds(user, book):
    user.press("Wound odds").fill("Draw", 0).fill("Cards held", "4s 4s 5d")
    assert exact(user) == {"Flesh": ["1"]}
    user.press("Keep to compare").fill("Stakes", "Custom").fill("Wounds cost", "Base Pips × 3")
    assert exact(user) == {"Distract": ["1", "0"], "Flesh": ["0", "1"]}
    assert "limit of 16 cards" in problems(user.fill("Draw", 17))[0]
    assert user.fill("Take Draw and Play from", "Rook the Red: War").value("Play") == "4"
    user.fill("Draw", 0).fill("Stakes", "High").fill("Cards held", "as jd").press("Stop comparing")
    book.set_rules({"trump_raises_limit": True})
    assert exact(user) == {"Carnage+": ["1"]}


def test_armour_is_simulated_with_progress_and_can_be_cancelled(user):
    user.press("Armour")
    assert user.select("progress")[0]["max"] == "1000"
    user.press("Cancel").wait()
    assert ("from 10 attacks" in user.text, user.select("progress")) == (True, [])
    user.panel.armour.form.put("runs", "100")
    assert "± 9.8%, 19 times in 20, from 100 attacks" in user.press("Carry on").wait().text


def test_armour_is_exact_where_that_is_quick(user):
    user.press("Armour").fill("Defender’s Pool", "7h").fill("Cards held", "4c 6d 10d js")
    user.fill("Draw", 0).fill("Play", 4).fill("Stakes", "Medium")
    assert ("Exact odds" in user.text, exact(user)) == (True, {"Flesh": ["1"]})
    assert "Not counted: Wounds stacking into worse ones" in user.text
    user.press("Keep to compare").fill("Defender or armour", "No armour")
    assert exact(user) == {"Flesh": ["0", "1"], "Crippling": ["1", "0"]}
    user.fill("Defender or armour", "Ser Anwen").fill("Attacker", "Rook the Red: War")
    assert "Simulated odds" in user.fill("Also defends actively and spends Chi", True).text


def test_use_makes_no_widgets(alone):
    before = len(w.widgets.widget._instances)
    for _ in range(15):
        alone.press("Roll")
    assert len(alone.press("Show all 15").select(".history li")) == 15
    assert len(w.widgets.widget._instances) == before


def test_the_workbook_hands_a_priced_action_to_the_dice(book):
    workbook = Workbook(book)
    workbook.go("Sway", q="300 people", potency="twisted", character="ser-anwen")
    user = User(workbook).press("More options in Dice")
    assert (user.value("Character"), float(user.value("Difficulty"))) == ("ser-anwen", 1.5)
    assert "against 1.5" in user.press("Roll").text


def test_a_re_roll_is_paid_for_and_undone_with_its_roll(rook, folder):
    rook.fill("Chi spent", 2).fill("Real dice (optional)", "1 2").press("Roll")
    rook.fill("Its real faces (optional)", "7 1").press("Re-roll for 1 Chi")
    assert ("cannot show 7" in rook.error, saved(folder, "rook-the-red").chi) == (True, 18)
    rook.fill("Its real faces (optional)", "6 5").press("Re-roll for 1 Chi")
    assert ("15 against 14" in rook.text, saved(folder, "rook-the-red").chi) == (True, 17)
    rook.press("Undo")
    assert (saved(folder, "rook-the-red").chi, rook.offers("Re-roll for 1 Chi")) == (20, False)


def test_a_re_roll_with_no_sheet_is_not_charged_to_the_opponent(alone, folder):
    alone.fill("Dice", "d6, d8").fill("Opposed by", "Rook").press("Roll")
    alone.fill("Die to re-roll", "Pool 2").press("Re-roll for 1 Chi")
    assert ("a re-roll of Pool 2" in alone.text, saved(folder, "rook-the-red").chi) == (True, 20)


def test_low_places_in_a_contest(alone):
    alone.fill("Kind of Test", "One-card").fill("Other entrants", "28")
    alone.fill("Low places take Failure Levels", True).fill("Real cards (optional)", "2s 9s")
    assert "The lowest total: 1 Failure Level" in alone.press("Draw").text


def test_an_address_can_name_a_boon_and_decline_to_roll(user):
    user.arrive("?boon=13&roll=0")
    assert ("2d2+1" in user.text, user.select(".outcome")) == (True, [])


def test_it_opens_on_a_fair_chance_until_a_difficulty_is_chosen(book):
    # Wounded, Mara rolls 5d2−2, which beats 4 in 26 ways of 32, and 5 in only 16.
    user = User(DicePanel(book))
    assert user.value("Difficulty") == "4"
    user.panel.follow(dice="d10", proficiencies="1")
    assert user.value("Difficulty") == "4"
    user.panel.follow(dice="d20")
    assert user.value("Difficulty") == "8"
    user.fill("Difficulty", 3).panel.follow(dice="d10")
    assert user.value("Difficulty") == "3"


def test_taking_the_average_adds_a_light_nimbed(book, user):
    glow = {"name": "Glow", "root": "Awe", "channel": "Zeal", "umbrals": ["Sin"]}
    key = book.roster.add(Character.of(name="Desi", annexes=[glow | {"nimbeds": ["Virtue"]}]))
    book.poll()
    user.panel.follow(character=key, source="Glow", proficiencies="1")
    user.fill("Take the average instead of rolling", True)
    assert not user.offers("Real dice (optional)")
    # Three Values of 66 make Boon 26, with Score 7. Virtue 13 has Score 4.
    assert "The Score is 7 + 4 = 11." in user.press("Take the average").text
    assert not user.offers("Re-roll for 1 Chi")


def test_a_roll_from_elsewhere_comes_first_and_one_made_here_follows_its_button(user):
    def order():
        return [one["data-part"] for one in user.select("[data-part=test], [data-part=latest]")]

    user.panel.follow(character="rook-the-red", source="Haymaker", roll="1")
    assert order() == ["latest", "test"]
    user.press("Roll")
    assert order() == ["test", "latest"]


def test_a_gnarl_that_raises_the_difficulty_is_named_before_the_roll(folder):
    path = folder / "mara-quill.yaml"
    rust = {"name": "Rust", "facet": "Craft", "bane": 10, "gnarls": "Difficulties"}
    for triggered in (False, True):
        t13.save(t13.load(path).edit(hitches=rust | {"triggered": triggered}), path)
        user = User(DicePanel(Book(folder))).arrive("character=mara-quill")
        assert ("Rust is triggered. Difficulties rise by 10" in user.text) is triggered
