"""One WebSocket for each browser tab: its taps go up, and its frames come down."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from referee.dashboard import routing
from referee.dashboard.carriers.laptop.laptop import Laptop
from referee.dashboard.parts.visit import Visit
from referee.dashboard.routing import Message
from referee.play.changes import EVERYTHING

HEARTBEAT_SECONDS = 5
# In turn, so that a tap's own frame goes before the others', and no slow page holds up a table.
_TABLES = ThreadPoolExecutor(1, "tables")


class _Tab:
    def __init__(self, laptop: Laptop, socket: WebSocket, visit: Visit) -> None:
        self._laptop, self._socket, self._visit = laptop, socket, visit
        self._loop = asyncio.get_running_loop()
        self._turn, self._changed = asyncio.Lock(), asyncio.Event()
        self._follows = ""
        self._drawn = 0
        """The stamp of the latest change that its frame can hold; 0 before the first."""

    def hear(self, topic: str) -> None:
        if topic in (self._follows, EVERYTHING):
            with suppress(RuntimeError):  # The lab may report as the server is closing.
                self._loop.call_soon_threadsafe(self._changed.set)

    async def answer_messages(self) -> None:
        while True:
            message = Message.read(await self._socket.receive_text())
            async with self._turn:
                routing.arrive(self._visit, message)
                await self._send(message)

    async def follow_changes(self) -> None:
        while True:
            try:
                await asyncio.wait_for(self._changed.wait(), HEARTBEAT_SECONDS)
            except TimeoutError:
                await self._socket.send_text("{}")
            self._changed.clear()
            async with self._turn:
                if self._is_behind:
                    await self._send(None)

    @property
    def _is_behind(self) -> bool:
        return 0 < self._drawn < self._laptop.room.changes.stamp(self._follows)

    async def _send(self, message: Message | None) -> None:
        threads = _TABLES if routing.page_name(self._visit) == "table" else None
        await self._socket.send_text(
            await self._loop.run_in_executor(threads, self._frame, message)
        )
        if self._is_behind:
            self._changed.set()

    def _frame(self, message: Message | None) -> str:
        if message and (tap := message.tap):
            with self._laptop.uploads.taken(self._visit.device.id, tap.id or "none") as upload:
                routing.take(self._visit, tap, upload)
        self._drawn = self._laptop.room.changes.latest
        frame = routing.draw(self._visit, message.id if message else None)
        self._follows = frame["follows"]
        return json.dumps(frame)


async def carry(laptop: Laptop, socket: WebSocket) -> None:
    device = laptop.keys.device(socket.cookies)
    assert device is not None, "The gate lets no other through."
    origin = socket.scope.get("origin") or f"http://{socket.headers.get('host')}"
    tab = _Tab(laptop, socket, Visit(laptop.venue, device, origin))
    await socket.accept()
    with laptop.room.changes.listening(tab.hear):
        jobs = [asyncio.create_task(job) for job in (tab.answer_messages(), tab.follow_changes())]
        try:
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for job in jobs:
                job.cancel()
    # A browser that has gone, or one that sent something that is not a message.
    for job in done:
        with suppress(WebSocketDisconnect, RuntimeError, ValueError, KeyError):
            job.result()


async def tell_of_changes(laptop: Laptop, socket: WebSocket) -> None:
    """For programs: a number that rises whenever one game changes, and nothing about how."""
    changes, game_id = laptop.room.changes, socket.path_params["game_id"]
    changed, loop = asyncio.Event(), asyncio.get_running_loop()
    await socket.accept()
    closed = asyncio.ensure_future(socket.receive())
    closed.add_done_callback(lambda _: changed.set())
    with (
        changes.listening(
            lambda topic: topic == game_id and loop.call_soon_threadsafe(changed.set)
        ),
        suppress(WebSocketDisconnect, RuntimeError),
    ):
        while not closed.done():
            changed.clear()
            await socket.send_text(str(changes.stamp(game_id)))
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), HEARTBEAT_SECONDS)
    closed.cancel()
