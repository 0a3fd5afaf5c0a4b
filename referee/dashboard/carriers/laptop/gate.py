"""Nothing is served to a device without a key, except the page that asks for the code."""

import re

import htpy as h
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from referee.dashboard.carriers.bare_page import bare_page
from referee.dashboard.carriers.laptop.accepted import speaking_to
from referee.dashboard.carriers.laptop.code_page import code_page
from referee.dashboard.carriers.laptop.entrance import Entrance
from referee.dashboard.carriers.laptop.keys import same
from referee.dashboard.carriers.laptop.laptop import Laptop
from referee.play.room import Device
from referee.text import _, per_language

# A list of what guests may have, so that a route added later is the host's alone.
_FOR_GUESTS = re.compile(r"/(|style\.css|assets/.*|frames|_stcore/health)")
_SHELL = "food-court-shell"
"""A cookie that laptop.js sets in a browser that can run Streamlit's own scripts."""


@per_language
def _bare_page(is_host: bool) -> str:
    return bare_page("assets/laptop.js", is_host and h.meta(name=_SHELL))


class Gate:
    def __init__(self, app: ASGIApp, laptop: Laptop) -> None:
        self._app, self._laptop, self._entrance = app, laptop, Entrance(laptop)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app: ASGIApp | None = None
        if scope["type"] != "lifespan":
            scope = {**scope, "device": self._laptop.keys.device(HTTPConnection(scope).cookies)}
        if scope["type"] == "http":
            with speaking_to(request := Request(scope, receive)):
                app = await self._stop(request)
        elif scope["type"] == "websocket":
            if not self._may_connect(connection := HTTPConnection(scope)):
                return await send({"type": "websocket.close", "code": 1008})
            # Streamlit would judge a proxy's origin by looking up this machine's public address.
            headers = [header for header in scope["headers"] if header[0] != b"origin"]
            scope = {**scope, "headers": headers, "origin": connection.headers.get("origin")}
        return await (app or self._app)(scope, receive, send)

    def _may_connect(self, connection: HTTPConnection) -> bool:
        device = connection.scope["device"]
        is_let_in = device and (device.is_host or _FOR_GUESTS.fullmatch(connection.scope["path"]))
        return bool(is_let_in) and self._is_from_our_page(connection)

    def _is_from_our_page(self, connection: HTTPConnection) -> bool:
        host, origin = connection.headers.get("host"), connection.headers.get("origin")
        return not origin or origin in (f"http://{host}", f"https://{host}", self._laptop.url)

    async def _stop(self, request: Request) -> Response | None:
        """The answer for a request that goes no further than the gate."""
        keys, path = self._laptop.keys, request.scope["path"]
        device = request.scope["device"]
        if path == "/enter" and request.method == "POST":
            return await self._entrance.by_code(request, device)
        if path.startswith("/join/"):
            return await self._entrance.by_invitation(request, device)
        if same(request.query_params.get("key", ""), keys.host_key):
            query = request.url.remove_query_params("key").query
            return self._entrance.as_host(request, device, f"/?{query}" if query else "/")
        if device is None:
            wrong = _("That link is out of date, or not complete.")
            return HTMLResponse(code_page(wrong if "key" in request.query_params else ""), 401)
        if not device.is_host and not _FOR_GUESTS.fullmatch(path):
            return HTMLResponse(code_page(), 403)
        if request.method == "POST" and not self._is_from_our_page(request):
            return Response(status_code=403)
        if path == "/" and not _wants_streamlit(request, device):
            return HTMLResponse(_bare_page(device.is_host), headers={"Cache-Control": "no-store"})
        return RedirectResponse("/", 303) if path == "/enter" else None


def _wants_streamlit(request: Request, device: Device) -> bool:
    is_able = request.cookies.get(_SHELL) == "streamlit" and "bare" not in request.query_params
    return device.is_host and is_able
