"""Everything that the game names after one Facet."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from markupsafe import Markup

from t13book.character import Character, Sheet
from t13book.character.figures.auras import TANGLES, Tangle
from t13book.character.figures.gnarls import GNARLS, Knot
from t13book.character.model.character import Hitch
from t13book.character.model.held import Held
from t13book.core.hooks import EFFECTS, Effect
from t13book.learn.guide.cards import deck
from t13book.learn.guide.entries import TEMPLATES, Reading, in_a_cell, matching
from t13book.rules.cards import Card
from t13book.rules.facets import AVERAGE_BOON, Facet


@dataclass(frozen=True)
class FacetGuide:
    """A Facet, the cards that stand for it alone, and its `effects` at Boon 13."""

    facet: Facet
    cards: tuple[Card, ...]
    effects: tuple[Reading, ...]

    @property
    def facts(self) -> dict[str, str]:
        lore = self.facet.lore
        return {
            "Opposite": self.facet.opposite,
            "Sway": lore.sway,
            "Incarna": lore.incarna,
            "Attack": lore.attack,
            "Hitch": lore.hitch,
            "Positive emotions": ", ".join(lore.positive),
            "Negative emotions": ", ".join(lore.negative),
        }

    @property
    def names(self) -> list[str]:
        lore = self.facet.lore
        named = [lore.sway, lore.incarna, lore.attack, lore.hitch, *lore.positive, *lore.negative]
        return [self.facet, *named, *(reading.name for reading in self.effects)]

    @property
    def texts(self) -> list[str]:
        lore = self.facet.lore
        effects = (f"{reading.kind} {reading.text}" for reading in self.effects)
        return [lore.tests, lore.tao, lore.suit, *effects]

    def draw(self) -> Markup:
        return TEMPLATES.render("facet.html", guide=self, boon=AVERAGE_BOON)

    def __repr__(self) -> str:
        return f"<{self.facet}: the {self.facet.lore.tao} Facet of {self.facet.lore.tests}>"

    def _repr_html_(self) -> str:
        return in_a_cell(self.draw())


def at_average_boon(effect: Effect[Any]) -> Held:
    """Return a Facet's effect as someone with an average Boon, or Bane, would hold it."""
    if effect.family is GNARLS:
        hitch = Hitch.of(name=effect.key, facet=effect.key, bane=AVERAGE_BOON)
        return Knot(effect, AVERAGE_BOON, hitch=hitch)
    if effect.family is TANGLES:
        # A Tangle's figures come from its Annex's Auras.
        roles = dict.fromkeys(("name", "root", "channel", "tangle"), effect.key)
        annex = roles | {"umbrals": [effect.key], "nimbeds": [effect.key]}
        (source,) = Sheet(Character.of(annexes=[annex], scale=0)).annexes
        return Tangle(effect, AVERAGE_BOON, source=source)
    return Held(effect, AVERAGE_BOON)


def facet_guide(name: str) -> FacetGuide:
    """Return a Facet's cards, and every effect that it gives.

    >>> import t13book as t13
    >>> {reading.kind: reading.name for reading in t13.facet_guide("Key").effects}["Persona"]
    'Sleuth'
    """
    return _guide(Facet.parse(name))


@cache
def _guide(facet: Facet) -> FacetGuide:
    given = (effect for effect in EFFECTS.values() if effect.key is facet)
    readings = (
        Reading(effect.family.name, effect.name, at_average_boon(effect).text) for effect in given
    )
    cards = tuple(guide.card for guide in deck() if guide.facets == (facet,))
    return FacetGuide(facet, cards, tuple(sorted(readings, key=lambda reading: reading.kind)))


def every_facet() -> list[FacetGuide]:
    return [_guide(facet) for facet in Facet]


def search_facets(words: str) -> list[FacetGuide]:
    """Return the Facets that mention `words`, best first. With no words, that is all of them."""
    found = matching(every_facet(), words)
    return sorted(found, key=lambda guide: guide.facet is not Facet.called(words))
