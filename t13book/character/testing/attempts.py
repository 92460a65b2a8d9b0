"""A character's Test before it is taken, and after."""

from dataclasses import dataclass, field, replace

from t13book.character.change import Account, Change
from t13book.character.model.ledger_lines import Reason
from t13book.character.paying import pay
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.character.testing import aftermath
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import Company, Use
from t13book.core.reprs import clipped
from t13book.core.steps import Step
from t13book.rules import testing
from t13book.rules.cards import Cards
from t13book.rules.dice import Faces, Roller
from t13book.rules.results import Result
from t13book.rules.testing import DiceTest, Modifier, Outcome
from t13book.rules.testing.contest import Standings
from t13book.rules.testing.draws import next_seed
from t13book.rules.testing.rerolls import REROLL_CHI, reroll_crisis, retold
from t13book.rules.testing.taking import dice_in, modified, modifiers_of


@dataclass(frozen=True)
class Rolled(Change):
    """A Test that has been taken. `sheet` has paid for it.

    Attributes:
        others: The other entrants' outcomes, in a contest.
        fusable: After a Proficiency Crisis, what may be fused into a new Annex.
        company: The sheets of anyone else whom it changed, by their keys.
        stopped: It failed the extra Test of a Testing Gnarl, which is its outcome.
        source: The Annex, Descendant or Facet that was used.
        ingredients: What could be fused if a second roll were a Crisis.
    """

    outcome: Outcome
    others: tuple[Outcome, ...] = ()
    fusable: tuple[str, ...] = ()
    company: Company = field(default_factory=dict, hash=False)
    stopped: bool = False
    source: str = ""
    ingredients: tuple[str, ...] = ()

    def headline(self) -> str:
        return f"{self.sheet.name}: {replace(self.outcome, name='').headline()}"

    def __repr__(self) -> str:
        return f"<{self.headline()}>"

    def reroll(self, die: str = "", *, seed: int | None = None, faces: Faces = ()) -> "Rolled":
        """Pay 1 Chi to roll a Facet or Annex die again, and keep the better roll.

        >>> import t13book as t13
        >>> rolled = t13.rolling.roll(t13.sample("Rook the Red"), "Haymaker", 8, faces="1 1")
        >>> rolled.reroll(faces="3 3")
        <Rook the Red: Moderate Success: 9 against 8>
        """
        outcome = testing.reroll(self.outcome, die, seed=seed, faces=faces)
        paid = pay(self.sheet, REROLL_CHI, what=Reason.REROLL.of())
        receipt = (step for step in paid.steps if not (step.prompt and step in self.steps))
        steps = retold(self.steps, self.outcome, *receipt, *outcome.steps)
        return replace(self, sheet=paid.sheet, steps=steps, outcome=outcome)

    def reroll_crisis(self, *, seed: int | None = None, faces: Faces = ()) -> "Rolled":
        """Roll one Proficiency Die again, as a Fortunate Descendant may once in a Crisis.

        >>> import t13book as t13
        >>> rook = t13.sample("Rook the Red").edit_annex("War-hammer", edges="Fortunate")
        >>> rolled = t13.rolling.roll(rook, "War-hammer", 8, proficiencies=3, faces="3 3 3 3 1 1")
        >>> rolled.reroll_crisis(faces="5").outcome.crisis is None
        True
        """
        outcome = reroll_crisis(self.outcome, seed=seed, faces=faces)
        steps = retold(self.steps, self.outcome, *outcome.steps)
        fusable = self.fusable if outcome.crisis else ()
        return replace(self, steps=steps, outcome=outcome, fusable=fusable)


