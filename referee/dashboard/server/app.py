"""Starts Streamlit with our gate, routes and settings, and keeps backups while it runs."""

import asyncio
import gc
import tomllib
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import streamlit as st
from starlette.middleware import Middleware

from referee.dashboard.frame.court import Court, open_court
from referee.dashboard.server.gate import Gate
from referee.dashboard.server.keeper import Keeper
from referee.dashboard.server.routes import ERROR_HANDLERS, routes


def run_server(court: Court, host: str, port: int, ready: Callable[[], object]) -> None:
    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        keeper = Keeper(court)
        task = asyncio.create_task(keeper.run())
        # What is loaded by now lives for ever, and scanning it would pause the odd tap.
        gc.freeze()
        asyncio.get_running_loop().call_later(0.3, ready)
        yield
        task.cancel()
        keeper.back_up_if_changed()
        court.close()

    open_court(court)
    app = st.App(
        _script(),
        routes=routes(),
        middleware=[Middleware(Gate, court=court)],
        lifespan=lifespan,
        exception_handlers=ERROR_HANDLERS,
    )
    app.run(config=streamlit_config() | {"server.address": host, "server.port": port})


def streamlit_config() -> dict[str, Any]:
    """`st.App` does not look inside packages for a config.toml, and wants dotted names."""
    text = (files("referee.dashboard.server") / "config.toml").read_text("utf-8")
    return dict(_dotted(tomllib.loads(text)))


def _dotted(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _dotted(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def _script() -> Path:
    """Inside the package in a wheel, and beside it in a checkout."""
    package = Path(str(files("referee")))
    packaged = package / "streamlit_app.py"
    return packaged if packaged.exists() else package.parent / "streamlit_app.py"
