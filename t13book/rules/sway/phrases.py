"""Reading plain words as entries of the Sway Table. What is unclear is never guessed."""

import difflib
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from t13book.core.errors import T13Error, quoted
from t13book.core.names import fold, whole
from t13book.core.words import counted, listed
from t13book.rules.boons import value
from t13book.rules.cards import MOST_CARDS
from t13book.rules.stakes import HIGH, NAMED_STAKES, Stakes
from t13book.rules.sway import durations
from t13book.rules.sway.entries import Entry, columns, covering
from t13book.rules.wounds import WoundLevel

LONGEST_QUERY = 1000
MOST_PARTS = 40

_SECONDS: dict[str, float] = {"second": 1, "fortnight": 2 * durations.WEEK, **durations.UNITS}
_SECONDS |= {"decade": 10 * durations.YEAR, "century": 100 * durations.YEAR}
_SECONDS |= {"centurie": 100 * durations.YEAR, "millisecond": 1e-3, "ms": 1e-3, "s": 1, "sec": 1}
_SECONDS |= {"min": 60, "h": 3600, "hr": 3600, "wk": durations.WEEK, "yr": durations.YEAR}
_METRES = {"m": 1, "km": 1e3, "cm": 1e-2, "mm": 1e-3, "µm": 1e-6, "nm": 1e-9, "mile": 1609.344}
_METRES |= {"mi": 1609.344, "foot": 0.3048, "feet": 0.3048, "ft": 0.3048, "yard": 0.9144}
_METRES |= {"yd": 0.9144, "inch": 0.0254, "inche": 0.0254}
_METRES |= {
    prefix + unit: size
    for prefix, size in {"": 1, "kilo": 1e3, "centi": 1e-2, "milli": 1e-3, "nano": 1e-9}.items()
    for unit in ("metre", "meter")
}
_PEOPLE = {"people", "person", "individual", "target", "men", "women", "folk", "creature"}
_COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_AMOUNTS = {word: n for n, word in enumerate([*_COUNTS, "eleven", "twelve", "thirteen"], 1)}
_AMOUNTS |= {"a": 1, "an": 1, "twenty": 20, "thirty": 30, "fifty": 50}
_TIMES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9}
_QUANTITY = re.compile(
    r"(?P<before>(?:[a-z:]+ )*?)"
    r"(?P<amount>(?:\d{1,3}(?:,\d{3})+|\d*\.\d+|\d+)(?:e-?\d{1,2})?|"
    rf"(?:{'|'.join(_AMOUNTS)})\b)"
    rf"(?: (?P<times>{'|'.join(_TIMES)}))?[ -]?(?P<unit>[a-zµ]*)(?P<after>(?: [a-z]+)*)"
)
_CUES = {
    "extend_duration": {"for", "lasting", "lasts", "last", "extend", "long"},
    "limit_duration": {"within", "every", "limit", "limited", "in", "once", "per"},
    "range": {"range", "away", "at", "distance", "within", "off"},
    "small_size": {"size", "small", "wide", "across", "tiny"},
    "group_size": {"group", "crowd"},
}
_FILLER = {"on", "to", "of", "a", "an", "the", "up", "with", "against", "duration", "and", "in"}
_LEVEL = r"(?P<level>distract|flesh|maim(?:ing)?|crippl(?:ing|e)|mortal|carnage\+?)(?: wound)?"
_STAKES = "|".join(name.lower() for name in NAMED_STAKES)
_WOUND = re.compile(
    rf"(?P<remove>(?:remove|heal) (?:an? )?)?(?:(?P<before>{_STAKES})[ -]stakes )?{_LEVEL}"
    rf"(?:,? (?:at |\()?(?P<after>{_STAKES})[ -]stakes\)?)?"
)
_SEPARATOR = re.compile(
    r"(?:(?<!\d),|,(?!\d{3}(?!\d))|[;\n]|(?<=\s)\+)\s*"
    r"|\s(?=(?:and|on|to|for|at|with|within|against|lasting|every)\s)|(?<=wound)\s(?=\d)",
    re.IGNORECASE,
)
_LONGEST_LABEL = 6
_CARDS = re.compile(
    rf"(?P<verb>draw|play) (?P<count>\d+|{'|'.join(_AMOUNTS)})(?P<extra> extra| more)?"
    r"(?: ordeal)? cards?"
)
# The Yarn page prices these at 1 Yarn, which is 2 Chi, before any duration.
_YARN_ADD_ONS = {fold(name): name for name in ("Side-step", "Quantum Swap", "Flip-Flop")}


