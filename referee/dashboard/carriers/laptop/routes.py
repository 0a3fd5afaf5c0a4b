"""What the laptop serves besides Streamlit: assets, files and sockets."""

import gzip
import hashlib
from functools import lru_cache, partial

from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from referee.dashboard.carriers.assets import assets
from referee.dashboard.carriers.laptop import sockets
from referee.dashboard.carriers.laptop.accepted import speaking_to
from referee.dashboard.carriers.laptop.laptop import Laptop
from referee.dashboard.pages.downloads import download_at
from referee.dashboard.parts.offers import offered
from referee.dashboard.parts.pictures import own_picture
from referee.store.edition_files import readable
from referee.text import _

_TYPES = {"css": "text/css", "js": "text/javascript", "ttf": "font/ttf", "svg": "image/svg+xml"}
# An edition's picture stays inert even if someone opens its address directly.
_PICTURE_HEADERS = {
    "Cache-Control": "private, max-age=86400",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    "X-Content-Type-Options": "nosniff",
}


def routes(laptop: Laptop) -> list[BaseRoute]:
    return [
        Route("/assets/own/{digest}", _own),
        Route("/style.css", _asset),
        Route("/assets/{name:path}", _asset),
        Route("/files/offer/{token}/{name}", _offer),
        Route("/files/{path:path}", partial(_download, laptop)),
        Route("/upload", partial(_upload, laptop), methods=["POST"]),
        WebSocketRoute("/frames", partial(sockets.carry, laptop)),
    ]


def refuse(request: Request, error: Exception) -> Response:
    with speaking_to(request):
        return PlainTextResponse(readable(str(error)), 409)


def _asset(request: Request) -> Response:
    path = request.url.path[1:]
    if path not in assets():
        return Response(status_code=404)
    packed, tag = _packed(path)
    # Checked at each page load, so that an upgrade never runs with yesterday's script.
    headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    headers |= _PICTURE_HEADERS if path.endswith(".svg") else {}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    media_type = _TYPES[path.rpartition(".")[2]]
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, 200, headers | {"Content-Encoding": "gzip"}, media_type)
    return Response(gzip.decompress(packed), 200, headers, media_type)


@lru_cache(maxsize=512)
def _packed(path: str) -> tuple[bytes, str]:
    body = assets()[path]()
    return gzip.compress(body, 6), f'"{hashlib.sha256(body).hexdigest()[:16]}"'


def _own(request: Request) -> Response:
    found = own_picture(request.path_params["digest"])
    if found is None:
        return Response(status_code=404)
    return Response(found[1], headers=_PICTURE_HEADERS, media_type=found[0])


def _download(laptop: Laptop, request: Request) -> Response:
    device = request.scope["device"]
    name, media_type, data = download_at(laptop.room, device, request.path_params["path"])
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return Response(data, headers=headers, media_type=media_type)


def _offer(request: Request) -> Response:
    found = offered(request.path_params["token"])
    if found is None:
        with speaking_to(request):
            return PlainTextResponse(_("That link has expired. Reload the page."), 404)
    headers = {"Cache-Control": "private, max-age=3600", "X-Content-Type-Options": "nosniff"}
    return Response(found.make(), headers=headers, media_type=found.media_type)


async def _upload(laptop: Laptop, request: Request) -> Response:
    device, query = request.scope["device"], request.query_params
    try:
        tap, name = query.get("tap", ""), query.get("name", "")
        await laptop.uploads.receive(device.id, tap, name, request.stream())
    except ClientDisconnect:
        return Response(status_code=400)
    return Response(status_code=204)
