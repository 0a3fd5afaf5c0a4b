"""The ways in which a game ends (FT20 to FT23)."""

from referee.core.moves import Outcome
from referee.core.words import count, listed
from referee.games.takeover.tables import EUROPEAN_WIN
from referee.games.takeover.turn import Turn


def check_win(turn: Turn, seat: int) -> bool:
    """End the game if this chain has won. Called after every change that could help it."""
    owner = turn.owners[seat]
    if owner.restaurants >= EUROPEAN_WIN:
        reason = (
            f"{owner.name} wins with {len(owner.states)} restaurants in the US "
            f"and {len(owner.corners)} in Europe."
        )
        _end(turn, Outcome((seat,), "Europe", reason, ("FT22", "FT23")))
    elif owner.immune and owner.at == turn.content.homes[owner.chain]:
        reason = f"{owner.name} is home with ten US restaurants, and wins."
        _end(turn, Outcome((seat,), "home", reason, ("FT20", "FT21")))
    return turn.outcome is not None


def end_on_count(turn: Turn, ending: str, why: str) -> None:
    """Most restaurants wins, and a tie is shared."""
    seats = turn.clockwise(0)
    most = max(turn.owners[seat].restaurants for seat in seats)
    winners = tuple(seat for seat in seats if turn.owners[seat].restaurants == most)
    names = listed([turn.owners[seat].name for seat in winners])
    verb = "wins" if len(winners) == 1 else "share the win"
    _end(turn, Outcome(winners, ending, f"{why} {names} {verb} with {count(most, 'restaurant')}."))


def end_alone(turn: Turn, seat: int) -> None:
    reason = f"{turn.owners[seat].name} runs the only chain left, and wins."
    _end(turn, Outcome((seat,), "last chain left", reason))


def _end(turn: Turn, outcome: Outcome) -> None:
    turn.outcome = outcome
    turn.say(outcome.reason, *outcome.rules)
