"""Other selves in the same body."""

from typing import TYPE_CHECKING

from t13book.character.kinds import Integration, Similarity
from t13book.character.model import Alternate, Character
from t13book.core.steps import Figure, figure
from t13book.core.words import number
from t13book.rules.boons import reduce

if TYPE_CHECKING:
    from t13book.character.sheet import Sheet

SHARING = {
    Integration.INDIVIDUAL: "Neither self knows of the other.",
    Integration.COALESCED: "One Personality, with pooled Proficiencies. Swapping in one of its "
    "Annexes costs that Annex's base Chi.",
    Integration.INTEGRATED: "Proficiencies are shared. Each Annex swapped costs its base Chi.",
    Integration.CO_DOMINANT: "Control is lent, for the Chi of that Duration.",
    Integration.SPLIT: "Each has its own Chi, and control must be seized.",
    Integration.UNSTABLE: "Every self bids for control, and the winning margin buys the time.",
    Integration.SUBSUMED: "It sleeps. The waking self may use its Proficiencies and Annexes, and "
    "take one of its Hitches.",
}
_POOLED = (Integration.COALESCED, Integration.INTEGRATED, Integration.SUBSUMED)


def integration(alternate: Alternate) -> Integration:
    return alternate.integration or alternate.similarity.starts_as


def refunded(alternate: Alternate) -> bool:
    """Whether half its Chi comes back, for being less integrated than it would start."""
    order = list(Integration)
    last = (
        Integration.UNSTABLE if alternate.similarity is Similarity.UNRELATED else Integration.SPLIT
    )
    usual = order.index(alternate.similarity.starts_as)
    return usual < order.index(integration(alternate)) <= order.index(last)


def as_character(host: Character, alternate: Alternate) -> Character:
    """Fill in what an Alternate shares with its host and has not set for itself."""
    shared = {
        Similarity.SAME: ("facets", "unjoined", "scale", "type", "persona", "core", "hitches"),
        Similarity.SIMILAR: ("facets", "unjoined", "scale"),
    }.get(alternate.similarity, ())
    own = alternate.character.plain()
    return alternate.character.but(**{key: getattr(host, key) for key in shared if key not in own})


def written_back(host: Character, index: int, changed: Character) -> Character:
    """Store a change to an Alternate's sheet. What it shares and did not change stays shared."""
    selves = list(host.alternates)
    shown, own = as_character(host, selves[index]), selves[index].character
    fields = {key: new for key, new in vars(changed).items() if new != getattr(shown, key)}
    selves[index] = selves[index].but(character=own.but(**fields))
    return host.but(alternates=tuple(selves))


def pooled_proficiencies(host: Character) -> list[str]:
    """Name the Proficiencies that the host can borrow from its other selves."""
    near = (one.character for one in host.alternates if integration(one) in _POOLED)
    return [proficiency.name for character in near for proficiency in character.proficiencies]


def seizing(host: "Sheet", own_body: bool = False, gains: bool = False, bane: int = 0) -> Figure:
    """Return the Chi that a Split Alternate pays to take control from `host`."""
    cost = int(host.personality.boon)
    text = f"Seizing control costs {host.name}'s Personality Boon, {cost}"
    for applies, reason in ((own_body, "its own body"), (gains, "a Persona or Core gain")):
        if applies:
            cost //= 2
            text += f", halved for {reason} to {cost}"
    if bane:
        cost = max(cost - bane, 0)
        text += f", less Bane {bane}: {cost}"
    also = f"That is Difficulty {2 * cost}, or {number(reduce(cost))} Yarn."
    return figure(cost, f"{text}. {also}", "Alternate")
