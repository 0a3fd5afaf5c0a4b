"""The end of lunch (LR16, LR17)."""

from referee.core.moves import Outcome, Ruling
from referee.core.words import count, number
from referee.games.lunch_rush.state import Judged, State


def leaders(state: State) -> list[int]:
    """Who would win if lunch ended now."""
    best = max(state.scores[seat] for seat in state.playing)
    return [seat for seat in state.playing if state.scores[seat] == best]


def end_lunch(state: State, early: bool = False) -> Judged:
    winners = leaders(state)
    best = state.scores[winners[0]]
    points = f"{number(best)} {'point' if abs(best) == 1 else 'points'}"
    if len(winners) == 1:
        how, cited = f"has the highest score, {points}", ["LR16"]
    else:
        how, cited = f"share the win with {points} each", ["LR16", "LR17"]
    wording = f"{{winners}} {how}, after {count(state.served, 'customer')} served."
    if early:
        wording = f"Lunch is called early. {wording}"
    ending = "called early" if early else "deck ran out" if state.to_come else "last customer"
    outcome = Outcome.won(winners, state.names, ending, wording, *cited)
    ruling = Ruling(outcome.reason if early else f"Lunch is over. {outcome.reason}", outcome.rules)
    return state._replace(outcome=outcome, owed=()), ruling
