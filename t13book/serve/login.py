"""The token that a shared server asks for."""

import hmac
import os
import re
from pathlib import Path
from typing import Any

from jupyter_core.utils import ensure_async
from jupyter_server.auth.identity import IdentityProvider, User
from jupyter_server.auth.login import LoginFormHandler
from tornado.web import RequestHandler

from t13book.core.errors import T13Error
from t13book.store.folder import FOLDER_VARIABLE
from t13book.store.party.links import Links

_OUR_PATH = re.compile(r"/(?![/\\])[!-~]*")
_PLAYERS_PAGE, _PLAYER_COOKIE = "/voila/render/apps/player.ipynb", "t13book-player"
# What that page goes on to ask for. Another page's kernel cannot be reached without its id.
_PARTS_OF_A_PAGE = ("/api/kernels/", "/voila/api/", "/voila/labextensions/", "/voila/templates/")


class Login(LoginFormHandler):
    """Our own login page, which goes on to the very address that was asked for."""

    def _render(self, message: object = None) -> None:
        onward = self.get_argument("next", "/")
        page = self.get_template("login.html")  # type: ignore[no-untyped-call]
        self.write(
            page.render(refused=bool(message), next=onward, xsrf_token=self.xsrf_token.decode())
        )

    def _redirect_safe(self, url: str, default: str | None = None) -> None:
        # Jupyter's own check rewrites a query string that holds a colon.
        self.redirect(url if _OUR_PATH.fullmatch(url) else self.base_url)


def _is_a_players(handler: RequestHandler) -> bool:
    path, roster = handler.request.path, os.getenv(FOLDER_VARIABLE)
    if path != _PLAYERS_PAGE:
        return path.startswith(_PARTS_OF_A_PAGE) and bool(handler.get_signed_cookie(_PLAYER_COOKIE))
    try:
        known = roster and Links(Path(roster)).whose(handler.get_argument("player", ""))
    except T13Error:
        return False
    if known:
        handler.set_signed_cookie(_PLAYER_COOKIE, "1", httponly=True, samesite="Lax")
    return bool(known)


class Gate(IdentityProvider):
    """Lets in whoever has the token, or everyone when there is none.

    A player's link needs no token, and opens the player's page alone.
    """

    @property
    def auth_enabled(self) -> bool:
        return bool(self.token)

    async def get_user(self, handler: RequestHandler) -> User | None:
        user: User | None = await ensure_async(super().get_user(handler))
        if user is None and _is_a_players(handler):
            return self.generate_anonymous_user(handler)
        return user

    def get_handlers(self) -> list[tuple[str, Any]]:
        return [("/login", Login)] if self.token else []

    def process_login_form(self, handler: RequestHandler) -> User | None:
        """Accept the token, or the whole link that holds it."""
        typed = handler.get_body_argument("password", "").rpartition("token=")[2].partition("&")[0]
        matches = hmac.compare_digest(typed.strip().lower().encode(), str(self.token).encode())
        return self.generate_anonymous_user(handler) if matches else None
