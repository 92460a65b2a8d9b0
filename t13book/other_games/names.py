"""The names that players give themselves and their heroes."""

from t13book.core.errors import T13Error

LONGEST_NAME = 60


def tidy_name(text: str, what: str) -> str:
    """Close up the spaces in a name, and refuse one that is blank or too long."""
    name = " ".join(str(text).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise T13Error(f"{what} needs a name of 1 to {LONGEST_NAME} characters.")
    return name
