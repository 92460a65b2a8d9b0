"""Other selves in the same body."""

from typing import Protocol, TypeVar

from t13book.character.figures.annexes import AnnexSheet
from t13book.character.figures.statblock import Statblock
from t13book.character.model import edits
from t13book.character.model.character import Alternate, Annex, Character, Hitch, Proficiency
from t13book.character.model.kinds import Integration, Similarity
from t13book.core.errors import T13Error
from t13book.core.names import fold
from t13book.core.steps import Figure, figure
from t13book.core.words import number
from t13book.rules.boons import reduce
from t13book.rules.facets import PAIR_TOTAL, Facet

SHARING = {
    Integration.INDIVIDUAL: "Neither self knows of the other.",
    Integration.COALESCED: "One Personality, in which matching parts count twice. Proficiencies "
    "are pooled, and swapping in one of its Annexes costs that Annex's base Chi.",
    Integration.INTEGRATED: "Proficiencies are shared. Each Annex swapped costs its base Chi.",
    Integration.CO_DOMINANT: "Control is lent, for the Chi of that Duration.",
    Integration.SPLIT: "Each has its own Chi, and control must be seized.",
    Integration.UNSTABLE: "Every self bids for control, and the winning margin buys the time.",
    Integration.SUBSUMED: "It sleeps. The waking self may use its Proficiencies and Annexes, and "
    "take one of its Hitches.",
}
POOLED = (Integration.COALESCED, Integration.INTEGRATED, Integration.SUBSUMED)
_BOONS = ("facets", "unjoined", "scale", "personality")
_LISTS = ("persona", "core", "hitches", "proficiencies", "annexes")
_NATURE = ("persona", "core")
_CHOICES = ("chosen", "lines", "present", "future", "extra_hexagram", "extra_future")
_SHARED = {
    Similarity.SAME: (*_BOONS, *_LISTS, "type", "age", "experience", "incarna", "size", *_CHOICES),
    Similarity.SIMILAR: _BOONS,
}
A = TypeVar("A", bound=Annex)


class Host(Protocol):
    """The sheet of whoever's body it is, as far as their other selves draw on it."""

    @property
    def character(self) -> Character: ...

    @property
    def block(self) -> Statblock: ...

    @property
    def personality(self) -> AnnexSheet: ...

    @property
    def unlent(self) -> "Host": ...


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


def as_character(host: Host, alternate: Alternate) -> Character:
    """Fill in what an Alternate shares with its host and has not set for itself."""
    body, own = host.character, alternate.character
    chosen = own.but(ledger=()).plain()
    as_one = integration(alternate) is Integration.COALESCED
    sharing = list(_SHARED.get(alternate.similarity, ()))
    if as_one:
        sharing.append("personality")
    keys = [key for key in sharing if key not in chosen]
    shared = {key: getattr(body, key) for key in keys}
    made: dict[str, object] = {
        "personality": int(host.unlent.personality.boon),
        "scale": None if body.scale is None and not host.block.scale else host.block.scale,
        "hitches": _own_hitches(body),
    }
    if not host.block.paired:
        # Its Facets follow from Stats or Hitches, which the Alternate does not have.
        made["facets"] = {facet: host.block.base(facet) for facet in Facet}
        pairs = body.pairing.pairs
        made["unjoined"] = tuple(a for a, b in pairs if _sum(host, a, b) != PAIR_TOTAL)
    shared |= {key: made[key] for key in made if key in shared}
    if own.proficiencies and "annexes" in shared:
        shared["annexes"] = tuple(on_facets(host, annex) for annex in body.annexes)
    if as_one:
        shared["chosen"] = choices(body) | own.chosen
        for key in _NATURE:
            shared[key] = (*shared.get(key, getattr(own, key)), *_brought(body, alternate, key))
    shared["common_dice"] = own.common_dice or body.common_dice
    return own.but(**shared, pairs=own.pairs or body.pairs)


def _brought(host: Character, alternate: Alternate, key: str) -> list[Facet]:
    """The Personas or Cores that a Coalesced self has only from the other selves."""
    if integration(alternate) is not Integration.COALESCED:
        return []
    own = getattr(alternate.character, key)
    if not own and alternate.similarity is Similarity.SAME:
        own = getattr(host, key)
    return [facet for facet in merged(host, key) if facet not in own]


