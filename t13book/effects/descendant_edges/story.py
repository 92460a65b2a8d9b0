"""The Descendant Edges that only the story can apply. Each is put to the Referee with every use."""

from t13book.character.figures.auras import OwnEdge
from t13book.character.model import figure_hooks
from t13book.effects.entries import own_edge
from t13book.rules.boons import reduce_whole

AFFECTING, AFFECTING_GLOW = own_edge(
    "Affecting",
    "Changes how its user looks.",
    "Side-Steps its user or surroundings, by {die} as Yarn.",
)
BACK_UP, BACK_UP_GLOW = own_edge(
    "Back-up",
    "Calls one junior of its Pact, or an Extra below Boon {boon}.",
    "Calls every equal and junior of its Pact, or a group as large as its stored Chi buys.",
)
CHANGES, CHANGES_GLOW = own_edge(
    "Changes",
    "Has a hexagram of its own.",
    "Has two hexagrams, and so an Unchanging Edge or changing lines.",
)

DISCOUNT, DISCOUNT_GLOW = own_edge(
    "Discount",
    "Takes {off} Chi off other Descendants, where the Referee agrees.",
    "Takes {far_off} Chi off other Descendants, where the Referee agrees.",
)
figure_hooks.own_figures.give(
    DISCOUNT, lambda held: {"off": int(held.source.boon.score) * held.edges}
)
figure_hooks.own_figures.give(
    DISCOUNT_GLOW, lambda held: {"far_off": held.source.boon * held.glows}
)

DOOMED, DOOMED_GLOW = own_edge(
    "Doomed",
    "Keeps one Wyrd Tarot card, which costs 1 Chi to use unless it is a Court card.",
    "Keeps one Wyrd Tarot card, which its user may play as a Yarn card.",
)
EXTENDED, EXTENDED_GLOW = own_edge(
    "Extended",
    "+{edges} to its Reach, Size or Duration.",
    "+{resized} to its Reach or Size, and +1 to its owner's Scale.",
)
KNOWLEDGE, KNOWLEDGE_GLOW = own_edge(
    "Knowledge",
    "Lends its user one Proficiency from each of its Annexes.",
    "Lends its user every Proficiency in it.",
)

MONSTROUS, MONSTROUS_GLOW = own_edge(
    "Monstrous",
    "Lends a Monster Facet, with a Monster Pool of {tier_score}.",
    "Lends its Root and Channel as Monster Facets, with a full Monster Pool.",
)
figure_hooks.own_figures.give(
    MONSTROUS, lambda held: {"tier_score": reduce_whole(held.source.top_rolls)}
)

PERSONALITY, PERSONALITY_GLOW = own_edge(
    "Personality",
    "Has its Channel's Persona or its Root's Core.",
    "Has its Channel's Persona and its Root's Core.",
)
RANK, RANK_GLOW = own_edge(
    "Rank",
    "Gives a rank in its Pact, with subordinates.",
    "Gives two more ranks and one more Edge.",
)
SHRINKING, SHRINKING_GLOW = own_edge(
    "Shrinking",
    "Can lose {edges} from its Reach, Size or Duration.",
    "Can lose {resized} from its Reach, Size or Duration, and shrink its user with it.",
)


@figure_hooks.own_figures.on(EXTENDED_GLOW, SHRINKING_GLOW)
def resized(held: OwnEdge) -> dict[str, object]:
    return {"resized": 2 * held.edges + 3 * held.glows}


WIELDED, WIELDED_GLOW = own_edge(
    "Wielded",
    "Gives its user one of its other Edges.",
    "Gives its user one of its other Glows, or all its Edges.",
)
