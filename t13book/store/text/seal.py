"""The first and last lines of a file that t13book began, by which a cut one is noticed.

YAML cut at the end of a line is still valid. Both lines are comments, so other readers ignore
them, and entries typed after the last do no harm.
"""

import re

from t13book.core.documents import decode

_HEAD = '# Saved by t13book. A whole file has the line "# end" at the bottom.\n'
# A line may start after a bare CR, which ^ would miss.
_OPENED = re.compile(r"(?<![^\r\n])# Saved by t13book\.")
_END = re.compile(r"(?<![^\r\n])# end[ \t\x1a]*(\r*\n|\r|\Z)")


def opened(text: str) -> str:
    """Return new YAML with the line that says how it should end."""
    return _HEAD + text


def unsealed(raw: bytes) -> bytes:
    """Take the last line off, so that a save can add entries before it."""
    text = decode(raw)
    return _END.sub("", text).encode() if _OPENED.search(text) else raw


def sealed(raw: bytes) -> bytes:
    """Put the last line on, if the file says that it has one."""
    ending = b"# end\r\n" if raw.endswith(b"\r\n") else b"# end\n"
    return raw + ending if cut_short(raw) else raw


def cut_short(raw: bytes) -> bool:
    """Whether a readable file says that it has the last line, and has not."""
    text = decode(raw)
    return bool(_OPENED.search(text)) and not _END.search(text)


def warning(name: str) -> str:
    return f"{name} may have been cut short: its last line, “# end”, is missing."
