"""The RT and GRT that using an Annex takes."""

from t13book.character.figures.auras import Bearer
from t13book.character.model import figure_hooks
from t13book.character.model.shapes import AnnexType
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import number


def plain_grt(source: Bearer) -> int:
    chosen = source.holder.grt if source.holder else None
    return source.type.shape.grt if chosen is None else chosen


def grt(source: Bearer) -> int:
    return max(plain_grt(source) + sum(figure_hooks.grt.each(source)), 0)


def rt(source: Bearer) -> Figure:
    if source.type is AnnexType.FACET:
        return figure(0, "A bare Facet takes no RT.", "RT")
    if source.type is AnnexType.PROFICIENCY and not source.holder:
        return figure(0, "A single Proficiency counts as a bare Facet, and takes no RT.", "RT")
    size, score = source.holder.size if source.holder else None, source.boon.score
    least = max(source.type.shape.least_rt, size.prop.least_rt if size else 0)
    chips = max(int(score), least)
    floor = f", raised to the minimum of {least}" if chips > score >= 1 else ""
    steps = [Step(f"RT is the Score, {number(score)}{floor}.", "RT")]
    return figure_hooks.rt.relay(source, Figure(chips, steps))
