"""Which Facets oppose each other, and which of each pair is Yang. A setting may change both."""

import re
from dataclasses import dataclass
from functools import cached_property

from t13book.core.errors import T13Error, quoted
from t13book.core.reprs import Brief
from t13book.rules.facets import PAIRS, Facet

_PLACES = {facet: place for place, pair in enumerate(PAIRS) for facet in pair}


@dataclass(frozen=True)
class Pairing(Brief):
    """Twelve pairs, Yang first, in the order of the I-Ching's lines.

    >>> anansi = Pairing.parse("Gossamer/Orthodox")
    >>> str(anansi), anansi.opposite(Facet.BURDEN).value
    ('Gossamer/Orthodox, Heresy/Burden', 'Heresy')
    """

    pairs: tuple[tuple[Facet, Facet], ...] = PAIRS

    @classmethod
    def parse(cls, typed: object) -> "Pairing":
        """Read the pairs that differ from the usual ones, each written as Yang/Yin."""
        if isinstance(typed, Pairing):
            return typed
        if isinstance(typed, dict):
            typed = [f"{yang}/{yin}" for yang, yin in typed.items()]
        text = ",".join(map(str, typed)) if isinstance(typed, list | tuple) else str(typed)
        pairing, named = STANDARD, set[Facet]()
        for pair in filter(str.strip, re.split("[,;]", text)):
            if pair.count("/") != 1:
                raise T13Error(f"Write a pair as in Gossamer/Orthodox, not {quoted(pair.strip())}.")
            yang, yin = map(Facet.parse, pair.split("/"))
            for facet in (yang, yin):
                if facet in named:
                    raise T13Error(f"{facet} is named twice, but a Facet is in only one pair.")
                named.add(facet)
            pairing = pairing.paired(yang, yin)
        return pairing

    def paired(self, yang: Facet, yin: Facet) -> "Pairing":
        """Set two Facets against each other. The two that they leave make a pair as well."""
        if yang is yin:
            raise T13Error(f"{yang} cannot oppose itself.")
        pairs = [(yang, yin), *(pair for pair in self.pairs if not {yang, yin} & set(pair))]
        left = {self.opposite(yang), self.opposite(yin)} - {yang, yin}
        if left:
            first, second = sorted(left, key=lambda facet: (not self.yang(facet), facet))
            pairs.append((first, second))
        return Pairing(tuple(sorted(pairs, key=lambda pair: (_PLACES[pair[0]], pair[0]))))

    @cached_property
    def _pair_of(self) -> dict[Facet, tuple[Facet, Facet]]:
        return {facet: pair for pair in self.pairs for facet in pair}

    def pair(self, facet: Facet) -> tuple[Facet, Facet]:
        return self._pair_of[facet]

    def opposite(self, facet: Facet) -> Facet:
        return self._pair_of[facet][self.yang(facet)]

    def yang(self, facet: Facet) -> bool:
        return self._pair_of[facet][0] is facet

    def tao(self, facet: Facet) -> str:
        return "Yang" if self.yang(facet) else "Yin"

    def unusual(self) -> "Pairing | None":
        """Return what a file holds for it, which is nothing for the usual pairs."""
        return None if self == STANDARD else self

    def __str__(self) -> str:
        return ", ".join(f"{yang}/{yin}" for yang, yin in self.pairs if (yang, yin) not in PAIRS)


STANDARD = Pairing()
