"""What a character's file holds that was not used, or may not have been meant."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from t13book.character.creation.problem import Problem
from t13book.character.model import edits, migration
from t13book.character.model.character import Character
from t13book.core.documents import Commented, Place
from t13book.core.errors import quoted
from t13book.core.labels import describe

# Finding the nearest key is slow, and another program's file may have thousands.
_MOST = 100
_FREE_TEXT = ("name", "full_name", "notes", "iching_notes", "what")
_RULE = "Character file"


def findings(character: Character) -> Iterator[Problem]:
    for place, meant in islice(character.unknown_keys(), _MOST):
        yield _unknown_key(character, place, meant)
    for place, cut in islice(_cut_texts(character), _MOST):
        text = (
            f"{describe(place, character)} is {quoted(cut)}, as the file makes "
            f"{quoted(cut.comment.strip())} a comment. Text with a # in it needs quotes."
        )
        fix = partial(edits.put, character, place, cut + cut.comment)
        # A number is seldom how a comment begins.
        likely = cut.comment.removeprefix(" #")[0].isdigit()
        yield Problem(f"comment {cut}", text, _RULE, "Make it part of the text", fix, not likely)


def _unknown_key(character: Character, place: Place, meant: str) -> Problem:
    key = str(place[-1])
    where = f" in {describe(place[:-1], character)}" if place[:-1] else ""
    advice = f" Did you mean {quoted(meant)}?" if meant else ""
    text = f"The key {quoted(key)}{where} is unknown, so it is kept but not used.{advice}"
    if key.startswith(migration.OWN):
        entry, typed = edits.part(character, place[:-1]), key.removeprefix(migration.OWN)
        if why := migration.fault(type(entry), typed, entry.model_extra[key]):
            text = f"The key {quoted(typed)}{where} is kept but not used. {why}"
    return Problem(f"key {key}", text, _RULE, "Correct it in the file")


def _cut_texts(character: Character) -> Iterator[tuple[Place, Commented]]:
    for place, part in character.parts():
        fields = part.__dict__
        for key in _FREE_TEXT:
            if isinstance(fields.get(key), Commented):
                yield (*place, key), fields[key]
        for index, trigger in enumerate(fields.get("triggers", ())):
            if isinstance(trigger, Commented):
                yield (*place, "triggers", index), trigger
