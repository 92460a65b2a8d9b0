"""Reading the glossary's topic files, and finding an entry."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Any

from t13book.core.documents import read_table
from t13book.core.names import fold, nearest, unknown
from t13book.core.reprs import Brief
from t13book.core.steps import Step
from t13book.core.words import listed
from t13book.rules.facets import Facet
from t13book.rules.house import Rules, house_rules

_PACKAGE = "t13book.learn.glossary"


@dataclass(frozen=True)
class Entry(Brief):
    """One term.

    Attributes:
        text: The definition. Its first sentence stands alone in lists.
        also: Other names that open this entry.
        see: Related terms.
        given: The situation that the example starts from.
    """

    term: str
    topic: str
    text: str
    also: tuple[str, ...] = ()
    see: tuple[str, ...] = ()
    given: str = ""
    recipe: Mapping[str, Any] = field(default_factory=dict, repr=False, compare=False)

    @property
    def gist(self) -> str:
        return self.text.partition(". ")[0].removesuffix(".") + "."

    def example(self, rules: Rules = None) -> tuple[Step, ...]:
        """Run the entry's example through the engine, under the table's house rules.

        >>> from t13book.learn import glossary
        >>> print(glossary.entry("Adding Boons").example()[-1])
        66 + 83 = 149, which rounds up to Boon 22.
        """
        if not self.recipe:
            return ()
        inputs = dict(self.recipe)
        module, _, name = inputs.pop("of").partition(".")
        run = getattr(import_module(f"{_PACKAGE}.examples.{module}"), name)
        return tuple(run(house_rules(rules), **inputs))


def _entry(term: str, topic: str, row: Mapping[str, Any]) -> Entry:
    recipe = dict(row.get("example", {}))
    given = recipe.pop("given", "")
    also, see = (tuple(row.get(key, ())) for key in ("also", "see"))
    return Entry(term, topic, row["text"], also, see, given, recipe)


def _facet(facet: Facet) -> Entry:
    lore = facet.lore
    kinds = ("Umbral", "Nimbed", "Edge", "Glow", "Tangle", "Gnarl")
    named = (f"{getattr(lore, kind.lower()).name} {kind}" for kind in kinds)
    text = (
        f"The {lore.tao} Facet for these Tests: {lore.tests}. "
        f"Its suit is {facet.suit.symbol} and its opposite is {facet.opposite}. "
        f"It stores {lore.sway}, attacks with {lore.attack}, and gives the "
        f"{lore.persona} Persona, the {lore.core.name} Core and the {lore.incarna} Incarna. "
        f"From it come the {listed(named)}."
    )
    recipe = {"of": "characters.facet_gifts", "facet": facet}
    return Entry(facet.value, "The 24 Facets", text, (), ("Facet",), "At Boon 13:", recipe)


@cache
def entries() -> tuple[Entry, ...]:
    """Return every entry, topic by topic in teaching order."""
    sources = (one for one in (files(_PACKAGE) / "topics").iterdir() if one.name.endswith(".yaml"))
    documents = [read_table(source) for source in sources]
    written = (
        _entry(term, document["topic"], row)
        for document in sorted(documents, key=lambda document: int(document["order"]))
        for term, row in document["entries"].items()
    )
    return (*written, *map(_facet, Facet))


def topics() -> tuple[str, ...]:
    return tuple(dict.fromkeys(one.topic for one in entries()))


@cache
def _by_name() -> dict[str, Entry]:
    others = {fold(name): one for one in entries() for name in one.also}
    return others | {fold(one.term): one for one in entries()}


def find(term: str) -> Entry | None:
    """Return the entry for a term or its plural, in any letter case, if there is one."""
    key = fold(term)
    forms = (key, key.removesuffix("s"), key.removesuffix("es"), key.removesuffix("ies") + "y")
    return next(filter(None, map(_by_name().get, (*forms, f"{key}s"))), None)


def entry(term: str) -> Entry:
    """Return the entry for a term.

    >>> from t13book.learn.glossary import entry
    >>> entry("reduced").term
    'Reduce'
    """
    if found := find(str(term)):
        return found
    raise unknown(term, (one.term for one in entries()), "term")


@cache
def _searchable() -> tuple[tuple[Entry, str, str], ...]:
    return tuple((one, fold("|".join(one.also)), one.text.casefold()) for one in entries())


def search(words: str) -> list[Entry]:
    """Return the entries that mention `words`, best first; failing that, the nearest spellings.

    >>> from t13book.learn.glossary import search
    >>> search("potencey")[0].term
    'Potency'
    """
    key, exact, typed = fold(words), find(words), words.casefold().split()

    def rank(one: Entry, also: str, text: str) -> int:
        term = fold(one.term)
        mentions = all(word in f"{one.term.casefold()} {text}" for word in typed)
        tests = [one is exact, term.startswith(key), key in term, key in also, mentions, True]
        return tests.index(True)

    ranked = sorted(((rank(*row), row[0]) for row in _searchable()), key=lambda pair: pair[0])
    found = [one for place, one in ranked if place < 5]
    return found or [entry(term) for term in nearest(words, (one.term for one in entries()))]
