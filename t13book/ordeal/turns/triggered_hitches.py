"""What a triggered Hitch does at the table: at once, and for as long as it lasts."""

from dataclasses import replace

from t13book.character import hitches, rolling
from t13book.character.figures import gnarls
from t13book.character.model.character import Hitch
from t13book.character.sheet import Sheet
from t13book.combat.attacks import gnarl_attacks
from t13book.core.decisions import Option
from t13book.core.hooks import Holdings
from t13book.core.names import look_up
from t13book.core.words import counted
from t13book.ordeal.course.verdict import put_out
from t13book.ordeal.fighting.making_attacks import after_attack
from t13book.ordeal.state import ordeal_hooks
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.pieces import Out
from t13book.ordeal.state.run import Turn, task

_RULE = "Gnarl"
# A Gnarl that answers one of these is the table's to apply, and not the Referee's.
APPLYING = (ordeal_hooks.on_trigger, ordeal_hooks.on_cards_gathered)


def hitch_of(sheet: Sheet, name: str) -> Hitch:
    return look_up(name, hitches.held(sheet), f"Hitch of {sheet.name}")


def set_off(run: Turn, name: str, called: str) -> None:
    """Carry out the Gnarls that a sheet alone cannot. Those that ask anything become tasks."""
    hitch, kept = hitch_of(run.who(name).sheet, called), run.player(name).ongoing
    tested = tuple(passed for passed in kept.tested if passed != hitch.name)
    prudent = {key: cards for key, cards in kept.prudent.items() if key != hitch.name}
    run.keep(name, tested=tested, prudent=prudent)
    knots = Holdings(gnarls.knotted(hitch, run.board.rules.potency, called))
    ordeal_hooks.on_trigger.each(knots, run, name)
    run.then(strike_waiting, name)
    if blacks_out(hitch):
        run.then(black_out, name)


def blacks_out(hitch: Hitch) -> bool:
    return any(ordeal_hooks.blacks_out.each(Holdings(gnarls.knotted(hitch))))


@task
def black_out(run: Turn, name: str) -> None:
    if not run.player(name).out:
        run.say(f"{name} blacks out, and takes no part until the Hitch has passed.", _RULE)
        put_out(run, name, Out.BLACKED_OUT)


@task
def strike_waiting(run: Turn, name: str) -> None:
    """Make the first attack that waits on someone's Hitches, and come back for the next."""
    waiting = next(gnarl_attacks.waiting(run.who(name).sheet), None)
    if waiting and not run.player(name).out:
        run.then(gnarl_attacks.gnarl_strike, name, waiting[0], waiting[1].value)
        run.then(after_attack)
        run.then(strike_waiting, name)


def count_proficiencies(run: Turn, name: str, before: Sheet) -> None:
    """Take away the Proficiencies that a Gnarl has locked since `before`, or give them back."""
    entrant, known = run.board.entrant(name), run.player(name).proficiencies
    change = entrant.applicable_with(run.who(name).sheet) - entrant.applicable_with(before)
    now = min(max(known + change, 0), 4)
    if now != known:
        run.mark(name, proficiencies=now)
        run.say(f"{name} now has {counted(now, 'Proficiency', 'Proficiencies')} for this.", _RULE)


def untested(board: Board, name: str) -> Hitch | None:
    """Return a Hitch whose Test someone must pass before they can take an Action."""
    passed, due = board.players[name].ongoing.tested, board.who(name).sheet.block.hindrance.tests
    return next((hitch for hitch in due if hitch.name not in passed), None)


def take_test(run: Turn, name: str) -> bool:
    """Have someone take a Hitch's Test, and say whether they passed."""
    hitch, player = untested(run.board, name), run.player(name)
    assert hitch
    ways = [Option("roll", "Roll it for me")]
    if run.board.typed:
        ways += [Option("passed", "It passed"), Option("failed", "It failed")]
    prompt = f"Roll {hitch.facet} against Difficulty {hitch.bane}."
    way = run.choose(name, "testing", prompt, ways)
    passed = way == "passed"
    if way == "roll":
        seed, deck = run.board.deck.roll(2**40)
        run.set(deck=deck)
        sheet, known = run.who(name).sheet, player.proficiencies
        attempt = rolling.attempt(sheet, hitch.facet, hitch.bane, proficiencies=known)
        # This is the extra Test, so it needs none before it.
        rolled = replace(attempt, first=()).roll(seed=seed)
        run.change(name, rolled)
        passed = rolled.outcome.result.grade >= 0
    if passed:
        run.keep(name, tested=(*player.ongoing.tested, hitch.name))
    result = "passes" if passed else "spends the Moment failing"
    run.say(f"{name} {result} the Test of {hitch.name}.", _RULE)
    return passed
