"""Who takes part in a set-up, and on which side."""

from typing import Any

from t13book.core.errors import T13Error
from t13book.ordeal.setup.entrants import Entrant
from t13book.store.adventures.plans import Company, Part, Plan
from t13book.store.evenings.campaign import party_of
from t13book.store.samples import sample_files
from t13book.widgets.kit import action
from t13book.widgets.ordeal.planner import Planner
from t13book.widgets.ordeal.typed_edits import annexes_named, beside_its_field, replaced, with_typed

SIDES = ("Heroes", "Foes")


class Casting:
    def __init__(self, planner: Planner) -> None:
        self._planner, self.book = planner, planner.book

    @action
    def plan_computer(self, side: str, wanted: bool) -> None:
        others = [
            played
            for played in self._planner.setup.computer
            if self._planner.setup.side(played) != side
        ]
        self._planner.setup = self._planner.setup.edit(
            computer=[*others, side] if wanted else others
        )

    @action
    def enter(self, who: str = "", side: str = "", copies: str = "1") -> None:
        if not who:
            raise T13Error("The roster is empty. Make a character first.")
        side = self._planner.setup.side(side.strip()) or self.next_side
        entrant = Entrant.of(sheet=self.book.sheet(who), key=who, side=side, copies=copies)
        self._planner.seat((*self._planner.setup.entrants, entrant))

    @action
    def add_samples(self) -> None:
        self.book.poll()
        if not self.book.sheets():
            self.book.roster.add_files(
                [(file.name, file.read_bytes()) for file in sample_files().values()]
            )
            self.book.poll()

    def absent(self) -> list[Entrant]:
        """Return those of the party who have not been entered."""
        party = self._planner.scene.company().party if self._planner.scene else party_of(self.book)
        entered = {entrant.key or entrant.sheet.name for entrant in self._planner.setup.entrants}
        return [hero for hero in party if (hero.key or hero.sheet.name) not in entered]

    @action
    def enter_party(self) -> None:
        """They come first, as it is the first side that asks in a Parley and flees in a Chase."""
        entrants = self._planner.setup.entrants
        sides = (entrant.side for entrant in entrants if entrant.key in self.book.party)
        side = next(sides, self._planner.setup.side(SIDES[0]))
        self._planner.entrants.clear()
        self._planner.seat((*(hero.but(side=side) for hero in self.absent()), *entrants))

    @action
    def enter_foes(self, who: str, name: str = "", copies: str = "1") -> None:
        """Add a ready Extra, or one of the cast, to a side that the computer plays."""
        company = self._planner.scene.company() if self._planner.scene else Company()
        side = self.other_side(
            self._planner.setup.sides[0] if self._planner.setup.sides else SIDES[0]
        )
        if self._planner.setup.computer:
            side = self._planner.setup.side(self._planner.setup.computer[0])
        with beside_its_field():
            part = Part.of(who=who, name=name, side=side, copies=copies)
        is_new = side not in self._planner.setup.sides
        self._planner.seat(
            (*self._planner.setup.entrants, *company.staged(Plan.of(entrants=[part]))[0].entrants)
        )
        if is_new:
            self.plan_computer(side, True)

    @property
    def next_side(self) -> str:
        """The side last joined, so that it never changes unasked."""
        entrants = self._planner.setup.entrants
        return entrants[-1].side if entrants else SIDES[0]

    def other_side(self, side: str) -> str:
        sides = (*self._planner.setup.sides, *SIDES)
        return next(rival for rival in sides if rival != self._planner.setup.side(side))

    @action
    def plan_entrant(self, handle: str, field: str, value: Any) -> None:
        entrants, place = self._planner.setup.entrants, self._planner.entrants.place_of(handle)
        if field == "untrained":
            value = annexes_named(entrants[place].sheet, value)
        self._planner.seat(replaced(entrants, place, with_typed(entrants[place], **{field: value})))

    @action
    def change_side(self, handle: str, side: str) -> None:
        self.plan_entrant(handle, "side", side)

    @action
    def drop_entrant(self, handle: str) -> None:
        self._planner.seat(
            replaced(self._planner.setup.entrants, self._planner.entrants.remove(handle), None)
        )
