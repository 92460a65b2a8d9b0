"""An Annex's Score Reserve, which it fills by rolling less than it might."""

from t13book.character.change import Change
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.model.condition import Coasting
from t13book.character.sheet import Sheet
from t13book.character.uses import use_hooks
from t13book.core.errors import T13Error
from t13book.core.steps import Step


def held(sheet: Sheet, annex: str) -> Coasting:
    return sheet.character.coasting.get(annex) or Coasting()


def holding(sheet: Sheet, annex: str, now: Coasting, text: str) -> Change:
    every = sheet.character.coasting | {annex: now}
    kept = {name: coast for name, coast in every.items() if coast.rolls or coast.reserve}
    return Change(sheet.showing(sheet.character.but(coasting=kept)), (Step(text, "Umbral"),))


def spendable(sheet: Sheet, source: AnnexSheet) -> int:
    return use_hooks.score_reserve.first(source, held(sheet, source.name).reserve) or 0


def spend(sheet: Sheet, source: AnnexSheet, score: int) -> Change:
    most = spendable(sheet, source)
    if score > most:
        raise T13Error(f"{source.name} can spend {most} Score from its Reserve, not {score}.")
    left = held(sheet, source.name).but(reserve=most - score)
    text = f"{source.name} spends {score} from its Score Reserve, which leaves {left.reserve}."
    return holding(sheet, source.name, left, text)
