"""Why some words are not on the Sway Table, and what may have been meant by them.

A choice is only ever of the kind that was typed: a length of time for a length of time, and people
for people. Where there is no such choice, there is only the cause.
"""

import difflib
import re
from collections.abc import Iterable
from functools import cache

from t13book.core.errors import T13Error
from t13book.core.names import fold
from t13book.rules.sway.amounts import in_figures
from t13book.rules.sway.aspects import WOUND, by_name, by_rule, fits, is_lasting, shortened
from t13book.rules.sway.entries import Entry, columns
from t13book.rules.sway.labels import named, pieces
from t13book.rules.sway.measures import (
    EXTEND,
    GROUP,
    GROUPS,
    LIMIT,
    M_IS_UNCLEAR,
    Quantity,
    UnclearError,
    measures,
    people,
)
from t13book.rules.sway.units import METRES, SECONDS

_MOST_CHOICES = 5
_LONGEST_AMOUNT = 8
_NO_COMMA = "put a comma between the parts."
_RANGES = tuple(f"Range: {band}" for band in ("Close", "Medium", "Long", "Far", "Horizon"))
_PLACES = tuple(f"Location Size: {name}" for name in ("Room", "Building", "Street", "City block"))
_AREA = (
    r"\d.*\b(radius|diameter|area|square|sq|cube|cubic|sphere|circle|cone|blast|acres?|hectares?)\b"
    r"|(radius|diameter|area) .*\d"
)
_WOUND_WORDS = ("wound", "distract", "flesh", "maiming", "crippling", "mortal", "carnage", "stakes")
# Everyday words for what the table calls something else.
_PERHAPS = {
    r"permanent(ly)?|always|for good|indefinitely": ("Extend Duration: Eternity",),
    r"instant(ly|aneously)|at once|immediately": ("Extend Duration: Instant",),
    r"overnight|(all |the rest of the )?night": ("for 12 hours",),
    r"((all|rest of the) )?day|today": ("for 1 day",),
    r"(all |rest of the )?(morning|afternoon|evening)": ("for 8 hours",),
    r"(life|lifetime|(rest of )?(my|his|her|their|your) life)": ("for 100 years",),
    r"((rest|end) of the )?(fight|battle|combat|encounter)": ("for 5 minutes", "for 1 hour"),
    r"(by )?touch(ing)?( range)?|adjacent|arm'?s (length|reach)": ("Range: Melee",),
    r"point[ -]blank( range)?|nearby|short range": ("Range: Measure", "Range: Close"),
    r"(with)?(in )?(line of sight|sight|view|earshot)|los|far away|distance|range": _RANGES,
    r"kill|slay": ("mortal wound",),
    r"hurt|harm|damage|injure": ("flesh wound", "maiming wound", "crippling wound"),
    r"heal|cure|healing": ("heal flesh wound", "heal maiming wound", "heal crippling wound"),
    r"house|home|cottage|inn|tavern|shop|barn": ("Location Size: Building", "farmhouse"),
    r"castle|palace|fort(ress)?|temple|church": ("Large public building", "Building complex"),
    r"(world|earth|planet)": ("Location Size: Small planet", "Location Size: Large planet"),
    r"boat": ("Vehicle Size: Yacht",),
    r"plane|aeroplane|airplane": ("Vehicle Size: Private jet", "Vehicle Size: Airliner"),
    r"demon": ("Character: Dæmon",),
    r"invisibility": ("Spot: Invisible",),
}
_VAGUE = {
    r"\b(?:a few|a handful of|few|some)\b": "3",
    r"\b(?:several|many|lots of|a lot of)\b": "10",
    r"\b(dozen|hundred|thousand|million)s of\b": r"3 \1",
}
_COMPARING = (
    r"\b(?:(?:no )?(?:more|less|fewer) than|at (?:least|most)|over|under|max(?:imum)?|nearly"
    r"|almost|or (?:so|more|less|fewer))\b|[<>≤≥]=?|(?<=\d)\+"
)


def explain(text: str) -> UnclearError | None:
    """Say what is wrong with lower-case words that cannot be priced, if that can be told."""
    of_amounts = (_area, _no_unit, _inexact, _miswritten, _mistyped_unit)
    for diagnose in (*of_amounts, _no_comma, _several, _unmeasured):
        if found := diagnose(text):
            return found
    return None


def check_span(text: str) -> None:
    """Refuse "2 to 3 days", whose ends may have different prices."""
    figures = in_figures(text)
    top = re.sub(r"between [\d,.]+ and |[\d,.]+(?: ?[-–] ?| to | or )(?=\d)", "", figures, count=1)
    if top == figures:
        return
    if choices := _priced(top):
        raise UnclearError("a span is priced by its largest amount.", *choices)


