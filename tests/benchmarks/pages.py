"""Timing pages in Chromium, ours and a bare Voila page alike."""

import json
import re
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib import request

import psutil

from tests.browser.site import eventually, free_port, jupyter_at_home

BASELINE = """import ipywidgets as w
button, label = w.Button(description="Count"), w.Label("0")
button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
w.VBox([button, label])"""

# From an event to the first paint after the page has changed and has nothing more to wait for.
_TIMED = """([element, value, ready]) => new Promise((done, fail) => {
  const root = document.querySelector("#rendered_cells") ?? document.body;
  const before = root.textContent;
  let asked = false;
  setTimeout(() => fail(new Error("Nothing answered.")), 60000);
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    const busy = root.querySelector("[aria-busy]");
    asked ||= busy;
    if (busy || !(asked || root.textContent !== before)) return;
    if (ready && !root.querySelector(ready)) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  });
  watcher.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
  if (value === null) return element.click();
  element.value = value;
  for (const kind of ["input", "change"]) element.dispatchEvent(new Event(kind, { bubbles: true }));
})"""


def timed(control, value=None, ready=""):
    """Click a control, or give it a value, and return the milliseconds until the repaint."""
    return control.page.evaluate(_TIMED, [control.element_handle(), value, ready])


def p95(times):
    return statistics.quantiles(times, n=20)[-1]


@contextmanager
def bare_voila(folder):
    """Serve one button with stock Voila, and yield the server's process and the address."""
    cell = {"cell_type": "code", "id": "a", "metadata": {}, "source": BASELINE}
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = {"cells": [cell | {"outputs": [], "execution_count": None}], "nbformat": 4}
    notebook |= {"nbformat_minor": 5, "metadata": {"kernelspec": kernel}}
    (folder / "button.ipynb").write_text(json.dumps(notebook))
    port = free_port()
    command = [sys.executable, "-m", "voila", "--no-browser", f"--port={port}", str(folder)]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=jupyter_at_home(folder), **quiet) as server:
        try:
            eventually(lambda: _answers(f"http://127.0.0.1:{port}/"), 60)
            yield server, f"http://127.0.0.1:{port}/voila/render/button.ipynb"
        finally:
            server.terminate()


def _answers(url):
    try:
        return request.build_opener(request.ProxyHandler({})).open(url).status == 200
    except OSError:
        return False


@contextmanager
def new_visitor(chromium):
    """A page with a cold cache."""
    context = chromium.new_context(viewport={"width": 1200, "height": 900})
    context.set_default_timeout(120_000)
    page = context.new_page()
    try:
        yield page
    finally:
        page.goto("about:blank")
        context.close()


def first_answer(page, url, control):
    """Return the seconds from navigation until a click on `control` has been answered."""
    start = time.perf_counter()
    page.goto(url, wait_until="commit")
    target = page.locator(control).first
    target.wait_for()
    timed(target)
    return time.perf_counter() - start


def kernel_memory(server, page):
    """Return the megabytes resident in the kernel behind a page."""
    kernel_id = re.search(r'"kernelId": "([^"]+)"', page.content())[1]
    children = psutil.Process(server.pid).children()
    kernel = next(one for one in children if kernel_id in " ".join(one.cmdline()))
    return kernel.memory_info().rss / 1e6


def wait_for_quiet(at_least=0.0):
    """Let a spare kernel heat, and a closed one die, before timing anything."""
    time.sleep(at_least)
    deadline = time.monotonic() + 20
    while psutil.cpu_percent(0.5) > 15 and time.monotonic() < deadline:
        continue
