"""Pictures of every screen, laid out several to a sheet."""

import io
import textwrap
from collections import defaultdict

from PIL import Image, ImageDraw, ImageFont

_WIDTH, _GAP, _CAPTION = 1600, 10, 38
_MOST_SCREENFULS = 4
# The box that scrolls the page: the document itself, or Voila's or Lab's.
_SCROLLER = """() => {
    let el = document.querySelector(".t13.panel:not(.hidden)");
    const scrolls = () => el.scrollHeight > el.clientHeight + 1
        && ["auto", "scroll"].includes(getComputedStyle(el).overflowY);
    while (el && !scrolls()) el = el.parentElement;
    return el ?? document.scrollingElement;
}"""
_SCROLL_ON = """(el) => {
    const was = el.scrollTop;
    el.scrollTop += el.clientHeight - 40;
    return el.scrollTop - was > 60 && !document.querySelector(":popover-open");
}"""


class Album:
    """Keeps each screen as it was met and, in the light theme, the screenfuls below that."""

    def __init__(self):
        self._pictures = defaultdict(list)

    def photograph(self, page, screen, theme):
        pictures = self._pictures["{width}x{height}".format(**page.viewport_size), theme]
        pictures.append((screen, page.screenshot()))
        if theme != "light":
            return
        scroller = page.evaluate_handle(_SCROLLER)
        start = scroller.evaluate("(el) => el.scrollTop")
        for number in range(2, _MOST_SCREENFULS + 1):
            if not scroller.evaluate(_SCROLL_ON):
                break
            pictures.append((f"{screen} (screenful {number})", page.screenshot()))
        scroller.evaluate("(el, top) => { el.scrollTop = top; }", start)

    def write(self, folder):
        """Write sheets named like `360x640-dark-01.png`, and return their paths."""
        folder.mkdir(parents=True, exist_ok=True)
        written = []
        for (size, theme), pictures in self._pictures.items():
            width, height = Image.open(io.BytesIO(pictures[0][1])).size
            columns, rows = (5, 3) if width < height else (2, 4)
            for number, start in enumerate(range(0, len(pictures), columns * rows), 1):
                path = folder / f"{size}-{theme}-{number:02}.png"
                _sheet(pictures[start : start + columns * rows], columns).save(path)
                written.append(path)
        return written


def _sheet(pictures, columns):
    images = [Image.open(io.BytesIO(png)) for _, png in pictures]
    width = (_WIDTH - _GAP) // columns - _GAP
    height = images[0].height * width // images[0].width
    pitch = _CAPTION + height + _GAP
    rows = -(-len(images) // columns)
    sheet = Image.new("RGB", (_WIDTH, rows * pitch), "#555")
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(15)
    for at, ((caption, _), image) in enumerate(zip(pictures, images, strict=True)):
        row, column = divmod(at, columns)
        left, top = _GAP + column * (width + _GAP), row * pitch
        # Pillow's own font has few symbols.
        plain = caption.replace("›", ">").encode("ascii", "ignore").decode()
        lines = textwrap.wrap(plain, width // 8)[-2:]
        pen.multiline_text((left, top + _CAPTION - 4), "\n".join(lines), "white", font, "ld", 2)
        sheet.paste(image.resize((width, height), Image.LANCZOS), (left, top + _CAPTION))
    return sheet
