"""Each feature's processor time in the kernel, at its largest, against a yardstick in one run.

Run with `pytest tests/benchmarks/test_features.py -s`. The limits guard against slowing down.
"""

import json
import subprocess
import sys
import time
from statistics import median

import psutil
import pytest

import t13book as t13
from t13book.character.generator import random_character
from t13book.ordeal import Ordeal, Setup, computer, orders, ready_ordeal
from t13book.ordeal.simulate import play
from t13book.ordeal.solo import reviews
from t13book.rules.house import DEFAULT_RULES
from t13book.store.adventures.adventure import MOST_SCENES
from t13book.store.folder import copy_samples
from t13book.store.host import HOST_VARIABLE
from t13book.store.party.roll_log import MOST_ROLLS, RollLog
from t13book.store.party.rolls import Roll
from t13book.widgets import Book, LearnPanel, OrdealPanel, SheetPanel, SwayPanel
from tests.benchmarks.matches import UNSEEN
from tests.browser.site import COMMAND
from tests.user import User, label_of
from tests.widgets.adventure.visits import visitor, with_the_ready_party

TURNS = 30


def seconds(work, *args):
    began = time.process_time()
    work(*args)
    return time.process_time() - began


def click(user, action, *args):
    """Return the seconds that acting and redrawing take, without `User`'s reading of the page."""
    surface = next(one for one in user.surfaces if f'data-do="{action}"' in one.html)
    took = seconds(surface.handle, action, args, {}, "")
    assert not (surface.error or surface.shown.get("alert"))
    return took


def use(user, control, *typed):
    return click(user, control["data-do"], *json.loads(control["data-args"]), *typed)


def press_first(user, action):
    return use(user, user.select(f"[data-do={action}]")[0])


def against(yardstick, what, ours):
    name, theirs = yardstick
    print(f"\n{what}: {ours * 1000:.1f} ms, {ours / theirs:.2f}× {name}", end="")
    return ours / theirs


@pytest.fixture(autouse=True)
def refereeing(monkeypatch):
    monkeypatch.setenv(HOST_VARIABLE, "1")


@pytest.fixture(scope="module")
def a_click(tmp_path_factory):
    book = Book(copy_samples(tmp_path_factory.mktemp("yardstick") / "roster"))
    user = User(SheetPanel(book)).arrive("character=mara-quill&view=Sheet")
    times = [click(user, "set_facet", "Key", 5 + turn % 17) for turn in range(TURNS)]
    return f"a Facet change ({median(times) * 1000:.1f} ms)", median(times)


@pytest.fixture(scope="module")
def a_duel():
    deals = [Ordeal.deal(ready_ordeal("duel"), seed=UNSEEN + n)[0] for n in range(TURNS)]
    each = sum(seconds(play, dealt) for dealt in deals) / TURNS
    return f"a whole duel ({each * 1000:.0f} ms)", each


def sway_query(folder):
    user = User(SwayPanel(Book(folder))).arrive()
    box = user.control("Describe the action")
    for people in range(3, 3 + TURNS):
        yield use(user, box, f"flesh wound, {people * 37} people, for {people} days")


def roll_ladder(folder):
    book = Book(folder)
    for key in book.sheets():
        yield press_first(User(SheetPanel(book)).arrive(f"character={key}&view=Play"), "roll")


def card_search(folder):
    user = User(LearnPanel(Book(folder))).arrive().press("Card guide")
    for words in ("e", "fire", "9H", "betrayal of a friend", "fear") * 3:
        yield click(user, "find", words)


def long_evening(folder):
    with_the_ready_party(folder)
    log, working = RollLog(folder), (("word " * 20, "Test", "", False),) * 8
    for number in range(MOST_ROLLS):
        log.add(Roll(title=f"Roll {number}", result="Success", key="hester-vane", working=working))


def full_roll_log(folder):
    long_evening(folder)
    user = visitor(folder, "tab=Dice")
    for _ in range(TURNS):
        yield press_first(user, "turn_to")


