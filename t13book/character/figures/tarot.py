"""Which of the Wyrd Tarot cards on a character are working."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from t13book.character.model.character import Character
from t13book.character.model.held import Held
from t13book.character.model.laid_cards import LaidCard, Lying
from t13book.core.hooks import Effect, Family, Handling, Holdings, Hook, Mark
from t13book.rules.cards import Card, spelled
from t13book.rules.house import HouseRules, TarotUse
from t13book.rules.wounds import Mode

RULE = "Wyrd Tarot"


@dataclass(eq=False)
class Dealt(Held):
    """One side of a card, as it lies on someone."""

    laid: LaidCard = field(default_factory=LaidCard)

    @property
    def name(self) -> str:
        way_up = ", Crossed" if self.laid.crossed else ""
        return f"{self.effect.name} ({self.laid.card}{way_up})"

    @property
    def title(self) -> str:
        return self.name

    @property
    def prompts(self) -> bool:
        return False

    @property
    def shown(self) -> bool:
        """A sheet lists it with the other cards, and not among a Descendant's own effects."""
        return False

    def spent(self, character: Character) -> Character:
        return without(character, self.laid) if self.laid.waiting else character


TAROT = Family[Dealt]("tarot", "Wyrd Tarot", RULE, "{}")
# Each card is one entry of the registry. Handlers belong to its sides, by code and if Crossed.
SIDES: dict[tuple[str, bool], Effect[Dealt]] = {}

opens_pile = Mark("While it is on top, its holder has a second pile.")
seals_pile = Mark("It discards the cards under it, and no more can be played there.")
lifts_hitches = Mark("Its holder's triggered Hitches do not hinder them.")
numbs = Mark("Its holder's Wounds do nothing.")
aggravates = Mark("Each of its holder's Wounds acts a level higher.")
deadly: Hook[[], bool] = Hook("Whether every Hitch from a Wound is one of death, or none is.")


class Purpose(NamedTuple):
    """A Reserve that a card opens.

    Attributes:
        only_for: The Actions that its cards can join.
        shared: Its holder's whole side can use it, and each may add one card of their Hand.
        fragile: Covering the card empties it.
        mode: That of the attacks which plainly qualify. With none, any Action may.
        defends: Its cards can join a defence too.
    """

    name: str
    only_for: str
    shared: bool = False
    fragile: bool = False
    mode: Mode | None = None
    defends: bool = False


opens_reserve: Hook[[], Purpose] = Hook("The Reserve that it opens.", Handling.CLAIMED)


@dataclass(eq=False)
class Reserved(Dealt):
    """One `card` in the Reserve that a Wyrd Tarot card opens."""

    card: Card = field(kw_only=True)

    def spent(self, character: Character) -> Character:
        """An earlier claim may have changed the Reserve, so it is found by its place."""
        for laid in tops(character, self.laid.on):
            if laid.second == self.laid.second and self.card in laid.reserve:
                left = list(laid.reserve)
                left.remove(self.card)
                return amended(character, laid, reserve=tuple(left))
        return character


def side(card: Card, crossed: bool) -> Effect[Dealt]:
    return SIDES[card.code, crossed]


def dealt(laid: LaidCard) -> Dealt:
    assert laid.card
    return Dealt(side(laid.card, laid.crossed), 0, laid=laid)


def without(character: Character, laid: LaidCard) -> Character:
    """Take off one card: the very one given if it is there, else the last that is like it."""
    left = list(character.tarot)
    alike = [place for place, other in enumerate(left) if other == laid]
    if alike:
        del left[next((place for place in alike if left[place] is laid), alike[-1])]
    return character.but(tarot=tuple(left))


def top(character: Character, second: bool = False, on: str = "") -> LaidCard | None:
    """Return the top card of a pile: the character's own, or that of the Descendant it is `on`."""
    for laid in reversed(character.tarot):
        if laid.on == on and laid.second == second and laid.piled:
            return laid
    return None


