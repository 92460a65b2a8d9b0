"""What only the static site does. The tour covers its screens."""

import re
import shutil
import subprocess
import zipfile

import pytest
from playwright.sync_api import expect

import t13book as t13
from t13book.combat.bouts.links import read_link
from t13book.ordeal import ready_ordeal
from t13book.store.roster import Roster
from tests.browser.conftest import program
from tests.browser.firefox import firefox_tab
from tests.browser.site import COMMAND, eventually
from tests.browser.static_site import StaticSite, is_kept_offline
from tests.browser.test_learn import take_the_first_lesson
from tests.browser.tour.routes import open_tab
from tests.browser.tour.test_solo import FIRST_DUEL
from tests.browser.tour.tourist import PANEL, Tourist

PHONE = {"viewport": {"width": 360, "height": 640}}
MARA = "?character=mara-quill&view=Sheet"
IMPORT_EVERYTHING = """import pkgutil, t13book
for module in pkgutil.walk_packages(t13book.__path__, 't13book.'):
    __import__(module.name)
"""


@pytest.fixture
def static(built_site):
    with StaticSite(built_site) as site:
        yield site


@pytest.fixture
def context(chromium, static):
    """One person's browser. A request outside the site's own path fails the test."""
    asked = []
    with chromium.new_context(**PHONE) as context:
        context.set_default_timeout(60_000)
        context.on("request", lambda request: asked.append(request.url))
        yield context
    assert [url for url in asked if not url.startswith((static.root, "blob:", "data:"))] == []


@pytest.fixture
def new_tab(context, tmp_path):
    def open_page(url, ready=PANEL):
        tab = Tourist(context.new_page(), tmp_path)
        tab.open(url, ready)
        return tab

    return open_page


def save(tab, facet, boon):
    tab.fill(facet, str(boon), enter=True)
    tab.press("Save")


def attack_link(tab):
    tab.press(re.compile("^Copy.* link"))
    return tab.field("Copied text").input_value()


def copy_of_the_roster(tab, folder):
    """Download everything, and take it into a folder as the server's workbook does."""
    if (fold := tab.page.locator(".storage details:not([open]) summary")).count():
        fold.click()
    with tab.page.expect_download() as download:
        tab.press("Download a copy")
    roster = Roster(folder)
    roster.take_in("roster.zip", download.value.path().read_bytes())
    return roster, download.value.path()


def test_from_the_landing_page_through_a_lesson_and_back(static, new_tab):
    tab = new_tab(static.root, ready="h1")
    expect(tab.page.locator("#loading")).to_be_hidden(timeout=90_000)
    assert (
        tab.page.get_by_role("progressbar", include_hidden=True).evaluate("(bar) => bar.value") == 1
    )
    tab.look("Landing page")
    tab.page.get_by_role("link", name="A first roll").click()
    tab.wait_for(".board")
    assert len(tab.page.workers) == 1
    take_the_first_lesson(tab.page)
    tab.page.get_by_role("link", name="Next: Facets").first.click()
    tab.page.wait_for_url(static.url("lessons/02-facets", "*"))
    tab.wait_for(".board")
    tab.look("A lesson's own page")
    tab.page.get_by_role("link", name="All of t13book").click()
    expect(tab.page.locator("a.done")).to_contain_text("A first roll")
    assert tab.findings == []


def test_home_leads_from_the_workbook_to_the_landing_page(static, new_tab):
    tab = new_tab(f"{static.root}?tab=Learn")
    if tab.button("Tools").count():
        tab.press("Tools")
    tab.page.get_by_role("button", name="Home").click()
    tab.page.wait_for_url(static.root)


def test_the_index_takes_addresses_and_attack_links(static, new_tab):
    tab = new_tab(f"{static.root}?tab=Sway&q=300+people")
    # The Sway Table's row for a group of this size.
    expect(tab.page.get_by_text("15 Chi, by each method")).to_be_visible()
    open_tab(tab, "Attack")
    tab.press("Deal for me")
    dealt = attack_link(tab)
    page, query = dealt.split("?")
    assert page == static.url("attack")
    tab.open(f"{static.root}?{query}")
    tab.page.wait_for_url(static.url("attack", "?*"))
    sent, opened = (read_link(link.split("link=")[1])[0] for link in (dealt, attack_link(tab)))
    assert opened.setup == sent.setup


