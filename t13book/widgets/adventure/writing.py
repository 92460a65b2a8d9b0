"""Writing an adventure on screen. Every change is saved as it is made."""

from collections.abc import Callable
from typing import Protocol

from t13book.character.model.edits import unused
from t13book.core.errors import T13Error
from t13book.core.names import fold, look_up
from t13book.core.words import listed
from t13book.store.adventures.adventure import Adventure, Scene
from t13book.store.adventures.plans import PARTY, Plan
from t13book.store.evenings.campaign import Campaign
from t13book.store.merging.tags import Tags
from t13book.widgets.book import Book
from t13book.widgets.kit import action

_MOST_UNDONE = 50
_OF_AN_ADVENTURE = {field: field for field in ("name", "summary", "notes")}
_OF_A_SCENE = {field: field for field in ("read_aloud", "notes")}
_PEOPLE = {field: field for field in ("cast", "party")}


class View(Protocol):
    book: Book
    campaign: Campaign
    scene: str

    def go_to_ordeals(self, **params: str) -> None: ...


class Writing:
    def __init__(self, view: View) -> None:
        self._view = view
        self.is_open = False
        # Each edit's adventure, by key, and what that held before and after.
        self._edits: list[tuple[str, Adventure, Adventure]] = []
        self._tags = Tags()

    def tag(self, key: str, adventure: Adventure, scene: Scene) -> str:
        """Return what controls call a scene. It outlasts a new name, as must what is typed next."""
        return self._tags.of(key, adventure.scenes)[adventure.scenes.index(scene)]

    def _name(self, key: str, tag: str) -> str:
        scenes = self._view.campaign.adventure(key).scenes
        return scenes[self._tags.index(key, scenes, tag)].name

    def can_undo(self, key: str) -> bool:
        return bool(self._edits) and self._edits[-1][0] == key

    def _change(self, key: str, edit: Callable[[Adventure], Adventure]) -> None:
        made = []

        def noted(before: Adventure) -> Adventure:
            try:
                made.append((key, before, edit(before)))
            except T13Error as error:
                raise T13Error(error.reason) from None
            return made[0][2]

        self._view.campaign.edit(key, noted)
        self._edits = [*self._edits, *made][-_MOST_UNDONE:]

    @action(repeats=True)
    def write_adventure(self, is_open: bool) -> None:
        self.is_open = is_open

    @action
    def undo_writing(self, key: str, edits: int) -> None:
        """`edits` is how many there were, which tells one press from the next."""
        if not self.can_undo(key):
            raise T13Error("There is nothing to undo.")
        _, before, after = self._edits.pop()

        def put_back(now: Adventure) -> Adventure:
            if now != after:
                raise T13Error("The adventure has changed since, so that was not undone.")
            return before

        self._view.campaign.edit(key, put_back)

    @property
    def count(self) -> int:
        return len(self._edits)

    @action
    def write_of_adventure(self, key: str, field: str, text: str) -> None:
        changes = {look_up(field, _OF_AN_ADVENTURE, "field"): text}
        self._change(key, lambda adventure: adventure.edit(**changes))

    @action
    def write_of_scene(self, key: str, tag: str, field: str, text: str) -> None:
        name, changes = self._name(key, tag), {look_up(field, _OF_A_SCENE, "field"): text}
        self._change(key, lambda adventure: adventure.with_scene(name, **changes))

    @action
    def name_scene(self, key: str, tag: str, new: str) -> None:
        old = self._name(key, tag)
        self._change(key, lambda adventure: adventure.with_scene(old, name=new))
        self._view.scene = new.strip()

    @action
    def add_scene(self, key: str, after: int) -> None:
        scenes = self._view.campaign.adventure(key).scenes
        new = Scene.of(name=unused(f"Scene {after + 1}", (scene.name for scene in scenes)))
        self._change(
            key, lambda now: now.edit(scenes=[*now.scenes[:after], new, *now.scenes[after:]])
        )
        self._view.scene = new.name

    @action
    def move_scene(self, key: str, tag: str, place: int) -> None:
        name = self._name(key, tag)

        def moved(adventure: Adventure) -> Adventure:
            scenes = [scene for scene in adventure.scenes if scene.name != name]
            scenes.insert(place, adventure.scene(name))
            return adventure.edit(scenes=scenes)

        self._change(key, moved)
        self._view.scene = name

    @action
    def remove_scene(self, key: str, tag: str) -> None:
        name = self._name(key, tag)

        def without(adventure: Adventure) -> Adventure:
            return adventure.edit(
                scenes=[scene for scene in adventure.scenes if scene.name != name]
            )

        self._change(key, without)

    @action
    def plan_scene(self, key: str, tag: str) -> None:
        """Open a scene's Ordeal in the set-up. A new one starts with the party in it."""
        name = self._name(key, tag)
        if self._view.campaign.adventure(key).scene(name).ordeal is None:
            plan = Plan.of(entrants=[{"who": PARTY}])
            self._change(key, lambda adventure: adventure.with_scene(name, ordeal=plan))
        self._view.scene = name
        self._view.go_to_ordeals(setup="Who", adventure=key, scene=name)

    @action
    def weigh_scene(self, key: str, tag: str) -> None:
        """Open a scene's set-up, and simulate it at once."""
        name = self._view.scene = self._name(key, tag)
        self._view.go_to_ordeals(setup="Who", adventure=key, scene=name, simulate="yes")

    @action
    def unplan_scene(self, key: str, tag: str) -> None:
        name = self._name(key, tag)
        self._change(key, lambda adventure: adventure.with_scene(name, ordeal=None))

    @action
    def copy_into_adventure(self, key: str, who: str, field: str) -> None:
        """Copy a roster's character in, in place of any of the same name."""
        field, new = look_up(field, _PEOPLE, "list"), self._view.book.whole(who).character

        def with_them(adventure: Adventure) -> Adventure:
            members = {fold(member.name): member for member in getattr(adventure, field)}
            old = members.get(fold(new.name), new)
            members[fold(new.name)] = new.but(notes=new.notes or old.notes)
            return adventure.edit(**{field: list(members.values())})

        self._change(key, with_them)

    @action
    def drop_from_adventure(self, key: str, name: str) -> None:
        def without(adventure: Adventure) -> Adventure:
            if scenes := adventure.scenes_with(name):
                raise T13Error(f"{name} is in {listed(scenes)}. Remove them from there first.")
            lists = {field: getattr(adventure, field) for field in _PEOPLE}
            return adventure.edit(
                **{
                    field: [member for member in members if member.name != name]
                    for field, members in lists.items()
                }
            )

        self._change(key, without)

    @action
    def copy_out_of_adventure(self, key: str, name: str) -> None:
        """Put a copy in the roster, where its sheet can be read and edited."""
        book, adventure = self._view.book, self._view.campaign.adventure(key)
        # Anyone can read the roster, so the notes on the cast stay behind.
        cast = (member.but(notes="") for member in adventure.cast)
        members = {member.name: member for member in (*cast, *adventure.party)}
        copy = self._view.campaign.in_roster(look_up(name, members, "character"))
        book.go("Characters", character=copy)
