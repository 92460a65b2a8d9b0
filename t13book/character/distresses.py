"""What a Distress does to whoever holds it, and the Stress that it lets out."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from t13book.character import drama, edits, stress
from t13book.character.change import Change
from t13book.character.model import Character
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.names import look_up, whole
from t13book.core.steps import Figure, Step
from t13book.core.words import listed, number
from t13book.rules import data
from t13book.rules.boons import LARGEST_BOON, reduce_whole, value
from t13book.rules.cards import Card, Suit, card
from t13book.rules.facets import Facet
from t13book.rules.house import Potency
from t13book.rules.sway.currencies import as_chi, at_potency
from t13book.rules.sway.durations import lasting

_RULE = "Distress"
_NINE, _JACK, _QUEEN, _KING, _ACE = 9, 11, 12, 13, 14
_CARDS = {card(row["card"]).whole(): row for row in data.records("cards.csv")[:-2]}
_JOKERS = dict(zip((False, True), data.records("cards.csv")[-2:], strict=True))
_EFFECTS = {row["rank"]: row["effect"] for row in data.records("distress.csv")}
_TAO, _FACET, _CHI = Potency.BANAL, Potency.INTREPID, Potency.BOLD
_CURRENCIES = {_TAO: "Tao Sway", _FACET: "Facet Sway", _CHI: "Chi"}
# By rank: the column in which Stress is added to Facets of the card's suit, and to the rest.
_HARDER = {5: (_TAO, None), 7: (_FACET, None), 8: (_CHI, _TAO), 10: (_CHI, _CHI)}


def card_name(one: Card, column: str) -> str:
    """Return the name of a card's `distress` or `trauma`, or its `facet`."""
    return (_JOKERS[one.black] if one.joker else _CARDS[one.whole()])[column]


def card_facet(one: Card) -> Facet | None:
    return Facet.called(card_name(one, "facet").partition("/")[0])


def _held(sheet: Sheet) -> int:
    return min(stress.total(sheet), 1_000_000)


def _ranked(sheet: Sheet, rank: int) -> list[Card]:
    return [one for one in sheet.character.distress if one.rank == rank]


def effect(sheet: Sheet, one: Card) -> str:
    """Say what a Distress does at the character's present Stress."""
    held, key = _held(sheet), ("red", "black")[one.black] if one.joker else str(one.rank)
    text = _EFFECTS.get(f"{key}{one.suit and one.suit.symbol}") or _EFFECTS[key]
    figures = {"stress": held, "value": number(value(held)), "reduced": reduce_whole(held)}
    return text.format(**figures, suit=one.suit and one.suit.symbol, duration=lasting(held))


def _columns(sheet: Sheet, suit: Suit) -> Iterator[tuple[Card, Potency]]:
    for one in sheet.character.distress:
        column = _HARDER.get(one.rank, (None, None))[one.suit is not suit]
        if column and one != Card(5, Suit.HEARTS) and _held(sheet):
            yield one, column


def hindrance(sheet: Sheet, suit: Suit, potency: Potency = Potency.BOLD) -> Figure:
    """Return what Distresses add to the Difficulty of a suit's Facets; by default, in Pips."""
    added, steps = 0, []
    for one, column in _columns(sheet, suit):
        held = _held(sheet)
        amount = held if column is potency else int(at_potency(as_chi(held, column), potency))
        added += amount
        text = f"The Distress {one} adds {held} Stress as {_CURRENCIES[column]}: {number(amount)}."
        steps.append(Step(text + " Add the Tension Level too." * (one.rank == 10), _RULE))
    return Figure(added, steps)


def sickness(sheet: Sheet, suit: Suit | None) -> int:
    """Return the Pips that nines add to a Wound of a suit, and the Chi of time to its healing."""
    return sum(_held(sheet) for one in _ranked(sheet, _NINE) if one.suit is suit)


def danger(sheet: Sheet, aimed: Card) -> int:
    """Return the Pips that Kings add to an attack card aimed at their holder."""
    kings = _ranked(sheet, _KING)
    return sum(value(_held(sheet)) if one.suit is aimed.suit else _held(sheet) for one in kings)


def endangered(sheet: Sheet, aimed: Iterable[Card]) -> Change:
    """Give the Relief that a King's holder has from being attacked."""
    suits, hand = {one.suit for one in _ranked(sheet, _KING)}, list(aimed)
    points = sum(one.face if one.suit in suits else reduce_whole(_held(sheet)) for one in hand)
    rest = stress.EVERYTHING * any(one.suit in suits for one in hand)
    return relieved(sheet, points, rest, rest)


def rage(sheet: Sheet) -> int:
    """Return the Pips that the Red Joker adds to each of its holder's attack cards."""
    return sum(_held(sheet) for one in sheet.character.distress if one.joker and one.red)


