"""The Incarnas that do something by themselves."""

from t13book.character.model import figure_hooks
from t13book.character.model.held import INCARNAS, Held
from t13book.combat.state import fight_hooks
from t13book.combat.state.fight_hooks import Fight
from t13book.combat.state.strike import highest_first, without
from t13book.rules.facets import Facet

DEFENCE = INCARNAS.add(
    Facet.ROOK,
    "Defence",
    "Discards the lowest card of each attack that comes in. A Descendant has a Rook Nimbed.",
)
figure_hooks.gives_nimbed.set(DEFENCE)


@fight_hooks.on_incoming.on(DEFENCE, order=1)
def discard_the_lowest(held: Held, run: Fight) -> None:
    strike = run.strike
    if strike.called_off or strike.attack.unsoakable:
        return
    lowest = highest_first(strike.flying)[-1]
    run.set_strike(flying=without(strike.flying, [lowest]))
    run.discard([lowest.card])
    run.say(f"A Defence Incarna discards the lowest card, {lowest}.", held.rule)
