"""What a Pretender and a Significator can do, and pay for it."""

from t13book.character import ledger
from t13book.character.change import Change
from t13book.character.figures import tarot
from t13book.character.ledger import Store
from t13book.character.model.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.core.steps import Figure, Step, figure
from t13book.rules.cards import Card, card
from t13book.rules.facets import Facet


def pretending_prices(sheet: Sheet) -> dict[str, Figure]:
    """Return what a Pretender may pay to change their second Persona."""
    boon, score = sheet.block.effective(Facet.HERESY), sheet.block.score(Facet.HERESY)
    return {
        Store.YANG: figure(boon, f"That costs the Heresy Boon in Yang: {boon}.", "Core"),
        Store.CHI: figure(score, f"That costs the Heresy Score in Chi: {score}.", "Core"),
    }


def pretend(sheet: Sheet, persona: str, store: str = Store.CHI) -> Change:
    """Pay to change a Pretender's second Persona.

    >>> import t13book as t13
    >>> from t13book.character import cores
    >>> rook = t13.sample("Rook the Red").edit(core="Pretender")
    >>> cores.pretend(rook, "Sleuth").sheet.personas
    ('Fury', 'Key')
    """
    _require(sheet, Facet.HERESY)
    facet, prices = Facet.named(persona, "persona"), pretending_prices(sheet)
    name = facet.lore.persona
    if facet in sheet.personas:
        raise T13Error(f"{sheet.name} already has the {name} Persona.")
    store = look_up(store, {store: store for store in prices}, "way for a Pretender to pay")
    changed = sheet.character.but(chosen=sheet.character.chosen | {Facet.HERESY: name})
    paid = ledger.spend(
        sheet.showing(changed),
        prices[store],
        Reason.EFFECT.of(f"Took on the {name} Persona"),
        store,
    )
    step = Step(f"{sheet.name} now gains Chi as the {name} Persona too.", "Persona")
    return Change(paid.sheet, (*prices[store].steps, *paid.steps, step))


def significator(sheet: Sheet) -> Card | None:
    """Return the Wyrd Tarot card that a Significator has chosen."""
    try:
        return card(sheet.chosen(Facet.ENIGMA))
    except T13Error:
        return None


def signify(sheet: Sheet) -> Change:
    """Pay for some other card to be played as a Significator's own.

    >>> import t13book as t13
    >>> from t13book.character import cores
    >>> rook = t13.sample("Rook the Red")
    >>> rook = rook.edit(core="Significator", chosen={"Significator": "QH"})
    >>> rook.chi - cores.signify(rook).sheet.chi
    12
    """
    _require(sheet, Facet.ENIGMA)
    chosen = significator(sheet)
    if not chosen:
        raise T13Error(f"Choose the Wyrd Tarot card of {sheet.name} first, under Details.")
    paid = ledger.spend(sheet, chosen.face, Reason.EFFECT.of(f"Played a card as the {chosen}"))
    price = Step(f"Any card can be the {chosen}, for its face value: {chosen.face} Chi.", "Core")
    name = tarot.side(chosen, crossed=False).name
    effect = Step(f"That card is played as Wyrd Tarot: {name} ({chosen}).", "Wyrd Tarot")
    return Change(paid.sheet, (price, *paid.steps, effect))


def _require(sheet: Sheet, core: Facet) -> None:
    if core not in sheet.cores:
        raise T13Error(f"Only a {core.lore.core.name} can do that, and {sheet.name} is not one.")
