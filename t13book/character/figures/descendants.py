"""What a Descendant has beyond its Master Annex: lesser Annexes, a price and stored Chi."""

import math
from functools import cached_property
from typing import Self

from t13book.character.figures.annexes import AnnexSheet
from t13book.character.figures.statblock import Statblock
from t13book.character.model import figure_hooks
from t13book.character.model.character import Descendant
from t13book.character.model.shapes import Grade, Pricing
from t13book.core.steps import Figure, figure
from t13book.core.words import number
from t13book.rules.boons import reduce_whole, value


class DescendantSheet(AnnexSheet):
    """A Descendant, which acts through its Master Annex."""

    def __init__(self, block: Statblock, descendant: Descendant) -> None:
        super().__init__(block, descendant, descendant)
        self.descendant = descendant

    def under(self, block: Statblock) -> Self:
        later = super().under(block)
        later.lesser = tuple([annex.under(block) for annex in self.lesser])
        return later

    @cached_property
    def lesser(self) -> tuple[AnnexSheet, ...]:
        owned = self.descendant
        return tuple(AnnexSheet(self.block, annex, owned) for annex in owned.annexes)

    @property
    def most_lesser(self) -> int:
        return int(self.boon.score) + sum(figure_hooks.lesser_annexes.each(self))

    @property
    def weapon(self) -> bool:
        return super().weapon or (bool(self.descendant.size) and not self.descendant.soak)

    @cached_property
    def price(self) -> Figure:
        base = self.type.shape.descendant_price
        lesser = sum(reduce_whole(annex.cost) for annex in self.lesser)
        banes = sum(hitch.bane for hitch in self.descendant.hitches)
        plain = base + self.cost + lesser - banes
        terms = f"Base {base} + Master Annex {number(self.cost)}"
        if self.lesser:
            terms += f" + lesser Annexes, each Reduced, {lesser}"
        if banes:
            terms += f" − Banes {banes}"
        summed = figure(plain, f"{terms} = {number(plain)} Chi.", "Price", *self.cost.steps)
        pricing, reduced = self.descendant.pricing, reduce_whole(plain)
        steps = [reduced, 2 * reduced, plain, 2 * plain, 3 * plain, value(plain)]
        total = max(steps[list(Pricing).index(pricing)], base)
        if total == plain:
            return summed
        text = f"Priced as {pricing}, and never below its base, it costs {number(total)} Chi."
        return figure(total, text, "Price", *summed.steps)

    @property
    def max_chi(self) -> int | None:
        """The Chi that it can store; None for an Artefact, which has no limit."""
        top = self.top_rolls
        limits = {None: 0, Grade.TROPHY: top, Grade.PRIZE: value(top), Grade.ARTEFACT: None}
        return limits[self.descendant.grade]

    @property
    def earned(self) -> tuple[int, int]:
        """The Edges and Glows that its stored Chi has earned."""
        grade, chi, top = self.descendant.grade, self.descendant.chi, max(self.top_rolls, 1)
        if grade in (None, Grade.TROPHY):
            return int(grade is not None), 0
        full = value(top)
        edges = max(math.ceil(min(chi, full) / top), 1)
        return edges, min(chi // full, edges if grade is Grade.ARTEFACT else 1)

    @property
    def wounds_held(self) -> int:
        return 1 + len(self.lesser) + sum(figure_hooks.wounds_held.each(self))
