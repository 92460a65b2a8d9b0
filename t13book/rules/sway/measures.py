"""Reading a number of people, a length of time or a distance, and the column that it is for."""

import re
from dataclasses import dataclass
from functools import cache

from t13book.core.errors import T13Error
from t13book.core.words import counted
from t13book.rules import data
from t13book.rules.sway import durations
from t13book.rules.sway.amounts import count, written
from t13book.rules.sway.entries import Entry, covering
from t13book.rules.sway.labels import named
from t13book.rules.sway.units import HOURS, METRES, SECONDS, in_one_unit

EXTEND, LIMIT, RANGE = "extend_duration", "limit_duration", "range"
SMALL, GROUP = "small_size", "group_size"

FILLER = {"on", "to", "of", "a", "an", "the", "up", "with", "against", "and", "in", "for", "at"}
FILLER |= {"about", "around", "roughly", "approximately", "approx", "exactly", "just", "only"}
FILLER |= {"cause", "inflict", "deal", "affect", "affects", "affecting", "hit", "hitting"}
FILLER |= {"target", "targeting", "all", "my", "our", "that", "it", "from", "next", "whole"}
FILLER |= {"entire"}
GROUPS = {"group", "crowd", "party", "team", "squad", "gang", "band", "mob", "army", "pack"}
GROUPS |= {"horde", "herd", "patrol", "crew", "audience"}
# The words that say which column an amount is for.
_CUES = {
    EXTEND: {"for", "lasting", "lasts", "last", "extend", "long"},
    LIMIT: {"within", "every", "each", "limit", "limited", "in", "once", "per"},
    RANGE: {"range", "away", "at", "distance", "distant", "within", "off", "out", "reach"},
    SMALL: {"size", "small", "wide", "across", "tiny", "long", "tall", "thick"},
    GROUP: GROUPS | {"us", "them", "strong"},
}
_OF_TIME = _CUES[EXTEND] | _CUES[LIMIT] | {"duration", "time"}
_OF_LENGTH = _CUES[RANGE] | _CUES[SMALL] | {"limit"}
_WRITTEN = {EXTEND: "for {}", LIMIT: "within {}", RANGE: "range {}", SMALL: "size {}", GROUP: "{}"}
# An Ordeal's own units, in the seconds that the table's rows give them.
_IN_PLAY: dict[str, dict[str, float]] = {
    "action": {EXTEND: 0.5, LIMIT: 0.5},
    "phase": {EXTEND: 0.5, LIMIT: 2},
    "stage": {EXTEND: 10},
    "round": {EXTEND: 30, LIMIT: 30},
}
_LARGEST_SMALL_SIZE = 0.1
# Past this, people count in hours.
_MOST_MINUTES = 180
M_IS_UNCLEAR = "“m” may mean minutes or metres."
_ONE_PERSON = {"me", "myself", "self", "yourself", "himself", "herself", "him", "her", "you"}
_ONE_PERSON |= {"someone", "somebody"}
_EVERY = {"hourly": "hour", "daily": "day", "nightly": "day", "weekly": "week"}
_EVERY |= {"monthly": "month", "yearly": "year", "annually": "year"}
_QUANTITY = re.compile(
    r"(?P<before>(?:[a-z:]+ )*?)~?"
    r"(?P<amount>(?:\d{1,3}(?:[, ]\d{3})+|\d*\.\d+|\d+)(?:e-?\d{1,2})?|an?\b)"
    r"[ -]?(?:of (?:the |my |our )?|whole |full |more )?(?P<unit>[a-zµ]*)(?P<after>(?: [a-z]+)*)"
)
_HOW_OFTEN = re.compile(
    r"(?:(?:once|(?P<twice>twice)|(?P<times>[1-9]\d{0,5})(?: times| ?x)?)"
    r"(?: (?:per|an?|every|each) | ?/ ?)|every |each |per )(?P<unit>[a-z]+)"
)
_HOURS_AND_M = re.compile(
    rf"(?P<hours>.*\d ?(?:{HOURS}(?: and)?|hr?s?,)|.*\ban hour(?: and)?) (?P<m>[0-5]?\d) ?m"
)


