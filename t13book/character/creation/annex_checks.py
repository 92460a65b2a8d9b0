"""The creation rules for Annexes and Descendants."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from t13book.character.creation.problem import Problem
from t13book.character.creation.slots import annex_slots
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.figures.descendants import DescendantSheet
from t13book.character.figures.sheet_figures import SheetFigures
from t13book.character.model import edits, figure_hooks
from t13book.character.model.kinds import CharacterModel
from t13book.character.model.shapes import BUILT, AnnexType
from t13book.core.documents import Place
from t13book.core.errors import quoted
from t13book.core.words import counted, listed, number
from t13book.rules.boons import reduce_whole, value
from t13book.rules.house import Potency


def most_nimbeds(umbrals: int, potency: Potency) -> int:
    """Return how many Nimbeds some Umbrals pay for.

    >>> [most_nimbeds(3, potency) for potency in list(Potency)[:3]]
    [3, 6, 8]
    """
    return {Potency.BANAL: umbrals, Potency.INTREPID: 2 * umbrals}.get(potency, value(umbrals))


def findings(sheet: SheetFigures) -> Iterator[Problem]:
    for place, annex in sheet.character.every_annex():
        holder = edits.part(sheet.character, place[:2]) if place[0] == "descendants" else None
        yield from _shape(sheet, place, AnnexSheet(sheet.block, annex, holder))
    for index, descendant in enumerate(sheet.descendants):
        yield from _descendant(sheet, ("descendants", index), descendant)
    if sheet.character.model is CharacterModel.EXTRA:
        yield from _lesser(sheet.personality, sheet.annexes, caps=False)
    yield from _free(sheet)
    for kind, slots in annex_slots(sheet).items():
        if slots.used > slots.limit:
            text = f"{slots.limit.steps[-1].text} This sheet has {slots.used}."
            key = f"slots {slots.name.lower()}"
            if kind is AnnexType.TALENT and annex_slots(sheet)[AnnexType.SKILL].free:
                skill = edits.BLANKS["annexes"] | {"name": "New Skill"}
                fix = partial(edits.add, sheet.character, ("annexes",), skill)
                yield Problem(key, text, "Annex slots", "Add a Skill", fix)
            else:
                yield Problem(key, text, "Annex slots", "Remove one, or raise the limit")


def _free(sheet: SheetFigures) -> Iterator[Problem]:
    """Some Cores each give one free Annex."""
    gifts = sorted(map(BUILT.index, figure_hooks.free_annex.each(sheet)))
    for index, annex in enumerate(sheet.character.annexes):
        kind = AnnexSheet(sheet.block, annex).type
        if not annex.free or kind not in BUILT:
            continue
        if enough := [gift for gift in gifts if gift >= BUILT.index(kind)]:
            gifts.remove(enough[0])
        else:
            name = quoted(annex.name)
            text = f"{name} takes no slot, but no Core gives a free {kind}."
            fix = partial(edits.put, sheet.character, ("annexes", index, "free"), False)
            yield Problem(f"free {annex.name}", text, "Annex slots", "Give it a slot", fix)


def _shape(sheet: SheetFigures, place: Place, source: AnnexSheet) -> Iterator[Problem]:
    annex, name = source.annex, quoted(source.name)
    put = partial(edits.put, sheet.character)
    if annex.die and annex.die != source.die:
        text = f"{name} has Boon {source.boon}, too low to roll {annex.die}; it rolls {source.die}."
        yield Problem(
            f"die {source.name}", text, "Dice", "Use that", partial(put, (*place, "die"), None)
        )
    if source.type not in BUILT:
        if annex.boon is None:
            text = (
                f"{name} is a {source.type}, whose Boon is the Chi of its size on the Sway Table."
            )
            yield Problem(f"boon {source.name}", text, "Descendant", "Give it a Boon")
        return
    ready = not source.holder and sheet.block.ready_boon(source.type) is not None
    given = annex.boon is not None or ready
    if not (annex.root and annex.channel) and not given:
        text = f"{name} needs both a Root and a Channel."
        yield Problem(f"roles {source.name}", text, "Annex", "Choose them")
    umbrals, nimbeds = len(annex.umbrals), len(annex.nimbeds)
    if source.type is AnnexType.SUPER or given:
        return
    if source.type is not source.shaped_as:
        text = f"{name} is called a {source.type}, but its roles make it a {source.shaped_as}."
        fix = partial(put, (*place, "type"), None)
        yield Problem(f"type {source.name}", text, "Annex", f"Make it a {source.shaped_as}", fix)
    most = most_nimbeds(umbrals, sheet.rules.potency)
    if nimbeds > most:
        text = (
            f"{name} has {counted(nimbeds, 'Nimbed')}, but {counted(umbrals, 'Umbral')} can pay "
            f"for only {most} when the game is {sheet.rules.potency}."
        )
        fix = partial(edits.add, sheet.character, (*place, "umbrals"), "Burden")
        yield Problem(f"nimbeds {source.name}", text, "Nimbed", "Add an Umbral", fix)
    cap = sheet.rules.power_cap or len(sheet.character.hitches)
    if source.type is AnnexType.POWER and place[0] == "annexes" and umbrals + nimbeds > cap:
        text = f"{name} has {umbrals + nimbeds} Umbrals and Nimbeds, but a Power may hold {cap}."
        yield Problem(f"power {source.name}", text, "Annex", "Remove one, or add a Hitch")
    if annex.tangle and sheet.block.role(annex.tangle)[1] not in (r.facet for r in source.roles):
        text = f"The Tangle of {name} must be one of its own Proficiencies."
        fix = partial(put, (*place, "tangle"), annex.root)
        yield Problem(f"tangle {source.name}", text, "Tangle", "Tangle the Root", fix)


def _lesser(master: AnnexSheet, lesser: tuple[AnnexSheet, ...], caps: bool) -> Iterator[Problem]:
    if master.type not in BUILT:
        return
    name, held = quoted(master.name), Counter(annex.type for annex in lesser)
    allowed = BUILT[: BUILT.index(master.type) + figure_hooks.holds_its_equal.held_by(master)]
    if wrong := [kind for kind in held if kind not in allowed]:
        text = f"{name} is a {master.type}, so it cannot hold a {listed(wrong, 'or')}."
        yield Problem(f"lesser {master.name}", text, "Descendant", "Remove or shrink them")
    elif caps and allowed and held[allowed[-1]] > 2:
        text = f"{name} would usually hold no more than two {allowed[-1]}s."
        yield Problem(f"two {master.name}", text, "Descendant", hint=True)


def _descendant(
    sheet: SheetFigures, place: Place, descendant: DescendantSheet
) -> Iterator[Problem]:
    owned, name = descendant.descendant, quoted(descendant.name)
    put = partial(edits.put, sheet.character)
    yield from _lesser(descendant, descendant.lesser, caps=True)
    skills, talents, powers, _ = (sum(a.type is kind for a in descendant.lesser) for kind in BUILT)
    if len(descendant.lesser) > descendant.most_lesser:
        held = len(descendant.lesser)
        text = f"{name} can hold {descendant.most_lesser} lesser Annexes, not {held}."
        yield Problem(f"full {descendant.name}", text, "Descendant", "Remove one")
    if talents > skills or powers > reduce_whole(talents):
        text = f"{name} needs a Skill for each Talent, and its Talents Reduced cap its Powers."
        yield Problem(f"pyramid {descendant.name}", text, "Descendant", "Add a smaller Annex")
    if owned.size and descendant.type in BUILT and descendant.type not in owned.size.prop.masters:
        masters = listed(owned.size.prop.masters, "or")
        text = f"{name} is {owned.size}, which suits a {masters}, but it is a {descendant.type}."
        fix = partial(put, (*place, "size"), "hand-held")
        yield Problem(f"size {descendant.name}", text, "Descendant", "Make it Hand-held", fix)
    if descendant.type is AnnexType.PACT and descendant.boon < sheet.personality.boon:
        text = f"The Pact {name} needs a Boon of at least its best member's Personality."
        fix = partial(put, (*place, "boon"), int(sheet.personality.boon))
        yield Problem(f"pact {descendant.name}", text, "Descendant", "Raise it", fix)
    if descendant.max_chi is not None and owned.chi > descendant.max_chi:
        text = f"{name} can store {number(descendant.max_chi)} Chi, not {number(owned.chi)}."
        yield Problem(
            f"stored {descendant.name}", text, "Descendant", "Raise its grade, or store less"
        )
    edges, glows = descendant.earned
    if len(owned.edges) > edges or len(owned.glows) > glows:
        earned = f"{counted(edges, 'Edge')} and {counted(glows, 'Glow')}"
        text = f"{name} has earned only {earned} with its grade and stored Chi."
        yield Problem(
            f"edges {descendant.name}", text, "Descendant", "Store more Chi, or remove one"
        )
