"""What a server and its kernels need to find."""

import os
from pathlib import Path

from t13book.store.folder import FOLDER_VARIABLE
from t13book.store.host import HOST_VARIABLE


def prepare(characters: Path | None) -> None:
    """Point this process, and the kernels that it starts, at the roster and our template.

    Our own kernel spec comes first too, so that kernels run on the Python that has t13book even
    when the user has another `python3` kernel installed.
    """
    if characters:
        os.environ[FOLDER_VARIABLE] = str(characters.resolve())
    # A server that shares the roster takes this back from each guest's kernel.
    os.environ[HOST_VARIABLE] = "1"
    ours = str(Path(__file__).resolve().parent / "jupyter")
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [ours, os.getenv("JUPYTER_PATH")]))
