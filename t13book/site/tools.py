"""Fetching Pyodide, the widgets' scripts and the libraries, once, with the user's npm and pip."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from fnmatch import fnmatchcase
from pathlib import Path

import platformdirs

from t13book.core.errors import T13Error

HERE = Path(__file__).parent
CACHE_VARIABLE = "T13BOOK_SITE_CACHE"
# Those of the Pyodide in web/package.json.
_PYTHON, _PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
# These have no wheel for Pyodide, but work without the compiled parts of another platform's.
_BORROWED, _LENDER = ("markupsafe", "psygnal", "pyyaml"), "manylinux2014_x86_64"
_OLDEST_NODE = 20
_LINES_TOLD = 12
_NEEDS_NODE = f"Building a site needs Node.js {_OLDEST_NODE} or later, with npm"
_RECIPE = ("requirements.txt", "unused.txt", "tools.py", "precompile.py", "web/package.json")
Say = Callable[[str], object]


def run(doing: str, *command: str | Path, cwd: Path | None = None) -> str:
    """Run a program, and return what it prints. If it fails, say what it was `doing`."""
    program = shutil.which(str(command[0]))
    if not program:
        raise T13Error(f"{_NEEDS_NODE}, but {command[0]} is not on your PATH.")
    done = subprocess.run(
        [program, *command[1:]], cwd=cwd, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        last = "\n".join((done.stdout + done.stderr).strip().splitlines()[-_LINES_TOLD:])
        raise T13Error(f"Could not {doing}. The last that it said was:\n{last}")
    return done.stdout


class Tools:
    """The downloads, in a cache that is named for the versions that they are pinned at.

    Attributes:
        modules: The npm packages.
        libraries: The Python packages, compiled.
        standard: Python's standard library, compiled.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.modules = folder / "node_modules"
        self.libraries = folder / "libraries"
        self.standard = folder / "standard"

    @classmethod
    def fetched(cls, say: Say) -> "Tools":
        node = run("ask Node.js for its version", "node", "--version").strip()
        if int(node.lstrip("v").split(".")[0]) < _OLDEST_NODE:
            raise T13Error(f"{_NEEDS_NODE}, but this computer has {node}.")
        usual = platformdirs.user_cache_path("t13book", appauthor=False)
        cache = Path(os.getenv(CACHE_VARIABLE) or usual).resolve()
        recipe = hashlib.sha256(b"".join((HERE / name).read_bytes() for name in _RECIPE))
        folder = cache / f"site-{recipe.hexdigest()[:12]}"
        if not folder.is_dir():
            say(f"Downloading Pyodide and the libraries with npm and pip, to keep in {cache}.")
            cache.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                # Renamed into place, so that half a download is never taken for a whole one.
                fresh = cls(Path(scratch, "tools"))
                fresh._download()
                if not folder.is_dir():
                    fresh.folder.rename(folder)
        return cls(folder)

    def node(self, doing: str, script: str, *arguments: str | Path) -> str:
        return run(doing, "node", HERE / "web" / script, self.folder, *arguments)

    def precompile(self, job: str, **mounts: Path) -> None:
        """Do one of the jobs of precompile.py under Pyodide, with folders mounted at /NAME."""
        folders = [f"/{name}={folder}" for name, folder in mounts.items()]
        self.node("compile for Pyodide", "precompile.mjs", HERE / "precompile.py", job, *folders)

    def _download(self) -> None:
        self.folder.mkdir()
        shutil.copy(HERE / "web" / "package.json", self.folder)
        quietly = ("--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock")
        run("download with npm", "npm", "install", *quietly, cwd=self.folder)
        pins = _lines("requirements.txt")
        self._unpack_wheels(_PLATFORM, [pin for pin in pins if not pin.startswith(_BORROWED)])
        self._unpack_wheels(_LENDER, [pin for pin in pins if pin.startswith(_BORROWED)])
        _unzip(self.modules / "pyodide" / "python_stdlib.zip", self.standard)
        self.precompile("libraries", libraries=self.libraries, standard=self.standard)

    def _unpack_wheels(self, platform: str, pins: list[str]) -> None:
        wheels = self.folder / platform
        pip = (sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:")
        target = (f"--python-version={_PYTHON}", f"--platform={platform}", f"--dest={wheels}")
        run("download with pip", *pip, *target, *pins)
        for wheel in wheels.iterdir():
            _unzip(wheel, self.libraries)
        shutil.rmtree(wheels)


def _unzip(archive: Path, folder: Path) -> None:
    unused = _lines("unused.txt")
    with zipfile.ZipFile(archive) as zipped:
        for name in zipped.namelist():
            if not any(fnmatchcase(name, pattern) for pattern in unused):
                zipped.extract(name, folder)


def _lines(name: str) -> list[str]:
    """Return the entries of a list that has comments."""
    return re.sub("#.*", "", (HERE / name).read_text("utf-8")).split()
