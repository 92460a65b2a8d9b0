"""A built static site, on the plainest of file hosts and under a sub-path."""

import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

PATH = "/games/t13/"


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, site, *args):
        self.site = site
        super().__init__(*args, directory=site.files)

    def translate_path(self, path):
        inside = path.startswith(PATH)
        return super().translate_path(path.removeprefix(PATH) if inside else "/nowhere")

    def do_GET(self):
        page = self.site.files / self.path.removeprefix(PATH).partition("?")[0]
        if not (self.site.first_code and page.suffix == ".html" and page.is_file()):
            return super().do_GET()
        start = 'class="cell" data-code="'
        text = page.read_text("utf-8").replace(start, start + self.site.first_code, 1)
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(text.encode())
        return None

    def copyfile(self, source, target):
        self.site.sent.append(Path(source.name))
        while chunk := source.read(65_536):
            if self.site.bits_a_second:
                with self.site.wire:
                    time.sleep(8 * len(chunk) / self.site.bits_a_second)
            target.write(chunk)

    def log_message(self, *_):
        pass


class StaticSite:
    """It has the addresses that `Site` has, so that one test can visit either.

    Attributes:
        files: The folder that is served.
        first_code: Python for each page to run before its own.
        bits_a_second: The speed of the one link that all downloads share, if it has a limit.
        sent: Each file that has been asked for.
    """

    def __init__(self, files, first_code=""):
        self.files, self.first_code = files, first_code
        self.bits_a_second, self.wire, self.sent = 0, threading.Lock(), []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, self))
        self.root = f"http://127.0.0.1:{self._server.server_port}{PATH}"
        self.address = self.url("workbook")
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    @property
    def folder(self):
        pytest.skip("A static site's roster is inside the browser.")

    def url(self, page, query=""):
        return f"{self.root}{page if '/' in page else 'apps/' + page}.html{query}"

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def is_kept_offline(page, builds=1):
    return page.evaluate(
        """async (builds) => {
            const { active, installing } = await navigator.serviceWorker.getRegistration() ?? {};
            const kept = await caches.keys();
            // Beside the builds is the snapshot of Python's memory.
            const snapshot = kept.find((name) => name.includes("snapshot"));
            if (!snapshot || !(await (await caches.open(snapshot)).keys()).length) return false;
            return active?.state === "activated" && !installing && kept.length === builds + 1;
        }""",
        builds,
    )
