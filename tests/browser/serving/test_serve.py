"""The `t13book` command, for one person: starting, stopping, and leaving no kernel behind."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.site import Client, Site, eventually, jupyter_at_home, overflow, running

CHECKOUT = Path(__file__).resolve().parents[3]
QUICK_PAGE = "lessons/02-facets"


def test_a_taken_port_moves_on_and_the_start_is_quiet(folder):
    (folder.parent / "voila.py").write_text("raise SystemExit('obeyed a stray voila.py')")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with Site(folder, port=port) as site:
            assert site.root != f"http://127.0.0.1:{port}"
            assert Client(site).visit("workbook")
    assert site.log.read_text().splitlines() == [
        f"t13book is running at {site.url('workbook')}",
        f"Characters are kept in {folder}",
        "Press Ctrl-C to stop.",
    ]


@pytest.mark.parametrize("settled", [False, True], ids=["while starting kernels", "when settled"])
def test_ctrl_c_leaves_no_kernel(folder, settled):
    with Site(folder) as site, ThreadPoolExecutor() as pool:
        loading = pool.submit(Client(site).get, site.url(QUICK_PAGE))
        if settled:
            loading.result()
        kernels = eventually(lambda: len(found := site.kernels()) == 2 and found)
        site.process.send_signal(signal.SIGINT)
        site.stop(signal.SIGINT)
    assert site.process.returncode == 0
    assert not any(map(running, kernels))
    assert "Traceback" not in site.log.read_text()


def test_a_kernel_is_ended_without_the_teardown_in_which_ipykernel_can_abort(folder, tmp_path):
    startup = tmp_path / "jupyter/profile_default/startup"
    startup.mkdir(parents=True)
    (startup / "marks.py").write_text(
        f"import atexit, os; os.mkdir({str(tmp_path / 'started')!r})\n"
        f"atexit.register(os.mkdir, {str(tmp_path / 'torn down')!r})"
    )
    with Site(folder, "--no-preheat", env=jupyter_at_home(tmp_path)) as site:
        Client(site).visit(QUICK_PAGE)
        (kernel,) = site.kernels()
    assert not running(kernel)
    assert (tmp_path / "started").exists()
    assert not (tmp_path / "torn down").exists()


def test_only_the_workbook_is_preheated_and_no_visitor_gets_anothers(folder):
    with Site(folder) as site:
        client, served = Client(site), []
        for secret in ("first-secret", "second-secret"):
            known = set(served)
            (spare,) = eventually(lambda known=known: set(site.kernels()) - known)
            kernel_id = client.visit("workbook", f"?seat={secret}")
            assert kernel_id in " ".join(spare.cmdline())
            assert "secret" not in json.dumps(spare.environ())
            served.append(spare)

        (spare,) = eventually(lambda: set(site.kernels()) - set(served))
        assert client.visit(QUICK_PAGE) not in " ".join(spare.cmdline())
        command = " ".join(spare.cmdline())
        spare.kill()
        eventually(lambda: not spare.is_running())
        assert client.visit("workbook") not in command


def test_a_preheated_workbook_shows_what_was_saved_after_it_was_heated(folder, visit):
    with Site(folder) as site:
        (spare,) = eventually(site.kernels)
        eventually(lambda: spare.cpu_percent(2) < 2, 90)
        (folder / "desi.yaml").write_text("name: Desi")
        page = visit(site.url("workbook", "?tab=Characters&character=desi"))
        expect(page.get_by_role("heading", name="Desi")).to_be_visible()
        assert re.search(r'"kernelId": "([^"]+)"', page.content())[1] in " ".join(spare.cmdline())


def test_ten_at_once_and_a_run_of_visits_leave_only_the_spare(folder):
    with Site(folder) as site, ThreadPoolExecutor(10) as pool:
        clients = [Client(site) for _ in range(10)]
        kernel_ids = list(pool.map(lambda client: client.visit("workbook"), clients))
        assert len(set(kernel_ids)) == 10
        list(pool.map(Client.leave, clients, kernel_ids))
        for client in clients[:3]:
            client.leave(client.visit("workbook"))
        eventually(lambda: len(site.kernels()) == 1)
        assert not any(one in " ".join(site.kernels()[0].cmdline()) for one in kernel_ids)


def test_closing_or_reloading_a_tab_frees_its_kernel(folder, visit):
    with Site(folder, "--no-preheat") as site:
        page = visit(site.url(QUICK_PAGE))
        (first,) = site.kernels()
        page.reload()
        page.wait_for_selector(".t13.panel .surface > *")
        eventually(lambda: not running(first))
        assert len(site.kernels()) == 1
        with page.expect_event("close"):
            page.close(run_before_unload=True)
        eventually(lambda: not site.kernels())


def test_the_landing_page_links_to_every_app_and_lesson_and_starts_no_kernel(folder, visit):
    with Site(folder, "--no-preheat") as site:
        page = visit(site.root, width=360, ready="h1")
        links = page.eval_on_selector_all("main a[href^='/']", "links => links.map(a => a.href)")
        shipped = [
            f"{kind}/{path.stem}"
            for kind in ("apps", "lessons")
            for path in (CHECKOUT / "notebooks" / kind).glob("*.ipynb")
            # Only a player's link leads there.
            if path.stem != "player"
        ]
        assert {link.partition("?")[0] for link in links} == set(map(site.url, shipped))
        expect(page.locator(".apart")).to_contain_text("not T13")
        assert overflow(page) == 0
        assert site.kernels() == []

        page.goto(site.url("nothing"))
        expect(page.get_by_role("heading")).to_have_text("There is no such page")


def test_a_private_server_answers_only_to_its_own_name(site):
    client = Client(site)
    assert client.get(site.root, Host="localhost").status == 200
    assert client.get(site.root, Host="elsewhere.example").status == 403


def test_the_wheel_works_from_another_folder(tmp_path, visit):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=CHECKOUT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    assert list(tmp_path.glob("installed/*.data/data/share/jupyter/voila/*/t13book/tree-lab.html"))

    start = "import sys, t13book.cli as c; print(c.__file__); sys.exit(c.main())"
    env = {**os.environ, "PYTHONPATH": str(tmp_path / "installed")}
    with Site(tmp_path / "roster", command=(sys.executable, "-c", start), env=env) as site:
        assert str(tmp_path / "installed") in site.log.read_text()
        page = visit(site.url(QUICK_PAGE))
        expect(page.get_by_role("heading", level=1)).to_contain_text("Facets")
        assert all(Path(kernel.cwd()).is_relative_to(tmp_path) for kernel in site.kernels())