def near(text: str) -> tuple[str, ...]:
    """Return the names and rules that some words may be a slip for, or another word for."""
    bare = shortened(text)[-1][:60]
    for pattern, choices in _PERHAPS.items():
        if re.fullmatch(pattern, bare):
            return choices
    wounds = _priced(_respelt(bare, _WOUND_WORDS))
    wounds = wounds or _priced(*(found[0] for found in WOUND.finditer(bare) if "wound" in found[0]))
    if wounds or re.search(r"\d", bare):
        return tuple(wounds)
    found = (entry for entry in _misspelt(bare) or _sharing_a_name(bare) if fits(text, entry))
    return tuple(dict.fromkeys(entry.words for entry in found))[:_MOST_CHOICES]


def _priced(*texts: str) -> list[str]:
    """Return ways of writing any of these that each have one price."""
    found: list[str] = []
    for text in texts:
        try:
            found += by_rule(text) or {key: m.entry for key, m in measures(text).items()}
        except UnclearError as error:
            found += error.choices
        except T13Error:
            continue
    return list(dict.fromkeys(found))


def _unclear(cause: str, choices: Iterable[str]) -> UnclearError | None:
    offered = list(choices)[:_MOST_CHOICES]
    return UnclearError(cause, *offered) if offered else None


def _area(text: str) -> UnclearError | None:
    if re.search(_AREA, text):
        return UnclearError("an area goes by the name of a place of that size.", *_PLACES)
    return None


def _no_unit(text: str) -> UnclearError | None:
    quantity = Quantity.find(text)
    if not quantity or quantity.unit not in ("", "away", "off") or quantity.figures.isalpha():
        return None
    if quantity.unit or quantity.around & {"range", "at", "distance"}:
        ways = ["range {} m", "range {} feet", "range {} km"]
    elif is_lasting(text):
        ways = ["for {} minutes", "for {} hours", "for {} days", "for {} rounds"]
    elif quantity.around & {"within", "every"}:
        ways = ["within {} minutes", "within {} days", "range {} m"]
    elif quantity.says_only(set()):
        ways = ["{} people", "{} m", "for {} days", "{} Chi"]
    else:
        return None
    worded = [way.format(quantity.figures) for way in ways]
    if quantity.amount == 1:
        worded = [re.sub("s$", "", way) for way in worded]
        worded = [way.replace("people", "person").replace("feet", "foot") for way in worded]
    return _unclear("that number has no unit.", (way for way in worded if _priced(way.lower())))


def _inexact(text: str) -> UnclearError | None:
    for pattern, figure in _VAGUE.items():
        vague = re.search(pattern, text)
        if not vague:
            continue
        if choices := _priced(re.sub(pattern, figure, text)):
            return _unclear(f"“{vague[0]}” is not a number.", choices)
    exact = " ".join(re.sub(_COMPARING, "", text).split())
    return _unclear("the table needs one amount.", _priced(exact)) if exact != text else None


def _miswritten(text: str) -> UnclearError | None:
    if re.search(r"\b\d*d\d+\b", text):
        return UnclearError("roll the dice first, and give what they come to.")
    pointed = re.sub(r"(?<=\d),(?=\d\d?(?!\d))", ".", text)
    if pointed != text:
        return _unclear("a fraction takes a full stop, not a comma.", _priced(pointed))
    if clock := re.search(r"\b(\d\d?):([0-5]\d)\b", text):
        ways = [f"{clock[1]} h {clock[2]} min", f"{clock[1]} min {clock[2]} s"]
        choices = _priced(*(text.replace(clock[0], way) for way in ways))
        return _unclear("that may be hours and minutes, or minutes and seconds.", choices)
    if re.search(r"\bturns?\b", text):
        choices = _priced(*(re.sub(r"\bturn", unit, text) for unit in ("phase", "round")))
        return _unclear("T13 counts Phases, in which each acts once, and Rounds.", choices)
    if re.search(r"\dm [a-z]", text) and text.split()[-1] in people():
        return _unclear(
            "write “million” in full.", _priced(re.sub(r"(?<=\d)m ", " million ", text))
        )
    if short := re.search(r"(\d) ?m ?(\d\d)$", text):
        ways = [f"{short[1]} m {short[2]} cm"]
        if int(short[2]) < 60:
            ways.append(f"{short[1]} min {short[2]} s")
        return _unclear(M_IS_UNCLEAR, _priced(*(text.replace(short[0], way) for way in ways)))
    if re.search(r"\d (?:twists?|yin|yang|tao|sway)\b", in_figures(text)):
        return UnclearError("a plain amount is given in Chi, Pips or Yarn.")
    return None


def _mistyped_unit(text: str) -> UnclearError | None:
    quantity = Quantity.find(text)
    if not quantity or quantity.unit in people():
        return None
    # "A tower" is a thing, and no slip for "an hour".
    if quantity.figures.isalpha() and not is_lasting(text):
        return None
    unit = _respelt(quantity.unit, (*SECONDS, *METRES, "people", "person", "rounds"))
    choices = _priced(text.replace(quantity.unit, unit))
    return _unclear(f"“{quantity.unit}” is not a known unit.", choices)


