"""The end of lunch (LR16, LR17)."""

from referee.core.moves import Outcome, Ruling
from referee.core.words import count, number
from referee.games.lunch_rush.state import Judged, State


def end_lunch(state: State) -> Judged:
    best = max(state.scores[seat] for seat in state.playing)
    winners = [seat for seat in state.playing if state.scores[seat] == best]
    points = f"{number(best)} {'point' if abs(best) == 1 else 'points'}"
    if len(winners) == 1:
        how, cited = f"has the highest score, {points}", ["LR16"]
    else:
        how, cited = f"share the win with {points} each", ["LR16", "LR17"]
    wording = f"{{winners}} {how}, after {count(state.served, 'customer')} served."
    outcome = Outcome.won(winners, state.names, "deck ran out", wording, *cited)
    ruling = Ruling(f"Lunch is over. {outcome.reason}", outcome.rules)
    return state._replace(outcome=outcome, owed=()), ruling
