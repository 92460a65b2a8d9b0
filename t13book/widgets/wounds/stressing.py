"""The Stress list's actions."""

from t13book.character import stress
from t13book.character.change import Change
from t13book.combat import distress, replenish, roll_shock
from t13book.core.errors import T13Error
from t13book.core.names import look_up, whole
from t13book.core.steps import Step
from t13book.rules.dice import Roller
from t13book.widgets.kit import action
from t13book.widgets.wounds.base import Care

KINDS = ("Stress", "Strains", "Shocks")


class StressCare(Care):
    @action
    def stress_change(self, how: str, amount: str, kind: str, die: str) -> None:
        sheet, count = self.sheet, whole(amount, "The amount", 1)
        kind = look_up(kind, dict(zip(KINDS, KINDS, strict=True)), "kind of Stress")
        if how == "Relieve":
            points, strains, shocks = (count * (kind == one) for one in KINDS)
            self.record("relief", stress.relieve(sheet, points, strains, shocks, die))
        elif how == "Cancel with Chi" and kind != "Stress":
            raise T13Error("Only Stress can be cancelled as it comes.")
        elif how == "Cancel with Chi":
            self.record("cancelling Stress", stress.cancel(sheet, count))
        elif kind == "Stress":
            self.record("Stress", stress.gain(sheet, count, die))
        else:
            gain = stress.strain if kind == "Strains" else stress.shock
            self.record(kind, gain(sheet, die or sheet.personality.name, count))

    @action
    def stress_buy_off(self, die: str) -> None:
        self.record(f"clearing {die}", stress.buy_off(self.sheet, die))

    @action
    def stress_rest(self, die: str) -> None:
        self.record("rest", stress.rest(self.sheet, die))

    @action
    def stress_roll(self, die: str, roll: str = "", card: str = "") -> None:
        rolled = whole(roll, "The roll") if roll.strip() else None
        self.record("a Shock roll", roll_shock(self.sheet, die, roll=rolled, played=card or None))

    @action
    def stress_distress(self, card: str, die: str, pay: bool) -> None:
        rolled = whole(die, "The d6", 1, 6) if die.strip() else None
        self.record("a Distress", distress(self.sheet, card, pay=pay, die=rolled))

    @action
    def stress_end_distress(self, place: int) -> None:
        held = self.sheet.character.distress
        after = self.sheet.character.but(distress=held[:place] + held[place + 1 :])
        step = Step("The Distress has passed, and its slot is free.", "Distress")
        self.record("ending a Distress", Change(self.sheet.showing(after), (step,)))

    @action
    def stress_drama(self, tension: str) -> None:
        self.report(stress.drama(self.sheet, whole(tension, "The Tension Level", 1, 6)))

    @action
    def stress_replenish(self, facet: str, points: str, score: str) -> None:
        die = self.sheet.annex(facet).die
        rolled = score.strip() or sum(Roller().roll(die)) + die.modifier
        wanted, rolled = whole(points, "The points", 1), whole(rolled, "The Score")
        self.record("replenishing Sway", replenish(self.sheet, facet, wanted, rolled))
