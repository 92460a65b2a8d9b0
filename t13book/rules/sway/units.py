"""Units of time and of length, and amounts that are given in more than one of them."""

import re

from t13book.rules.sway.amounts import FIGURES, count, in_figures, written
from t13book.rules.sway.durations import DAY, HOUR, MINUTE, MONTH, WEEK, YEAR


def _sizes(spellings: dict[str, float]) -> dict[str, float]:
    return {word: size for words, size in spellings.items() for word in words.split()}


SECONDS = _sizes(
    {
        "ms millisecond milliseconds": 1e-3,
        "s sec secs second seconds": 1,
        "min mins minute minutes": MINUTE,
        "h hr hrs hour hours": HOUR,
        "d day days": DAY,
        "w wk wks week weeks": WEEK,
        "fortnight fortnights": 2 * WEEK,
        "mo mos month months": MONTH,
        "y yr yrs year years": YEAR,
        "decade decades": 10 * YEAR,
        "century centuries": 100 * YEAR,
        "millennium millennia": 1000 * YEAR,
    }
)
METRES = _sizes(
    {
        "nm nanometre nanometres nanometer nanometers": 1e-9,
        "µm micron microns": 1e-6,
        "mm millimetre millimetres millimeter millimeters": 1e-3,
        "cm cms centimetre centimetres centimeter centimeters": 1e-2,
        "inch inches": 0.0254,
        "ft fts foot feet": 0.3048,
        "yd yds yard yards": 0.9144,
        "m metre metres meter meters": 1,
        "km kms kilometre kilometres kilometer kilometers": 1e3,
        "mi mile miles": 1609.344,
        "league leagues": 3 * 1609.344,
        "lightyear lightyears": 9.46e15,
    }
)
HOURS = "(?:hours?|hrs?|h)"

_AMOUNT = rf"(?:(?<![\w.,/])\d{{1,3}}(?:,\d{{3}}){{1,4}}|{FIGURES}|\ban?\b)"
_AND = r"(?:,? and |,? plus | ?[+&] ?| ?)"
# What is left unsaid in "1h30" and "5 foot 6".
_NEXT_DOWN = {HOUR: ("minutes", 60), MINUTE: ("seconds", 60), METRES["foot"]: ("inches", 12)}


def _two_amounts(sizes: dict[str, float], joined_by: str, end: str = "") -> re.Pattern[str]:
    unit = rf"({'|'.join(sizes)})(?![a-zµ])"
    return re.compile(rf"({_AMOUNT}) ?{unit}{joined_by}({_AMOUNT}) ?{unit}{end}")


_COMPOUNDS = (
    (SECONDS, _two_amounts(SECONDS, _AND)),
    # After a comma, any further word makes it a part of its own, as in "1 hour limit".
    (SECONDS, _two_amounts(SECONDS, ", ", "$")),
    (METRES, _two_amounts(METRES, _AND)),
)


def in_one_unit(text: str) -> str:
    """Rewrite each amount in lower-case text as one plain number and one unit.

    >>> in_one_unit("for 1h30m"), in_one_unit("1 km and 500 m away"), in_one_unit("5'6")
    ('for 90 min', '1500 m away', '66 inches')
    """
    text = _spelt_out(in_figures(text))
    for sizes, pattern in _COMPOUNDS:
        at = 0
        while found := pattern.search(text, at):
            large, small = sizes[found[2]], sizes[found[4]]
            # A kilometre and a millimetre are a Range and a Small Size, not one length.
            if large <= small or (sizes is METRES and large > 10_000 * small):
                at = found.start(3)
                continue
            total = written(count(found[1]) * large / small + count(found[3]))
            text = f"{text[: found.start()]}{total} {found[4]}{text[found.end() :]}"
    return text


def _spelt_out(text: str) -> str:
    """Write out the marks and short forms whose meaning is clear from what is beside them."""
    text = re.sub(r"\blight[ -]year", "lightyear", text)
    text = re.sub(r"(?<![a-z])(ft|yds?|mi|mins?|secs?|hrs?)\.(?= )", r"\1", text)
    if not text.startswith(("for ", "last")):
        text = re.sub(r"""(?<=\d)(?:["”″]|'')""", " inches", text)
        text = re.sub(r"(?<=\d)['’′] ?", " feet ", text).strip()
    text = re.sub(r"(?<=\d)([a-z]+)(?=\d)(?<!\de)", r"\1 ", text)
    text = re.sub(r"(\d ?(?:h|hrs?) [0-5]?\d) ?m\b(?! away| off| range)", r"\1 min", text)
    text = re.sub(r"(?<=\d) ?m(?= [0-5]?\d ?s(?:ecs?)?\b)", " min", text)
    text = re.sub(r"(?<=\d) ?(?:ft|foot|feet)( \d\d?) ?in\b", r" feet\1 inches", text)
    return re.sub(r"(?<=\d) ?([a-z]+) (\d\d?)(?=$| away$)", _with_next_unit, text)


def _with_next_unit(found: re.Match[str]) -> str:
    unit, most = _NEXT_DOWN.get((SECONDS | METRES).get(found[1], 0), ("", 0))
    return f"{found[0]} {unit}" if int(found[2]) < most else found[0]
