"""The two-page quick reference: the glossary's definitions beside the engine's tables."""

from functools import cache

from t13book.core.tables import Rows
from t13book.learn import tables
from t13book.learn.glossary import entry
from t13book.printing.reference import Section, reference_page
from t13book.rules.stakes import HIGH, LOW, MEDIUM


def _section(title: str, terms: str, rows: Rows = ()) -> Section:
    found = (entry(term) for term in terms.split(", ") if term)
    return Section(title, {one.term: one.text for one in found}, rows)


@cache
def pages() -> tuple[tuple[Section, ...], ...]:
    """Return the sections of each side: numbers and characters, then cards."""
    return (
        (
            _section("The ladder", "Boon, Reduce, Adding Boons"),
            _section("Boons", "", tables.ladder([*range(1, 31), *range(32, 41, 2)])),
            _section("Facets", "Facet, Scale", tables.pairs()),
            _section("Characters", "Personality, Hitch, Annex, Umbral, Nimbed, Descendant"),
            _section("Sway", "Sway Table, Chi Gain, Potency", tables.potencies()),
            _section(
                "Tests",
                "Dice Test, Proficiency, Trump Facet, Misfit, Pools, Proficiency Crisis",
                tables.results(),
            ),
        ),
        (
            _section("Cards", "Pips, Trump"),
            _section("Wounds", "Summoning, Wound Limit, Wound", tables.wounds([LOW, MEDIUM, HIGH])),
            _section("Stakes", "", tables.stakes()),
            _section("Defences", "Match, Parry, Dodge, Block, Soak, Stalling, Prepared Defence"),
            _section("Armour", "", tables.armour()),
            _section("Healing", "Chi against Wounds, Treatment, First-Aid"),
            _section(
                "Ordeals",
                "Pool, Half-Action, Full Action, RT, GRT, Wild Pool, Trick",
                tables.annexes(),
            ),
            _section("Stress", "Stress, Strain, Shock"),
        ),
    )


def quick_reference() -> str:
    """Return the quick reference as an HTML document that prints on two pages.

    >>> from t13book.learn.reference import quick_reference
    >>> "T13 quick reference" in quick_reference()
    True
    """
    return reference_page(pages())
