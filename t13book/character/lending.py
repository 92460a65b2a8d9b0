"""Moving Annexes and Hitches between the selves of one body."""

from t13book.character import body, ledger
from t13book.character.change import Change
from t13book.character.figures import alternates
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.model import edits
from t13book.character.model.character import Alternate, Annex, Character, Hitch
from t13book.character.model.kinds import Integration
from t13book.character.model.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.core.errors import T13Error, quoted
from t13book.core.names import fold, look_up
from t13book.core.steps import Step
from t13book.rules.facets import Facet


def movable(giver: Sheet, taker: Sheet) -> list[str]:
    """Name the Annexes that one self could pass to another. Those that both have stay put."""
    held = set(map(fold, taker.sources))
    return [owned.name for owned in giver.character.annexes if fold(owned.name) not in held]


def swap_annexes(sheet: Sheet, name: str, take: str = "", give: str = "") -> Change:
    """Take an Annex from the Alternate `name`, give it one, or both.

    Integrated selves pay the base Chi of each Annex that moves, and Coalesced ones that of the one
    taken. A Subsumed self's are free. The Alternate pays if it is in control, else the character.

    >>> import t13book as t13
    >>> from t13book.character import lending
    >>> other = {"name": "Red", "annexes": [{"name": "Cheek", "root": "Jeer", "channel": "Sin"}]}
    >>> rook = t13.sample("Rook the Red")
    >>> rook = rook.edit(alternates=[{"integration": "subsumed", "character": other}])
    >>> lending.swap_annexes(rook, "Red", take="Cheek").sheet.annexes[-1].name
    'Cheek'
    """
    index, alternate = _alternate(sheet, name)
    how = alternates.integration(alternate)
    if how not in alternates.POOLED:
        raise T13Error(f"{how} selves cannot swap Annexes.")
    if not (take or give):
        raise T13Error("Choose an Annex to take, or one to give.")
    host, guest = sheet, sheet.alternate(alternate)
    steps, cost = [], 0
    for annex, taking in ((take, True), (give, False)):
        if not annex:
            continue
        if taking:
            passed, guest, host = moved(annex, guest, host)
        else:
            passed, host, guest = moved(annex, host, guest)
        charged = how is Integration.INTEGRATED or (how is Integration.COALESCED and taking)
        price = passed.type.shape.price if charged else 0
        cost += price
        terms = f"the base price of a {passed.type}, {price} Chi" if charged else "nothing"
        text = f"{passed.name} passes to {(host if taking else guest).name}, for {terms}."
        steps.append(Step(text, "Alternate"))
    after = sheet.showing(alternates.written_back(host, index, guest.character))
    payer = index if index == body.in_control(sheet.character) else None
    paid = ledger.spend(body.self_at(after, payer), cost, Reason.SWAPPED.of())
    after = after.showing(alternates.written_back(after, payer, paid.sheet.character))
    return Change(after, (*steps, *paid.steps) if cost else tuple(steps))


def moved(name: str, giver: Sheet, taker: Sheet) -> tuple[AnnexSheet, Sheet, Sheet]:
    """Move an Annex with its Wounds and Stress. Return it, the giver and the taker."""
    old, new = giver.character, taker.character
    annex = look_up(name, {owned.name: owned for owned in old.annexes}, f"Annex of {giver.name}")
    key = fold(annex.name)
    if key in map(fold, taker.sources):
        raise T13Error(f"{taker.name} already has something called {quoted(annex.name)}.")
    wounds = tuple(wound for wound in old.wounds if fold(wound.struck) == key)
    loads = tuple(load for load in old.stress if fold(load.die) == key)
    lent = tuple(loan for loan in old.enhanced if fold(loan.annex) == key)
    old = old.but(
        enhanced=tuple(loan for loan in old.enhanced if loan not in lent),
        annexes=tuple(owned for owned in old.annexes if owned is not annex),
        wounds=tuple(wound for wound in old.wounds if wound not in wounds),
        stress=tuple(load for load in old.stress if load not in loads),
    )
    new = new.but(
        enhanced=(*new.enhanced, *lent),
        annexes=(*new.annexes, _refitted(annex, giver, taker)),
        wounds=(*new.wounds, *wounds),
        stress=(*new.stress, *loads),
    )
    lighter = stress.carried(giver.showing(old)).sheet if loads else giver.showing(old)
    return AnnexSheet(giver.block, annex), lighter, taker.showing(new)


def _refitted(annex: Annex, giver: Sheet, taker: Sheet) -> Annex:
    """Put Facets in the roles whose Proficiencies the taker lacks, and remember those."""
    known = {
        fold(proficiency.name): proficiency.facet for proficiency in taker.character.proficiencies
    }
    earlier, names = iter(annex.built_on), []

    def refill(text: str) -> str:
        facet, was = giver.block.role(text)[1], next(earlier, text)
        name = was if Facet.called(text) else text
        names.append(name)
        return name if known.get(fold(name)) is facet else str(facet)

    refitted = edits.with_roles(annex, refill)
    at_home = all(Facet.called(name) or fold(name) in known for name in names)
    return refitted.but(built_on=() if at_home else tuple(names))


