"""What effects leave to the Referee. One that no engine handles is put to them by itself."""

from collections.abc import Iterator, Mapping

from t13book.character.model.condition import PERSONALITY
from t13book.character.model.held import Held
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import Use
from t13book.core.names import fold
from t13book.core.steps import Step
from t13book.rules.wounds import WoundLevel, WoundState

_OPEN = (WoundState.UNTREATED, WoundState.REOPENED, WoundState.FESTERING)


def _due(use: Use) -> dict[Held, str]:
    due = dict(use_hooks.reminders.named(use.holders, use))
    for holder in use.holders:
        for held in holder.held.unhandled:
            if held.prompts and use_hooks.reminders not in held.effect.handlers:
                due[held] = held.text
    return due


def for_use(use: Use, after: Use | None = None) -> list[Step]:
    """Return the prompts for a use, less those that were given `after` it began as another."""
    given = _due(after).items() if after else ()
    due = {held: text for held, text in _due(use).items() if (held, text) not in given}
    return _steps(due)


def requirements(use: Use) -> list[Step]:
    """Return what must be so before a Test, leaving out what the sheet shows to be so."""
    return _steps(dict(use_hooks.requirements.named(use.holders, use.sheet)))


def _steps(due: Mapping[Held, str]) -> list[Step]:
    """Make one step for each Annex and each rule."""
    grouped: dict[tuple[str, str], list[str]] = {}
    for held, text in due.items():
        grouped.setdefault((held.on, held.rule), []).append(f"{held.title}: {text}")
    return [
        Step(", ".join(filter(None, [on, " ".join(texts)])), rule, prompt=True)
        for (on, rule), texts in grouped.items()
    ]


def for_wounds(use: Use) -> Iterator[Step]:
    """Yield what open and Stabilised Wounds would cost, if a Test is part of an Action."""
    names = {"", fold(PERSONALITY), *(fold(source.name) for source in use.sources)}
    for wound in use.sheet.own_wounds:
        if wound.level < WoundLevel.MAIMING:
            continue
        if wound.state in _OPEN and not (wound.kind or wound.trauma):
            ache = "Flesh Wound" if wound.state is WoundState.FESTERING else "Distract"
            text = f"If this is an Action, {wound} {wound.state} brings an Unsoakable {ache}."
            yield Step(text, wound.state.value, prompt=True)
        elif wound.state is WoundState.STABILISED and fold(wound.struck) in names:
            text = f"If this uses what {wound} affects, it brings {wound.pips} Stress."
            yield Step(text, "Stabilised", prompt=True)
