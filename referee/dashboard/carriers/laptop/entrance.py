"""How a device gets its cookie: by the host's link, by the code, or by a game's or a table's."""

import secrets
from contextlib import suppress
from math import ceil
from urllib.parse import parse_qs

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from referee.core.errors import FoodCourtError
from referee.dashboard.carriers.laptop.code_page import code_page
from referee.dashboard.carriers.laptop.guesses import Guesses
from referee.dashboard.carriers.laptop.keys import same
from referee.dashboard.carriers.laptop.laptop import Laptop
from referee.play.posts import take_post
from referee.play.room import Device
from referee.play.seating import join
from referee.text import _

_A_YEAR = 365 * 24 * 3600


class Entrance:
    def __init__(self, laptop: Laptop) -> None:
        self._laptop, self._guesses = laptop, Guesses()

    async def by_code(self, request: Request, device: Device | None) -> Response:
        body = b""
        with suppress(ClientDisconnect):
            body = await anext(request.stream(), b"")
        code = parse_qs(body[:200].decode("latin-1")).get("code", [""])[0]
        address = request.client.host if request.client else ""
        if wait := self._guesses.wait(address):
            message = _(
                "Too many wrong codes. Wait {n:# minute|# minutes}, or use the link or QR code.",
                n=ceil(wait / 60),
            )
            return HTMLResponse(code_page(message), 429, {"Retry-After": str(wait)})
        if same("".join(filter(str.isdigit, code)), self._laptop.keys.code):
            return self.as_host(request, device)
        self._guesses.missed(address)
        return HTMLResponse(code_page(_("That is not the code.")), 401)

    async def by_invitation(self, request: Request, device: Device | None) -> Response:
        path = request.scope["path"]
        place = path.split("/")[2]
        if not same(path, self._laptop.keys.join_path(place)):
            return HTMLResponse(code_page(_("That link is not complete. Scan it again.")), 401)
        is_post = "-" in place
        if device and device.is_host:
            page = "post&at" if is_post else "table&table"
            return RedirectResponse(f"/?page={page}={place}", 303)
        if is_post:
            tablet = Device(_id(device), False, place)
            await run_in_threadpool(take_post, self._laptop.room, tablet)
            return self._welcome(request, tablet)
        guest = Device(_id(device), False)
        try:
            await run_in_threadpool(join, self._laptop.room, guest.id, place)
        except FoodCourtError:
            return HTMLResponse(code_page(_("That game cannot be joined. Ask the host.")), 503)
        return self._welcome(request, guest)

    def as_host(self, request: Request, known: Device | None, target: str = "/") -> Response:
        return self._welcome(request, Device(_id(known), True), target)

    def _welcome(self, request: Request, device: Device, target: str = "/") -> Response:
        """Trade the key for a cookie, so that it does not stay in the address bar."""
        keys, response = self._laptop.keys, RedirectResponse(target, 303)
        is_https = request.url.scheme == "https"
        response.set_cookie(
            keys.cookie_name, keys.cookie(device), _A_YEAR, httponly=True, secure=is_https
        )
        return response


def _id(known: Device | None) -> str:
    return known.id if known else secrets.token_hex(12)
