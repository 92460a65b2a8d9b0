"""The site's pages: the server's own landing page, and one for each notebook that it serves."""

import io
import json
import re
from pathlib import Path
from typing import Any

import jinja2
import mistune
from markupsafe import Markup
from PIL import Image, ImageDraw

from t13book.core.bundled import bundled
from t13book.site.tools import HERE

_SERVED = HERE.parent / "serve" / "jupyter" / "voila" / "templates" / "t13book"
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader([HERE / "templates", _SERVED]), autoescape=True
)
_NOTEBOOK_LINK = re.compile(r'href="(?:voila/render/)?([\w./-]+)\.ipynb')
# Only a player's link opens this page.
_NEEDS_A_SERVER = "player"
_COLOUR = "#5b3fb5"
_ICON_SIZES = (192, 512)


def pages(build: str, packs: dict[str, int]) -> dict[str, bytes]:
    """Return each page by its path. `packs` has the size of each download, for the progress bar."""
    shared = {"build": build, "packs": packs, "colour": _COLOUR}
    listing = {"contents": {"content": [{"name": "apps"}]}, "notebook_path": "", "base_url": ""}
    found = {"index.html": _render("landing.html", root="./", **listing, **shared)}
    for folder in ("apps", "lessons"):
        for notebook in sorted((bundled("notebooks") / folder).glob("*.ipynb")):
            if notebook.stem == _NEEDS_A_SERVER:
                continue
            page = _render("page.html", root="../", **_read(notebook), **shared)
            found[f"{folder}/{notebook.stem}.html"] = page
    return found | {"manifest.json": _manifest(build)}


def service_worker(build: str, files: list[str]) -> bytes:
    return _render("offline.js", build=build, files=files)


def icons() -> dict[str, bytes]:
    """Draw a diamond, small enough for a phone to cut the icon to any shape."""
    drawing = Image.new("RGB", (2048, 2048), _COLOUR)
    ImageDraw.Draw(drawing).polygon([(1024, 400), (1480, 1024), (1024, 1648), (568, 1024)], "white")
    files = {}
    for size in _ICON_SIZES:
        file = io.BytesIO()
        drawing.resize((size, size)).save(file, "PNG")
        files[f"icon-{size}.png"] = file.getvalue()
    return files


def _render(template: str, **data: Any) -> bytes:
    text = _TEMPLATES.get_template(template).render(**data)
    return _NOTEBOOK_LINK.sub(r'href="\1.html', text).encode()


def _read(notebook: Path) -> dict[str, Any]:
    content = json.loads(notebook.read_bytes())
    cells: list[dict[str, str]] = []
    for cell in content["cells"]:
        if "lab-only" in cell["metadata"].get("tags", []):
            continue
        source = "".join(cell["source"])
        is_code = cell["cell_type"] == "code"
        cells.append({"code": source} if is_code else {"text": Markup(mistune.html(source))})
    # The other games have no use for T13's roster.
    has_roster = not any("t13book.other_games" in cell.get("code", "") for cell in cells)
    return {"title": content["metadata"]["title"], "cells": cells, "has_roster": has_roster}


def _manifest(build: str) -> bytes:
    pictures = [
        {"src": f"{build}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in _ICON_SIZES
    ]
    manifest = {
        "name": "t13book",
        "description": "A workbook for the T13 roleplaying game",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": _COLOUR,
        "background_color": "#f6f5f2",
        "icons": pictures,
    }
    return json.dumps(manifest, indent=2).encode()
