"""The attacks played in one panel, and how their results reach the roster."""

from dataclasses import dataclass, replace

from t13book.character import Sheet, ledger
from t13book.combat import links
from t13book.combat.examples import examples
from t13book.combat.replay import Replay, write_move
from t13book.combat.setups import NO_DEFENDER, TWIN, Bout, Setup
from t13book.combat.table import Table
from t13book.core.bundled import bundled
from t13book.core.decisions import REFEREE, Decision
from t13book.core.errors import T13Error
from t13book.core.names import Term, look_up
from t13book.rules.cards import Card
from t13book.rules.house import HouseRules
from t13book.store.files import load
from t13book.widgets.book import Book, Receipt

_GUEST = "/guest "


class Side(Term):
    """Whose choices a person makes. The computer makes the rest."""

    BOTH = "Both sides"
    ATTACKER = "The attacker"
    DEFENDER = "The defender"
    NEITHER = "Neither"


@dataclass(frozen=True)
class Applied:
    """An Apply, with all that undoing it must put back."""

    bout: Bout
    replay: Replay
    guests: dict[str, Sheet]
    receipt: Receipt


class Fight:
    """One attack at a time, on a table that carries over from each Apply to the next attack.

    Attributes:
        guests: Sheets that are not in the roster: stand-ins, and those that a link brought.
        rules: House rules that an example or a link sets, in place of the roster's.
    """

    bout: Bout
    replay: Replay

    def __init__(self, book: Book) -> None:
        self.book, self.playing = book, Side.BOTH
        self.guests: dict[str, Sheet] = {}
        self.rules: HouseRules | None = None
        self.example = ""
        self.history: list[Applied] = []
        self.carried: Table | None = None
        self._seated: tuple[str, ...] = ()

    @property
    def applied(self) -> bool:
        return bool(self.history) and self.history[-1].replay is self.replay

    def sheets(self, setup: Setup) -> dict[str, Sheet]:
        known = setup.stand_ins() | self.book.sheets() | self.guests
        twins = {key + TWIN: known[key] for key in [setup.defender] if key in known}
        return twins | known

    def _bout(self, setup: Setup, ending: bool) -> Bout:
        known = self.sheets(setup)
        keys = [*(key for key in self._seated if key in known), *setup.keys]
        cast = {key: look_up(key, known, "character") for key in keys}
        return Bout(setup, cast, self.rules or self.book.rules, self.carried, ending)

    def start(self, setup: Setup, ending: bool = False) -> None:
        """Begin afresh. If the set-up is refused, the attack on show stays as it is."""
        bout = self._bout(setup, ending)
        self.replay, self.bout = Replay(*bout.begin(), self.automatic), bout
        self.example = ""

    def next_setup(self) -> Setup:
        """Return the set-up to go on from. An Apply has used up the cards that it named."""
        return self.bout.setup.but(pool="", wall="") if self.applied else self.bout.setup

    def automatic(self, asked: Decision[Card]) -> bool:
        if self.playing is Side.BOTH or (self.playing is not Side.NEITHER and asked.who == REFEREE):
            return False
        # Real cards and dice are typed for the computer's side too.
        return asked.kind not in ("draw", "roll") and not self.plays(asked.who)

    def plays(self, name: str) -> bool:
        attacking = name == self.bout.name(self.bout.setup.attacker)
        return self.playing in (Side.BOTH, Side.ATTACKER if attacking else Side.DEFENDER)

    def clear(self) -> None:
        self.carried, self._seated, self.guests, self.rules = None, (), {}, None

    def show_example(self, title: str) -> None:
        example = look_up(title, examples(), "worked example")
        setup = example.setup
        self.clear()
        if example.rules:
            self.rules = HouseRules.of(self.book.rules.plain() | example.rules)
        if example.defender:
            self.guests[NO_DEFENDER] = setup.stand_ins()[NO_DEFENDER].edit(**example.defender)
        try:
            self.start(setup, example.ending)
        except T13Error:
            # The roster no longer has the samples, or not as the example needs them.
            keys = {"attacker": setup.attacker, "defender": setup.defender}
            samples = {key: load(bundled("characters") / f"{key}.yaml") for key in keys.values()}
            self.guests |= {_GUEST + key: sheet for key, sheet in samples.items()}
            self.start(setup.but(**{field: _GUEST + key for field, key in keys.items()}))
        example.play(self.replay)
        self.example = example.title

    def link(self) -> str:
        return links.write_link(self.bout, map(write_move, self.replay.moves))

    def open_link(self, text: str) -> None:
        bout, moves = links.read_link(text)
        replay = Replay(*bout.begin(), self.automatic)
        followed = replay.extend_with(moves)
        mine = {
            key: links.shareable(self.book.sheet(key))
            for key in bout.cast.keys() & self.book.sheets()
        }

        def local(key: str) -> str:
            same = key in mine and mine[key].character == bout.cast[key].character
            return key if same or key.startswith("/") else _GUEST + key

        setup, keys = bout.setup, {key: local(key.removesuffix(TWIN)) for key in bout.cast}
        keys = {key: new + TWIN * key.endswith(TWIN) for key, new in keys.items()}
        self.guests = {new: bout.cast[key] for key, new in keys.items() if new not in mine}
        self.rules = None if bout.rules == self.book.rules else bout.rules
        self.carried, self._seated = bout.carried, tuple(keys.values())
        renamed = {"attacker": keys[setup.attacker], "defender": keys.get(setup.defender, "")}
        lists = {
            field: tuple(map(keys.get, getattr(setup, field))) for field in ("others", "splashed")
        }
        self.start(setup.but(**renamed, **lists), bout.ending)
        self.replay.extend_with(moves)
        if not followed:
            raise T13Error("Some of that link's moves are not legal, so it stops short.")

    def follow_book(self) -> None:
        """Play the same moves on the sheets as they now are, so that nothing is spent twice."""
        if self.applied:
            return
        old, example = self.replay, self.example
        try:
            if self._bout(self.bout.setup, self.bout.ending) == self.bout:
                return
            self.start(self.bout.setup, self.bout.ending)
        except T13Error:
            self.show_example(next(iter(examples())))
            return
        self.replay.extend_with(map(write_move, old.moves))
        self.replay.go_to(old.at, old.shown)
        self.example = example

    def apply(self) -> None:
        if self.applied or not self.replay.over:
            raise T13Error("Only a finished attack can be applied, and only once.")
        bout, replay, table = self.bout, self.replay, self.replay.beat.state.board
        after = {key: table.who(name).sheet for key, name in bout.names.items()}
        kept = {key: (bout.cast[key], sheet) for key, sheet in after.items() if "/" not in key}
        what = "the end of a Round" if bout.ending else "an attack"
        changes = {key: (old, _entered(old, new, what)) for key, (old, new) in kept.items()}
        # Noted first, as the book announces the change before `record` returns.
        self.history.append(Applied(bout, replay, dict(self.guests), Receipt("", {})))
        try:
            receipt = self.book.record(what, changes)
        except T13Error:
            self.history.pop()
            self.follow_book()
            raise
        self.history[-1] = replace(self.history[-1], receipt=receipt)
        self.guests |= {key: sheet for key, sheet in after.items() if key not in kept}
        self.carried, self._seated = table, tuple(bout.cast)

    def undo(self) -> None:
        if not self.history:
            raise T13Error("There is nothing to undo.")
        last = self.history[-1]
        if not last.receipt.taken_back:
            self.book.take_back(last.receipt)
        self.history.pop()
        self.bout, self.replay, self.guests = last.bout, last.replay, last.guests
        self.carried, self._seated = last.bout.carried, tuple(last.bout.cast)
        self.follow_book()


def _entered(old: Sheet, new: Sheet, what: str) -> Sheet:
    """Return `new` under the roster's own rules, with a ledger line for any Chi that it lost."""
    after, change = old.showing(new.character), new.chi - old.chi
    return ledger.entered(after, f"Spent or lost in {what}", change) if change else after
