"""Who is out, and who has won (ML7, ML29, ML30)."""

from referee.core.moves import NO_RULING, Outcome, Ruling
from referee.core.rulings import joined
from referee.core.words import listed
from referee.games.leftovers import fridge
from referee.games.leftovers.state import FRESH, Judged, State

PLACES_TO_WIN = 3
_RULES = ("ML29", "ML30")


def mark_out(state: State) -> Judged:
    """A correction may also bring a player back, by giving them a food."""
    ruling = NO_RULING
    for seat, player in enumerate(state.players):
        if player.out == bool(player.foods):
            state = fridge.with_player(state, seat, out=not player.foods)
            if not player.foods:
                ruling = joined(ruling, Ruling(f"{player.name} has no food, and is out.", ("ML7",)))
    return state, ruling


def last_standing(state: State, seat: int) -> Outcome:
    reason = f"{state.players[seat].name} has the last army in the fridge."
    return Outcome((seat,), "last army", reason, _RULES)


def outcome_of(state: State) -> Outcome | None:
    at = state.order.index(state.turn)
    seats = [seat for seat in state.order[at:] + state.order[:at] if state.players[seat].foods]
    if not seats:
        return Outcome((), "draw", "Nobody has any food left, so the game is a draw.", _RULES)
    if len(seats) == 1:
        return last_standing(state, seats[0])
    # This runs after nearly every move, and fresh food usually disputes too much to need more.
    disputed = {food.place for food in state.foods if food.owner == FRESH}
    in_reach = len(fridge.places(state)) - len(disputed) >= PLACES_TO_WIN
    control = fridge.controllers(state) if in_reach else {}
    for seat in seats:
        player, target = state.players[seat], state.rules.target
        if player.active >= target:
            reason = f"{player.name}’s foods are worth {player.active} points; {target} wins."
            return Outcome((seat,), "points", reason, _RULES)
        held = [place for place in control if control[place] == seat]
        if len(held) >= PLACES_TO_WIN:
            names = listed([f"the {fridge.places(state)[place]}" for place in sorted(held)])
            return Outcome((seat,), "three places", f"{player.name} controls {names}.", _RULES)
    return None


def called_early(state: State) -> Outcome:
    scores = {seat: p.active for seat, p in enumerate(state.players) if not p.out}
    best = max(scores.values())
    winners = tuple(seat for seat in scores if scores[seat] == best)
    names = listed([state.players[seat].name for seat in winners])
    reason = f"The game was called early, with {names} on the most active points: {best}."
    return Outcome(winners, "called early", reason, ("ML30",))
