"""One kernel for each open page: how many there may be, and when each one ends."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError

from t13book.serve.options import Options

# A page that is riding out a hiccup has no connection either, nor one that is loading in a crowd.
_HICCUP_SECONDS, _LOADING_SECONDS = 30, 120
_LAST_CLICK_SECONDS = 2


class Kernels(AsyncMappingKernelManager):
    """Jupyter's kernel manager, judging idleness by what people do.

    Jupyter's own culling counts any message as activity, and an open page sends one every second.
    """

    options: Options
    closed = False

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self._used: dict[str, float] = {}
        self._sockets: dict[str, set[Any]] = {}

    def admit(self, kernel_id: str) -> bool:
        """Count a kernel as a visitor's from now on, unless that would pass the limit."""
        if self.closed or len(self._used) >= self.options.most_kernels:
            return False
        self._used[kernel_id] = time.monotonic()
        return True

    def note_use(self, kernel_id: str) -> None:
        if kernel_id in self._used:
            self._used[kernel_id] = time.monotonic()

    def note_socket(self, kernel_id: str, socket: Any, connected: bool) -> None:
        if kernel_id in self._used:
            sockets = self._sockets.setdefault(kernel_id, set())
            (sockets.add if connected else sockets.discard)(socket)
            self.note_use(kernel_id)

    def in_use(self, kernel_id: str) -> bool:
        return kernel_id in self._used

    async def make_room(self) -> None:
        """At the limit, end the kernel whose page has been gone the longest."""
        if len(self._used) >= self.options.most_kernels:
            await self.end_longest_gone(self._used)

    async def end_longest_gone(self, kernel_ids: Iterable[str]) -> None:
        if gone := list(filter(self._gone, kernel_ids)):
            await self.end(max(gone, key=self._unused_for))

    async def sweep(self) -> None:
        """End every kernel that has died, lost its page or gone unused for too long."""
        for kernel_id in list(self._used):
            if self.in_use(kernel_id) and (self._overdue(kernel_id) or await self.died(kernel_id)):
                await self.end(kernel_id)

    async def died(self, kernel_id: str) -> bool:
        return kernel_id in self and not await ensure_async(self.get_kernel(kernel_id).is_alive())

    async def end(self, kernel_id: str) -> None:
        """Shut a kernel down, if it is still there."""
        with suppress(HTTPError, KeyError):
            await self.shutdown_kernel(kernel_id)

    async def shutdown_kernel(  # type: ignore[override]
        self, kernel_id: str, now: bool = False, restart: bool = False
    ) -> None:
        """Let the last click finish, then kill the kernel, which saves nothing as it exits.

        Asked politely, ipykernel closes sockets that its other threads are still using, and now
        and then prints a traceback or aborts.
        """
        self._used.pop(kernel_id, None)
        kernel = self.get_kernel(kernel_id)
        if (sockets := self._sockets.pop(kernel_id, None)) is not None:
            for socket in sockets:
                socket.close()
            await _finish_click(kernel)
        if kernel.provisioner:
            await kernel.provisioner.kill()
        await super().shutdown_kernel(kernel_id, True, restart)  # type: ignore[no-untyped-call]

    async def shutdown_all(self, now: bool = False) -> None:  # type: ignore[override]
        # Jupyter's own does not go through `shutdown_kernel`.
        await asyncio.gather(*map(self.end, self.list_kernel_ids()))
        await super().shutdown_all(now)

    def _gone(self, kernel_id: str) -> bool:
        grace = _HICCUP_SECONDS if kernel_id in self._sockets else _LOADING_SECONDS
        return not self._sockets.get(kernel_id) and self._unused_for(kernel_id) > grace

    def _overdue(self, kernel_id: str) -> bool:
        connected = self._sockets.get(kernel_id)
        allowed = self.options.idle_seconds if connected else self.options.orphan_seconds
        return allowed is not None and self._unused_for(kernel_id) > allowed

    def _unused_for(self, kernel_id: str) -> float:
        return time.monotonic() - self._used[kernel_id]


async def _finish_click(kernel: Any) -> None:
    for _ in range(10 * _LAST_CLICK_SECONDS):
        # Sleeping first lets a click that is on its way make the kernel busy.
        await asyncio.sleep(0.1)
        if kernel.execution_state != "busy":
            return
