"""Starts the kernel behind a served page, without the work that only a notebook's author needs."""

import gc
import sys
from importlib import import_module

if __name__ == "__main__":
    # Starting makes many objects and little garbage, and Python would look every 700.
    gc.set_threshold(10_000)
    # ipykernel runs without its debugger when this cannot be imported.
    sys.modules["debugpy"] = None  # type: ignore[assignment]

    from ipykernel.kernelapp import IPKernelApp
    from tornado.ioloop import IOLoop

    app = IPKernelApp.instance()
    app.initialize()  # type: ignore[no-untyped-call]
    # Once it has greeted a kernel, the server waits a while before it sends the first cell.
    IOLoop.current().call_later(0.1, import_module, "t13book.widgets.kit")
    app.start()  # type: ignore[no-untyped-call]