@dataclass(frozen=True)
class Part:
    """One aspect of a cost. With no `entry` it was not understood, and has `choices` instead."""

    typed: str
    entry: Entry | None = None
    problem: str = ""
    choices: tuple[str, ...] = ()

    @property
    def refusal(self) -> str:
        tries = listed((f"“{choice}”" for choice in self.choices), "or")
        return self.problem + (f" Try {tries}." if tries else "")


def read_parts(query: str) -> tuple[Part, ...]:
    """Split a query into parts, and look each one up."""
    if len(query) > LONGEST_QUERY:
        raise T13Error(f"That is longer than the limit of {LONGEST_QUERY:,} characters.")
    gaps = [(0, 0), *(gap.span() for gap in _SEPARATOR.finditer(query)), (len(query), 0)]
    if len(gaps) > MOST_PARTS + 1:
        raise T13Error(f"That is more than the limit of {MOST_PARTS} parts.")
    parts, first = [], 0
    while first < len(gaps) - 1:
        # A label may itself hold commas or "and", so the longest run that means something wins.
        for last in range(min(first + _LONGEST_LABEL, len(gaps) - 1), first, -1):
            typed = query[gaps[first][1] : gaps[last][0]].strip()
            if typed and (part := _read(typed, alone=last == first + 1)):
                parts.append(part)
                break
        first = last
    return tuple(parts)


def _read(typed: str, alone: bool) -> Part | None:
    text = " ".join(typed.lower().split()).rstrip(".!?")
    words = text.split()
    while len(words) > 1 and words[0] in _FILLER | {"for", "at", "lasting"}:
        words.pop(0)
    bare = " ".join(words)
    try:
        found = _wound(bare) or _formula(bare) or (alone and _quantity(text))
        found = found or _named(text) or _named(bare)
    except T13Error as error:
        return Part(typed, problem=f"{quoted(typed)}: {error}")
    if not found:
        unknown = f"{quoted(typed)} is not on the Sway Table."
        return Part(typed, problem=unknown, choices=_near(bare)) if alone else None
    if len({entry.chi for entry in found.values()}) == 1:
        return Part(typed, next(iter(found.values())))
    return Part(typed, None, f"{quoted(typed)} has more than one price.", tuple(found)[:8])


def _formula(text: str) -> dict[str, Entry]:
    """Read what is priced by a rule, rather than by a row."""
    if name := _YARN_ADD_ONS.get(fold(text)):
        return {text: Entry(value(1), "Yarn", name)}
    if fold(text) == "reroll":
        return {text: next(one for one in columns()["rule"] if one.label.startswith("Re-roll"))}
    match = _CARDS.fullmatch(text)
    if not match or (match["verb"] == "play" and not match["extra"]):
        return {}
    count = whole(
        _AMOUNTS.get(match["count"], match["count"]), "The number of cards", 1, MOST_CARDS
    )
    if match["verb"] == "draw":
        return {text: Entry(value(count), "rule", f"Draw {counted(count, 'Ordeal card')}")}
    return {text: Entry(5 * count, "rule", f"Play {counted(count, 'extra Ordeal card')}")}


def _wound(text: str) -> dict[str, Entry]:
    if text == "wound":
        names = [f"{level} Wound".lower() for level in WoundLevel if level]
        return {name: _wound(name)[name] for name in names}
    if not (match := _WOUND.fullmatch(text)):
        return {}
    level = WoundLevel.parse(match["level"])
    if match["remove"]:
        return {text: Entry(level.chi_to_lower(WoundLevel.UNWOUNDED), "remove_wound", str(level))}
    stakes = Stakes.parse(match["before"] or match["after"] or HIGH)
    return {text: Entry(stakes.cost(level), "wound", f"{level} ({stakes} Stakes)")}


