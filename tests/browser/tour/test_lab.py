"""The workbook's panels in JupyterLab, in its own light and dark themes."""

import json

import pytest
from playwright.sync_api import expect

from t13book.widgets.homes import TABS
from tests.browser.jupyter import run_all
from tests.browser.site import Site
from tests.browser.tour.routes import CHOICE, open_tab
from tests.browser.tour.tourist import PANEL


@pytest.fixture
def size():
    return "laptop"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_each_tab_a_lesson_and_a_duel(tour, seeded, folder, theme):
    settings = folder.parent / "settings"
    chosen = settings / "@jupyterlab" / "apputils-extension"
    chosen.mkdir(parents=True)
    for name, values in {
        "themes": {"theme": f"JupyterLab {theme.capitalize()}"},
        # Lab's own question about news would stand over the panel until it was answered.
        "notification": {"fetchNews": "false"},
    }.items():
        (chosen / f"{name}.jupyterlab-settings").write_text(json.dumps(values))
    environment = seeded | {
        "JUPYTERLAB_SETTINGS_DIR": str(settings),
        "JUPYTERLAB_WORKSPACES_DIR": str(folder.parent / "workspaces"),
    }
    tour.themes, page = (theme,), tour.page
    notebooks = str(folder.parent / "notebooks")
    with Site(folder, "lab", "--notebooks", notebooks, env=environment) as site:
        page.goto(site.address)
        run_all(page)
        expect(page.locator("body")).to_have_attribute(
            "data-jp-theme-light", str(theme == "light").lower()
        )
        tour.wait_for(PANEL)
        for tab in TABS:
            open_tab(tour, tab)
            tour.look(f"Lab › {tab}")
        open_tab(tour, "Learn")
        tour.press("Start the first lesson")
        tour.look("Lab › lesson 1")
        tour.press("Lessons")
        tour.press("Fight a duel")
        tour.look("Lab › a duel", page.get_by_role("region", name=CHOICE))
        page.goto("about:blank")
