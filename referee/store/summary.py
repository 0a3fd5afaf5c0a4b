"""How a game stands, kept beside it so that lists of games need no replay."""

from typing import Any

from pydantic import BaseModel

from referee.core.match import Match


class Seat(BaseModel):
    name: str
    side: str
    score: int
    won: bool


class Summary(BaseModel):
    players: list[Seat]
    length: int
    ending: str = ""
    reason: str = ""

    @classmethod
    def of(cls, match: Match[Any]) -> "Summary":
        outcome = match.outcome
        winners = outcome.winners if outcome else ()
        players = [
            Seat(name=player.name, side=player.side, score=player.score, won=seat in winners)
            for seat, player in enumerate(match.game.standings(match.state))
        ]
        return cls(
            players=players,
            length=match.game.length(match.state),
            ending=outcome.ending if outcome else "",
            reason=outcome.reason if outcome else "",
        )
