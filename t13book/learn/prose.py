"""A lesson's Markdown as HTML in which each bold game term opens its glossary entry."""

import re
from functools import cache
from html import unescape

import mistune
from markupsafe import Markup

from t13book.draw.html import does
from t13book.learn.glossary import find


class _Renderer(mistune.HTMLRenderer):
    def strong(self, text: str) -> str:
        if found := find(term := unescape(text)):
            button = Markup('<button type="button" class="word" {}>{}</button>')
            return str(button.format(does("explain", found.term), term))
        return super().strong(text)

    def heading(self, text: str, level: int, **_: object) -> str:
        return f"<h3>{text}</h3>"

    def text(self, text: str) -> str:
        return re.sub("[♦♥]", r'<span class="red">\g<0></span>', super().text(text))


@cache
def prose(markdown: str) -> Markup:
    return Markup(mistune.create_markdown(renderer=_Renderer(escape=True))(markdown))


def terms(markdown: str) -> list[str]:
    """Return the glossary's terms that some Markdown introduces in bold, as it writes them."""
    return list(dict.fromkeys(filter(find, re.findall(r"\*\*(.+?)\*\*", markdown))))
