"""Reading a deck file of either game."""

from os import PathLike
from pathlib import Path
from typing import TypeVar

from t13book.core.documents import MEGABYTE, Document
from t13book.core.errors import T13Error, quoted
from t13book.core.models import Model
from t13book.core.names import fold, whole

M = TypeVar("M", bound=Model)

FORMAT = 1


def file_bytes(path: str | PathLike[str]) -> tuple[bytes, str]:
    """Return a file's content and name, reading only enough to tell that it is too large."""
    file = Path(path)
    try:
        with file.open("rb") as stream:
            return stream.read(MEGABYTE + 1), file.name
    except OSError as error:
        raise T13Error(f"Cannot read {file}: {error.strerror}.") from None


def checked(model: type[M], document: Document) -> M:
    """Build `model`. An unknown key is refused, as ignoring a slip would change a card."""
    if not isinstance(document.data, dict):
        raise T13Error(f"{document.name} is not a deck. It needs “format: 1” and “cards:”.")
    # The format comes first: a newer file's other faults would only mislead.
    given = next((value for key, value in document.data.items() if fold(key) == "format"), None)
    if given is None:
        raise T13Error(f"{document.name} has no format number. Add the line “format: {FORMAT}”.")
    where = document.where(("format",))
    if whole(given, f"{where}: the format") != FORMAT:
        raise T13Error(f"{where}: this is format {given}, and t13book reads format {FORMAT}.")
    built = model.of(document)
    slips = [
        f"{document.where(place)}: {quoted(place[-1])} is not a known key. "
        + (f"Did you mean {near}?" if near else "Remove it, or put # before it.")
        for place, near in built.unknown_keys()
    ]
    if slips:
        more = [f"…and {len(slips) - 5} more."] if len(slips) > 5 else []
        raise T13Error("\n".join([*slips[:5], *more]))
    return built
