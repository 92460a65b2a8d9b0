"""A proxy on loopback that can fail in the ways that real ones, and Wi-Fi, do."""

import socket
import socketserver
import threading
from contextlib import suppress

BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Proxy(socketserver.ThreadingTCPServer):
    """Set `refusal` to answer new connections with it, or `loses` to "requests" or "answers"."""

    daemon_threads = True

    def __init__(self, site, strip=None):
        super().__init__(("127.0.0.1", 0), None)
        self.site, self.strip = site, strip
        self.refusal, self.loses, self._ends = None, None, []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def url(self, page, query=""):
        return self.site.url(page, query).replace(
            f":{self.site.port}/", f":{self.server_address[1]}/"
        )

    def finish_request(self, near, _):
        if self.refusal is not None:
            near.recv(1 << 16)
            near.sendall(self.refusal)
            return
        with socket.create_connection(("127.0.0.1", self.site.port)) as far:
            self._ends += [near, far]
            threading.Thread(target=self._pass, args=(far, near, "answers"), daemon=True).start()
            self._pass(near, far, "requests")

    def _pass(self, source, sink, direction):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if self.loses != direction:
                    sink.sendall(data.replace(self.strip, b"") if self.strip else data)
        _hang_up(sink)

    def cut(self, refusal=b""):
        self.refusal = refusal
        while self._ends:
            _hang_up(self._ends.pop())

    def mend(self):
        self.refusal = self.loses = None

    def __exit__(self, *_):
        self.shutdown()
        self.cut()
        self.server_close()


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
