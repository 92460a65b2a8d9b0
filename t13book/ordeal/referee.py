"""The Referee's last word: changing any figure, card or turn. Every change is logged."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from t13book.character import rolling, stress
from t13book.combat.combatant import Wall
from t13book.combat.landing import take_wounds
from t13book.combat.summoning import fresh
from t13book.core.decisions import Decision, Move
from t13book.core.errors import T13Error
from t13book.core.machine import do
from t13book.core.names import look_up, whole
from t13book.core.words import counted, listed, number
from t13book.ordeal.battle import set_tide
from t13book.ordeal.board import Out, Outcome
from t13book.ordeal.game import Ordeal, Steps, seat
from t13book.ordeal.ground import Engagement
from t13book.ordeal.moments import give_moment
from t13book.ordeal.progress import enter, press_on
from t13book.ordeal.rounds import draw_opening_pool, next_moment
from t13book.ordeal.run import Turn, task
from t13book.ordeal.setup import FURTHEST, Entrant
from t13book.ordeal.tide import Tide
from t13book.ordeal.verdict import count_the_fallen, put_out, verdict
from t13book.rules.cards import Card, Cards, Suit, cards
from t13book.rules.wounds import WoundLevel

Changed = tuple[Ordeal, Steps]
_RULE = "Override"
# Each figure of a player: its field, and its limits.
_MARKS = {
    "Success Levels": ("levels", -20, 20),
    "Prepared Pips": ("banked", 0, 10_000),
    "Pips on the Stage": ("progress", 0, 100_000),
    "Phases on the Stage": ("spent", 0, 1000),
    "Position in metres": ("at", -FURTHEST, FURTHEST),
    "Proficiencies": ("proficiencies", 0, 4),
}
FIGURES = ("Chi", "RT", "GRT", "Stress", "Strains", "Shocks", "Pip Wall", "Stage", *_MARKS)
PILES = ("Pool", "Prepared cards", "Wild Pool", "Top of the deck")
TEST_USES = ("Just the result", "Levels go to the next Action", "The Score is Prepared")


class _Ruling(Turn):
    """A change made outside any task, where nobody can be asked anything."""

    def ask(self, decision: Decision[Card]) -> Move[Card]:
        return decision.default

    def note(self, text: str) -> None:
        self.say(f"The Referee {text}.", _RULE)


def _ruled(state: Ordeal, change: Callable[[_Ruling], None]) -> Changed:
    """Make a change now. Any task that it schedules waits for the Moment in progress to end."""
    run, asked = _Ruling(state.start), state.decision
    change(run)
    if run.next and (asked is None or (run.board.outcome and state.start.outcome)):
        raise T13Error("The Ordeal is over. Undo its end first.")
    between = asked and asked.topic in ("moment", "next") and not state.answers
    if run.next and between:
        resumed = [do(give_moment, run.board.acting)] if run.board.acting else []
        run.set(calls=(*run.next, *resumed, *run.board.calls))
        after, steps = Ordeal.begin(run.board, do(next_moment))
    else:
        run.set(calls=(*run.board.calls, *run.next))
        after, steps = state.amended(run.board)
    return after, (*run.steps, *steps)


def set_figure(state: Ordeal, who: str, figure: str, value: int | str, of: str = "") -> Changed:
    """Set one of `FIGURES`. `of` is the Annex or Descendant whose RT, GRT or die is meant."""
    name, figure = state.board.who(who).name, look_up(figure, {f: f for f in FIGURES}, "figure")

    def change(run: _Ruling) -> None:
        one, sheet = run.who(name), run.who(name).sheet
        source = sheet.annex(of) if of else None
        limits = {"Chi": 10**18, "GRT": 99, "Shocks": stress.MOST_SHOCKS, "Strains": 99}
        low, high = _MARKS[figure][1:] if figure in _MARKS else (0, limits.get(figure, 10_000))
        if figure == "Stage":
            if not run.board.setup.stages:
                raise T13Error("This Ordeal has no Stages.")
            low, high = 1, len(run.board.setup.stages)
        amount, whose = whole(value, figure, low, high), name
        if figure == "RT" and source is None:
            raise T13Error("Say which Annex or Descendant the RT is on.")
        if figure == "RT" and source:
            run.put(name, rt=_with_chips(one.rt, whose := source.name, amount))
        elif figure == "GRT" and source and source.holder:
            chips = _with_chips(one.descendant_grt, whose := source.holder.name, amount)
            run.put(name, descendant_grt=chips)
        elif figure == "GRT":
            run.put(name, grt=amount)
        elif figure == "Chi":
            run.put(name, sheet=sheet.showing(sheet.character.but(chi=amount)))
        elif figure in ("Stress", "Strains", "Shocks"):
            load = stress.load(sheet, whose := (source or sheet.personality).name)
            counts: dict[str, Any] = {figure.lower(): amount}
            run.put(name, sheet=stress.carrying(sheet, replace(load, **counts)))
        elif figure == "Pip Wall":
            wall = replace(one.wall or Wall(0, 2, 15), pips=amount)
            run.put(name, wall=wall if amount else None)
        elif figure in _MARKS:
            run.mark(name, **{_MARKS[figure][0]: amount})
        on = f" on {whose}" * (whose != name)
        run.note(f"sets {name}'s {figure}{on} to {number(amount)}")
        if figure == "Stage":
            run.then(moved_to_stage, name, amount - 1)
        elif figure == "Pips on the Stage" and state.decision:
            run.then(press_on, name)

    return _ruled(state, change)


def _with_chips(chips: dict[str, int], source: str, amount: int) -> dict[str, int]:
    return {key: count for key, count in (chips | {source: amount}).items() if count}


@task
def moved_to_stage(run: Turn, name: str, place: int) -> None:
    enter(run, name, place)


def set_cards(state: Ordeal, pile: str, typed: Cards, who: str = "") -> Changed:
    """Say exactly what one of `PILES` holds. Its old cards go to the discards."""
    pile, wanted = look_up(pile, {p: p for p in PILES}, "pile"), cards(typed, most=30)

    def change(run: _Ruling) -> None:
        field = {"Pool": "pool", "Prepared cards": "prepared"}.get(pile)
        name = run.who(who).name if field else ""
        old = getattr(run.who(name), field) if field else run.board.wild * (pile == "Wild Pool")
        found, deck = run.board.deck.discard(old).fetch(wanted)
        if field:
            run.set(deck=deck)
            run.put(name, **{field: found})
            run.note(f"sets {name}'s {pile}, to {counted(len(found), 'card')}")
        elif pile == "Wild Pool":
            run.set(deck=deck, wild=found)
            run.note(f"sets the Wild Pool to {listed(found) or 'nothing'}")
        else:
            run.set(deck=replace(deck, cards=(*found, *deck.cards)))
            run.note(f"puts {counted(len(found), 'card')} on top of the deck")

    return _ruled(state, change)


def add_wound(state: Ordeal, who: str, level: str, pips: int | str = "", suit: str = "") -> Changed:
    name, bad = state.board.who(who).name, WoundLevel.parse(level)
    if not bad:
        raise T13Error("A Wound is at least a Distract.")
    amount = bad.base_pips if pips == "" else whole(pips, "The Wound's Pips")
    wound = fresh(bad, amount, Suit.parse(suit) if suit else None)

    def change(run: _Ruling) -> None:
        run.note(f"gives {name} {wound}")
        take_wounds(run, name, [wound])
        if state.decision and not run.board.outcome:
            run.then(take_stock)

    return _ruled(state, change)


def remove_wound(state: Ordeal, who: str, place: int) -> Changed:
    name = state.board.who(who).name
    if state.start.who(name).sheet.wounds != state.board.who(name).sheet.wounds:
        raise T13Error(f"{name}'s Wounds are being changed. Finish this choice first.")

    def change(run: _Ruling) -> None:
        with run.patient(name) as patient:
            run.note(f"takes {patient[place]} off {name}")
            del patient[place]

    return _ruled(state, change)


@task
def take_stock(run: Turn) -> None:
    """Notice that a ruling has ended the Ordeal, or the Round, before anyone acts again."""
    count_the_fallen(run)
    if verdict(run.board) or run.board.ending:
        run.set(calls=tuple(one for one in run.board.calls if one.name != give_moment.__name__))


def give_turn(state: Ordeal, who: str) -> Changed:
    """Give someone a Moment now, or as soon as this one ends, even if they have had theirs."""
    name = state.board.who(who).name

    def change(run: _Ruling) -> None:
        if not run.board.able(name):
            raise T13Error(f"{name} cannot act.")
        run.note(f"gives {name} the next Moment")
        run.then(give_moment, name)
        run.then(take_stock)

    return _ruled(state, change)


def skip_turn(state: Ordeal, who: str) -> Changed:
    """Take away someone's Moment in this Phase."""
    name, asked = state.board.who(who).name, state.decision
    now = asked and asked.topic == "moment" and asked.who == name
    if not now and name not in state.board.waiting:
        raise T13Error(f"{name} has no Moment left in this Phase.")

    def change(run: _Ruling) -> None:
        run.note(f"skips {name}'s Moment")
        waiting = tuple(other for other in run.board.waiting if other != name)
        run.set(waiting=waiting, acting="" if now else run.board.acting)
        run.then(take_stock)

    return _ruled(state, change)


