"""Starts the kernel behind a served page, without the work that only a notebook's author needs."""

import gc
import sys

if __name__ == "__main__":
    # Starting makes many objects and little garbage, and Python would look every 700.
    gc.set_threshold(10_000)
    # ipykernel runs without its debugger when this cannot be imported.
    sys.modules["debugpy"] = None  # type: ignore[assignment]

    from ipykernel.kernelapp import IPKernelApp

    IPKernelApp.launch_instance()
