"""Numbers as people write them: in words, in fractions, and as "10k"."""

import re
import unicodedata

_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_COUNTS = {word: n for n, word in enumerate(_SMALL.split(), 1)}
_COUNTS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_TIMES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_TIMES |= {"trillion": 10**12}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}

FIGURES = r"(?<![\w.,/])(?:\d{1,15}\.\d{1,9}|\d{1,15})"
_UNIT = rf"(?:{'|'.join(_SMALL.split()[:9])})\b"
_COUNT = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[ -]{_UNIT})?|{_SMALL.replace(' ', '|')})\b"
_TIME = rf"(?:{'|'.join(_TIMES)})\b"
_SPELT = re.compile(
    rf"(?:(?:\b{_COUNT}|{FIGURES}|\ban?)(?: {_TIME})+(?:(?: and)? {_COUNT}(?: {_TIME})+)*"
    rf"(?:(?: and)? {_COUNT})?|\b{_COUNT})"
)
_SPELT_FRACTION = re.compile(
    rf"(?:\b(?P<top>a|[1-9]|{_UNIT})[ -])?\b(?P<bottom>{'|'.join(_PARTS)})s?\b(?:-(?=[a-z]))?"
)
_FRACTION = re.compile(
    rf"(?:(?P<whole>{FIGURES}|\b{_COUNT}) (?:and )?)?"
    r"(?<![\d./])(?P<top>\d{1,3})/(?P<bottom>\d{1,4})(?![\d./])(?: of)?(?: an?\b)?"
)
_UNIT_AND_FRACTION = re.compile(rf"({FIGURES}|\ban?) ([a-z]+) and 0(\.\d+)(?=$| [a-z]{{4,}}$)")


def in_figures(text: str) -> str:
    """Rewrite each amount in lower-case text as one plain number.

    >>> in_figures("two hundred and fifty-five people"), in_figures("an hour and a half")
    ('255 people', '1.5 hour')
    >>> in_figures("10k people"), in_figures("three quarters of a mile")
    ('10000 people', '0.75 mile')
    """
    text = re.sub(r"(?<=\d)k\b", " thousand", text)
    text = re.sub(r"\b(?:an? )?(?:couple|pair)(?: of)? ", "2 ", text)
    text = re.sub(r"\ba single ", "1 ", text)
    text = re.sub(rf"^((?:for |on |to )?)(?={_TIME})", r"\1a ", text)
    text = re.sub(r"[¼-¾⅐-⅞]", _with_a_slash, text)
    text = _SPELT_FRACTION.sub(_spelt_fraction, text)
    text = _FRACTION.sub(_fraction, " ".join(text.split()))
    text = _SPELT.sub(lambda found: written(_spelt(found[0])), text)
    return _UNIT_AND_FRACTION.sub(_and_a_fraction, text)


def written(amount: float) -> str:
    """Write a number so that it can be read back."""
    return f"{amount:.9f}".rstrip("0").rstrip(".")


def count(word: str) -> float:
    """Read figures, which may be grouped in thousands, or one word that counts."""
    if word in ("a", "an"):
        return 1
    return _COUNTS.get(word) or float(re.sub("[, ]", "", word))


def _with_a_slash(found: re.Match[str]) -> str:
    top, bottom = unicodedata.normalize("NFKC", found[0]).split("\N{FRACTION SLASH}")
    return f" {top}/{bottom} "


def _spelt_fraction(found: re.Match[str]) -> str:
    # On its own, "third" is a place in a line rather than a share.
    if not found["top"] and found["bottom"] not in ("half", "quarter"):
        return found[0]
    return f"{count(found['top'] or 'a'):.0f}/{_PARTS[found['bottom']]} "


def _fraction(found: re.Match[str]) -> str:
    top, bottom = int(found["top"]), int(found["bottom"])
    if top >= bottom:
        return found[0]
    return written(_spelt(found["whole"] or "0") + top / bottom)


def _and_a_fraction(found: re.Match[str]) -> str:
    return f"{written(count(found[1]) + float(found[3]))} {found[2]}"


def _spelt(words: str) -> float:
    done = group = 0.0
    for word in re.findall(r"[^ -]+", words.replace(" and ", " ")):
        if word not in _TIMES:
            group += count(word)
        elif not group:
            done *= _TIMES[word]
        elif _TIMES[word] < 1000:
            group *= _TIMES[word]
        else:
            done, group = done + group * _TIMES[word], 0
    return done + group
