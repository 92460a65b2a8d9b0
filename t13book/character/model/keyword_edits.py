"""Changing a character by keyword. Whatever is not named stays as it was."""

from collections.abc import Mapping
from typing import Any

from t13book.character.model import accounts, edits
from t13book.character.model.character import Character
from t13book.core.documents import Place
from t13book.core.models import merged
from t13book.core.names import look_up
from t13book.rules.facets import Facet


def with_fields(character: Character, fields: Mapping[str, Any]) -> Character:
    """Change some fields. A mapping changes only its own keys, and a Facet only its own pair."""
    Character.check_keys(fields)
    others = dict(fields)
    boons = others.pop("facets") if isinstance(fields.get("facets"), Mapping) else {}
    changes = {key: _entries_changed(character, key, value) for key, value in others.items()}
    # A long ledger would take most of the time.
    aside = {} if "ledger" in fields else {"ledger": character.ledger}
    after = Character.of(character.but(ledger=()).plain() | changes).but(**aside)
    if "unjoined" in others and "facets" not in others:
        after = _unjoined_as_they_stood(character, after)
    return accounts.balanced(_with_boons(after, boons))


def _entries_changed(character: Character, field: str, given: object) -> object:
    old = getattr(character, field)
    if not (isinstance(old, dict) and isinstance(given, Mapping)):
        return merged(old, given)
    if not old:
        return dict(given)
    # A key has several spellings, so each is read as the file reads it before it replaces one.
    entries, sample = dict(old), next(iter(old.values()))
    for spelling in given:
        (key,) = getattr(Character.of({field: {spelling: sample}}), field)
        entries[key] = merged(old.get(key), given[spelling])
    return entries


def _unjoined_as_they_stood(before: Character, after: Character) -> Character:
    """Keep both Boons of each pair that has just been unjoined, and join the others afresh."""
    settled = after.but(unjoined=before.unjoined)
    for yang, _ in after.pairing.pairs:
        if after.model.typed and before.joined(yang) != after.joined(yang):
            settled = edits.set_joined(settled, yang, after.joined(yang))
    return settled.but(unjoined=after.unjoined)


def _with_boons(character: Character, given: Mapping[Any, Any]) -> Character:
    boons = Character.of(facets=dict(given)).facets
    changed = {Facet.parse(name) for name in given}
    if character.model.typed:
        changed |= {character.pairing.opposite(f) for f in changed if character.joined(f)}
    kept = {facet: boon for facet, boon in character.facets.items() if facet not in changed}
    waiting = {facet: boon for facet, boon in character.displaced.items() if facet not in changed}
    return character.but(facets=kept | boons, displaced=waiting)


def with_annex(character: Character, name: str, fields: Mapping[str, Any]) -> Character:
    """Change some fields of the Annex or Descendant with that name."""
    places: dict[str, Place] = {}
    for place, annex in character.every_annex():
        places.setdefault(annex.name, place)
    place = look_up(name, places, f"Annex or Descendant of {character.name}")
    return _with_part(character, place, fields)


def with_hitch(character: Character, name: str, fields: Mapping[str, Any]) -> Character:
    """Change some fields of the character's Hitch with that name."""
    places = {hitch.name: ("hitches", index) for index, hitch in enumerate(character.hitches)}
    return _with_part(character, look_up(name, places, f"Hitch of {character.name}"), fields)


def _with_part(character: Character, place: Place, fields: Mapping[str, Any]) -> Character:
    part = edits.part(character, place)
    part.check_keys(fields)
    for key, value in fields.items():
        character = edits.put(character, (*place, key), merged(getattr(part, key), value))
    return character
