"""Triggering, revolving and resolving a Hitch."""

from t13book.character import edits, gnarls, ledger, stress
from t13book.character.annexes import AnnexSheet
from t13book.character.change import Change
from t13book.character.kinds import CharacterType, HitchTier, Resolution
from t13book.character.ledger import Store
from t13book.character.model import Hitch
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error, quoted
from t13book.core.names import Term, look_up
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import counted
from t13book.rules.facets import PAIR_TOTAL, Facet
from t13book.rules.sway.currencies import yarn_in_chi

YARN = "Yarn"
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
    """Return what triggering a Hitch may pay, by currency. The first is the usual choice."""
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
    offered: dict[str, Figure] = {Store.CHI: ledger.earned(sheet, paid)}
    if sheet.kind == CharacterType.DEMON:
        offered[Store.TWISTS] = figure(1, "A Demon may take 1 Twist.", "Hitch")
    return offered


def _unresolved(sheet: Sheet, name: str) -> tuple[int, Hitch]:
    named = {one.name: (n, one) for n, one in reversed(list(enumerate(sheet.character.hitches)))}
    index, hitch = look_up(name, named, f"Hitch of {sheet.name}")
    if hitch.resolved:
        raise T13Error(f"{quoted(hitch.name)} is already resolved.")
    return index, hitch


def _with(sheet: Sheet, index: int, **changes: object) -> Sheet:
    held = list(sheet.character.hitches)
    held[index] = Hitch.of(held[index].plain() | changes)
    return sheet.showing(sheet.character.but(hitches=tuple(held)))


def trigger(sheet: Sheet, name: str, pay: str = "") -> Change:
    """Apply a Hitch's Gnarls and pay its reward, in the currency `pay` if it offers a choice."""
    index, hitch = _unresolved(sheet, name)
    offered = rewards(sheet, hitch)
    currency = look_up(pay or next(iter(offered)), {key: key for key in offered}, "reward for it")
    amount, why = offered[currency], f"Triggered {hitch.name}"
    steps = list(amount.steps)
    if currency == YARN:
        amount, currency = yarn_in_chi(sheet.chi, amount), Store.CHI
        steps += amount.steps
    paid = ledger.receive(sheet, amount, why, currency)
    sheet, steps = paid.sheet, [*steps, *paid.steps]
    for facet, text in gnarls.effects(hitch).items():
        apply = _APPLIED.get(facet)
        steps.append(Step(f"{facet.lore.gnarl.name}: {text}", "Gnarl", prompt=not apply))
        if apply:
            done = apply(sheet, hitch, hitch.gnarls.count(facet))
            sheet, steps = done.sheet, [*steps, *done.steps]
    if not hitch.gnarls:
        steps.append(Step("It has no Gnarls yet, so say what goes wrong.", "Gnarl", prompt=True))
    if gnarls.LASTING & set(hitch.gnarls):
        sheet = _with(sheet, index, triggered=True)
    if striking := [gnarl for gnarl in gnarls.effects(hitch) if gnarl in gnarls.STRIKING]:
        sheet = _with(sheet, index, pending=(*hitch.pending, *striking))
    return Change(sheet, tuple(steps))


def struck(sheet: Sheet, name: str, gnarl: Facet) -> Sheet:
    """Note that one of a Hitch's Gnarls has made the attack that was waiting."""
    index, hitch = _unresolved(sheet, name)
    waiting = list(hitch.pending)
    if gnarl in waiting:
        waiting.remove(gnarl)
    return _with(sheet, index, pending=waiting)


