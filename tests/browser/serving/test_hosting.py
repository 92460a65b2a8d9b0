"""`--share` and `--demo`, on loopback."""

import asyncio
import json
import re
import uuid
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import expect
from tornado.httpclient import HTTPClientError
from tornado.websocket import websocket_connect

from t13book.store.folder import FOLDER_VARIABLE, copy_samples
from t13book.widgets import Book, Workbook
from tests.browser.serving.test_serve import QUICK_PAGE
from tests.browser.site import Client, Site, eventually, press, running
from tests.user import User


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    folder = copy_samples(tmp_path_factory.mktemp("shared") / "roster")
    with Site(folder, "--share", "--ip", "127.0.0.1") as site:
        site.token = parse_qs(urlsplit(site.address).query)["token"][0]
        yield site


def member(site):
    client = Client(site)
    assert "Open the workbook" in client.get(f"{site.root}/?token={site.token}").text
    return client


def on_a_loop(coroutine):
    # Playwright keeps an event loop of its own on this thread.
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, coroutine).result()


def test_without_the_token_only_the_login_page_and_static_assets_answer(shared):
    assert shared.kernels() == [], "Nothing is preheated behind a token."
    kernel_id, stranger = member(shared).visit(QUICK_PAGE), Client(shared)
    for path in (
        "/",
        "/?token=wrong",
        "/voila/tree/apps",
        "/voila/render/apps/workbook.ipynb",
        "/voila/files/apps/workbook.ipynb",
        "/voila/api/contents/apps",
        f"/voila/query/{kernel_id}",
    ):
        answer = stranger.get(shared.root + path)
        assert urlsplit(answer.url).path == "/login", path
        assert shared.token not in answer.text
    assert stranger.get(f"{shared.root}/api/kernels/{kernel_id}").status == 403
    ending = f"{shared.root}/voila/api/shutdown/{kernel_id}"
    assert stranger.get(ending, b"_xsrf=1", Cookie="_xsrf=1").status == 403
    assert stranger.get(f"{shared.root}/voila/static/voila.js").status == 200

    async def connect():
        await websocket_connect(f"ws{shared.root[4:]}/api/kernels/{kernel_id}/channels")

    with pytest.raises(HTTPClientError, match="403"):
        on_a_loop(connect())
    assert len(shared.kernels()) == 1


def test_a_member_can_neither_run_code_nor_read_files(shared):
    client, proof = member(shared), shared.folder.parent / "ran"
    kernel_id = client.visit(QUICK_PAGE)

    async def talk():
        url = f"ws{shared.root[4:]}/api/kernels/{kernel_id}/channels?token={shared.token}"
        line = await websocket_connect(url)
        code = {"code": f"open({str(proof)!r}, 'w')", "silent": False}
        for kind, content in (("execute_request", code), ("comm_info_request", {})):
            header = {
                "msg_id": uuid.uuid4().hex,
                "msg_type": kind,
                "session": "s",
                "version": "5.3",
            }
            message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
            await line.write_message(json.dumps(message | {"channel": "shell"}))
        # The kernel answers in order, so by now it would have run the code.
        while json.loads(await line.read_message())["msg_type"] != "comm_info_reply":
            pass
        line.close()

    on_a_loop(asyncio.wait_for(talk(), 60))
    assert not proof.exists()
    for path in (
        "/voila/files/apps/workbook.ipynb",
        "/voila/render/%2e%2e/pyproject.toml",
        "/voila/api/contents/apps/workbook.ipynb",
        "/voila/tree/%2e%2e",
        "/api/contents",
        "/api/kernels",
    ):
        assert client.get(shared.root + path).status == 404, path


def test_a_link_survives_the_login_with_its_query_string(shared, visit):
    link = shared.url(QUICK_PAGE, "?table=ambush:1&seat=Ser%20Anwen")
    page = visit(link, width=360, ready="form")
    page.get_by_label("Token or link").fill("wrong")
    page.get_by_role("button", name="Join").click()
    expect(page.get_by_role("alert")).to_contain_text("not this table’s token")
    page.get_by_label("Token or link").fill(f" {shared.address} ")
    page.get_by_role("button", name="Join").click()
    page.wait_for_selector(".t13.panel .surface > *")
    assert page.url == link

    invited = visit(f"{shared.root}/?token={shared.token}", ready="h1")
    assert invited.url == f"{shared.root}/", "The token is not left in the address bar."


