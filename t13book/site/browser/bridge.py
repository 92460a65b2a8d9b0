"""Stands in for the kernel: runs a page's cells, and carries the widgets' messages.

web/worker.js calls these functions.
"""

import gc
import json
import random
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

import comm
from pyodide.code import eval_code

from t13book.core.errors import T13Error
from t13book.store.files import read_character
from t13book.store.folder import roster_folder

if TYPE_CHECKING:
    from t13book.site.browser.storage import StorageNote

# No more than `read_character` remembers.
_READ_AHEAD = 30
_post: Callable[[str, str, str, list[bytes]], object]
_note: "StorageNote | None" = None


class _Comm(comm.base_comm.BaseComm):
    def publish_msg(
        self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None, **_: Any
    ) -> None:
        content = json.dumps({"data": data, "metadata": metadata}, default=list)
        _post(msg_type, self.comm_id, content, [bytes(part) for part in buffers or ()])


def _do_without_ipython() -> None:
    """ipywidgets imports these names, but needs none of them outside a kernel."""
    stand_in = ModuleType("IPython")
    for name in ("get_ipython", "display", "clear_output", "InteractiveShell"):
        setattr(stand_in, name, lambda *_, **__: None)
    for name in ("IPython", "IPython.display", "IPython.core.interactiveshell"):
        sys.modules[name] = stand_in


_do_without_ipython()
comm.create_comm = _Comm


def prepare() -> None:
    """Do what most pages need. Later visits start from here, so it must not keep a roster."""
    for module in ("widgets.workbook", "widgets.learn", "site.browser.storage", "draw.compiled"):
        import_module(f"t13book.{module}")
    # A character is remembered by its file's bytes, so only those that change are read again.
    for path in sorted(roster_folder().glob("*.yaml"))[:_READ_AHEAD]:
        with suppress(T13Error):
            read_character(path.read_bytes(), path.name)


def connect(post: Callable[[str, str, str, list[bytes]], object]) -> None:
    global _post
    _post = post
    # Every page that starts from one snapshot would otherwise draw the same numbers.
    random.seed()


def run_cells(cells: Iterable[str]) -> str:
    """Return, as JSON, the number of the cell and the id of the model of each widget to show."""
    shown: list[tuple[int, str]] = []
    widgets: list[Any] = []
    names = {"display": lambda *more: widgets.extend(more), "storage_note": _storage_note}
    for number, code in enumerate(cells):
        widgets.append(eval_code(code, names))
        shown += [(number, widget.model_id) for widget in widgets if widget is not None]
        widgets.clear()
    # web/python.js turned it off for the start.
    gc.freeze()
    gc.enable()
    return json.dumps(shown)


def receive(comm_id: str, content: str, buffers: Iterable[Any]) -> None:
    # A widget may have closed while this was on its way.
    if channel := comm.get_comm_manager().comms.get(comm_id):
        parts = [buffer.to_memoryview() for buffer in buffers]
        channel.handle_msg({"content": {"data": json.loads(content)}, "buffers": parts})


def _storage_note() -> "StorageNote":
    from t13book.site.browser.storage import StorageNote

    global _note
    _note = StorageNote()
    return _note


def storage_changed(trouble: str) -> None:
    if _note:
        _note.trouble = trouble
        _note.refresh()


def persistence_answered(granted: bool) -> None:
    if _note:
        _note.may_be_cleared = not granted
        _note.refresh()
