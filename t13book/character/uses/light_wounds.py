"""The Distracts and Flesh Wounds that the next action will feel."""

from collections.abc import Iterable

from t13book.character.figures.annexes import AnnexSheet
from t13book.character.figures.felt_wounds import felt_level
from t13book.character.model.condition import Wound
from t13book.character.sheet import Sheet
from t13book.core.names import fold
from t13book.rules.wounds import WoundLevel

_LIGHT = (WoundLevel.DISTRACT, WoundLevel.FLESH)


def biting(sheet: Sheet, sources: Iterable[AnnexSheet]) -> list[Wound]:
    """Return the Distracts and Flesh Wounds, on the character or on what is used, that bite."""
    used = {fold(bearer.name) for source in sources for bearer in (source, source.holder) if bearer}
    return [
        wound
        for wound in sheet.wounds
        if wound.level is wound.acts_as
        and felt_level(sheet.character, sheet.rules, wound) in _LIGHT
        and not (wound.kind or wound.trauma)
        and (not sheet.on_descendant(wound) or fold(wound.struck) in used)
    ]
