"""The verbs that do for someone else what others do for their user."""

from collections.abc import Callable
from dataclasses import replace

from t13book.combat.levels.acts import Act
from t13book.combat.levels.ways import WHICH_CARD, WHOM, Verb
from t13book.core.decisions import Option
from t13book.core.words import listed
from t13book.effects.levels.boons import RULE, turn_up
from t13book.effects.levels.keeping import PIPS_A_CARD, keep, keep_pips
from t13book.effects.levels.needs import allies, in_ordeal, opposed, pooled, tested, verb
from t13book.rules.facets import Facet
from t13book.rules.level_effects import SUCCESSES


def target(act: Act) -> list[str]:
    return [act.other] if opposed(act) else []


def friends(act: Act) -> list[str]:
    """Name those who can be helped. A Test knows of nobody but its target."""
    return target(act) if tested(act) else allies(act)


def _one_of(act: Act, names: list[str]) -> str:
    return act.run.choose(act.who, WHOM, "For whom?", (Option(name, name) for name in names))


def for_one_of(whom: Callable[[Act], list[str]], done: Verb) -> Verb:
    """Have a verb act on another character's sheet."""

    def suited(act: Act) -> list[str]:
        return [name for name in whom(act) if done.suits(replace(act, who=name))]

    @verb(suited)
    def for_another(act: Act, levels: int) -> None:
        done.apply(replace(act, who=_one_of(act, suited(act))), levels)

    return for_another


@verb(pooled, friends)
def gives_a_pool_card(act: Act, levels: int) -> None:
    friend = _one_of(act, friends(act))
    given = act.run.take(act.who, WHICH_CARD, f"Which card goes to {friend}'s Action?", 1, 1)
    act.run.discard(given)
    act.run.say(f"{act.who} plays {listed(given)} for {friend}.", "Play")
    keep_pips(act.run, friend, sum(card.face for card in given))


@verb(friends)
def gives_a_drawn_card(act: Act, levels: int) -> None:
    friend = _one_of(act, friends(act))
    given = turn_up(act, 1, f"for {friend}")
    act.run.discard(given)
    keep_pips(act.run, friend, sum(card.face for card in given))


@verb(in_ordeal, friends)
def helps_each_card(act: Act, levels: int) -> None:
    friend = _one_of(act, friends(act))
    pips = keep(act.run, friend, SUCCESSES[Facet.PHOENIX], PIPS_A_CARD)
    act.run.say(f"Each card of {friend}'s next Action has {pips} more Pips.", RULE)
