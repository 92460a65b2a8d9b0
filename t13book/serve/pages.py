"""Running a notebook in a kernel of its own, and keeping the workbook ready in advance."""

import asyncio
import os
import uuid
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from jupyter_server.utils import ApiPath
from voila.app import Voila
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from t13book.serve.kernels import Kernels

WORKBOOK = "apps/workbook.ipynb"
# Heating the next kernel at once would slow the page that has just taken this one.
_REFILL_SECONDS = 4
_KERNEL_ARGUMENTS = ["--HistoryManager.enabled=False", "--IPKernelApp.log_level=ERROR"]


def new_kernel_id() -> str:
    return str(uuid.uuid4())


class Pages:
    """The notebooks that a server offers. No kernel is told the address that was asked for."""

    def __init__(self, voila: Voila) -> None:
        self._voila = voila
        self.kernels: Kernels = voila.kernel_manager
        voila.kernel_spec_manager.kernel_dirs.insert(0, str(Path(__file__).parent / "page_kernel"))
        root = Path(voila.root_dir)
        found = (path.relative_to(root).as_posix() for path in root.rglob("*.ipynb"))
        self.paths = frozenset(path for path in found if "/." not in f"/{path}")

    async def render(
        self,
        path: str,
        kernel_id: str,
        theme: str | None = None,
        env: Mapping[str, str] = {},
        address: str | None = None,
    ) -> AsyncIterator[str]:
        """Start the kernel and yield the page piece by piece, as its cells run.

        `address` is the root for links copied from the page, if that is not the page's own.
        """
        starting = asyncio.ensure_future(self._start(path, kernel_id, env))
        try:
            # Not awaited outright: a start that is cancelled halfway leaves a process behind.
            await asyncio.wait([starting])
            renderer = self._renderer(path)
            renderer.page_config["t13Address"] = address
            await renderer.initialize(theme=theme)
            async for html, _ in renderer.generate_content_generator(kernel_id, starting):
                yield html
        except BaseException:
            await asyncio.wait([starting])
            await self.kernels.end(kernel_id)
            raise

    async def _start(self, path: str, kernel_id: str, env: Mapping[str, str]) -> object:
        await self.kernels.start_kernel(
            kernel_id=kernel_id,
            kernel_name="python3",
            path=ApiPath(str(PurePosixPath(path).parent)),
            env={**os.environ, **env},
            extra_arguments=_KERNEL_ARGUMENTS,
        )
        return self.kernels.get_kernel(kernel_id)

    def _renderer(self, path: str) -> NotebookRenderer:
        voila, settings = self._voila, self._voila.app.settings
        return NotebookRenderer(
            voila_configuration=voila.voila_configuration,
            traitlet_config=voila.config,
            notebook_path=path,
            template_paths=voila.template_paths,
            config_manager=voila.config_manager,
            contents_manager=voila.contents_manager,
            base_url=voila.base_url,
            kernel_spec_manager=voila.kernel_spec_manager,
            page_config=get_page_config(
                voila.base_url, settings, voila.log, voila.voila_configuration
            ),
        )


class Spare:
    """A workbook that has already run, for the next visitor alone.

    Voila's own preheating passes each visitor's address to the next kernel, makes a second visitor
    wait for the refill, and can cull a kernel just as it is handed over.
    """

    def __init__(self, pages: Pages) -> None:
        self._pages = pages
        self._heating: tuple[str, asyncio.Task[str]] | None = None
        self._refill: asyncio.TimerHandle | None = None

    def heat(self) -> None:
        if self._heating is None and WORKBOOK in self._pages.paths:
            kernel_id = new_kernel_id()
            self._heating = kernel_id, asyncio.ensure_future(self._html(kernel_id))

    def take(self) -> tuple[str, "asyncio.Task[str]"] | None:
        """Give up the kernel and its page, if there is one, and heat another after a pause."""
        taken, self._heating = self._heating, None
        if self._refill:
            self._refill.cancel()
        self._refill = asyncio.get_running_loop().call_later(_REFILL_SECONDS, self.heat)
        return taken

    async def sweep(self) -> None:
        """Clear away a spare that has died. The next visit has another heated."""
        spare = self._heating
        dead = spare and spare[1].done() and await self._pages.kernels.died(spare[0])
        if spare and dead and spare is self._heating:
            self._heating = None
            await self._pages.kernels.end(spare[0])

    async def stop(self) -> None:
        if self._refill:
            self._refill.cancel()
        if self._heating:
            self._heating[1].cancel()
            with suppress(asyncio.CancelledError, Exception):
                await self._heating[1]

    async def _html(self, kernel_id: str) -> str:
        return "".join([html async for html in self._pages.render(WORKBOOK, kernel_id)])
