"""One WebSocket for each browser tab: its taps go up, and its frames come down."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from referee.dashboard.carriers.laptop.laptop import Laptop
from referee.dashboard.tab import Message, Tab
from referee.play.changes import EVERYTHING

HEARTBEAT_SECONDS = 5
# A tab uses one at a time, and they are made as needed, so none waits for want of a thread.
_THREADS = ThreadPoolExecutor(256, "tabs")


class _Line:
    def __init__(self, laptop: Laptop, socket: WebSocket, tab: Tab) -> None:
        self._laptop, self._socket, self._tab = laptop, socket, tab
        self._loop = asyncio.get_running_loop()
        self._turn, self._changed = asyncio.Lock(), asyncio.Event()

    def hear(self, topic: str) -> None:
        if topic in (*self._tab.follows, EVERYTHING):
            with suppress(RuntimeError):  # The lab may report as the server is closing.
                self._loop.call_soon_threadsafe(self._changed.set)

    async def answer_messages(self) -> None:
        while True:
            message = Message.read(await self._socket.receive_text())
            async with self._turn:
                await self._send(message)

    async def follow_changes(self) -> None:
        while await self._changed.wait():
            self._changed.clear()
            async with self._turn:
                if self._tab.is_behind:
                    await self._send(None)

    async def beat(self) -> None:
        """It takes no turn, so it goes on during a slow tap."""
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            await self._socket.send_text("{}")

    async def _send(self, message: Message | None) -> None:
        await self._socket.send_text(
            await self._loop.run_in_executor(_THREADS, self._frame, message)
        )
        if self._tab.is_behind:
            self._changed.set()

    def _frame(self, message: Message | None) -> str:
        tap = (message and message.tap and message.tap.id) or "none"
        with self._laptop.uploads.taken(self._tab.visit.device.id, tap) as upload:
            return self._tab.answer(message, upload)


async def carry(laptop: Laptop, socket: WebSocket) -> None:
    origin = socket.scope.get("origin") or f"http://{socket.headers.get('host')}"
    line = _Line(laptop, socket, Tab(laptop.venue, socket.scope["device"], origin))
    await socket.accept()
    with laptop.room.changes.listening(line.hear):
        jobs = [
            *map(asyncio.create_task, (line.answer_messages(), line.follow_changes(), line.beat()))
        ]
        try:
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for job in jobs:
                job.cancel()
    # A browser that has gone, or one that sent something that is not a message.
    for job in done:
        with suppress(WebSocketDisconnect, RuntimeError, ValueError, KeyError):
            job.result()
