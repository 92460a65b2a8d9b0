"""The effects that wait on the story, so that someone must say when they happen."""

from t13book.character.kinds import Span
from t13book.core.errors import T13Error
from t13book.ordeal.board import Board
from t13book.ordeal.effects import personas
from t13book.ordeal.effects.scenes import begin_span
from t13book.ordeal.game import Ordeal
from t13book.ordeal.kinds import Earning
from t13book.ordeal.referee.ruling import Changed, Ruling, ruled
from t13book.rules.facets import Facet


def why_not_earn(board: Board, name: str, persona: Facet) -> str:
    kept, title = board.players[name].ongoing, persona.lore.persona
    if persona not in board.who(name).sheet.personas:
        return f"{name} has no {title} Persona."
    paid = board.setup.earning is Earning.ROUND and persona in (*kept.earned, *kept.due)
    return f"The {title} Persona has earned its Chi for this Round." * paid


def earn_chi(state: Ordeal, who: str, persona: str) -> Changed:
    """Pay a Persona for something that the table could not see, or has yet to pay for."""
    name, facet = state.board.who(who).name, Facet.named(persona, "persona")

    def change(run: Ruling) -> None:
        if reason := why_not_earn(run.board, name, facet):
            raise T13Error(reason)
        personas.pay(run, name, facet)
        kept = run.player(name).ongoing
        secret = list(kept.secret)
        if facet in secret:
            secret.remove(facet)
        run.keep(name, secret=tuple(secret), earned=tuple(dict.fromkeys((*kept.earned, facet))))

    return ruled(state, change)


def new_scene(state: Ordeal) -> Changed:
    """Give everyone back what works once a Scene."""

    def change(run: Ruling) -> None:
        run.note("begins a new Scene")
        for name in run.board.present():
            begin_span(run, name, Span.SCENE)

    return ruled(state, change)
