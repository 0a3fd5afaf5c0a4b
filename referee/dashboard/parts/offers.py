"""Files that a page links to, each made only when a browser asks for it. For hosts only."""

import hashlib
import secrets
from collections.abc import Callable
from typing import NamedTuple

from referee.core.recent import Recent

_SALT = secrets.token_hex(16)


class Offer(NamedTuple):
    media_type: str
    make: Callable[[], bytes]


_offers = Recent[str, Offer](500)


def offer(key: str, name: str, media_type: str, make: Callable[[], bytes]) -> str:
    """The file's address. Browsers keep a copy, so equal keys must mean equal bytes."""
    token = hashlib.sha256(f"{_SALT} {key} {name}".encode()).hexdigest()[:32]
    _offers.put(token, Offer(media_type, make))
    return f"files/offer/{token}/{name}"


def offered(token: str) -> Offer | None:
    return _offers.get(token)
