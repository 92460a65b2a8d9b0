"""An Archetype's card draw."""

from collections.abc import Iterable
from functools import cache

from t13book.character.change import Change
from t13book.character.creation.ideas import ready_hitch
from t13book.character.model import edits
from t13book.character.model.kinds import CharacterModel
from t13book.character.sheet import Sheet
from t13book.core.chance import Chance
from t13book.core.errors import T13Error
from t13book.core.steps import Figure, Step, figure
from t13book.rules import data
from t13book.rules.cards import PACK, Card, card
from t13book.rules.facets import Facet


def facets_of(drawn: Card) -> list[Facet]:
    """Return the Facets that a card stands for: one, an Ace's six or a Joker's 24.

    >>> [str(facet) for facet in facets_of(card("3S"))]
    ['Key']
    """
    if drawn.joker:
        return list(Facet)
    return [Facet(name) for name in _facets_by_card()[drawn.whole()].split("/")]


@cache
def _facets_by_card() -> dict[Card, str]:
    return {card(row["card"]): row["facet"] for row in data.records("cards.csv")}


def draw(sheet: Sheet, drawn: Card | str | None = None, seed: int | None = None) -> Change:
    """Set an Archetype's Persona, Core and first Hitch by a card: the one `drawn`, or one dealt.

    >>> import t13book as t13
    >>> from t13book.character import archetypes
    >>> guard = t13.Sheet(t13.Character.of(name="Guard", model="archetype"))
    >>> archetypes.draw(guard, "7C").sheet.personas
    ('Burden',)
    """
    if sheet.character.model is not CharacterModel.ARCHETYPE:
        raise T13Error(f"Only an Archetype is drawn from a card, and {sheet.name} is not one.")
    pack, chance = Chance.seeded(seed).shuffled(PACK)
    chosen = card(drawn) if drawn else pack[0]
    choices = facets_of(chosen)
    facet = chance.shuffled(choices)[0][0]
    among = f"any of {len(choices)} Facets, and chance picks " if len(choices) > 1 else ""
    hitch = ready_hitch(sheet.block, facet)
    rest = sheet.character.but(persona=(facet,), core=(facet,), hitches=sheet.character.hitches[1:])
    after = edits.add(rest, ("hitches",), hitch)
    after = after.but(hitches=(after.hitches[-1], *rest.hitches))
    text = (
        f"{chosen} is {among}{facet}: the {facet.lore.persona} Persona, the {facet.lore.core.name} "
        f"Core and the Hitch “{after.hitches[0].name}”."
    )
    return Change(sheet.showing(after), (Step(text, "Archetype"),))


def most_hitches(party: Iterable[Sheet]) -> Figure:
    """Return how many Hitches an Archetype may have, when set against a party.

    >>> import t13book as t13
    >>> from t13book.character import archetypes
    >>> archetypes.most_hitches([t13.sample("Mara Quill"), t13.sample("Ser Anwen")])
    5
    """
    most = max((len(member.character.hitches) for member in party), default=0)
    text = f"The most Hitches that anyone in the party has is {most}, and one more is {most + 1}."
    return figure(most + 1, text, "Archetype")
