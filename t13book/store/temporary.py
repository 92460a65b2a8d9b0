"""Telling when the roster will not outlast the visit."""

import os

TEMPORARY_VARIABLE = "T13BOOK_TEMPORARY"
_SET_BY_BINDER = ("BINDER_LAUNCH_HOST", "BINDER_REPO_URL", "BINDER_SERVICE_HOST")


def files_are_temporary() -> bool:
    """Whether this is Binder or a demonstration. `T13BOOK_TEMPORARY=0` or `=1` settles it."""
    if said := os.getenv(TEMPORARY_VARIABLE):
        return said != "0"
    return any(map(os.getenv, _SET_BY_BINDER))
