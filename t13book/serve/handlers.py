"""What the server answers with: pages, their sockets and refusals."""

import secrets
from typing import Any

from tornado import web
from voila.handler import BaseVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from t13book.serve.demo import Guests
from t13book.serve.pages import WORKBOOK, Pages, Spare, new_kernel_id

_THEMES = {"dark": "dark", "JupyterLab Dark": "dark"}
_GUEST_COOKIE = "t13book-guest"
_RETRY_SECONDS = 30


class NotFound(BaseVoilaHandler):
    @web.authenticated
    def get(self) -> None:
        raise web.HTTPError(404)


class Page(BaseVoilaHandler):
    """Runs one of our notebooks for a visitor, if there is room."""

    def initialize(
        self, pages: Pages, spare: Spare | None, guests: Guests | None, **rest: Any
    ) -> None:
        super().initialize(**rest)
        self.pages, self.spare, self.guests = pages, spare, guests
        self.left = False

    @web.authenticated
    async def get(self, path: str) -> None:
        if path not in self.pages.paths:
            raise web.HTTPError(404)
        self.set_header("Cache-Control", "no-store")
        kernels, theme = self.pages.kernels, _THEMES.get(self.get_argument("theme", ""))
        await kernels.make_room()
        kernel_id = await self._preheated() if path == WORKBOOK and not theme else None
        if kernel_id is None:
            if not kernels.admit(kernel_id := new_kernel_id()):
                return self._full()
            async for html in self.pages.render(path, kernel_id, theme, self._roster(kernel_id)):
                self.write(html)
                self.flush()
        kernels.note_use(kernel_id)
        if self.left:
            await kernels.end(kernel_id)
        return None

    def on_connection_close(self) -> None:
        self.left = True

    async def _preheated(self) -> str | None:
        """Send the spare workbook, and return its kernel, if it is there and in good order."""
        taken, kernels = self.spare and self.spare.take(), self.pages.kernels
        if not taken:
            return None
        kernel_id, page = taken
        try:
            html = await page
        except Exception:
            # Its kernel has been ended. A fresh one will either work or show what is wrong.
            return None
        if (
            kernel_id not in kernels
            or await kernels.died(kernel_id)
            or not kernels.admit(kernel_id)
        ):
            await kernels.end(kernel_id)
            return None
        self.write(html)
        return kernel_id

    def _roster(self, kernel_id: str) -> dict[str, str]:
        if self.guests is None:
            return {}
        # Signed, so that a visitor cannot choose the name of their folder.
        guest = (self.get_signed_cookie(_GUEST_COOKIE) or b"").decode() or secrets.token_hex(16)
        self.set_signed_cookie(_GUEST_COOKIE, guest, httponly=True, samesite="Lax")
        return self.guests.environment(guest, kernel_id)

    def _full(self) -> None:
        self.set_status(503)
        self.set_header("Retry-After", _RETRY_SECONDS)
        most = self.pages.kernels.options.most_kernels
        self.write(self.render_template("full.html", most=most, seconds=_RETRY_SECONDS))


class Socket(VoilaKernelWebsocketHandler):
    """A page's line to its kernel, which notes when a person uses it."""

    async def open(self, kernel_id: str) -> None:
        # A reply is several small messages, and TCP would hold the later ones back for 40 ms.
        self.set_nodelay(True)
        self.kernel_manager.note_socket(kernel_id, self, True)
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        if b'"event":"tick"' not in (message.encode() if isinstance(message, str) else message):
            self.kernel_manager.note_use(self.kernel_id)
        super().on_message(message)

    def on_close(self) -> None:
        self.kernel_manager.note_socket(self.kernel_id, self, False)
        super().on_close()
