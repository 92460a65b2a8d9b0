"""The Gnarls that last until their Hitch has passed, and that only an Ordeal can apply."""

from dataclasses import replace

from t13book.character import Sheet, gnarls, hitches, rolling
from t13book.character.model import Hitch
from t13book.combat.biting import mischance
from t13book.combat.play import less
from t13book.core.decisions import Option
from t13book.core.names import look_up
from t13book.core.words import counted, listed
from t13book.ordeal.board import Board
from t13book.ordeal.kinds import Style
from t13book.ordeal.run import Turn, task
from t13book.rules.facets import Facet

_RULE = "Gnarl"


def hitch_of(sheet: Sheet, name: str) -> Hitch:
    return look_up(name, hitches.held(sheet), f"Hitch of {sheet.name}")


def _in_force(board: Board, name: str, gnarl: Facet) -> list[Hitch]:
    return gnarls.in_force(board.who(name).sheet.character, gnarl)


def count_proficiencies(run: Turn, name: str, before: Sheet) -> None:
    """Take away the Proficiencies that a Blockage has locked since `before`, or give them back."""
    entrant, known = run.board.entrant(name), run.player(name).proficiencies
    change = entrant.applicable_with(run.who(name).sheet) - entrant.applicable_with(before)
    if (now := min(max(known + change, 0), 4)) != known:
        run.mark(name, proficiencies=now)
        run.say(f"{name} now has {counted(now, 'Proficiency', 'Proficiencies')} for this.", _RULE)


def untested(board: Board, name: str) -> Hitch | None:
    """Return a Hitch whose Test someone must pass before they can take an Action."""
    passed = board.players[name].ongoing.tested
    return next((h for h in _in_force(board, name, Facet.TRIAL) if h.name not in passed), None)


def take_test(run: Turn, name: str) -> bool:
    """Have someone take a Testing Gnarl's Test, and say whether they passed."""
    hitch, player = untested(run.board, name), run.player(name)
    assert hitch
    ways = [Option("roll", "Roll it for me")]
    ways += [Option("passed", "It passed"), Option("failed", "It failed")] * run.board.typed
    prompt = f"Roll {hitch.facet} against Difficulty {hitch.bane}."
    passed = (way := run.choose(name, "testing", prompt, ways)) == "passed"
    if way == "roll":
        seed, deck = run.board.deck.roll(2**40)
        run.set(deck=deck)
        sheet, known = run.who(name).sheet, player.proficiencies
        attempt = rolling.attempt(sheet, hitch.facet, hitch.bane, proficiencies=known)
        # This is the extra Test, so it needs none before it.
        run.change(name, rolled := replace(attempt, first=()).roll(seed=seed))
        passed = rolled.outcome.result.grade >= 0
    if passed:
        run.keep(name, tested=(*player.ongoing.tested, hitch.name))
    result = "passes" if passed else "spends the Moment failing"
    run.say(f"{name} {result} the Test of {hitch.name}.", _RULE)
    return passed


@task
def roll_chance(run: Turn) -> None:
    lost = mischance(run, run.action.who)
    run.set_action(bonus=run.action.bonus - lost)


def imprudent(board: Board, name: str) -> list[Hitch]:
    """Return each Hitch whose Prudence has yet to have its Marks in cards Prepared."""
    done = board.players[name].ongoing.prudent
    held = _in_force(board, name, Facet.VIRTUE)
    return [hitch for hitch in held if done.get(hitch.name, 0) < gnarls.marks(hitch)]


@task
def obey_prudence(run: Turn) -> None:
    """Put some of the Pool cards that were just played into the Reserve instead."""
    name = run.action.who
    for hitch in imprudent(run.board, name):
        action, done = run.action, run.player(name).ongoing.prudent
        had, marks = done.get(hitch.name, 0), gnarls.marks(hitch)
        count = min(max(gnarls.ruins(hitch), 1), marks - had)
        own = less(action.cards, action.reserved)
        prompt = f"{hitch.name} makes {name} Prepare {counted(count, 'card')} of this Action."
        if not (put := run.choose_cards(name, "prudence", prompt, own, count, count)):
            return
        run.set_action(cards=less(action.cards, put))
        run.put(name, prepared=(*run.actor.prepared, *put))
        run.keep(name, prudent=done | {hitch.name: had + len(put)})
        hidden = run.board.style(name) is Style.ENIGMATIC
        what = f"{counted(len(put), 'card')} face down" if hidden else listed(put)
        run.say(f"Prudence makes {name} Prepare {what}: {had + len(put)} of {marks}.", _RULE)
