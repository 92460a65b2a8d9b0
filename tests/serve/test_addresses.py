"""Which address a server gives out. The computer's own addresses are made up, and never used."""

from pathlib import Path

import pytest
from jupyter_client import localinterfaces

from t13book.serve.addresses import Addresses
from t13book.serve.options import Options


@pytest.fixture(autouse=True)
def network(monkeypatch):
    ips = ["169.254.3.3", "100.64.0.9", "172.17.0.1", "192.168.1.20"]
    monkeypatch.setattr(localinterfaces, "public_ips", lambda: ips)
    return ips


def listening_on(ip, address=None):
    return Addresses(Options(Path("roster"), ip=ip, address=address, share=True), 8867)


def test_the_wifi_address_is_offered_before_a_containers_or_a_vpns():
    addresses = listening_on("0.0.0.0")
    assert addresses.own == "http://127.0.0.1:8867/"
    assert addresses.for_others == [
        "http://192.168.1.20:8867/",
        "http://172.17.0.1:8867/",
        "http://100.64.0.9:8867/",
    ]


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost", "[::1]"])
def test_the_hosts_own_page_copies_links_that_others_can_reach(name):
    assert listening_on("0.0.0.0").for_links(name) == "http://192.168.1.20:8867/"


@pytest.mark.parametrize("name", ["172.17.0.1", "laptop.local", "t13.example.org"])
def test_a_page_reached_from_outside_keeps_its_own_address(name):
    assert listening_on("0.0.0.0").for_links(name) is None


def test_no_address_is_made_up_for_a_server_that_others_cannot_reach(network):
    assert listening_on("127.0.0.1").for_links("localhost") is None
    network.clear()
    assert listening_on("0.0.0.0").for_links("localhost") is None


def test_an_address_that_the_host_gave_is_always_used():
    addresses = listening_on("::1", "https://t13.example.org/")
    assert addresses.own == "http://[::1]:8867/"
    assert addresses.for_others == ["https://t13.example.org/"]
    assert addresses.for_links("192.168.1.20") == "https://t13.example.org/"
