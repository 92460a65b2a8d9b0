"""What earns a character Chi, Yin or Yang, and what brings them Stress."""

from collections.abc import Iterator
from dataclasses import dataclass

from t13book.character import ledger, stress
from t13book.character.change import Change
from t13book.character.effects import EDGE, GLOW
from t13book.character.geometry import SHAPES
from t13book.character.kinds import CharacterType
from t13book.character.ledger import Store
from t13book.character.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.core.names import look_up
from t13book.core.steps import Figure, figure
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
    """Return every trigger that applies to the character now, other than their Hitches'.

    >>> import t13book as t13
    >>> from t13book.character import gains
    >>> gains.triggers(t13.sample("Mara Quill"))[0].name
    'Sleuth Persona: Chi'
    """
    gains: dict[str, tuple[str, Figure]] = {
        Store.CHI: (Store.CHI.value, ledger.earned(sheet, sheet.chi_gain)),
        Store.YIN: (Store.YIN.value, sheet.tao_gain),
        Store.YANG: (Store.YANG.value, sheet.tao_gain),
        Store.TWISTS: (Store.TWISTS.value, figure(1, "A Meddler's Twist comes back.", "Core")),
        STRESS: (STRESS, sheet.chi_gain),
    }
    if sheet.type is CharacterType.INCREATED:
        gains[Store.CHI] = Store.TWISTS.value, sheet.chi_gain
    found = (Trigger(source, when, *gains[brings]) for source, when, brings in _occasions(sheet))
    return list({one.name: one for one in found}.values())


def _occasions(sheet: Sheet) -> Iterator[tuple[str, str, str]]:
    for facet in sheet.personas:
        lore = facet.lore
        yield f"{lore.persona} Persona", lore.persona_gain, Store.CHI
        yield f"{lore.persona} Persona, in an Ordeal", lore.ordeal_gain, Store.CHI
        yield f"{lore.persona} Persona", lore.persona_stress, STRESS
    for facet in sheet.cores:
        if facet in _PAYING_CORES:
            what = sheet.chosen(facet)
            when = f"consuming {what}" if facet is Facet.SIN and what else _PAYING_CORES[facet]
            yield f"{facet.lore.core.name} Core", when, Store.CHI
        elif facet is Facet.ZEAL:
            yield "Meddler Core", "a new Scene", Store.TWISTS
    for source in sheet.sources.values():
        if source.has(Facet.BURDEN, EDGE) and source.channel:
            chi = source.holder or source.has(Facet.BURDEN, GLOW)
            brings = Store.CHI if chi else sheet.block.pairing.tao(source.channel)
            yield f"{source.name}, being Rewarding", "each use", brings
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
    one = look_up(trigger, {one.name: one for one in triggers(sheet)}, f"trigger of {sheet.name}")
    if one.brings == STRESS:
        hurt = stress.gain(sheet, one.amount)
        cause = Reason.GAIN.of(one.source, f"{one.when} ({one.reward})")
        return Change(ledger.move(hurt.sheet, cause), hurt.steps)
    paid = ledger.receive(sheet, one.amount, Reason.GAIN.of(one.source, one.when), one.brings)
    return Change(paid.sheet, (*one.amount.steps, *paid.steps))
