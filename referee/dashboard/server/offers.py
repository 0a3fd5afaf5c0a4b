"""Files that a page links to, each made only when a browser asks for it. For hosts only."""

import hashlib
import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

_MOST_OFFERS = 500
_SALT = secrets.token_hex(16)


class Offer(NamedTuple):
    media_type: str
    make: Callable[[], bytes]


_offers: OrderedDict[str, Offer] = OrderedDict()
_lock = threading.Lock()


def offer(key: str, name: str, media_type: str, make: Callable[[], bytes]) -> str:
    """The file's address. Browsers keep a copy, so equal keys must mean equal bytes."""
    token = hashlib.sha256(f"{_SALT} {key} {name}".encode()).hexdigest()[:32]
    with _lock:
        _offers[token] = Offer(media_type, make)
        _offers.move_to_end(token)
        if len(_offers) > _MOST_OFFERS:
            _offers.popitem(last=False)
    return f"/files/offer/{token}/{name}"


def offered(token: str) -> Offer | None:
    return _offers.get(token)
