"""Reading plain words as entries of the Sway Table. What is unclear is never guessed."""

import difflib
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import islice

from t13book.core.errors import T13Error, quoted
from t13book.core.names import fold, whole
from t13book.core.words import counted, listed
from t13book.rules.boons import value
from t13book.rules.cards import MOST_CARDS
from t13book.rules.stakes import HIGH, NAMED_STAKES, Stakes
from t13book.rules.sway.amounts import METRES, SECONDS, in_figures
from t13book.rules.sway.entries import Entry, columns, covering
from t13book.rules.wounds import WoundLevel

LONGEST_QUERY = 1000
MOST_PARTS = 40

_PEOPLE = {"people", "person", "individual", "target", "men", "women", "folk", "creature", "ppl"}
_QUANTITY = re.compile(
    r"(?P<before>(?:[a-z:]+ )*?)~?"
    r"(?P<amount>(?:\d{1,3}(?:[, ]\d{3})+|\d*\.\d+|\d+)(?:e-?\d{1,2})?|an?\b)"
    r"[ -]?(?P<unit>[a-zµ]*)(?P<after>(?: [a-z]+)*)"
)
_CUES = {
    "extend_duration": {"for", "lasting", "lasts", "last", "extend", "long"},
    "limit_duration": {"within", "every", "limit", "limited", "in", "once", "per"},
    "range": {"range", "away", "at", "distance", "within", "off"},
    "small_size": {"size", "small", "wide", "across", "tiny"},
    "group_size": {"group", "crowd"},
}
_FILLER = {"on", "to", "of", "a", "an", "the", "up", "with", "against", "duration", "and", "in"}
_FILLER |= {"about", "around", "roughly", "approximately", "cause", "inflict", "deal", "affect"}
_LEVEL = r"(?P<level>distract|flesh|maim(?:ing)?|crippl(?:ing|e)|mortal|carnage\+?)(?: wounds?)?"
_STAKES = "|".join(name.lower() for name in NAMED_STAKES)
_WOUND = re.compile(
    rf"(?P<remove>(?:remove|heal|cure) (?:an? )?)?"
    rf"(?:(?P<before>{_STAKES})(?:[ -]stakes,?)? )?{_LEVEL}"
    rf"(?:,? (?:at |\()?(?P<after>{_STAKES})(?:[ -]stakes\)?|\)))?"
)
_SEPARATOR = re.compile(
    r"(?:(?<!\d),|,(?!\d{1,3}(?!\d))|[;\n&]|(?<=\s)[+/](?!\d*\s*$)|(?<=[a-z])(?:\+(?=\d)|\.\s))\s*"
    r"|(?<!\b(?:up|on|to|at))(?<!\b(?:for|and))"
    r"\s(?=(?:and|on|(?:up )?to|for|at|with|within|against|lasting|every)\s)"
    r"|(?<=wound)\s(?=\d)",
    re.IGNORECASE,
)
_LONGEST_LABEL = 6
_TWO_PRICES = "has more than one price."
_ROUND_SECONDS = 30
# Everyday words for what the table calls something else.
_PERHAPS = dict.fromkeys(("permanent", "permanently", "always"), "Extend Duration: Eternity")
_PERHAPS |= {"touch": "Range: Melee", "overnight": "for 12 hours", "kill": "mortal wound"}
_CARDS = re.compile(
    r"(?P<verb>draw|play) (?P<count>\d+|an?)(?P<extra> extra| more)?"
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
    def understood(self) -> bool:
        """Whether it is on the table, even if in more than one place."""
        return bool(self.entry) or self.problem.endswith(_TWO_PRICES)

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
                parts += _run_together(part)
                break
        first = last
    if len(parts) > MOST_PARTS:
        raise T13Error(f"That is more than the limit of {MOST_PARTS} parts.")
    return tuple(parts)


def _run_together(part: Part) -> list[Part]:
    """Part what has no commas, as in "300 people 2 km", if each piece then means something."""
    if part.understood:
        return [part]
    for gap in islice(re.finditer(r"(?<=[A-Za-z])\s+(?=\d)", part.typed), _LONGEST_LABEL):
        first = _read(part.typed[: gap.start()], alone=True)
        if first and first.understood and (rest := _read(part.typed[gap.end() :], alone=True)):
            others = _run_together(rest)
            return [first, *others] if others[0].understood else [part]
    return [part]


def _read(typed: str, alone: bool) -> Part | None:
    text = " ".join(typed.lower().split()).strip('"“”').rstrip(".!?")
    words = text.split()
    while len(words) > 1 and words[0] in _FILLER | {"for", "at", "lasting"}:
        words.pop(0)
    bare = " ".join(words)
    try:
        # The "and" of "an hour and a half" does not part two aspects.
        single = alone or not _SEPARATOR.search(in_figures(text))
        found = _wound(bare) or _formula(in_figures(bare)) or (single and _quantity(text))
        found = found or _named(text) or _lasting(text, bare) or _named(bare)
    except T13Error as error:
        return Part(typed, problem=f"{quoted(typed)}: {error}")
    if not found:
        unknown = f"{quoted(typed)} is not on the Sway Table."
        return Part(typed, problem=unknown, choices=_near(bare, text)) if alone else None
    if len({entry.chi for entry in found.values()}) == 1:
        return Part(typed, next(iter(found.values())))
    return Part(typed, None, f"{quoted(typed)} {_TWO_PRICES}", tuple(found)[:8])


def _formula(text: str) -> dict[str, Entry]:
    """Read what is priced by a rule, rather than by a row."""
    if name := _YARN_ADD_ONS.get(fold(text)):
        return {text: Entry(value(1), "Yarn", name)}
    if fold(text) == "reroll":
        return {text: next(one for one in columns()["rule"] if one.label.startswith("Re-roll"))}
    match = _CARDS.fullmatch(text)
    if not match or (match["verb"] == "play" and not match["extra"]):
        return {}
    count = whole(_amount(match["count"]), "The number of cards", 1, MOST_CARDS)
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


def _amount(figures: str) -> float:
    return 1 if figures in ("a", "an") else float(re.sub("[, ]", "", figures))


def _lasting(text: str, bare: str) -> dict[str, Entry]:
    """Read "for a Scene" as a duration, and not as the price of making a Scene."""
    if text.split()[:1] not in (["for"], ["lasting"]):
        return {}
    named = _nicknames().get(fold(bare), {})
    return {words: entry for words, entry in named.items() if entry.column == "extend_duration"}


def _quantity(text: str) -> dict[str, Entry]:
    if not (match := _QUANTITY.fullmatch(text := in_figures(text))):
        return {}
    said = set(f"{match['before']} {match['after']}".replace(":", " ").split())
    if said - _FILLER - set().union(*_CUES.values()):
        return {}
    amount, unit = _amount(match["amount"]), match["unit"]
    unit = unit if unit in SECONDS else unit.removesuffix("s")
    plain = text[match.start("amount") : match.end("unit")]
    if unit in ("chi", "pip", "yarn"):
        points = whole(float(amount), "The amount")
        chi = whole(value(points), "The Chi") if unit == "yarn" else points
        return {text: Entry(chi, "Amount", f"{points:,} {match['unit'].title()}")}
    if unit in _PEOPLE or (not unit and said & _CUES["group_size"]):
        return {text: covering("group_size", _people(amount))}
    if unit == "round" and said & {"for", "lasting"}:
        return {text: covering("extend_duration", amount * _ROUND_SECONDS)}
    if unit == "m" and said & {"for", "lasting"} and not said & _CUES["range"]:
        return _quantity(f"for {match['amount']} minutes") | _quantity(f"range {plain}")
    if unit in SECONDS:
        readings = {"extend_duration": f"for {plain}", "limit_duration": f"within {plain}"}
        amount *= SECONDS[unit]
    elif unit in METRES:
        amount *= METRES[unit]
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


def _priced(*texts: str) -> list[str]:
    """Return the ways of writing any of these that have one price."""
    found: list[str] = []
    for text in texts:
        with suppress(T13Error):
            found += _wound(text) or _quantity(text.lower())
    return found


def _near(text: str, whole_text: str) -> tuple[str, ...]:
    if re.fullmatch(r"[\d,.]{1,15}", figures := in_figures(text)):
        ways = (f"{figures} people", f"{figures} m", f"for {figures} days", f"{figures} Chi")
        return tuple(way for way in ways if _priced(way))
    words = re.findall(r"[a-zµ]+", text[:60])
    known = [*SECONDS, *METRES, *_PEOPLE, "wound", *(str(level).lower() for level in WoundLevel)]
    mended = text
    for word in words:
        for close in difflib.get_close_matches(word, known, 1, 0.7):
            mended = mended.replace(word, close) if word not in (close, f"{close}s") else mended
    choices = [_PERHAPS[word] for word in words if word in _PERHAPS]
    # A decimal comma, the top of a span such as 200-300, or words around what is known.
    tidied = re.sub(r"\d+ ?[-–] ?(?=\d)|[<>≤]|(?<=\d)\+", "", whole_text)
    choices += _priced(mended, re.sub(r"(?<=\d),(?=\d\d?\b)", ".", tidied))
    choices += _priced(*(found[0] for found in _WOUND.finditer(text) if "wound" in found[0]))
    if not choices and (amount := re.search(r"(\d[\d,.]*) ?([a-z]+)", figures)):
        choices = _priced(amount[0])
        plural = amount[2].endswith("s") and amount[2] not in ("twists", "rounds", "cards")
        choices = choices or _priced(f"{amount[1]} people" * plural)
    key, index = fold(text[:60]), _plain_names()
    names = [*difflib.get_close_matches(key, index, 3, 0.6), *(n for n in index if key in n)]
    return tuple(dict.fromkeys([*choices, *(index[name].words for name in names)]))[:5]


@cache
def _plain_names() -> dict[str, Entry]:
    entries = (entry for column in columns().values() for entry in reversed(column))
    return {fold(entry.label): entry for entry in entries}
