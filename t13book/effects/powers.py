"""The Hero's powers that bear on a Test, an attack, a defence or an Action."""

from collections.abc import Iterator
from functools import cache

from t13book.character.figures import kept
from t13book.character.heroes import powers
from t13book.character.model.held import POWERS, Held
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import TESTS, Claim, Use
from t13book.effects.entries import claimable
from t13book.rules.boons import value
from t13book.rules.sway.currencies import SCORE_BOUGHT, Currency
from t13book.rules.testing import Modifier

# A Test has a box for any amount. A fight offers a short list.
_AMOUNTS = (1, 3, 5)

BOOSTING = POWERS.add("boost", "Chi Boosting", "Each Chi gives +2 Score, or +1 Pip.")


@cache
def _boosts() -> tuple[Claim, ...]:
    return tuple(
        Claim(
            Held(BOOSTING, 0),
            way=str(chi),
            called=f"Boost by {chi}",
            pips=chi,
            chi=chi,
            exclusive="one",
            common=True,
        )
        for chi in _AMOUNTS
    )


@use_hooks.claims.on(BOOSTING)
def boost(held: Held, use: Use) -> Iterator[Claim]:
    if use.kind not in TESTS:
        yield from _boosts()


LENT = POWERS.add("lent", "Ally's Boost", "Each Chi that an ally paid gives +2 Score, or +1 Pip.")
LENT.used_through(powers.boost)


@kept.awaits.on(LENT)
def waits(held: kept.Waiting) -> str:
    return f"An ally has paid {held.pips} Chi towards their next roll or cards."


@use_hooks.modifiers.on(LENT)
def lent(held: kept.Waiting, use: Use) -> Iterator[Modifier]:
    # Where cards are played, the Score is Reduced again to Pips.
    score = value(held.pips) if use.kind.in_pips else held.pips * SCORE_BOUGHT[Currency.CHI]
    yield Modifier(held.name, held.rule, score)


FORM = POWERS.add("form", "Lea Form", "+{boon} Score where the shape suits the task.")
FORM.used_through(powers.shapeshift)
claimable(FORM, lambda held: Claim(held, "where the shape suits it", score=held.boon))
