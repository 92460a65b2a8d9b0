"""The panels as a notebook uses them: constructor arguments, traits, observers and reprs."""

import inspect

import ipywidgets as w
import pytest
import traitlets

import t13book as t13
from t13book import widgets
from t13book.ordeal import Ordeal, ready_ordeal
from t13book.other_games.system13 import Hero
from t13book.other_games.system13.panel import System13Panel
from t13book.other_games.thirteen import our_decks
from t13book.other_games.thirteen.panel import ThirteenPanel
from t13book.widgets import (
    AttackPanel,
    Book,
    DicePanel,
    HouseRulesPanel,
    LearnPanel,
    OrdealPanel,
    PartyPanel,
    SheetPanel,
    SwayPanel,
    Workbook,
)
from t13book.widgets.kit import Input, Output
from tests.user import User

OF_THE_BOOK = [
    *(AttackPanel, DicePanel, HouseRulesPanel, LearnPanel),
    *(OrdealPanel, PartyPanel, SheetPanel, SwayPanel, Workbook),
]
PANELS = [*OF_THE_BOOK, System13Panel, ThirteenPanel]


@pytest.fixture
def book(folder):
    return Book(folder)


def make(kind, book, /, **inputs):
    return kind(book, **inputs) if kind in OF_THE_BOOK else kind(**inputs)


def heard(widget, name):
    news = []
    widget.observe(lambda change: news.append(change.new), name)
    return news


def state(panel):
    traits = panel.traits().items()
    return {name: getattr(panel, name) for name, trait in traits if isinstance(trait, Output)}


def test_a_star_import_and_tab_completion_find_every_panel_and_picker():
    names = {}
    exec("from t13book.widgets import *", names)
    wanted = {kind.__name__ for kind in OF_THE_BOOK} | {"Book", "interact"}
    wanted |= {"CardPicker", "CharacterPicker", "FacetPicker", "StakesPicker"}
    assert wanted <= names.keys()
    assert wanted <= set(dir(widgets))


@pytest.mark.parametrize("kind", PANELS)
def test_each_writable_trait_is_a_documented_argument_and_value_is_read_only(kind, book):
    panel = make(kind, book)
    inputs = {name for name, trait in panel.traits().items() if isinstance(trait, Input)}
    arguments = inspect.signature(kind).parameters.keys()
    assert inputs and inputs <= arguments
    assert [name for name in arguments if f"{name}: " not in kind.__doc__] == []
    with pytest.raises(traitlets.TraitError, match="read-only"):
        panel.value = 3


@pytest.mark.parametrize("kind", PANELS)
@pytest.mark.parametrize("bad", ["zzz", -7, 2.5j, ["zzz"], {"zzz": 1}, object()], ids=type)
def test_a_bad_value_is_refused_and_changes_nothing(kind, bad, book):
    panel = make(kind, book)
    user, news = User(panel), heard(panel, traitlets.All)
    before = state(panel), user.html
    for name, trait in panel.traits().items():
        if isinstance(trait, Input) and (name, bad) != ("term", "zzz"):
            with pytest.raises(t13.T13Error):
                setattr(panel, name, bad)
            with pytest.raises(t13.T13Error):
                make(kind, book, **{name: bad})
    panel.refresh()
    assert (state(panel), user.html) == before
    assert news == []


def test_several_inputs_are_set_together_or_not_at_all(book):
    panel = DicePanel(book, character="mara-quill", difficulty=14)
    with pytest.raises(t13.T13Error, match="Did you mean Haymaker"):
        panel.update(difficulty=3, character="Rook the Red", source="Haymakr")
    assert (panel.character, panel.difficulty, book.current) == ("mara-quill", 14, "mara-quill")
    panel.update(difficulty=3, character="Rook the Red", source="haymaker")
    assert (panel.character, panel.source, panel.difficulty) == ("rook-the-red", "Haymaker", 3)
    with pytest.raises(t13.T13Error, match="Did you mean difficulty"):
        panel.update(dificulty=3)


def test_an_input_given_in_the_books_place_is_refused():
    with pytest.raises(t13.T13Error, match="first argument is a Book"):
        SwayPanel("300 people")