def test_a_seat_at_an_ordeal_is_taken_through_the_login(shared, visit):
    referee = visit(
        shared.url("ordeal", f"?ready=duel&view=full&token={shared.token}"), ready="button.card"
    )
    press(referee, "Seats")
    press(referee, "Make seat links")
    referee.get_by_role("button", name=re.compile("^Copy the link for")).first.click()
    link = referee.get_by_label("Copied text").input_value()
    assert "seat=" in link
    assert shared.token not in link

    player = visit(link, ready="form")
    player.get_by_label("Token or link").fill(shared.token)
    player.keyboard.press("Enter")
    expect(player.locator(".t13 .card").first).to_be_visible(timeout=60_000)
    expect(player.locator(".t13 .error")).to_have_count(0)
    expect(player.get_by_role("button", name="Overrides")).to_have_count(0)


@pytest.mark.parametrize("onward", ["//elsewhere.example", "/\\elsewhere.example", "mailto:x"])
def test_the_login_sends_no_one_to_another_site(shared, onward):
    # Asked directly, so that a wrong redirect would not be followed.
    connection = HTTPConnection("127.0.0.1", shared.port)
    connection.request("GET", "/login?" + urlencode({"token": shared.token, "next": onward}))
    assert connection.getresponse().getheader("Location") == "/"
    connection.close()


def roster_of(site, kernel_id):
    (kernel,) = (one for one in site.kernels() if kernel_id in " ".join(one.cmdline()))
    return Path(kernel.environ()[FOLDER_VARIABLE])


def test_each_demo_visitor_has_one_private_roster_and_the_cap_has_a_clear_page(folder):
    samples = sorted(path.name for path in folder.iterdir())
    with Site(folder, "--demo", "--max-kernels", "3") as site:
        ann, bob = Client(site), Client(site)
        kernel_ids = [ann.visit(QUICK_PAGE), ann.visit(QUICK_PAGE), bob.visit(QUICK_PAGE)]
        first, again, other = (roster_of(site, one) for one in kernel_ids)
        assert first == again
        assert len({first, other, folder}) == 3
        assert sorted(path.name for path in other.iterdir()) == samples

        refused = Client(site).get(site.url("workbook"))
        assert refused.status == 503
        assert "The table is full" in refused.text
        assert len(site.kernels()) == 3
        ann.leave(kernel_ids[0])
        assert Client(site).visit(QUICK_PAGE)
    assert not first.exists()
    assert not other.exists()


def test_a_demo_visitors_save_reaches_neither_the_host_nor_the_next_visitor(folder, visit):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with Site(folder, "--demo") as site:
        page = visit(site.url("sheet", "?character=mara-quill&view=Sheet"))
        expect(page.get_by_text("Files here are temporary")).to_be_visible()
        page.get_by_label("Key", exact=True).fill("19")
        page.keyboard.press("Enter")
        press(page, "Save")
        (kernel,) = site.kernels()
        assert "Key: 19" in Path(kernel.environ()[FOLDER_VARIABLE], "mara-quill.yaml").read_text()
        other = visit(site.url("sheet", "?character=mara-quill&view=Sheet"))
        expect(other.get_by_label("Key", exact=True)).to_have_value("16")
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize("query", ["tab=Characters&character=", "tab=Ordeal&ordeal="])
@pytest.mark.parametrize("name", ["../secret", "../../secret.yaml", "{home}/secret.yaml"])
def test_an_address_cannot_name_a_file_outside_the_roster(folder, query, name):
    (folder.parent / "secret.yaml").write_text("name: Private Person")
    user = User(Workbook(Book(folder))).arrive(query + name.format(home=folder.parent))
    assert user.error
    assert "Private Person" not in user.text + user.error


def test_an_unused_page_is_ended_and_says_so_but_one_in_use_is_spared(folder, visit):
    with Site(folder, "--demo", "--idle", "0.15") as site:
        page = visit(site.url(QUICK_PAGE))
        (kept,) = site.kernels()
        orphans_roster = roster_of(site, Client(site).visit(QUICK_PAGE))

        def orphan_gone_while_page_is_used():
            page.get_by_role("button", name="Step 1 of").click()
            return not orphans_roster.exists()

        eventually(orphan_gone_while_page_is_used, 90)
        assert site.kernels() == [kept]
        eventually(lambda: page.wait_for_timeout(200) or not running(kept))
        expect(page.locator("#t13-connection")).to_contain_text("Reload to carry on")
