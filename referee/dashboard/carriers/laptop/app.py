"""The Streamlit app with our gate, routes and settings, however it is started."""

import argparse
import asyncio
import gc
import os
import sys
import tomllib
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import streamlit as st
import uvicorn.config
from starlette.middleware import Middleware

from referee.core.errors import FoodCourtError
from referee.dashboard.carriers.laptop import network
from referee.dashboard.carriers.laptop.gate import Gate
from referee.dashboard.carriers.laptop.laptop import Laptop
from referee.dashboard.carriers.laptop.routes import refuse, routes
from referee.dashboard.carriers.laptop.upkeep import Upkeep

running: list[Laptop] = []
"""How the script that Streamlit runs finds the referee."""


def app_arguments(laptop: Laptop, ready: Callable[[], object]) -> dict[str, Any]:
    """For `st.App`."""

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        upkeep = Upkeep(laptop.room, laptop.keys)
        task = asyncio.create_task(upkeep.run())
        # What is loaded by now lives for ever, and scanning it would pause the odd tap.
        gc.freeze()
        # So would scanning every game in memory, which holds no cycles. That is now rare.
        gc.set_threshold(2000, 10, 1000)
        # A tap lets go of Python at every query, and beside long work waits this long each time.
        sys.setswitchinterval(0.0003)
        asyncio.get_running_loop().call_later(0.3, ready)
        yield
        task.cancel()
        upkeep.back_up_if_changed()
        laptop.room.close()

    running[:] = [laptop]
    return {
        "script_path": Path(__file__).with_name("script.py"),
        "routes": routes(laptop),
        "middleware": [Middleware(Gate, laptop=laptop)],
        "lifespan": lifespan,
        "exception_handlers": {FoodCourtError: refuse},
    }


def run(laptop: Laptop, host: str, port: int, ready: Callable[[], object]) -> None:
    """As `referee serve` starts it."""
    if os.name == "nt":
        use_selector_loop()
    config = streamlit_config() | {"server.address": host, "server.port": port}
    st.App(**app_arguments(laptop, ready)).run(config=config)


def for_streamlit_run() -> dict[str, Any]:
    """Streamlit's own flags say where to listen. Ours follow a `--`."""
    parser = argparse.ArgumentParser("streamlit run streamlit_app.py --")
    parser.add_argument("--data", type=Path, help="The folder for saved games.")
    parser.add_argument("--url", default="", help="The address for links and QR codes.")
    options, host = parser.parse_args(), st.get_option("server.address") or network.EVERYWHERE
    try:
        addresses = network.addresses(host, st.get_option("server.port"))
        laptop = Laptop(options.data, addresses, options.url)
        laptop.open()
    except FoodCourtError as error:
        sys.exit(str(error))
    return app_arguments(laptop, laptop.announce)


def use_selector_loop() -> None:
    """Windows' usual loop stops listening for good if a client drops while being accepted."""
    uvicorn.config.LOOP_FACTORIES["auto"] = f"{__name__}:_selector_loop"


def _selector_loop(use_subprocess: bool = False) -> Callable[[], asyncio.AbstractEventLoop]:
    return asyncio.SelectorEventLoop


def streamlit_config() -> dict[str, Any]:
    """Inside the package in a wheel, and beside it in a checkout. `st.App` looks in neither."""
    package = Path(str(files("referee")))
    paths = (folder / ".streamlit/config.toml" for folder in (package, package.parent))
    return dict(_dotted(tomllib.loads(next(filter(Path.exists, paths)).read_text("utf-8"))))


def _dotted(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _dotted(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
