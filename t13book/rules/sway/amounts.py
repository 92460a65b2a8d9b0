"""Amounts as people write them: in words, in fractions, and in more than one unit."""

import re

from t13book.rules.sway import durations

SECONDS: dict[str, float] = {"second": 1, "fortnight": 2 * durations.WEEK, **durations.UNITS}
SECONDS |= {"decade": 10 * durations.YEAR, "century": 100 * durations.YEAR}
SECONDS |= {"centurie": 100 * durations.YEAR, "millisecond": 1e-3, "ms": 1e-3, "s": 1, "sec": 1}
SECONDS |= {"min": 60, "h": 3600, "hr": 3600, "wk": durations.WEEK, "yr": durations.YEAR}
METRES = {"m": 1, "km": 1e3, "cm": 1e-2, "mm": 1e-3, "µm": 1e-6, "nm": 1e-9, "mile": 1609.344}
METRES |= {"mi": 1609.344, "foot": 0.3048, "feet": 0.3048, "ft": 0.3048, "yard": 0.9144}
METRES |= {"yd": 0.9144, "inch": 0.0254, "inche": 0.0254}
METRES |= {
    prefix + unit: size
    for prefix, size in {"": 1, "kilo": 1e3, "centi": 1e-2, "milli": 1e-3, "nano": 1e-9}.items()
    for unit in ("metre", "meter")
}

_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_COUNTS = {word: n for n, word in enumerate(_SMALL.split(), 1)}
_COUNTS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_TIMES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_TIMES |= {"trillion": 10**12}
_FIGURES = r"(?<![\w.,/])(?:\d{1,15}\.\d{1,9}|\d{1,15})"
_UNIT = rf"(?:{'|'.join(word for word in _SMALL.split()[:9])})\b"
_COUNT = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[ -]{_UNIT})?|{_SMALL.replace(' ', '|')})\b"
_TIME = rf"(?:{'|'.join(_TIMES)})\b"
_SPELT = re.compile(
    rf"(?:(?:\b{_COUNT}|{_FIGURES}|\ban?)(?: {_TIME})+(?:(?: and)? {_COUNT}(?: {_TIME})+)*"
    rf"(?:(?: and)? {_COUNT})?|\b{_COUNT})"
)
_SPAN = rf"({_FIGURES}|\ban?\b) ?({'|'.join(SECONDS)})s?\b"
_TWO_SPANS = re.compile(rf"{_SPAN}(?: and)? {_SPAN}")


def in_figures(text: str) -> str:
    """Rewrite each amount in lower-case text as one plain number.

    >>> in_figures("two hundred and fifty-five people"), in_figures("an hour and a half")
    ('255 people', '1.5 hour')
    >>> in_figures("10k people"), in_figures("for 1 hour 30 minutes")
    ('10000 people', 'for 90 minute')
    """
    text = re.sub(r"(?<=\d)k\b", " thousand", text)
    text = re.sub(r"\bhalf an? |(?<!\d)(?<!\d )½ ?(?:an? )?", "0.5 ", text)
    text = _SPELT.sub(lambda found: _written(_spelt(found[0])), text)
    text = re.sub(r"(?<![\d.])(\d+)(?: ?½| 1/2| and a half)", r"\1.5", text)
    text = re.sub(r"(?<![\w.])(\d+|an?) ([a-z]+) and a half", _and_a_half, text)
    text = re.sub(r"(?<![\d.])(\d)/([1-9])\b", lambda n: _written(int(n[1]) / int(n[2])), text)
    while (merged := _TWO_SPANS.sub(_added, text, count=1)) != text:
        text = merged
    return text


def _written(amount: float) -> str:
    return f"{amount:.6f}".rstrip("0").rstrip(".")


def _count(word: str) -> float:
    return 1 if word in ("a", "an") else _COUNTS.get(word) or float(word)


def _spelt(words: str) -> float:
    done = group = 0.0
    for word in re.findall(r"[^ -]+", words.replace(" and ", " ")):
        if word not in _TIMES:
            group += _count(word)
        elif not group:
            done *= _TIMES[word]
        elif _TIMES[word] < 1000:
            group *= _TIMES[word]
        else:
            done, group = done + group * _TIMES[word], 0
    return done + group


def _and_a_half(found: re.Match[str]) -> str:
    return f"{_written(_count(found[1]) + 0.5)} {found[2]}"


def _added(found: re.Match[str]) -> str:
    """Say two lengths of time as one, if the second is in a smaller unit."""
    large, small = SECONDS[found[2]], SECONDS[found[4]]
    if large <= small:
        return found[0]
    return f"{_written(_count(found[1]) * large / small + _count(found[3]))} {found[4]}"
