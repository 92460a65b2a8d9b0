"""Triggering, revolving and resolving a Hitch."""

from collections.abc import Iterable
from typing import Any

from t13book.character import enhancing, ledger, restraint
from t13book.character.change import Change
from t13book.character.figures import gnarls
from t13book.character.ledger import Store
from t13book.character.model import edits, figure_hooks
from t13book.character.model.character import Descendant, Hitch
from t13book.character.model.held import MONSTERS
from t13book.character.model.kinds import CharacterType, HitchTier, Resolution
from t13book.character.model.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.character.uses import use_hooks
from t13book.core.documents import Place
from t13book.core.errors import T13Error, quoted
from t13book.core.hooks import Holdings, Hook
from t13book.core.names import Term, look_up
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import counted
from t13book.rules.facets import PAIR_TOTAL, Facet
from t13book.rules.sway.currencies import yarn_in_chi

YARN = "Yarn"
_APPLYING = (gnarls.hinders, gnarls.attacks, use_hooks.level_rules, use_hooks.trigger_cost)
_TWISTED = ("Goblin", "Demon", "Demon-Lord", "Increated")


class Leftover(Term):
    """What becomes of the Bane by which a resolved Woe was over its Facet."""

    DISCARD = "Discard it"
    FACET = "Add it to the Facet"
    HITCH = "Make it a new Hitch"

    @classmethod
    def noun(cls) -> str:
        return "use for the leftover Bane"


def rewards(sheet: Sheet, hitch: Hitch) -> dict[str, Figure]:
    """Return what triggering a Hitch may pay, by currency. The first is the usual choice.

    >>> import t13book as t13
    >>> from t13book.character import hitches
    >>> mara = t13.sample("Mara Quill")
    >>> hitches.rewards(mara, mara.character.hitches[0])
    {'Chi': 1}
    """
    tier = sheet.block.tier(hitch)
    rung = sheet.tier.woe if tier is HitchTier.WOE else sheet.tier.trigger
    word, amount = {
        "Boon": ("its Bane", hitch.bane),
        "Score": ("its Marks", gnarls.marks(hitch)),
        "Draw": ("its Ruins", gnarls.ruins(hitch)),
        "": ("a flat reward", 1),
    }[rung]
    text = f"A {sheet.kind}'s {tier} of Bane {hitch.bane} pays {word}: {max(amount, 1)}."
    paid = figure(max(amount, 1), text, "Hitch")
    if tier is HitchTier.WOE:
        return {Store.TWISTS: paid} | ({} if sheet.kind in _TWISTED else {YARN: paid})
    if sheet.kind == CharacterType.INCREATED:
        return {Store.TWISTS: paid}
    chi = figure_hooks.hitch_chi.relay(sheet, ledger.earned(sheet, paid))
    offered: dict[str, Figure] = {Store.CHI: chi}
    if sheet.kind == CharacterType.DEMON:
        offered[Store.TWISTS] = figure(1, "A Demon may take 1 Twist.", "Hitch")
    return offered


def called(sheet: Sheet, hitch: Hitch, owned: Descendant | None = None) -> str:
    """Return the name that `trigger` takes. A Descendant's Hitch goes by “Rusty (Stiletto)”."""
    return gnarls.called(sheet.character, hitch, owned) if owned else hitch.name


def places(sheet: Sheet) -> dict[str, Place]:
    """Return where each Hitch is, by what it is called."""
    found: dict[str, Place] = {}
    for index, hitch in enumerate(sheet.character.hitches):
        found.setdefault(hitch.name, ("hitches", index))
    for at, owned in enumerate(sheet.character.descendants):
        for index, hitch in enumerate(owned.hitches):
            found.setdefault(called(sheet, hitch, owned), ("descendants", at, "hitches", index))
    return found


