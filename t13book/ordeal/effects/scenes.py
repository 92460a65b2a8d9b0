"""What comes back with a new Scene or Stage."""

from t13book.character import ledger, limited
from t13book.character.kinds import Span
from t13book.character.ledger_lines import Reason
from t13book.ordeal.run import Turn
from t13book.rules.facets import Facet


def begin_span(run: Turn, name: str, span: Span) -> None:
    if (renewed := limited.renew(run.who(name).sheet, span)).steps:
        run.change(name, renewed)
    sheet = run.who(name).sheet
    if span is Span.SCENE and Facet.ZEAL in sheet.cores:
        run.say(f"{name} is a Meddler, whose Twist comes back.", "Core")
        run.change(name, ledger.receive(sheet, 1, Reason.NEW_SCENE.of(), ledger.Store.TWISTS))
