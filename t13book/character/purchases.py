"""Growing a character with Chi. What is bought is marked as `paid`, and leaves a ledger line."""

from collections.abc import Mapping

from t13book.character import ledger
from t13book.character.change import Change
from t13book.character.figures import alternates
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.ledger import Store
from t13book.character.model import edits, figure_hooks
from t13book.character.model.character import Character
from t13book.character.model.ledger_lines import Cause, Reason
from t13book.character.model.shapes import AnnexType
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.core.errors import T13Error
from t13book.core.names import Term, look_up, whole
from t13book.core.steps import Figure, figure
from t13book.core.words import number
from t13book.rules.facets import AVERAGE_BOON, Facet
from t13book.rules.sway.facet_sway import facet_shift

_ALTERNATE = 21


class Purchase(Term):
    PROFICIENCY = "Proficiency"
    ANNEX = "Annex"
    DESCENDANT = "Descendant"
    ALTERNATE = "Alternate"

    @classmethod
    def aliases(cls) -> Mapping[str, str]:
        return {field: kind for kind, field in _FIELDS.items()}

    @property
    def field(self) -> str:
        return _FIELDS[self]

    def names(self, character: Character) -> list[str]:
        entries = getattr(character, self.field)
        if self is Purchase.ALTERNATE:
            return [alternate.character.name for alternate in entries]
        return [entry.name for entry in entries]

    def place(self, sheet: Sheet, name: str) -> int:
        """Return where the one of that name is in its list."""
        places = {held: index for index, held in enumerate(self.names(sheet.character))}
        return look_up(name, places, f"{self} of {sheet.name}")


_FIELDS = dict(
    zip(Purchase, ("proficiencies", "annexes", "descendants", "alternates"), strict=True)
)


def price(sheet: Sheet, kind: str, name: str) -> Figure:
    """Return the Chi that something on the sheet costs to buy.

    >>> import t13book as t13
    >>> from t13book.character import purchases
    >>> purchases.price(t13.sample("Mara Quill"), "annex", "Sharp eyes")
    29
    """
    sheet = sheet.unlent
    what, character = Purchase.parse(kind), sheet.character
    index = what.place(sheet, name)
    if what is Purchase.ANNEX:
        return AnnexSheet(sheet.block, character.annexes[index]).price
    if what is Purchase.DESCENDANT:
        owned = sheet.descendants[index]
        cheap = figure_hooks.half_price.first(sheet, owned.type)
        return _halved(owned.price) if cheap else owned.price
    if what is Purchase.PROFICIENCY:
        cost = figure(character.proficiencies[index].stack, "A Proficiency costs 1 Chi.", "Price")
        return (
            _halved(cost) if figure_hooks.half_price.first(sheet, AnnexType.PROFICIENCY) else cost
        )
    text = f"An Alternate is {_ALTERNATE} Chi on the Sway Table"
    if alternates.refunded(character.alternates[index]):
        back = _ALTERNATE // 2
        return figure(_ALTERNATE - back, f"{text}, less {back} for being held apart.", "Alternate")
    return figure(_ALTERNATE, f"{text}.", "Alternate")