def held(sheet: Sheet) -> dict[str, Hitch]:
    """Return each Hitch that can be triggered, by the name that `trigger` takes."""
    live = list(gnarls.in_play(sheet.character))
    found = {name: edits.part(sheet.character, place) for name, place in places(sheet).items()}
    return {name: hitch for name, hitch in found.items() if any(hitch is held for held in live)}


def bearer(sheet: Sheet, name: str) -> Descendant | None:
    """Return the Descendant whose Hitch this is, if it is not the character's own."""
    place, _ = _unresolved(sheet, name)
    return edits.part(sheet.character, place[:2]) if len(place) > 2 else None


def _unresolved(sheet: Sheet, name: str) -> tuple[Place, Hitch]:
    place = look_up(name, places(sheet), f"Hitch of {sheet.name}")
    hitch: Hitch = edits.part(sheet.character, place)
    if hitch.resolved:
        raise T13Error(f"{quoted(hitch.name)} is already resolved.")
    return place, hitch


def _own(sheet: Sheet, name: str) -> tuple[Place, Hitch]:
    if owned := bearer(sheet, name):
        raise T13Error(f"That Hitch belongs to {owned.name}. Change it by editing it.")
    return _unresolved(sheet, name)


def _with(sheet: Sheet, place: Place, **changes: object) -> Sheet:
    changed = edits.part(sheet.character, place).plain() | changes
    return sheet.showing(edits.put(sheet.character, place, changed))


def trigger(
    sheet: Sheet, name: str, pay: str = "", *, also: Iterable[Hook[..., Any]] = ()
) -> Change:
    """Apply a Hitch's Gnarls and pay its reward, in the currency `pay` if it offers a choice.

    A Descendant's Hitch pays nothing, as its Bane came off the Descendant's price. `also` names
    hooks that the caller will run, so that Gnarls which answer them are not left to the Referee.

    >>> import t13book as t13
    >>> from t13book.character import hitches
    >>> hitches.trigger(t13.sample("Mara Quill"), "Light fingers").sheet.chi
    1
    """
    (place, hitch), owned = _unresolved(sheet, name), bearer(sheet, name)
    if owned and hitch not in gnarls.unpaid(owned):
        raise T13Error(f"An Edge of {owned.name} lets it ignore {quoted(hitch.name)}.")
    if owned:
        step = Step(f"{hitch.name} hinders whoever holds {owned.name}, and pays nothing.", "Hitch")
        paid = Change(sheet, (step,))
    else:
        paid = _reward(sheet, hitch, pay)
    sheet, steps = paid.sheet, list(paid.steps)
    knots = list(gnarls.knotted(hitch, sheet.rules.potency))
    for knot in knots:
        judged = knot.effect.handlers.keys().isdisjoint((*_APPLYING, *also))
        steps.append(Step(f"{knot.name}: {knot.text}", knot.rule, prompt=judged))
        if done := use_hooks.trigger_cost.first(Holdings([knot]), sheet, bearer(sheet, name)):
            sheet, steps = done.sheet, [*steps, *done.steps]
    if not hitch.gnarls:
        steps.append(Step("It has no Gnarls yet, so say what goes wrong.", "Gnarl", prompt=True))
    if gnarls.lasts.held_by(Holdings(knots)):
        sheet = _with(sheet, place, triggered=True)
    if striking := [knot.effect.key for knot in knots if gnarls.attacks.has(knot.effect)]:
        sheet = _with(sheet, place, pending=(*hitch.pending, *striking))
    return Change(sheet, tuple(steps))


def _reward(sheet: Sheet, hitch: Hitch, pay: str) -> Change:
    offered = rewards(sheet, hitch)
    currency = look_up(pay or next(iter(offered)), {key: key for key in offered}, "reward for it")
    amount = offered[currency]
    steps = list(amount.steps)
    if currency == YARN:
        amount, currency = yarn_in_chi(sheet.chi, amount), Store.CHI
        steps += amount.steps
    paid = ledger.receive(sheet, amount, Reason.TRIGGERED.of(hitch.name), currency)
    more = restraint.repay(paid.sheet, hitch)
    return Change(more.sheet, (*steps, *paid.steps, *more.steps))


