"""Opening JupyterLab on the user's own copy of the notebooks."""

import importlib.util
import shutil
from pathlib import Path

from t13book.core.bundled import bundled
from t13book.core.errors import T13Error
from t13book.serve.environment import prepare
from t13book.serve.options import Options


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
    if importlib.util.find_spec("jupyterlab") is None:
        raise T13Error('JupyterLab is not installed. In the t13book folder: pip install ".[lab]"')
    from jupyterlab.labapp import main

    copy_notebooks(folder)
    prepare(options.characters)
    print(f"Your notebooks are in {folder.resolve()}", flush=True)
    main(  # type: ignore[no-untyped-call]
        argv=[
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--ServerApp.ip={options.ip}",
            f"--ServerApp.port={options.port}",
            f"--LabApp.open_browser={options.open_browser}",
            "--ServerApp.allow_root=True",
            "--ServerApp.kernel_manager_class=t13book.serve.capped.CappedKernels",
            f"--CappedKernels.most={options.most_kernels}",
            # So that a request which another site embeds arrives without the login.
            "--IdentityProvider.cookie_options=samesite=Lax",
            "--LabApp.default_url=/lab/tree/apps/workbook.ipynb",
            "--VoilaConfiguration.template=t13book",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.news_url=None",
        ]
    )
