"""Serving the apps and lessons with Voila."""

import asyncio
import logging
import secrets
import signal
import threading
import webbrowser
from typing import Any
from urllib.parse import urlencode

from jupyter_server.base.handlers import path_regex
from tornado.ioloop import IOLoop, PeriodicCallback
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from t13book.core.bundled import bundled
from t13book.core.errors import T13Error
from t13book.serve.addresses import Addresses
from t13book.serve.demo import Guests
from t13book.serve.environment import prepare
from t13book.serve.handlers import NotFound, Page, Socket
from t13book.serve.kernels import Kernels
from t13book.serve.login import Gate
from t13book.serve.options import Options
from t13book.serve.pages import WORKBOOK, Pages, Spare

_KERNEL = r"/api/kernels/(?P<kernel_id>\w+-\w+-\w+-\w+-\w+)"
# Voila has other routes, and one of them answers without the token. Our pages need only these.
_OPEN_ROUTES = {
    "/",
    "/login",
    f"/voila/tree{path_regex}",
    "/voila/render/(.*)",
    "/voila/static/(.*)",
    "/voila/templates/(.*)",
    "/voila/labextensions/(.*)",
    "/voila/api/themes/(.*)",
    "/voila/api/shutdown/(.*)",
    _KERNEL,
    f"{_KERNEL}/channels",
}
_STOP_SIGNALS = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]


class Server(Voila):
    """Voila with our pages, limits and login."""

    def __init__(self, options: Options) -> None:
        super().__init__(config=_config(options))
        self.options = options
        # A second secret, in the host's link alone.
        self.host_key = secrets.token_hex(8) if options.shares_roster else ""
        self.guests: Guests | None = None
        self.spare: Spare | None = None
        self._stopping = False

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        # Jupyter's own login and error pages need files that Voila does not serve.
        return settings | {"jinja2_env": settings["voila_jinja2_env"]}

    def init_handlers(self) -> list[Any]:
        self.kernel_manager.options = self.options
        pages = Pages(self)
        self.spare = Spare(pages) if self.options.preheats else None
        if self.options.demo:
            self.guests = Guests(self.options.orphan_seconds, self.kernel_manager.in_use)
        shared = {"voila_configuration": self.voila_configuration}
        page = dict(
            shared, pages=pages, spare=self.spare, guests=self.guests, host_key=self.host_key
        )
        ours = {TornadoVoilaHandler: (Page, page), VoilaKernelWebsocketHandler: (Socket,)}
        routes = [
            (pattern, *ours.get(handler[0], handler))
            for pattern, *handler in super().init_handlers()
            if pattern in _OPEN_ROUTES
        ]
        return [*routes, (".*", NotFound, shared)]

    def launch_browser(self) -> None:
        """Voila calls this once it is listening."""
        for number in _STOP_SIGNALS:
            if signal.getsignal(number) is not signal.SIG_IGN or number == signal.SIGINT:
                signal.signal(number, self._handle_signal_stop)
        PeriodicCallback(self._sweep, 1000 * min(self.options.orphan_seconds / 4, 10)).start()
        if self.spare:
            IOLoop.current().add_callback(self.spare.heat)
        addresses = Addresses(self.options, self.port)
        query = _query(host=self.host_key, token=self.token)
        address = f"{addresses.own}voila/render/{WORKBOOK}{query}"
        print(f"t13book is running at {address}", *self._advice(addresses), sep="\n", flush=True)
        if self.options.open_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    def _advice(self, addresses: Addresses) -> list[str]:
        options, lines = self.options, []
        if self.host_key:
            lines.append("Keep that link to yourself: it can take the Referee's seat.")
        if not options.private:
            lines += addresses.invitations(_query(token=self.token))
        if options.characters:
            lines.append(f"Characters are kept in {options.characters.resolve()}")
        else:
            lines.append("Each visitor gets a private, temporary copy of the samples.")
        return [*lines, "Press Ctrl-C to stop."]

    async def _sweep(self) -> None:
        await self.kernel_manager.sweep()
        if self.spare:
            await self.spare.sweep()
        if self.guests:
            self.guests.sweep()

    def _handle_signal_stop(self, *_: object) -> None:
        # A second Ctrl-C must not cut short the shutting down of kernels.
        if not self._stopping:
            self._stopping = True
            loop = asyncio.get_event_loop()
            loop.call_soon_threadsafe(IOLoop.current().add_callback, self._wind_down)

    async def _wind_down(self) -> None:
        # Pages that are cut off while loading would each log a traceback.
        logging.disable()
        try:
            self.kernel_manager.closed = True
            if self.spare:
                await self.spare.stop()
            await self.kernel_manager.shutdown_all()
        finally:
            IOLoop.current().stop()


def _query(**parameters: str) -> str:
    given = {name: value for name, value in parameters.items() if value}
    return f"?{urlencode(given)}" if given else ""


def _config(options: Options) -> Config:
    config = Config()
    config.Voila.update(
        ip=options.ip,
        port=options.port,
        open_browser=True,
        log_level="ERROR",
        token=secrets.token_hex(12) if options.share else "",
        identity_provider_class=Gate,
        # A voila.json or voila.py in the current folder is not ours to obey.
        config_file_paths=[],
        # With no token, only the Host header tells the user's own page from another site's.
        tornado_settings={
            "allow_remote_access": not options.private,
            "log_function": lambda _: None,
        },
    )
    config.VoilaConfiguration.update(
        template="t13book", allow_template_override="NO", multi_kernel_manager_class=Kernels
    )
    config.IdentityProvider.cookie_options = {"samesite": "Lax"}
    # A restarted kernel has none of its page's widgets.
    config.KernelManager.autorestart = False
    return config


def serve(options: Options) -> None:
    """Run until interrupted."""
    prepare(options.characters)
    logging.getLogger("tornado").setLevel(logging.ERROR)
    server = Server.instance(options)
    try:
        server.initialize([str(bundled("notebooks"))])
        server.start()
    except OSError as error:
        raise T13Error(f"Cannot listen on {options.ip}: {error.strerror}.") from None
    finally:
        if server.guests:
            server.guests.close()
