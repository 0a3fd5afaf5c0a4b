"""How a game stands, kept beside it so that lists of games need no replay."""

from typing import Any

from pydantic import BaseModel, ValidationError

from referee.core.challenges import Challenge
from referee.core.earned import earners, is_called_off, places, ranks
from referee.core.match import Match
from referee.text import ENGLISH, speaking


class Seat(BaseModel):
    name: str
    side: str
    score: int
    won: bool
    computer: bool = False
    """Whether the computer had this seat when the game last moved."""
    left: bool = False
    """Whether they left before the end, which being knocked out is not. Set once it is over."""
    place: int = 0
    """This and the rest are set once it is over, and release 2 left them out."""
    level: str = ""
    walked_out: bool = False


class Summary(BaseModel):
    players: list[Seat]
    length: int
    ending: str = ""
    reason: str = ""
    had_computer: bool = False
    """Whether the computer held a seat at any time. Set once it is over."""
    called_off: bool = False
    challenge: Challenge | None = None
    assisted: bool = False
    """This alone does not follow from the moves, since no undo takes it back."""

    @classmethod
    def read(cls, stored: Any) -> "Summary | None":
        """None where the record is unreadable."""
        try:
            return cls.model_validate_json(stored)
        except ValidationError:
            return None

    @property
    def is_placed(self) -> bool:
        return all(player.place for player in self.players)

    def placed_by_score(self) -> "Summary":
        """The best that can be done without the moves."""
        order = [() if p.won else (p.left, -p.score) for p in self.players]
        players = [
            player.model_copy(update={"place": place, "level": "computer" * player.computer})
            for player, place in zip(self.players, ranks(order), strict=True)
        ]
        return self.model_copy(update={"players": players})

    @property
    def with_bots(self) -> bool:
        """An older summary knows only who held the seats at the end."""
        return self.had_computer or any(player.computer for player in self.players)

    def agrees_with(self, other: "Summary") -> bool:
        """Wording apart."""
        return self._result == other._result

    @property
    def _result(self) -> object:
        return [(player.score, player.won) for player in self.players], self.length, self.ending

    @classmethod
    @speaking(ENGLISH)
    def of(cls, match: Match[Any], assisted: bool = False) -> "Summary":
        outcome = match.outcome
        winners = outcome.winners if outcome else ()
        # This runs at every tap, so only the last one walks the past.
        past = list(match.backwards()) if outcome else []
        left = match.leavers() if outcome else set()
        players = [
            Seat(
                name=player.name,
                side=player.side,
                score=player.score,
                won=seat in winners,
                computer=seat in match.computers,
                left=seat in left,
            )
            for seat, player in enumerate(match.game.standings(match.state))
        ]
        if outcome:
            for player, place, earner in zip(players, places(match), earners(match), strict=True):
                player.place, (player.level, player.walked_out) = place, earner
        return cls(
            players=players,
            length=match.game.length(match.state),
            ending=outcome.ending if outcome else "",
            reason=outcome.reason if outcome else "",
            had_computer=any(step.computers for step in past),
            called_off=is_called_off(match),
            challenge=match.challenge,
            assisted=assisted,
        )