class UnclearError(T13Error):
    """Why some words cannot be priced as they stand, and what might be written instead."""

    def __init__(self, cause: str, *choices: str) -> None:
        super().__init__(cause)
        self.choices = choices


@dataclass(frozen=True)
class Measure:
    """An amount for one column of the table, in people, seconds or metres."""

    column: str
    amount: float

    @property
    def entry(self) -> Entry:
        return covering(self.column, self.amount)

    @property
    def words(self) -> str:
        """Text that is read as this measure."""
        if self.column == GROUP:
            return counted(self.amount, "person", "people")
        if self.column in (RANGE, SMALL):
            return _WRITTEN[self.column].format(f"{written(self.amount)} m")
        exact = (unit for unit, size in durations.UNITS.items() if not self.amount % size)
        unit = next(exact, "second")
        return _WRITTEN[self.column].format(counted(self.amount / SECONDS[unit], unit))


@dataclass(frozen=True)
class Quantity:
    """A number and its unit, with the words around them.

    Attributes:
        figures: The number as it was written, which may be "a".
        core: The number and unit as they were typed, such as "a year and a day".
    """

    figures: str
    unit: str
    around: frozenset[str]
    core: str

    @classmethod
    def find(cls, text: str) -> "Quantity | None":
        found = _QUANTITY.fullmatch(in_one_unit(text))
        if not found:
            return None
        around = f"{found['before']} {found['after']}".replace(":", " ").split()
        core = text.removeprefix(found["before"]).removesuffix(found["after"]).lstrip("~")
        return cls(found["amount"], found["unit"], frozenset(around), core)

    @property
    def amount(self) -> float:
        return count(self.figures)

    def says_only(self, cues: set[str]) -> bool:
        """Whether every word around it is one of these, or else says nothing."""
        return self.around <= cues | FILLER

    def meant(self, *columns: str) -> list[str]:
        """Return the columns that its words point to or, if they point to none, all of them."""
        return [column for column in columns if self.around & _CUES[column]] or list(columns)


@cache
def people() -> dict[str, bool]:
    """Map each everyday word for a person or creature to whether it is the word for just one."""
    nouns: dict[str, bool] = {}
    for forms in data.text("people.txt").split():
        singular, *many = forms.split("/")
        nouns |= dict.fromkeys(many or [f"{singular}s"], False) | {singular: True}
    return nouns


def measures(text: str) -> dict[str, Measure]:
    """Return each measure that lower-case text may mean, by words that mean only that one.

    >>> list(measures("3 days")), measures("a dozen guards")["12 people"].amount
    (['for 3 days', 'within 3 days'], 12)
    """
    if single := _one_person(text) or _how_often(text):
        return {single.words: single}
    quantity = Quantity.find(text)
    if quantity is None:
        return {}
    if quantity.unit in SECONDS or quantity.unit.removesuffix("s") in _IN_PLAY:
        return _times(quantity)
    if quantity.unit == "m":
        return _minutes_or_metres(quantity)
    if quantity.unit in METRES:
        return _lengths(quantity)
    if re.search(r"\dk (?:away|off)$|range (?:of )?[\d.]+k$", text):
        return measures(re.sub(r"(?<=\d)k\b", " km", text))
    return _group(quantity)


def check_hours_and_m(text: str) -> None:
    """Refuse "for 1 hour 30 m", whose m may be more of the time, or a Range."""
    found = _HOURS_AND_M.fullmatch(text)
    if not found or Quantity.find(text):
        return
    hours = found["hours"].removesuffix(",").removesuffix(" and")
    if measures(hours):
        minutes = counted(int(found["m"]), "minute")
        choices = (f"{hours} {minutes}", f"{hours}, range {found['m']} m")
        raise UnclearError(M_IS_UNCLEAR, *choices)


