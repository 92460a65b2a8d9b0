"""How much a character can hold: Yin, Yang, Twists, Pool cards and Proficiencies."""

from t13book.character.figures.annexes import AnnexSheet
from t13book.character.figures.lite import stacks
from t13book.character.figures.personality import rung
from t13book.character.figures.statblock import Statblock
from t13book.character.model import figure_hooks
from t13book.character.model.character import Character
from t13book.character.model.kinds import CharacterModel, Tao
from t13book.core.hooks import Holdings
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import counted, number, signed
from t13book.rules.boons import reduce_whole, value
from t13book.rules.facets import Facet


def tao(personality: AnnexSheet, which: Tao) -> Figure:
    block = personality.block
    character = block.character
    if character.model is CharacterModel.LITE:
        if which is Tao.YIN:
            parts, most = "Banes", sum(value(hitch.bane) for hitch in character.hitches)
        else:
            parts, most = "Proficiency stacks", sum(stack.boon.value for stack in stacks(block))
        return figure(most, f"The Values of a Lite's {parts} add up to {most}.", "Lite")
    if character.model is CharacterModel.EXTRA:
        return rung(personality, "top roll", f"The most {which}", "Extra")
    boons = [block.effective(facet) for facet in Facet if block.pairing.tao(facet) == which]
    text = f"The {which} Facets: {' + '.join(map(str, boons))} = {number(sum(boons))}."
    return figure(sum(boons), text, "Sway")


def twists(character: Character, holdings: Holdings) -> Figure:
    most = len(character.hitches)
    text = f"One Twist for each of {most} Hitches"
    for held, more in figure_hooks.twists.named(holdings):
        most += more
        text += f", and {more} for the {held.title}"
    return figure(most, f"{text}.", "Twists")


def pool(block: Statblock) -> Figure:
    unresolved = sum(not hitch.resolved for hitch in block.character.hitches)
    total = unresolved + block.scale
    hitches = counted(unresolved, "unresolved Hitch", "unresolved Hitches")
    text = f"{hitches} with Scale {signed(block.scale)} is {number(total)}"
    if total < 1:
        return figure(1, f"{text}, raised to 1.", "Pool")
    return figure(total, f"{text}.", "Pool")


def proficiencies(personality: AnnexSheet, holdings: Holdings, maimings: int) -> Figure:
    character = personality.block.character
    if character.model is CharacterModel.LITE:
        marks = sum(reduce_whole(hitch.bane) for hitch in character.hitches)
        slots = figure(marks, f"A Lite has one for each Mark of each Hitch: {marks}.", "Lite")
    else:
        slots = rung(personality, "Score", "The number of slots", "Proficiency")
    added = figure_hooks.proficiency_slots.named(holdings, slots)
    for held, more in (*added, *figure_hooks.incarna_slots.named(holdings)):
        slots = figure(slots + more, f"The {held.title} adds {more}.", held.rule, *slots.steps)
    left = max(slots - maimings, 0)
    lost = [Step(f"Maiming leaves {left}.", "Maiming")] if maimings else []
    return Figure(left, (*slots.steps, *lost))
