"""The ready concepts, Annexes and Hitches, and finding them. Each file is read when first used."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from importlib.resources import files
from itertools import zip_longest
from typing import Any, TypeVar

from t13book.character.concepts import words
from t13book.character.concepts.words import Word
from t13book.core.documents import read_table
from t13book.core.names import look_up
from t13book.rules.facets import Facet


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Ready:
    """An entry of a library. `words` are the keywords that find it."""

    name: str
    words: str = ""

    @property
    def gist(self) -> str:
        """What it is, in a sentence or two."""
        raise NotImplementedError

    @property
    def prose(self) -> str:
        """The text whose words rank it, besides its name and keywords."""
        return self.gist

    def heeds(self, word: Word) -> bool:
        """Whether a word of an idea could be asking for it."""
        return True

    @cached_property
    def weights(self) -> Mapping[str, float]:
        return words.weights(self.words, self.name, self.prose)

    def __repr__(self) -> str:
        return f"<{self.name}: {self.gist}>"


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class ReadyAnnex(Ready):
    """An ability in plain words.

    Attributes:
        roles: The Facets of its Root and its Channel.
        knows: The Proficiency that fills its Channel.
        catch: What its Umbrals mean in the story.
        skill: The Skill that suits a Talent best.
    """

    roles: list[str]
    knows: str
    does: str
    catch: str = ""
    umbrals: list[str] = field(default_factory=list)
    nimbeds: list[str] = field(default_factory=list)
    mode: str | None = None
    soak: str | None = None
    skill: str = ""

    @property
    def gist(self) -> str:
        return f"{self.does} {self.catch}".strip()

    @property
    def prose(self) -> str:
        return f"{self.does} {self.knows} {' '.join(self.roles)}"

    @property
    def facets(self) -> list[Facet]:
        return [Facet(name) for name in self.roles]


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class ReadyHitch(Ready):
    """A drawback in plain words. As a Quirk it has only the first of its `gnarls`."""

    facet: str
    gnarls: list[str]
    trigger: str
    being: bool = False
    age: str = ""

    def heeds(self, word: Word) -> bool:
        return not (self.being and word.plural)

    @property
    def gist(self) -> str:
        return self.trigger


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Concept(Ready):
    """Someone to play. `concepts.yaml` explains the fields."""

    genre: str
    called: str
    about: str
    facets: dict[str, Any]
    persona: str
    core: str
    annexes: list[str]
    hitches: list[str]
    gear: dict[str, Any]
    knows: dict[str, str] = field(default_factory=dict)
    chosen: str = ""
    free: str = ""
    incarna: str = "Nature"

    @property
    def gist(self) -> str:
        return f"{self.genre}. {self.about}"


R = TypeVar("R", bound=Ready)


def _read(name: str, kind: type[R]) -> dict[str, R]:
    table = read_table(files(__package__) / "data" / name)
    return {key: kind(name=key, **entry) for key, entry in table.items()}


@cache
def concepts() -> dict[str, Concept]:
    return _read("concepts.yaml", Concept)


@cache
def annexes() -> dict[str, ReadyAnnex]:
    return _read("annexes.yaml", ReadyAnnex)


@cache
def hitches() -> dict[str, ReadyHitch]:
    return _read("hitches.yaml", ReadyHitch)


def entry(wanted: R | str, library: Mapping[str, R], what: str) -> R:
    return wanted if isinstance(wanted, Ready) else look_up(wanted, library, what)


@cache
def _vocabulary() -> tuple[set[str], set[str]]:
    entries: list[Ready] = [*concepts().values(), *annexes().values(), *hitches().values()]
    stems = {stem for ready in entries for stem in ready.weights}
    return stems, {word for ready in entries for word in ready.words.split()}


def read(idea: str) -> list[Word]:
    return words.read(idea, *_vocabulary())


def _ranked(entries: Iterable[R], fit: Callable[[R], float]) -> list[R]:
    fits = {ready: fit(ready) for ready in entries}
    return sorted((ready for ready in fits if fits[ready]), key=lambda ready: -fits[ready])


def concept_fit(concept: Concept, wanted: Iterable[Word]) -> float:
    """Who they are counts for more than what they can do, and so does a concept's own keyword."""
    abilities = [annexes()[name].weights for name in concept.annexes]
    total = 0.0
    for word in wanted:
        own = concept.weights.get(word.stem, 0)
        able = max(ability.get(word.stem, 0) for ability in abilities)
        fit = own + (able / 2 if able > words.KEYWORD else 0)
        total += fit if word.leading else fit / 3
    return total


def find_concepts(idea: str = "", genre: str = "") -> list[Concept]:
    """Return the concepts that fit some words, nearest first, or with no words them all.

    >>> from t13book.character import concepts
    >>> concepts.find_concepts("a thief who climbs")[0]
    <Rooftop burglar: Fantasy. Knows the city by its chimneys, ...>
    >>> len(concepts.find_concepts(genre="horror"))
    5
    """
    found = list(concepts().values())
    if genre:
        chosen = look_up(genre, {concept.genre: concept.genre for concept in found}, "genre")
        found = [concept for concept in found if concept.genre == chosen]
    if not words.plain(idea):
        return found
    wanted = read(idea)
    return _ranked(found, lambda concept: concept_fit(concept, wanted))


def mixed(found: Iterable[Concept]) -> list[Concept]:
    """Order concepts so that their genres take turns."""
    by_genre: dict[str, list[Concept]] = {}
    for concept in found:
        by_genre.setdefault(concept.genre, []).append(concept)
    return [concept for row in zip_longest(*by_genre.values()) for concept in row if concept]


def find_annexes(idea: str = "") -> list[ReadyAnnex]:
    """Return the ready Annexes that fit some words, nearest first, or with no words them all.

    >>> from t13book.character import concepts
    >>> concepts.find_annexes("picking locks")[0].does
    'Open locks, safes and shackles without the key.'
    """
    if not words.plain(idea):
        return list(annexes().values())
    wanted = read(idea)
    return _ranked(annexes().values(), lambda annex: words.score(annex.weights, wanted))


def find_hitches(idea: str = "") -> list[ReadyHitch]:
    """Return the ready Hitches that fit some words, nearest first, or with no words them all.

    Anything that the words say they are afraid of makes a Hitch of its own.

    >>> from t13book.character import concepts
    >>> concepts.find_hitches("owes money")[0]
    <Deep in debt: A creditor catches up with you>
    >>> concepts.find_hitches("scared of geese")[0].name
    'Afraid of geese'
    """
    if not words.plain(idea):
        return list(hitches().values())
    wanted = read(idea)
    found = _ranked(hitches().values(), lambda hitch: words.score(hitch.weights, wanted))
    return [*phobias(idea), *found]


def phobias(idea: str) -> list[ReadyHitch]:
    """Fit the Hitch for fear in general to each thing that an idea says they fear."""
    fear = hitches()["Loses their nerve"]
    return [
        replace(fear, name=f"Afraid of {thing}", trigger=f"You have to face {thing}")
        for thing in dict.fromkeys(words.fears(idea))
    ]
