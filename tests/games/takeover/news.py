"""What a table at the printed board would tell the Scorekeeper of a Full referee's game."""

from referee.core.moves import Move
from referee.games.takeover.events import Closed, Planted, TakenOver, WentBankrupt
from referee.games.takeover.scorekeeper import NEXT_ROUND


def news(step):
    """For one entry."""
    for event in step.events:
        match event:
            case Planted(seat, (int(corner),)) | TakenOver(seat, _, int(corner)):
                yield Move("corner", (seat, corner + 1))
            case Planted(seat, states):
                twos, ones = divmod(len(states), 2)
                yield from (Move("plant", (seat, n)) for n in [2] * twos + [1] * ones)
            case TakenOver(seat, rival, _):
                yield Move("take", (seat, rival))
            case Closed(seat, (place,)):
                yield Move("lose", (seat, place + 1) if isinstance(place, int) else (seat,))
            case WentBankrupt(seat):
                yield Move("bankrupt", (seat,))
    ending, state = step.outcome and step.outcome.ending, step.state
    if ending == "home":
        yield Move("home", step.outcome.winners)
    is_new_round = state.round > max(1, step.previous.state.round)
    if state.rules.round_limit and (is_new_round or ending == "round limit"):
        yield NEXT_ROUND
