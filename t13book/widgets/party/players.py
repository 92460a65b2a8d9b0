"""The players' links."""

from urllib.parse import urlencode

from markupsafe import Markup

from t13book.store.host import is_host, is_rationed
from t13book.widgets.book import Book
from t13book.widgets.kit import action
from t13book.widgets.party.drawing import TEMPLATES


class Players:
    def __init__(self, book: Book) -> None:
        self.book, self._replaced = book, ""

    @action
    def make_links(self, renew: str = "") -> None:
        self.book.table.as_referee(keeping_secrets=True)
        self.book.table.links.hand_out(self.book.party, renew)
        self._replaced = renew

    def _login(self) -> dict[str, str]:
        """Return the token that another's server, such as Binder, asks for. Ours asks for none."""
        token = self.book.browser.query.get("token")
        return {"token": token} if token and not (is_host() or is_rationed()) else {}

    def draw(self) -> Markup:
        links, login = self.book.table.links, self._login()
        held, referees = links.players(), links.referees()
        return TEMPLATES.render(
            "players.html",
            book=self.book,
            queries={key: urlencode({"player": secret} | login) for key, secret in held.items()},
            own=urlencode({"tab": "Party", "referee": referees} | login) if referees else "",
            replaced=self._replaced,
        )
