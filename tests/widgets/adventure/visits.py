"""Opening the workbook at an adventure, and ending its Ordeals quickly."""

from t13book.ordeal import referee
from t13book.widgets import Book, Workbook
from tests.user import User

HESTER, CRAKE = "Hester Vane", "Silas Crake"


def visitor(folder, query="tab=Party&view=Adventure", stored=None):
    return User(Workbook(Book(folder))).arrive(query, stored)


def with_the_ready_party(folder):
    return visitor(folder).press("The Wrong Light").press("Use these characters")


def table(user):
    return user.panel.panels["Ordeal"].sitting


def rule(user, ruling, *args):
    table(user).rule(lambda state: ruling(state, *args))
    user.panel.panels["Ordeal"].refresh()
    return user


def foes_leave(user):
    """End the Ordeal at the table, with the first side as its winners."""
    board = table(user).board
    for name in [name for name in board.players if board.side(name) != board.setup.sides[0]]:
        if not table(user).state.outcome and not table(user).board.players[name].out:
            rule(user, referee.leave, name)
    assert table(user).state.outcome
    return user