def _halved(cost: Figure) -> Figure:
    half = -(-cost // 2)
    text = f"The Unchanging Edge halves that, rounding up: {number(half)} Chi."
    return figure(half, text, "I-Ching", *cost.steps)


def paid_for(sheet: Sheet, kind: str, name: str) -> bool:
    what = Purchase.parse(kind)
    return bool(getattr(sheet.character, what.field)[what.place(sheet, name)].paid)


def _marked(sheet: Sheet, what: Purchase, name: str) -> tuple[Character, Cause]:
    """Return the character with something marked as paid for, and the cause for the ledger."""
    index = what.place(sheet, name)
    after = edits.put(sheet.character, (what.field, index, "paid"), True)
    return after, Reason.BOUGHT.of(what.names(after)[index])


def pay_for(sheet: Sheet, kind: str, name: str) -> Change:
    """Pay for a Proficiency, Annex, Descendant or Alternate that is already on the sheet.

    >>> import t13book as t13
    >>> from t13book.character import purchases
    >>> rook = t13.sample("Rook the Red")
    >>> rook.chi - purchases.pay_for(rook, "proficiency", "Hammers").sheet.chi
    1
    """
    what = Purchase.parse(kind)
    if what in (Purchase.ANNEX, Purchase.ALTERNATE) and not sheet.heroic:
        raise T13Error(
            f"Only Heroes and those above them can buy an {what}. A {sheet.kind} earns one in "
            "play, or is given one by the Referee."
        )
    after, cause = _marked(sheet, what, name)
    return _paid(sheet, price(sheet, kind, name), cause, after)


def pay_in_sway(sheet: Sheet, proficiency: str) -> Change:
    """Pay for a Proficiency with Yin and Yang, at 2 for each Chi, starting with its own Tao.

    >>> import t13book as t13
    >>> from t13book.character import purchases
    >>> rook = t13.sample("Rook the Red").edit(yin=5, yang=5)
    >>> paid = purchases.pay_in_sway(rook, "Hammers").sheet.character
    >>> paid.yin + paid.yang
    8
    """
    cost = sway_price(sheet, proficiency)
    if refusal := stress.why_not_pay(sheet, 0):
        raise T13Error(refusal)
    held = sheet.character.yin + sheet.character.yang
    if cost > held:
        raise T13Error(f"That takes {cost} Yin or Yang, and {sheet.name} has {held} in all.")
    known = sheet.character.proficiencies[Purchase.PROFICIENCY.place(sheet, proficiency)]
    own_tao = Store(sheet.block.pairing.tao(known.facet))
    other_tao = Store.YIN if own_tao is Store.YANG else Store.YANG
    after, cause = _marked(sheet, Purchase.PROFICIENCY, proficiency)
    paid, _ = ledger.spend_tao(sheet.showing(after), cost, cause, own_tao, other_tao)
    return Change(paid.sheet, (*cost.steps, *paid.steps))


def sway_price(sheet: Sheet, proficiency: str) -> Figure:
    chi = price(sheet, Purchase.PROFICIENCY, proficiency)
    return figure(2 * chi, f"In Sway that is twice as much: {2 * chi}.", "Price", *chi.steps)


def buy(sheet: Sheet, kind: str, entry: Mapping[str, object]) -> Change:
    """Add something, written as a file would have it, and pay for it.

    >>> import t13book as t13
    >>> from t13book.character import purchases
    >>> rook = t13.sample("Rook the Red")
    >>> rook.chi - purchases.buy(rook, "proficiency", {"name": "Maps", "facet": "Yonder"}).sheet.chi
    1
    """
    what = Purchase.parse(kind)
    after = sheet.showing(edits.add(sheet.character, (what.field,), dict(entry)))
    return pay_for(after, kind, what.names(after.character)[-1])


def shift_price(sheet: Sheet, facet: Facet) -> Figure:
    """Return the Chi that moves a Facet one step."""
    if sheet.character.joined(facet):
        return _pair_price(sheet, facet, "Shifting a joined Facet")
    boon = sheet.block.base(facet)
    cost = max(2 * boon, AVERAGE_BOON)
    text = f"Shifting an unjoined Facet costs twice its Boon, {boon}, and at least 13: {cost} Chi."
    return figure(cost, text, "Price")


def unjoin_price(sheet: Sheet, facet: Facet) -> Figure:
    return _pair_price(sheet, facet, "Unjoining a pair")


def _pair_price(sheet: Sheet, facet: Facet, doing: str) -> Figure:
    cost = facet_shift(*map(sheet.block.base, sheet.block.pairing.pair(facet)))
    return figure(cost, f"{doing} costs the higher Boon of the pair: {cost} Chi.", "Price")


def shift_facet(sheet: Sheet, facet: str, by: int = 1) -> Change:
    """Buy one step up or down in a Facet.

    >>> import t13book as t13
    >>> from t13book.character import purchases
    >>> purchases.shift_facet(t13.sample("Rook the Red"), "Awe").sheet.facet("Awe")
    14
    """
    chosen, by = _paired(sheet, facet), whole(by, "The step", -1, 1)
    if not by:
        raise T13Error("The step must be 1 or −1.")
    boon = sheet.block.base(chosen) + by
    after = edits.set_facet(sheet.character, chosen, boon)
    return _paid(sheet, shift_price(sheet, chosen), Reason.SHIFTED.of(chosen, boon), after)


def unjoin(sheet: Sheet, facet: str) -> Change:
    """Pay to part a Facet from its opposite, so that each can change alone.

    >>> import t13book as t13
    >>> from t13book.character import purchases
    >>> purchases.unjoin(t13.sample("Rook the Red"), "Awe").sheet.character.unjoined
    ('Awe',)
    """
    chosen = _paired(sheet, facet)
    opposite = sheet.block.pairing.opposite(chosen)
    if not sheet.character.joined(chosen):
        raise T13Error(f"{chosen} and {opposite} are already unjoined.")
    after = edits.set_joined(sheet.character, chosen, False)
    return _paid(sheet, unjoin_price(sheet, chosen), Reason.UNJOINED.of(chosen, opposite), after)


def _paired(sheet: Sheet, facet: str) -> Facet:
    if not sheet.block.paired:
        raise T13Error(f"The Facets of this {sheet.kind} are not bought one at a time.")
    return Facet.parse(facet)


def scale_price(sheet: Sheet) -> Figure:
    cost = sheet.max_chi // 2
    text = f"A step of Scale costs half the most Chi held, {number(sheet.max_chi)}: {number(cost)}."
    return figure(cost, text, "Scale")


def raise_scale(sheet: Sheet) -> Change:
    """Buy one more step of Scale.

    >>> import t13book as t13
    >>> from t13book.character import purchases
    >>> rook = t13.sample("Rook the Red").edit(chi=200_000)
    >>> purchases.raise_scale(rook).sheet.character.scale
    1
    """
    cause = Reason.SCALE.of(number(sheet.block.scale + 1))
    return _paid(sheet, scale_price(sheet), cause, a_step_larger(sheet))


def a_step_larger(sheet: Sheet) -> Character:
    """Return the character with one more step of Scale, if their Hitches allow it."""
    after = edits.put(sheet.character, ("scale",), sheet.block.scale + 1)
    too_high = [problem for problem in sheet.showing(after).problems() if problem.key == "scale"]
    if too_high:
        raise T13Error(too_high[0].text)
    return after


def _paid(sheet: Sheet, cost: Figure, cause: Cause, after: Character) -> Change:
    paid = ledger.spend(sheet.showing(after), cost, cause)
    return Change(paid.sheet, (*cost.steps, *paid.steps))