def _quantity(text: str) -> dict[str, Entry]:
    if not (match := _QUANTITY.fullmatch(text := re.sub(r"\bhalf an? ", "0.5 ", text))):
        return {}
    said = set(f"{match['before']} {match['after']}".replace(":", " ").split())
    if said - _FILLER - set().union(*_CUES.values()):
        return {}
    count = _AMOUNTS.get(match["amount"]) or float(match["amount"].replace(",", ""))
    amount, unit = count * _TIMES.get(match["times"], 1), match["unit"]
    unit = unit if unit in _SECONDS else unit.removesuffix("s")
    plain = text[match.start("amount") : match.end("unit")]
    if unit in ("chi", "pip", "yarn"):
        points = whole(float(amount), "The amount")
        chi = whole(value(points), "The Chi") if unit == "yarn" else points
        return {text: Entry(chi, "Amount", f"{points:,} {match['unit'].title()}")}
    if unit in _PEOPLE or (not unit and said & _CUES["group_size"]):
        return {text: covering("group_size", _people(amount))}
    if unit in _SECONDS:
        readings = {"extend_duration": f"for {plain}", "limit_duration": f"within {plain}"}
        amount *= _SECONDS[unit]
    elif unit in _METRES:
        amount *= _METRES[unit]
        readings = {"range": f"range {plain}"}
        if amount <= 0.1:
            readings["small_size"] = f"size {plain}"
        elif said & _CUES["small_size"]:
            raise T13Error("sizes above 0.1 m go by name, as in “cat”, “room” or “car”.")
    else:
        return {}
    meant = [column for column in readings if said & _CUES[column]] or list(readings)
    return {readings[column]: covering(column, amount) for column in meant}


def _people(amount: float) -> int:
    if amount < 1 or not float(amount).is_integer():
        raise T13Error("a group is a whole number of people, and at least 1.")
    return int(amount)


def _named(text: str) -> dict[str, Entry]:
    key = fold(text)
    found = _labels().get(key) or _nicknames().get(key) or _labels().get(key.removesuffix("s"), {})
    if key == "forever":
        # As a limit it is free, but someone who says "for ever" usually means the opposite.
        found = found | _labels()["eternity"]
    return {entry.words: entry for entry in found.values()}


@cache
def _labels() -> dict[str, dict[str, Entry]]:
    """Index entries by label, alone or with the column's name. The cheapest in a column wins."""
    index: dict[str, dict[str, Entry]] = defaultdict(dict)
    for column, entries in columns().items():
        for entry in entries:
            for name in _with_heading(entry.label, entry.heading):
                index[fold(name)].setdefault(column, entry)
    return dict(index)


@cache
def _nicknames() -> dict[str, dict[str, Entry]]:
    """Index entries by the pieces of their labels: "Large building (farmhouse)" has three."""
    index: dict[str, dict[str, Entry]] = defaultdict(dict)
    for entries in columns().values():
        for entry in entries:
            pieces = re.split(r" / |[,;:] (?:or )?| or |[()]", entry.label)
            if bracketed := re.fullmatch(r"(.+) \((.+)\)", entry.label):
                pieces.append(f"{bracketed[2]} {bracketed[1]}")
            for piece in filter(str.strip, pieces):
                bare = re.sub(r"^(an?|the) ", "", piece.strip(), flags=re.IGNORECASE)
                for name in _with_heading(bare, entry.heading):
                    index[fold(name)].setdefault(entry.words, entry)
    return dict(index)


def _with_heading(label: str, heading: str) -> tuple[str, ...]:
    return label, f"{heading}: {label}", f"{heading} {label}", f"{label} {heading}"


def _near(text: str) -> tuple[str, ...]:
    if re.fullmatch(r"[\d,.]{1,15}", text):
        return (f"{text} people", f"{text} m", f"for {text} days", f"{text} Chi")
    words = re.findall(r"[a-zµ]+", text[:60])
    known = [*_SECONDS, *_METRES, *_PEOPLE, "wound", *(str(level).lower() for level in WoundLevel)]
    mended = text
    for word in words:
        for close in difflib.get_close_matches(word, known, 1, 0.7):
            mended = mended.replace(word, close) if word not in (close, f"{close}s") else mended
    try:
        choices = list(_wound(mended) or _quantity(mended)) if mended != text else []
    except T13Error:
        choices = []
    key, index = fold(text[:60]), _plain_names()
    names = [*difflib.get_close_matches(key, index, 3, 0.6), *(n for n in index if key in n)]
    return tuple(dict.fromkeys([*choices, *(index[name].words for name in names)]))[:5]


@cache
def _plain_names() -> dict[str, Entry]:
    entries = (entry for column in columns().values() for entry in reversed(column))
    return {fold(entry.label): entry for entry in entries}
