"""What a phone shows without scrolling: the tabs leave room, and the next move is in view."""

import pytest

from tests.browser.tour.routes import open_tab, open_workbook


@pytest.fixture
def size():
    return "phone"


def rows(buttons):
    return len({round(button.bounding_box()["y"]) for button in buttons.all()})


def test_each_tab_opens_on_its_business(tour, site):
    page = tour.page
    open_workbook(tour, site, "Characters")
    tour.look("First screen › Play", tour.button("Gain…"))
    tour.press("Edit")
    tour.look("First screen › Characters", page.locator(".pair").nth(2))
    assert rows(page.get_by_role("navigation", name="Workbook").get_by_role("button")) == 1
    assert rows(page.get_by_role("group", name="Views").get_by_role("button")) == 1
    assert page.get_by_role("heading", name="Mara Quill").bounding_box()["y"] < 640 / 3
    tour.press("Wounds")
    tour.look("First screen › Wounds", tour.button("Add a Wound…"))
    open_tab(tour, "Dice")
    tour.look("First screen › Dice", tour.button("Roll"))
    open_tab(tour, "Ordeal")
    tour.look("First screen › Ordeal", page.get_by_text("Play →"))


def test_the_facets_fit_a_narrow_notebook_cell(tour, site):
    tour.page.set_viewport_size({"width": 240, "height": 640})
    tour.open(site.url("sheet", "?view=Sheet"))
    overflows = "(pairs) => pairs.map((pair) => pair.scrollWidth - pair.clientWidth)"
    assert tour.page.locator(".pair").evaluate_all(overflows) == [0] * 12


def test_the_choice_in_system_13_comes_into_view(tour, site):
    tour.open(site.url("system13"))
    tour.press("Begin action")
    tour.look("First screen › System 13's choice", tour.page.locator("table.choices"))
