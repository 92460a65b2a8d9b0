"""What players type into Sway is priced as they mean it, or refused with its cause."""

import pytest

from t13book import T13Error, sway
from t13book.rules.sway.phrases import read_parts

MINUTE, HOUR, DAY, FOOT, MILE = 60, 3600, 86_400, 0.3048, 1609.344
MEANT = {
    "extend_duration": {
        "for 1h 30m": 90 * MINUTE,
        "for 2h15m": 135 * MINUTE,
        "for 1h30": 90 * MINUTE,
        "for 1m 30s": 90,
        "lasts 10m": 10 * MINUTE,
        "for 1 hour, 30 minutes": 90 * MINUTE,
        "for 1 hour and 30 minutes and 20 seconds": 90 * MINUTE + 20,
        "for 1d 6h": 30 * HOUR,
        "for 3d": 3 * DAY,
        "for 2 weeks and 3 days": 17 * DAY,
        "for the next 3 days": 3 * DAY,
        "for a couple of hours": 2 * HOUR,
        "for a quarter of an hour": 15 * MINUTE,
        "for three quarters of an hour": 45 * MINUTE,
        "for a half-hour": 30 * MINUTE,
        "for ¾ hour": 45 * MINUTE,
        "for 2 3/4 hours": 165 * MINUTE,
        "for an hour and a quarter": 75 * MINUTE,
        "for one and a half hours": 90 * MINUTE,
        "for a year and a day": 366.25 * DAY,
        "for a phase": 0.5,
    },
    "limit_duration": {
        "within 1h 30m": 90 * MINUTE,
        "every 10m": 10 * MINUTE,
        "once per day": DAY,
        "once every 3 days": 3 * DAY,
        "twice a day": 12 * HOUR,
        "3 times a day": 8 * HOUR,
        "3x/day": 8 * HOUR,
        "weekly": 7 * DAY,
        "once per round": 30,
    },
    "range": {
        "10 m": 10,
        "within 500m": 500,
        "1 km 500 m": 1500,
        "1 km and 500 m away": 1500,
        "1 m 50 cm": 1.5,
        "5 feet 6 inches away": 5.5 * FOOT,
        "5'6\"": 5.5 * FOOT,
        "5 foot 6": 5.5 * FOOT,
        "5ft 6in": 5.5 * FOOT,
        "50'": 50 * FOOT,
        "50 ft. away": 50 * FOOT,
        "out to 60 ft": 60 * FOOT,
        "5k away": 5000,
        "1/10 mile": MILE / 10,
        "a quarter mile": MILE / 4,
        "a third of a mile": MILE / 3,
        "a mile and a half away": 1.5 * MILE,
    },
    "group_size": {
        "5 people and 3 people": 8,
        "5 guards, 3 dogs": 8,
        "me and 3 friends": 4,
        "a dozen guards": 12,
        "half a dozen orcs": 6,
        "a hundred soldiers": 100,
        "two and a half thousand people": 2500,
        "an army of 10,000": 10_000,
        "a party of five": 5,
        "all 5 of us": 5,
        "3 of the thieves": 3,
        "3 children": 3,
        "target 300 people": 300,
        "myself": 1,
        "the guard": 1,
    },
}


@pytest.mark.parametrize(
    ("typed", "column", "amount"),
    [(typed, column, amount) for column in MEANT for typed, amount in MEANT[column].items()],
)
def test_an_amount_is_read_as_meant_and_priced_once(typed, column, amount):
    (part,) = read_parts(typed)
    assert (part.entry.column, part.measure.amount) == (column, pytest.approx(amount))


@pytest.mark.parametrize(
    ("typed", "prices"),
    [
        ("for 2 hours, 30 m", [7, 8]),
        ("for 1h 30m away", [6, 8]),
        ("for 3 days, 1 hour limit", [21, 74]),
        ("2 km 2 mm across", [44, 11]),
        ("a target for up to 3 days", [0, 21]),
        ("flesh wound that lasts 10 min", [5, 6]),
        ("mortal wound to 2 bandits at 30 metres until dawn", [16, 1, 8, 12]),
        ("2 km, Range: Long", [44, 17]),
        ("the whole village", [26]),
        ("a child, a round, half-action, full re-roll", [2, 5, 1, 4]),
    ],
)
def test_different_aspects_stay_apart(typed, prices):
    assert [entry.chi for entry in sway.cost(typed).parts] == prices


@pytest.mark.parametrize(
    ("typed", "cause", "choices"),
    [
        ("within 10m", "minutes or metres", ["within 10 minutes", "range 10m"]),
        ("for 1m", "minutes or metres", ["for 1 minute", "range 1m"]),
        ("for 1h, 30m", "minutes or metres", ["for 1h 30 minutes", "for 1h, range 30 m"]),
        ("1 km, 500 m", "Range twice", ["range 1500 m", "1 km", "500 m"]),
        ("for 2 days and for 1 day", "twice", ["for 3 days", "for 2 days", "for 1 day"]),
        ("a year and a day", "one price", ["for a year and a day", "within a year and a day"]),
        ("for 3 turns", "Phases", ["for 3 phases", "for 3 rounds"]),
        ("for a few minutes", "not a number", ["for 3 minutes"]),
        ("for 3 dyas", "not a known unit", ["for 3 days"]),
        ("for 1:30", "hours and minutes", ["for 1 h 30 min", "for 1 min 30 s"]),
        ("all day", "not on the Sway Table", ["for 1 day"]),
        ("1", "no unit", ["1 person", "1 m", "for 1 day", "1 Chi"]),
        ("50 away", "no unit", ["range 50 m", "range 50 feet", "range 50 km"]),
        ("between 5 and 10 people", "largest", ["10 people"]),
        ("1.000 people", "thousands", ["1,000 people"]),
        ("2m people", "million", ["2,000,000 people"]),
        ("3 goblins", "kind of Character", ["3 people, Character: Goblin", "3 people"]),
        ("300 people long range", "comma", ["300 people, Range: Long"]),
        ("telepaty", "not on the Sway Table", ["Magic: Telepathy"]),
        ("cast a spell", "not on the Sway Table", ["Magic: Spell"]),
        ("3 doors", "no unit", []),
        ("2d6 people", "roll the dice", []),
        ("the guards", "how many", []),
        ("5 twists", "Chi, Pips or Yarn", []),
        ("for a story", "no length of time", []),
        ("at midnight", "not on the Sway Table", []),
        ("10 foot giant", "not on the Sway Table", []),
        ("a storm", "not on the Sway Table", []),
    ],
)
def test_a_refusal_names_its_cause_and_offers_only_what_fits(typed, cause, choices):
    (part,) = read_parts(typed)
    assert list(part.choices) == choices
    assert all(sway.cost(choice).parts for choice in choices)
    with pytest.raises(T13Error, match=cause):
        sway.cost(typed)


@pytest.mark.parametrize(
    ("typed", "column"),
    [
        ("a house", "location_size"),
        ("a big room", "location_size"),
        ("20 ft cone", "location_size"),
        ("a ship", "vehicle_size"),
        ("line of sight", "range"),
        ("for the rest of the scene", "extend_duration"),
        ("for the night", "extend_duration"),
        ("hundreds of villagers", "group_size"),
        ("heal a wound", "remove_wound"),
    ],
)
def test_every_choice_is_of_the_kind_that_was_typed(typed, column):
    (part,) = read_parts(typed)
    assert {entry.column for words in part.choices for entry in sway.cost(words).parts} == {column}
