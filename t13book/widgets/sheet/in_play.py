"""The Play view: what a player reaches for at the table, and the card that each thing opens."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from markupsafe import Markup

from t13book.character.figures.annexes import AnnexSheet
from t13book.character.model.condition import Wound
from t13book.combat.wounds.adding_wounds import inflict
from t13book.core.errors import T13Error
from t13book.rules.cards import Suit
from t13book.rules.facets import Facet
from t13book.rules.wounds import WoundLevel
from t13book.widgets.kit import action
from t13book.widgets.sheet.hero import Hero
from t13book.widgets.sheet.playing import Embodied
from t13book.widgets.sheet.stand import Card, Stand

if TYPE_CHECKING:
    from t13book.widgets.sheet.rolls import Rolls

# More would push the Hitches off a phone's first screen.
_FEWEST_ABILITIES, _MOST_ABILITIES = 3, 5


class InPlay(Embodied):
    """`listen` passes the page's events to a helper that is made later."""

    def __init__(self, stand: Stand, listen: Callable[[object], None]) -> None:
        super().__init__(stand)
        self._listen = listen
        self.suit = Suit.SPADES
        self.unfolded: set[str] = set()

    @cached_property
    def rolls(self) -> "Rolls":
        # It brings the Dice tab with it, so it waits for the first Roll.
        from t13book.widgets.sheet.rolls import Rolls

        rolls = Rolls(self.stand)
        for owner in rolls.owners:
            self._listen(owner)
        return rolls

    def abilities(self) -> tuple[list[AnnexSheet], list[AnnexSheet]]:
        """Return what can be rolled: the few on show, and the rest, ending with the bare Facets."""
        sheet = self.stand.book.sheet(self.stand.key)
        own = sorted(
            sheet.sources.values(),
            key=lambda source: (bool(source.holder), source.name == sheet.personality.name),
        )
        facets = [sheet.bare(facet) for facet in Facet if facet not in sheet.sources]
        facets.sort(key=lambda facet: -int(facet.boon))
        count = min(max(len(own), _FEWEST_ABILITIES), _MOST_ABILITIES)
        shown, rest = (own + facets)[:count], (own + facets)[count:]
        return shown, sorted(rest, key=lambda source: source.name if source in facets else "")

    @action(repeats=True)
    def roll(self, source: str) -> None:
        """Ask how hard it is, from here or from the editor."""
        self.stand.show("Play")
        self.rolls.ask(source)

    @action(repeats=True)
    def prepare_answer(self, number: int, source: str) -> None:
        """Open the roll that the Referee has asked for, to spend something on it first."""
        self.rolls.ask(source, self.stand.book.table.awaited(self.stand.key, number))

    @action
    def answer_ask(self, number: int, source: str) -> None:
        self.prepare_answer(number, source)
        self.rolls.roll_now()

    @action(repeats=True)
    def open_card(self, name: str) -> None:
        self.stand.open(Card(name))

    @action(repeats=True)
    def close_card(self) -> None:
        self.stand.open(None)

    @action(repeats=True)
    def unfold(self, part: str) -> None:
        self.unfolded ^= {part}

    @action(repeats=True)
    def more_views(self) -> None:
        self.stand.menu = not self.stand.menu

    @action
    def save_crisis(self) -> Markup:
        if self.rolls.crisis is None:
            raise T13Error("That roll is no longer a Crisis.")
        return Hero(self.stand).mark_moment(self.rolls.crisis)

    @action
    def undo_card(self) -> None:
        if self.stand.outcome is None:
            raise T13Error("There is nothing here to undo.")
        self.stand.book.take_back(self.stand.outcome.receipt)

    @action(repeats=True)
    def note_suit(self, suit: str) -> None:
        self.suit = Suit.parse(suit)

    @action
    def note_wound(self, level: str) -> Markup:
        pips = WoundLevel.parse(level).base_pips
        wound = Wound.of(level=level, pips=pips, suit=self.suit, state="fresh")
        return self._done(inflict(self.stand.equipped, [wound]), "a Wound")
