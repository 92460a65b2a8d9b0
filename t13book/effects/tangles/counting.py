"""The Tangles that count how often their Annex is used."""

from collections.abc import Iterator
from dataclasses import replace

from t13book.character.change import Account
from t13book.character.figures import kept
from t13book.character.figures.auras import Tangle
from t13book.character.model.kinds import Span
from t13book.character.sheet import Sheet
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import Use, as_pips
from t13book.core.words import counted
from t13book.effects.entries import remind
from t13book.effects.tangles.prices import CONSISTENT, DEVOURING, reload_cost, uses_in_a_load
from t13book.rules.testing import AnyTest, DiceTest, Modifier


def _counts(held: Tangle, sheet: Sheet) -> bool:
    return bool(held.auras) and sheet.rules.consequences


def _used(held: Tangle, sheet: Sheet) -> int:
    return kept.amount(sheet.character, held.effect, held.on)


def _note(held: Tangle, account: Account, used: int, until: Span | None) -> None:
    noted = kept.keeping(account.sheet.character, held.effect, used, held.on, until)
    account.sheet = account.sheet.showing(noted)


@use_hooks.pay_for_use.on(CONSISTENT)
def count_the_days_uses(held: Tangle, account: Account) -> None:
    if _counts(held, account.sheet):
        _note(held, account, _used(held, account.sheet) + 1, Span.DAY)


@use_hooks.shape_test.on(CONSISTENT)
def take_the_average(held: Tangle, test: AnyTest, use: Use, account: Account) -> AnyTest:
    number, steady = _used(held, use.sheet) + 1, len(held.auras)
    if not (isinstance(test, DiceTest) and _counts(held, use.sheet) and number <= steady):
        return test
    text = f"{held.on} is Consistent, and takes the average on use {number} of its {steady} today."
    account.say(text, held.rule)
    dice = (pool.averaged() if pool.name == held.on else pool for pool in test.sources)
    return replace(test, sources=tuple(dice))


@use_hooks.penalties.on(CONSISTENT)
def wear_down(held: Tangle, use: Use) -> Iterator[Modifier]:
    number = _used(held, use.sheet) + 1
    score = min(len(held.auras) - number, 0)
    lost = as_pips(score) if use.kind.in_pips else score
    if lost and _counts(held, use.sheet):
        yield Modifier(f"The {held.title}, on use {number} today", held.rule, lost)


@use_hooks.pay_for_use.on(DEVOURING)
def count_down(held: Tangle, account: Account) -> None:
    if not _counts(held, account.sheet):
        return
    used, load = _used(held, account.sheet), uses_in_a_load(held)
    if used >= load:
        text = f"{held.on} is empty, and must first consume something worth {reload_cost(held)}."
        account.say(text, held.rule, prompt=True)
        used = 0
    _note(held, account, used + 1, None)
    account.say(
        f"{held.on} is Devouring, and has {counted(load - used - 1, 'use')} left.", held.rule
    )


for _counting in (CONSISTENT, DEVOURING):
    remind(_counting, lambda held, use: held.auras and not use.sheet.rules.consequences)
