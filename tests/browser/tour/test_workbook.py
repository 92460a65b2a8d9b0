"""The landing page, each tab with all that it leads to, and the lessons."""

import pytest

from t13book.widgets.homes import TABS
from tests.browser.tour.exploring import explore
from tests.browser.tour.routes import notebooks, open_workbook


def test_the_landing_page(tour, site):
    tour.open(site.root, ready="h1")
    tour.look("Landing page")
    tour.open(site.url("nothing-here"), ready="h1")
    tour.look("No such page")


@pytest.mark.parametrize("tab", TABS)
def test_a_tab_and_all_its_views(tour, site, tab):
    open_workbook(tour, site, tab)
    explore(tour, tab)


def test_a_search(tour, site):
    open_workbook(tour, site, "Learn")
    tour.press("Glossary")
    tour.fill("Look up a term", "soak")
    tour.look("Learn › a search")


@pytest.mark.parametrize("page", notebooks("lessons"))
def test_a_lessons_own_page(tour, site, page):
    tour.open(site.url(page))
    tour.look(page)
