"""Where the roster is."""

import os
import shutil
import tempfile
from pathlib import Path

import platformdirs

from t13book.core.bundled import bundled
from t13book.core.errors import T13Error

FOLDER_VARIABLE = "T13BOOK_CHARACTERS"


def user_folder() -> Path:
    return platformdirs.user_data_path("t13book", appauthor=False)


def roster_folder(given: str | os.PathLike[str] | None = None) -> Path:
    """Return `given`, else the folder named in the environment, else `./characters`.

    Failing all three, it is a per-user folder that starts with the samples.

    >>> from t13book.store.folder import roster_folder
    >>> roster_folder("our-campaign").name
    'our-campaign'
    """
    if chosen := given or os.getenv(FOLDER_VARIABLE):
        folder = Path(chosen).expanduser()
        if folder.exists() and not folder.is_dir():
            raise T13Error(f"{folder} is a file. The roster is a folder of character files.")
        return folder
    if Path("characters").is_dir():
        return Path("characters")
    folder = user_folder() / "characters"
    if not folder.exists():
        _start_with_samples(folder)
    return folder


def copy_samples(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for sample in bundled("characters").glob("*.yaml"):
        shutil.copyfile(sample, folder / sample.name)
    return folder


def _start_with_samples(folder: Path) -> None:
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            # Renamed into place, so that an interrupted first run cannot leave half the samples.
            copy_samples(Path(scratch) / "characters").rename(folder)
    except OSError as error:
        if not folder.is_dir():
            raise T13Error(f"Cannot create {folder}: {error.strerror}.") from None
