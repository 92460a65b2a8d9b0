"""The one task that runs every effect's moments, so that a new effect adds no task name."""

from collections.abc import Callable
from typing import Any, TypeVar

from t13book.character import hitches
from t13book.character.figures.gnarls import GNARLS, Knot
from t13book.character.model.held import Held
from t13book.character.sheet import Sheet
from t13book.combat.state.play import Play, task
from t13book.core.errors import T13Error, quoted
from t13book.core.hooks import EFFECTS, Effect, Holders, Hook
from t13book.rules.facets import Facet

R = TypeVar("R", bound=Play[Any])
H = TypeVar("H")


class Moment(Hook[[R, str], None]):
    """A hook whose handlers each run as a task, and so may ask, draw and be saved midway.

    A handler takes what is held, the running task, and the name of whoever holds it.
    """

    def on(
        self, *effects: Effect[H], order: int = 0, once: bool = False
    ) -> Callable[[Callable[[H, R, str], None]], Callable[[H, R, str], None]]:
        answer = super().on(*effects, order=order, once=once)

        def register(function: Callable[[H, R, str], None]) -> Callable[[H, R, str], None]:
            for effect in effects:
                effect.step(function)
            return answer(function)

        return register

    def schedule(self, run: R, name: str, holders: Holders) -> None:
        for handler, held in self.handlers(holders):
            later(held, run, name, handler)


def later(
    held: Held, run: Play[Any], name: str, step: Callable[..., None], *args: str | int
) -> None:
    """Schedule one of an effect's steps, which will be given the same arguments."""
    run.then(run_effect, held.effect.id, step.__name__, name, held.address, *args)


@task
def run_effect(
    run: Play[Any], effect_id: str, step: str, name: str, address: str, *args: str | int
) -> None:
    """Run a step of an effect, unless its holder has lost the effect since it was scheduled."""
    effect = EFFECTS.get(effect_id)
    if effect is None or step not in effect.steps:
        raise T13Error(f"This game is waiting on an unknown effect, {quoted(effect_id)}.")
    if held := find_held(run.who(name).sheet, effect, address):
        effect.steps[step](held, run, name, *args)


def find_held(sheet: Sheet, effect: Effect[Any], address: str) -> Held | None:
    if effect.family is GNARLS:
        hitch = hitches.held(sheet).get(address)
        if hitch is None:
            return None
        # A Gnarl that was waiting to strike still does, though it has since been edited away.
        count = max(hitch.gnarls.count(effect.key), 1)
        potency = sheet.rules.potency
        return Knot(effect, hitch.bane, count, hitch=hitch, potency=potency, called=address)
    if address and address not in sheet.sources and not Facet.called(address):
        return None
    holder = sheet.annex(address) if address else sheet
    return next((held for held in holder.held if held.effect is effect), None)
