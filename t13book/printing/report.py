"""A character's figures and problems as plain text."""

from collections.abc import Iterator

from t13book.character import Sheet
from t13book.character.figures.annexes import AnnexSheet
from t13book.core.words import counted, number
from t13book.printing import summary


def report(sheet: Sheet) -> str:
    """Return what `t13book check` prints."""
    return "".join(f"{line}\n" for line in _lines(sheet))


def _annex_line(annex: AnnexSheet) -> str:
    line = f"{annex.headline()}, {annex.die}, draw {summary.cards(annex.draw)}, "
    line += f"play {annex.play}, RT {annex.rt}"
    uses = summary.uses(annex)
    return f"{line} · {uses}" if uses else line


def _lines(sheet: Sheet) -> Iterator[str]:
    character, block, geometry = sheet.character, sheet.block, sheet.geometry
    yield sheet.name
    yield f"  {summary.caption(sheet)}"
    if sheet.unconscious:
        yield "  Unconscious"
    yield (
        f"  {sheet.personality.name} Boon {number(sheet.personality.boon)}, "
        f"Chi {number(sheet.chi)} of {number(sheet.max_chi)}, Pool limit {sheet.pool_limit}, "
        f"Geometry {geometry.number} ({geometry.shape.name})"
    )
    unusual = (
        pair for pair in character.pairing.pairs if any(block.base(facet) != 13 for facet in pair)
    )
    pairs = (" / ".join(f"{f} {block.effective(f)}" for f in pair) for pair in unusual)
    sections = {
        "Facets other than average": list(pairs),
        "Hitches": [
            f"{hitch.name}: {hitch.facet}, Bane {hitch.bane}, {summary.standing(sheet, hitch)}"
            for hitch in character.hitches
        ],
        "Proficiencies": [f"{known.name}: {known.facet}" for known in character.proficiencies],
        "Annexes and Descendants": [
            _annex_line(annex) for annex in sheet.sources.values() if annex.name != "Personality"
        ],
        "I-Ching": [f"{name}: {gram}" for name, gram in sheet.hexagrams.items()],
        "Alternates": [
            sheet.alternate(alternate).headline() + (", in control" if alternate.in_control else "")
            for alternate in character.alternates
        ],
        "Wounds": [summary.injury(wound) for wound in sheet.wounds],
        "Hints": [hint.text for hint in sheet.hints()],
    }
    problems = sheet.problems()
    sections[counted(len(problems), "problem")] = [
        f"{problem.text} [{problem.rule}] {problem.remedy}." for problem in problems
    ]
    for title, lines in sections.items():
        if lines:
            yield f"  {title}:"
            yield from (f"    {line}" for line in lines)
    if not problems:
        yield "  No problems."
