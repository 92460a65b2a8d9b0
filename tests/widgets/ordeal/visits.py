"""Opening the Ordeal panel, and setting its table for a test."""

from t13book.ordeal import referee
from t13book.widgets import Book, OrdealPanel
from tests.user import User, label_of

ISOLDE, CORVIN = "Isolde Marsh", "Corvin Ash"
QUICK = "Quick play: make routine choices, and Extras' turns, without asking"


def logged(user):
    """Every step of the log, folded away or not."""
    return " ".join(line.text for line in user.panel.sitting.live.log())


def visitor(folder, query="", stored=None, **options):
    return User(OrdealPanel(Book(folder), seed=1, **options)).arrive(query, stored)


def board(user):
    return user.panel.sitting.live.state.board


def deal(user, **piles):
    """Put known cards on the table, as the Referee."""
    where = {"wild": ("Wild Pool", ""), "top": ("Top of the deck", "")}
    where |= {"isolde": ("Pool", ISOLDE), "corvin": ("Pool", CORVIN)}
    for key, typed in piles.items():
        pile, who = where[key]
        user.panel.sitting.rule(lambda s, p=pile, t=typed, n=who: referee.set_cards(s, p, t, n))
    user.panel.refresh()
    return user


def finish(user):
    while not user.panel.sitting.state.outcome:
        user.press("Choose for me" if user.offers("Choose for me") else "Play on")
        assert not user.error
    return user


def seat_links(user):
    user.press("Seats").fill("The computer plays Corvin", False).press("Make seat links")
    links = {
        label_of(one): one["data-link"].partition("?")[2] for one in user.select("[data-link]")
    }
    return [links[f"Copy the link for {name}"] for name in (ISOLDE, CORVIN)]