def struck(sheet: Sheet, name: str, gnarl: Facet) -> Sheet:
    """Note that one of a Hitch's Gnarls has made the attack that was waiting."""
    place, hitch = _unresolved(sheet, name)
    waiting = list(hitch.pending)
    if gnarl in waiting:
        waiting.remove(gnarl)
    return _with(sheet, place, pending=waiting)


def intensify(
    sheet: Sheet, name: str, opponent: Sheet, annex: str, others: Iterable[Sheet] = ()
) -> Change:
    """Lend the Nimbeds of a triggered Intensity Gnarl to an opponent's Annex.

    `others` are those whose Annexes may already have had them.

    >>> import t13book as t13
    >>> from t13book.character import hitches
    >>> mara = t13.sample("Mara Quill").edit_hitch("Light fingers", gnarls="Intensity")
    >>> mara = hitches.trigger(mara, "Light fingers").sheet
    >>> rook = t13.sample("Rook the Red")
    >>> rook = hitches.intensify(mara, "Light fingers", rook, "Haymaker").sheet
    >>> rook.character.enhanced[0].annex
    'Haymaker'
    """
    _, hitch = _unresolved(sheet, name)
    count = hitch.gnarls.count(Facet.ZEAL)
    if not (hitch.triggered and count):
        raise T13Error(f"{quoted(hitch.name)} has no Intensity Gnarl in force.")
    by = f"{hitch.name} of {sheet.name}"
    lent = sum(loan.by == by for self_sheet in others for loan in self_sheet.character.enhanced)
    most = gnarls.marks(hitch)
    if lent >= most:
        raise T13Error(f"It reaches {counted(most, 'Annex', 'Annexes')}, and {lent} have it.")
    nimbeds = gnarls.ruins(hitch) * count
    return enhancing.intensify(opponent, annex, hitch.brings, nimbeds, hitch.bane, by)


def ignore(sheet: Sheet, name: str) -> Change:
    """Let a trigger go by, as the Unchanging Edge of Restraint allows.

    >>> import t13book as t13
    >>> from t13book.character import hitches
    >>> rook = t13.sample("Rook the Red").edit(present=60, future=60)
    >>> hitches.ignore(rook, "Short fuse").sheet.character.hitches[0].triggered
    False
    """
    return restraint.ignore(sheet, _own(sheet, name)[1])


