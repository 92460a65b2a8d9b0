"""Writing the site: its packs, its scripts and its pages."""

import gzip
import hashlib
import io
import json
import shutil
import tempfile
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from t13book.core.bundled import bundled
from t13book.core.documents import MEGABYTE, read_table
from t13book.core.errors import T13Error
from t13book.core.words import counted
from t13book.site import pages
from t13book.site.starting_roster import publish
from t13book.site.tools import HERE, Say, Tools
from t13book.store.disk import LOCK, explained

# The files that the last build wrote, which are the only ones that the next may remove.
_LISTING = "t13book-site.txt"
_NOT_IN_A_BROWSER = shutil.ignore_patterns("__pycache__", "bundled", "serve", "site", "cli.py")
# YAML is ten times slower to parse in a browser, so the largest tables go as JSON.
_TABLES = ("rules/data", "learn/glossary/topics", "character/concepts/data")

Files = dict[str, bytes]


def build(
    folder: Path, characters: Path | None = None, with_notes: bool = False, say: Say = print
) -> None:
    """Write the site in `folder`, in place of any that was written there before."""
    with explained(f"build the site in {folder}"), tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch)
        earlier = _earlier_files(folder)
        people = publish(characters, stage / "files" / "roster", with_notes)
        tools = Tools.fetched(say)
        say("Compiling the workbook.")
        packs = {
            "python.bin": _pack(_python(tools)),
            "libraries.bin": _pack(_libraries(tools)),
            "t13book.bin": _pack(_workbook(tools, stage / "files")),
        }
        files = _site(packs, _scripts(tools, stage / "scripts"))
        _replace(folder, earlier, files)
    size = sum(map(len, files.values())) / MEGABYTE
    say(f"Wrote {folder} ({size:.1f} MB), which starts with {counted(people, 'character')}.")
    if characters:
        notes = "with" if with_notes else "without"
        say(f"Anyone with its address can read them, {notes} their notes, comments and ledgers.")
    say(f'To try it, run: python -m http.server --bind 127.0.0.1 --directory "{folder}"')


def _files(folder: Path, prefix: str = "") -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.name != LOCK)
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _pack(files: Files) -> bytes:
    """Join files as `unpack` in web/worker.js reads them."""
    sizes = json.dumps({path: len(content) for path, content in files.items()})
    return gzip.compress(b"".join([sizes.encode(), b"\n", *files.values()]), 8, mtime=0)


def _python(tools: Tools) -> Files:
    # Left uncompressed inside its pack, which the browser unpacks faster than Python would.
    standard = io.BytesIO()
    with zipfile.ZipFile(standard, "w") as zipped:
        for path, content in _files(tools.standard).items():
            zipped.writestr(zipfile.ZipInfo(path), content)
    names = ("pyodide.asm.wasm", "pyodide-lock.json")
    files = {name: (tools.modules / "pyodide" / name).read_bytes() for name in names}
    return files | {"python_stdlib.zip": standard.getvalue()}


def _libraries(tools: Tools) -> Files:
    """Of the packages' records, only anywidget's is ever read."""
    files = _files(tools.libraries, "/libraries/")
    return {
        path: content
        for path, content in files.items()
        if ".dist-info/" not in path or path.startswith("/libraries/anywidget-")
    }


def _workbook(tools: Tools, stage: Path) -> Files:
    package = stage / "app" / "t13book"
    shutil.copytree(HERE.parent, package, ignore=_NOT_IN_A_BROWSER)
    shutil.copytree(HERE / "browser", package / "site" / "browser", ignore=_NOT_IN_A_BROWSER)
    shutil.copy(HERE / "__init__.py", package / "site")
    for folder in _TABLES:
        for table in (package / folder).glob("*.yaml"):
            table.write_text(json.dumps(read_table(table), ensure_ascii=False), "utf-8")
    (package / "bundled" / "characters").mkdir(parents=True)
    for sample in bundled("characters").glob("*.yaml"):
        shutil.copy(sample, package / "bundled" / "characters")
    (stage / "scratch").mkdir()
    tools.precompile(
        "workbook", app=stage / "app", libraries=tools.libraries, compiled=stage / "scratch"
    )
    return _files(stage, "/")


def _scripts(tools: Tools, stage: Path) -> Files:
    used = tools.node("bundle the scripts", "bundle.mjs", stage).split()
    packages = [*(tools.modules / name for name in used), *tools.libraries.glob("*.dist-info")]
    return _files(stage) | pages.icons() | {"licences.txt": _licences(sorted(packages))}


def _licences(packages: Iterable[Path]) -> bytes:
    """Whoever hosts the site hands these packages on, and their licences must go with them."""
    parts = [b"Pyodide is under the Mozilla Public License 2.0, and Python under the PSF License."]
    for package in packages:
        for file in sorted([*package.glob("[Ll][Ii][Cc]*"), *package.glob("licenses/*")]):
            if file.is_file():
                parts += [f"==== {package.name} ====".encode(), file.read_bytes()]
    return b"\n\n".join(parts)


def _site(packs: Files, scripts: Files) -> Files:
    """A build's files go in a folder named for them, so that no cache can mix two builds."""
    name = f"build-{_digest(packs | scripts)}"
    files = {f"{name}/{path}": content for path, content in (packs | scripts).items()}
    files |= pages.pages(name, {path: len(pack) for path, pack in packs.items()})
    return files | {"offline.js": pages.service_worker(_digest(files), list(files))}


def _digest(files: Files) -> str:
    return hashlib.sha256(b"".join(files.values())).hexdigest()[:12]


def _earlier_files(folder: Path) -> list[Path]:
    if (folder / _LISTING).is_file():
        listed = (folder / name for name in (folder / _LISTING).read_text("utf-8").splitlines())
        return [path for path in listed if folder.resolve() in path.resolve().parents]
    if folder.is_file():
        raise T13Error(f"{folder} is a file. A site goes in a new or empty folder.")
    # Whatever was there would be published with the site.
    if folder.is_dir() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise T13Error(f"{folder} holds other files. A site goes in a new or empty folder.")
    return []


def _replace(folder: Path, earlier: list[Path], files: Files) -> None:
    for path in earlier:
        path.unlink(missing_ok=True)
    for emptied in {path.parent for path in earlier} - {folder}:
        with suppress(OSError):
            emptied.rmdir()
    for name, content in ({_LISTING: "\n".join(files).encode()} | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