@pytest.mark.parametrize(
    ("kind", "inputs", "gist"),
    [
        (SwayPanel, {"query": "300 people"}, "“300 people” costs 15 Chi"),
        (SheetPanel, {"character": "Mara Quill"}, "Mara Quill"),
        (DicePanel, {"dice": "2d6", "difficulty": 7}, "against Difficulty 7"),
        (AttackPanel, {"attacker": "Ser Anwen"}, "Ser Anwen against Defender, High Stakes"),
        (OrdealPanel, {"ready": "duel"}, "Round 1"),
        (HouseRulesPanel, {}, "0 rules changed"),
        (LearnPanel, {"lesson": 3}, "lesson 3, Sway"),
        (Workbook, {"tab": "sway"}, "open at Sway"),
        (System13Panel, {"difficulty": 8}, "Vesper’s Agility against 8"),
        (ThirteenPanel, {}, "no game yet"),
    ],
)
def test_the_plain_text_says_what_is_shown_and_how_to_get_it_back(kind, inputs, gist, book):
    text = make(kind, book, **inputs)._repr_mimebundle_()["text/plain"]
    assert text.startswith(f"<{kind.__name__}: ")
    assert gist in text
    assert text.endswith("reload this page or run the cell again.>")
    assert len(text) < 200


def test_nothing_is_worked_out_for_a_trait_that_nobody_observes(book):
    reads = []

    class Counting(SwayPanel):
        @Output
        def counted(self):
            reads.append(self.query)

    panel = Counting(book)
    user = User(panel).fill("Describe the action", "2 km")
    assert reads == []
    panel.observe(print, "counted")
    user.fill("Describe the action", "3 km")
    panel.unobserve(print, "counted")
    user.fill("Describe the action", "4 km")
    assert set(reads) == {"2 km", "3 km"}


def test_a_query_and_its_cost_follow_the_screen_and_the_screen_follows_them(book):
    panel = SwayPanel(book, query="300 people")
    user, costs, queries = User(panel), heard(panel, "value"), heard(panel, "query")
    assert panel.value.chi == 15
    panel.query = "flesh wound, 300 people, for 3 days"
    assert user.value("Describe the action") == panel.query
    user.fill("Describe the action", "300 zzz")
    assert [cost and cost.chi for cost in costs] == [41, None]
    assert queries == ["flesh wound, 300 people, for 3 days", "300 zzz"]


def test_interactive_output_runs_again_with_each_new_value(book):
    panel, seen = SwayPanel(book, query="300 people"), []
    w.interactive_output(lambda cost: seen.append(cost.chi), {"cost": panel})
    User(panel).fill("Describe the action", "flesh wound, 300 people, for 3 days")
    assert seen == [15, 41]


def test_held_notifications_come_once(book):
    panel = SwayPanel(book, query="2 km")
    news = heard(panel, "value")
    with panel.hold_trait_notifications():
        panel.query = "flesh wound"
        panel.query = "300 people"
        assert news == []
    assert [cost.chi for cost in news] == [15]


def test_a_slider_and_the_difficulty_move_each_other(book):
    panel, slider = DicePanel(book, dice="2d6"), w.IntSlider(7)
    w.link((slider, "value"), (panel, "difficulty"))
    user = User(panel)
    assert user.value("Difficulty") == "7"
    slider.value = 9
    assert user.value("Difficulty") == "9"
    assert panel.odds.success == t13.odds.roll("2d6", 9).success
    # Emptying the box on the way to another number does not upset the slider.
    assert not user.fill("Difficulty", "").error
    assert (slider.value, panel.difficulty, panel.odds) == (9, 9, None)
    user.fill("Difficulty", 12)
    assert slider.value == 12


def test_every_roll_is_announced_even_one_just_like_the_last(book):
    panel = DicePanel(book, dice="2d6", difficulty=7, proficiencies=1)
    user, rolls = User(panel), heard(panel, "value")
    assert panel.value is None
    for _ in range(2):
        user.fill("Real dice (optional)", "3 5").press("Roll")
    assert len(rolls) == 2
    assert rolls[1].score == 8


