"""Overriding someone's figures, cards and Wounds, and calling for a Test."""

from dataclasses import replace
from typing import Any

from t13book.character import rolling
from t13book.character.model.ledger_lines import Reason
from t13book.character.stress import stress
from t13book.character.testing.second_chances import roll_again, second_chance
from t13book.combat.harm.summoning import fresh
from t13book.combat.harm.taking_hits import take_wounds
from t13book.combat.state.combatant import Wall
from t13book.combat.tarot import hands
from t13book.core.errors import T13Error
from t13book.core.names import look_up, whole
from t13book.core.words import counted, listed, number
from t13book.ordeal.course.progress import enter
from t13book.ordeal.game import Ordeal
from t13book.ordeal.referee.ruling import Changed, Ruling, move_on, ruled, take_stock
from t13book.ordeal.setup.entrants import FURTHEST
from t13book.ordeal.state.run import Turn, task
from t13book.rules.cards import Cards, Suit, cards
from t13book.rules.wounds import WoundLevel

# Each figure of a player: its field, and its limits.
_MARKS = {
    "Success Levels": ("levels", -20, 20),
    "Prepared Pips": ("banked", 0, 10_000),
    "Pips on the Stage": ("progress", 0, 100_000),
    "Phases on the Stage": ("spent", 0, 1000),
    "Position in metres": ("at", -FURTHEST, FURTHEST),
    "Proficiencies": ("proficiencies", 0, 4),
}
FIGURES: tuple[str, ...] = (
    "Chi",
    "RT",
    "GRT",
    "Stress",
    "Strains",
    "Shocks",
    "Pip Wall",
    "Stage",
    *_MARKS,
)
FIGURES += ("Pips banked by a Style",)
PILES = ("Pool", "Prepared cards", "Wild Pool", "Top of the deck")
TEST_USES = ("Just the result", "Levels go to the next Action", "The Score is Prepared")


def set_figure(state: Ordeal, who: str, figure: str, value: int | str, of: str = "") -> Changed:
    """Set one of `FIGURES`. `of` is the Annex or Descendant whose RT, GRT or die is meant.

    >>> from t13book.ordeal import Ordeal, ready_ordeal, referee
    >>> duel, _ = Ordeal.deal(ready_ordeal("duel"), seed=1)
    >>> duel, steps = referee.set_figure(duel, "Isolde Marsh", "RT", 4, of="Sabre")
    >>> duel.board.combatants["Isolde Marsh"].rt
    {'Sabre': 4}
    """
    name, figure = state.board.who(who).name, look_up(figure, {f: f for f in FIGURES}, "figure")

    def change(run: Ruling) -> None:
        combatant, sheet = run.who(name), run.who(name).sheet
        source = sheet.annex(of) if of else None
        limits = {"Chi": 10**18, "GRT": 99, "Shocks": stress.MOST_SHOCKS, "Strains": 99}
        low, high = _MARKS[figure][1:] if figure in _MARKS else (0, limits.get(figure, 10_000))
        if figure == "Stage":
            if not run.board.setup.stages:
                raise T13Error("This Ordeal has no Stages.")
            low, high = 1, len(run.board.setup.stages)
        amount, whose = whole(value, figure, low, high), name
        if figure == "Position in metres" and run.board.setup.map:
            raise T13Error("On a map, a position is a square or a place, and not metres.")
        if figure == "RT" and source is None:
            raise T13Error("Say which Annex or Descendant the RT is on.")
        if figure == "RT" and source:
            whose = source.name
            run.put(name, rt=_with_chips(combatant.rt, whose, amount))
        elif figure == "GRT" and source and source.holder:
            whose = source.holder.name
            chips = _with_chips(combatant.descendant_grt, whose, amount)
            run.put(name, descendant_grt=chips)
        elif figure == "GRT":
            run.put(name, grt=amount)
        elif figure == "Chi":
            run.put(name, sheet=stress.paid(sheet, sheet.chi - amount, Reason.REFEREE.of()))
        elif figure in ("Stress", "Strains", "Shocks"):
            whose = (source or sheet.personality).name
            load = stress.load(sheet, whose)
            counts: dict[str, Any] = {figure.lower(): amount}
            run.put(name, sheet=stress.carrying(sheet, replace(load, **counts)))
        elif figure == "Pip Wall":
            wall = replace(combatant.wall or Wall(0, 2, 15), pips=amount)
            run.put(name, wall=wall if amount else None)
        elif figure == "Pips banked by a Style":
            run.set_reserve(name, pips=amount)
        elif figure in _MARKS:
            run.mark(name, **{_MARKS[figure][0]: amount})
        on = "" if whose == name else f" on {whose}"
        run.note(f"sets {name}'s {figure}{on} to {number(amount)}")
        if figure == "Stage":
            run.then(moved_to_stage, name, amount - 1)
        elif figure == "Pips on the Stage":
            move_on(run, state, run.player(name).stage)

    return ruled(state, change)


