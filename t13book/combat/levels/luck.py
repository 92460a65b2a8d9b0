"""Making a Critical or a Fumble happen."""

from typing import Any

from t13book.character.figures.annexes import AnnexSheet
from t13book.character.uses.uses import Kind
from t13book.combat.levels.acts import Act, act_of
from t13book.combat.levels.ways import WAYS, carry_out, open_ways
from t13book.combat.state import fight_hooks
from t13book.combat.state.play import Play, less, task
from t13book.core.decisions import REFEREE, Option
from t13book.core.hooks import Effect
from t13book.core.words import listed
from t13book.rules.level_effects import CRITICALS, FUMBLES, LUCK

WHICH_WAY, AS_A_LEVEL = "which way", "level"


def menu(effect: Effect[Any], act: Act) -> list[Option]:
    """Return the ways in which it can come out. With nothing to act on, it is a plain Level."""
    ways = open_ways(effect, act)
    if _is_basic(effect, act) and not act.run.board.rules.consequences:
        ways = [way for way in ways if way.basic]
    options = [Option(way.key, way.label) for way in ways]
    if all(way.when for way in ways):
        kind = "Success" if effect.family is CRITICALS else "Failure"
        why = "" if ways else ", as it has nothing to act on"
        options.append(Option(AS_A_LEVEL, f"Count it as a {kind} Level{why}"))
    return options


def _is_basic(effect: Effect[Any], act: Act) -> bool:
    return act.kind is Kind.ATTACK and any(way.basic for way in open_ways(effect, act))


def befall(run: Play[Any], effect: Effect[Any], chosen: str = "") -> None:
    """Apply a Critical or a Fumble. Unless its way is `chosen`, any choice is asked for."""
    act, lucky = act_of(run), effect.family is CRITICALS
    if not (chosen or run.board.rules.consequences or _is_basic(effect, act)):
        run.say(f"{effect.name}: {effect.text}", LUCK, "consequences", prompt=True)
        return
    if not chosen:
        prompt = f"How does {act.who}'s {effect.title} come out?"
        chosen = run.choose(act.who if lucky else REFEREE, WHICH_WAY, prompt, menu(effect, act))
    if chosen == AS_A_LEVEL:
        why = "does not apply" if open_ways(effect, act) else "has nothing to act on"
        run.say(f"The {effect.title} {why}, so it is one Level.", LUCK)
        act.grant(1 if lucky else -1)
    else:
        carry_out(run, WAYS[chosen])


@task
def fumble(run: Play[Any]) -> None:
    """Apply the Fumble that was drawn, now that the cards have been played."""
    name = act_of(run).who
    if facet := run.noted(name).fumble:
        run.jot(name, fumble=None)
        befall(run, FUMBLES[facet])


def draw_with(
    run: Play[Any], name: str, source: AnnexSheet | None, count: float, purpose: str
) -> None:
    """Make the Draw of an attack, a defence or an Action, which may turn up a Fumble."""
    held = run.who(name).pool
    run.draw_to_pool(name, count, purpose)
    if fight_hooks.on_draw.held_by(source):
        fight_hooks.on_draw.each(source, run, name, less(run.who(name).pool, held))


@task
def play_extra(run: Play[Any], most: int = 1) -> None:
    """Let someone add more cards from their Pool."""
    act = act_of(run)
    prompt = "Play one more card?" if most == 1 else f"Play up to {most} more cards?"
    if played := run.take(act.who, "critical", prompt, 0, most):
        run.say(f"{act.who} adds {listed(played)} from their Pool.", "Play")
        act.add(played)
