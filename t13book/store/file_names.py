"""What a roster's files may be called, and which are characters or house rules."""

import itertools
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator

RULES_FILE = "house-rules.yaml"
# Notepad and TextEdit add an ending of their own, which the desktop then hides.
_DATA_FILE = re.compile(r"(.+)(\.ya?ml|\.json)(\.txt|\.rtf)?", re.IGNORECASE | re.DOTALL)
_RULES_FILE = re.compile(r"house[-_ ]rules(\.ya?ml)+(\.txt)?", re.IGNORECASE)
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]")


def split_name(name: str) -> tuple[str, str]:
    """Return a file's stem, and the suffix that says how it is written, if it has one.

    >>> split_name("Jo.YAML.txt"), split_name("jo.json"), split_name("notes.txt")
    (('Jo', '.yaml'), ('jo', '.json'), ('notes.txt', ''))
    """
    found = _DATA_FILE.fullmatch(name)
    return (found[1], found[2].lower()) if found else (name, "")


def keys_for(names: Iterable[str], taken: Iterable[str] = ()) -> dict[str, str]:
    """Return each character file's key: its stem or, if another has that, its whole name.

    >>> keys_for(["jo.json", "jo.yaml"])
    {'jo.yaml': 'jo', 'jo.json': 'jo.json'}
    """
    keys, used = {}, set(taken)
    for name in sorted(set(names), key=lambda name: (not name.endswith(".yaml"), name)):
        stem, _ = split_name(readable(name))
        keys[name] = readable(name) if stem in used else stem
        used.add(keys[name])
    return keys


def is_rules_file(name: str) -> bool:
    return bool(_RULES_FILE.fullmatch(name))


def is_character_file(name: str) -> bool:
    hidden = name.startswith((".", "~$"))
    return bool(_DATA_FILE.fullmatch(name)) and not hidden and not is_rules_file(name)


def readable(name: str) -> str:
    """Return a file's name as text that can be shown, even if the locale cannot spell it."""
    return name.encode(errors="surrogateescape").decode(errors="replace")


def file_stem(name: str, taken: Iterable[str] = ()) -> str:
    """Return a stem that is safe on any system and is none of `taken`, whatever their case.

    >>> file_stem("../Ash/Ember"), file_stem("Ash:Ember", ["Ash-Ember"]), file_stem("CON")
    ('ash-ember', 'ash-ember-2', 'con-1')
    """
    return next(free_stems([name], taken))


def free_stems(names: Iterable[str], taken: Iterable[str]) -> Iterator[str]:
    """Yield a safe stem for each name: no two alike, and none that is `taken`."""
    used = {unicodedata.normalize("NFC", stem).casefold() for stem in taken}
    choices: dict[str, Iterator[str]] = {}
    for stem in map(_safe, names):
        numbered = choices.setdefault(stem, _numbered(stem))
        free = next(choice for choice in numbered if choice.casefold() not in used)
        used.add(free.casefold())
        yield free


def _numbered(stem: str) -> Iterator[str]:
    yield stem
    for count in itertools.count(2):
        yield f"{stem}-{count}"


def _safe(name: str) -> str:
    name = unicodedata.normalize("NFC", name.lower())
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        name = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall(r"[^\W_]+", name))[:48].strip("-") or "unnamed"
    return f"{stem}-1" if _DEVICES.fullmatch(stem) else stem
