"""Keeping a ledger true: each store holds its opening balance plus the amounts of its lines.

The opening balance is written with the first line, so a new character needs no lines.
"""

import datetime
import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from operator import attrgetter

from t13book.character.model.character import Character
from t13book.character.model.ledger_lines import MOST, STORES, Cause, LedgerLine, Reason, store_name
from t13book.core.words import number
from t13book.rules.facets import Facet

Lines = tuple[LedgerLine, ...]
_OMITTED_AT_ZERO = ("yin", "yang", "twists")


def moved(character: Character, cause: Cause | str, amounts: Mapping[str, int]) -> Character:
    """Change some stores, and write the one line for it. All play comes through here.

    A Facet's store must be written out in `sway`, and one line moves only one Facet.

    >>> desi = moved(Character.of(chi=5), "A bribe", {"chi": -2})
    >>> desi.chi, desi.opening_balance, desi.ledger[0].changes
    (3, {'chi': 5}, ['−2 Chi'])
    """
    before = balanced(character)
    held = _held(before)
    now = {store: min(held[store] + int(by), MOST) for store, by in amounts.items() if by}
    opening = {store: _opening(before, store) for store in (*STORES, *now)}
    after = before.but(
        **{store: amount for store, amount in now.items() if store in STORES},
        sway=before.sway | {store: amount for store, amount in now.items() if store not in STORES},
        opening_balance=_written(before.opening_balance | opening),
    )
    return _with_line(after, cause, {store: now[store] - held[store] for store in now}, _today())


def balanced(character: Character, reason: Reason = Reason.EDITED) -> Character:
    """Add a line for whatever was changed behind the ledger's back, as in a text editor.

    The line has no date, as nobody knows it. So everyone who reads one file sees the same line.
    """
    character = _each_self_balanced(character, reason)
    in_use = _in_use(character)
    if in_use != character.opening_balance:
        character = character.but(opening_balance=in_use)
    return _with_gaps_closed(character, reason.of(), date="")


def accounted(before: Character, after: Character, cause: Cause | str) -> Character:
    """Return `after`, with a line for any change since `before` that its lines leave out."""
    known = {store: _opening(before, store) for store in _held(before)}
    opening = after.opening_balance | before.opening_balance | known
    after = _each_self_balanced(after, Reason.EDITED).but(opening_balance=opening)
    after = _with_gaps_closed(after, cause, _today())
    return after.but(opening_balance=_in_use(after))


def total(lines: Iterable[LedgerLine], store: str) -> int:
    """Add up what some lines did to one store."""
    if store in STORES:
        return sum(map(attrgetter(store), lines))
    return sum(line.sway for line in lines if line.facet == store)


def opening_in_words(character: Character) -> list[str]:
    """Say what each store held before the ledger began, leaving out those that held nothing."""
    opening = {store: _opening(character, store) for store in STORES} | character.opening_balance
    return [f"{number(held)} {store_name(store, held)}" for store, held in opening.items() if held]


def triggers(character: Character) -> Counter[str]:
    """Count the times that each Hitch has paid its reward."""
    return Counter(line.about for line in character.ledger if line.reason is Reason.TRIGGERED)


def shared_lines(first: Lines, second: Lines) -> int:
    """Count the lines that two ledgers begin with alike."""
    shortest = min(len(first), len(second))
    if first[:shortest] == second[:shortest]:
        return shortest
    pairs = enumerate(zip(first, second, strict=False))
    return next(
        place for place, (earlier, later) in pairs if earlier is not later and earlier != later
    )


def added(before: Lines, after: Lines) -> Lines:
    """Return the lines of `after` that `before` lacks."""
    shared = shared_lines(before, after)
    if shared == len(before):
        return after[shared:]
    unmatched, new = Counter(before[shared:]), []
    for line in after[shared:]:
        if unmatched[line]:
            unmatched[line] -= 1
        else:
            new.append(line)
    return tuple(new)


def keeping(character: Character, lines: Lines) -> Character:
    """Return a working copy with only some of its lines, and the opening balance to match."""
    opening = {
        store: held + total(character.ledger, store) - total(lines, store)
        for store, held in _opened(character).items()
    }
    shorter = character.but(ledger=lines, opening_balance=opening)
    return shorter.but(opening_balance=_in_use(shorter))


def told_apart(lines: Lines, earlier: Lines) -> Lines:
    """Give a new id to each line whose id is taken, as when two people make the same payment."""
    taken, apart = {line.id for line in earlier if line.id}, list[LedgerLine]()
    for line in lines:
        apart.append(_with_new_id(line, (*earlier, *apart)) if line.id in taken else line)
    return tuple(apart)


def _with_new_id(line: LedgerLine, earlier: Lines) -> LedgerLine:
    """Give a line the id that it takes after `earlier`. The same play gives the same id."""
    previous = earlier[-1].id if earlier else ""
    seed = ascii((previous, len(earlier), line.date, line.what, line.changes))
    return line.but(id=hashlib.blake2b(seed.encode(), digest_size=4).hexdigest())


def _today() -> str:
    return datetime.date.today().isoformat()


def _held(character: Character) -> dict[str, int]:
    """What each store holds. A Facet whose store is full may be left out."""
    held = {store: getattr(character, store) for store in STORES}
    held.update(character.sway.items())
    return held


def _opened(character: Character) -> dict[str, int]:
    """The opening balances in full. There are none until the ledger has begun."""
    if not character.opening_balance:
        return {}
    return dict.fromkeys(STORES, 0) | character.opening_balance


def _written(opening: dict[str, int]) -> dict[str, int]:
    """Leave out Yin, Yang and Twists that opened empty. Chi shows that the ledger has begun."""
    return {store: held for store, held in opening.items() if held or store not in _OMITTED_AT_ZERO}


def _opening(character: Character, store: str) -> int:
    opened = _opened(character)
    if store in opened:
        return opened[store]
    return _held(character)[store] - total(character.ledger, store)


def _in_use(character: Character) -> dict[str, int]:
    """The opening balances that are still needed, as play has written a line since."""
    if not any(line.id for line in reversed(character.ledger)):
        return {}
    return {
        store: held
        for store, held in _written(character.opening_balance).items()
        if store in STORES or any(line.facet == store for line in reversed(character.ledger))
    }


def _with_gaps_closed(character: Character, cause: Cause | str, date: str) -> Character:
    """Add a line for each store that does not hold what its ledger says."""
    held = _held(character)
    for store, opening in _opened(character).items():
        if store in held:
            gap = held[store] - opening - total(character.ledger, store)
            if gap:
                character = _with_line(character, cause, {store: gap}, date)
    return character


def _each_self_balanced(character: Character, reason: Reason) -> Character:
    if not any(alternate.character.opening_balance for alternate in character.alternates):
        return character
    selves = (
        alternate.but(character=balanced(alternate.character, reason))
        for alternate in character.alternates
    )
    return character.but(alternates=tuple(selves))


def _with_line(
    character: Character, cause: Cause | str, amounts: Mapping[str, int], date: str
) -> Character:
    if not isinstance(cause, Cause):
        cause = Cause(None, "", cause)
    fields: dict[str, object] = {}
    for store, by in amounts.items():
        fields |= {store: by} if store in STORES else {"facet": Facet(store), "sway": by}
    line = LedgerLine.of(
        date=date, what=cause.sentence, reason=cause.reason, about=cause.about, **fields
    )
    return character.but(ledger=(*character.ledger, _with_new_id(line, character.ledger)))
