"""Fusing what was rolled into a new Annex, after a Proficiency Crisis."""

from collections import Counter
from collections.abc import Iterable

from t13book.character.change import Change
from t13book.character.creation.slots import annex_slots
from t13book.character.model import edits
from t13book.character.model.ledger_lines import Reason
from t13book.character.paying import pay
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.core.steps import Step

_RULE = "Proficiency Crisis"


def fuse(
    sheet: Sheet,
    fusable: Iterable[str],
    name: str,
    root: str,
    channel: str,
    umbrals: Iterable[str] = (),
    nimbeds: Iterable[str] = (),
) -> Change:
    """Make an Annex from some of `fusable`: free, or with no slot a Descendant at half price."""
    offered = {name: name for name in fusable}
    if not offered:
        raise T13Error("Only a Proficiency Crisis lets a character fuse a new Annex.")
    if not name.strip():
        raise T13Error("Give the new Annex a name.")

    def part(text: str) -> str:
        return look_up(text, offered, "part of that roll")

    roles = {"name": name.strip(), "root": part(root), "channel": part(channel)}
    made = roles | {"umbrals": [*map(part, umbrals)], "nimbeds": [*map(part, nimbeds)]}
    after = sheet.showing(edits.add(sheet.character, ("annexes",), made))
    annex = after.annexes[-1]
    before = Counter({kind: slots.used for kind, slots in annex_slots(sheet).items()})
    full = [
        slots.name
        for kind, slots in annex_slots(after).items()
        if slots.used > before[kind] and slots.used > slots.limit
    ]
    if not full:
        text = f"{sheet.name} fuses {annex.name}, a {annex.type} of Boon {annex.boon}, for free."
        return Change(after, (Step(text, _RULE), *annex.steps))
    idea = made | {"notes": "Non-physical: fused in a Proficiency Crisis."}
    after = sheet.showing(edits.add(sheet.character, ("descendants",), idea))
    owned = after.descendants[-1]
    text = (
        f"No slot is free for more {full[0]}, so {owned.name} becomes a non-physical Descendant "
        f"of Boon {owned.boon}, at half of {owned.price} Chi."
    )
    try:
        paid = pay(after, owned.price // 2, what=Reason.FUSED.of(owned.name))
    except T13Error as error:
        raise T13Error(f"{text} {error}") from None
    receipt = (step for step in paid.steps if not step.prompt)
    return Change(paid.sheet, (Step(text, _RULE), *owned.price.steps, *receipt))
