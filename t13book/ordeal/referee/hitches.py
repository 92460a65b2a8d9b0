"""Triggering a Hitch at the table, which its player may do as well as the Referee."""

from collections.abc import Iterator, Mapping

from t13book.character import Sheet, hitches
from t13book.character.model import accounts, edits
from t13book.character.model.character import Hitch
from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.ordeal.bonuses import monster_pools
from t13book.ordeal.game import Ordeal
from t13book.ordeal.referee.ruling import Changed, Ruling, ruled, take_stock
from t13book.ordeal.referee.turns import bring_back
from t13book.ordeal.setup.entrants import Entrant
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.pieces import Out
from t13book.ordeal.turns import triggered_hitches
from t13book.ordeal.turns.triggered_hitches import count_proficiencies, hitch_of


def trigger_hitch(state: Ordeal, who: str, hitch: str, pay: str = "") -> Changed:
    """Pay a Hitch's reward, in the currency `pay` if it offers a choice, and apply its Gnarls."""
    name = state.board.who(who).name

    def change(run: Ruling) -> None:
        before = run.who(name).sheet
        called = look_up(
            hitch,
            {hitch_name: hitch_name for hitch_name in hitches.held(before)},
            f"Hitch of {name}",
        )
        if reason := monster_pools.why_ignored(run.board, name, hitches.held(before)[called].bane):
            raise T13Error(reason)
        done = hitches.trigger(before, called, pay, also=triggered_hitches.APPLYING)
        run.say(f"{name}'s Hitch “{called}” is triggered.", "Hitch")
        run.change(name, done)
        _set_off(run, name, called, before)

    return ruled(state, change)


def _set_off(run: Ruling, name: str, hitch: str, before: Sheet) -> None:
    count_proficiencies(run, name, before)
    triggered_hitches.set_off(run, name, hitch)
    run.then(take_stock)


def prevail(state: Ordeal, who: str, hitch: str) -> Changed:
    """Have a Prevailer pay to skip what would have triggered a Hitch."""
    name = state.board.who(who).name

    def change(run: Ruling) -> None:
        sheet = run.who(name).sheet
        paid = hitches.prevail(sheet, hitch)
        run.say(f"{name} prevails over “{hitch_of(sheet, hitch).name}”.", "Hitch")
        run.change(name, paid)

    return ruled(state, change)


def ignore_hitch(state: Ordeal, who: str, hitch: str) -> Changed:
    """Have someone with the Unchanging Edge of Restraint let a trigger go by."""
    name = state.board.who(who).name
    return ruled(state, lambda run: run.change(name, hitches.ignore(run.who(name).sheet, hitch)))


def in_force(board: Board, name: str, hitch: Hitch) -> bool:
    dark = board.players[name].out is Out.BLACKED_OUT
    return hitch.triggered or (dark and triggered_hitches.blacks_out(hitch))


def subside(state: Ordeal, who: str, hitch: str) -> Changed:
    """End a Hitch's lasting Gnarls, and its black-out."""
    name = state.board.who(who).name

    def change(run: Ruling) -> None:
        before = run.who(name).sheet
        held = hitch_of(before, hitch)
        if not in_force(run.board, name, held):
            raise T13Error(f"{held.name} is not triggered.")
        run.change(name, hitches.subside(before, hitch))
        count_proficiencies(run, name, before)
        if run.player(name).out is Out.BLACKED_OUT and triggered_hitches.blacks_out(held):
            run.say(f"{name} comes round.", "Gnarl")
            bring_back(run, name)

    return ruled(state, change)


def _unheard(entrant: Entrant, live: Sheet) -> Iterator[str]:
    """Yield each Hitch that the roster's sheet has triggered without the table knowing."""
    was = hitches.held(entrant.sheet)
    rewarded = accounts.triggers(live.character) - entrant.known_triggers
    for called, now in hitches.held(live).items():
        then = was.get(called)
        if then is None:
            continue
        # A Descendant's Hitch pays nothing, so only its state shows that it was triggered.
        in_force = now.triggered and not then.triggered
        if in_force or len(now.pending) > len(then.pending) or rewarded[called]:
            yield called


def missed(board: Board, sheets: Mapping[str, Sheet]) -> list[tuple[str, str]]:
    """Name each person and Hitch that a roster's sheet has triggered since they sat down."""
    found = []
    for name in board.players:
        entrant = board.entrant(name)
        live = sheets.get(entrant.key)
        if live and entrant.writes_back and live.name == entrant.sheet.name:
            found += [(name, called) for called in _unheard(entrant, live)]
    return found


def bring_trigger(state: Ordeal, who: str, hitch: str, live: Sheet) -> Changed:
    """Apply the Gnarls of a Hitch that was triggered, and so paid, on the roster's sheet `live`."""
    name = state.board.who(who).name

    def change(run: Ruling) -> None:
        entrant, before = run.board.entrant(name), run.who(name).sheet
        if hitch not in _unheard(entrant, live):
            raise T13Error(f"The table has had every trigger of {hitch}.")
        theirs = hitch_of(live, hitch)
        triggered = entrant.triggered | {hitch: accounts.triggers(live.character)[hitch]}

        def knowing(sheet: Sheet) -> Sheet:
            told = hitch_of(sheet, hitch).but(triggered=theirs.triggered, pending=theirs.pending)
            place = hitches.places(sheet)[hitch]
            return sheet.showing(edits.put(sheet.character, place, told.plain()))

        # The sheet that they sat down with changes too, so that the results repeat none of this.
        seated = entrant.but(sheet=knowing(entrant.sheet), triggered=triggered)
        entrants = [
            seated if present is entrant else present for present in run.board.setup.entrants
        ]
        run.set(setup=run.board.setup.edit(entrants=entrants))
        run.put(name, sheet=knowing(before))
        run.say(f"{name}'s Hitch “{hitch}” was triggered, and paid, on their sheet.", "Hitch")
        _set_off(run, name, hitch, before)

    return ruled(state, change)
