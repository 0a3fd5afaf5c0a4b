"""`referee replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from referee.store.exports import import_game
from referee.store.json_file import MOST_BYTES
from referee.store.summary import Summary


def replay(
    file: Annotated[Path, typer.Argument(help="An exported game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Judge an exported game again, move by move."""
    with file.open("rb") as opened:
        saved = import_game(opened.read(MOST_BYTES + 1))
    match, summary = saved.match, Summary.of(saved.match, saved.assisted)
    log = [
        {"entry": step.number, "text": ruling.text, "rules": list(ruling.rules)}
        for step in reversed(list(match.backwards()))
        for ruling in step.rulings_for(None)
    ]
    if as_json:
        head = {"game": match.game.id, "finished": bool(match.outcome), "entries": match.number}
        print(json.dumps(head | summary.model_dump() | {"log": log}, indent=2))
        return
    print(match.game.title)
    for line in log:
        print(f"{line['entry']:>4}  {line['text']}")
    print(summary.reason or "The game is not finished.")
    for player in summary.players:
        print(f"  {player.name}: {player.score} {match.game.score_unit}")
