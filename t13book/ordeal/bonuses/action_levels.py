"""The Levels, Critical and Fumble of an Action's uses, but for an attack, which has its own."""

from collections.abc import Sequence

from t13book.character.uses.uses import Kind
from t13book.combat.levels.acts import Act, act_apart
from t13book.combat.levels.luck import fumble
from t13book.combat.levels.spending import offer_levels
from t13book.core.words import counted
from t13book.ordeal.state import ordeal_hooks
from t13book.ordeal.state.run import Turn
from t13book.rules.cards import Card
from t13book.rules.facets import Facet


class Acting(Act):
    """An Action whose cards have their uses. A card that joins it counts as Pips on the next."""

    kind = Kind.ACTION
    run: Turn

    @property
    def facet(self) -> Facet | None:
        return super().facet if self.source else self.run.board.setup.facet

    @property
    def cards(self) -> tuple[Card, ...]:
        used = (part for part in self.run.action.parts if part.use != "nothing")
        return tuple(card for part in used for card in part.cards)

    def add(self, cards: Sequence[Card]) -> None:
        pips = sum(card.face for card in cards)
        self.run.discard(cards)
        self.add_pips(pips)
        self.run.say(f"That adds {counted(pips, 'Pip')} to the Action.", "Pips")

    def add_pips(self, pips: int) -> None:
        self.run.set_action(bonus=self.run.action.bonus + pips)

    def take_cards(self) -> tuple[Card, ...]:
        cards, parts = self.cards, self.run.action.parts
        self.run.set_action(parts=tuple(part for part in parts if part.use == "nothing"))
        return cards


@act_apart.register(Turn)
def _acting(run: Turn) -> Acting:
    """Its opponent is the foe whom its player is engaged with, or else the first on their Stage."""
    name = run.action.who
    foes = [foe for foe in run.board.foes(name) if foe in run.nearby(name)]
    engaged = run.player(name).foe
    return Acting(run, name, run.source, engaged if engaged in foes else next(iter(foes), ""))


def schedule_luck(run: Turn, first: bool, attack: bool) -> bool:
    """Schedule what is due before a use, and say whether anything is.

    A Fumble and a Critical come before the `first` use of an Action that makes no attack at all.
    """
    waiting = len(run.next)
    if first and run.actor.fumble:
        run.then(fumble)
    if first:
        ordeal_hooks.on_acting.schedule(run, run.action.who, run.source)
    if run.actor.spendable and not attack:
        run.then(offer_levels)
    return len(run.next) > waiting
