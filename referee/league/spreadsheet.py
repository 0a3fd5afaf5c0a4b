"""All results as CSV."""

import csv
import io
from datetime import datetime

from referee.core.spreadsheets import inert
from referee.league.older_games import catch_up
from referee.league.results import as_saved
from referee.store.store import Store

_HEADS = "finished game game_id player side score won ending length place computer left counts"


def results_csv(store: Store) -> bytes:
    """A row for each player of each finished game. The byte-order mark is for Excel."""
    catch_up(store, set())
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_HEADS.split())
    for game in reversed(as_saved(store.history)):
        when = datetime.fromtimestamp(game.finished).isoformat(" ", "minutes")
        how = (game.summary.ending, game.summary.length) if game.summary else ("on paper", "")
        for p in game.placings:
            row = when, game.game, f"game-{game.id}", p.name, p.side, p.score, int(p.won), *how
            writer.writerow(map(inert, (*row, p.place, p.level, int(p.left), int(game.counts))))
    return out.getvalue().encode("utf-8-sig")
