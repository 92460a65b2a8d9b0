"""Serving the apps and lessons with Voila."""

import signal
import threading
import webbrowser
from pathlib import Path

from traitlets.config import Config
from voila.app import Voila

from t13book.core.bundled import bundled
from t13book.core.errors import T13Error
from t13book.serve.environment import prepare

WORKBOOK = "voila/render/apps/workbook.ipynb"
# A tab that closes frees its own kernel. This reaps those of browsers that were killed.
ORPHAN_SECONDS = 120


class Server(Voila):
    """Voila, announcing the workbook's address instead of its own."""

    opens_browser = True

    def launch_browser(self) -> None:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.ip) or str(self.ip)
        address = f"http://{f'[{host}]' if ':' in host else host}:{self.port}/{WORKBOOK}"
        print(f"t13book is running at {address}\nPress Ctrl-C to stop.", flush=True)
        if self.opens_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    def stop(self) -> None:
        # A second Ctrl-C must not cut short the shutting down of kernels.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        super().stop()


def serve(characters: Path, ip: str, port: int, open_browser: bool) -> None:
    """Run until interrupted."""
    prepare(characters)
    config = Config()
    config.Voila.update(ip=ip, port=port, open_browser=True, log_level="WARN")
    config.VoilaConfiguration.update(template="t13book", file_denylist=[".*"])
    config.MappingKernelManager.update(cull_idle_timeout=ORPHAN_SECONDS, cull_interval=30)
    server = Server.instance(config=config)
    server.opens_browser = open_browser
    server.initialize([str(bundled("notebooks"))])
    signal.signal(signal.SIGINT, server._handle_signal_stop)
    try:
        server.start()
    except OSError as error:
        raise T13Error(f"Cannot listen on {ip}: {error.strerror}.") from None
