"""What an entry is written with. Each of the first kind registers an effect and returns it.

An effect that a Facet gives takes its name from that Facet's row, by which files are read.
"""

from collections.abc import Callable, Container, Iterator, Sequence
from typing import TypeVar

from t13book.character.figures.auras import (
    EDGES,
    GLOWS,
    NIMBEDS,
    TANGLES,
    UMBRALS,
    Aura,
    OwnEdge,
    Tangle,
    Umbral,
)
from t13book.character.figures.gnarls import GNARLS, Knot
from t13book.character.model.held import (
    CORES,
    RESOLVED_EDGES,
    UNCHANGING_EDGES,
    Core,
    Held,
)
from t13book.character.model.hexagrams import Hexagram
from t13book.character.model.shapes import OWN_EDGES, OWN_GLOWS
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import Claim, Kind, Use
from t13book.core.hooks import Effect
from t13book.core.steps import Figure, figure
from t13book.rules.facets import Facet
from t13book.rules.testing import Modifier

H = TypeVar("H", bound=Held)
EVERY_USE = tuple(Kind)


def umbral(facet: Facet, text: str, *with_more: str) -> Effect[Umbral]:
    """`with_more` says what a second and a third of it add."""
    return UMBRALS.add(facet, facet.lore.umbral.name, text, *with_more)


def tangle(facet: Facet, text: str) -> Effect[Tangle]:
    return TANGLES.add(facet, facet.lore.tangle.name, text)


def nimbed(facet: Facet, text: str) -> Effect[Aura]:
    return NIMBEDS.add(facet, facet.lore.nimbed.name, text)


def edge(facet: Facet, text: str) -> Effect[Aura]:
    return EDGES.add(facet, facet.lore.edge.name, text)


def glow(facet: Facet, text: str) -> Effect[Aura]:
    return GLOWS.add(facet, facet.lore.glow.name, text)


def gnarl(facet: Facet, text: str) -> Effect[Knot]:
    return GNARLS.add(facet, facet.lore.gnarl.name, text)


def core(facet: Facet, text: str) -> Effect[Core]:
    return CORES.add(facet, facet.lore.core.name, text)


def resolved_edge(facet: Facet, text: str) -> Effect[Held]:
    return RESOLVED_EDGES.add(facet, facet.lore.resolved.name, text)


def unchanging_edge(hexagram: int, text: str) -> Effect[Held]:
    return UNCHANGING_EDGES.add(hexagram, Hexagram(hexagram).reading.name, text)


def own_edge(name: str, as_edge: str, as_glow: str) -> tuple[Effect[OwnEdge], Effect[OwnEdge]]:
    """Register an Edge that only Descendants have, and the Glow that takes its place."""
    return OWN_EDGES.add(name, name, as_edge), OWN_GLOWS.add(name, name, as_glow)


def claimable(
    effect: Effect[H], claim: Callable[[H], Claim], kinds: Container[Kind] = EVERY_USE
) -> None:
    """Give an effect one claim, in some kinds of use."""

    @use_hooks.claims.on(effect)
    def offer(held: H, use: Use) -> Iterator[Claim]:
        if use.kind in kinds:
            yield claim(held)


def socially(
    effects: Sequence[Effect[H]], levels: int, when: str, kinds: Container[Kind] = EVERY_USE
) -> None:
    """Give Levels to each Social Action in a Parley. Elsewhere they are claimed."""

    @use_hooks.modifiers.on(*effects)
    def in_a_parley(held: H, use: Use) -> Iterator[Modifier]:
        if use.social:
            yield Modifier(held.name, held.rule, levels=levels)

    @use_hooks.claims.on(*effects)
    def elsewhere(held: H, use: Use) -> Iterator[Claim]:
        if use.kind in kinds and not use.social:
            yield Claim(held, when, levels=levels)


def remind(effect: Effect[H], when: Callable[[H, Use], object] | Container[Kind]) -> None:
    """Put an effect's text to the Referee, in some kinds of use or whenever `when` says so."""

    @use_hooks.reminders.on(effect)
    def reminder(held: H, use: Use) -> str:
        due = when(held, use) if callable(when) else use.kind in when
        return held.text if due else ""


def succeeded(held: Held, use: Use) -> bool:
    """Whether a Test has come out as a success."""
    return use.outcome is not None and use.outcome.success


def cut_rt(held: Held, rt: Figure, by: int, lowest: int = 0) -> Figure:
    if not by or rt <= lowest:
        return rt
    chips = max(rt - by, lowest)
    return figure(chips, f"The {held.title} brings it down to {chips}.", held.rule, *rt.steps)
