"""Making a character from a concept, fitted to the words of an idea."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from t13book.character.concepts import library, taking, words
from t13book.character.concepts.library import Concept, R, Ready, ReadyAnnex, ReadyHitch
from t13book.character.concepts.words import Word
from t13book.character.gear import gear
from t13book.character.model.character import Character
from t13book.character.model.kinds import CharacterType
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.words import capitalised
from t13book.rules.facets import Facet
from t13book.rules.house import Rules, house_rules

ALL_ROUNDER = "Footloose drifter"
# A Fresh Grunt has one to three Hitches.
_USUAL_HITCHES, _MOST_HITCHES, _MOST_WISHES = 2, 3, 3
# A Hero needs three, and takes the first of these that their concept lacks.
_HEROIC_HITCHES = ("Cannot walk past suffering", "Leaps before looking", "Too proud")
_GIFTED = 16
_LONGEST_TRADE = 3


@dataclass(frozen=True)
class Fitting:
    """A character, and how they came of an idea.

    Attributes:
        because: The idea's words that brought each Annex or Hitch, by its name.
        later: The Annexes that would fit, but that must be earned.
        unused: The idea's words that nothing ready answers.
    """

    concept: Concept
    sheet: Sheet
    because: Mapping[str, list[str]]
    later: list[ReadyAnnex]
    unused: list[str]


def from_idea(
    idea: str = "", concept: str = "", name: str = "", rules: Rules = None, *, hero: bool = False
) -> Sheet:
    """Make a legal Fresh Grunt from an idea in words, a ready `concept`, or both.

    The idea finds the nearest concept, and adds the Annexes and Hitches that it names. With `hero`
    they are a Fresh Hero, who holds more Chi and needs three Hitches.

    >>> from t13book.character import concepts
    >>> nun = concepts.from_idea("a blind nun who throws fire", name="Sister Ash")
    >>> nun.character.hitches[0].name, nun.annex("Throw fire").type, nun.problems()
    ('Blind', 'Talent', [])
    """
    return fitted(idea, concept, name, rules, hero=hero).sheet


def fitted(
    idea: str = "", concept: str = "", name: str = "", rules: Rules = None, *, hero: bool = False
) -> Fitting:
    said = library.read(idea)
    if not (idea.strip() or concept):
        raise T13Error("Give an idea, such as “a shy wizard”, or name a concept.")
    base = library.entry(concept or _nearest(idea, said), library.concepts(), "concept")
    own = [library.annexes()[annex] for annex in base.annexes]
    # The words that name the concept, such as the "ship" of a ship's surgeon, ask for no more.
    titled = words.weights("", base.name, "")
    asked = [word for word in said if not (word.leading and word.stem in titled)]
    wishes = _picked(library.annexes().values(), asked, own, _MOST_WISHES)
    flaws = _flaws(idea, said)

    sheet = Sheet(_outline(base, wishes, idea, name), house_rules(rules))
    sheet = sheet.edit(age=next((hitch.age for hitch in flaws if hitch.age), None))
    if hero:
        sheet = sheet.edit(type=CharacterType.HERO)
    usual = [library.hitches()[hitch] for hitch in (*base.hitches, *_HEROIC_HITCHES)]
    count = max(len(flaws), _USUAL_HITCHES, sheet.tier.fewest_hitches)
    for hitch in list(dict.fromkeys([*flaws, *usual]))[:count]:
        sheet = taking.add_hitch(sheet, hitch)
    sheet, left_out = _gifted(sheet, base, own, wishes)
    brought: dict[Ready, list[Word]] = dict([*wishes.items(), *flaws.items()])
    answered = {word for found in brought.values() for word in found}
    answered |= {word for ready in (base, *own) for word in said if word.stem in ready.weights}
    trade = [word for word in said if word.leading and word not in answered]
    if trade and base.name == ALL_ROUNDER:
        # Craft is the Facet of work, so a trade that no concept has becomes a Proficiency of it.
        called = capitalised(" ".join(word.typed for word in trade[:_LONGEST_TRADE]))
        sheet = taking.knowing(sheet, called, Facet.CRAFT)
    for known, facet in base.knows.items():
        sheet = taking.knowing(sheet, known, facet)
    return Fitting(
        base,
        sheet.edit(chi=sheet.max_chi // 2),
        {ready.name: [word.typed for word in found] for ready, found in brought.items()},
        left_out,
        [word.typed for word in said if word not in answered],
    )


def _nearest(idea: str, said: list[Word]) -> Concept | str:
    """A word that is only in a concept's name or description is too little to go on."""
    for concept in library.find_concepts(idea):
        parts = (concept, *(library.annexes()[annex] for annex in concept.annexes))
        if any(words.named(part.weights, said) for part in parts):
            return concept
    return ALL_ROUNDER