def _own_hitches(character: Character) -> tuple[Hitch, ...]:
    """Those that Wounds of the flesh made are the body's, not any one self's."""
    return tuple(hitch for hitch in character.hitches if not hitch.bodily)


def _sum(host: Host, *facets: Facet) -> int:
    return sum(map(host.block.base, facets))


def on_facets(host: Host, annex: A) -> A:
    """Return one of the host's Annexes with Facets in its roles, in place of Proficiencies."""
    return edits.with_roles(annex, lambda text: str(host.block.role(text)[1]))


def written_back(host: Host, index: int | None, changed: Character) -> Character:
    """Store a change to one self's sheet. What it shares and did not change stays shared."""
    if index is None:
        return changed
    selves = list(host.character.alternates)
    shown, own = as_character(host, selves[index]), selves[index].character
    fields = {key: new for key, new in vars(changed).items() if new != getattr(shown, key)}
    for key in fields.keys() & _NATURE:
        brought = _brought(host.character, selves[index], key)
        fields[key] = tuple(facet for facet in fields[key] if facet not in brought)
    if "chosen" in fields and integration(selves[index]) is Integration.COALESCED:
        changes = fields["chosen"].items()
        fields["chosen"] = {k: v for k, v in changes if k in own.chosen or v != shown.chosen.get(k)}
    if fields.keys() & {"annexes", "descendants", "master"}:
        # These may be built on Proficiencies that were only shared.
        fields["proficiencies"] = changed.proficiencies
    selves[index] = selves[index].but(character=own.but(**fields))
    after = host.character.but(alternates=tuple(selves))
    again = as_character(host, selves[index])
    lost = [key for key in fields if key in _LISTS and not fields[key] and getattr(again, key)]
    if lost and selves[index].similarity is Similarity.SAME:
        raise T13Error(
            f"With no {lost[0]} of its own, so close an Alternate shares those of "
            f"{host.character.name}. Make it less similar first."
        )
    return after


def coalesced(host: Character) -> list[Alternate]:
    """Return the selves that are one Personality with the host, with what each shares of it."""
    found = []
    for alternate in host.alternates:
        if integration(alternate) is Integration.COALESCED:
            keys = ("persona", "core", "hitches") if alternate.similarity is Similarity.SAME else ()
            shared = host.but(hitches=_own_hitches(host))
            parts = {key: getattr(alternate.character, key) or getattr(shared, key) for key in keys}
            found.append(alternate.but(character=alternate.character.but(**parts)))
    return found


def merged(host: Character, key: str) -> tuple[Facet, ...]:
    """Return the host's "persona" or "core" Facets, and any others that Coalesced selves bring."""
    own: tuple[Facet, ...] = getattr(host, key)
    theirs = (facet for alternate in coalesced(host) for facet in getattr(alternate.character, key))
    return (*own, *dict.fromkeys(facet for facet in theirs if facet not in own))


def choices(host: Character) -> dict[Facet, str]:
    """Return what the host's Cores have chosen, with the choices of Coalesced selves."""
    theirs = (pair for alternate in coalesced(host) for pair in alternate.character.chosen.items())
    return dict(theirs) | host.chosen


def pooled_proficiencies(host: Character) -> list[Proficiency]:
    """Return the Proficiencies that the host lacks, and can borrow from its other selves."""
    if not host.alternates:
        return []
    near = (
        alternate.character for alternate in host.alternates if integration(alternate) in POOLED
    )
    known = {fold(proficiency.name) for proficiency in host.proficiencies}
    pooled = {
        fold(proficiency.name): proficiency
        for character in near
        for proficiency in character.proficiencies
    }
    return [proficiency for name, proficiency in pooled.items() if name not in known]


def seizing(host: Host, own_body: bool = False, gains: bool = False, bane: int = 0) -> Figure:
    """Return the Chi that a Split Alternate pays to take control from `host`."""
    cost = int(host.personality.boon)
    text = f"Seizing control costs {host.character.name}'s Personality Boon, {cost}"
    for applies, reason in ((own_body, "its own body"), (gains, "a Persona or Core gain")):
        if applies:
            cost //= 2
            text += f", halved for {reason} to {cost}"
    if bane:
        cost = max(cost - bane, 0)
        text += f", less Bane {bane}: {cost}"
    also = f"That is Difficulty {2 * cost}, or {number(reduce(cost))} Yarn."
    return figure(cost, f"{text}. {also}", "Alternate")
