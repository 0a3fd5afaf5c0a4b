"""Who earned what in a finished game."""

from collections import Counter
from typing import Any, NamedTuple

from referee.core.challenges import CHALLENGE
from referee.core.computers import SEATING
from referee.core.corrections import CALL, CALLED_EARLY, CONCEDE, FIX, LEAVE, RENAME
from referee.core.match import Match
from referee.core.moves import Outcome
from referee.core.tabletop import LAYING
from referee.text import Message

_NOT_PLAY = CHALLENGE, SEATING, LAYING, RENAME, LEAVE, CONCEDE, CALL
CALLED_OFF = Outcome((), "called off", Message("Too little was played, so it counts for nobody."))


class Earner(NamedTuple):
    """Of a seat's result."""

    level: str = ""
    """The computer's, if one made most of the seat's moves."""
    walked_out: bool = False
    """A person began the seat, and left most of it and its end to that computer."""


def is_called_off(match: Match[Any]) -> bool:
    """Whether it ended with too little played for a result."""
    game, outcome = match.game, match.outcome
    if outcome is None:
        return False
    kinds = {move.kind for entry in match.entries() for move in entry} - {*_NOT_PLAY, *game.asides}
    if outcome.ending != CALLED_EARLY or not kinds:
        return not kinds
    laps = game.laps(match.state)
    is_told = laps is None or any(kind.startswith(FIX) for kind in kinds)
    return not (laps or (is_told and len({player.score for player in match.standings}) > 1))


def places(match: Match[Any]) -> list[int]:
    """By seat: winners, the rest by score, those who went out, and those who left."""
    assert match.outcome is not None
    left, lasted = match.leavers(), _lasted(match)
    behind = {
        seat: (seat in left, seat in lasted, -lasted.get(seat, player.score))
        for seat, player in enumerate(match.standings)
        if seat not in match.outcome.winners
    }
    return ranks([behind.get(seat, ()) for seat in range(len(match.standings))])


def ranks(order: list[Any]) -> list[int]:
    """The least is first, and equals share the higher place."""
    return [1 + sum(other < each for other in order) for each in order]


def _lasted(match: Match[Any]) -> dict[int, int]:
    """For each seat that is out, the last entry after which it was in."""
    out = {seat for seat, player in enumerate(match.standings) if not player.playing}
    lasted = dict.fromkeys(out, 0)
    for step in match.backwards():
        if not out:
            break
        still_in = {seat for seat in out if step.standings[seat].playing}
        lasted |= dict.fromkeys(still_in, step.number)
        out -= still_in
    return lasted


def earners(match: Match[Any]) -> list[Earner]:
    """By seat. An even split goes to whoever began it."""
    seats, steps = range(len(match.setup.players)), [*match.backwards()][::-1]
    if all(step.computers == match.computers for step in steps):
        return [Earner(_level(match, seat)) for seat in seats]
    made = [Counter[str]() for _ in seats]
    # What follows a correction by itself is nobody's play.
    for step in (step for step in steps if not step.entry[0].kind.startswith(FIX)):
        for before, move, _ in step.made():
            for seat in match.game.movers(before, move):
                made[seat][_level(step, seat)] += 1
    return [_earner(made[seat], _level(match, seat)) for seat in seats]


def _earner(made: Counter[str], last: str) -> Earner:
    by_computers = Counter({level: moves for level, moves in made.items() if level})
    began_as_person = next(iter(made), last) == ""
    if made[""] + began_as_person > by_computers.total():
        return Earner()
    return Earner(
        max(by_computers, key=made.__getitem__, default=last), began_as_person and bool(last)
    )


def _level(match: Match[Any], seat: int) -> str:
    return match.computers[seat].level if seat in match.computers else ""
