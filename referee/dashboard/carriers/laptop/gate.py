"""Nothing is served to a device without a key, except the page that asks for the code."""

import re
import secrets
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from math import ceil
from urllib.parse import parse_qs

import htpy as h
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from referee.core.errors import FoodCourtError
from referee.core.words import count
from referee.dashboard.carriers.bare_page import bare_page
from referee.dashboard.carriers.laptop.code_page import code_page
from referee.dashboard.carriers.laptop.keys import same
from referee.dashboard.carriers.laptop.laptop import Laptop
from referee.play.room import Device

_A_YEAR = 365 * 24 * 3600
# A list of what guests may have, so that a route added later is the host's alone.
_FOR_GUESTS = re.compile(r"/(|style\.css|assets/.*|frames|live/\w+|_stcore/health)")
_SHELL = "food-court-shell"
"""A cookie that laptop.js sets in a browser that can run Streamlit's own scripts."""
_BARE_PAGES = {
    is_host: bare_page("assets/laptop.js", is_host and h.meta(name=_SHELL))
    for is_host in (True, False)
}


class Guesses:
    """Wrong codes: five a minute and ten an hour from one address, and sixty an hour from all."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._wrong: deque[tuple[float, str]] = deque(maxlen=60)

    def wait(self, address: str) -> int:
        """Seconds until this address may guess again."""
        own = [when for when, who in self._wrong if who == address]
        free = [own[-5] + 60] if len(own) >= 5 else []
        free += [own[-10] + 3600] if len(own) >= 10 else []
        free += [self._wrong[0][0] + 3600] if len(self._wrong) == self._wrong.maxlen else []
        return max([0, *(ceil(when - self._clock()) for when in free)])

    def missed(self, address: str) -> None:
        self._wrong.append((self._clock(), address))


class Gate:
    def __init__(self, app: ASGIApp, laptop: Laptop) -> None:
        self._app, self._laptop, self._guesses = app, laptop, Guesses()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app: ASGIApp | None = None
        if scope["type"] == "http":
            app = await self._stop(Request(scope, receive))
        elif scope["type"] == "websocket":
            if not self._may_connect(connection := HTTPConnection(scope)):
                return await send({"type": "websocket.close", "code": 1008})
            # Streamlit would judge a proxy's origin by looking up this machine's public address.
            headers = [header for header in scope["headers"] if header[0] != b"origin"]
            scope = {**scope, "headers": headers, "origin": connection.headers.get("origin")}
        return await (app or self._app)(scope, receive, send)

    def _may_connect(self, connection: HTTPConnection) -> bool:
        device = self._laptop.keys.device(connection.cookies)
        is_let_in = device and (device.is_host or _FOR_GUESTS.fullmatch(connection.scope["path"]))
        return bool(is_let_in) and self._is_from_our_page(connection)

    def _is_from_our_page(self, connection: HTTPConnection) -> bool:
        host, origin = connection.headers.get("host"), connection.headers.get("origin")
        return not origin or origin in (f"http://{host}", f"https://{host}", self._laptop.url)

    async def _stop(self, request: Request) -> Response | None:
        """The answer for a request that goes no further than the gate."""
        keys, path = self._laptop.keys, request.scope["path"]
        device = keys.device(request.cookies)
        if path == "/enter" and request.method == "POST":
            return await self._guess(request, device)
        if path.startswith("/join/"):
            return await self._join(request, device)
        if same(request.query_params.get("key", ""), keys.host_key):
            query = request.url.remove_query_params("key").query
            return self._welcome(request, device, True, f"/?{query}" if query else "/")
        if device is None:
            wrong = "That link is out of date, or not complete." * ("key" in request.query_params)
            return HTMLResponse(code_page(wrong), 401)
        if not device.is_host and not _FOR_GUESTS.fullmatch(path):
            return HTMLResponse(code_page(), 403)
        if request.method == "POST" and not self._is_from_our_page(request):
            return Response(status_code=403)
        if path == "/" and not _wants_streamlit(request, device):
            return HTMLResponse(_BARE_PAGES[device.is_host], headers={"Cache-Control": "no-store"})
        return RedirectResponse("/", 303) if path == "/enter" else None

    async def _guess(self, request: Request, device: Device | None) -> Response:
        body = b""
        with suppress(ClientDisconnect):
            body = await anext(request.stream(), b"")
        code = parse_qs(body[:200].decode("latin-1")).get("code", [""])[0]
        address = request.client.host if request.client else ""
        if wait := self._guesses.wait(address):
            minutes = count(ceil(wait / 60), "minute")
            message = f"Too many wrong codes. Wait {minutes}, or use the link or QR code."
            return HTMLResponse(code_page(message), 429, {"Retry-After": str(wait)})
        if same("".join(filter(str.isdigit, code)), self._laptop.keys.code):
            return self._welcome(request, device, True)
        self._guesses.missed(address)
        return HTMLResponse(code_page("That is not the code."), 401)

    async def _join(self, request: Request, device: Device | None) -> Response:
        path = request.scope["path"]
        game_id = path.split("/")[2]
        if not same(path, self._laptop.keys.join_path(game_id)):
            return HTMLResponse(code_page("That link is not complete. Scan it again."), 401)
        if device and device.is_host:
            return RedirectResponse(f"/?page=table&table={game_id}", 303)
        guest = device or Device(secrets.token_hex(12), False)
        try:
            await run_in_threadpool(lambda: self._laptop.room.store.guests.admit(guest.id, game_id))
        except FoodCourtError:
            return HTMLResponse(code_page("That game cannot be joined. Ask the host."), 503)
        return self._welcome(request, guest, False)

    def _welcome(
        self, request: Request, known: Device | None, is_host: bool, target: str = "/"
    ) -> Response:
        """Trade the key for a cookie, so that it does not stay in the address bar."""
        keys, response = self._laptop.keys, RedirectResponse(target, 303)
        device = Device(known.id if known else secrets.token_hex(12), is_host)
        is_https = request.url.scheme == "https"
        response.set_cookie(
            keys.cookie_name, keys.cookie(device), _A_YEAR, httponly=True, secure=is_https
        )
        return response


def _wants_streamlit(request: Request, device: Device) -> bool:
    is_able = request.cookies.get(_SHELL) == "streamlit" and "bare" not in request.query_params
    return device.is_host and is_able