def _picked(
    entries: Iterable[R], wanted: Sequence[Word], preferred: Sequence[R], most: int
) -> dict[R, list[Word]]:
    """Choose entries until no word is left that is a keyword. Each takes the words it answers."""
    left, choices, picked = list(wanted), list(entries), dict[R, list[Word]]()

    def fit(ready: R) -> float:
        return words.score(ready.weights, left) + (0.9 if ready in preferred else 0)

    def asked_for(ready: R) -> bool:
        return any(map(ready.heeds, words.named(ready.weights, left)))

    while len(picked) < most:
        best = max(filter(asked_for, choices), key=fit, default=None)
        if best is None:
            break
        picked[best] = [word for word in left if word.stem in best.weights]
        left = [word for word in left if word not in picked[best]]
    return picked


def _flaws(idea: str, said: list[Word]) -> dict[ReadyHitch, list[Word]]:
    phobias = library.phobias(idea)[:_MOST_HITCHES]
    feared = {phobia: words.named(phobia.weights, said) for phobia in phobias}
    rest = [word for word in said if not any(word in taken for taken in feared.values())]
    return feared | _picked(library.hitches().values(), rest, (), _MOST_HITCHES - len(feared))


def _outline(base: Concept, wishes: Iterable[ReadyAnnex], idea: str, name: str) -> Character:
    facets = {Facet(facet): boon for facet, boon in base.facets.items()}
    for facet in (facet for annex in wishes for facet in annex.facets):
        if facet not in facets and facet.opposite not in facets:
            facets[facet] = _GIFTED
    typed = " ".join(idea.split())
    return Character.of(
        name=name.strip() or base.called,
        experience="fresh",
        common_dice=True,
        facets=facets,
        incarna=base.incarna,
        persona=base.persona,
        core=base.core,
        chosen={base.core: base.chosen} if base.chosen else {},
        descendants=[_owned(called, like) for called, like in base.gear.items()],
        notes=f"The idea: {typed}" if typed else f"{base.name}. {base.about}",
    )


def _owned(name: str, like: str | list[str]) -> dict[str, Any]:
    if isinstance(like, str):
        return gear(like) | {"name": name}
    root, channel = like
    return {"name": name, "root": root, "channel": channel}


def _gifted(
    sheet: Sheet, base: Concept, own: list[ReadyAnnex], wishes: Iterable[ReadyAnnex]
) -> tuple[Sheet, list[ReadyAnnex]]:
    """Add each Annex that the rules allow, and return the rest. The idea's have first call."""
    first = [annex for annex in own if not annex.umbrals][:1]
    wanted = sorted(wishes, key=lambda annex: len(annex.umbrals))
    # A concept's Talent makes way for the idea's, so that an ice wizard does not throw fire.
    replaced = any(annex.umbrals and annex not in own for annex in wanted)
    rest = [annex for annex in own if not (replaced and annex.umbrals)]
    left_out = []
    for annex in dict.fromkeys([*first, *wanted, *rest]):
        if taking.holds(sheet, annex):
            continue
        if annex.name == base.free:
            sheet = taking.placed(sheet, annex, free=True)
            continue
        offered = taking.offer(sheet, annex)
        if offered.why_not:
            left_out.append(annex)
        else:
            sheet = offered.after
    return sheet, left_out
