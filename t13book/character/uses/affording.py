"""Whether a character could pay, just now, to use an Annex or a piece of gear."""

from t13book.character.figures.annexes import AnnexSheet
from t13book.character.sheet import Sheet
from t13book.character.uses import use_hooks


def warnings(sheet: Sheet, annex: AnnexSheet | str) -> list[str]:
    """Say what a use would cost that the character does not have.

    >>> import t13book as t13
    >>> from t13book.character import gear
    >>> from t13book.character.uses import affording
    >>> mara = t13.sample("Mara Quill")
    >>> armed = mara.showing(gear.equip(mara.character, "Pistol"))
    >>> affording.warnings(armed, "Pistol")[0].partition(".")[0]
    'Each use burns 1 Yang, which Mara Quill cannot pay'
    >>> affording.warnings(armed.edit(yang=1), "Pistol")
    []
    """
    source = sheet.annex(annex) if isinstance(annex, str) else annex
    hooks = (use_hooks.cannot_pay, use_hooks.why_not_use)
    return [text for hook in hooks for text in hook.each(source, sheet) if text]
