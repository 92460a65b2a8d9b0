"""Triggering a Hitch at the table, which its player may do as well as the Referee."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from t13book.character import Sheet, gnarls, hitches
from t13book.character.condition import LedgerLine
from t13book.character.model import Hitch
from t13book.core.errors import T13Error
from t13book.ordeal.board import Board
from t13book.ordeal.effects import triggering
from t13book.ordeal.effects.hindrances import count_proficiencies, hitch_of
from t13book.ordeal.game import Ordeal
from t13book.ordeal.pieces import Out
from t13book.ordeal.referee.ruling import Changed, Ruling, ruled, take_stock
from t13book.ordeal.referee.turns import bring_back


def trigger_hitch(state: Ordeal, who: str, hitch: str, pay: str = "") -> Changed:
    """Pay a Hitch's reward, in the currency `pay` if it offers a choice, and apply its Gnarls."""
    name = state.board.who(who).name

    def change(run: Ruling) -> None:
        before = run.who(name).sheet
        held = hitch_of(before, hitch)
        done = hitches.trigger(before, held.name, pay)
        seen_to = tuple(f"{gnarl.lore.gnarl.name}:" for gnarl in triggering.APPLIED)
        run.say(f"{name}'s Hitch “{held.name}” is triggered.", "Hitch")
        run.put(name, sheet=done.sheet)
        run.tell(replace(s, prompt=s.prompt and not s.text.startswith(seen_to)) for s in done.steps)
        _set_off(run, name, held, before)

    return ruled(state, change)


def _set_off(run: Ruling, name: str, hitch: Hitch, before: Sheet) -> None:
    count_proficiencies(run, name, before)
    triggering.set_off(run, name, hitch)
    run.then(take_stock)


def prevail(state: Ordeal, who: str, hitch: str) -> Changed:
    """Have a Prevailer pay to skip what would have triggered a Hitch."""
    name = state.board.who(who).name

    def change(run: Ruling) -> None:
        paid = hitches.prevail(sheet := run.who(name).sheet, hitch)
        run.say(f"{name} prevails over “{hitch_of(sheet, hitch).name}”.", "Hitch")
        run.change(name, paid)

    return ruled(state, change)


def in_force(board: Board, name: str, hitch: Hitch) -> bool:
    dark = board.players[name].out is Out.BLACKED_OUT
    return hitch.triggered or (dark and triggering.blacks_out(hitch))


def subside(state: Ordeal, who: str, hitch: str) -> Changed:
    """End a Hitch's lasting Gnarls, and its black-out."""
    name = state.board.who(who).name

    def change(run: Ruling) -> None:
        held = hitch_of(before := run.who(name).sheet, hitch)
        if not in_force(run.board, name, held):
            raise T13Error(f"{held.name} is not triggered.")
        run.change(name, hitches.subside(before, held.name))
        count_proficiencies(run, name, before)
        if run.player(name).out is Out.BLACKED_OUT and triggering.blacks_out(held):
            run.say(f"{name} comes round.", "Gnarl")
            bring_back(run, name)

    return ruled(state, change)


def _news(seated: Sheet, live: Sheet, hitch: Hitch) -> list[LedgerLine]:
    """Return the lines of a sheet's ledger for triggers that the table has not had."""
    paid = f"Triggered {hitch.name}"
    new = Counter(live.character.ledger) - Counter(seated.character.ledger)
    return [one for one in new.elements() if paid in (one.what, one.what.rpartition(" (+")[0])]


def missed(board: Board, sheets: Mapping[str, Sheet]) -> list[tuple[str, str]]:
    """Name each person and Hitch that a roster's sheet has triggered since they sat down."""
    found = []
    for name in board.present():
        entrant = board.entrant(name)
        seated, live = entrant.sheet, sheets.get(entrant.key)
        if not (live and entrant.writes_back) or live.character.ledger == seated.character.ledger:
            continue
        shared = {hitch.name for hitch in gnarls.in_play(live.character)}
        held = (h for h in gnarls.in_play(board.who(name).sheet.character) if h.name in shared)
        found += [(name, hitch.name) for hitch in held if _news(seated, live, hitch)]
    return found


def bring_trigger(state: Ordeal, who: str, hitch: str, live: Sheet) -> Changed:
    """Apply the Gnarls of a Hitch that was triggered, and so paid, on the roster's sheet `live`."""
    name = state.board.who(who).name

    def change(run: Ruling) -> None:
        entrant, before, theirs = (
            run.board.entrant(name),
            run.who(name).sheet,
            hitch_of(live, hitch),
        )
        if not (lines := _news(entrant.sheet, live, theirs)):
            raise T13Error(f"The table has had every trigger of {theirs.name}.")
        # The sheet that they sat down with changes too, so that the results repeat none of this.
        seated = _knowing(entrant.sheet, theirs, lines)
        entrants = [e.but(sheet=seated) if e is entrant else e for e in run.board.setup.entrants]
        run.set(setup=run.board.setup.edit(entrants=entrants))
        run.put(name, sheet=_knowing(before, theirs, lines))
        run.say(f"{name}'s Hitch “{theirs.name}” was triggered, and paid, on their sheet.", "Hitch")
        _set_off(run, name, hitch_of(before, hitch), before)

    return ruled(state, change)


def _knowing(sheet: Sheet, theirs: Hitch, lines: list[LedgerLine]) -> Sheet:
    def told(held: tuple[Hitch, ...]) -> tuple[Hitch, ...]:
        news = {"triggered": theirs.triggered, "pending": theirs.pending}
        return tuple(one.but(**news) if one.name == theirs.name else one for one in held)

    one = sheet.character
    owned = tuple(d.but(hitches=told(d.hitches)) for d in one.descendants)
    ledger = (*one.ledger, *lines)
    return sheet.showing(one.but(hitches=told(one.hitches), descendants=owned, ledger=ledger))