def prevailing_price(sheet: Sheet, hitch: Hitch) -> Figure:
    """Return the Tao Sway for which a Prevailer skips a trigger: half its reward, rounded up."""
    reward = next(iter(rewards(sheet, hitch).values()))
    half = -(-reward // 2)
    return figure(
        half, f"A Prevailer skips it for half that in Sway: {half}.", "Core", *reward.steps
    )


def prevail(sheet: Sheet, name: str) -> Change:
    """Pay to ignore what would have triggered a Hitch, as a Prevailer may.

    >>> import t13book as t13
    >>> from t13book.character import hitches
    >>> rook = t13.sample("Rook the Red").edit(core="Prevailer")
    >>> rook.chi - hitches.prevail(rook, "Short fuse").sheet.chi
    1
    """
    _, hitch = _own(sheet, name)
    if Facet.LIBERTY not in sheet.cores:
        raise T13Error(f"Only a Prevailer can skip a trigger, and {sheet.name} is not one.")
    if reason := stress.why_not_pay(sheet, 0):
        raise T13Error(reason)
    price = prevailing_price(sheet, hitch)
    paid, owed = ledger.spend_tao(sheet, price, Reason.PREVAILED.of(hitch.name))
    if owed:
        raise T13Error(f"That takes {price} Tao Sway, and {sheet.name} is {owed} short.")
    return Change(paid.sheet, (*price.steps, *paid.steps))


def subside(sheet: Sheet, name: str) -> Change:
    """End the lasting Gnarls of a triggered Hitch.

    >>> import t13book as t13
    >>> from t13book.character import hitches
    >>> rook = hitches.trigger(t13.sample("Rook the Red"), "Deaf on the left").sheet
    >>> hitches.subside(rook, "Deaf on the left").sheet.character.hitches[2].triggered
    False
    """
    place, hitch = _unresolved(sheet, name)
    step = Step(f"{hitch.name} has passed, and its Gnarls with it.", "Gnarl")
    return Change(_with(sheet, place, triggered=False, pending=()), (step,))


def revolve(sheet: Sheet, name: str) -> Change:
    """Deepen a Hitch by one Bane, after which its details are rewritten.

    >>> import t13book as t13
    >>> from t13book.character import hitches
    >>> hitches.revolve(t13.sample("Rook the Red"), "Short fuse").sheet.character.hitches[0].bane
    13
    """
    place, hitch = _own(sheet, name)
    after = _with(sheet, place, bane=hitch.bane + 1)
    tier = after.block.tier(edits.part(after.character, place))
    steps = (
        Step(f"{hitch.name} revolves to Bane {hitch.bane + 1}, a {tier}.", "Resolving a Hitch"),
        Step("Rewrite its name, Triggers and Gnarls to suit.", "Resolving a Hitch", prompt=True),
        *_personality(sheet, after),
    )
    return Change(ledger.move(after, Reason.REVOLVED.of(hitch.name)), steps)


def leftover(sheet: Sheet, hitch: Hitch) -> int:
    """Return the Bane that resolving a Woe leaves over."""
    if sheet.block.tier(hitch) is not HitchTier.WOE:
        return 0
    return max(hitch.bane - sheet.block.base(hitch.facet), 0)


def resolve(sheet: Sheet, name: str, into: str, rest: str = Leftover.DISCARD) -> Change:
    """Turn a Hitch into a Persona, a Core, an Edge or a Monster Facet.

    >>> import t13book as t13
    >>> from t13book.character import hitches
    >>> ash = t13.sample("Grandmother Ash")
    >>> hitches.resolve(ash, "Knows her last day", into="Persona").sheet.personas[-2:]
    ('Wyrd', 'Heresy')
    """
    place, hitch = _own(sheet, name)
    kind, use, facet = Resolution.parse(into), Leftover.parse(rest), hitch.facet
    after = _with(sheet, place, resolved=kind, gnarls=(), triggered=False, pending=())
    texts = [f"{hitch.name} is resolved, and becomes {becomes(facet, kind)}."]
    if over := leftover(sheet, hitch):
        character = after.character
        if use is Leftover.FACET:
            boon = max(min(sheet.block.base(facet) + over, PAIR_TOTAL - 1), sheet.block.base(facet))
            character = edits.set_facet(character, facet, boon)
            texts.append(f"The {over} Bane left over raises {facet} to {boon}.")
        elif use is Leftover.HITCH:
            new = {"name": f"What is left of {hitch.name}", "facet": facet, "bane": over}
            character = edits.add(character, ("hitches",), new)
            texts.append(f"The {over} Bane left over becomes a new Hitch.")
        else:
            texts.append(f"The {over} Bane left over is discarded.")
        after = after.showing(character)
    steps = (*(Step(text, "Resolving a Hitch") for text in texts), *_personality(sheet, after))
    return Change(ledger.move(after, Reason.RESOLVED.of(hitch.name)), steps)


def becomes(facet: Facet, kind: Resolution) -> str:
    lore = facet.lore
    names = (lore.persona, lore.core.name, lore.resolved.name, MONSTERS[facet].name)
    title = f"the {names[list(Resolution).index(kind)]} {kind}"
    return f"{title} Facet" if kind is Resolution.MONSTER else title


def _personality(before: Sheet, after: Sheet) -> list[Step]:
    old, new = before.personality.boon, after.personality.boon
    if old == new:
        return []
    return [Step(f"The Personality goes from Boon {old} to {new}.", "Personality")]
