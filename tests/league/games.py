"""Finished games with whatever result a test needs."""

from datetime import datetime

from referee.store.summary import Seat, Summary
from tests.store.saving import called, game


def seat(name, score=0, won=False, **more):
    return Seat(name=name, side="", score=score, won=won, **more)


def finish(store, *players, kind="takeover", on=None, guided=False):
    """Names finish in the order given. A `seat` says its own result."""
    seats = [seat(p, -n, n == 0) if isinstance(p, str) else p for n, p in enumerate(players)]
    placed = Summary(players=seats, length=1, ending="called early").placed_by_score()
    summary = placed.model_dump_json()
    saved = store.games.create(called(game(0, kind)), guided=guided)
    when = datetime.fromisoformat(on).timestamp() if on else saved.updated
    with store.database.writing() as db:
        db.execute(
            "UPDATE games SET summary = ?, updated = ? WHERE id = ?", (summary, when, saved.id)
        )
    return saved.id
