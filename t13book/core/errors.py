"""The one error that bad input raises."""

import traceback
from itertools import takewhile


class T13Error(ValueError):
    """Bad input. The message names the cause in words that a player can act on.

    Attributes:
        reason: The cause alone, without the name of the field at fault, to show beside that field.

    >>> import t13book as t13
    >>> issubclass(t13.T13Error, ValueError)
    True
    """

    def __init__(self, message: str = "", reason: str = "") -> None:
        super().__init__(message)
        self.reason = reason or message

    def _render_traceback_(self) -> list[str]:
        """In a notebook, show the caller's own lines and the message, and none of our code."""
        # The first frame is IPython's.
        frames = [*traceback.walk_tb(self.__traceback__)][1:]
        theirs = takewhile(lambda at: not _is_ours(at[0].f_globals.get("__name__")), frames)
        calls = traceback.StackSummary.extract(theirs)
        return [*(f"Line {call.lineno}: {call.line}" for call in calls), f"T13Error: {self}"]


def _is_ours(module: object) -> bool:
    return str(module).partition(".")[0] == "t13book"


def quoted(value: object, longest: int = 40) -> str:
    """Quote what someone typed, cut short so that a pasted page cannot flood a message.

    >>> quoted("Zeel")
    '“Zeel”'
    """
    if isinstance(value, dict | list) and value:
        return "a list" if isinstance(value, list) else "a set of “key: value” entries"
    huge = isinstance(value, int) and value.bit_length() > 1000
    text = "a huge number" if huge else str(value)
    return f"“{text[:longest]}…”" if len(text) > longest else f"“{text}”"