def _one_person(text: str) -> Measure | None:
    *before, noun = text.split() or [""]
    if not FILLER.issuperset(before):
        return None
    pointed_out = before[-1:] in (["the"], ["my"], ["our"], ["that"])
    if noun in _ONE_PERSON or (pointed_out and people().get(noun) and not named(noun)):
        return Measure(GROUP, 1)
    return None


def _how_often(text: str) -> Measure | None:
    """Read "twice a day" as the Limit Duration between one time and the next."""
    if text in _EVERY:
        return Measure(LIMIT, SECONDS[_EVERY[text]])
    found = _HOW_OFTEN.fullmatch(in_one_unit(text))
    if not found:
        return None
    seconds = SECONDS.get(found["unit"]) or _IN_PLAY.get(found["unit"], {}).get(LIMIT)
    times = 2 if found["twice"] else int(found["times"] or 1)
    return Measure(LIMIT, seconds / times) if seconds else None


def _times(quantity: Quantity) -> dict[str, Measure]:
    if not quantity.says_only(_OF_TIME):
        return {}
    if quantity.unit in SECONDS:
        sizes = dict.fromkeys((EXTEND, LIMIT), SECONDS[quantity.unit])
    elif not quantity.around & _OF_TIME and named(re.sub("^an? ", "", quantity.core)):
        return {}  # A Round and a Half-Action are Events on the table.
    else:
        sizes = _IN_PLAY[quantity.unit.removesuffix("s")]
    return {
        _WRITTEN[column].format(quantity.core): Measure(column, quantity.amount * sizes[column])
        for column in quantity.meant(EXTEND, LIMIT)
        if column in sizes
    }


def _lengths(quantity: Quantity) -> dict[str, Measure]:
    metres = quantity.amount * METRES[quantity.unit]
    if not quantity.says_only(_OF_LENGTH):
        return {}
    columns = quantity.meant(RANGE, SMALL)
    if metres > _LARGEST_SMALL_SIZE:
        if quantity.around & _CUES[SMALL]:
            raise UnclearError("sizes above 0.1 m go by name, as in “cat”, “room” or “car”.")
        columns = [RANGE]
    return {_WRITTEN[column].format(quantity.core): Measure(column, metres) for column in columns}


def _minutes_or_metres(quantity: Quantity) -> dict[str, Measure]:
    """An "m" is metres, unless it comes with a word that a length of time could have."""
    timely = quantity.around & (_OF_TIME - {"long"})
    if not timely or not quantity.says_only(_OF_TIME) or quantity.around & {"at", "from"}:
        return _lengths(quantity)
    minutes = f"{quantity.figures} {'minute' if quantity.amount == 1 else 'minutes'}"
    times = _times(Quantity(quantity.figures, "minutes", quantity.around, minutes))
    # Only these can be said of a distance too.
    if not timely <= {"for", "within", "in", "limit"}:
        return times
    distance = {f"range {quantity.core}": Measure(RANGE, quantity.amount)}
    if quantity.amount > _MOST_MINUTES:
        return distance
    raise UnclearError(M_IS_UNCLEAR, *times, *distance)


def _group(quantity: Quantity) -> dict[str, Measure]:
    if not quantity.says_only(_CUES[GROUP] | {"size"}):
        return {}
    if quantity.figures.isalpha():
        # "A child" is a Small Size on the table.
        counts_people = people().get(quantity.unit) and not named(quantity.unit)
    elif quantity.unit:
        counts_people = quantity.unit in people() or quantity.unit in ("us", "them")
    else:
        counts_people = bool(quantity.around & GROUPS)
    if not counts_people:
        return {}
    if re.fullmatch(r"\d{1,3}\.\d{3}", quantity.figures) and quantity.figures in quantity.core:
        thousands = f"{quantity.figures.replace('.', ',')} people"
        raise UnclearError("a full stop marks a fraction, and a comma marks thousands.", thousands)
    if quantity.amount < 1 or not float(quantity.amount).is_integer():
        raise UnclearError("a group is a whole number of people, and at least 1.")
    group = Measure(GROUP, int(quantity.amount))
    return {group.words: group}