def test_a_character_and_dice_exclude_each_other(book):
    panel = DicePanel(book, character="Mara Quill")
    panel.dice = "3d8"
    assert (panel.character, User(panel).value("Dice")) == ("", "3d8")
    with pytest.raises(t13.T13Error, match="not both"):
        DicePanel(book, character="Mara Quill", dice="3d8")


def test_a_boon_serves_every_kind_of_test_and_dice_only_those_that_roll(book):
    panel = DicePanel(book, dice=40)
    assert User(panel).value("Dice") == "Boon 40"
    panel.kind = "card draw"
    assert (User(panel).value("Boon"), panel.dice) == ("40", "Boon 40")
    with pytest.raises(t13.T13Error, match="takes a Boon"):
        panel.dice = "2d6"
    with pytest.raises(t13.T13Error, match="seed"):
        DicePanel(book, seed="x")


def test_an_observer_that_fails_is_shown_and_the_press_still_counts(book):
    panel = DicePanel(book, dice="2d6", difficulty=7)
    panel.observe(lambda change: 1 / change.new, "difficulty")
    user = User(panel).fill("Difficulty", 0)
    assert "follows “difficulty” failed. ZeroDivisionError" in user.error
    assert panel.difficulty == 0
    assert not user.fill("Difficulty", 3).error
    with pytest.raises(ZeroDivisionError):
        panel.difficulty = 0


def test_an_attack_has_its_result_once_it_is_resolved(book):
    anwen, pip = book.sheet("ser-anwen"), book.sheet("pip-tallow")
    panel = AttackPanel(book, attacker=anwen, defender=pip, cards="AS KS", pool="2C", seed=4)
    user, results = User(panel), heard(panel, "value")
    assert (panel.attacker, panel.defender, panel.value) == ("ser-anwen", "pip-tallow", None)
    user.press("Resolve")
    assert f"Pip Tallow takes {panel.value.headline()}." in user.text
    user.press("Apply")
    assert book.sheet("pip-tallow").wounds == panel.value.defender.wounds != pip.wounds
    panel.stakes = "low"
    assert [result is None for result in results] == [False, True]
    assert user.value("Stakes") == "Low"
    user.fill("Cards", "2c")
    assert panel.cards == "2c"


def test_setting_an_attack_to_what_it_is_does_not_start_it_again(book):
    panel = AttackPanel(book, cards="AS JD")
    panel.resolve()
    panel.update(stakes="HIGH", attacker="")
    assert panel.value is not None


def test_custom_stakes_reach_the_attacks_own_boxes(book):
    panel = AttackPanel(book, stakes=t13.Stakes("Ours", 3, 1, 2, pip_bonus=4))
    assert (User(panel).value("Pips a card"), panel.stakes.multiplier) == ("4", 3)
    with pytest.raises(t13.T13Error, match="paradox"):
        panel.stakes = t13.Stakes("Odd", 3, 1, 2, paradox=True)


def test_an_attack_from_code_is_not_replaced_by_what_the_browser_kept(book):
    first = User(AttackPanel(book)).arrive().fill("Cards", "2c")
    later = Book(book.roster.folder)
    panel = AttackPanel(later, cards="AS JD")
    User(panel).arrive("?cards=3h", first.panel.browser.stored)
    assert panel.cards == "AS JD"


def test_an_ordeal_is_dealt_from_a_setup_and_its_value_follows_play(book):
    setup = ready_ordeal("duel").edit(name="Our duel")
    panel = OrdealPanel(book, setup=setup, seed=13)
    user, states = User(panel).arrive(), heard(panel, "value")
    assert isinstance(panel.value, Ordeal)
    assert panel.setup == setup
    assert all(fighter.pool for fighter in panel.value.board.combatants.values())
    user.press("Overrides")
    assert states == []
    user.fill("Winner", "Corvin").press("End the Ordeal")
    assert states[-1].outcome.winners == ("Corvin",)
    panel.ready = "chase"
    assert panel.value.board.setup.name == ready_ordeal("chase").name
    assert ready_ordeal("chase").name in user.text


