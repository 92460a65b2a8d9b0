"""The characters that ship with t13book."""

from pathlib import Path

from t13book.character import Sheet
from t13book.core.bundled import bundled
from t13book.core.names import look_up
from t13book.rules.house import Rules, house_rules
from t13book.store.disk import read_bytes
from t13book.store.files import read_character


def sample_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(bundled("characters").glob("*.yaml"))}


def sample(name: str, rules: Rules = None) -> Sheet:
    """Return a sample character as it was shipped, whatever has become of your roster's copy.

    >>> import t13book as t13
    >>> t13.sample("Mara Quill")
    <Sheet of Mara Quill, Grunt>
    """
    file = look_up(name, sample_files(), "sample character")
    return Sheet(read_character(read_bytes(file), file.name), house_rules(rules))
