"""A notebook user's own tools in JupyterLab: a linked slider, and pickers in `interact`."""

import nbformat
from playwright.sync_api import expect

from tests.browser.jupyter import run_all
from tests.browser.site import Site, jupyter_at_home

CELLS = (
    """
import ipywidgets as w
import t13book as t13
from t13book.widgets import *

slider, panel = w.IntSlider(7, max=30), DicePanel(dice="2d6")
w.link((slider, "value"), (panel, "difficulty"))
rolled = w.interactive_output(lambda roll: print("Scored", roll and roll.score), {"roll": panel})
w.VBox([slider, rolled, panel])
""",
    'interact(t13.summon, cards=CardPicker("AS JD"), stakes=StakesPicker());',
)


def test_a_slider_moves_a_panel_and_a_tapped_card_reaches_interact(folder, visit):
    home = folder.parent
    (notebooks := home / "notebooks").mkdir()
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in CELLS])
    notebook.metadata["kernelspec"] = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, notebooks / "tools.ipynb")
    with Site(folder, "lab", "--notebooks", str(notebooks), env=jupyter_at_home(home)) as site:
        page = visit(site.address.replace("apps/workbook", "tools"), ready=".jp-Notebook")
        page.set_viewport_size({"width": 1400, "height": 3000})
        run_all(page)
        dice, tool = (page.locator(".jp-Cell-outputArea").nth(place) for place in (0, 1))

        difficulty = dice.get_by_role("spinbutton", name="Difficulty", exact=True)
        expect(difficulty).to_have_value("7", timeout=90_000)
        dice.get_by_role("slider").press("ArrowRight")
        expect(difficulty).to_have_value("8")
        difficulty.fill("12")
        expect(dice.locator(".widget-readout")).to_have_text("12")
        dice.get_by_label("Real dice (optional)").fill("3 6")
        dice.get_by_role("button", name="Roll", exact=True).click()
        expect(dice).to_contain_text("Scored 9")

        # Spades are Trump, so the Ace counts 16 and the Jack 11.
        result, typed = tool.locator(".widget-output"), tool.get_by_role("textbox", name="Cards")
        expect(result).to_contain_text("27 Pips")
        tool.get_by_role("button", name="3♣").click()
        expect(typed).to_have_value("A♠ J♦ 3♣")
        expect(result).to_contain_text("30 Pips")
        typed.fill("AS 1d")
        typed.press("Enter")
        expect(tool.get_by_role("alert")).to_contain_text("“1d” is not a card")
        typed.fill("AS 10d")
        typed.press("Enter")
        expect(result).to_contain_text("26 Pips")
        expect(tool.get_by_role("alert")).to_have_count(0)
        for card in ("A♠", "10♦"):
            tool.get_by_role("button", name=card).click()
        expect(result).to_have_text("Tap or type at least 1 card.")
        page.goto("about:blank")
