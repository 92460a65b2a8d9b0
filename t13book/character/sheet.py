"""A character's sheet: its figures, the edits that it takes, and the rules that it breaks."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from t13book.character.creation import checks
from t13book.character.creation.problem import Problem
from t13book.character.figures.frames import Annexes, Ledger
from t13book.character.figures.sheet_figures import SheetFigures
from t13book.character.model import keyword_edits
from t13book.character.model.character import Character, Descendant, Hitch
from t13book.character.model.migration import opened, stamped
from t13book.core.signatures import passing_to
from t13book.core.steps import Step
from t13book.draw.html import Explained
from t13book.rules.house import HouseRules

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Sheet(SheetFigures, Explained):
    """A character under a table's house rules.

    `files` holds the bytes last read from or written to each path, so that saving can tell
    whether someone else has changed the file since.

    >>> from t13book import Character, Sheet
    >>> sheet = Sheet(Character.of(name="Desi", persona="Key", core="Craft"))
    >>> sheet.personality.boon, sheet.edit(facets={"Key": 16}).personality.boon
    (21, 23)
    """

    @passing_to(Character, changes=True)
    def edit(self, **fields: Any) -> "Sheet":
        """Return a sheet with some fields changed, given as a file would give them.

        A mapping such as `facets` changes only the keys that it names, and a list is replaced
        whole. None puts a field, or one key, back to its default.

        >>> import t13book as t13
        >>> mara = t13.sample("Mara Quill").edit(facets={"Trial": 20})
        >>> mara.facet("Trial"), mara.facet("Key")
        (20, 16)
        """
        return self.showing(keyword_edits.with_fields(self.character, fields))

    @passing_to(Descendant, changes=True)
    def edit_annex(self, annex: str, /, **fields: Any) -> "Sheet":
        """Return a sheet with some fields of one Annex or Descendant changed.

        >>> import t13book as t13
        >>> t13.sample("Mara Quill").edit_annex("Stiletto", boon=40).annex("Stiletto").boon
        40
        """
        return self.showing(keyword_edits.with_annex(self.character, annex, fields))

    @passing_to(Hitch, changes=True)
    def edit_hitch(self, hitch: str, /, **fields: Any) -> "Sheet":
        """Return a sheet with some fields of one Hitch changed.

        >>> import t13book as t13
        >>> t13.sample("Mara Quill").edit_hitch("Light fingers", bane=12).character.hitches[1].bane
        12
        """
        return self.showing(keyword_edits.with_hitch(self.character, hitch, fields))

    @property
    def ledger(self) -> Ledger:
        return Ledger(self.character.ledger)

    def frame(self) -> "pd.DataFrame":
        """Return a DataFrame with a row for the Personality, each Annex and each Descendant.

        >>> import t13book as t13
        >>> t13.sample("Mara Quill").frame().query("mode == 'Physical'")["name"].tolist()
        ['Stiletto']
        """
        return Annexes(self.sources.values()).frame()

    @cached_property
    def findings(self) -> tuple[Problem, ...]:
        """Every problem and hint, waived or not."""
        return tuple(checks.findings(self.unlent))

    def problems(self) -> list[Problem]:
        """Return the creation rules that are broken and have not been waived.

        >>> import t13book as t13
        >>> print(*t13.sample("Mara Quill").edit(scale=3).problems())
        Scale is at most the number of Hitches, 2, not 3.
        """
        return [found for found in self.findings if found.stands(self.character)]

    def hints(self) -> list[Problem]:
        """Return what is merely unfinished or unusual."""
        return [found for found in self.findings if found.hint and not found.waived(self.character)]

    @property
    def steps(self) -> tuple[Step, ...]:
        return (*self.personality.steps, *self.max_chi.steps, *self.pool_limit.steps)

    def headline(self) -> str:
        return f"{self.name}, {self.kind}"

    def __repr__(self) -> str:
        return f"<Sheet of {self.headline()}>"

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        """Let a saved game hold sheets, as the character and the rules that they derive from."""

        def read(data: Any) -> Sheet:
            if not isinstance(data, dict):
                raise ValueError("This must hold a character and its house rules.")
            return cls(opened(data.get("character")), HouseRules.of(data.get("rules")))

        def write(sheet: Sheet) -> dict[str, Any]:
            return {"character": stamped(sheet.character), "rules": sheet.rules.plain()}

        writer = core_schema.plain_serializer_function_ser_schema(write)
        return core_schema.no_info_plain_validator_function(read, serialization=writer)
