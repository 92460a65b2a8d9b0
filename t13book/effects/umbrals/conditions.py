"""How an Umbral's conditions become claims, requirements and Failure Levels."""

from collections.abc import Container, Iterator

from t13book.character.figures import gnarls
from t13book.character.figures.auras import Umbral
from t13book.character.sheet import Sheet
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import TESTS, Claim, Kind, Use
from t13book.core.hooks import Effect
from t13book.effects.entries import EVERY_USE
from t13book.rules.testing import Modifier

ATTACKS_AND_ACTIONS = (Kind.ATTACK, Kind.ACTION)
ALL_BUT_DEFENCES = (*TESTS, *ATTACKS_AND_ACTIONS)


def failure(held: Umbral, when: str, place: int = 1, levels: int = 1) -> Claim:
    """Make the claim for the Failure Levels that the Umbral at some place among several brings."""
    return Claim(held, when, way=str(place), called=held.numbered(place), levels=-levels)


def fails(effect: Effect[Umbral], *whens: str, kinds: Container[Kind] = EVERY_USE) -> None:
    """Say when the first of these Umbrals brings a Failure Level, when the second does, and so on.

    A blank is for one that brings none.
    """

    @use_hooks.claims.on(effect)
    def conditions(held: Umbral, use: Use) -> Iterator[Claim]:
        for place, when in enumerate(whens[: held.count], 1):
            if when and use.kind in kinds:
                yield failure(held, held.filled(when), place)


def requires(effect: Effect[Umbral], *needs: str) -> None:
    """Say what the first of these Umbrals needs before a Test, what the second does, and so on."""
    use_hooks.requirements.give(effect, lambda held, _: needing(held, *needs[: held.count]))


def needing(held: Umbral, *needs: str) -> str:
    unmet = "; ".join(filter(None, needs))
    return held.filled(f"{unmet}.") if unmet else ""


def failed(held: Umbral, why: str, levels: int = 1) -> Modifier:
    return Modifier(f"{held.name}, as {why}", held.rule, levels=-levels)


def fails_past(effect: Effect[Umbral], borne: int) -> None:
    """Make each Umbral past so many one more Failure Level, whatever happens."""

    @use_hooks.penalties.on(effect)
    def further(held: Umbral, use: Use) -> Iterator[Modifier]:
        if held.count > borne:
            yield Modifier(f"Further {held.name} Umbrals", held.rule, levels=borne - held.count)


def lacks_hitch(held: Umbral, sheet: Sheet, bane: int) -> str:
    """Say that an Annex needs a larger Hitch than any that is held, if it does."""
    if max((hitch.bane for hitch in gnarls.in_play(sheet.character)), default=0) >= bane:
        return ""
    return f"Being {held.name}, {held.on} needs a Hitch of Bane {bane} or more."


def no_hitch(held: Umbral, sheet: Sheet, bane: int) -> str:
    """Say the same as a requirement of a Test."""
    if not lacks_hitch(held, sheet, bane):
        return ""
    return f"it does not work without a Hitch of Bane {bane}, and there is none"


def outside_attacks(held: Umbral, use: Use) -> bool:
    """Whether an Action puts cards to a use in which nothing applies what an attack would."""
    return use.peaceful
