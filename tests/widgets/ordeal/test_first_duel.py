"""Every branch of the first duel, played through the panel on the real engine."""

import re
from itertools import combinations

import pytest
from bs4 import BeautifulSoup

from t13book.learn.glossary import entries
from tests.user import words
from tests.widgets.ordeal.visits import visitor

# Each step's presses. At Medium Stakes a Distract takes 4 Pips, Flesh 10 and a Maiming 16.
GOOD = {
    1: {("K♥",): "Corvin takes a Flesh Wound"},
    2: {("Q♦",): "Your Dodge with Q♦ stops 10♣, and you take no harm"},
    3: {("Wait, and draw a card",): "You wait, and draw 9♦"},
    4: {("9♦",): "Your Soak with 9♦ stops 8♣, and a Flesh Wound is about to land"},
    5: {("Spend Chi, and shrug it off",): "You spend Chi, and you take no harm"},
    6: {("6♥", "8♠"): "Corvin takes a Maiming", ("7♥", "8♠"): "Corvin takes a Maiming"},
}
COSTS = {
    1: "Corvin takes (no harm|a Distract)",
    2: "fails, and a Flesh Wound is about to land",
    3: "Corvin takes a Distract",
    4: "a Maiming is about to land",
    5: "You take a Flesh Wound",
    6: "Corvin takes (no harm|a Distract|a Flesh Wound)",
}
NAMES = {"Flesh Wound", *(entry.term for entry in entries())}
TERM = re.compile(rf"\b({'|'.join(map(re.escape, sorted(NAMES, key=len, reverse=True)))})\b")


def answers(user, step):
    cards = [card["aria-label"] for card in user.select("button.card")]
    if not cards:
        return [(words(button),) for button in user.select(".foot .btn")]
    return [*combinations(cards, 1), *(combinations(cards, 2) if step == 6 else ())]


def answer(user, presses):
    for label in presses:
        user.press(label)
    if not user.select("[data-part=result]"):
        user.press(words(user.select(".foot .go")[0]))
    return user


def new_terms(user, known):
    """Check a screen's limits, and return the terms on it that are new."""
    assert "You are Isolde" in user.text
    page = BeautifulSoup(user.html, "html.parser")
    for tapped_open in page.select("template"):
        tapped_open.decompose()
    assert len(page.select("button, summary, a, input, select")) <= 10
    shown = set(TERM.findall(page.get_text(" "))) - known
    assert shown <= {words(button) for button in user.select("button.why")}
    return shown


def test_every_branch_keeps_to_the_limits_and_only_good_moves_go_on(folder):
    user, known = visitor(folder, "?ready=first"), set()
    for step, good in GOOD.items():
        assert f"{step} of 6" in user.text
        asked = new_terms(user, known)
        choices = answers(user, step)
        assert set(good) < set(choices)
        for presses in choices:
            answer(user, presses)
            assert len(asked | new_terms(user, known | asked)) <= 2
            if presses in good:
                assert good[presses] in words(user.select("[data-part=result] .blow p")[0])
                assert not user.offers("Take it back")
                user.panel.follow(ready="first", step=str(step))
                user.panel.refresh()
            else:
                assert re.search(COSTS[step], user.text)
                assert not user.offers("Continue")
                user.press("Take it back")
        known |= asked | new_terms(answer(user, next(iter(good))), known | asked)
        if step < 6:
            user.press("Continue")
    assert known == {"Pips", "Flesh Wound", "Dodge", "Pool", "Maiming", "Soak", "Chi", "Trump"}
    assert "You win!" in user.text
    assert user.offers("Next: The rematch")
    assert user.select("a[href$='tab=Learn&lesson=1']")
    assert user.panel.value.outcome.winners == ("Isolde",)
    assert user.panel.browser.stored["duel:first"]


@pytest.mark.parametrize(("step", "shown"), [("4", "4 of 6"), ("7", "1 of 6"), ("x", "1 of 6")])
def test_a_reload_comes_back_to_its_step(folder, step, shown):
    user = visitor(folder, f"?ready=first&step={step}")
    assert shown in user.text
    assert user.panel.place() == {"ready": "first", "step": shown[0]}


def test_it_opens_even_where_another_game_was_left_open(folder):
    stored = visitor(folder, "?ready=duel&view=full").press("Wait and draw").panel.browser.stored
    user = visitor(folder, "?ready=first", stored)
    assert "1 of 6" in user.text
    assert "Set up an Ordeal" in user.press("Leave the duel").text
