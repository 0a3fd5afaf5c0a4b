"""One kit a game. Each is a package with a `KIT`."""

from importlib import import_module
from typing import Any

from printables.errors import PrintError
from printables.kit import Kit
from referee.core.errors import did_you_mean

# Imported on demand, so that a command pays only for the kit that it names.
PACKAGES = {
    "leftovers": "printables.kits.leftovers",
    "lunch-rush": "printables.kits.lunch_rush",
    "takeover": "printables.kits.takeover",
}


def get_kit(game_id: str) -> Kit[Any]:
    if game_id not in PACKAGES:
        raise PrintError(f"There is no game “{game_id}”. {did_you_mean(game_id, PACKAGES)}")
    kit: Kit[Any] = import_module(PACKAGES[game_id]).KIT
    return kit
