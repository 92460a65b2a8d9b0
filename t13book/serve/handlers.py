"""What the server answers with: pages, their sockets and refusals."""

import secrets
from typing import Any
from urllib.parse import urlsplit

from tornado import web
from voila.handler import BaseVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from t13book.serve.addresses import Addresses
from t13book.serve.demo import MOST_PAGES_EACH, Guests
from t13book.serve.embedding import is_embedded, might_be_embedded
from t13book.serve.pages import WORKBOOK, Pages, Spare, new_kernel_id
from t13book.store.host import HOST_VARIABLE, HOSTS_APPS_VARIABLE, RATIONED_VARIABLE

_THEMES = {"dark": "dark", "JupyterLab Dark": "dark"}
_GUEST_COOKIE, _HOST_COOKIE = "t13book-guest", "t13book-host"
_RETRY_SECONDS = 30


class NotFound(BaseVoilaHandler):
    @web.authenticated
    def get(self) -> None:
        raise web.HTTPError(404)


class Page(BaseVoilaHandler):
    """Runs one of our notebooks for a visitor, if there is room."""

    def initialize(
        self, pages: Pages, spare: Spare | None, guests: Guests | None, host_key: str, **rest: Any
    ) -> None:
        super().initialize(**rest)
        self.pages, self.spare, self.guests, self.host_key = pages, spare, guests, host_key
        self.addresses = Addresses(pages.kernels.options, self.settings["voila"].port)
        self.left = False

    @web.authenticated
    async def get(self, path: str) -> None:
        if path not in self.pages.paths:
            raise web.HTTPError(404)
        if is_embedded(self.request.headers):
            raise web.HTTPError(403, "t13book opens only in a tab of its own.")
        self.set_header("Cache-Control", "no-store")
        kernels, theme = self.pages.kernels, _THEMES.get(self.get_argument("theme", ""))
        guest = ""
        if self.guests:
            guest = self._name_guest()
            # No cookie of ours comes with a request that another site embeds.
            if might_be_embedded(self.request.headers) and not self.get_cookie(_GUEST_COOKIE):
                self.write(self.render_template("doorstep.html"))
                return None
            if self._has_their_share(guest):
                await kernels.end_longest_gone(self.guests.kernels_of(guest))
        await kernels.make_room()
        if self._has_their_share(guest):
            return self._refuse("too-many.html", 429, MOST_PAGES_EACH)
        kernel_id = await self._preheated() if path == WORKBOOK and not theme else None
        if kernel_id is None:
            kernel_id = new_kernel_id()
            if not kernels.admit(kernel_id):
                return self._refuse("full.html", 503, kernels.options.most_kernels)
            env = self.guests.environment(guest, kernel_id) if self.guests else self._standing()
            address = self.addresses.for_links(self.request.host_name)
            async for html in self.pages.render(path, kernel_id, theme, env, address):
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

    def _name_guest(self) -> str:
        # Signed, so that a visitor cannot choose the name of their folder.
        guest = (self.get_signed_cookie(_GUEST_COOKIE) or b"").decode() or secrets.token_hex(16)
        self.set_signed_cookie(_GUEST_COOKIE, guest, httponly=True, samesite="Lax")
        return guest

    def _has_their_share(self, guest: str) -> bool:
        return self.guests is not None and len(self.guests.kernels_of(guest)) >= MOST_PAGES_EACH

    def _standing(self) -> dict[str, str]:
        """Return what tells a kernel that its visitor is not the host, if that is so."""
        if not self.host_key or self.get_signed_cookie(_HOST_COOKIE):
            return {}
        if secrets.compare_digest(self.get_argument("host", "").encode(), self.host_key.encode()):
            self.set_signed_cookie(_HOST_COOKIE, "1", httponly=True, samesite="Lax")
            return {}
        own = self.addresses.own
        there_already = urlsplit(own).netloc == self.request.host
        apps = "" if there_already else f"{own}voila/render/apps/"
        return {HOST_VARIABLE: "0", HOSTS_APPS_VARIABLE: apps, RATIONED_VARIABLE: "1"}

    def _refuse(self, template: str, status: int, most: int) -> None:
        self.set_status(status)
        self.set_header("Retry-After", _RETRY_SECONDS)
        self.write(self.render_template(template, most=most, seconds=_RETRY_SECONDS))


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
