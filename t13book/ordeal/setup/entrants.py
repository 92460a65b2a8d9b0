"""Those who take part, as they are set up."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from pydantic import Field

from t13book.character.model import accounts
from t13book.character.model.character import Character
from t13book.character.model.edits import unused
from t13book.character.model.fields import Amount
from t13book.character.model.kinds import CharacterModel
from t13book.character.model.migration import opened, stamped
from t13book.character.model.styles import Style
from t13book.character.sheet import Sheet
from t13book.core.decisions import REFEREE
from t13book.core.models import Flag, Keyed, Many, Model, Name, Read, Text, between, one_of
from t13book.core.names import fold, look_up
from t13book.ordeal.setup.kinds import Standing
from t13book.ordeal.setup.stages import StageNumber

MOST_PLAYERS = 50
FURTHEST = 1_000_000


def _sheet(given: Any) -> Sheet:
    if isinstance(given, Sheet):
        return given
    return Sheet(given if isinstance(given, Character) else opened(given))


ASheet = Annotated[Sheet, Read(_sheet, {"type": "object"}, lambda sheet: stamped(sheet.character))]


class Entrant(Model):
    """Someone who takes part.

    Attributes:
        key: The roster file that results go back to. Copies never write back.
        proficiencies: How many apply to this Ordeal; by default, all that they have.
        stage: The Stage that they start on.
        goal: The Stage whose passing ends the Ordeal for them; by default, the last.
        levels: The Success Levels, or below 0 the Failure Levels, that they bring.
        at: Where they stand, in metres along a line; by default, with their side.
        place: Their square or place on a map; by default, with their side.
        shoots: Their Physical attacks can be made from a distance.
        untrained: The Annexes and Descendants that they are not Proficient with.
        triggered: The `known_triggers` that their sheet here has no ledger lines for.

    >>> import t13book as t13
    >>> t13.ordeal.Entrant.of(sheet=t13.sample("Midden Rat"), side="Rats", copies=3).copies
    3
    """

    sheet: ASheet
    side: Name = "Heroes"
    key: Text = ""
    copies: Annotated[int, between(1, MOST_PLAYERS)] = 1
    proficiencies: Annotated[int, between(0, 1000)] | None = None
    style: Annotated[Style, one_of(Style)] = Style.PLAIN
    standing: Annotated[Standing, one_of(Standing)] | None = None
    stage: StageNumber = Field(1, title="First Stage")
    goal: StageNumber | None = Field(None, title="Goal Stage")
    stakes: Text = ""
    levels: Annotated[int, between(-20, 20)] = Field(0, title="Success Levels")
    at: Annotated[int, between(-FURTHEST, FURTHEST)] | None = Field(None, title="Stands at")
    place: Text = ""
    shoots: Flag = False
    untrained: Many[Name] = ()
    triggered: Keyed[Name, Amount] = {}  # noqa: RUF012

    @property
    def known_triggers(self) -> Counter[str]:
        """How many rewards of each Hitch on their roster sheet are no news to the table."""
        return Counter(self.triggered) | accounts.triggers(self.sheet.character)

    def edit(self, **changes: Any) -> "Entrant":
        """Copy with some fields changed."""
        self.check_keys(changes)
        after = Entrant.of(dict(self) | changes)
        if after.sheet.name != self.sheet.name and "key" not in changes:
            # Someone else's results must not go back to this character's file.
            return after.but(key="")
        return after

    @property
    def extra(self) -> bool:
        return self.sheet.character.model is CharacterModel.EXTRA

    @property
    def writes_back(self) -> bool:
        """Extras and copies are only borrowed, so their results go to no sheet."""
        return self.copies == 1 and not self.extra

    @property
    def applicable(self) -> int:
        """The Proficiencies that count, of which no more than four matter."""
        return self.applicable_with(self.sheet)

    def applicable_with(self, sheet: Sheet) -> int:
        """Count them for a later state of the sheet. A Blockage takes the others first."""
        rating, free = sheet.character.rating, len(sheet.proficiencies)
        stated = (
            rating.proficiencies if rating and self.proficiencies is None else self.proficiencies
        )
        if stated is None:
            return min(free, 4)
        return min(stated, max(stated - sheet.block.hindrance.blocked, free), 4)

    def names(self, taken: Iterable[str]) -> Iterator[str]:
        """Yield a name for each copy that nobody at the table has yet."""
        used, stem, count = {*map(fold, taken), fold(REFEREE)}, self.sheet.name[:60], 0
        for _ in range(self.copies):
            name = stem
            while fold(name) in used or (self.copies > 1 and name == stem):
                count += 1
                name = f"{stem} {count + (self.copies == 1)}"
            used.add(fold(name))
            yield name


def place_of(name: str, entrants: Iterable[Entrant]) -> int:
    """Find an entrant in a list. A second of one name is numbered, as in “Guard 2”."""
    places: dict[str, int] = {}
    for place, entrant in enumerate(entrants):
        places[unused(entrant.sheet.name, places)] = place
    return look_up(name, places, "entrant")
