import pytest

from t13book.store.host import HOST_VARIABLE, RATIONED_VARIABLE
from t13book.widgets import Book, PartyPanel
from t13book.widgets.party.player_page import PlayerPage
from tests.user import User


@pytest.fixture(autouse=True)
def _nobody_is_the_host(monkeypatch):
    for variable in (HOST_VARIABLE, RATIONED_VARIABLE):
        monkeypatch.delenv(variable, raising=False)


@pytest.fixture
def referee(folder):
    """The Party tab, with Mara Quill and Ser Anwen in the party."""
    user = User(PartyPanel(Book(folder))).arrive()
    return user.fill("Mara Quill", True).fill("Ser Anwen", True).press("Done")


@pytest.fixture
def link(referee):
    """Return the query of a player's link, as the Referee copies it."""

    def copy(name):
        referee.press("Players")
        if referee.offers("Make the links"):
            referee.press("Make the links")
        address = referee.control(f"Copy the link for {name}")["data-link"]
        referee.press("Table")
        return address.removeprefix("player.ipynb")

    return copy


@pytest.fixture
def player(folder, link):
    return lambda name: User(PlayerPage(Book(folder))).arrive(link(name))
