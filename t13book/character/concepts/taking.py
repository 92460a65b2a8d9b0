"""Putting a ready Annex or Hitch on a sheet, and what a character may have."""

from dataclasses import dataclass

from t13book.character.concepts import library
from t13book.character.concepts.library import ReadyAnnex, ReadyHitch
from t13book.character.creation.slots import annex_slots
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.model import edits
from t13book.character.model.character import Annex, Hitch, Proficiency
from t13book.character.model.kinds import Experience
from t13book.character.model.shapes import AnnexType
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.names import fold
from t13book.core.steps import Step
from t13book.core.words import counted, listed
from t13book.rules.facets import Facet

# A first Hitch of this Bane has 3 Marks, and so allows three Skills.
_FIRST_BANE, _LATER_BANE = 9, 6


def add_hitch(sheet: Sheet, hitch: ReadyHitch | str) -> Sheet:
    """Add a ready Hitch. It is never a Woe, and is mild unless it is their first.

    >>> import t13book as t13
    >>> from t13book.character import concepts
    >>> concepts.add_hitch(t13.sample("Mara Quill"), "Disgraced").character.hitches[-1].bane
    6
    """
    ready = library.entry(hitch, library.hitches(), "ready Hitch")
    bane = _LATER_BANE if sheet.character.hitches else _FIRST_BANE
    made = Hitch.of(
        name=ready.name, facet=ready.facet, bane=bane, triggers=[ready.trigger], gnarls=ready.gnarls
    )
    made = made.but(bane=max(min(bane, sheet.block.tier_limits(made.facet)[1]), 1))
    made = made.but(gnarls=made.gnarls[: sheet.block.tier(made).gnarls])
    return sheet.showing(edits.add(sheet.character, ("hitches",), made.plain()))


def knowing(sheet: Sheet, name: str, facet: str) -> Sheet:
    """Add a Proficiency, if it is new and there is a slot for it."""
    held = sheet.character.proficiencies
    full = sum(known.stack for known in held) >= sheet.proficiency_slots
    if full or Facet.called(name) or fold(name) in {fold(known.name) for known in held}:
        return sheet
    learnt = Proficiency.of(name=name, facet=facet)
    return sheet.showing(sheet.character.but(proficiencies=(*held, learnt)))


def holds(sheet: Sheet, annex: ReadyAnnex) -> bool:
    return any(fold(held.name) == fold(annex.name) for _, held in sheet.character.every_annex())


def placed(sheet: Sheet, ready: ReadyAnnex, free: bool = False) -> Sheet:
    """Add a ready Annex and its Proficiency, whether or not the rules allow it."""
    root, channel = ready.roles
    sheet = knowing(sheet, ready.knows, channel)
    known = {(entry.name, str(entry.facet)) for entry in sheet.character.proficiencies}
    annex = Annex.of(
        name=ready.name,
        root=root,
        channel=ready.knows if (ready.knows, channel) in known else channel,
        umbrals=ready.umbrals,
        nimbeds=ready.nimbeds,
        mode=ready.mode,
        soak=ready.soak,
        free=free,
        notes=ready.gist,
    )
    return sheet.showing(sheet.character.but(annexes=(*sheet.character.annexes, annex)))


@dataclass(frozen=True)
class Offer:
    """What taking a ready Annex would do.

    Attributes:
        after: The sheet with the Annex on it.
        skill: The Skill that comes with it, where a Talent would otherwise have none to rest on.
        why_not: The creation rule that taking it now would break.
    """

    ready: ReadyAnnex
    after: Sheet
    skill: ReadyAnnex | None
    why_not: str

    @property
    def annex(self) -> AnnexSheet:
        return self.after.annexes[-1]


def offer(sheet: Sheet, ready: ReadyAnnex) -> Offer:
    if holds(sheet, ready):
        raise T13Error(f"{sheet.name} already has {ready.name}.")
    alone = placed(sheet, ready)
    why_not = _newly_broken(sheet, alone)
    if why_not and alone.annexes[-1].type is AnnexType.TALENT:
        skill = _nearest_skill(sheet, ready)
        both = placed(placed(sheet, skill), ready) if skill else alone
        if not _newly_broken(sheet, both):
            return Offer(ready, both, skill, "")
    return Offer(ready, alone, None, why_not)


