"""What earns a character Chi, Yin or Yang, and what brings them Stress."""

from collections.abc import Iterator
from dataclasses import dataclass

from t13book.character import ledger, stress
from t13book.character.change import Change
from t13book.character.geometry import SHAPES
from t13book.character.kinds import CharacterType
from t13book.character.ledger import Store
from t13book.character.sheet import Sheet
from t13book.core.names import look_up
from t13book.core.steps import Figure
from t13book.core.words import number
from t13book.rules.facets import Facet

STRESS = "Stress"
_PAYING_CORES = {
    Facet.DOMINION: "giving orders",
    Facet.FURY: "temper, shouting or arguing",
    Facet.GOSSAMER: "a catchphrase or pose",
    Facet.JEER: "someone nearby laughing",
    Facet.QUIET: "addressing strangers",
    Facet.SIN: "consuming the chosen thing",
    Facet.VIRTUE: "voicing or living their beliefs",
}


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


def triggers(sheet: Sheet) -> list[Trigger]:
    """Return every trigger that applies to the character now, other than their Hitches'."""
    chi = Store.TWISTS if sheet.type is CharacterType.INCREATED else Store.CHI
    found = (
        Trigger(
            source,
            when,
            str(chi) if brings == Store.CHI else str(brings),
            sheet.tao_gain if brings in (Store.YIN, Store.YANG) else sheet.chi_gain,
        )
        for source, when, brings in _occasions(sheet)
    )
    return list({one.name: one for one in found}.values())


def _occasions(sheet: Sheet) -> Iterator[tuple[str, str, str]]:
    for facet in sheet.personas:
        lore = facet.lore
        yield f"{lore.persona} Persona", lore.persona_gain, Store.CHI
        yield f"{lore.persona} Persona, in an Ordeal", lore.ordeal_gain, Store.CHI
        yield f"{lore.persona} Persona", lore.persona_stress, STRESS
    for facet in sheet.cores:
        if facet in _PAYING_CORES:
            yield f"{facet.lore.core.name} Core", _PAYING_CORES[facet], Store.CHI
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
    if sheet.has_iching:
        name = f"Hexagram {sheet.iching.present.number}"
        yield name, "living up to it", Store.CHI
        yield name, "going against it", STRESS
        for line, tao in sheet.iching.changing:
            yield f"{name}, line {line}", "acting out that changing line", tao


def earn(sheet: Sheet, trigger: str) -> Change:
    """Take what a trigger brings, given its `name`.

    >>> from t13book.character import Character
    >>> desi = Sheet(Character.of(name="Desi", persona="Key", core="Craft"))
    >>> earn(desi, "Sleuth Persona: Chi").sheet.chi
    2
    """
    one = look_up(trigger, {one.name: one for one in triggers(sheet)}, f"trigger of {sheet.name}")
    why = f"{one.source}: {one.when}"
    if one.brings == STRESS:
        hurt = stress.gain(sheet, one.amount)
        return Change(ledger.entered(hurt.sheet, f"{why} ({one.reward})"), hurt.steps)
    paid = ledger.receive(sheet, one.amount, why, one.brings)
    return Change(paid.sheet, (*one.amount.steps, *paid.steps))
