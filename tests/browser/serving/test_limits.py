"""What starts a kernel, how many there may be, and what a demonstration gives each visitor."""

import io
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from t13book.store.folder import FOLDER_VARIABLE
from t13book.store.host import RATIONED_VARIABLE
from tests.browser.proxy import Proxy
from tests.browser.serving.test_serve import QUICK_PAGE
from tests.browser.site import Client, Site, jupyter_at_home, press

EMBED = """url => Promise.all([
    fetch(url + "?fetch", {mode: "no-cors", credentials: "include"}).catch(() => {}),
    ...["img", "script", "iframe"].map(tag => new Promise(done => document.body.append(
        Object.assign(document.createElement(tag), {
            src: `${url}?${tag}`, onload: done, onerror: done,
        })
    ))),
]).then(() => document.body.insertAdjacentHTML("afterbegin", `<a href="${url}">Play T13</a>`))"""


def embed_then_follow(chromium, site, url):
    """To a browser, localhost is another site than 127.0.0.1."""
    with chromium.new_context() as context:
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.goto(f"http://localhost:{site.port}/")
        page.evaluate(EMBED, url)
        assert site.kernels() == []
        page.get_by_role("link", name="Play T13").click()
        page.wait_for_selector(".t13.panel .surface > *")
        assert len(site.kernels()) == 1


def test_another_site_can_link_to_a_page_but_what_it_embeds_starts_no_kernel(folder, chromium):
    with Site(folder, "--no-preheat") as site:
        embed_then_follow(chromium, site, site.url(QUICK_PAGE))
        guess = Client(site).get(site.url(QUICK_PAGE), **{"Sec-Purpose": "prefetch;prerender"})
        assert guess.status == 403


def test_so_too_for_a_demo_on_plain_http_where_a_browser_does_not_say_who_asks(folder, chromium):
    with Site(folder, "--demo") as site, Proxy(site, strip=b"Sec-Fetch-") as proxy:
        embed_then_follow(chromium, site, proxy.url(QUICK_PAGE))


def test_a_private_server_has_a_cap(folder):
    with Site(folder, "--no-preheat", "--max-kernels", "1") as site:
        Client(site).visit(QUICK_PAGE)
        assert "The table is full" in Client(site).get(site.url(QUICK_PAGE)).text
        assert len(site.kernels()) == 1


def test_lab_has_a_cap_that_holds_in_a_rush(folder, tmp_path):
    args = ("lab", "--notebooks", str(tmp_path / "notebooks"), "--max-kernels", "1")
    with Site(folder, *args, env=jupyter_at_home(tmp_path)) as site, ThreadPoolExecutor() as pool:
        url = site.url(QUICK_PAGE, f"?{urlsplit(site.address).query}")
        answers = list(pool.map(lambda _: Client(site).get(url), range(3)))
        assert sorted(answer.status for answer in answers) == [200, 503, 503]
        assert sum("Shut Down All Kernels" in answer.text for answer in answers) == 2
        assert len(site.kernels()) == 1


def test_one_demo_visitor_cannot_take_every_place(folder):
    with Site(folder, "--demo") as site:
        greedy = Client(site)
        kernel_ids = [greedy.visit(QUICK_PAGE) for _ in range(4)]
        refused = greedy.get(site.url(QUICK_PAGE))
        assert (refused.status, len(site.kernels())) == (429, 4)
        assert "Close a tab first" in refused.text
        assert Client(site).visit(QUICK_PAGE)
        greedy.leave(kernel_ids[0])
        assert greedy.visit(QUICK_PAGE)


def test_a_demo_visitor_is_told_when_their_disk_is_full_and_loses_nothing(folder, visit):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as roster:
        for number in range(22):
            roster.writestr(f"c{number}.yaml", f"name: C{number}\nnotes: {'x' * 990_000}\n")
    upload = {"name": "big.zip", "mimeType": "application/zip", "buffer": packed.getvalue()}
    with Site(folder, "--demo") as site:
        page = visit(site.url("sheet", "?character=mara-quill&view=Sheet"))
        (kernel,) = site.kernels()
        theirs = Path(kernel.environ()[FOLDER_VARIABLE])
        before = sorted(theirs.glob("*.yaml"))
        page.get_by_label("Upload them again").set_input_files(upload)
        expect(page.get_by_role("alert")).to_contain_text("20 MB for each visitor", timeout=60_000)
        assert sorted(theirs.glob("*.yaml")) == before
        press(page, "Gain 1 Chi")
        expect(page.get_by_role("alert").filter(has_text="mara-quill")).to_have_count(0)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the quota.")
def test_a_demo_page_has_a_memory_quota_that_the_workbook_is_well_inside(folder, visit):
    with Site(folder, "--demo") as site:
        visit(site.url("workbook", "?tab=Ordeal&ready=duel&view=full"), ready="button.card")
        (kernel,) = site.kernels()
        assert kernel.environ()[RATIONED_VARIABLE] == "1"
        assert kernel.rlimit(psutil.RLIMIT_DATA) == (400_000_000, 400_000_000)
        assert kernel.memory_info().data < 250_000_000


def test_only_a_visitor_has_their_simulations_rationed(folder):
    with Site(folder, "--share", "--ip", "127.0.0.1") as site:
        own = urlsplit(site.address).query
        for query in (own, f"token={parse_qs(own)['token'][0]}"):
            Client(site).visit(QUICK_PAGE, f"?{query}")
        kernels = sorted(site.kernels(), key=psutil.Process.create_time)
        assert [kernel.environ().get(RATIONED_VARIABLE) for kernel in kernels] == [None, "1"]
