"""Release 2 kept no places, so its games are played through once more to find them."""

import time

from referee.core.right_of_way import unhurried
from referee.store.errors import StoreError
from referee.store.store import Store


def catch_up(store: Store, passed: set[str], seconds: float = float("inf")) -> int:
    """Gives how many are still to do. One that cannot be done joins `passed`."""
    results, until = store.history.results(), time.monotonic() + seconds
    to_do = [game.id for game, summary in results if not (summary.is_placed or game.id in passed)]
    while to_do:
        game_id = to_do.pop()
        try:
            with unhurried():
                store.games.place(game_id)
        except StoreError:
            passed.add(game_id)
        if time.monotonic() > until:
            break
    return len(to_do)