@dataclass(frozen=True)
class Attempt:
    """A character's Test, set up and priced but not yet taken. It can be given to `odds`.

    Attributes:
        paid: The sheet once the costs are met and the Wounds that bite are discarded.
        straining: The die that Stress makes a Strain Die, and the Stress spent.
        afterwards: The steps of costs that fall after the Test.
        lucky: A modifier, such as the Luck Gift, has a die of its own, which is rolled last.
        first: Each Hitch that is Testing, with the Test that must be passed before this one.
        unpaid: The sheet as it stays if one of those is failed.
        settled: Its outcome, if there is nothing to roll.
        company: The sheets of those who help, once they have done so.
        use: What is used and claimed, for the effects that follow the Test.
        unrolled: A routine or a reflex stands in for the character's own dice or cards.
    """

    test: testing.AnyTest
    paid: Change
    ingredients: tuple[str, ...] = ()
    straining: tuple[str, int] | None = None
    strained: tuple[str, ...] = ()
    afterwards: tuple[Step, ...] = ()
    lucky: bool = False
    first: tuple[tuple[str, DiceTest], ...] = ()
    unpaid: Sheet | None = None
    settled: Outcome | None = None
    company: Company = field(default_factory=dict, hash=False)
    use: Use | None = field(default=None, compare=False)
    unrolled: bool = False

    def __repr__(self) -> str:
        return clipped(f"<{self.paid.sheet.name}, yet to roll: {self.test!r}>")

    def roll(self, *, seed: int | None = None, faces: Faces = (), cards: Cards = ()) -> Rolled:
        """Take the Test, by chance or with the `faces` of real dice and with real `cards`.

        >>> import t13book as t13
        >>> t13.rolling.attempt(t13.sample("Rook the Red"), "Haymaker", 8).roll(faces="3 3")
        <Rook the Red: Moderate Success: 9 against 8>
        """
        roller, before = Roller(next_seed(seed), faces), list[Step]()
        for hitch, first in self.first:
            outcome = first.roll(faces=_faces(first, roller))
            before += [Step(f"{hitch} is Testing, so an extra Test comes first.", "Gnarl")]
            before += outcome.steps
            if outcome.result.grade < 0:
                before.append(Step("So the action is not attempted, and costs nothing.", "Gnarl"))
                # With no `test` it cannot be re-rolled into a pass that led nowhere.
                outcome = replace(outcome, name=f"The Test of {hitch}", test=None)
                return Rolled(self.unpaid or self.paid.sheet, tuple(before), outcome, stopped=True)
            before.append(Step(f"That gets past {hitch}.", "Gnarl"))
        test = self.test
        own = _faces(test, roller) if roller.typed and not self.settled else []
        if self.lucky:
            test = modified(test, [_rolled(modifier, roller) for modifier in modifiers_of(test)])
        roller.finish()
        taken = self.settled or testing.take(test, seed=seed, faces=own, cards=cards)
        outcome, *others = taken.outcomes if isinstance(taken, Standings) else (taken,)
        tally = Account(self.paid.sheet, steps=[*before, *self.paid.steps, *taken.steps])
        if self.straining:
            name, spent = self.straining
            throw = next(throw for throw in outcome.throws if throw.source.again)
            load = stress.load(tally.sheet, name)
            # Flesh Wounds or a smaller die can take it outside the range of the die on the sheet.
            shown = min(max(throw.total + load.strains, load.die.lowest), load.die.highest)
            tally.take(stress.spend(tally.sheet, name, spent, shown))
        for name in self.strained:
            change = stress.strain(tally.sheet, name)
            ruled = (replace(step, ruling="bought_dice_strain") for step in change.steps)
            tally.take(Change(change.sheet, tuple(ruled)))
        company, source = self.company, ""
        if self.use:
            chance = Roller(next_seed(seed)) if roller.typed else roller
            outcome, source = _read(self.use, outcome, chance, tally), self.use.sources[0].name
            company = aftermath.follow(self.use, tally, outcome, company)
        fusable = self.ingredients if outcome.crisis else ()
        steps = (*tally.steps, *self.afterwards)
        return Rolled(
            tally.sheet,
            steps,
            outcome,
            tuple(others),
            fusable,
            company,
            source=source,
            ingredients=self.ingredients,
        )

    def oppose(
        self,
        outcome: Outcome,
        key: str,
        company: Company,
        target: str = "",
        seed: int | None = None,
    ) -> Rolled:
        """Settle what follows for an opponent, whose dice or card were part of another's Test.

        `outcome` is theirs in a contest, and otherwise that of the `target` whom they opposed.
        `company` holds the sheets as that Test left them, with the opponent's own under `key`.
        """
        tally, source = Account(company[key]), ""
        if not isinstance(self.test, testing.CardContest):
            mirrored, facet = Result.graded(-outcome.result.grade), self.test.facet
            score, throws = int(outcome.target), outcome.opposing
            outcome = Outcome(mirrored, score, outcome.score, facet=facet, throws=throws)
            if isinstance(self.test, DiceTest) and throws:
                outcome = self.test.as_opponent(outcome)
            outcome = outcome.settled(self.test.modifiers)
            # The roller's own steps have said that it is Borderline.
            tally.steps += (step for step in outcome.steps if step.rule != "Borderline")
        if self.use:
            outcome = _read(self.use, outcome, Roller(seed), tally)
            source = self.use.sources[0].name
            company = aftermath.follow(self.use._replace(target=target), tally, outcome, company)
        steps = (*tally.steps, *self.afterwards)
        return Rolled(tally.sheet, steps, outcome, company=company, source=source)


def _read(use: Use, outcome: Outcome, roller: Roller, tally: Account) -> Outcome:
    """Find the Criticals and Fumbles that come from the Annex's cards, or from its other dice."""
    read = use_hooks.read_cards.relay(use.sources[0], outcome)
    tally.steps += read.steps[len(outcome.steps) :]
    return use_hooks.roll_beside.relay(use.sources[0], read, roller, tally)


def _faces(test: testing.AnyTest, roller: Roller) -> list[int]:
    return [face for dice in dice_in(test) for face in roller.roll(dice)]


def _rolled(modifier: Modifier, roller: Roller) -> Modifier:
    die = modifier.die
    return modifier.rolling(sum(roller.roll(die)) + die.modifier) if die else modifier
