"""What Binder runs: Voila's server extension inside JupyterLab, in a checkout, under a base URL."""

import json
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from t13book import serve
from t13book.store.folder import FOLDER_VARIABLE, copy_samples
from tests.browser.serving.test_serve import CHECKOUT
from tests.browser.site import Site, eventually, jupyter_at_home, overflow, press


class Binder(Site):
    def __init__(self, repo):
        shutil.copytree(CHECKOUT / "notebooks", repo / "notebooks")
        shutil.copy(CHECKOUT / "voila.json", repo)
        (repo / "jupyter").mkdir()
        shutil.copy(CHECKOUT / "binder/jupyter_server_config.json", repo / "jupyter")
        roster = copy_samples(repo / "roster")
        env = jupyter_at_home(
            repo,
            BINDER_LAUNCH_HOST="binder.example",
            # An editable install has only the template of the day that it was made.
            JUPYTER_PATH=str(Path(serve.__file__).parent / "jupyter"),
            **{FOLDER_VARIABLE: str(roster)},
        )
        options = ["--ip=127.0.0.1", "--ServerApp.base_url=/user/x/", "--allow-root"]
        command = (sys.executable, "-m", "jupyterlab")
        super().__init__(roster, *options, "--IdentityProvider.token=t", command=command, env=env)
        self.launch = f"{self.root}/user/x/voila/tree?token=t"

    def _roster_options(self):
        return []

    def start_afresh(self):
        """Binder gives each session a new machine."""
        shutil.rmtree(self.folder)
        copy_samples(self.folder)


@pytest.fixture(scope="module")
def binder(tmp_path_factory):
    with Binder(tmp_path_factory.mktemp("repo")) as site:
        yield site


def test_a_phone_reaches_a_duel_from_the_launch_link_in_one_tap(binder, visit):
    page = visit(binder.launch, width=360, ready="h1", has_touch=True, is_mobile=True)
    page.get_by_role("link", name="Fight your first duel").tap()
    page.wait_for_selector(".t13 button.card")
    assert page.url == f"{binder.root}/user/x/voila/render/notebooks/apps/ordeal.ipynb?ready=first"
    expect(page.get_by_text("Files here are temporary")).to_have_count(1)
    assert overflow(page) == 0


def test_links_work_and_the_roster_outlives_its_session(binder, visit):
    page = visit(binder.launch, ready="h1")
    page.get_by_role("link", name="Making a character").click()
    page.get_by_role("link", name="The workbook").click()
    expect(page.get_by_role("heading", name="Learn T13 by playing it")).to_be_visible()
    page.goto(page.url.partition("?")[0] + "?tab=Characters&character=mara-quill&view=Sheet")
    page.get_by_label("Key", exact=True).fill("19")
    page.keyboard.press("Enter")
    press(page, "Save")
    page.wait_for_function("localStorage.getItem('t13book:mirror:mara-quill.yaml')?.includes('19')")

    expect(page.get_by_text("Files here are temporary")).to_have_count(1)
    with page.expect_download() as download:
        press(page, "Download them all")
    saved = binder.folder.parent / download.value.suggested_filename
    download.value.save_as(saved)
    with zipfile.ZipFile(saved) as archive:
        assert b"Key: 19" in archive.read("mara-quill.yaml")

    page.goto(binder.launch)
    eventually(lambda: page.wait_for_timeout(100) or not binder.kernels())
    binder.start_afresh()
    page.get_by_role("link", name="Open the workbook").click()
    expect(page.get_by_text("Brought back 1 change")).to_be_visible(timeout=60_000)
    assert "Key: 19" in (binder.folder / "mara-quill.yaml").read_text("utf-8")

    (binder.folder / "ser-anwen.yaml").unlink()
    page.get_by_label("Upload them again").set_input_files(saved)
    expect(page.get_by_text("Added Ser Anwen")).to_be_visible()


def test_a_hidden_tab_is_given_as_long_as_mybinder_gives_it():
    """mybinder.org ends even a connected kernel after 600 quiet seconds, unless we say fewer."""
    ours = json.loads((CHECKOUT / "binder/jupyter_server_config.json").read_text())
    assert ours["MappingKernelManager"]["cull_idle_timeout"] >= 600
