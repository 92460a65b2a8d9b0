"""A proxy that holds everything back, each way, as a poor mobile connection does."""

import queue
import threading
import time
from contextlib import suppress

from tests.browser.proxy import Proxy


class SlowLink(Proxy):
    """It lags only once `slow` is set, so that a page can load at full speed."""

    def __init__(self, site, lag):
        self.lag, self.slow = lag, False
        super().__init__(site)

    def _pass(self, source, sink, direction):
        super()._pass(_Late(source, self), sink, direction)


class _Late:
    """Reads at once and hands on later, so that the delays do not add up."""

    def __init__(self, source, link):
        self._queue = queue.SimpleQueue()
        threading.Thread(target=self._read, args=(source, link), daemon=True).start()

    def _read(self, source, link):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                self._queue.put((time.monotonic() + (link.lag if link.slow else 0), data))
        self._queue.put((0, b""))

    def recv(self, _):
        due, data = self._queue.get()
        time.sleep(max(0, due - time.monotonic()))
        return data
