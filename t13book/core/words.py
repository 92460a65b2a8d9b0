"""Small pieces of English and of number formatting for steps and messages."""

from collections.abc import Iterable, Sized
from functools import lru_cache


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join items as a sentence would.

    >>> listed(["4♣", "6♦", "J♠"])
    '4♣, 6♦ and J♠'
    """
    texts = [str(item) for item in items]
    if len(texts) < 2:
        return "".join(texts)
    return f"{', '.join(texts[:-1])} {last} {texts[-1]}"


def agreeing(items: Sized, one: str = "is", many: str = "are") -> str:
    """Choose the word that agrees with some listed items.

    >>> agreeing(["4♣"]), agreeing(["4♣", "6♦"], "joins", "join")
    ('is', 'join')
    """
    return many if len(items) > 1 else one


@lru_cache(maxsize=1024)
def number(value: float) -> str:
    """Write a figure as the table would say it.

    >>> number(1087), number(4.0), number(0.5), number(-19)
    ('1,087', '4', '0.5', '−19')
    """
    text = f"{int(value):,}" if value == int(value) else f"{value:,.2f}".rstrip("0").rstrip(".")
    return text.replace("-", "−")


def signed(value: float) -> str:
    """Write a modifier with its sign.

    >>> signed(2), signed(-5)
    ('+2', '−5')
    """
    return number(value) if value < 0 else f"+{number(value)}"


def counted(amount: float, one: str, many: str = "") -> str:
    """Write an amount with its noun.

    >>> counted(1, "card"), counted(3, "Hitch", "Hitches")
    ('1 card', '3 Hitches')
    """
    return f"{number(amount)} {one if 0 < amount <= 1 else many or one + 's'}"


def percent(chance: float) -> str:
    """Write a chance, never rounding the possible to 0% or the uncertain to 100%.

    >>> percent(0.5), percent(1 / 3), percent(1e-9), percent(0.99999)
    ('50%', '33.3%', '<0.1%', '>99.9%')
    """
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1:
        return ">99.9%"
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"


def capitalised(text: str) -> str:
    """Begin a text with a capital, and leave the rest as it is."""
    return text[:1].upper() + text[1:]