def _several(text: str) -> UnclearError | None:
    """Explain a number of things that are neither units nor plain people."""
    found = re.fullmatch(r"([\d,]+) ?(?:x )?([a-z][a-z' -]*)", shortened(in_figures(text))[-1])
    groups = _priced(f"{found[1]} people") if found else []
    if not (found and groups):
        return None
    things, words, group = found[2], found[2].split(), groups[0]
    if WOUND.fullmatch(things):
        wound = things.removesuffix("s")
        repeated = [", ".join([wound] * int(found[1]))] if found[1] in ("2", "3") else []
        return UnclearError("each Wound is a part of its own.", *repeated, f"{wound}, {group}")
    for singular in (things, things.removesuffix("s"), things.removesuffix("es")):
        for entry in named(singular).values():
            if entry.column == "character":
                cause = f"{entry.label} is a kind of Character, which has a price of its own."
                return UnclearError(cause, f"{group}, {entry.words}", group)
    if words[-1] in people():
        if names := by_name(" ".join(words[:-1])):
            return _unclear(_NO_COMMA, (f"{group}, {name}" for name in names))
        if not (words[0] in SECONDS or words[0] in METRES or "of" in words):
            return UnclearError(f"“{' '.join(words[:-1])}” is not on the Sway Table.", group)
    if len(words) == 1 and not is_lasting(text):
        return UnclearError(f"“{things}” is no unit. For people or creatures, write “{group}”.")
    return None


def _no_comma(text: str) -> UnclearError | None:
    """Explain an amount that runs on into a name, as in "300 people long range"."""
    words = text.split()
    for cut in range(2, min(len(words), _LONGEST_AMOUNT)):
        amount, names = " ".join(words[:cut]), by_name(" ".join(words[cut:]))
        # The length in "10 foot giant" is no Range.
        if names and words[cut - 1] not in METRES and len(_priced(amount)) == 1:
            return _unclear(_NO_COMMA, (f"{amount}, {name}" for name in names))
    return None


def _unmeasured(text: str) -> UnclearError | None:
    """Explain people with no number, and a time with no length."""
    if re.search(r"(?:rest|end) of (?:the|this) scene$|^(?:for )?(?:1|one|this) scene$", text):
        return UnclearError("a Scene may be of several lengths.", *by_name("for a scene"))
    bare = shortened(text)[-1]
    noun = bare.rpartition(" ")[-1]
    if people().get(bare):
        return UnclearError("that does not say how many.", "1 person")
    uncounted = noun in GROUPS or noun == "everybody" or people().get(noun) is False
    if uncounted and not re.search(r"\d", in_figures(bare)):
        return UnclearError("that does not say how many. Give a number, as in “12 people”.")
    timed = is_lasting(text) or text.startswith(("until ", "till ", "while ", "once ", "every "))
    if timed and not near(text):
        return UnclearError("that is no length of time on the table. Give one such as “3 days”.")
    return None


def _is_slip(typed: str, word: str) -> bool:
    """Whether one is the other with a letter or so wrong. Short words are too easily confused."""
    if len(typed) < 4 or typed[0] != word[0] or abs(len(typed) - len(word)) > 2:
        return False
    swapped = sorted(typed) == sorted(word)
    return swapped or difflib.SequenceMatcher(None, typed, word).ratio() > 0.82


def _respelt(text: str, known: Iterable[str]) -> str:
    spellings = list(known)

    def mended(found: re.Match[str]) -> str:
        slips = [word for word in spellings if _is_slip(found[0], word)]
        return found[0] if found[0] in spellings or not slips else slips[0]

    return re.sub(r"[a-z]+", mended, text)


@cache
def _names() -> list[tuple[str, Entry]]:
    """List every name on the table that has no figure in it, in lower case, with its entry."""
    return [
        (name.lower(), entry)
        for entries in columns().values()
        for entry in entries
        for name in pieces(entry)
        if not re.search(r"\d", name) and entry.column != GROUP
    ]


def _misspelt(words: str) -> list[Entry]:
    key = fold(words)
    if len(key) < 5:
        return []
    return [entry for name, entry in _names() if _is_slip(key, fold(name))]


def _sharing_a_name(words: str) -> list[Entry]:
    """Find "Cargo ship" for "ship", "Room" for "stone room" and "Summon" for "summon rats"."""
    holding = [entry for name, entry in _names() if f" {words} " in f" {name} "]
    ending = [
        entry
        for name, entry in _names()
        if words.endswith(f" {name}") and entry.column not in (EXTEND, LIMIT, "range", "plot")
    ]
    casting = [
        entry
        for name, entry in _names()
        if words.startswith(f"{name} ") and entry.column == "magic"
    ]
    return holding or [*casting, *ending]
