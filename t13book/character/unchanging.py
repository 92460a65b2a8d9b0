"""The Unchanging Edges that are used from the sheet, rather than in a Test or a fight."""

from collections.abc import Sequence

from t13book.character import ledger, limited, purchases
from t13book.character.change import Change
from t13book.character.ledger import Store
from t13book.character.model import edits, hexagrams
from t13book.character.model.held import UNCHANGING_EDGES
from t13book.character.model.hexagrams import Hexagram
from t13book.character.model.ledger_lines import Reason
from t13book.character.model.limit import Limit
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error, quoted
from t13book.core.names import fold, look_up, whole
from t13book.core.steps import Step, figure
from t13book.core.words import counted, number
from t13book.rules.facets import Facet

SPANS = {
    hexagrams.CONTEMPLATION: "Scene",
    hexagrams.REDUCTION: "Story",
    hexagrams.REFORMING: "session",
    hexagrams.CAULDRON: "Scene",
    hexagrams.TRAVELLER: "day",
}


def limit(hexagram: int, way: str = "", on: str = "") -> Limit:
    return Limit(UNCHANGING_EDGES[hexagram].id, way, on)


def why_not(sheet: Sheet, hexagram: int) -> str:
    """Say why a character cannot use a hexagram's Unchanging Edge now, if they cannot."""
    name = Hexagram(hexagram).reading.name
    if not sheet.unchanging_is(hexagram):
        return f"That takes the Unchanging Edge of {name}, which {sheet.name} lacks."
    return limited.why_not(sheet, limit(hexagram)) if hexagram in SPANS else ""


def _use(sheet: Sheet, hexagram: int) -> Change:
    if reason := why_not(sheet, hexagram):
        raise T13Error(reason)
    if hexagram not in SPANS:
        return Change(sheet, ())
    return limited.use(sheet, limit(hexagram), SPANS[hexagram])


def give(
    sheet: Sheet, to: Sheet, amount: int | str, store: str = Store.CHI
) -> tuple[Change, Change]:
    """Give something away, as Possessing Plenty does. Return the giver, then the receiver.

    >>> import t13book as t13
    >>> from t13book.character import unchanging
    >>> rook = t13.sample("Rook the Red").edit(present=14, future=14)
    >>> giver, receiver = unchanging.give(rook, t13.sample("Mara Quill"), 3)
    >>> giver.sheet.chi, receiver.sheet.chi
    (17, 6)
    """
    _use(sheet, hexagrams.PLENTY)
    kind, amount = Store.parse(store), whole(amount, "The amount", 1, 10**17)
    paid = ledger.spend(sheet, amount, Reason.GAVE.of(to.name), kind)
    doubled = figure(2 * amount, f"It arrives doubled, as {number(2 * amount)}.", "I-Ching")
    arrives = ledger.earned(to, doubled) if kind is Store.CHI else doubled
    got = ledger.receive(to, arrives, Reason.GIVEN.of(sheet.name), kind)
    return paid, Change(got.sheet, (*arrives.steps, *got.steps))


def contemplate(sheet: Sheet) -> Change:
    """Have the Referee answer one question truly, as Contemplation does once a Scene.

    >>> import t13book as t13
    >>> from t13book.character import unchanging
    >>> rook = t13.sample("Rook the Red").edit(present=20, future=20)
    >>> unchanging.contemplate(rook).steps[0].prompt
    True
    """
    used = _use(sheet, hexagrams.CONTEMPLATION)
    step = Step(f"Answer one question from {sheet.name} truly: yes or no.", "I-Ching", prompt=True)
    return Change(used.sheet, (step, *used.steps))


def double_chi(sheet: Sheet) -> Change:
    """Double the Chi that is held, as the Unchanging Edge of Reduction does once a Story.

    >>> import t13book as t13
    >>> from t13book.character import unchanging
    >>> rook = t13.sample("Rook the Red").edit(present=41, future=41)
    >>> rook.chi, unchanging.double_chi(rook).sheet.chi
    (20, 40)
    """
    used = _use(sheet, hexagrams.REDUCTION)
    if not 0 < sheet.chi < sheet.max_chi:
        held = "no Chi" if not sheet.chi else "all the Chi that they can"
        raise T13Error(f"{sheet.name} holds {held}, so doubling it would gain nothing.")
    got = ledger.receive(used.sheet, sheet.chi, Reason.EFFECT.of("Doubled by Reduction"))
    return Change(got.sheet, (*got.steps, *used.steps))