def end_of_the_evening(folder):
    long_evening(folder)
    user = visitor(folder, "tab=Party&view=Wrap up")
    for _ in range(5):
        yield press_first(user, "end_evening")
        press_first(user, "another_evening")


def largest_adventure(folder):
    with_the_ready_party(folder)
    ready = t13.ready_adventure()
    copies = range(MOST_SCENES // len(ready.scenes))
    scenes = [scene.but(name=f"{scene.name} {n}") for n in copies for scene in ready.scenes]
    file = folder / "adventures" / "the-wrong-light.yaml"
    t13.save_adventure(ready.but(scenes=tuple(scenes)), file, overwrite=True)
    user = visitor(folder)
    for button in user.select("[data-do=show_scene]")[:TURNS]:
        yield use(user, button)


@pytest.mark.parametrize(
    "clicks",
    [sway_query, roll_ladder, card_search, full_roll_log, end_of_the_evening, largest_adventure],
)
def test_a_click_costs_at_most_three_facet_changes(a_click, folder, clicks):
    assert against(a_click, clicks.__name__, median(clicks(folder))) <= 3


def test_an_attacks_odds_cost_at_most_150_duels(a_duel):
    rook, anwen = t13.sample("Rook the Red"), t13.sample("Ser Anwen")
    whole = seconds(lambda: t13.odds.attack(rook, anwen, seed=UNSEEN))
    soaked = seconds(lambda: t13.odds.armour("leather", draw=3, play=2, seed=UNSEEN))
    ratios = against(a_duel, "odds.attack", whole), against(a_duel, "odds.armour", soaked)
    assert max(ratios) <= 150


@pytest.mark.parametrize("each", [1, 4])
def test_the_stronger_computer_holds_up_a_click_for_at_most_40_duels(a_duel, each):
    entrants = [
        {"sheet": random_character("Grunt", UNSEEN + n), "side": "AB"[n % 2]}
        for n in range(2 * each)
    ]
    setup = Setup.of(entrants=entrants, unrefereed=True, computer=["B"], opponent="stronger")
    state, times = orders.start(setup, UNSEEN, DEFAULT_RULES)[0], []
    while state.decision and len(times) < 100:
        moved, began = state.apply(computer.choose(state))[0], time.process_time()
        state, _ = orders.carry_on(moved)
        times.append(time.process_time() - began)
    assert against(a_duel, f"The longest thought, {each} v {each}", max(times)) <= 40


def test_a_review_costs_at_most_10_duels_for_each_choice(a_duel, folder):
    user = User(OrdealPanel(Book(folder), seed=UNSEEN)).arrive("ready=duel&view=simple")
    while not user.panel.sitting.state.outcome:
        user.press(label_of(user.wait().select(".btn.go")[0]))
    # A new page has none of the coach's thoughts to go on.
    live = OrdealPanel(Book(folder)).shelf.open(user.panel.sitting.key)
    choices = [(live.state_before(entry), entry.made[0]) for entry in live.moves() if entry.made]
    times = [
        seconds(reviews.judge, *pair, (), None) for pair in choices if reviews.is_judged(pair[0])
    ]
    assert against(a_duel, f"Reviewing each of {len(times)} choices", sum(times) / len(times)) <= 10


def test_starting_costs_at_most_four_imports_of_ipywidgets(folder):
    def run(*command):
        before = psutil.Process().cpu_times()
        subprocess.run(command, check=True, capture_output=True)
        after = psutil.Process().cpu_times()
        return sum(after[2:4]) - sum(before[2:4])

    commands = {
        "importing ipywidgets": (sys.executable, "-c", "import ipywidgets"),
        "import t13book": (sys.executable, "-c", "import t13book"),
        "t13book check": (COMMAND, "check", *folder.glob("*.yaml")),
    }
    rounds = [[run(*command) for command in commands.values()] for _ in range(5)]
    yardstick, *ours = zip(commands, map(min, zip(*rounds, strict=True)), strict=True)
    assert max(against(yardstick, *pair) for pair in ours) <= 4
