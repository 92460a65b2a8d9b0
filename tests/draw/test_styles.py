"""One panel's styles cannot reach another."""

import re
from importlib.resources import files

import pytest

from t13book import widgets
from t13book.draw.html import stylesheet
from t13book.widgets import Book
from t13book.widgets.homes import TABS
from tests.user import User

OWN = [part for part in (files("t13book.draw") / "styles").iterdir() if part.name != "base.css"]


def selectors(css):
    css = re.sub(r"/\*.*?\*/|@keyframes[^{]*\{(?:[^{}]*\{[^}]*\})*\s*\}", "", css, flags=re.S)
    for rule in re.findall(r"([^{}]+)\{", css):
        if not rule.strip().startswith("@"):
            while (flat := re.sub(r"\([^()]*\)", "", rule)) != rule:
                rule = flat
            yield from map(str.strip, rule.split(","))


@pytest.mark.parametrize("part", OWN, ids=lambda part: part.name)
def test_every_selector_of_a_panel_is_confined_to_it(part):
    css = part.read_text("utf-8")
    assert [found for found in selectors(css) if not found.startswith(".t13 ")] == []
    confined = f".t13 :where(.in-{part.name.removesuffix('.css')}) "
    assert stylesheet().count(confined) >= len(list(selectors(css))) > 0


def test_no_two_tabs_share_a_scope(folder):
    book = Book(folder)
    panels = [getattr(widgets, name)(book) for name in TABS.values()]
    scopes = [
        {name for one in User(panel).surfaces for name in one._dom_classes} for panel in panels
    ]
    expected = ["learn", "sheet", "sway", "dice", "attack", "ordeal", "party", "house"]
    assert scopes == [{f"in-{name}"} for name in expected]
