"""`referee review`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from referee.core.match import Match
from referee.review import reviewer, words
from referee.review.report import Review
from referee.store.exports import import_game
from referee.store.json_file import MOST_BYTES
from referee.text.figures import number

_BARS, _WIDTH = "▁▂▃▄▅▆▇█", 60


def review(
    file: Annotated[Path, typer.Argument(help="An exported game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Say where an exported game was won, and how much of that was luck."""
    with file.open("rb") as opened:
        match = import_game(opened.read(MOST_BYTES + 1)).match
    found = reviewer.review(match)
    if as_json:
        print(json.dumps(_data(match, found), indent=2, default=str))
    else:
        print("\n".join(_lines(match, found)))


def _data(match: Match[Any], found: Review) -> dict[str, Any]:
    players = [
        {
            "name": player.name,
            "account": found.accounts[seat]._asdict() if found.accounts else None,
            "accuracy": found.accuracies[seat] if found.accounts else None,
            "decisions": found.made(seat),
            "best": [decision._asdict() for decision in found.best(seat)],
            "costliest": [decision._asdict() for decision in found.costliest(seat)],
            "dice": [rolls._asdict() for rolls in found.dice if rolls.seat == seat],
        }
        for seat, player in enumerate(match.standings)
    ]
    return {
        "game": match.game.id,
        "finished": bool(match.outcome),
        "winners": match.outcome.winners if match.outcome else [],
        "chart": [point._asdict() for point in found.chart],
        "turning_point": found.turning_point and found.turning_point._asdict(),
        "players": players,
        "caveats": found.caveats,
    }


def _lines(match: Match[Any], found: Review) -> Iterator[str]:
    names = [player.name for player in match.standings]
    yield match.game.title
    yield match.outcome.reason if match.outcome else "The game is not finished."
    if headline := words.headline(found, match):
        yield headline
    if turn := found.turning_point:
        yield f"\nTurning point, entry {turn.entry}: {turn.text} {words.swing(turn, names)}"
    for seat, player in enumerate(match.standings):
        yield f"\n{player.name}: {number(player.score)} {match.game.score_unit}"
        yield from (f"  {line}" for line in _player(found, seat))
    yield ""
    yield from [str(words.LUCK)] * bool(found.accounts) + [str(words.DICE)] * bool(found.dice)
    yield from found.caveats


def _player(found: Review, seat: int) -> Iterator[str]:
    if found.chart:
        last = len(found.chart) - 1
        spread = (found.chart[at * last // (_WIDTH - 1)].chances[seat] for at in range(_WIDTH))
        yield "".join(_BARS[round(chance * (len(_BARS) - 1))] for chance in spread)
    if found.accounts:
        yield words.account_line(found.accounts[seat])
        yield words.accuracy_line(found, seat)
    for each in (*found.best(seat), *found.costliest(seat)):
        gain = words.points(each.gain)
        yield f"{gain:>4}  Entry {each.entry}: {each.played}. {words.comparison(each)}"
    yield from (words.dice_line(rolls) for rolls in found.dice if rolls.seat == seat)
