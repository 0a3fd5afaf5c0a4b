"""Nothing is served to a device without a key, except the page that asks for the code."""

import re
import secrets
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from math import ceil
from urllib.parse import parse_qs

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from referee.core.errors import FoodCourtError
from referee.core.words import count
from referee.dashboard.frame.court import Court
from referee.dashboard.frame.keys import Device, same
from referee.dashboard.server.door import door_page

_A_YEAR = 365 * 24 * 3600
# A list of what guests may have, so that a route added later is the host's alone.
_FOR_GUESTS = re.compile(r"/(|favicon\.\w+|(assets|static)/.*|_stcore/(health|host-config))")


class Guesses:
    """Wrong codes: five a minute from one address, and thirty an hour from all."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._wrong: deque[tuple[float, str]] = deque(maxlen=30)

    def wait(self, address: str) -> int:
        """Seconds until this address may guess again."""
        own = [when for when, who in self._wrong if who == address]
        free = [own[-5] + 60] if len(own) >= 5 else []
        free += [self._wrong[0][0] + 3600] if len(self._wrong) == self._wrong.maxlen else []
        return max([0, *(ceil(when - self._clock()) for when in free)])

    def missed(self, address: str) -> None:
        self._wrong.append((self._clock(), address))


class Gate:
    def __init__(self, app: ASGIApp, court: Court) -> None:
        self._app, self._court, self._guesses = app, court, Guesses()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app: ASGIApp | None = None
        if scope["type"] == "http":
            app = await self._stop(Request(scope, receive))
        elif scope["type"] == "websocket" and not self._may_connect(HTTPConnection(scope)):
            return await send({"type": "websocket.close", "code": 1008})
        return await (app or self._app)(scope, receive, send)

    def _may_connect(self, connection: HTTPConnection) -> bool:
        host, origin = connection.headers.get("host"), connection.headers.get("origin")
        # Streamlit would judge any other origin by looking up this machine's public address.
        is_ours = origin in (None, f"http://{host}", f"https://{host}")
        return is_ours and self._court.keys.device(connection.cookies) is not None

    async def _stop(self, request: Request) -> Response | None:
        """The answer for a request that goes no further than the gate."""
        keys, path = self._court.keys, request.scope["path"]
        device = keys.device(request.cookies)
        if path == "/enter" and request.method == "POST":
            return await self._guess(request, device)
        if path.startswith("/join/"):
            return await self._join(path, device)
        if same(request.query_params.get("key", ""), keys.host_key):
            query = request.url.remove_query_params("key").query
            return self._welcome(device, True, f"/?{query}" if query else "/")
        if device is None:
            wrong = "That link is out of date, or not complete." * ("key" in request.query_params)
            return HTMLResponse(door_page(wrong), 401)
        if not device.is_host and not _FOR_GUESTS.fullmatch(path):
            return HTMLResponse(door_page(), 403)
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
            return HTMLResponse(door_page(message), 429, {"Retry-After": str(wait)})
        if same("".join(filter(str.isdigit, code)), self._court.keys.code):
            return self._welcome(device, True)
        self._guesses.missed(address)
        return HTMLResponse(door_page("That is not the code."), 401)

    async def _join(self, path: str, device: Device | None) -> Response:
        game_id = path.split("/")[2]
        if not same(path, self._court.keys.join_path(game_id)):
            return HTMLResponse(door_page("That link is not complete. Scan it again."), 401)
        if device and device.is_host:
            return RedirectResponse(f"/?page=table&table={game_id}", 303)
        guest = device or Device(secrets.token_hex(12), False)
        try:
            await run_in_threadpool(lambda: self._court.store.guests.admit(guest.id, game_id))
        except FoodCourtError:
            return HTMLResponse(door_page("That game cannot be joined. Ask the host."), 503)
        return self._welcome(guest, False)

    def _welcome(self, known: Device | None, is_host: bool, target: str = "/") -> Response:
        """Trade the key for a cookie, so that it does not stay in the address bar."""
        keys, response = self._court.keys, RedirectResponse(target, 303)
        device = Device(known.id if known else secrets.token_hex(12), is_host)
        response.set_cookie(keys.cookie_name, keys.cookie(device), _A_YEAR, httponly=True)
        return response
