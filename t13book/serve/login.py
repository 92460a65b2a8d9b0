"""The token that a shared server asks for."""

import hmac
import re
from typing import Any

from jupyter_server.auth.identity import IdentityProvider, User
from jupyter_server.auth.login import LoginFormHandler
from tornado.web import RequestHandler

_OUR_PATH = re.compile(r"/(?![/\\])[!-~]*")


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


class Gate(IdentityProvider):
    """Lets in whoever has the token, or everyone when there is none."""

    @property
    def auth_enabled(self) -> bool:
        return bool(self.token)

    def get_handlers(self) -> list[tuple[str, Any]]:
        return [("/login", Login)] if self.token else []

    def process_login_form(self, handler: RequestHandler) -> User | None:
        """Accept the token, or the whole link that holds it."""
        typed = handler.get_body_argument("password", "").rpartition("token=")[2].partition("&")[0]
        matches = hmac.compare_digest(typed.strip().lower().encode(), str(self.token).encode())
        return self.generate_anonymous_user(handler) if matches else None
