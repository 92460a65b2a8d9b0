"""Format 1 had a task for each effect, and knew claims and boosts by their names."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from t13book.character.figures.gnarls import GNARLS
from t13book.character.model.held import Held
from t13book.character.uses import claims
from t13book.character.uses.uses import Kind, Use
from t13book.combat.bouts.migration import boosted_by
from t13book.combat.state.strike import Attack
from t13book.core.machine import Task
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.pieces import REPEATED, SPECIAL, TRIGGERED, Action
from t13book.store.ordeals.snapshot import Snapshot

# Each of these was a step of the attacker's weapon. Two of them did the work of two effects.
_OF_THE_WEAPON = {
    "forewarn": ("arm_the_target", "repel"),
    "soften": ("saving_throw", "stay_the_blow"),
    "tense": ("tension_in_an_attack",),
} | {
    name: (name,)
    for name in ("aim_beams", "blaze", "find_criticals", "infect", "press_home", "prey")
}
_FREE_ACTIONS = {"Pulse": REPEATED, "Listening": TRIGGERED}


def upgraded(snapshot: Snapshot) -> Snapshot:
    board = snapshot.board
    is_opening = any(task.name == "open_strike" for task in snapshot.agenda)
    attack = board.strike.attack if board.strike else None
    if is_opening:
        attack = board.queue[0].attack

    def tasks(old: Iterable[Task]) -> tuple[Task, ...]:
        return tuple(new for task in old for new in _tasks_now(board, attack, task))

    keyed = replace(
        board,
        calls=tasks(board.calls),
        strike=board.strike and _with_keys(board, board.strike),
        queue=tuple(_with_keys(board, declared) for declared in board.queue),
        action=board.action and _action_now(board, board.action),
    )
    return replace(snapshot, board=keyed, agenda=tasks(snapshot.agenda))


def _tasks_now(board: Board, attack: Attack | None, task: Task) -> Iterable[Task]:
    """Return what does a task's work now. `attack` is the one that it may be a part of."""
    step, args = task.name, task.args
    match step, *args:
        case "take_stress", *_:
            return [Task("bear_stress", args)]
        case "begin_action", name, source, str(free):
            return [Task(step, (name, source, _FREE_ACTIONS.get(free, free)))]
        case "choose_boost", *taken:
            return [Task(step, tuple(boosted_by(str(name)) for name in taken))]
        case "follow_instinct" | "be_displaced" | "intensify_foes", name, hitch:
            gnarl = next(gnarl for gnarl in GNARLS.effects.values() if step in gnarl.steps)
            return [Task("run_effect", (gnarl.id, step, name, hitch))]
        case "lash_out", str(name), source, target, lost, ruins:
            knots = list(_holders(board, name, step))
            knot = next((knot for knot in knots if knot.draw == ruins), None)
            return _run([knot] if knot else knots[:1], step, name, source, target, lost)
        case "pay_in_blood", str(name), str(using), _, bled:
            return _first(board, name, using, step, bled)
        case "pay_for_wet" | "feel_awful", str(name), str(using), *_:
            return _first(board, name, using, step)
        case "take_magic" | "draw_destiny", str(name), *rest:
            return _first(board, name, None, step, *rest)
        case "trade_card", str(name), drawn:
            return _first(board, name, "", step, drawn)
        case ("roll_for_stress",) if board.action:
            return _first(board, board.action.who, board.action.source, "tension_in_an_action")
        case ("obey_prudence",) if board.action:
            return _run(_holders(board, board.action.who, step, ""), step, board.action.who)
    return _in_an_attack(board, attack, task) if attack else [task]


def _in_an_attack(board: Board, attack: Attack, task: Task) -> Iterable[Task]:
    step, attacker, target = task.name, attack.attacker, attack.target
    guard = board.strike.guard if board.strike else None
    match step, *task.args:
        case (name,) if name in _OF_THE_WEAPON:
            steps = _OF_THE_WEAPON[step]
            return [new for now in steps for new in _first(board, attacker, attack.source, now)]
        case "make_critical", facet:
            return _first(board, attacker, attack.source, step, facet)
        case "assault", _:
            return _first(board, attacker, attack.source, step)
        case "raise_shield" | "lower_shield", str(descendant), *own:
            return _first(board, target, descendant, step, *own)
        case "play_retort", str(using), full:
            return _first(board, target, using, step, full)
        case ("retort" | "plead_innocence" | "go_astray" | "displace",):
            return _first(board, target, None, step)
        case ("hold_out",) if guard:
            return _first(board, target, guard.source, step)
        case "claim_for_guard", *made if guard:
            return [Task(step, _keys(board, target, guard.source, made))]
    return [task]


def _holders(board: Board, name: str, step: str, source: str | None = None) -> Iterator[Held]:
    """Yield the effects with that step: a source's, the sheet's if it is blank, or all if None."""
    sheet = board.who(name).sheet
    held = list(sheet.annex(source).held if source else sheet.held)
    if source is None:
        held += (effect for annex in sheet.sources.values() for effect in annex.held)
    return (effect for effect in held if step in effect.effect.steps)


def _first(board: Board, name: str, source: str | None, step: str, *args: Any) -> list[Task]:
    return _run(list(_holders(board, name, step, source))[:1], step, name, *args)


def _run(holders: Iterable[Held], step: str, name: str, *args: Any) -> list[Task]:
    return [
        Task("run_effect", (held.effect.id, step, name, held.address, *args)) for held in holders
    ]


def _keys(board: Board, name: str, source: str, named: Iterable[Any]) -> tuple[str, ...]:
    sheet = board.who(name).sheet
    keys: dict[str, str] = {}
    for kind in (Kind.DEFENCE, Kind.ACTION, Kind.ATTACK):
        use = Use.of(sheet, sheet.annex(source) if source else None, kind)
        keys |= {claim.name: claim.key for claim in claims.every(use._replace(in_ordeal=True))}
    return tuple(keys[called] for called in named if called in keys)


def _with_keys(board: Board, carrier: Any) -> Any:
    """Rename the claims of the attack that a Strike, a declaration or a Part carries."""
    attack = carrier.attack
    if not (attack and attack.claims):
        return carrier
    keys = _keys(board, attack.attacker, attack.source, attack.claims)
    return replace(carrier, attack=replace(attack, claims=keys))


def _action_now(board: Board, action: Action) -> Action:
    parts = tuple(
        replace(
            _with_keys(board, part),
            use=SPECIAL if part.use in ("tarot", "hinder") else part.use,
            claims=_keys(board, action.who, action.source, part.claims),
        )
        for part in action.parts
    )
    keys = _keys(board, action.who, action.source, action.claims)
    return replace(action, parts=parts, claims=keys, free=_FREE_ACTIONS.get(action.free, ""))
