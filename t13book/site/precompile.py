"""Work that Pyodide does once, at the build, so that no visitor waits for it."""

import py_compile
import shutil
from importlib import import_module
from pathlib import Path

_WITHOUT_DOCSTRINGS = 2


def _compile(folder: str) -> None:
    """Replace each source file with its bytecode."""
    for source in list(Path(folder).rglob("*.py")):
        # Pyodide's own modules are put together from their docstrings.
        level = 0 if "pyodide" in str(source) else _WITHOUT_DOCSTRINGS
        # The file's time is left out, so that an unchanged t13book builds an unchanged site.
        timeless = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(
            str(source), f"{source}c", doraise=True, optimize=level, invalidation_mode=timeless
        )
        source.unlink()


def libraries() -> None:
    _compile("/standard")
    _compile("/libraries")


def workbook() -> None:
    """Compile t13book, and leave its templates where `draw.compiled` will look for them."""
    _compile("/app")
    Path("/scratch").mkdir()
    # Finding a package's templates imports it, and a panel's package needs the bridge.
    import_module("t13book.site.browser.bridge")
    from t13book.draw.html import Templates

    for folder in Path("/app").rglob("templates"):
        templates = Templates(".".join(folder.parts[2:-1]))
        # A template is kept under its own path, whichever package's panel uses it.
        for template in folder.glob("*.html"):
            templates.load(template.name)
    shutil.copytree("/scratch", "/compiled", copy_function=shutil.copyfile, dirs_exist_ok=True)
