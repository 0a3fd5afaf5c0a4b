"""One browser's request for one page."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import streamlit as st

from referee.core.game import Game
from referee.core.moves import Value
from referee.dashboard.frame.court import Court
from referee.dashboard.frame.keys import Device
from referee.games import PACKAGES, get_game
from referee.store.store import Store


@dataclass(frozen=True)
class Visit:
    court: Court
    device: Device
    params: Mapping[str, str]

    @property
    def store(self) -> Store:
        return self.court.store

    @property
    def game(self) -> Game[Any, Any]:
        """The game that the address names, or else the first."""
        return get_game(self.params.get("game") or next(iter(PACKAGES)))

    @property
    def address(self) -> str:
        """Where a phone can reach us: as this browser did, unless it is on the laptop itself."""
        host = st.context.headers.get("host", "localhost")
        is_local = host.startswith(("localhost", "127.", "[::1]", "0.0.0.0"))
        return self.court.addresses[0] if is_local else f"http://{host}"

    def draft(self, subject: str) -> dict[str, Any]:
        return self.court.draft(self.device.id, subject)

    def go(self, page: str, **params: str) -> None:
        """Open another page. Call it from a tap handler or a widget's callback."""
        self.close_dialog()
        st.query_params.from_dict({"page": page, **{k: v for k, v in params.items() if v}})

    def say(self, notice: str) -> None:
        """Show a message with the next frame."""
        st.session_state["notice"] = notice

    @property
    def dialog(self) -> tuple[Value, ...]:
        """The arguments of the last `act("open", …)`: a dialog's name, then its own."""
        return tuple(st.session_state.get("dialog", ()))

    def open_dialog(self, *args: Value) -> None:
        st.session_state["dialog"] = args

    def close_dialog(self) -> None:
        self.open_dialog()
