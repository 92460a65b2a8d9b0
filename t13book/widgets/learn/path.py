"""A newcomer's way through the Learn tab: a duel, the lessons, the puzzles and more duels."""

from dataclasses import dataclass

from t13book.learn.lessons import LESSONS
from t13book.widgets.learn.progress import Progress

# The ladder's duels after the first. Importing its own list would load every Ordeal rule.
RUNGS = ("rematch", "tricks", "tarot", "psych", "outnumbered")


@dataclass(frozen=True)
class Leg:
    """One part of the way. Its button opens the `duel` or the `lesson`, or else the puzzles."""

    title: str
    note: str
    button: str
    done: bool
    duel: str = ""
    lesson: str = ""


def path(progress: Progress) -> tuple[tuple[Leg, ...], Leg | None]:
    """Return every leg, and the one to take next."""
    upcoming, finished = progress.upcoming, sum(map(progress.done, LESSONS))
    if upcoming is None:
        onward = "Take them again"
    elif progress.started:
        onward = f"Carry on: {upcoming.title}"
    else:
        onward = "Start the first lesson"
    unwon = [rung for rung in RUNGS if not progress.won(rung)]
    climbed = len(RUNGS) - len(unwon)
    legs = (
        Leg("A first duel", "Three minutes.", "Fight a duel", progress.won("first"), duel="first"),
        Leg(
            "Short lessons",
            f"{finished} of {len(LESSONS)} done." if finished else "One move at a time.",
            onward,
            upcoming is None,
            lesson=(upcoming or LESSONS[0]).name,
        ),
        Leg("Puzzles", "A fresh deal each time.", "Solve a puzzle", progress.puzzled),
        Leg(
            "Harder duels",
            f"{climbed} of {len(RUNGS)} won." if climbed else "A coach at your side.",
            "Climb the ladder",
            not unwon,
            duel=(unwon or RUNGS)[0],
        ),
    )
    # Someone who has begun the lessons is not sent back to the first duel.
    ahead = legs[1:] if progress.started else legs
    return legs, next((leg for leg in ahead if not leg.done), None)