def _spent(sheet: Sheet, one: Card) -> bool:
    """Whether an Ace or the Red Joker has nothing left to feed on."""
    if one == Card(_ACE, Suit.DIAMONDS):
        return not stress.own_loads(sheet)
    return (one.rank == _ACE or (one.joker and one.red)) and not _held(sheet)


def relieved(sheet: Sheet, points: int = 0, strains: int = 0, shocks: int = 0) -> Change:
    """Relieve a character, and end any Distress that lasts only as long as their Stress."""
    change = stress.relieve(sheet, points, strains, shocks)
    sheet, steps = change.sheet, list(change.steps)
    for one in [one for one in sheet.character.distress if _spent(sheet, one)]:
        ended = end(sheet, one)
        sheet, steps = ended.sheet, [*steps, *ended.steps]
    return Change(sheet, tuple(steps))


def _place_of(sheet: Sheet, one: Card) -> int:
    # The two Jokers are equal as cards, but not as Distresses.
    for place, held in enumerate(sheet.character.distress):
        if (held, held.black) == (one, one.black):
            return place
    raise T13Error(f"{sheet.name} holds no Distress {one}.")


def end(sheet: Sheet, played: str | Card) -> Change:
    """End a Distress, which frees its slot."""
    held = list(sheet.character.distress)
    one = held.pop(_place_of(sheet, card(played)))
    steps = [Step(f"The Distress {one} has passed, and its slot is free.", _RULE)]
    if one.joker and one.red:
        text = "They gain Stress: the Chi price of the highest type, or the Group Size, harmed."
        steps.append(Step(text, _RULE, prompt=True))
    return Change(sheet.showing(sheet.character.but(distress=tuple(held))), tuple(steps))


def _with_hitch(one: Card, bane: int, character: Character) -> Character:
    facet = card_facet(one) or character.incarna
    hitch = {"name": card_name(one, "distress"), "facet": facet, "bane": min(bane, LARGEST_BOON)}
    return edits.add(character, ("hitches",), hitch | {"from_wound": True})


def begin(sheet: Sheet, one: Card) -> Change:
    """Hold a Distress that has been paid for, with whatever it does at once."""
    character = sheet.character.but(distress=(*sheet.character.distress, one))
    sheet = sheet.showing(_with_hitch(one, 1, character) if one.rank == 4 else character)
    text = f"{one} is the Distress “{card_name(one, 'distress')}”. {effect(sheet, one)}"
    eased = stress.relieve(sheet, stress.EVERYTHING) if one.black else Change(sheet, ())
    return Change(eased.sheet, (Step(text, _RULE), *eased.steps))


@dataclass(frozen=True)
class Outlet:
    """Something that a Distress lets or makes its holder do.

    Attributes:
        asks: The name of a number that stands in for `stress`, which is then its ceiling.
        needs: The Stress that must be there to be Relieved.
    """

    name: str
    stress: int = 0
    strains: int = 0
    shocks: int = 0
    chi: int = 0
    asks: str = ""
    needs: int = 0
    ends: bool = False
    edit: Callable[[Character], Character] | None = None

    @property
    def terms(self) -> str:
        """What it costs and Relieves, in words."""
        points = "all" if self.stress == stress.EVERYTHING else number(self.stress)
        if self.asks:
            points = f"its {self.asks}" + f", up to {points}," * (points != "all") + " in"
        gone = [f"{points} Stress"] * bool(self.stress)
        gone += ["a Strain"] * self.strains + ["a Shock"] * self.shocks
        parts = [f"Costs {number(self.chi)} Chi."] * bool(self.chi)
        return " ".join(parts + [f"Relieves {listed(gone)}."] * bool(gone))


def _any(sheet: Sheet, name: str, shocks: bool = True) -> Outlet:
    """One point of whichever is worst: a Shock, a Strain or Stress."""
    if shocks and stress.shocked(sheet):
        return Outlet(name, shocks=1)
    strained = any(one.strains for one in stress.own_loads(sheet))
    return Outlet(name, strains=1) if strained else Outlet(name, 1)


def _banes(sheet: Sheet, called: str = "") -> Iterator[Outlet]:
    for place, hitch in enumerate(sheet.character.hitches):
        if hitch.name.startswith(called) and not hitch.resolved:
            edit = partial(edits.put, place=("hitches", place, "bane"), value=hitch.bane + 1)
            yield Outlet(f"Add a Bane to {hitch.name}", hitch.bane, needs=hitch.bane, edit=edit)


def _sacrifices(sheet: Sheet) -> Iterator[Outlet]:
    for key in ("proficiencies", "annexes", "descendants"):
        for place, entry in enumerate(getattr(sheet.character, key)):
            price = entry.stack if key == "proficiencies" else int(sheet.annex(entry.name).price)
            edit = partial(edits.remove, place=(key, place))
            yield Outlet(f"Give up {entry.name}", price, edit=edit)


