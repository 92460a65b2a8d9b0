"""Opening JupyterLab on the user's own copy of the notebooks."""

import importlib.util
import secrets
import shutil
from pathlib import Path

from t13book.core.bundled import bundled
from t13book.core.errors import T13Error
from t13book.serve.addresses import Addresses
from t13book.serve.environment import prepare
from t13book.serve.options import Options

_FIRST_PAGE = "lab/tree/apps/workbook.ipynb"
_GUESTS_RUN_CODE = (
    "Anyone with the link can run any code on this computer, as you. Share it only with people "
    "you trust. To play with no code, run `t13book --share` instead."
)


def copy_notebooks(folder: Path) -> list[Path]:
    """Copy in each shipped notebook that `folder` lacks, and return those. None is replaced."""
    source, added = bundled("notebooks"), []
    try:
        for notebook in sorted(source.rglob("*.ipynb")):
            target = folder / notebook.relative_to(source)
            if ".ipynb_checkpoints" not in notebook.parts and not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                added.append(Path(shutil.copyfile(notebook, target)))
    except OSError as error:
        raise T13Error(f"Cannot copy the notebooks to {folder}: {error.strerror}.") from None
    return added


def lab(folder: Path, options: Options) -> None:
    """Run until interrupted."""
    _require("jupyterlab", "JupyterLab")
    if options.share:
        _require("jupyter_collaboration", "jupyter-collaboration")
    from jupyter_server.serverapp import ServerApp
    from jupyterlab.labapp import LabApp

    class Server(ServerApp):
        def start_app(self) -> None:
            """By now it is listening, so its port is known."""
            super().start_app()
            if options.share:
                page = f"{_FIRST_PAGE}?token={self.identity_provider.token}"
                invitations = Addresses(options, self.port).invitations(page)
                print(*invitations, _GUESTS_RUN_CODE, sep="\n", flush=True)

    copy_notebooks(folder)
    prepare(options.characters)
    print(f"Your notebooks are in {folder.resolve()}", flush=True)
    LabApp.serverapp_class = Server
    argv = [*_settings(folder, options), *_sharing(options)]
    LabApp.launch_instance(argv)  # type: ignore[no-untyped-call]


def _require(module: str, name: str) -> None:
    if importlib.util.find_spec(module) is None:
        raise T13Error(f'{name} is not installed. In the t13book folder: pip install ".[lab]"')


def _settings(folder: Path, options: Options) -> list[str]:
    return [
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--ServerApp.ip={options.ip}",
        f"--ServerApp.port={options.port}",
        f"--LabApp.open_browser={options.open_browser}",
        "--ServerApp.allow_root=True",
        "--ServerApp.kernel_manager_class=t13book.serve.capped.CappedKernels",
        f"--CappedKernels.most={options.most_kernels}",
        # So that a request which another site embeds arrives without the login.
        "--IdentityProvider.cookie_options=samesite=Lax",
        f"--LabApp.default_url=/{_FIRST_PAGE}",
        "--VoilaConfiguration.template=t13book",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.news_url=None",
        # Otherwise the history of edits is left in whichever folder the command was run from.
        "--YDocExtension.ystore_class=jupyter_server_ydoc.stores.TempFileYStore",
    ]


def _sharing(options: Options) -> list[str]:
    if not options.share:
        return ["--YDocExtension.disable_rtc=True"]
    return [
        # A new token, even where the user's own Jupyter settings ask for none.
        f"--IdentityProvider.token={secrets.token_hex(24)}",
        "--ServerApp.allow_remote_access=True",
    ]
