"""`t13book lab`."""

import signal

from playwright.sync_api import expect

from tests.browser.jupyter import run_all
from tests.browser.site import Site, eventually, jupyter_at_home, press, running


def test_a_lesson_runs_in_lab_with_upload_and_download_and_edits_are_kept(folder, visit):
    home = folder.parent
    (mine := home / "notebooks/apps/dice.ipynb").parent.mkdir(parents=True)
    mine.write_text("my edits")
    with Site(
        folder, "lab", "--notebooks", str(home / "notebooks"), env=jupyter_at_home(home)
    ) as site:
        assert "/lab/tree/apps/workbook.ipynb?token=" in site.address
        address = site.address.replace("apps/workbook", "lessons/05-character")
        page = visit(address, ready=".jp-Notebook-ExecutionIndicator[data-status=idle]")
        # Lab draws only the cells that are in view.
        page.set_viewport_size({"width": 1400, "height": 4000})
        run_all(page)
        page.wait_for_selector(".t13 .board")
        press(page, "Cannot leave a purse alone")
        expect(page.get_by_text("The flaw makes her stronger")).to_be_visible()
        press(page, "The lesson’s end")
        press(page, "Make a character of your own")

        press(page, "Sheet")
        with page.expect_download() as download:
            press(page, "Download")
        assert download.value.path().read_bytes() == (folder / "mara-quill.yaml").read_bytes()

        page.get_by_role("spinbutton", name="Key", exact=True).fill("20")
        page.keyboard.press("Enter")
        expect(page.get_by_role("spinbutton", name="Enigma", exact=True)).to_have_value("6")
        page.get_by_label("New Proficiency").fill("Eels")
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name="Edit Eels")).to_have_count(1)
        press(page, "Details")
        page.get_by_label("Notes", exact=True).fill("one")
        page.keyboard.type("\ntwo")
        expect(page.get_by_label("Notes", exact=True)).to_have_value("one\ntwo")

        press(page, "Roster")
        desi = {"name": "desi.yaml", "mimeType": "text/plain", "buffer": b"name: Desi"}
        page.get_by_label("Upload a file or a roster").set_input_files(desi)
        eventually((folder / "desi.yaml").exists)
        expect(page.get_by_role("heading", name="Desi")).to_be_visible()

        kernels = site.kernels()
        page.goto("about:blank")
        site.stop(signal.SIGINT)
    assert kernels
    eventually(lambda: not any(map(running, kernels)))
    assert mine.read_text() == "my edits"