def test_two_tabs_keep_each_others_saves(static, new_tab, tmp_path):
    first, second = (new_tab(static.url("sheet", MARA)) for _ in range(2))
    # Each has an unsaved edit to the same character, and both save at once.
    first.fill("Key", "20", enter=True)
    second.fill("Zeal", "18", enter=True)
    for tab in (first, second):
        tab.button("Save").first.evaluate("(button) => setTimeout(() => button.click(), 200)")
    expect(first.field("Zeal")).to_have_value("18")
    expect(second.field("Key")).to_have_value("20")
    second.open(static.url("sheet", "?view=New"))
    typed = {"name": "jo.yaml", "mimeType": "text/yaml", "buffer": "# ours\nname: Zoë 雪".encode()}
    second.page.get_by_label("Upload a character").set_input_files(typed)
    second.wait_for("h2:text('Zoë 雪')")
    second.open(static.url("sheet", "?character=jo&view=Sheet"))
    # A typed file is rewritten with its comments, by a library that nothing else needs.
    save(second, "Awe", 17)
    second.press("Print")
    assert "Zoë 雪" in second.page.locator("#t13-paper").get_attribute("srcdoc")
    first.open(static.url("ordeal", "?ready=chase"))
    first.press("Choose for me")
    first.press("Seats")
    expect(first.page.get_by_text("Seats need a server")).to_be_visible()
    for tab in (first, second):
        tab.page.close()

    roster, zip_file = copy_of_the_roster(new_tab(static.url("dice")), tmp_path / "server")
    mara = roster.characters["mara-quill"].facets
    assert (mara[t13.Facet.KEY], mara[t13.Facet.ZEAL]) == (20, 18)
    assert roster.raw("jo").decode() == "# ours\nname: Zoë 雪\nfacets: {Awe: 17}\n"
    assert sum("/ordeals/" in name for name in zipfile.ZipFile(zip_file).namelist()) == 1


def test_full_storage_is_announced_and_loses_nothing(static, context, new_tab, tmp_path):
    tab = new_tab(static.url("sheet", MARA))
    tools, origin = context.new_cdp_session(tab.page), tab.page.evaluate("location.origin")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    save(tab, "Key", 20)
    expect(tab.page.get_by_role("alert")).to_contain_text("storage is full")
    tab.look("Full storage", tab.button("Download a copy"))
    roster, _ = copy_of_the_roster(tab, tmp_path / "server")
    assert roster.characters["mara-quill"].facets[t13.Facet.KEY] == 20
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    expect(tab.page.get_by_role("alert")).to_have_count(0)
    tab.open(static.url("sheet", MARA))
    expect(tab.field("Key")).to_have_value("20")
    assert tab.findings == []


def test_refused_storage_is_announced_and_every_module_imports(static, new_tab):
    static.first_code = IMPORT_EVERYTHING
    tab = new_tab(static.url("sheet", MARA))
    tab.page.workers[0].evaluate(
        """() => {
            IDBDatabase.prototype.transaction = () => { throw new DOMException("SecurityError"); };
        }"""
    )
    save(tab, "Key", 20)
    expect(tab.page.get_by_role("alert")).to_contain_text("switched off")
    expect(tab.field("Key")).to_have_value("20")


@pytest.mark.parametrize("granted", [False, True])
def test_the_first_save_asks_to_be_kept_and_a_refusal_is_told(static, context, new_tab, granted):
    context.add_init_script(
        f"window.asked = 0; navigator.storage.persist = async () => (asked++, {granted:d} === 1)"
    )
    tab = new_tab(static.url("sheet", MARA))
    note = tab.page.get_by_label("Where your work is kept")
    expect(note).to_contain_text("in this browser only")
    save(tab, "Key", 20)
    save(tab, "Key", 21)
    assert tab.page.evaluate("asked") == 1
    assert ("may clear" in note.inner_text()) is not granted
    tab.open(static.url("sheet", MARA))
    expect(tab.field("Key")).to_have_value("21")


def test_a_new_build_and_then_no_network(static, context, new_tab, folder, tmp_path):
    static.files = shutil.copytree(static.files, tmp_path / "hosted")
    tab = new_tab(static.url("sheet", MARA))
    save(tab, "Key", 20)
    eventually(lambda: is_kept_offline(tab.page), 90)
    faults = context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert (faults["errors"], faults["manifest"]["scope"]) == ([], static.root)

    t13.save(t13.Character.of(name="Newcomer"), folder / "newcomer.yaml")
    subprocess.run([COMMAND, "site", static.files, "--characters", folder], check=True)
    assert len(list(static.files.glob("build-*"))) == 1
    tab.open(static.root, ready="h1")
    eventually(lambda: is_kept_offline(tab.page, builds=2), 90)

    static.stop()
    tab.open(static.url("sheet", MARA))
    expect(tab.field("Key")).to_have_value("20")
    expect(tab.page.locator("option[value=newcomer]").first).to_be_attached()


def test_a_failed_download_says_so(static, context, tmp_path):
    static.files = shutil.copytree(
        static.files, tmp_path / "hosted", ignore=shutil.ignore_patterns("libraries.bin")
    )
    page = context.new_page()
    page.goto(static.address)
    expect(page.locator("#loading")).to_contain_text("the host has no libraries.bin")


def test_the_first_duel_and_a_save_in_firefox(static, tmp_path):
    with firefox_tab(program("firefox-esr", "firefox"), tmp_path / "profile") as tab:
        tab.goto(static.root)
        tab.press("^Fight your first duel$")
        for step, (_, good) in enumerate(FIRST_DUEL):
            if step:
                tab.press("^Continue$")
            for label in good:
                tab.press(f"^{label}$")
            if tab.offers(r" · \d+ Pips"):
                tab.press(r" · \d+ Pips")
        tab.wait_for_text("You win!")
        tab.goto(static.url("ordeal", "?ready=chase"))
        tab.press("^Choose for me$")
        tab.press("^All Ordeals$")
        eventually(lambda: is_kept_offline(tab), 90)
        static.stop()
        tab.goto(static.url("ordeal"))
        assert eventually(lambda: tab.offers(f"^Delete.*{ready_ordeal('chase').name}"), 90)
