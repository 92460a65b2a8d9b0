"""What earns a character Chi, Yin or Yang, and what brings them Stress."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import starmap

from t13book.character import ledger
from t13book.character.change import Change
from t13book.character.figures.geometry import SHAPES
from t13book.character.ledger import Store
from t13book.character.model.kinds import CharacterType
from t13book.character.model.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.character.uses import use_hooks
from t13book.character.uses.use_hooks import Occasion
from t13book.core.names import look_up
from t13book.core.steps import Figure, figure
from t13book.core.words import number

STRESS = "Stress"


@dataclass(frozen=True)
class Trigger:
    """Something that happens in the story, and what it brings: a store's name, or Stress."""

    source: str
    when: str
    brings: str
    amount: Figure

    @property
    def name(self) -> str:
        return f"{self.source}: {self.brings}"

    @property
    def reward(self) -> str:
        return f"+{number(self.amount)} {self.brings}"


def priced(sheet: Sheet, occasion: Occasion) -> Trigger:
    """Work out what an occasion brings this character."""
    source, when, brings, _ = occasion
    if brings == Store.CHI and sheet.type is CharacterType.INCREATED:
        return Trigger(source, when, Store.TWISTS.value, sheet.chi_gain)
    if brings == Store.CHI:
        amount = ledger.earned(sheet, sheet.chi_gain)
    elif brings == Store.TWISTS:
        amount = figure(1, "A Twist comes back.", "Twists")
    else:
        amount = sheet.chi_gain if brings == STRESS else sheet.tao_gain
    return Trigger(source, when, str(brings), amount)


def triggers(sheet: Sheet) -> list[Trigger]:
    """Return every trigger that applies to the character now, other than their Hitches'.

    >>> import t13book as t13
    >>> from t13book.character import gains
    >>> gains.triggers(t13.sample("Mara Quill"))[0].name
    'Sleuth Persona: Chi'
    """
    occasions = use_hooks.occasions.gather((sheet, *sheet.sources.values()), sheet)
    occasions += starmap(Occasion, _of_numbers(sheet))
    found = (priced(sheet, occasion) for occasion in occasions)
    return list({trigger.name: trigger for trigger in found}.values())


def _of_numbers(sheet: Sheet) -> Iterator[tuple[str, str, str]]:
    """Yield the occasions that a name's Geometry and the I-Ching give."""
    geometry = sheet.geometry
    shape, nascent, facade = geometry.shape, SHAPES[geometry.nascent], SHAPES[geometry.facade]
    name = f"{shape.name} Geometry"
    yield name, shape.chi, Store.CHI
    yield name, shape.yang, Store.YANG
    yield name, shape.yin, Store.YIN
    yield name, shape.stress, STRESS
    if stress.total(sheet):
        yield f"{nascent.name} Nascent, while Stressed", nascent.chi, Store.CHI
    else:
        yield f"{facade.name} Facade, while unstressed", facade.chi, Store.CHI
    yield f"{nascent.name} Nascent", nascent.stress, STRESS
    for gram in sheet.hexagrams.values():
        yield f"Hexagram {gram}", gram.reading.chi, Store.CHI
        yield f"Hexagram {gram}", gram.reading.stress, STRESS
    for reading in sheet.readings.values():
        for place, line in reading.changing.items():
            yield f"Hexagram {reading.present}, line {place}", line.when, line.tao


def earn(sheet: Sheet, trigger: str) -> Change:
    """Take what a trigger brings, given its `name`.

    >>> from t13book import Sheet
    >>> from t13book.character.gains import earn
    >>> from t13book.character import Character
    >>> desi = Sheet(Character.of(name="Desi", persona="Key", core="Craft"))
    >>> earn(desi, "Sleuth Persona: Chi").sheet.chi
    2
    """
    named = {found.name: found for found in triggers(sheet)}
    return take(sheet, look_up(trigger, named, f"trigger of {sheet.name}"))


def take(sheet: Sheet, trigger: Trigger) -> Change:
    if trigger.brings == STRESS:
        hurt = stress.gain_by_thought(sheet, trigger.amount)
        cause = Reason.GAIN.of(trigger.source, f"{trigger.when} ({trigger.reward})")
        return Change(ledger.move(hurt.sheet, cause), hurt.steps)
    cause = Reason.GAIN.of(trigger.source, trigger.when)
    paid = ledger.receive(sheet, trigger.amount, cause, trigger.brings)
    return Change(paid.sheet, (*trigger.amount.steps, *paid.steps))
