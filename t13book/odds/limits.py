"""The size of question that is answered exactly."""

from t13book.core.errors import T13Error
from t13book.core.words import number

LARGEST_DRAW = 16


def check_draw(cards: float) -> None:
    if cards > LARGEST_DRAW:
        limit = f"Exact odds have a limit of {LARGEST_DRAW} cards drawn"
        raise T13Error(f"{limit}, and this can draw {number(cards)}.")
