"""A set-up that names its people, so that their sheets are read only when it starts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from t13book.character import Character, Sheet
from t13book.character.ready_extras import READY_EXTRAS, ready_extra
from t13book.core.models import Flag, Many, Model, Text
from t13book.core.names import fold
from t13book.ordeal.setup.entrants import ASheet, Entrant
from t13book.ordeal.setup.setup import Setup

PARTY = "party"
EXTRAS = tuple(name for kind in READY_EXTRAS.values() for name in kind)
_WHO = ("sheet", "key")


class Part(Entrant):
    """An entrant by name.

    Attributes:
        who: `party`, one of the adventure's own characters or a ready Extra. Beside a `key`, it
            is only what to call them if the roster has lost them.
        name: What they are called in this Ordeal, such as Wrecker for the ready Extra Trouble.
    """

    sheet: ASheet | None = None  # type: ignore[assignment]
    who: Text = ""
    name: Text = ""

    @property
    def called(self) -> str:
        return self.name or self.who or (self.sheet.name if self.sheet else self.key)

    @property
    def is_party(self) -> bool:
        return not self.key and fold(self.who) in (PARTY, fold("the party"))


class Plan(Setup):
    """A `Setup` whose entrants are named. `Company.staged` makes one that can be played."""

    entrants: Many[Part] = ()
    quick: Flag = True

    def __repr__(self) -> str:
        return f"<The plan of a {self.goal}>"

    def but(self, **changes: Any) -> "Plan":
        return Plan.of(dict(self) | changes)


def _fields(model: Model, kind: type[Model], without: Sequence[str] = ()) -> dict[str, Any]:
    """Leave out unknown keys too: a writer's private note may be under one."""
    return {name: getattr(model, name) for name in kind.model_fields if name not in without}


@cache
def _extras() -> dict[str, Character]:
    return {fold(name): ready_extra(name).character for name in EXTRAS}


@dataclass(frozen=True)
class Company:
    """Everyone whom a plan may name.

    Attributes:
        roster: The roster's sheets, by key.
        party: Each player's character. Those who are in the roster have their keys.
        cast: An adventure's own characters.
    """

    roster: Mapping[str, Sheet] = field(default_factory=dict)
    party: Sequence[Entrant] = ()
    cast: Sequence[Character] = ()

    @cached_property
    def _cast(self) -> dict[str, Character]:
        # A seat can open the sheets at its table, so the writer's notes stay behind.
        return {fold(member.name): member.but(notes="") for member in self.cast}

    def staged(self, plan: Plan) -> tuple[Setup, list[str]]:
        """Return the set-up with each sheet as it is now, and the names that have no sheet."""
        entrants, gone = [], []
        for part in plan.entrants:
            people = self._people(part)
            if not people and not part.is_party:
                gone.append(part.who or part.key)
            details = _fields(part, Entrant, _WHO)
            entrants += [person.but(**details) for person in people]
        return Setup.of(_fields(plan, Setup) | {"entrants": entrants}), gone

    def _people(self, part: Part) -> Sequence[Entrant]:
        if part.is_party:
            return self.party
        if part.key:
            sheet = self.roster.get(part.key)
            return [Entrant.of(sheet=sheet, key=part.key)] if sheet else []
        players = [hero for hero in self.party if fold(hero.sheet.name) == fold(part.who)]
        if players and not part.name:
            return players[:1]
        named = self._cast.get(fold(part.who)) or _extras().get(fold(part.who))
        character = part.sheet.character if part.sheet else named
        if character is None:
            return []
        return [Entrant.of(sheet=character.but(name=part.name.strip() or character.name))]

    def planned(self, setup: Setup) -> Plan:
        """Return the plan that `staged` would make this set-up from."""
        players = [entrant for entrant in setup.entrants if self._is_player(entrant)]
        details = [_fields(entrant, Entrant, _WHO) for entrant in players]
        together = len(players) == len(self.party) and all(own == details[0] for own in details)
        parts = []
        for entrant in setup.entrants:
            if not (together and self._is_player(entrant)):
                parts.append(_fields(entrant, Entrant, _WHO) | self._naming(entrant))
            elif entrant is players[0]:
                parts.append(details[0] | {"who": PARTY})
        return Plan.of(_fields(setup, Setup) | {"entrants": parts})

    def _is_player(self, entrant: Entrant) -> bool:
        return any(
            hero.key == entrant.key and (hero.key or hero.sheet.name == entrant.sheet.name)
            for hero in self.party
        )

    def _naming(self, entrant: Entrant) -> dict[str, Any]:
        character = entrant.sheet.character
        if entrant.key:
            return {"who": character.name, "key": entrant.key}
        if self._cast.get(fold(character.name)) == character:
            return {"who": character.name}
        for known in (_extras() | self._cast).values():
            if known.but(name=character.name) == character:
                renamed = character.name != known.name
                return {"who": known.name, "name": character.name if renamed else ""}
        return {"sheet": entrant.sheet}
