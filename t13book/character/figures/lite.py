"""A Lite character's Annexes, which are stacks of one Proficiency."""

from collections.abc import Iterator

from t13book.character.figures.annexes import AnnexSheet
from t13book.character.figures.statblock import Statblock
from t13book.character.model.character import Annex
from t13book.character.model.kinds import CharacterModel
from t13book.character.model.shapes import BUILT, AnnexType
from t13book.core.steps import Step
from t13book.rules.boons import Boon

_STACKS = (10, 19, 26, 29, 32, 38, 49, 59, 92, 142)
_STACK_TYPES = (AnnexType.PROFICIENCY, BUILT[0], *[BUILT[1]] * 3, *[BUILT[2]] * 2, *[BUILT[3]] * 3)
_STACK_AURAS = ("0/0", "0/0", "1/0", "1/1", "1/2", "2/2", "2/3", "0/6", "1/6", "2/6")


def stacks(block: Statblock) -> Iterator[AnnexSheet]:
    """Yield the Annex that each of a Lite character's Proficiencies makes."""
    if block.character.model is not CharacterModel.LITE:
        return
    for proficiency in block.character.proficiencies:
        boon, kind, auras = (
            row[proficiency.stack - 1] for row in (_STACKS, _STACK_TYPES, _STACK_AURAS)
        )
        text = f"A stack of {proficiency.stack} is a {kind} of Boon {boon}, "
        text += f"with {auras} Umbrals/Nimbeds."
        annex = Annex.of(name=proficiency.name, channel=proficiency.facet, type=kind)
        yield AnnexSheet(
            block, annex, given=Boon(_STACKS[proficiency.stack - 1], [Step(text, "Lite")])
        )