def _newly_broken(before: Sheet, after: Sheet) -> str:
    old = {problem.text for problem in before.problems()}
    broken = [problem for problem in after.problems() if problem.text not in old]
    if not broken:
        return ""
    held = annex_slots(before)
    for kind, slots in annex_slots(after).items():
        if slots.used > max(slots.limit, held[kind].used):
            return f"No {kind or 'Annex'} slot is free. {slots.limit.steps[-1].text}"
    return broken[0].text


def _nearest_skill(sheet: Sheet, talent: ReadyAnnex) -> ReadyAnnex | None:
    def likeness(skill: ReadyAnnex) -> tuple[bool, int]:
        return skill.name == talent.skill, len({*skill.roles} & {*talent.roles})

    skills = (ready for ready in library.annexes().values() if not ready.umbrals)
    return max((skill for skill in skills if not holds(sheet, skill)), key=likeness, default=None)


def suited(sheet: Sheet) -> list[ReadyAnnex]:
    """Return every ready Annex: Skills first, and then by how high the character's Facets are."""

    def rank(ready: ReadyAnnex) -> tuple[int, int]:
        return len(ready.umbrals), -sum(map(sheet.block.effective, ready.facets))

    return sorted(library.annexes().values(), key=rank)


def add_annex(sheet: Sheet, annex: ReadyAnnex | str) -> Sheet:
    """Add a ready Annex free of charge, with its Proficiency and any Skill that a Talent needs.

    If that breaks a creation rule, the sheet lists it among its `problems()`.

    >>> import t13book as t13
    >>> from t13book.character import concepts
    >>> mara = concepts.add_annex(t13.sample("Mara Quill"), "Speak with the dead")
    >>> mara.annex("Speak with the dead").type, mara.problems()
    ('Talent', [])
    """
    return offer(sheet, library.entry(annex, library.annexes(), "ready Annex")).after


@dataclass(frozen=True)
class Allowance:
    """Which Annexes a character may have `now`, and how the rest are `earned`."""

    now: tuple[Step, ...]
    earned: tuple[Step, ...]

    def __str__(self) -> str:
        return "\n".join(step.text for step in (*self.now, *self.earned))

    def __repr__(self) -> str:
        return f"<{self.now[-1].text}>"


def allowance(sheet: Sheet) -> Allowance:
    """Say which Annexes a character may have now, and what must be earned.

    >>> import t13book as t13
    >>> from t13book.character import concepts
    >>> concepts.allowance(t13.sample("Mara Quill"))
    <There is room for 1 more Skill.>
    """
    slots, now = annex_slots(sheet), []
    if sheet.character.experience is Experience.FRESH:
        text = f"A Fresh {sheet.kind} usually has no Annexes yet, but the Referee may allow some."
        now.append(Step(text, "Annex"))
    left = int(slots[None].limit) - slots[None].used
    room = [
        counted(min(int(slot.limit) - slot.used, left), f"more {kind}" if slot.used else kind)
        for kind, slot in slots.items()
        if kind and slot.free and left > 0
    ]
    if room:
        text = f"There is room for {listed(room)}."
    elif AnnexType.SKILL not in slots and left > 0:
        text = f"There is room for {counted(left, 'Annex', 'Annexes')}."
    elif sheet.character.model.typed and not sheet.character.hitches:
        text = "Choose a Persona, a Core and a Hitch first, as they open the slots."
    elif left > 0 and len(sheet.character.proficiencies) <= slots[AnnexType.SKILL].used:
        text = "Each Skill needs a Proficiency, and a ready Annex brings its own."
    else:
        text = "Every slot is full for now."
    now.append(Step(text, "Annex slots"))
    return Allowance(tuple(now), tuple(_earned(sheet)))


def _earned(sheet: Sheet) -> list[Step]:
    crisis = "When all the Proficiency Dice show 1, or all their highest, what was rolled may fuse"
    steps = [Step(f"{crisis} into a free Annex.", "Proficiency Crisis")]
    if sheet.heroic:
        steps.append(Step(f"A {sheet.kind} may also buy Annexes with Chi.", "Price"))
    else:
        steps.append(Step("Only Heroes and those above them may buy Annexes with Chi.", "Price"))
    if AnnexType.SUPER in annex_slots(sheet):
        text = (
            "Each Skill needs a Proficiency, each Talent a Skill, and a first Power two Talents. "
            "A larger Hitch allows more of each. A Super-Annex needs a Yarn-Teller or an Artefact."
        )
        steps.append(Step(text, "Annex slots"))
    return steps
