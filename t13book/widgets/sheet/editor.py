"""Edits to the shown sheet. None is saved until Save is pressed."""

from t13book.character import Character, archetypes, gear
from t13book.character.creation.ideas import ready_hitch
from t13book.character.figures import iching
from t13book.character.figures.statblock import GROUPINGS, as_maker
from t13book.character.model import edits
from t13book.character.model.character import Annex, Hitch, Proficiency
from t13book.character.stress import stress
from t13book.core.documents import Place
from t13book.core.errors import T13Error
from t13book.core.labels import label
from t13book.core.names import look_up
from t13book.rules.facets import AVERAGE_BOON, Facet
from t13book.rules.pairing import STANDARD, Pairing
from t13book.store.merging.lineage import name_of
from t13book.widgets.kit import action
from t13book.widgets.sheet.stand import Address, Stand

# No key holds a slash.
STRANGER, AS_NOTED = "/stranger", "/noted"


class Editor:
    def __init__(self, stand: Stand) -> None:
        self.stand = stand

    @property
    def _character(self) -> Character:
        return self.stand.sheet.character

    @action
    def toggle(self, address: Address) -> None:
        """Open an entry's editor, or close it."""
        self.stand.editing = () if self.stand.editing == tuple(address) else tuple(address)
        self.stand.said, self.stand.added = None, ()

    @action
    def put(self, address: Address, value: object) -> None:
        place = self.stand.locate(address)
        try:
            changed = edits.put(self._character, place, value)
        except T13Error as error:
            # The message goes beside the control, which already says which field it is.
            raise T13Error(error.reason) from None
        self.stand.edit(changed, f"the change to {self._called(place)}")

    @action
    def put_typed(self, address: Address, text: str) -> None:
        """Set a field that also has a list to choose from. An empty box changes nothing."""
        if text.strip():
            self.put(address, text)

    @action
    def append(self, address: Address, value: str) -> None:
        if value.strip():
            place = self.stand.locate(address)
            changed = edits.add(self._character, place, value)
            self.stand.edit(changed, f"the change to {self._called(place)}")

    @action
    def add(self, address: Address) -> None:
        """Add a blank entry to a list, and open its editor."""
        blank = edits.BLANKS[address[-1]]
        changed = edits.add(self._character, self.stand.locate(address), blank)
        self.stand.edit(changed, f"adding {name_of(blank)}")
        self.stand.editing = self.stand.added = self.stand.entries(address)[-1]

    @action
    def remove(self, address: Address) -> None:
        place = self.stand.locate(address)
        what = f"removing {self._called(place)}"
        after = self.stand.sheet.showing(edits.remove(self._character, place))
        if after.character.stress != self._character.stress:
            after = stress.carried(after).sheet
        if isinstance(place[-1], int):
            self.stand.retire(address)
        self.stand.edit(after.character, what)
        # Taking a Proficiency out of a Hitch leaves the Hitch's editor open.
        if self.stand.editing != tuple(address[:-2]):
            self.stand.editing = ()

    @action(repeats=True)
    def move(self, address: Address, by: int) -> None:
        place = self.stand.locate(address)
        self.stand.edit(edits.move(self._character, place, by), f"moving {self._called(place)}")

    def _called(self, place: Place) -> str:
        """Name the entry that a place is in, for saying what was undone."""
        entries = (
            edits.part(self._character, place[:depth])
            for depth in (4, 2)
            if depth <= len(place) and isinstance(place[depth - 1], int)
        )
        names = (entry.name for entry in entries if isinstance(entry, Annex | Hitch | Proficiency))
        return next(names, label(str(place[0])))

    @action
    def set_facet(self, name: str, boon: str) -> None:
        changed = edits.set_facet(self._character, Facet.parse(name), boon)
        self.stand.edit(changed, f"the change to {name}")

    @action
    def join(self, name: str, joined: bool) -> None:
        changed = edits.set_joined(self._character, Facet.parse(name), joined)
        self.stand.edit(changed, f"{'joining' if joined else 'unjoining'} {name}")

    @action
    def oppose(self, name: str, other: str) -> None:
        """Give a Facet another opposite. It keeps its own Tao."""
        pairing, pair = self._character.pairing, (Facet.parse(name), Facet.parse(other))
        self._pair(pairing.paired(*(pair if pairing.yang(pair[0]) else pair[::-1])))

    @action
    def flip(self, name: str) -> None:
        """Swap the Yin and the Yang of a Facet's pair."""
        pairing = self._character.pairing
        yang, yin = pairing.pair(Facet.parse(name))
        self._pair(pairing.paired(yin, yang))

    @action
    def usual_pairs(self) -> None:
        self._pair(STANDARD)

    def _pair(self, pairing: Pairing) -> None:
        # Pairs belong to the setting, so they are the same for every self.
        before = self.stand.host.character
        changed = edits.set_pairs(before, pairing)
        self.stand.book.edit(self.stand.key, changed, "the change to the pairs")
        moved = " ".join(edits.moved_boons(before, changed))
        self.stand.say(moved or "No Boon has changed.", "facets")

    @action
    def cast(self) -> None:
        self.stand.edit(iching.cast(self._character), "rolling the hexagrams")

    @action
    def group(self, grouping: str) -> None:
        stats = look_up(grouping, GROUPINGS, "grouping") if grouping else ()
        self.put(["stats"], dict.fromkeys(stats, AVERAGE_BOON))

    @action
    def draw_card(self, card: str) -> None:
        change = archetypes.draw(self.stand.sheet, card.strip() or None)
        self.stand.edit(change.sheet.character, "that draw")
        self.stand.say(change.steps[-1].text, "card")

    @action
    def made_by(self, address: Address, key: str) -> None:
        """Build a Descendant on its owner's Facets, a stranger's, or a roster character's."""
        if key in ("", STRANGER):
            self.put([*address, "maker"], key and {"name": "Someone else"})
        elif key != AS_NOTED:
            self.put([*address, "maker"], as_maker(self.stand.book.whole(key).block).plain())

    @action
    def learn(self, name: str, facet: str) -> None:
        self.knot((), name, facet)

    @action
    def knot(self, address: Address, name: str, facet: str) -> None:
        """Add a Proficiency to the Hitch at `address` or, with none, to the character."""
        if not name.strip():
            raise T13Error("Give the Proficiency a name, such as Riding.")
        known = {"name": name.strip(), "facet": facet}
        changed = edits.add(self._character, (*self.stand.locate(address), "proficiencies"), known)
        self.stand.edit(changed, f"adding {name}")

    @action
    def equip(self, name: str) -> None:
        if name:
            self.stand.edit(gear.equip(self._character, name), f"adding {name}")

    @action
    def burden(self, name: str) -> None:
        """Add the ready Hitch of a Facet."""
        hitch = ready_hitch(self.stand.sheet.block, Facet.parse(name))
        self.stand.edit(edits.add(self._character, ("hitches",), hitch), f"adding {hitch['name']}")

    @action
    def fix(self, key: str) -> None:
        fixes = {found.key: found.fix for found in reversed(self.stand.sheet.findings)}
        if remedy := fixes.get(key):
            self.stand.edit(remedy().but(enhanced=self._character.enhanced), "that fix")

    @action
    def waive(self, key: str, waived: bool) -> None:
        others = tuple(waived for waived in self._character.waived if waived != key)
        changed = self._character.but(waived=(*others, key) if waived else others)
        self.stand.edit(changed, "allowing it" if waived else "enforcing it")
