"""How much a character can hold: Yin, Yang, Twists, Pool cards and Proficiencies."""

from typing import TYPE_CHECKING

from t13book.character import figure_hooks
from t13book.character.kinds import CharacterModel, Tao
from t13book.character.lite import stacks
from t13book.character.personality import rung
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import counted, number, signed
from t13book.rules.boons import reduce_whole, value
from t13book.rules.facets import Facet

if TYPE_CHECKING:
    from t13book.character.sheet import Sheet


def tao(sheet: "Sheet", which: Tao) -> Figure:
    one, block = sheet.character, sheet.block
    if one.model is CharacterModel.LITE:
        if which is Tao.YIN:
            parts, most = "Banes", sum(value(hitch.bane) for hitch in one.hitches)
        else:
            parts, most = "Proficiency stacks", sum(stack.boon.value for stack in stacks(block))
        return figure(most, f"The Values of a Lite's {parts} add up to {most}.", "Lite")
    if one.model is CharacterModel.EXTRA:
        return rung(sheet.personality, "top roll", f"The most {which}", "Extra")
    boons = [block.effective(facet) for facet in Facet if block.pairing.tao(facet) == which]
    text = f"The {which} Facets: {' + '.join(map(str, boons))} = {number(sum(boons))}."
    return figure(sum(boons), text, "Sway")


def twists(sheet: "Sheet") -> Figure:
    most = len(sheet.character.hitches)
    text = f"One Twist for each of {most} Hitches"
    for held, more in figure_hooks.twists.named(sheet):
        most += more
        text += f", and {more} for the {held.title}"
    return figure(most, f"{text}.", "Twists")


def pool(sheet: "Sheet") -> Figure:
    unresolved = sum(not hitch.resolved for hitch in sheet.character.hitches)
    total = unresolved + sheet.block.scale
    hitches = counted(unresolved, "unresolved Hitch", "unresolved Hitches")
    text = f"{hitches} with Scale {signed(sheet.block.scale)} is {number(total)}"
    return figure(max(total, 1), text + ", raised to 1" * (total < 1) + ".", "Pool")


def proficiencies(sheet: "Sheet") -> Figure:
    if sheet.character.model is CharacterModel.LITE:
        marks = sum(reduce_whole(hitch.bane) for hitch in sheet.character.hitches)
        slots = figure(marks, f"A Lite has one for each Mark of each Hitch: {marks}.", "Lite")
    else:
        slots = rung(sheet.personality, "Score", "The number of slots", "Proficiency")
    added = figure_hooks.proficiency_slots.named(sheet, slots)
    for held, more in (*added, *figure_hooks.incarna_slots.named(sheet)):
        slots = figure(slots + more, f"The {held.title} adds {more}.", held.rule, *slots.steps)
    left = max(slots - len(sheet.maimings), 0)
    lost = [Step(f"Maiming leaves {left}.", "Maiming")] * bool(sheet.maimings)
    return Figure(left, (*slots.steps, *lost))
