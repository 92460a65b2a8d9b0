"""The names of the Styles, as files hold them. What each does is in `t13book.effects`."""

from collections.abc import Mapping

from t13book.core.names import Term
from t13book.rules.facets import Facet


class Style(Term):
    """The Style of a Reserve: none, then one for each Facet from Awe to Zeal."""

    PLAIN = "Plain"
    ELEGANT = "Elegant"
    DESCENDANT = "Descendant"
    FINESSE = "Finesse"
    STRATEGY = "Strategy"
    ENIGMATIC = "Enigmatic"
    FURIOUS = "Furious"
    GRAPPLE = "Grapple"
    MISDIRECTION = "Misdirection"
    MOMENTUM = "Momentum"
    TRICKSTER = "Trickster"
    OBSERVANT = "Observant"
    LOOSE = "Loose"
    FOUL = "Foul"
    NATURAL = "Natural"
    TRADITIONAL = "Traditional"
    COMFORTING = "Comforting"
    RESTRAINED = "Restrained"
    DEFENSIVE = "Defensive"
    DREADFUL = "Dreadful"
    TACTICAL = "Tactical"
    DAZZLING = "Dazzling"
    BALANCE = "Balance"
    AIMING = "Aiming"
    SPEEDSTER = "Speedster"

    @classmethod
    def aliases(cls) -> Mapping[str, str]:
        return {"speed": "Speedster"}

    @classmethod
    def of(cls, facet: Facet) -> "Style":
        return _BY_FACET[facet]

    @property
    def facet(self) -> Facet | None:
        return _FACETS.get(self)


_BY_FACET = dict(zip(sorted(Facet), list(Style)[1:], strict=True))
_FACETS = {style: facet for facet, style in _BY_FACET.items()}
