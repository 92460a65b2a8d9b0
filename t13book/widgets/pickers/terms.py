"""Drop-down lists of the game's fixed words."""

from typing import Any

import ipywidgets as w
import traitlets

from t13book.core.errors import T13Error
from t13book.core.words import listed
from t13book.rules.facets import Facet
from t13book.rules.stakes import NAMED_STAKES, Stakes
from t13book.widgets.kit.traits import Described

# A stock control is a fixed 300 px wide, which is more than a cell has on a phone.
FITS_A_PHONE = {"max_width": "calc(100% - 4px)"}


class StakesPicker(Described, w.Dropdown):
    """A drop-down list whose `value` is a `Stakes`.

    Args:
        value: A name such as "high", or a `Stakes`. Custom ones join the list.
        description: The label.
        **settings: Anything else that `ipywidgets.Dropdown` takes.

    >>> from t13book.widgets import StakesPicker
    >>> picker = StakesPicker()
    >>> picker.value = "low"
    >>> picker.value.multiplier
    3
    """

    def __init__(
        self, value: str | Stakes = "high", *, description: str = "Stakes", **settings: Any
    ) -> None:
        stakes = Stakes.parse(value)
        offered = dict.fromkeys([*NAMED_STAKES.values(), stakes])
        settings = {"options": list(offered), "layout": FITS_A_PHONE} | settings
        super().__init__(value=stakes, description=description, **settings)

    @traitlets.validate("value")
    def _validate_value(self, proposal: Any) -> Stakes:
        stakes = Stakes.parse(proposal.value)
        if stakes not in self._options_values:
            # Setting `options` would choose the first of them on the way.
            self._options_values += (stakes,)
            self.set_trait("_options_labels", (*self._options_labels, stakes.name))
        return stakes

    def gist(self) -> str:
        return str(self.value)


class FacetPicker(Described, w.Dropdown):
    """A drop-down list whose `value` is a `Facet`.

    Args:
        value: A Facet or its name; by default the first in the list.
        description: The label.
        **settings: Anything else that `ipywidgets.Dropdown` takes.

    >>> from t13book.widgets import FacetPicker
    >>> print(FacetPicker("trial").value.suit)
    Spades
    """

    def __init__(
        self, value: str | Facet = Facet.AWE, *, description: str = "Facet", **settings: Any
    ) -> None:
        offered = [(f"{facet} {facet.suit.symbol}", facet) for facet in Facet]
        settings = {"options": offered, "layout": FITS_A_PHONE} | settings
        super().__init__(value=Facet.parse(value), description=description, **settings)

    @traitlets.validate("value")
    def _validate_value(self, proposal: Any) -> Facet:
        facet = Facet.parse(proposal.value)
        if facet not in self._options_values:
            raise T13Error(f"{facet} is not in this list: {listed(self._options_values)}.")
        return facet

    def gist(self) -> str:
        return str(self.value)
