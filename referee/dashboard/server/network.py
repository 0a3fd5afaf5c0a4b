"""Where the referee can be reached, found without contacting anything."""

import errno
import os
import re
import socket
from ipaddress import IPv4Address

import ifaddr

from referee.core.errors import FoodCourtError

EVERYWHERE = "0.0.0.0"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "vethernet")


def addresses(host: str, port: int) -> list[str]:
    """Links to this server, the likeliest to be the room's Wi-Fi first."""
    if host not in (EVERYWHERE, "::"):
        return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"]
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    return [f"http://{ip}:{port}" for *_, ip in sorted(found)] or [f"http://127.0.0.1:{port}"]


def own_address(host: str, port: int) -> str:
    """For the laptop's own browser: it outlasts a change of Wi-Fi, and allows the wake lock."""
    return addresses("127.0.0.1" if host in (EVERYWHERE, "::") else host, port)[0]


def is_local(address: str) -> bool:
    return address.startswith(("http://127.", "http://localhost:", "http://[::1]"))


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
