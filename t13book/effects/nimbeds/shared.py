"""What the Nimbeds, Edges and Glows of several Facets do alike."""

from collections.abc import Sequence

from t13book.character.figures.auras import Aura
from t13book.character.uses import use_hooks
from t13book.character.uses.use_hooks import Feeding
from t13book.core.hooks import Effect
from t13book.core.steps import Step
from t13book.rules.cards import Card, Suit


def adds_to_suit(effect: Effect[Aura], suit: Suit) -> None:
    """Have an effect add its Score to each card of a suit."""
    use_hooks.card_pips.give(effect, lambda held, _, card: held.score if card.suit is suit else 0)


def spend_stress_on_cards(
    held: Aura, fed: Feeding, tension: int, played: Sequence[Card]
) -> Feeding:
    """Relieve 1 Stress for each card, while there is any."""
    relieved = min(len(played), tension - fed.relieved)
    if not relieved:
        return fed
    step = Step(f"For the {held.name} Glow, each card Relieves 1 Stress: {relieved}.", "Glow")
    return fed._replace(relieved=fed.relieved + relieved, steps=(*fed.steps, step))
