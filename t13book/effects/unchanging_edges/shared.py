"""How an Unchanging Edge is claimed, by its holder or by others. Its Boon is the Incarna's."""

from collections.abc import Callable, Container, Iterator
from typing import Any

from t13book.character.model.held import Held
from t13book.character.model.hexagrams import Hexagram
from t13book.character.model.kinds import Span
from t13book.character.model.limit import Limit
from t13book.character.sheet import Sheet
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import Claim, Kind, Use
from t13book.combat.state.fight_hooks import Boost
from t13book.core.hooks import Effect
from t13book.core.words import counted
from t13book.effects import verbs
from t13book.effects.entries import EVERY_USE


def edge_claim(held: Held, use: Use, when: str = "", **terms: Any) -> Claim:
    """Only a Philosopher's second Unchanging Edge needs its name to tell it apart."""
    first = use.sheet.unchanging == Hexagram(int(held.effect.key))
    return Claim(held, when, called="Unchanging Edge" if first else held.title, **terms)


def bonus(
    effect: Effect[Held],
    when: str,
    terms: Callable[[Held], dict[str, Any]],
    kinds: Container[Kind] = EVERY_USE,
) -> None:
    """Let its holder claim it. `terms` gives the fields of the `Claim`."""

    @use_hooks.claims.on(effect)
    def offer(held: Held, use: Use) -> Iterator[Claim]:
        if use.kind in kinds:
            yield edge_claim(held, use, when, **terms(held))


def a_level(held: Held) -> dict[str, Any]:
    return {"levels": 1}


def its_score(held: Held) -> dict[str, Any]:
    return {"score": held.score}


def its_draw_in_levels(held: Held) -> dict[str, Any]:
    return {"levels": held.draw}


def help_claim(held: Held, helper: Sheet, when: str, **terms: Any) -> Claim:
    called = f"{helper.name}’s {held.name.removeprefix('The ')}"
    return Claim(held, when, way="help", called=called, **terms)


def helps(
    effect: Effect[Held],
    when: str,
    terms: Callable[[Held], dict[str, Any]],
    span: Span | None = None,
    for_everyone: bool = False,
) -> None:
    """Let others claim it. One use `for_everyone` helps a whole group, so each may claim it."""
    effect.ways["help"] = "the {title} for {on}"

    @use_hooks.help.on(effect)
    def offer(held: Held, use: Use, helper: Sheet) -> Iterator[Claim]:
        if not helper.unconscious:
            limit = Limit(effect.id, "help", use.sheet.name) if for_everyone else None
            yield help_claim(held, helper, when, span=span, limit=limit, **terms(held))


def more_cards(held: Held, limit: Limit | None = None) -> Boost:
    does = f"draw and play {counted(held.draw, 'more card')}"
    return Boost(held, does, verbs.draws(held.draw, "for it"), Span.SCENE, limit=limit)
