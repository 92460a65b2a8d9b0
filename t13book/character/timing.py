"""The RT and GRT that using an Annex takes."""

from typing import TYPE_CHECKING

from t13book.character.effects import EDGE, GLOW, dragging
from t13book.character.shapes import AnnexType
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import number
from t13book.rules.boons import reduce_whole
from t13book.rules.facets import Facet

if TYPE_CHECKING:
    from t13book.character.annexes import AnnexSheet


def plain_grt(source: "AnnexSheet") -> int:
    chosen = source.holder.grt if source.holder else None
    return source.type.shape.grt if chosen is None else chosen


def grt(source: "AnnexSheet") -> int:
    fast = {0: 0, EDGE: 1, GLOW: len(source.holder.glows) + 1 if source.holder else 0}
    saved = source.gift_draw(Facet.ZEAL) + fast[source.edge("Fast")]
    return max(plain_grt(source) + _drag(source)[1] - saved, 0)


def _drag(source: "AnnexSheet") -> tuple[int, int]:
    """The RT and GRT of Dragging Umbrals, which any solid Descendant of enough worth lifts."""
    count, block = source.umbrals[Facet.BURDEN], source.block
    if source.holder or not count:
        return 0, 0
    weight = count * reduce_whole(source.umbral_boon(Facet.BURDEN))
    solid = (one for one in block.character.descendants if one.size or one.soak)
    held = (type(source)(block, one, one) for one in solid)
    return (0, 0) if any(one.price >= weight for one in held) else dragging(weight)


def rt(source: "AnnexSheet") -> Figure:
    if source.type is AnnexType.FACET:
        return figure(0, "A bare Facet takes no RT.", "RT")
    if source.type is AnnexType.PROFICIENCY and not source.holder:
        return figure(0, "A single Proficiency counts as a bare Facet, and takes no RT.", "RT")
    size, score = source.holder.size if source.holder else None, source.boon.score
    least = max(source.type.shape.least_rt, size.prop.least_rt if size else 0)
    chips = max(int(score), least)
    floor = f", raised to the minimum of {least}" if chips > score >= 1 else ""
    steps = [Step(f"RT is the Score, {number(score)}{floor}.", "RT")]
    if dragged := _drag(source)[0]:
        chips += dragged
        steps.append(Step(f"With no Descendant to hand, Dragging makes it {chips}.", "Umbral"))
    edges = source.holder.edges_and_glows[0] if source.holder else 0
    for name, cut, lowest in (
        ("The Speed Nimbed", source.gift(Facet.ZEAL), source.grt),
        ("The Instinct Nimbed", source.gift(Facet.NATURE), 0),
        ("The Pulse Glow", source.gift(Facet.INERTIA, GLOW), 0),
        ("Being Fast", edges * bool(source.edge("Fast")), 0),
        ("A Fast Glow", chips * (source.edge("Fast") == GLOW), 1),
    ):
        if cut and chips > lowest:
            chips = max(chips - cut, lowest)
            steps.append(Step(f"{name} brings it down to {chips}.", "Nimbed"))
    return Figure(chips, steps)