def amended(character: Character, laid: LaidCard, **changes: object) -> Character:
    """Return a character with one of their cards changed."""
    cards = (other.but(**changes) if other is laid else other for other in character.tarot)
    return character.but(tarot=tuple(cards))


def bears(laid: LaidCard | None, mark: Mark) -> bool:
    """Whether a card is face up, on a side that has a mark."""
    if laid is None or laid.card is None or laid.lying is not Lying.FACE_UP:
        return False
    return mark.has(side(laid.card, laid.crossed))


def any_bears(character: Character, *hooks: Hook[..., Any]) -> bool:
    """Whether any card, covered or not, lies on a side that answers one of some hooks."""
    for laid in character.tarot:
        if laid.card and not side(laid.card, laid.crossed).handlers.keys().isdisjoint(hooks):
            return True
    return False


def tops(character: Character, on: str = "") -> list[LaidCard]:
    """Return the top card of each pile that is open."""
    first = top(character, on=on)
    second = top(character, True, on) if bears(first, opens_pile) else None
    return [laid for laid in (first, second) if laid]


def working(character: Character, rules: HouseRules, on: str = "") -> Iterator[Dealt]:
    """Yield each card that is face up on top of a pile, or is waiting."""
    if character.tarot and rules.wyrd_tarot is TarotUse.APPLIED:
        waiting = (laid for laid in character.tarot if laid.waiting and laid.on == on)
        for laid in (*tops(character, on), *waiting):
            if laid.card and laid.lying is Lying.FACE_UP:
                yield dealt(laid)


def bearers(character: Character) -> list[str]:
    """Name each Descendant that has a card on it."""
    return list(dict.fromkeys(laid.on for laid in character.tarot if laid.on))


def carried(character: Character, rules: HouseRules) -> Holdings:
    """Return the cards that are working on any of a character's Descendants."""
    return Holdings(held for on in bearers(character) for held in working(character, rules, on))


def reserves(character: Character, rules: HouseRules) -> Iterator[tuple[Dealt, Purpose]]:
    """Yield each working card that opens a Reserve."""
    if any_bears(character, opens_reserve):
        cards = (Holdings(working(character, rules)), carried(character, rules))
        yield from opens_reserve.named(cards)


def purpose_of(character: Character, rules: HouseRules, laid: LaidCard) -> Purpose | None:
    """Return the Reserve that one of a character's cards holds open, if it does."""
    return next((found for held, found in reserves(character, rules) if held.laid is laid), None)


def face_down(character: Character) -> LaidCard | None:
    """Return the card that the character's next Action will turn up."""
    if not any(laid.lying is Lying.FACE_DOWN for laid in character.tarot):
        return None
    on_top = (laid for on in ("", *bearers(character)) for laid in tops(character, on))
    return next((laid for laid in on_top if laid.lying is Lying.FACE_DOWN), None)


def in_play(character: Character, laid: LaidCard) -> bool:
    """Whether a card is waiting, or is on top of an open pile."""
    return laid.waiting or any(laid is on_top for on_top in tops(character, laid.on))


def described(character: Character) -> Iterator[tuple[LaidCard, str, str]]:
    """Yield each card, newest first, with a name and a line that give nothing face down away."""
    for laid in reversed(character.tarot):
        where = f" on {laid.on}" if laid.on else ""
        if laid.card is None or laid.lying is Lying.FACE_DOWN:
            text = "On top of the pile, their next Action turns it up."
            yield laid, f"A face-down card{where}", text
            continue
        held = dealt(laid)
        name = f"{held.name}{where}"
        kept = f" Its Reserve holds {spelled(laid.reserve)}." if laid.reserve else ""
        if laid.lying is Lying.PROMISED:
            yield laid, f"{name} as a promise", f"When they next meet {laid.by}: {held.text}"
        elif in_play(character, laid):
            yield laid, name, f"{held.text}{kept}"
        else:
            yield laid, f"{name} under another card", f"It works again once it is uncovered.{kept}"
