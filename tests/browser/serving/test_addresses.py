"""A shared server under two names. The host opens 127.0.0.1, and the others reach localhost."""

import re
from contextlib import ExitStack
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from t13book.store.folder import copy_samples
from tests.browser.site import Site, free_port, press

TAKE_THE_SEAT = re.compile("Take the Referee.s seat")


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    folder, port = copy_samples(tmp_path_factory.mktemp("table") / "roster"), free_port()
    with Site(folder, "--address", f"localhost:{port}", port=port) as site:
        site.others = f"http://localhost:{port}"
        site.invitation = (
            f"{site.others}/?token={parse_qs(urlsplit(site.address).query)['token'][0]}"
        )
        yield site


@pytest.fixture
def arrive(chromium):
    """Open an address in a new browser."""
    with ExitStack() as stack:

        def open_page(url):
            context = stack.enter_context(chromium.new_context())
            context.set_default_timeout(60_000)
            page = context.new_page()
            page.goto(url)
            stack.callback(page.goto, "about:blank")
            return page

        yield open_page


def copied(page, button):
    page.get_by_role("button", name=re.compile(button)).first.click()
    return page.get_by_label("Copied text").input_value()


def seat_link(host, table):
    host.goto(table.url("ordeal", "?ready=duel&view=full"))
    host.wait_for_selector("button.card")
    press(host, "Seats")
    press(host, "Make seat links")
    return copied(host, "^Copy the link for (?!.*Referee)")


def without_the_seat(link):
    return re.sub(r"&seat=[^&]*", "", link)


def is_refereeing(page):
    page.wait_for_selector(".t13 .card")
    return page.get_by_role("button", name="Overrides").count() == 1


def test_the_host_is_given_a_link_of_their_own_and_one_for_the_others(table, arrive):
    assert f"Give the others this link: {table.invitation}\n" in table.log.read_text()
    host = arrive(table.address)
    assert not {"host", "token"} & parse_qs(urlsplit(host.url).query).keys()
    host.goto(table.url("attack"))
    link = copied(host, "link")
    assert link.startswith(f"{table.others}/voila/render/apps/attack.ipynb?")
    assert "token" not in link


def test_a_seat_link_seats_a_player_who_cannot_pass_for_the_referee(table, arrive):
    link = seat_link(arrive(table.address), table)
    assert link.startswith(f"{table.others}/voila/render/apps/ordeal.ipynb?")
    player = arrive(table.invitation)
    player.goto(link)
    assert not is_refereeing(player)

    under_the_hosts_name = table.invitation.replace(table.others, table.root)
    player.goto(under_the_hosts_name)
    player.goto(without_the_seat(link).replace(table.others, table.root) + "&host=0123456789abcdef")
    player.wait_for_selector("[data-part=door]")
    expect(player.get_by_role("button", name=TAKE_THE_SEAT)).to_have_count(0)


def test_the_referee_gets_back_in_from_the_other_name_and_from_a_new_browser(table, arrive):
    host = arrive(table.address)
    ordeal = without_the_seat(seat_link(host, table))
    host.goto(table.invitation)
    host.goto(ordeal)
    host.get_by_role("link", name="I am the Referee").click()
    assert is_refereeing(host)

    afresh = arrive(table.address)
    afresh.goto(ordeal.replace(table.others, table.root))
    afresh.get_by_role("button", name=TAKE_THE_SEAT).click()
    assert is_refereeing(afresh)
