"""Where the referee can be reached, found without contacting anything."""

import errno
import os
import re
import socket
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr

from referee.core.errors import FoodCourtError

EVERYWHERE = "0.0.0.0"
_USUAL_PORTS = {"http": 80, "https": 443}
# Linux and macOS name an adapter by its kind; Windows has a description and a name for it.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|vir|vmnet|vmenet|vnic|vbox|lx[cd]|incus|podman|cni|bridge\d|feth|zt|wg"
    r"|u?tun|tap|ppp|ipsec)|virtual|vmware|hyper-v|wsl|vpn|tunnel|wintun|wireguard|tailscale"
    r"|zerotier|hamachi|anyconnect|loopback|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_VIRTUALBOX = "192.168.56.1"
"""Its host-only adapter, which Windows may call plain "Ethernet 2"."""


def addresses(host: str, port: int) -> list[str]:
    """Every link to this server, the likeliest to be the room's Wi-Fi first."""
    if host not in (EVERYWHERE, "::"):
        return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"]
    found = [
        (_rank(ip.ip, adapter.nice_name, ip.nice_name), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    ips = dict.fromkeys(ip for _, ip in sorted(found) if ip != EVERYWHERE)
    return [f"http://{ip}:{port}" for ip in ips or ["127.0.0.1"]]


def _rank(ip: str, *names: str) -> tuple[bool, ...]:
    is_virtual = ip == _VIRTUALBOX or any(map(_VIRTUAL.search, names))
    is_wireless = any(map(_WIRELESS.search, names))
    return is_virtual, not is_wireless, not ip.startswith("192.168.")


def own_address(host: str, port: int) -> str:
    """For the laptop's own browser: it outlasts a change of Wi-Fi, and allows the wake lock."""
    return addresses("127.0.0.1" if host in (EVERYWHERE, "::") else host, port)[0]


def is_local(address: str) -> bool:
    return address.startswith(
        ("http://127.", "http://localhost:", "http://[::1]", "http://0.0.0.0")
    )


def check_port(host: str, port: int) -> None:
    if not re.fullmatch(r"[\w.:%-]+", host, re.ASCII):
        raise FoodCourtError(f"“{host}” is not an address. Give one such as 192.168.1.20.")
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            # Lets a restart reuse the port at once. On Windows it would hide a busy one.
            if os.name != "nt":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise FoodCourtError(
                f"Port {port} is in use, perhaps by a referee that is already running. "
                f"Stop that, or choose another: referee serve --port {port % 65535 + 1}"
            ) from error
        raise FoodCourtError(f"Cannot listen on {host}:{port}: {error.strerror}.") from error


def checked_url(url: str) -> str:
    """As a browser would give it for an origin."""
    try:
        parts = urlsplit(url.strip().lower())
        is_plain = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        is_sound = parts.scheme in _USUAL_PORTS and re.fullmatch(
            r"[\w.:\[\]-]+", parts.netloc, re.A
        )
        if is_plain and is_sound and parts.hostname:
            usual = f":{parts.port}" if parts.port == _USUAL_PORTS[parts.scheme] else ""
            return f"{parts.scheme}://{parts.netloc.removesuffix(usual)}"
    except ValueError:
        pass
    raise FoodCourtError(
        f"--url takes an address with no path, such as https://games.example.org; not “{url}”."
    )
