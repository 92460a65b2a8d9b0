"""Access Alternate Memories: what another self knows, borrowed until the Hero next sleeps."""

from t13book.character import body, ledger, lending
from t13book.character.change import Change
from t13book.character.figures import alternates
from t13book.character.heroes.powers import RULE, check
from t13book.character.model.condition import Memory
from t13book.character.model.kinds import Power
from t13book.character.model.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.core.names import fold, look_up
from t13book.core.steps import Step

PRICES = {"Proficiency": 1, "Skill": 3, "Talent": 5, "Power": 7}


def on_offer(sheet: Sheet) -> dict[Memory, str]:
    """Return what the other selves have that this one lacks, each with its kind."""
    known = {fold(proficiency.name) for proficiency in sheet.proficiencies}
    found = {}
    for alternate in sheet.character.alternates:
        other = sheet.alternate(alternate)
        for proficiency in other.character.proficiencies:
            if fold(proficiency.name) not in known:
                found[Memory.of(name=proficiency.name, of_self=other.name)] = "Proficiency"
        for name in lending.movable(other, sheet):
            kind = str(other.annex(name).type)
            if kind in PRICES:
                found[Memory.of(name=name, of_self=other.name, annex=True)] = kind
    return found


def remember(sheet: Sheet, memory: str) -> Change:
    """Pay for something that an Alternate knows, given as "Name (Alternate)".

    >>> import t13book as t13
    >>> from t13book.character.heroes import memories
    >>> red = {"name": "Red", "proficiencies": [{"name": "Sailing", "facet": "Yonder"}]}
    >>> anwen = t13.sample("Ser Anwen").edit(alternates=[{"character": red}], powers="memories")
    >>> memories.remember(anwen, "Sailing (Red)").sheet.proficiencies[-1].name
    'Sailing'
    """
    check(sheet, Power.MEMORIES)
    offered = on_offer(sheet)
    chosen = look_up(memory, {offer.label: offer for offer in offered}, "memory of an Alternate")
    index, kind = body.place_of(sheet, chosen.of_self), offered[chosen]
    other = body.self_at(sheet, index)
    if chosen.annex:
        _, other, sheet = lending.moved(chosen.name, other, sheet)
        after = alternates.written_back(sheet, index, other.character)
    else:
        theirs = [known for known in other.character.proficiencies if known.name == chosen.name]
        after = sheet.character.but(proficiencies=(*sheet.character.proficiencies, theirs[0]))
    after = after.but(memories=(*after.memories, chosen))
    paid = ledger.spend(sheet.showing(after), PRICES[kind], Reason.EFFECT.of(chosen.label))
    text = f"{sheet.name} has the {kind} {chosen.label} until they are next unconscious."
    return Change(paid.sheet, (*paid.steps, Step(text, RULE)))


def forget(sheet: Sheet) -> Change:
    """Give back everything that was borrowed, as happens when the Hero sleeps or is knocked out."""
    steps = []
    for memory in sheet.character.memories:
        selves = [alternate.character.name for alternate in sheet.character.alternates]
        held = [annex.name for annex in sheet.character.annexes]
        if not memory.annex:
            left = (known for known in sheet.character.proficiencies if known.name != memory.name)
            sheet = sheet.showing(sheet.character.but(proficiencies=tuple(left)))
        elif memory.of_self in selves and memory.name in held:
            index = selves.index(memory.of_self)
            _, sheet, other = lending.moved(memory.name, sheet, body.self_at(sheet, index))
            sheet = sheet.showing(alternates.written_back(sheet, index, other.character))
        steps.append(Step(f"{sheet.name} loses the memory of {memory.label}.", RULE))
    if not steps:
        return Change(sheet, ())
    return Change(sheet.showing(sheet.character.but(memories=())), tuple(steps))