def melt(sheet: Sheet, descendant: str) -> Change:
    """Turn a Descendant into Chi with the Cauldron, to buy a similar one.

    >>> import t13book as t13
    >>> from t13book.character import unchanging
    >>> rook = t13.sample("Rook the Red").edit(present=50, future=50)
    >>> [owned.name for owned in unchanging.melt(rook, "Red bearskin").sheet.descendants]
    ['War-hammer']
    """
    used = _use(sheet, hexagrams.CAULDRON)
    places = {descendant.name: index for index, descendant in enumerate(sheet.descendants)}
    index = look_up(descendant, places, f"Descendant of {sheet.name}")
    owned, boon = sheet.descendants[index], sheet.block.effective(sheet.character.incarna)
    if owned.descendant.borrowed:
        raise T13Error(
            f"{owned.name} is only borrowed. Untick that first, if it is theirs to melt."
        )
    price = purchases.price(sheet, "Descendant", owned.name)
    total = price + owned.descendant.chi + boon
    stored = f", the {number(owned.descendant.chi)} in it" if owned.descendant.chi else ""
    text = f"Its price{stored} and the Incarna's Boon of {boon} make {number(total)} Chi."
    after = used.sheet.showing(edits.remove(used.sheet.character, ("descendants", index)))
    # It is only on its way into another Descendant, so the usual limit would waste most of it.
    after = ledger.move(after, Reason.MELTED.of(owned.name), {Store.CHI: total})
    buy = Step("Add a similar Descendant, and pay for it from that Chi.", "I-Ching", prompt=True)
    return Change(after, (*price.steps, Step(text, "I-Ching"), buy, *used.steps))


def reformable(sheet: Sheet, hexagram: int) -> int:
    """Return how many Proficiencies Reforming, or a Traveller Abroad, can change at once."""
    score = sheet.block.score(sheet.character.incarna)
    return min(score if hexagram == hexagrams.REFORMING else 1, len(sheet.character.proficiencies))


def reform(sheet: Sheet, hexagram: int, changes: Sequence[tuple[str, str, str]]) -> Change:
    """Change Proficiencies, each given as its name, its new name and any new Facet.

    >>> import t13book as t13
    >>> from t13book.character import unchanging
    >>> rook = t13.sample("Rook the Red").edit(present=49, future=49)
    >>> unchanging.reform(rook, 49, [("Quarrying", "Maps", "Yonder")]).sheet.proficiencies[-1].name
    'Maps'
    """
    if hexagram not in (hexagrams.REFORMING, hexagrams.TRAVELLER):
        raise T13Error("Only Reforming and the Traveller Abroad change Proficiencies.")
    used, most = _use(sheet, hexagram), reformable(sheet, hexagram)
    if not 0 < len(changes) <= most:
        allowed = counted(most, "Proficiency", "Proficiencies")
        raise T13Error(f"Choose a Proficiency to change. At most {allowed} can be.")
    character, steps = used.sheet.character, []
    places = {known.name: index for index, known in enumerate(character.proficiencies)}
    chosen = [look_up(old, places, f"Proficiency of {sheet.name}") for old, _, _ in changes]
    if len(set(chosen)) < len(chosen):
        raise T13Error("The same Proficiency is chosen twice.")
    olds = [character.proficiencies[index] for index in chosen]
    for index in chosen:
        # Each gives up its name first, so that another may take it.
        passing = edits.unused("Changing", [known.name for known in character.proficiencies])
        character = edits.put(character, ("proficiencies", index, "name"), passing)
    for index, old, (_, typed, new_facet) in zip(chosen, olds, changes, strict=True):
        name, facet = typed.strip() or old.name, Facet.parse(new_facet or old.facet)
        if hexagram == hexagrams.TRAVELLER and facet is not old.facet:
            raise T13Error(f"A Traveller Abroad's new Proficiency must be of {old.facet} too.")
        if fold(name) == fold(old.name) and facet is old.facet:
            raise T13Error(f"Say what {quoted(old.name)} becomes.")
        place = ("proficiencies", index)
        character = edits.put(
            edits.put(character, (*place, "name"), name), (*place, "facet"), facet
        )
        steps.append(Step(f"{old.name} becomes {name} ({facet}).", "Proficiency"))
    return Change(sheet.showing(character), (*steps, *used.steps))
