"""The end of lunch (LR16, LR17)."""

from referee.core.moves import Outcome, Ruling
from referee.games.lunch_rush.state import Judged, State
from referee.text import Message, sentences

_WINS = Message(
    "{winners} has the highest score, {best:# point|# points}, "
    "after {served:# customer|# customers} served."
)
_SHARE = Message(
    "{winners} share the win with {best:# point|# points} each, "
    "after {served:# customer|# customers} served."
)


def leaders(state: State) -> list[int]:
    """Who would win if lunch ended now."""
    best = max(state.scores[seat] for seat in state.playing)
    return [seat for seat in state.playing if state.scores[seat] == best]


def end_lunch(state: State, early: bool = False) -> Judged:
    winners = leaders(state)
    best = state.scores[winners[0]]
    if len(winners) == 1:
        how, cited = _WINS, ["LR16"]
    else:
        how, cited = _SHARE, ["LR16", "LR17"]
    words = how.having(best=best, served=state.served)
    if early:
        words = sentences(Message("Lunch is called early."), words)
    ending = "called early" if early else "deck ran out" if state.to_come else "last customer"
    outcome = Outcome.won(winners, state.names, ending, words, *cited)
    told = outcome.words if early else sentences(Message("Lunch is over."), outcome.words)
    ruling = Ruling(told, outcome.rules)
    return state._replace(outcome=outcome, owed=()), ruling
