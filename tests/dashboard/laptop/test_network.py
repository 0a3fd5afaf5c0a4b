"""Which addresses are printed."""

import subprocess

import pytest
from ifaddr import IP, Adapter

from referee.dashboard.carriers.laptop import network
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


WINDOWS_WIFI = ("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi")


@pytest.mark.parametrize(
    ("real", "other", "ip"),
    [
        (WINDOWS_WIFI, ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)"), "192.168.0.1"),
        (WINDOWS_WIFI, ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2"), "192.168.56.1"),
        (WINDOWS_WIFI, ("Microsoft Wi-Fi Direct Virtual Adapter", "LAN* 2"), "192.168.137.1"),
        (WINDOWS_WIFI, ("Realtek PCIe GbE Family Controller", "Ethernet"), "192.168.1.9"),
        (("Realtek PCIe GbE", "Ethernet"), ("Adaptateur", "vEthernet (WSL)"), "192.168.0.1"),
        (("Realtek PCIe GbE", "Ethernet"), ("TAP-Windows Adapter V9", "LAN"), "10.0.0.2"),
        (("en7", "en7"), ("bridge100", "bridge100"), "192.168.64.1"),
        (("en0", "en0"), ("en5", "en5"), "192.168.1.9"),
        (("wlp3s0", "wlp3s0"), ("enp0s1", "enp0s1"), "192.168.1.9"),
        (("eth0", "eth0"), ("tailscale0", "tailscale0"), "10.0.0.2"),
    ],
)
def test_every_address_is_listed_after_the_likeliest(monkeypatch, real, other, ip):
    adapters = [
        Adapter("{id}", description, [IP(address, 24, name)])
        for (description, name), address in ((other, ip), (real, "10.0.0.7"), (other, ip))
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.addresses("0.0.0.0", 80) == ["http://10.0.0.7:80", f"http://{ip}:80"]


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