def outlets(sheet: Sheet, one: Card, tension: int = 3) -> list[Outlet]:
    """Return what the holder of a Distress can do about it."""
    held, tension, every = _held(sheet), drama.read_tension(tension), stress.EVERYTHING
    diamonds, hearts, spades = (one.suit is s for s in (Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES))

    def point(name: str, of_any: bool = one.red) -> Outlet:
        return _any(sheet, name) if of_any else Outlet(name, 1)

    match one.rank:
        case 2:
            return [point("Voice a worry"), replace(point("Buy some peace"), chi=held)]
        case 3 if hearts:
            return [Outlet("Ask for advice", tension)]
        case 3:
            black = f"Take a break of {lasting(held)}" if spades else "Get help"
            return [point("Work for 20 minutes" if diamonds else black)]
        case 4:
            return list(_banes(sheet, card_name(one, "distress")))
        case 5 if hearts:
            return [Outlet("Tell a joke", 1)]
        case 5:
            return [point("Win a Success Level" if diamonds else "Succeed")]
        case 6:
            new = Outlet(f"Take a Hitch of Bane {held}", edit=partial(_with_hitch, one, held))
            choices = (*[new] * bool(held), *_banes(sheet), *_sacrifices(sheet))
            return [replace(choice, ends=True) for choice in choices]
        case 7 if one.red:
            return [_any(sheet, "Fail with a Success Level", shocks=hearts)]
        case 7:
            return [Outlet("Fail", 1)]
        case 8:
            return [Outlet("Reach a Stalemate", 1, int(not spades), int(not spades))]
        case 10:
            return [Outlet("End its cause", every if one.red else 10, ends=True)]
    if one.rank == _JACK:
        fades = Outlet("Let the vision fade", tension if one.red else 1)
        return [Outlet("Have the vision", chi=held + tension), fades]
    if one.rank == _QUEEN:
        survive = Outlet("Survive it", 12 if spades else every, asks="Boon", ends=True)
        return [Outlet("Make the Monster", chi=value(held)), survive]
    if one.rank == _ACE and one.suit:
        name = f"Discard a {one.suit.symbol}"
        return [*[Outlet(name, every, asks="Pips")] * one.red, point(f"{name} card", not spades)]
    return []


def ease(
    sheet: Sheet, played: str | Card, how: str, *, tension: int = 3, amount: object = None
) -> Change:
    """Do one of a Distress's `outlets`, given its name and any `amount` that it asks for."""
    one = sheet.character.distress[_place_of(sheet, card(played))]
    offered = {outlet.name: outlet for outlet in outlets(sheet, one, tension)}
    outlet = look_up(how, offered, f"outlet of the Distress {one}")
    points = outlet.stress
    if outlet.asks:
        points = min(whole(amount, f"Its {outlet.asks}", 1), points)
    if outlet.chi and (reason := stress.why_not_pay(sheet, outlet.chi)):
        raise T13Error(reason)
    if outlet.needs > _held(sheet):
        raise T13Error(f"That takes {outlet.needs} Stress, and {sheet.name} has {_held(sheet)}.")
    steps = [Step(f"For the Distress {one}: {outlet.name}. {outlet.terms}".strip(), _RULE)]
    if points or outlet.strains or outlet.shocks:
        eased = relieved(sheet, points, outlet.strains, outlet.shocks)
        sheet, steps = eased.sheet, [*steps, *eased.steps]
    paid = sheet.character.but(chi=sheet.chi - outlet.chi)
    sheet = sheet.showing(outlet.edit(paid) if outlet.edit else paid)
    ended = end(sheet, one) if outlet.ends else Change(sheet, ())
    return Change(ended.sheet, (*steps, *ended.steps))


def shed(sheet: Sheet, pool: Iterable[Card]) -> tuple[Change, list[Card]]:
    """Return the Relief from the Pool cards that an Ace discards, and those cards."""
    steps: list[Step] = []
    gone: list[Card] = []
    for one in pool:
        ace = next((held for held in _ranked(sheet, _ACE) if held.suit is one.suit), None)
        if ace is None or _spent(sheet, ace):
            continue
        first, *others = outlets(sheet, ace)
        outlet = others[0] if first.asks and not _held(sheet) else first
        points = one.face if outlet.asks else outlet.stress
        eased = relieved(sheet, points, outlet.strains, outlet.shocks)
        steps += [Step(f"The Distress {ace} discards {one}.", _RULE), *eased.steps]
        sheet, gone = eased.sheet, [*gone, one]
    return Change(sheet, tuple(steps)), gone
