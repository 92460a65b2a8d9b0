"""The Wounds that someone is immune to."""

from collections.abc import Iterable
from typing import Any

from t13book.character.model.condition import Wound
from t13book.character.sheet import Sheet
from t13book.combat.state import fight_hooks, monster_hooks
from t13book.combat.state.play import Play


def immunity(sheet: Sheet) -> fight_hooks.Immunity | None:
    return fight_hooks.immunity.first(sheet)


def felt(run: Play[Any], name: str, wounds: Iterable[Wound]) -> tuple[Wound, ...]:
    """Return the Wounds that someone is not immune to, as any Monster Pool leaves them."""
    kept = tuple(wounds)
    for held, immune in fight_hooks.immunity.named(run.who(name).sheet):
        for lost in (wound for wound in kept if wound.level is immune):
            text = f"By the {held.title}, {name} is immune to {immune} Wounds: {lost} is lost."
            run.say(text, held.rule)
        kept = tuple(wound for wound in kept if wound.level is not immune)
    if kept and run.who(name).monster_pools:
        kept = monster_hooks.bears.relay(run.who(name).sheet, kept, run, name)
    return kept
