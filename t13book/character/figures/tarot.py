"""Which of the Wyrd Tarot cards on a character are working."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from t13book.character.model.character import Character
from t13book.character.model.held import Held
from t13book.character.model.laid_cards import LaidCard, Lying
from t13book.core.hooks import Effect, Family, Mark
from t13book.rules.cards import Card
from t13book.rules.house import HouseRules, TarotUse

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

    def spent(self, character: Character) -> Character:
        return without(character, self.laid) if self.laid.waiting else character


TAROT = Family[Dealt]("tarot", "Wyrd Tarot", RULE, "{}")
# Each card is one entry of the registry. Handlers belong to its sides, by code and if Crossed.
SIDES: dict[tuple[str, bool], Effect[Dealt]] = {}

opens_pile = Mark("While it is on top, its holder has a second pile.")
seals_pile = Mark("It discards the cards under it, and no more can be played there.")
lifts_hitches = Mark("Its holder's triggered Hitches do not hinder them.")
numbs = Mark("Distracts and Flesh Wounds do not bite, and open Wounds do not ache.")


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


def top(character: Character, second: bool = False) -> LaidCard | None:
    pile = (laid for laid in reversed(character.tarot) if laid.piled and laid.second == second)
    return next(pile, None)


def bears(laid: LaidCard | None, mark: Mark) -> bool:
    """Whether a card is face up, on a side that has a mark."""
    if laid is None or laid.card is None or laid.lying is not Lying.FACE_UP:
        return False
    return mark.has(side(laid.card, laid.crossed))


def tops(character: Character) -> list[LaidCard]:
    """Return the top card of each pile that is open."""
    first = top(character)
    second = top(character, second=True) if bears(first, opens_pile) else None
    return [laid for laid in (first, second) if laid]


def working(character: Character, rules: HouseRules) -> Iterator[Dealt]:
    """Yield each card that is face up on top of a pile, or is waiting."""
    if character.tarot and rules.wyrd_tarot is TarotUse.APPLIED:
        for laid in (*tops(character), *(laid for laid in character.tarot if laid.waiting)):
            if laid.card and laid.lying is Lying.FACE_UP:
                yield dealt(laid)


def face_down(character: Character) -> LaidCard | None:
    """Return the card that the character's next Action will turn up."""
    return next((laid for laid in tops(character) if laid.lying is Lying.FACE_DOWN), None)


def in_play(character: Character, laid: LaidCard) -> bool:
    """Whether a card is waiting, or is on top of an open pile."""
    return laid.waiting or any(laid is on_top for on_top in tops(character))


def described(character: Character) -> Iterator[tuple[LaidCard, str, str]]:
    """Yield each card, newest first, with a name and a line that give nothing face down away."""
    for laid in reversed(character.tarot):
        if laid.card is None or laid.lying is Lying.FACE_DOWN:
            yield laid, "A face-down card", "On top of the pile, their next Action turns it up."
            continue
        held = dealt(laid)
        if laid.lying is Lying.PROMISED:
            yield laid, f"{held.name}, promised", f"When they next meet {laid.by}: {held.text}"
        elif in_play(character, laid):
            yield laid, held.name, held.text
        else:
            yield laid, f"{held.name}, covered", "It works again once it is uncovered."