def prevailing_price(sheet: Sheet, hitch: Hitch) -> Figure:
    """Return the Tao Sway for which a Prevailer skips a trigger: half its reward, rounded up."""
    reward = next(iter(rewards(sheet, hitch).values()))
    half = -(-reward // 2)
    return figure(
        half, f"A Prevailer skips it for half that in Sway: {half}.", "Core", *reward.steps
    )


def prevail(sheet: Sheet, name: str) -> Change:
    """Pay to ignore what would have triggered a Hitch, as a Prevailer may."""
    _, hitch = _unresolved(sheet, name)
    if Facet.LIBERTY not in sheet.cores:
        raise T13Error(f"Only a Prevailer can skip a trigger, and {sheet.name} is not one.")
    if reason := stress.why_not_pay(sheet, 0):
        raise T13Error(reason)
    price = prevailing_price(sheet, hitch)
    paid, owed = ledger.spend_tao(sheet, price, f"Prevailed over {hitch.name}")
    if owed:
        raise T13Error(f"That takes {price} Tao Sway, and {sheet.name} is {owed} short.")
    return Change(paid.sheet, (*price.steps, *paid.steps))


def _expense(sheet: Sheet, hitch: Hitch, count: int) -> Change:
    paid, owed = ledger.spend_tao(sheet, hitch.bane * count, f"Expense of {hitch.name}")
    text = f"{owed} Tao Sway is still owed. Take it from Facet Sway, or as a debt."
    return Change(paid.sheet, (*paid.steps, *[Step(text, "Sway", prompt=True)] * bool(owed)))


def _burning(sheet: Sheet, hitch: Hitch, count: int) -> Change:
    """The Hitch's own Facet burns. The rest comes, a Boon at a time, from the largest Annex."""
    facet, lost = hitch.facet, gnarls.ruins(hitch) * count if sheet.block.paired else 0
    steps = []
    if lost:
        left = max(sheet.block.base(facet) - lost, 0)
        sheet = sheet.showing(edits.lower_alone(sheet.character, facet, left))
        other = sheet.character.pairing.opposite(facet)
        steps.append(Step(f"{facet} unjoins from {other}, and falls to {left}.", "Facet"))
    rest, annexes = gnarls.marks(hitch) * count - lost, list(sheet.character.annexes)
    boons = [int(AnnexSheet(sheet.block, annex).boon) for annex in annexes]
    while rest and any(boons):
        index = boons.index(max(boons))
        annexes[index] = annexes[index].but(burnt=annexes[index].burnt + 1)
        boons[index], rest = boons[index] - 1, rest - 1
    for was, now, boon in zip(sheet.character.annexes, annexes, boons, strict=True):
        steps += [Step(f"{now.name} burns down to Boon {boon}.", "Gnarl")] * (was != now)
    if rest:
        text = f"No Annex is left for the other {counted(rest, 'Boon')}. Say what burns instead."
        steps.append(Step(text, "Gnarl", prompt=True))
    return Change(sheet.showing(sheet.character.but(annexes=tuple(annexes))), tuple(steps))


def _stress(sheet: Sheet, hitch: Hitch, count: int) -> Change:
    return stress.gain(sheet, gnarls.marks(hitch) * count)


_APPLIED = {Facet.BURDEN: _expense, Facet.PHOENIX: _burning, Facet.ORTHODOX: _stress}


def subside(sheet: Sheet, name: str) -> Change:
    """End the lasting Gnarls of a triggered Hitch."""
    index, hitch = _unresolved(sheet, name)
    step = Step(f"{hitch.name} has passed, and its Gnarls with it.", "Gnarl")
    return Change(_with(sheet, index, triggered=False, pending=()), (step,))


def revolve(sheet: Sheet, name: str) -> Change:
    """Deepen a Hitch by one Bane, after which its details are rewritten."""
    index, hitch = _unresolved(sheet, name)
    after = _with(sheet, index, bane=hitch.bane + 1)
    tier = after.block.tier(after.character.hitches[index])
    steps = (
        Step(f"{hitch.name} revolves to Bane {hitch.bane + 1}, a {tier}.", "Resolving a Hitch"),
        Step("Rewrite its name, Triggers and Gnarls to suit.", "Resolving a Hitch", prompt=True),
        *_personality(sheet, after),
    )
    return Change(ledger.entered(after, f"Revolved {hitch.name}"), steps)


def leftover(sheet: Sheet, hitch: Hitch) -> int:
    """Return the Bane that resolving a Woe leaves over."""
    woe = sheet.block.tier(hitch) is HitchTier.WOE
    return max(hitch.bane - sheet.block.base(hitch.facet), 0) * woe


def resolve(sheet: Sheet, name: str, into: str, rest: str = Leftover.DISCARD) -> Change:
    """Turn a Hitch into a Persona, a Core, an Edge or a Monster Facet."""
    index, hitch = _unresolved(sheet, name)
    kind, use, facet = Resolution.parse(into), Leftover.parse(rest), hitch.facet
    after = _with(sheet, index, resolved=kind, gnarls=(), triggered=False, pending=())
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
    return Change(ledger.entered(after, f"Resolved {hitch.name}"), steps)


def becomes(facet: Facet, kind: Resolution) -> str:
    lore = facet.lore
    names = (lore.persona, lore.core.name, lore.resolved.name, lore.monster)
    return f"the {names[list(Resolution).index(kind)]} {kind}" + " Facet" * (kind == "Monster")


def _personality(before: Sheet, after: Sheet) -> list[Step]:
    old, new = before.personality.boon, after.personality.boon
    return [Step(f"The Personality goes from Boon {old} to {new}.", "Personality")] * (old != new)
