"""Starting the installed command, and visiting its pages."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sysconfig
import time
from types import SimpleNamespace
from urllib import request
from urllib.error import HTTPError
from urllib.parse import urlsplit

import psutil

COMMAND = shutil.which("t13book", path=sysconfig.get_path("scripts"))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return result


class Site:
    """A running `t13book`, started outside the checkout with its own roster."""

    def __init__(self, folder, *args, port=None, command=(COMMAND,), env=None):
        self.folder = folder
        self.port = port or free_port()
        self.log = folder.parent / f"server-{time.monotonic_ns()}.log"
        options = ["--no-browser", "--port", str(self.port), *self._roster_options()]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, *args, *options], stdout=log, stderr=log, cwd=folder.parent, env=env
            )
        self.address = eventually(self._announced, 60)[0]
        self.root = "http://" + urlsplit(self.address).netloc

    def _roster_options(self):
        return ["--characters", str(self.folder)]

    def _announced(self):
        assert self.process.poll() is None, self.log.read_text()
        return re.search(r"http://127\.0\.0\.1:\d+/\S*", self.log.read_text())

    def url(self, page, query=""):
        """The address of `apps/NAME`, given NAME, or of any other notebook, given its path."""
        return f"{self.root}/voila/render/{page if '/' in page else 'apps/' + page}.ipynb{query}"

    def kernels(self):
        return [child for child in psutil.Process(self.process.pid).children() if running(child)]

    def stop(self, how=signal.SIGINT):
        if self.process.poll() is None:
            self.process.send_signal(how)
            self.process.wait(60)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop(signal.SIGTERM)


class Client:
    """A visitor with cookies but no browser, for what is too slow or too rude to do with one."""

    def __init__(self, site):
        self.site = site
        self._opener = request.build_opener(request.ProxyHandler({}), request.HTTPCookieProcessor())

    def get(self, url, data=None, **headers):
        """Follow redirects, and return the last answer with its `status`, `url` and `text`."""
        try:
            answer = self._opener.open(request.Request(url, data, headers), timeout=180)
        except HTTPError as refusal:
            answer = refusal
        with answer:
            text = answer.read().decode(errors="replace")
        return SimpleNamespace(status=answer.status, url=answer.url, text=text)

    def visit(self, page, query=""):
        """Load a page that shows a panel, and return its kernel's id."""
        answer = self.get(self.site.url(page, query))
        assert "application/vnd.jupyter.widget-view+json" in answer.text, answer.status
        return re.search(r'"kernelId": "([^"]+)"', answer.text)[1]

    def leave(self, kernel_id):
        """Send what a tab sends as it closes."""
        url = f"{self.site.root}/voila/api/shutdown/{kernel_id}"
        assert self.get(url, b"_xsrf=1", Cookie="_xsrf=1").status == 204


def jupyter_at_home(home, **more):
    """An environment in which Jupyter neither reads nor writes the real user's settings."""
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    return {**os.environ, **dict.fromkeys(folders, str(home / "jupyter")), **more}


def running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def press(page, name, nth=0):
    """Click a button, and wait for the kernel's answer to be drawn."""
    page.get_by_role("button", name=name, exact=True).nth(nth).click()
    settle(page)


def settle(page):
    """Wait for the answer. A person would then read it, so the next click is no double click."""
    page.wait_for_function(
        """() => {
            if (document.querySelector(".t13 [aria-busy]")) return false;
            delete globalThis.t13Person?.press;
            return true;
        }"""
    )


def overflow(page):
    """Pixels by which the page could be scrolled sideways."""
    return page.evaluate(
        """Math.max(...[document.documentElement, document.querySelector("#rendered_cells"),
            ...document.querySelectorAll(".t13.panel")]
            .map(e => e ? e.scrollWidth - e.clientWidth : 0))"""
    )
