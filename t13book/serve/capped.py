"""A limit on kernels for servers that Jupyter runs: `t13book lab`, Binder and JupyterHub."""

from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError
from traitlets import Int

from t13book.serve.options import MOST_KERNELS


class CappedKernels(AsyncMappingKernelManager):
    """Name this as `ServerApp.kernel_manager_class`."""

    most = Int(MOST_KERNELS, help="The most kernels that may run at once.").tag(config=True)
    _starting = 0

    async def start_kernel(self, **kwargs: Any) -> str:  # type: ignore[override]
        if len(self) + self._starting >= self.most:
            raise HTTPError(
                503,
                f"This server’s limit on open pages and notebooks is {self.most}. Close a page, or "
                "in JupyterLab choose Kernel, then Shut Down All Kernels.",
            )
        self._starting += 1
        try:
            return await super().start_kernel(**kwargs)
        finally:
            self._starting -= 1
