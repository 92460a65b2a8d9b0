"""An adventure: scenes in order, with what to read aloud, private notes and a cast."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Annotated, Self

from pydantic import AfterValidator, ValidationError, model_validator
from pydantic_core import InitErrorDetails

from t13book.character import Character, Sheet
from t13book.character.model import accounts
from t13book.core.documents import Commented, Place
from t13book.core.errors import T13Error, quoted
from t13book.core.labels import describe
from t13book.core.models import Many, Model, Name, Text
from t13book.core.names import fold, look_up, unknown
from t13book.core.words import counted, listed
from t13book.ordeal.setup.entrants import Entrant
from t13book.ordeal.setup.setup import Setup
from t13book.store.adventures.plans import EXTRAS, PARTY, Company, Plan

FORMAT = 1
MOST_SCENES = MOST_CHARACTERS = 100
# Finding the nearest name is slow, and a file may have thousands of slips.
_MOST_FAULTS = 20

Member = Annotated[Character, AfterValidator(accounts.balanced)]


class Scene(Model):
    """One part of an evening.

    Attributes:
        read_aloud: What the Referee tells the table.
        notes: What only the Referee reads.
        ordeal: What is played with cards. A scene without one is only talked through.
    """

    name: Name
    read_aloud: Text = ""
    notes: Text = ""
    ordeal: Plan | None = None

    def __repr__(self) -> str:
        return f"<{self.name}: a {self.ordeal.goal if self.ordeal else 'scene with no Ordeal'}>"


class Adventure(Model):
    """An ordered list of scenes, and the people in them.

    Attributes:
        summary: What players may be told beforehand.
        notes: What only the Referee reads.
        party: Ready characters, for players who have none.
        cast: The Referee's characters.

    >>> import t13book as t13
    >>> [scene.name for scene in t13.ready_adventure().scenes][:2]
    ['The dark tower', 'The eel-wife']
    """

    format: Text = ""
    name: Name
    summary: Text = ""
    notes: Text = ""
    scenes: Many[Scene] = ()
    party: Many[Member] = ()
    cast: Many[Member] = ()

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        faults = [
            InitErrorDetails(type="value_error", loc=place, input=None, ctx={"error": error})
            for place, error in islice(self._faults(), _MOST_FAULTS)
        ]
        if faults:
            # As pydantic's own kind of error, so that each is given its line.
            raise ValidationError.from_exception_data("Adventure", faults)
        return self

    def _faults(self) -> Iterator[tuple[Place, T13Error]]:
        limits = {"scenes": MOST_SCENES, "party": MOST_CHARACTERS, "cast": MOST_CHARACTERS}
        scenes, people = set[str](), set[str]()
        for key, most in limits.items():
            entries, taken = getattr(self, key), scenes if key == "scenes" else people
            if len(entries) > most:
                yield (key,), T13Error(f"This list is longer than the limit of {most} entries.")
                return
            for index, entry in enumerate(entries):
                if fold(entry.name) in taken:
                    twice = f"{quoted(entry.name)} is used twice. Give each a name of its own."
                    yield (key, index, "name"), T13Error(twice)
                taken.add(fold(entry.name))
        names = [PARTY, *(member.name for member in (*self.cast, *self.party)), *EXTRAS]
        known = set(map(fold, names))
        for index, scene in enumerate(self.scenes):
            for place, part in enumerate(scene.ordeal.entrants if scene.ordeal else ()):
                where = ("scenes", index, "ordeal", "entrants", place)
                if part.key or part.sheet or part.is_party or fold(part.who) in known:
                    continue
                if part.who:
                    yield (*where, "who"), unknown(part.who, names, "character or ready Extra")
                else:
                    yield where, T13Error("Say who this is, with “who:” and a name.")

    def __repr__(self) -> str:
        return f"<{self.name}: an adventure in {counted(len(self.scenes), 'scene')}>"

    def edit(self, **changes: object) -> "Adventure":
        return Adventure.of(dict(self) | changes)

    def scene(self, name: str) -> Scene:
        return look_up(name, {scene.name: scene for scene in self.scenes}, "scene")

    def with_scene(self, called: str, **changes: object) -> "Adventure":
        old = self.scene(called)
        new = Scene.of(dict(old) | changes)
        return self.edit(scenes=[new if scene is old else scene for scene in self.scenes])

    def scenes_with(self, who: str) -> list[str]:
        """Name the scenes whose Ordeals take someone from the cast."""
        return [
            scene.name
            for scene in self.scenes
            if scene.ordeal
            and any(fold(part.who) == fold(who) and not part.key for part in scene.ordeal.entrants)
        ]

    def company(self, party: Iterable[Entrant], roster: Mapping[str, Sheet]) -> Company:
        """Return everyone whom its scenes may name. With no party, the ready one stands in."""
        players = list(party) or [Entrant.of(sheet=member) for member in self.party]
        return Company(roster, players, (*self.party, *self.cast))

    def setup(self, scene: str, party: Iterable[Sheet] = ()) -> Setup:
        """Return a scene's Ordeal, to play or simulate, for the ready party or for another.

        >>> import t13book as t13
        >>> t13.ready_adventure().setup("The eel-wife", [t13.sample("Mara Quill")])
        <The eel-wife: a Parley at Low Stakes, with Mara Quill and Gudrun Pell>
        """
        players = (Entrant.of(sheet=sheet) for sheet in party)
        return self.staged(scene, self.company(players, {}))

    def plan(self, scene: str) -> Plan:
        """Return a scene's plan, which takes the scene's name unless it has its own."""
        found = self.scene(scene)
        if found.ordeal is None:
            raise T13Error(f"{quoted(found.name)} has no Ordeal.")
        return (
            found.ordeal if found.ordeal.name != Plan().name else found.ordeal.but(name=found.name)
        )

    def staged(self, scene: str, company: Company) -> Setup:
        plan = self.plan(scene)
        if not company.party and any(part.is_party for part in plan.entrants):
            raise T13Error("There is no party yet. Choose the players' characters first.")
        setup, gone = company.staged(plan)
        if gone:
            raise T13Error(f"The roster has no sheet for {listed(gone)}.")
        return setup

    def standing_alone(self, roster: Mapping[str, Sheet]) -> "Adventure":
        """Copy into the cast whomever the scenes take from a roster, so that it can be shared."""
        cast = {fold(member.name): member for member in (*self.party, *self.cast)}
        scenes = []
        for scene in self.scenes:
            parts = []
            for part in scene.ordeal.entrants if scene.ordeal else ():
                if part.key in roster:
                    character = roster[part.key].character
                    cast.setdefault(fold(character.name), character)
                    part = part.but(key="", who=character.name)
                parts.append(part)
            scenes.append(scene.but(ordeal=scene.ordeal and scene.ordeal.but(entrants=parts)))
        return self.edit(scenes=scenes, cast=list(cast.values())[len(self.party) :])

    def doubts(self) -> Iterator[tuple[Place, str]]:
        """Yield what its file holds that is not used, or may not have been meant."""
        for place, meant in islice(self.unknown_keys(), _MOST_FAULTS):
            where = f" in {describe(place[:-1], self)}" if place[:-1] else ""
            advice = f" Did you mean {quoted(meant)}?" if meant else ""
            yield place, f"The key {quoted(place[-1])}{where} is unknown, and not used.{advice}"
        for place, part in self.parts():
            for key, text in part.__dict__.items():
                if isinstance(text, Commented) and key != "format":
                    comment = quoted(text.comment.strip())
                    cut = f"{describe((*place, key), self)} ends before {comment}, a comment."
                    yield (*place, key), f"{cut} Text with a # in it needs quotes."
