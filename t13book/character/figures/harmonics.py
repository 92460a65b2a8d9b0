"""Which Geometries a name is in tune with, by the musical mode that its numbers fit."""

from collections.abc import Collection
from functools import cache, lru_cache

NUMBERS = range(1, 14)
# The author's modes, smallest first. Each character is a step above the root: A is 10.
_MODES = """
0 0C 09 02 01 03 04 05 06 07 08 0A 0B
047 037 036 025 048 026 046 015 024 045 016 056 027 025 03A 038 057
0369 0123 0134 0236 0145 0245 0235 0135 0246 0346 0479 047A 047B 048A 0379 037A 037B 036A 036B 0567
0247 0247 0457 0479 0347
01479 0156A 02579 0357A 0157A 01578 0257A 0156A
01247B 012358 03567A
014678B 024679A 024578A 034579C 01467AC 02469AC 03478BC 023479C 012678C
013468AC 024578BC 024679AC 014578BC 014568BC 013579BC 013578BC 023568AC 023578BC 023579BC 023678AC
014578BC 01468ABC 013568AC 013578AC 023578AC 023579AC 024579AC 024579BC 024679BC 023468AB 014578AC
034679AC 024689BC
024579ABC 024579ABC 0134679AC 0235689BC
"""


@cache
def _modes() -> list[frozenset[int]]:
    return [frozenset(int(step, 13) for step in mode) for mode in _MODES.split()]


@lru_cache(maxsize=256)
def in_mode(notes: frozenset[int]) -> tuple[int, ...]:
    """Return the Harmonics of some notes. There are none if the notes fit no mode.

    >>> in_mode(frozenset({11, 7, 4, 2, 9}))
    (1, 2, 4, 5, 7, 9, 11, 13)
    """
    root = min(notes)
    offsets = {(note - root) % 13 for note in notes}
    fitting = [mode for mode in _modes() if offsets < mode]
    if not fitting:
        return ()
    smallest_third = -(-len(fitting) // 3)
    mode = fitting[(sum(offsets) + sum(notes)) % smallest_third]
    return tuple(sorted((root + step - 1) % 13 + 1 for step in mode))


def other_than(numbers: Collection[int]) -> tuple[int, ...]:
    return tuple(number for number in NUMBERS if number not in numbers)
