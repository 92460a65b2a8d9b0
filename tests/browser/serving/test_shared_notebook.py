"""Two people in one notebook, under `t13book lab --share`."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from t13book import load
from t13book.store.folder import copy_samples
from tests.browser.jupyter import run_all
from tests.browser.site import Client, Site, eventually, jupyter_at_home, press

CELLS = (
    'from t13book.widgets import SheetPanel\nSheetPanel(character="mara-quill", view="Sheet")',
    'SheetPanel(character="ser-anwen", view="Sheet")',
)
PANEL = ".jp-OutputArea .t13.panel"


@pytest.fixture(scope="module")
def lab(chromium, tmp_path_factory):
    home = tmp_path_factory.mktemp("shared")
    (notebooks := home / "notebooks").mkdir()
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in CELLS])
    notebook.metadata["kernelspec"] = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, notebooks / "party.ipynb")
    options = ("lab", "--share", "--ip", "127.0.0.1", "--notebooks", str(notebooks))
    with Site(copy_samples(home / "roster"), *options, env=jupyter_at_home(home)) as site:
        eventually(lambda: "run any code" in site.log.read_text())
        yield site
        site.stop()


def link(lab):
    return re.search(r"Give the others this link: (\S+)", lab.log.read_text())[1]


def drafts_kept(page):
    return page.evaluate(
        "Object.entries(localStorage).filter(([key]) => key.includes('tab:drafts')).join()"
    )


def change_key(panel, boon):
    panel.get_by_role("spinbutton", name="Key", exact=True).fill(boon)
    panel.page.keyboard.press("Enter")


def test_nobody_gets_in_without_the_link(lab):
    assert Client(lab).get(f"{lab.root}/api/contents").status == 403
    token = link(lab).partition("?")[2]
    assert Client(lab).get(f"{lab.root}/api/contents?{token}").status == 200


def test_two_people_build_different_characters_side_by_side(lab, visit):
    address = link(lab).replace("apps/workbook", "party")
    host = visit(address, ready=".jp-Notebook")
    host.set_viewport_size({"width": 1400, "height": 5000})
    run_all(host)
    expect(host.locator(PANEL)).to_have_count(2, timeout=90_000)
    guest = visit(address.replace("/lab/", "/lab/workspaces/guest/"), ready=".jp-Notebook")
    guest.set_viewport_size({"width": 1400, "height": 5000})
    expect(guest.locator(PANEL)).to_have_count(2, timeout=90_000)
    mara, anwen = host.locator(PANEL).first, guest.locator(PANEL).last

    change_key(mara, "20")
    change_key(anwen, "17")
    expect(guest.locator(PANEL).first.get_by_role("spinbutton", name="Key")).to_have_value("20")
    eventually(lambda: "mara-quill" in drafts_kept(host) and "ser-anwen" in drafts_kept(guest))
    assert "ser-anwen" not in drafts_kept(host)
    assert "mara-quill" not in drafts_kept(guest)

    change_key(anwen, "-4")
    expect(anwen.get_by_role("alert")).to_be_visible()
    mara.get_by_role("button", name="Save", exact=True).click()
    eventually(lambda: load(lab.folder / "mara-quill.yaml").facet("Key") == 20)
    expect(host.locator(PANEL).get_by_role("alert")).to_have_count(0)

    downloads = []
    for page in (host, guest):
        page.on("download", lambda file: downloads.append((file.page, file.suggested_filename)))
    with host.expect_download():
        press(host, "Download")
    press(host, "Print")
    expect(host.locator("#t13-paper")).to_have_count(1)
    press(host, "Details")
    # The guest has now been sent all that the host did.
    expect(guest.locator(PANEL).first.locator("[data-part=Details]")).to_be_visible()
    assert downloads == [(host, "mara-quill.yaml")]
    expect(guest.locator("#t13-paper")).to_have_count(0)
    expect(anwen.locator("[data-part=Sheet]")).to_be_visible()

    change_key(anwen, "18")
    expect(anwen.get_by_role("alert")).to_have_count(0)
    anwen.get_by_role("button", name="Save", exact=True).click()
    eventually(lambda: load(lab.folder / "ser-anwen.yaml").facet("Key") == 18)


def test_the_workbook_opens_in_notebook_7(lab, visit):
    page = visit(link(lab).replace("/lab/tree/", "/notebooks/"), ready=".jp-Notebook")
    run_all(page)
    press(page, "Sway")
    page.get_by_label("Describe the action").fill("300 people")
    expect(page.get_by_text("15 Chi, by each method")).to_be_visible()