def _with_chips(chips: dict[str, int], source: str, amount: int) -> dict[str, int]:
    return {key: count for key, count in (chips | {source: amount}).items() if count}


@task
def moved_to_stage(run: Turn, name: str, place: int) -> None:
    enter(run, name, place)


def set_cards(state: Ordeal, pile: str, typed: Cards, who: str = "") -> Changed:
    """Say exactly what one of `PILES` holds. Its old cards go to the discards."""
    pile, wanted = look_up(pile, {p: p for p in PILES}, "pile"), cards(typed, most=30)

    def change(run: Ruling) -> None:
        field = {"Pool": "pool", "Prepared cards": "prepared"}.get(pile)
        name = run.who(who).name if field else ""
        old = run.board.wild if pile == "Wild Pool" else ()
        if field:
            old = getattr(run.who(name), field)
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

    return ruled(state, change)


def add_wound(state: Ordeal, who: str, level: str, pips: int | str = "", suit: str = "") -> Changed:
    name, bad = state.board.who(who).name, WoundLevel.parse(level)
    if not bad:
        raise T13Error("A Wound is at least a Distract.")
    amount = bad.base_pips if pips == "" else whole(pips, "The Wound's Pips")
    wound = fresh(bad, amount, Suit.parse(suit) if suit else None)

    def change(run: Ruling) -> None:
        run.note(f"gives {name} {wound}")
        take_wounds(run, name, [wound])
        if state.decision and not run.board.outcome:
            run.then(take_stock)

    return ruled(state, change)


def remove_wound(state: Ordeal, who: str, place: int) -> Changed:
    name = state.board.who(who).name
    if state.start.who(name).sheet.wounds != state.board.who(name).sheet.wounds:
        raise T13Error(f"{name}'s Wounds are being changed. Finish this choice first.")

    def change(run: Ruling) -> None:
        with run.patient(name) as patient:
            run.note(f"takes {patient[place]} off {name}")
            del patient[place]

    return ruled(state, change)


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

    def change(run: Ruling) -> None:
        combatant, player = run.who(name), run.player(name)
        if combatant.grt:
            raise T13Error(f"{name} has {combatant.grt} GRT, and cannot roll.")
        seed, deck = run.board.deck.roll(2**40)
        known = player.proficiencies if proficiencies == "" else proficiencies
        rolled = rolling.roll(
            combatant.sheet,
            source,
            difficulty,
            seed=seed,
            faces=faces,
            proficiencies=known,
            tension=run.board.setup.tension_level,
        )
        if not (faces or rolled.outcome.success) and second_chance(rolled, from_hand=False):
            rolled = roll_again(rolled, seed=seed + 1)
        run.set(deck=deck)
        run.say(f"The Referee calls for a Test of {name}'s {source}.", "Dice Test")
        run.change(name, rolled)
        got = rolled.outcome
        if got.crisis and hands.any_cards(run.board) and not run.board.outcome:
            hands.begin_crisis(run)
        if use == TEST_USES[1]:
            gained = got.result.grade + got.success_levels - got.failure_levels
            run.mark(name, levels=min(max(player.levels + gained, -20), 20))
            kind = "Failure Level" if gained < 0 else "Success Level"
            run.say(f"{name}'s next Action has {counted(abs(gained), kind)} more.", kind)
        elif use == TEST_USES[2]:
            score = min(max(got.score, 0), 10_000)
            run.mark(name, banked=player.banked + score)
            run.say(f"{name} Prepares that Score: {score} Pips on their next Action.", "Prepare")

    return ruled(state, change)