def test_a_saved_ordeal_carries_on_in_a_panel_with_its_log(book, tmp_path):
    dealt = OrdealPanel(book, ready="duel", seed=13).value
    loaded = t13.load_ordeal(t13.save_ordeal(dealt, tmp_path / "duel.json"))
    panel = OrdealPanel(book, ordeal=loaded)
    assert (panel.value.board, list(panel.value.log)) == (dealt.board, list(dealt.log))
    user = User(panel).press("Overrides").fill("Winner", "Corvin").press("End the Ordeal")
    assert "Victory for Corvin" in user.text
    with pytest.raises(t13.T13Error, match="only what Corvin can see"):
        panel.ordeal = loaded.view("Corvin")


def test_an_ordeal_from_code_is_not_replaced_by_the_tabs_last_one(book):
    earlier = User(OrdealPanel(book, ready="chase")).arrive()
    earlier.panel.sitting.live.save()
    earlier.panel.refresh()
    assert OrdealPanel(book).setup.name == ready_ordeal("chase").name
    assert OrdealPanel(book, setup=ready_ordeal("duel")).setup == ready_ordeal("duel")


def test_house_rules_are_saved_and_reach_the_book_and_the_other_panels(book, folder):
    sway, panel = SwayPanel(book), HouseRulesPanel(book)
    potencies, rules = heard(sway, "potency"), heard(book, "rules")
    panel.rules = {"potency": "Monstrous"}
    assert potencies == ["Monstrous"]
    assert rules == [panel.value] == [Book(folder).rules]
    book.rules = {"potency": "Bold"}
    assert panel.value.potency == "Bold"


def test_the_book_announces_a_choice_an_edit_and_someone_elses_save(book, folder):
    user = User(SheetPanel(book, "Ser Anwen", view="Sheet"))
    chosen, rosters = heard(book, "current"), heard(book, "value")
    user.fill("Character", "Mara Quill").fill("Key", 20)
    assert chosen == ["mara-quill"]
    assert rosters[-1]["mara-quill"].block.boon(t13.Facet.KEY) == 20
    Book(folder).roster.rename("ser-anwen", "Dame Anwen")
    user.wait()
    assert rosters[-1]["ser-anwen"].name == "Dame Anwen"


def test_a_tab_out_of_sight_still_announces(book):
    workbook = Workbook(book, tab="Characters")
    sheets, tabs = heard(workbook.value, "value"), heard(workbook, "tab")
    key = workbook.value.character
    User(workbook).press("Sway")
    book.edit(key, book.whole(key).character.but(name="Renamed"))
    assert (tabs, [sheet.name for sheet in sheets]) == (["Sway"], ["Renamed"])
    workbook.tab = "dice"
    assert isinstance(workbook.value, DicePanel)


def test_lessons_and_terms_open_from_code(book):
    panel = LearnPanel(book, lesson="Sway")
    user, lessons = User(panel), heard(panel, "lesson")
    assert (panel.lesson, panel.value.title) == (3, "Sway")
    panel.term = "soak"
    assert (panel.view, panel.value, lessons) == ("Glossary", None, [0])
    assert "Soak" in user.text


def test_system_13_takes_a_hero_and_gives_the_outcome():
    panel = System13Panel(seed=13, hero=Hero.of("Ox", 12, 3, 3, 3), ability="strength")
    user, outcomes = User(panel), heard(panel, "value")
    panel.difficulty = 4
    assert [user.value(label) for label in ("Hero", "Difficulty")] == ["Ox", "4"]
    user.press("Begin action")
    while panel.value is None:
        user.press(user.select("[data-do=choose]")[-1].get_text().strip())
    # Strength 12 alone beats 4.
    assert [outcome.success for outcome in outcomes] == [True]
    assert panel.value.table == panel.table


def test_thirteen_fills_in_its_form_and_gives_the_game():
    first, second = our_decks()[:2]
    panel = ThirteenPanel(seed=3, deck1=second, deck2=first.name.upper(), opponent="person")
    user, games = User(panel), heard(panel, "value")
    assert (panel.deck1, panel.deck2, user.value("Opponent")) == (second.name, first.name, "person")
    panel.start()
    assert [side.name for side in games[0].board.sides] == ["Player 1", "Player 2"]
