"""A character's Test before it is taken, and after."""

from dataclasses import dataclass, replace

from t13book.character import claims, stress
from t13book.character.change import Change
from t13book.character.effort import Tally
from t13book.character.paying import pay
from t13book.core.steps import Step
from t13book.rules import testing
from t13book.rules.cards import Cards
from t13book.rules.dice import Dice, Faces, Roller
from t13book.rules.testing import DiceTest, Modifier, Outcome
from t13book.rules.testing.contest import Standings
from t13book.rules.testing.rerolls import REROLL_CHI, retold


@dataclass(frozen=True)
class Rolled(Change):
    """A Test that has been taken. `sheet` has paid for it.

    Attributes:
        others: The other entrants' outcomes, in a contest.
        fusable: After a Proficiency Crisis, what may be fused into a new Annex.
    """

    outcome: Outcome
    others: tuple[Outcome, ...] = ()
    fusable: tuple[str, ...] = ()

    def headline(self) -> str:
        return f"{self.sheet.name}: {replace(self.outcome, name='').headline()}"

    def __repr__(self) -> str:
        return f"<{self.headline()}>"

    def reroll(self, die: str = "", *, seed: int | None = None, faces: Faces = ()) -> "Rolled":
        """Pay 1 Chi to roll a Facet or Annex die again, and keep the better roll."""
        outcome = testing.reroll(self.outcome, die, seed=seed, faces=faces)
        paid = pay(self.sheet, REROLL_CHI, what="A re-roll")
        receipt = (step for step in paid.steps if not (step.prompt and step in self.steps))
        steps = retold(self.steps, self.outcome, *receipt, *outcome.steps)
        return replace(self, sheet=paid.sheet, steps=steps, outcome=outcome)


@dataclass(frozen=True)
class Attempt:
    """A character's Test, set up and priced but not yet taken. `test` can be given to `odds`.

    Attributes:
        paid: The sheet once the costs are met and the Wounds that bite are discarded.
        straining: The die that Stress makes a Strain Die, and the Stress spent.
        afterwards: The steps of costs that fall after the Test.
        lucky: The d6 of the Luck Gift is rolled with it.
    """

    test: testing.AnyTest
    paid: Change
    ingredients: tuple[str, ...] = ()
    straining: tuple[str, int] | None = None
    strained: tuple[str, ...] = ()
    afterwards: tuple[Step, ...] = ()
    lucky: bool = False

    def roll(self, *, seed: int | None = None, faces: Faces = (), cards: Cards = ()) -> Rolled:
        """Take the Test, by chance or with the `faces` of real dice and with real `cards`."""
        test = self.test
        if self.lucky and isinstance(test, DiceTest):
            # With the Test's own seed, the d6 would follow its first die.
            (face,) = Roller(None if seed is None else seed + 1).roll(Dice(1, 6))
            name, levels = f"{claims.LUCK_GIFT}, rolling {face}", claims.LUCK_LEVELS[face - 1]
            test = replace(test, modifiers=(*test.modifiers, Modifier(name, "Geometry", 0, levels)))
        taken = testing.take(test, seed=seed, faces=faces, cards=cards)
        outcome, *others = taken.outcomes if isinstance(taken, Standings) else (taken,)
        tally = Tally(self.paid.sheet, steps=[*self.paid.steps, *taken.steps])
        if self.straining:
            name, spent = self.straining
            throw = next(one for one in outcome.throws if one.source.again)
            load = stress.load(tally.sheet, name)
            # Flesh Wounds or a smaller die can take it outside the range of the die on the sheet.
            shown = min(max(throw.total + load.strains, load.die.lowest), load.die.highest)
            tally.take(stress.spend(tally.sheet, name, spent, shown))
        for name in self.strained:
            change = stress.strain(tally.sheet, name)
            ruled = (replace(step, ruling="bought_dice_strain") for step in change.steps)
            tally.take(Change(change.sheet, tuple(ruled)))
        fusable = self.ingredients if outcome.crisis else ()
        steps = (*tally.steps, *self.afterwards)
        return Rolled(tally.sheet, steps, outcome, tuple(others), fusable)
