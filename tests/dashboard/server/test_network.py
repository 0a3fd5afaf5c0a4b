"""Which addresses are printed."""

import subprocess

from ifaddr import IP, Adapter

from referee.dashboard.server import network
from tests.server import REFEREE


def with_adapters(monkeypatch, **addresses):
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)


def test_the_rooms_wifi_comes_before_virtual_networks(monkeypatch):
    with_adapters(
        monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", en0="192.168.1.20", en1=("::1", 0, 0)
    )
    assert network.addresses("0.0.0.0", 80) == ["http://192.168.1.20:80", "http://172.17.0.1:80"]
    assert network.own_address("0.0.0.0", 80) == "http://127.0.0.1:80"


def test_a_laptop_on_no_network_still_has_an_address(monkeypatch):
    with_adapters(monkeypatch, lo="127.0.0.1")
    (address,) = network.addresses("0.0.0.0", 80)
    assert network.is_local(address)


def test_a_named_address_is_used_as_it_is():
    assert network.addresses("::1", 80) == ["http://[::1]:80"]
    assert network.own_address("192.168.1.20", 80) == "http://192.168.1.20:80"


def test_the_watch_on_these_tests_servers_does_notice_a_look_up(watched):
    code = watched[-1].replace(REFEREE[-1], "import socket; socket.getaddrinfo('localhost', 1)")
    assert b"Reached out" in subprocess.run([*watched[:-1], code], capture_output=True).stdout