def end_round(state: Ordeal) -> Changed:
    def change(run: _Ruling) -> None:
        run.note("calls an end to the Round")
        run.set(ending="The Referee has called it")
        run.then(take_stock)

    return _ruled(state, change)


def end_ordeal(state: Ordeal, winner: str = "") -> Changed:
    sides = state.board.setup.sides
    won = (look_up(winner, {side: side for side in sides}, "side"),) if winner else ()

    def change(run: _Ruling) -> None:
        run.note("ends the Ordeal")
        run.set(outcome=Outcome(f"Victory for {won[0]}." if won else "It ends undecided.", won))
        run.then(take_stock)

    return _ruled(state, change)


def join(state: Ordeal, entrant: Entrant) -> Changed:
    """Bring someone in midway. They draw an opening Pool, and act last in this Phase."""

    def change(run: _Ruling) -> None:
        setup = run.board.setup.edit(entrants=(*run.board.setup.entrants, entrant)).checked()
        run.board, names = seat(replace(run.board, setup=setup), len(setup.entrants) - 1)
        set_tide(run, run.board.tide)
        run.note(f"brings in {listed(names)}, on the side of {setup.side(entrant.side)}")
        for name in names:
            run.then(arrive_late, name)

    return _ruled(state, change)


@task
def arrive_late(run: Turn, name: str) -> None:
    if name not in run.board.order:
        run.set(order=(*run.board.order, name), waiting=(*run.board.waiting, name))
    if not run.who(name).pool:
        run.then(draw_opening_pool, name)


