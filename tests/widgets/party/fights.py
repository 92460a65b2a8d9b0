from t13book.ordeal import Entrant, Setup
from t13book.widgets import OrdealPanel
from tests.user import User


def start(book, name, **fields):
    sides = {"mara-quill": "Us", "rook-the-red": "Them"}
    entrants = [
        Entrant.of(sheet=book.sheet(key), key=key, side=side) for key, side in sides.items()
    ]
    panel = OrdealPanel(book, seed=1, setup=Setup.of(name=name, entrants=entrants, **fields))
    panel.sitting.live.save()
    return User(panel)
