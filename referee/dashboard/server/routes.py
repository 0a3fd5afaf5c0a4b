"""What the server offers besides Streamlit: assets, downloads and live updates."""

import asyncio
import hashlib
from contextlib import suppress
from datetime import date
from functools import partial
from importlib.resources import files

from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from art import fonts
from art.gallery import picture_names, picture_svg
from referee.core.errors import FoodCourtError
from referee.dashboard import screens
from referee.dashboard.frame.court import current_court
from referee.dashboard.frame.pictures import own_picture
from referee.dashboard.server.offers import offered
from referee.store.backups import backup_to_download
from referee.store.exports import export_game, export_name

_ASSETS = files("referee.dashboard") / "assets"
_FONTS = {"display": fonts.DISPLAY, "SC": fonts.FALLBACKS[1], "KR": fonts.FALLBACKS[3]}
_HEARTBEAT_SECONDS = 5
# An edition's picture stays inert even if someone opens its address directly.
_PICTURE_HEADERS = {
    "Cache-Control": "private, max-age=86400",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    "X-Content-Type-Options": "nosniff",
}


def routes() -> list[BaseRoute]:
    return [
        Route("/assets/style.css", _style),
        Route("/assets/{name}.js", _script),
        Route("/assets/fonts/{name}.ttf", _font),
        Route("/assets/art/{name:path}.svg", _art),
        Route("/assets/own/{digest}", _own),
        Route("/files/game/{game_id}", _game),
        Route("/files/results", _results),
        Route("/files/backup", _backup),
        Route("/files/offer/{token}/{name}", _offer),
        WebSocketRoute("/live/{game_id}", _live),
    ]


def refuse(_: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), 409)


def _fresh(request: Request, body: bytes, media_type: str) -> Response:
    """Checked at each page load, so that an upgrade never runs with yesterday's script."""
    headers = {"ETag": f'"{hashlib.sha256(body).hexdigest()[:16]}"', "Cache-Control": "no-cache"}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(body, headers=headers, media_type=media_type)


def _style(request: Request) -> Response:
    sheets = [_ASSETS / f"{name}.css" for name in ("frame", "table", "pages", "history")]
    folders = [package.rpartition(".")[2] for package in screens.PACKAGES.values()]
    sheets += [files("referee.dashboard") / folder / "screen.css" for folder in folders]
    return _fresh(request, b"".join(s.read_bytes() for s in sheets if s.is_file()), "text/css")


def _script(request: Request) -> Response:
    name = f"{request.path_params['name']}.js"
    script = next((path for path in _ASSETS.iterdir() if path.name == name), None)
    if script is None:
        return Response(status_code=404)
    return _fresh(request, script.read_bytes(), "text/javascript")


def _font(request: Request) -> Response:
    font = _FONTS.get(request.path_params["name"])
    return FileResponse(font, media_type="font/ttf") if font else Response(status_code=404)


def _art(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in picture_names():
        return Response(status_code=404)
    return Response(picture_svg(name), headers=_PICTURE_HEADERS, media_type="image/svg+xml")


def _own(request: Request) -> Response:
    found = own_picture(request.path_params["digest"])
    if found is None:
        return Response(status_code=404)
    return Response(found[1], headers=_PICTURE_HEADERS, media_type=found[0])


def _attachment(body: bytes, name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return Response(body, headers=headers, media_type=media_type)


def _game(request: Request) -> Response:
    rows = current_court().store.games.rows(request.path_params["game_id"])
    body, name = export_game(rows), export_name(rows)
    return _attachment(body, name, "application/json")


def _results(_: Request) -> Response:
    body = current_court().store.history.results_csv()
    return _attachment(body, "food-court-results.csv", "text/csv")


def _backup(_: Request) -> Response:
    body = backup_to_download(current_court().store)
    return _attachment(body, f"food-court-{date.today()}.zip", "application/zip")


def _offer(request: Request) -> Response:
    found = offered(request.path_params["token"])
    if found is None:
        return PlainTextResponse("That link has expired. Reload the page.", 404)
    headers = {"Cache-Control": "private, max-age=3600", "X-Content-Type-Options": "nosniff"}
    return Response(found.make(), headers=headers, media_type=found.media_type)


async def _live(socket: WebSocket) -> None:
    """Tells a browser when a game has changed, and nothing about how."""
    pulse, game_id = current_court().pulse, socket.path_params["game_id"]
    changed = asyncio.Event()
    listener = (game_id, partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set))
    await socket.accept()
    pulse.listeners.add(listener)
    closed = asyncio.ensure_future(socket.receive())
    closed.add_done_callback(lambda _: changed.set())
    try:
        with suppress(WebSocketDisconnect, RuntimeError):
            while not closed.done():
                changed.clear()
                await socket.send_text(str(pulse.stamp(game_id)))
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _HEARTBEAT_SECONDS)
    finally:
        pulse.listeners.discard(listener)
        closed.cancel()


ERROR_HANDLERS = {FoodCourtError: refuse}
