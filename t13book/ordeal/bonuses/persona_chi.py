"""The Chi that a Persona earns in an Ordeal.

`Turn.stir` notes a trigger as it happens. It is paid when the Moment ends or, if paying would give
a hidden card away, when the Round does.
"""

from t13book.character import gains
from t13book.character.model.held import PERSONAS
from t13book.character.sheet import Sheet
from t13book.character.uses import use_hooks
from t13book.combat.attacks.declaring import style_of
from t13book.ordeal.state.events import Deed, Event, earns
from t13book.ordeal.state.pieces import PREPARING, Part
from t13book.ordeal.state.run import Turn
from t13book.rules.cards import Card
from t13book.rules.facets import Facet
from t13book.rules.spaces import Firing

_SHOTS = frozenset(Firing)


def watch_use(run: Turn, part: Part) -> None:
    """Note each Persona that a use of the acting player's cards suits."""
    board, name, source = run.board, run.action.who, run.source
    if source and source.holder and source.holder.maker:
        run.stir(source.holder.maker.name, Event(Deed.HAS_A_CREATION_USED))
    if not earns.held_by(run.actor.sheet):
        return
    facet, mode = style_of(board, part.attack) if part.attack else (None, None)
    helped = part.target if part.use in ("prepare", "heal", "lead") else name
    event = Event(
        Deed.PLAYS,
        part.cards,
        use=part.use,
        prepares=part.use in (*PREPARING, "wall"),
        source=source,
        facet=facet,
        mode=mode,
        at_range=facet is not None and part.how in _SHOTS,
        for_ally=helped != name and helped in board.allies(name),
        follows=board.deck.discards[-1] if board.deck.discards else None,
    )
    run.stir(name, event, secret=board.face_down(part))


def watch_discard(run: Turn, name: str, gone: tuple[Card, ...]) -> None:
    run.stir(name, Event(Deed.DISCARDS, gone, run.who(name).pool), secret=True)


def persona_triggers(sheet: Sheet) -> dict[Facet, gains.Trigger]:
    """Return what each of someone's Personas pays for in an Ordeal."""
    return {
        Facet(held.effect.key): gains.priced(sheet, occasion)
        for held, occasions in use_hooks.occasions.named(sheet, sheet)
        for occasion in occasions
        if occasion.in_ordeal
    }


def pay(run: Turn, name: str, persona: Facet) -> None:
    sheet = run.who(name).sheet
    if trigger := persona_triggers(sheet).get(persona):
        run.say(f"{name}'s {PERSONAS[persona].title} pays for {trigger.when}.", "Persona")
        run.change(name, gains.take(sheet, trigger))


def pay_personas(run: Turn, round_over: bool = False) -> None:
    """Pay what has been earned in the open and, once a Round is over, in secret too."""
    for name, player in run.board.players.items():
        kept = player.ongoing
        owed = (*kept.due, *kept.secret) if round_over else kept.due
        for persona in owed:
            pay(run, name, persona)
        if round_over and (owed or kept.earned):
            run.keep(name, due=(), secret=(), earned=())
        elif owed:
            run.keep(name, due=(), earned=tuple(dict.fromkeys((*kept.earned, *kept.due))))
