"""Pricing an action, and turning its price into a Difficulty."""

from random import Random

from t13book.core.challenges import Challenge, Upshot
from t13book.core.decisions import Move
from t13book.rules import sway
from t13book.rules.cards import Card
from t13book.rules.house import Potency

_CURSE = "flesh wound"
_VILLAGE = f"{_CURSE}, 300 people"
_PARTS = {"wound": "For the boils", "group_size": "For the victims", "extend_duration": "To last"}


def _priced(words: str, purse: int | None = None) -> Upshot:
    cost = sway.cost(words)
    headline = f"That costs {cost.chi} Chi"
    if purse is not None and cost.chi > purse:
        return Upshot(False, headline, f"You have only {purse}.")
    steps = [step for step in cost.steps if step.rule == "Sway Table"]
    figures = {_PARTS[part.column]: part.chi for part in cost.parts}
    return Upshot(True, headline, steps=steps, figures=figures)


def lay_a_curse(_: Random) -> Challenge:
    victims = {
        "The miller": f"{_CURSE}, 1 person",
        "His whole village": _VILLAGE,
        "The city": f"{_CURSE}, 50000 people",
    }
    return Challenge(
        scene="You are a hedge-witch, and the miller has cheated you for the last time. You know "
        "a curse that raises boils.",
        ask="Whom do you curse?",
        options=tuple(victims),
        judge=lambda move: _priced(victims[move.option]),
        naming="Anything that you can describe has a price in **Chi**, which characters earn and "
        "spend. Look up each part of it in the **Sway Table**, and add them up.",
    )


def make_it_last(_: Random) -> Challenge:
    spans = {"An hour": "1 hour", "A week": "7 days", "A year": "1 year"}
    curses = {label: f"{_VILLAGE}, for {span}" for label, span in spans.items()}
    longest, purse = "A week", sway.cost(curses["A week"]).chi + 4

    def judge(move: Move[Card]) -> Upshot:
        priced = _priced(curses[move.option], purse)
        if priced.met and move.option != longest:
            return Upshot(False, priced.headline, "You can afford longer than that.")
        return priced

    return Challenge(
        scene=f"Cursing the village costs {sway.cost(_VILLAGE).chi} Chi, and making it last "
        f"costs more. You have {purse}.",
        ask="Make it last as long as you can afford.",
        options=tuple(curses),
        judge=judge,
        naming="Time, distance and numbers are each one more part of the price. Small, near and "
        "brief is cheap, so you can always bargain an action down.",
    )


def choose_the_world(_: Random) -> Challenge:
    cost, reach = sway.cost(_VILLAGE), 12
    worlds = {
        "A gritty one, where wonders are rare": Potency.BANAL,
        "An adventure story": Potency.INTREPID,
        "A myth, where wonders are cheap": Potency.MONSTROUS,
    }

    def judge(move: Move[Card]) -> Upshot:
        potency = worlds[move.option]
        difficulty, steps = int(cost.difficulty(potency)), cost.working(potency)[1]
        return Upshot(difficulty < reach, f"Difficulty {difficulty}", steps[-1].text, steps)

    return Challenge(
        scene=f"The price, {cost.chi} Chi, also sets the Difficulty if you roll for the curse. "
        f"How hard that is depends on the kind of story. Your dice reach {reach} at best.",
        ask="Pick a world in which the curse could work.",
        options=tuple(worlds),
        judge=judge,
        naming="That setting is the game’s **Potency**, and the Referee chooses it once. Most "
        f"games are {Potency.INTREPID}, where this curse is Difficulty {cost.difficulty()}.",
    )


STEPS = (lay_a_curse, make_it_last, choose_the_world)
