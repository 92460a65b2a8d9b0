"""The Edges and Glows that only Descendants have, in words and with their figures."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from t13book.character.model import Descendant
from t13book.rules import data
from t13book.rules.boons import reduce_whole
from t13book.rules.facets import Facet

if TYPE_CHECKING:
    from t13book.character.annexes import AnnexSheet


@cache
def _texts() -> dict[str, dict[str, str]]:
    return {row["name"]: row for row in data.records("descendant-edges.csv")}


def own_edges(master: "AnnexSheet", owned: Descendant) -> Iterator[tuple[str, str]]:
    """Yield the name and effect of each, given the Descendant's Master Annex."""
    names = [one for one in dict.fromkeys([*owned.edges, *owned.glows]) if not Facet.called(one)]
    if not names:
        return
    (edges, glows), tier = owned.edges_and_glows, master.top_rolls
    figures = {
        "edges": edges,
        "glows": glows,
        "twice_edges": 2 * edges,
        "better": 2 * edges + 5 * glows,
        "aligned": 3 * edges + 10 * glows,
        "resized": 2 * edges + 3 * glows,
        "faster": glows + 1,
        "tier": tier,
        "tier_score": reduce_whole(tier),
        "shield": tier * edges,
        "boon": master.boon,
        "die": master.die,
        "top": master.die.highest,
        "off": int(master.boon.score) * edges,
        "far_off": master.boon * glows,
    }
    for name in names:
        kind = "Glow" if name in owned.glows else "Edge"
        yield f"{name} {kind}", _texts()[name][kind].format(**figures)
