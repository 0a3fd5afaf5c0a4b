"""Earlier releases stored some taps as one move. They are read as the moves that they stood for."""

from collections.abc import Callable
from typing import Any

from referee.core.dice import die
from referee.core.match import Entry, Match
from referee.core.moves import Move
from referee.games.lunch_rush.bidding import DISCARD
from referee.games.lunch_rush.chances import NOBODY, PASS
from referee.games.takeover.moving import move_and_plant
from referee.games.takeover.regions import REGION


def replayed(match: Match[Any], entry: Entry) -> Match[Any]:
    """The match after a stored entry. What makes no sense is left for the rules to refuse."""
    spell = _SPELLERS.get(match.game.id)
    moves, judged, state = list[Move](), 0, match.state
    for move in entry:
        if spell and (move.kind in _KINDS or (move.kind == "move" and move.args[1:])):
            if moves[judged:]:
                state, judged = match.replay([(*moves,)]).state, len(moves)
            moves += spell(state, move) or (move,)
        else:
            moves.append(move)
    return match.replay([(*moves,)])


def _lunch_rush(state: Any, move: Move) -> Entry:
    waiting = state.waiting if state.phase == "bid" and not state.rules.dealt else ()
    match move:
        case "just-right", (int(hunger),) if not state.rules.full:
            return die(hunger), Move("serve", (hunger,))
        case "unstolen", cards:
            return NOBODY["steal"], Move("serve", cards)
        case "nobody", ("bid",):
            return (PASS,) * len(waiting)
        case "bid-by", (seat, value) if seat in waiting:
            return (*[PASS] * waiting.index(seat), Move("bid", (value,)))
        case "discard-by", (seat,) if seat in waiting:
            return (*[PASS] * waiting.index(seat), DISCARD)
    return ()


def _takeover(state: Any, move: Move) -> Entry:
    match move:
        case "move", (int(steps), str(region)) if region in REGION and state.prompt:
            if Move("move", (steps,)) in state.prompt.moves:
                return move_and_plant(state, steps, REGION[region])
    return ()


_KINDS = ("just-right", "unstolen", "nobody", "bid-by", "discard-by")
_SPELLERS: dict[str, Callable[[Any, Move], Entry]] = {
    "lunch-rush": _lunch_rush,
    "takeover": _takeover,
}
