"""The attacks played in one panel, and how their results reach the roster."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from uuid import uuid4

from t13book.character import Sheet
from t13book.character.stress.drama import DramaPool
from t13book.combat.bouts import links
from t13book.combat.bouts.bouts import Resolved
from t13book.combat.bouts.examples import examples
from t13book.combat.bouts.given_piles import sheet_after
from t13book.combat.bouts.replay import Replay
from t13book.combat.bouts.setups import NO_DEFENDER, TWIN, Bout, Setup
from t13book.combat.state.table import Table
from t13book.core.bundled import bundled
from t13book.core.decisions import REFEREE, Decision
from t13book.core.errors import T13Error
from t13book.core.names import Term, look_up
from t13book.rules.cards import Card
from t13book.rules.house import HouseRules
from t13book.rules.testing.tension import USUAL_TENSION, tension_modifiers
from t13book.store.files import load
from t13book.widgets.book import Book, Receipt
from t13book.widgets.drama import record_drama

GUEST = "/guest/"


class Side(Term):
    """Whose choices a person makes. The computer makes the rest."""

    BOTH = "Both sides"
    ATTACKER = "The attacker"
    DEFENDER = "The defender"
    NEITHER = "Neither"

    @property
    def turned_round(self) -> "Side":
        """The side that the same character is on, once the defender strikes back."""
        return {Side.ATTACKER: Side.DEFENDER, Side.DEFENDER: Side.ATTACKER}.get(self, self)


@dataclass(frozen=True)
class Scene:
    """What lasts from one attack to the next.

    Attributes:
        guests: Sheets that are not in the roster: stand-ins, and those that a link brought.
        rules: House rules that an example or a link sets, in place of the roster's.
        carried: The table as the last Apply left it.
        seated: The name at that table of each character's key.
        drama: The Drama Pool that a link's attack was played with, in place of the roster's.
    """

    guests: Mapping[str, Sheet] = field(default_factory=dict)
    rules: HouseRules | None = None
    carried: Table | None = None
    seated: Mapping[str, str] = field(default_factory=dict)
    drama: DramaPool | None = None


@dataclass(frozen=True, eq=False)
class Applied:
    """An Apply, with all that undoing it must put back.

    Attributes:
        scene: As it was before the attack.
        receipt: None if it is from so long before a reload that it can no longer be undone.
    """

    bout: Bout
    replay: Replay
    scene: Scene
    playing: Side
    receipt: Receipt | None

    @property
    def stands(self) -> bool:
        return not (self.receipt and self.receipt.taken_back)

    @property
    def scene_after(self) -> Scene:
        table, names = self.replay.beats[-1].state.board, self.bout.names
        guests = {key: sheet_after(table, name) for key, name in names.items() if "/" in key}
        return Scene({**self.scene.guests, **guests}, self.scene.rules, table, names)


class Fight:
    """One attack at a time. Whatever is refused leaves the attack on show as it was.

    Attributes:
        trouble: Why the attack on show no longer fits the roster, if it does not.
        applies: Oldest first, with any that have been undone, as a sheet may yet Redo them.
        last: The latest of those that stands.
    """

    bout: Bout
    replay: Replay

    def __init__(self, book: Book) -> None:
        self.book, self.playing, self.scene = book, Side.BOTH, Scene()
        self.example = self.trouble = ""
        self.applies: list[Applied] = []
        self.last: Applied | None = None
        self._applying = False

    @property
    def applied(self) -> bool:
        return self.last is not None and self.last.replay is self.replay

    @property
    def result(self) -> Resolved | None:
        """What the attack came to, once it has been shown to the end."""
        if not self.replay.over:
            return None
        setup, names = self.bout.setup, self.bout.names
        # Some Gnarls attack the one who holds them.
        target = setup.target if setup.target in setup.keys else setup.attacker
        table = self.replay.beat.state.board
        return Resolved.of(table, names[setup.attacker], names[target], self.replay.steps)

    def _bout(self, setup: Setup, scene: Scene, ending: bool) -> Bout:
        known = setup.stand_ins() | self.book.sheets() | dict(scene.guests)
        for key in (*scene.seated, *setup.keys):
            if key.removesuffix(TWIN) in known:
                known.setdefault(key, known[key.removesuffix(TWIN)])
        keys = [*(key for key in scene.seated if key in known), *setup.keys]
        cast = {key: look_up(key, known, "character") for key in keys}
        rules = scene.rules or self.book.rules
        tension = setup.tension or self.book.drama.tension
        drama = scene.drama or self._drama()
        return Bout(setup, cast, rules, scene.carried, dict(scene.seated), ending, tension, drama)

    def _drama(self) -> DramaPool:
        """Return the roster's dice. No Tension Level goes with them, as a link carries them."""
        return DramaPool(self.book.drama.faces, type=self.book.drama.type)

    def start(self, setup: Setup, scene: Scene | None = None, ending: bool = False) -> None:
        bout = self._bout(setup, scene or self.scene, ending)
        self.replay = Replay(*bout.begin(), self.automatic)
        self.bout, self.scene = bout, scene or self.scene
        self.example = self.trouble = ""

    def next_setup(self) -> Setup:
        """Return the set-up to go on from. An Apply has used up its cards, claims and Gnarl."""
        # A worked example's Tension is not the table's.
        setup = self.bout.setup.but(tension=None) if self.example else self.bout.setup
        spent = setup.but(pool="", wall="", claims=(), hitch="", gnarl=None)
        spent = spent.but(
            prepared="", their_prepared="", monster_cards=None, their_monster_cards=None
        )
        return spent if self.applied else setup

    @property
    def side(self) -> Side:
        """Whose choices are made now. A Gnarl's attack has no sides to take."""
        return Side.BOTH if self.bout.setup.gnarl else self.playing

    def automatic(self, asked: Decision[Card]) -> bool:
        if self.side is Side.BOTH or (self.side is not Side.NEITHER and asked.who == REFEREE):
            return False
        # Real cards and dice are typed for the computer's side too.
        return asked.kind not in ("draw", "roll") and not self.plays(asked.who)

    def plays(self, name: str) -> bool:
        attacking = name == self.bout.name(self.bout.setup.attacker)
        return self.side in (Side.BOTH, Side.ATTACKER if attacking else Side.DEFENDER)

    def show_example(self, title: str) -> None:
        example = look_up(title, examples(), "worked example")
        setup, guests = self._at(example.setup, USUAL_TENSION), {}
        rules = HouseRules.of(self.book.rules.plain() | example.rules) if example.rules else None
        if example.defender:
            guests[NO_DEFENDER] = setup.stand_ins()[NO_DEFENDER].edit(**example.defender)
        try:
            self.start(setup, Scene(guests, rules), example.ending)
        except T13Error:
            # The roster no longer has the samples, or not as the example needs them.
            keys = (setup.attacker, setup.defender)
            guests = {GUEST + key: load(bundled("characters") / f"{key}.yaml") for key in keys}
            self.start(setup.renamed({key: GUEST + key for key in keys}), Scene(guests, rules))
        example.play(self.replay)
        self.example = example.title

    def _at(self, setup: Setup, tension: int) -> Setup:
        """Give an attack from elsewhere its own Tension, if the roster's would change it."""
        alike = tension_modifiers(tension) == tension_modifiers(self.book.drama.tension)
        return setup if alike else setup.but(tension=tension)

    def link(self) -> str:
        return links.write_link(self.bout, self.replay.answers)

    def open_link(self, text: str) -> None:
        """Play a link's attack on the roster's own characters if they are the same, else guests."""
        bout, moves = links.read_link(text)
        mine = self.book.sheets()

        def local(key: str) -> str:
            same = key in mine and links.is_shared_from(bout.cast[key], mine[key])
            return key if same or "/" in key else GUEST + key

        keys = {key: local(key) for key in bout.cast}
        keys |= {key + TWIN: new + TWIN for key, new in keys.items() if key + TWIN in keys}
        scene = Scene(
            {new: bout.cast[key] for key, new in keys.items() if new not in mine},
            None if bout.rules == self.book.rules else bout.rules,
            bout.carried,
            {new: bout.seated.get(key, "") for key, new in keys.items()},
            None if bout.drama == self._drama() else bout.drama,
        )
        self.start(self._at(bout.setup.renamed(keys), bout.tension), scene, bout.ending)
        if not self.replay.extend_with(moves):
            raise T13Error("Some of that link's moves are not legal, so it stops short.")

    def follow_book(self) -> None:
        """Play the same moves on the sheets as they now are, so that nothing is spent twice."""
        if self._applying:
            return
        self._follow_undo()
        if self.applied:
            return
        old, example, setup = self.replay, self.example, self.bout.setup
        try:
            if self._bout(setup, self.scene, self.bout.ending) == self.bout:
                self.trouble = ""
                return
            self.start(setup, ending=self.bout.ending)
        except T13Error as error:
            self.trouble = f"The roster has changed, so this attack cannot be applied. {error}"
            return
        self.replay.repeat(old.moves)
        self.replay.go_to(old.at, old.shown)
        self.example = example

    def _follow_undo(self) -> None:
        """Go back to an Apply that has been undone, or on to one that has been redone."""
        standing = [place for place, apply in enumerate(self.applies) if apply.stands]
        now = standing[-1] if standing else -1
        was = self.applies.index(self.last) if self.last else -1
        if now > was:
            self.show_applied(self.applies[now])
        elif now < was:
            undone = self.applies[now + 1]
            self.last = self.applies[now] if standing else None
            # A copy, so that choosing differently leaves what a Redo would bring back.
            self._show(undone, undone.replay.copy(), undone.scene)

    def show_applied(self, apply: Applied) -> None:
        self.last = apply
        self._show(apply, apply.replay, apply.scene_after)

    def _show(self, apply: Applied, replay: Replay, scene: Scene) -> None:
        if apply.bout is not self.bout:
            self.example = ""
        self.bout, self.replay, self.scene, self.playing = apply.bout, replay, scene, apply.playing
        self.trouble = ""
        replay.finish()

    def apply(self) -> None:
        if self.trouble or self.applied or not self.replay.over:
            raise T13Error(self.trouble or "Only a finished attack can be applied, and only once.")
        bout, table = self.bout, self.replay.beat.state.board
        what = "the end of a Round" if bout.ending else "an attack"
        changes = {
            key: (bout.cast[key], bout.cast[key].showing(sheet_after(table, name).character))
            for key, name in bout.names.items()
            if "/" not in key
        }
        # The book announces the change before `record` returns.
        self._applying = True
        try:
            receipt = self.book.record(what, changes, id=uuid4().hex)
            self._record_drama(receipt, table)
            made = Applied(bout, self.replay, self.scene, self.playing, receipt)
            self.applies = [*(apply for apply in self.applies if apply.stands), made]
            self.show_applied(made)
        finally:
            self._applying = False
            self.follow_book()

    def _record_drama(self, receipt: Receipt, table: Table) -> None:
        """An attack that has a Tension of its own leaves the roster's alone."""
        before, after = self.replay.beats[0].state.board.drama, table.drama
        if before and after:
            after = replace(after, tension=before.tension) if self.bout.setup.tension else after
            record_drama(self.book, receipt, before, after)

    def undo(self, receipt_id: str) -> None:
        receipt = self.book.receipts.find(receipt_id)
        if receipt is None:
            raise T13Error("That Apply can no longer be undone.")
        try:
            self.book.take_back(receipt)
        except T13Error as error:
            raise T13Error(f"{error} Undo the later change on that sheet first.") from None
        self.follow_book()
