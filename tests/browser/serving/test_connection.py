"""A page whose connection fails: it recovers by itself, or says so."""

import pytest
from playwright.sync_api import expect

from t13book import load
from tests.browser.proxy import BAD_GATEWAY, Proxy
from tests.browser.serving.test_serve import QUICK_PAGE
from tests.browser.site import Site, eventually, press, settle


@pytest.fixture
def proxy(site):
    with Proxy(site) as proxy:
        yield proxy


@pytest.fixture
def sheet(proxy, visit):
    """Mara's sheet, seen through the proxy, with 1 Chi."""
    page = visit(proxy.url("sheet", "?character=mara-quill&view=Sheet"))
    press(page, "Gain 1 Chi")
    assert saved_chi(proxy) == 1
    return page


def saved_chi(proxy):
    return load(proxy.site.folder / "mara-quill.yaml").chi


def gain(page):
    page.get_by_role("button", name="Gain 1 Chi", exact=True).click()


def notice(page):
    return page.locator("#t13-connection")


@pytest.mark.parametrize("refusal", [BAD_GATEWAY, b""], ids=["a proxy's 502", "no network"])
def test_a_drop_is_shown_and_presses_made_during_it_count_afterwards(proxy, sheet, refusal):
    proxy.cut(refusal)
    expect(notice(sheet)).to_contain_text("The connection has dropped")
    gain(sheet)
    gain(sheet)
    assert saved_chi(proxy) == 1
    proxy.mend()
    settle(sheet)
    expect(notice(sheet)).to_have_count(0)
    assert saved_chi(proxy) == 3


def test_a_press_whose_answer_was_lost_acts_once_and_is_drawn(proxy, sheet):
    before = sheet.inner_text("#rendered_cells")
    proxy.loses = "answers"
    gain(sheet)
    eventually(lambda: saved_chi(proxy) == 2)
    sheet.wait_for_timeout(1000)
    proxy.cut()
    proxy.mend()
    settle(sheet)
    assert sheet.inner_text("#rendered_cells") != before
    press(sheet, "Gain 1 Chi")
    assert saved_chi(proxy) == 3
    assert "Traceback" not in proxy.site.log.read_text()


def test_a_line_that_falls_silent_without_closing_is_noticed_and_replaced(proxy, sheet):
    proxy.loses = "requests"
    gain(sheet)
    expect(notice(sheet)).to_be_visible(timeout=60_000)
    assert saved_chi(proxy) == 1
    proxy.mend()
    settle(sheet)
    assert saved_chi(proxy) == 2
    expect(notice(sheet)).to_have_count(0)


def test_a_message_too_large_for_the_server_is_not_sent_for_ever(sheet):
    sheet.evaluate(
        """jupyterapp.widgetManager.kernel.createComm("none")
            .open({}, {}, [new ArrayBuffer(11 << 20)]) && null"""
    )
    expect(notice(sheet)).to_contain_text("cannot get through", timeout=60_000)


def test_a_proxy_that_passes_no_websocket_is_named(site, visit):
    with Proxy(site, strip=b"Upgrade: websocket\r\n") as proxy:
        page = visit(proxy.url(QUICK_PAGE), ready="#t13-connection[data-what=blocked]")
        expect(page.get_by_role("alert")).to_contain_text("needs a WebSocket connection")


def test_a_page_that_outlives_its_server_offers_a_reload(folder, visit):
    with Site(folder, "--no-preheat") as first:
        page = visit(first.url(QUICK_PAGE))
    expect(notice(page)).to_be_visible()
    with Site(folder, "--no-preheat", port=first.port):
        page.get_by_role("link", name="Reload to carry on").click()
        page.wait_for_selector(".t13.panel .surface > *")
        expect(notice(page)).to_have_count(0)


def test_a_panel_that_is_slow_to_start_still_hears_its_kernel(site, visit):
    page = visit(site.root + "/voila/tree", ready="h1")
    errors = []
    page.on("pageerror", lambda error: errors.append(error.message))
    # anywidget loads each model's script from a Blob, and would wait two seconds for it.
    page.add_init_script("""
        globalThis.Blob = class extends Blob {
          constructor(parts, options) {
            const pause = "await new Promise((done) => setTimeout(done, 2500));";
            super(options?.type === "text/javascript" ? [pause, ...parts] : parts, options);
          }
        };
    """)
    page.goto(site.url("sheet", "?character=mara-quill&view=Sheet"))
    press(page, "Gain 1 Chi")
    eventually(lambda: load(site.folder / "mara-quill.yaml").chi == 1)
    assert errors == []
