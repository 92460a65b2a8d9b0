"""The Chi that a Persona earns in an Ordeal.

`Turn.stir` notes a trigger as it happens. It is paid when the Moment ends or, if paying would give
a hidden card away, when the Round does.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from t13book.character import Sheet, gains
from t13book.character.annexes import AnnexSheet
from t13book.combat.opening import style_of
from t13book.ordeal.board import Board
from t13book.ordeal.pieces import PREPARING, Part
from t13book.ordeal.run import Turn
from t13book.rules.cards import Card, Suit
from t13book.rules.facets import Facet
from t13book.rules.spaces import Firing
from t13book.rules.wounds import Mode, WoundLevel


class Deed(NamedTuple):
    """One use of an Action's cards. `facet` and `mode` are those of its attack, if it is one."""

    board: Board
    name: str
    part: Part
    source: AnnexSheet | None
    facet: Facet | None
    mode: Mode | None

    def has(self, suit: Suit) -> bool:
        return any(one.suit is suit for one in self.part.cards)

    @property
    def prepares(self) -> bool:
        return self.part.use in (*PREPARING, "wall")


def _wields(deed: Deed) -> bool:
    held = deed.source and deed.source.holder
    return bool(held and (held.size or held.soak or held.mode is Mode.PHYSICAL))


def _aids(deed: Deed) -> bool:
    helped = deed.part.target if deed.part.use in ("prepare", "heal", "lead") else ""
    return helped != deed.name and helped in deed.board.allies(deed.name)


def _distracts(deed: Deed) -> bool:
    return any(WoundLevel.limit_of(one.face) is WoundLevel.DISTRACT for one in deed.part.cards)


def _echoes(deed: Deed) -> bool:
    last = deed.board.deck.discards[-1:]
    return any(a.suit is b.suit or a.face == b.face for a in last for b in deed.part.cards)


_DEEDS: dict[Facet, Callable[[Deed], bool]] = {
    Facet.AWE: lambda deed: deed.mode is Mode.PSYCH,
    Facet.BURDEN: _wields,
    Facet.DOMINION: _aids,
    Facet.ENIGMA: _distracts,
    Facet.FURY: lambda deed: bool(deed.facet) and deed.has(Suit.CLUBS),
    Facet.HERESY: lambda deed: bool(deed.facet) and deed.has(Suit.HEARTS),
    Facet.JEER: _echoes,
    Facet.KEY: lambda deed: deed.prepares and deed.has(Suit.SPADES),
    Facet.LIBERTY: lambda deed: deed.prepares and deed.has(Suit.HEARTS),
    Facet.ORTHODOX: lambda deed: (
        (deed.prepares or deed.facet is Facet.ORTHODOX) and deed.has(Suit.DIAMONDS)
    ),
    Facet.PHOENIX: lambda deed: deed.part.use == "heal" and deed.has(Suit.HEARTS),
    Facet.TRIAL: lambda deed: deed.has(Suit.SPADES),
    Facet.VIRTUE: lambda deed: not deed.facet,
    Facet.WYRD: lambda deed: deed.facet is Facet.WYRD or (deed.prepares and deed.has(Suit.CLUBS)),
    Facet.YONDER: lambda deed: bool(deed.facet) and deed.part.how in list(Firing),
    Facet.ZEAL: lambda deed: not (deed.facet or deed.prepares) and deed.has(Suit.DIAMONDS),
}


def watch_use(run: Turn, part: Part) -> None:
    """Note each Persona that a use of the acting player's cards suits."""
    board, name, source = run.board, run.action.who, run.source
    if source and source.holder and (maker := source.holder.maker):
        run.stir(maker.name, Facet.CRAFT)
    for persona in run.actor.sheet.personas:
        if persona in _DEEDS and run.may_earn(name, persona):
            facet, mode = style_of(board, part.attack) if part.attack else (None, None)
            if _DEEDS[persona](Deed(board, name, part, source, facet, mode)):
                run.stir(name, persona, secret=board.face_down(part))


def watch_discard(run: Turn, name: str, gone: Iterable[Card]) -> None:
    """Note a Fiend who has thrown away only cards that are lower than their best."""
    if max(one.face for one in gone) < max((one.face for one in run.who(name).pool), default=0):
        run.stir(name, Facet.SIN, secret=True)


def persona_triggers(sheet: Sheet) -> dict[Facet, gains.Trigger]:
    named = {f"{facet.lore.persona} Persona, in an Ordeal": facet for facet in sheet.personas}
    return {named[one.source]: one for one in gains.triggers(sheet) if one.source in named}


def pay(run: Turn, name: str, persona: Facet) -> None:
    if trigger := persona_triggers(run.who(name).sheet).get(persona):
        run.say(f"{name}'s {persona.lore.persona} Persona pays for {trigger.when}.", "Persona")
        run.change(name, gains.earn(run.who(name).sheet, trigger.name))


def pay_personas(run: Turn, round_over: bool = False) -> None:
    """Pay what has been earned in the open and, once a Round is over, in secret too."""
    for name, player in run.board.players.items():
        kept = player.ongoing
        if not (kept.due or (round_over and (kept.secret or kept.earned))):
            continue
        for persona in (*kept.due, *kept.secret * round_over):
            pay(run, name, persona)
        if round_over:
            run.keep(name, due=(), secret=(), earned=())
        else:
            run.keep(name, due=(), earned=tuple(dict.fromkeys((*kept.earned, *kept.due))))