def leave(state: Ordeal, who: str) -> Changed:
    """Take someone out, or bring back someone who is out. Their results still go to their sheet."""
    name = state.board.who(who).name

    def change(run: _Ruling) -> None:
        if run.player(name).out:
            run.note(f"brings {name} back")
            run.mark(name, out=None, spared=run.player(name).out is Out.BEATEN)
            run.then(arrive_late, name)
        else:
            run.note(f"lets {name} leave")
            run.then(depart, name)
            run.then(take_stock)

    return _ruled(state, change)


@task
def depart(run: Turn, name: str) -> None:
    run.discard(run.who(name).pool)
    run.put(name, pool=())
    put_out(run, name, Out.LEFT)


def engage(state: Ordeal, who: str, other: str, how: str = "") -> Changed:
    """Set how two people are Engaged or, with no `how`, part them."""
    name, foe = (state.board.who(one).name for one in (who, other))
    level = Engagement.parse(how) if how else None
    if name == foe:
        raise T13Error("An Engagement takes two people.")
    mirrored = {Engagement.THREATENED: Engagement.THREATENING}
    mirrored |= dict.fromkeys(
        [Engagement.THREATENING, Engagement.SUPPRESSING], Engagement.THREATENED
    )

    def change(run: _Ruling) -> None:
        run.mark(name, foe=foe * bool(level), engagement=level)
        run.mark(foe, foe=name * bool(level), engagement=level and mirrored.get(level, level))
        run.note(f"rules {name} {level} with {foe}" if level else f"parts {name} and {foe}")

    return _ruled(state, change)