def take_hitch(sheet: Sheet, name: str, hitch: str) -> Change:
    """Take the one Hitch that a Subsumed self can give. A Hitch of the same name gains its Bane.

    >>> import t13book as t13
    >>> from t13book.character import lending
    >>> other = {"name": "Red", "hitches": [{"name": "Vain", "facet": "Awe", "bane": 4}]}
    >>> rook = t13.sample("Rook the Red")
    >>> rook = rook.edit(alternates=[{"integration": "subsumed", "character": other}])
    >>> lending.take_hitch(rook, "Red", "Vain").sheet.character.hitches[-1].name
    'Vain'
    """
    index, alternate = _alternate(sheet, name)
    guest = sheet.alternate(alternate)
    if alternates.integration(alternate) is not Integration.SUBSUMED:
        raise T13Error(f"Only a Subsumed self gives up a Hitch, and {guest.name} is not one.")
    if alternate.gave_hitch:
        raise T13Error(f"{guest.name} has already given its one Hitch.")
    theirs = {own_hitch.name: own_hitch for own_hitch in guest.character.hitches}
    taken, held = look_up(hitch, theirs, f"Hitch of {guest.name}"), list(sheet.character.hitches)
    text = f"{sheet.name} takes on {taken.name}, at Bane {taken.bane}"
    twins = [n for n, own_hitch in enumerate(held) if fold(own_hitch.name) == fold(taken.name)]
    if twins:
        twin = held[twins[0]] = held[twins[0]].but(bane=held[twins[0]].bane + taken.bane)
        text += f". With their own that is Bane {twin.bane}, a {sheet.block.tier(twin)}"
    else:
        held.append(taken)
    selves = list(sheet.character.alternates)
    # A Same self shares the host's Hitches until now, and must not gain the Bane as well.
    own = alternate.character.but(hitches=guest.character.hitches)
    selves[index] = alternate.but(gave_hitch=True, character=own)
    after = sheet.showing(sheet.character.but(hitches=tuple(held), alternates=tuple(selves)))
    entered = ledger.move(after, Reason.TOOK_HITCH.of(taken.name, guest.name))
    return Change(entered, (Step(f"{text}.", "Alternate"),))


def tradable(giver: Sheet, taker: Sheet) -> list[str]:
    """Name the Hitches that one Coalesced self could trade to another."""
    held = {fold(hitch.name) for hitch in taker.character.hitches}
    own = (hitch for hitch in giver.character.hitches if not hitch.bodily)
    return [hitch.name for hitch in own if fold(hitch.name) not in held]


def trade_hitches(sheet: Sheet, name: str, take: str, give: str) -> Change:
    """Trade one of the character's Hitches for one of a Coalesced self's, which costs nothing.

    >>> import t13book as t13
    >>> from t13book.character import lending
    >>> other = {"name": "Red", "hitches": [{"name": "Vain", "facet": "Awe", "bane": 4}]}
    >>> rook = t13.sample("Rook the Red")
    >>> rook = rook.edit(alternates=[{"integration": "coalesced", "character": other}])
    >>> traded = lending.trade_hitches(rook, "Red", take="Vain", give="Short fuse").sheet
    >>> traded.character.hitches[0].name
    'Vain'
    """
    index, alternate = _alternate(sheet, name)
    guest = sheet.alternate(alternate)
    if alternates.integration(alternate) is not Integration.COALESCED:
        raise T13Error(f"Only Coalesced selves trade Hitches, and {guest.name} is not one.")
    taken, given = _to_trade(take, guest, sheet), _to_trade(give, sheet, guest)

    def after(trader: Sheet, old: Hitch, new: Hitch) -> Character:
        held = tuple(new if hitch is old else hitch for hitch in trader.character.hitches)
        return trader.character.but(hitches=held)

    whole = alternates.written_back(sheet, index, after(guest, taken, given))
    host = sheet.showing(whole.but(hitches=after(sheet, given, taken).hitches))
    texts = [f"{sheet.name} takes {taken.name} from {guest.name}, who takes {given.name}."]
    old = sheet.personality.boon
    new = host.personality.boon
    if old != new:
        texts.append(f"Their Personality goes from Boon {old} to {new}.")
    entered = ledger.move(host, Reason.TRADED_HITCH.of(given.name, taken.name))
    return Change(entered, tuple(Step(text, "Alternate") for text in texts))


def _to_trade(name: str, giver: Sheet, taker: Sheet) -> Hitch:
    free = tradable(giver, taker)
    offered = {hitch.name: hitch for hitch in giver.character.hitches if hitch.name in free}
    return look_up(name, offered, f"Hitch that {giver.name} can trade")


def _alternate(sheet: Sheet, name: str) -> tuple[int, Alternate]:
    index = body.place_of(sheet, name)
    if index is None:
        raise T13Error(f"Name one of the Alternates of {sheet.name}.")
    return index, sheet.character.alternates[index]