def set_stakes(state: Ordeal, stakes: str) -> Changed:
    def change(run: _Ruling) -> None:
        setup = run.board.setup.edit(stakes=stakes).checked()
        run.set(setup=setup, stakes=setup.terms().stakes)
        run.note(f"moves the Stakes to {'-'.join(str(one.stakes) for one in setup.strands)}")

    return _ruled(state, change)


def turn_tide(state: Ordeal, flowing: str, ebbing: str) -> Changed:
    known = {"": "", **{side: side for side in state.board.setup.sides}}
    flows, ebbs = (look_up(side, known, "side") for side in (flowing, ebbing))
    if flows and flows == ebbs:
        raise T13Error("The Tide cannot both Flow and Ebb for one side.")

    def change(run: _Ruling) -> None:
        set_tide(run, Tide(flows, ebbs, run.board.tide.card if flows else None))
        run.note(f"has the Tide Flow for {flows or 'nobody'} and Ebb for {ebbs or 'nobody'}")

    return _ruled(state, change)


def set_difficulty(
    state: Ordeal, stage: int | str, pips: int | str, obstacle: int | str = -1
) -> Changed:
    """Change the Difficulty of a Stage, counted from 1, or of the Obstacle at a place in it."""
    stages = list(state.board.setup.stages)
    place, amount = whole(stage, "The Stage", 1, len(stages)) - 1, whole(pips, "A Difficulty")

    def change(run: _Ruling) -> None:
        held = list(stages[place].obstacles)
        index = whole(obstacle, "The Obstacle", -1, len(held) - 1)
        if index < 0:
            stages[place] = stages[place].but(difficulty=min(amount, 100_000))
        else:
            held[index] = held[index].but(difficulty=min(amount, 100_000))
            stages[place] = stages[place].but(obstacles=tuple(held))
        run.set(setup=run.board.setup.edit(stages=stages))
        what = "an Obstacle in " * (index >= 0)
        run.note(f"changes the Difficulty of {what}Stage {place + 1}")

    return _ruled(state, change)


def clear_obstacle(state: Ordeal, stage: int, place: int) -> Changed:
    """Reveal a hidden Obstacle, or take away one that is in sight. Both count from 0."""
    name = state.board.setup.stages[stage].obstacles[place].name

    def change(run: _Ruling) -> None:
        if run.board.seen(stage, place):
            run.set(disabled=(*run.board.disabled, (stage, place)))
            run.note(f"takes {name} out of the way")
        else:
            run.set(spotted=(*run.board.spotted, (stage, place)))
            run.note(f"reveals {name}")

    return _ruled(state, change)


def call_test(
    state: Ordeal,
    who: str,
    source: str,
    difficulty: int | str,
    *,
    proficiencies: int | str = "",
    faces: str = "",
    use: str = TEST_USES[0],
) -> Changed:
    """Have someone take a Dice Test. `use` is one of `TEST_USES`."""
    name, use = state.board.who(who).name, look_up(use, {u: u for u in TEST_USES}, "use")

    def change(run: _Ruling) -> None:
        one, player = run.who(name), run.player(name)
        if one.grt:
            raise T13Error(f"{name} has {one.grt} GRT, and cannot roll.")
        seed, deck = run.board.deck.roll(2**40)
        known = player.proficiencies if proficiencies == "" else proficiencies
        rolled = rolling.roll(
            one.sheet, source, difficulty, seed=seed, faces=faces, proficiencies=known
        )
        run.set(deck=deck)
        run.say(f"The Referee calls for a Test of {name}'s {source}.", "Dice Test")
        run.change(name, rolled)
        got = rolled.outcome
        if use == TEST_USES[1]:
            gained = got.result.grade + got.success_levels - got.failure_levels
            run.mark(name, levels=min(max(player.levels + gained, -20), 20))
            kind = "Failure Level" if gained < 0 else "Success Level"
            run.say(f"{name}'s next Action has {counted(abs(gained), kind)} more.", kind)
        elif use == TEST_USES[2]:
            run.mark(name, banked=player.banked + (score := min(max(got.score, 0), 10_000)))
            run.say(f"{name} Prepares that Score: {score} Pips on their next Action.", "Prepare")

    return _ruled(state, change)
