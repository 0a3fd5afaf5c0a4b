"""Who is out, and who has won (ML7, ML29, ML30)."""

from referee.core.moves import Outcome, Ruling
from referee.core.rulings import joined
from referee.games.leftovers import fridge
from referee.games.leftovers.state import Judged, State
from referee.text import Message

PLACES_TO_WIN = 3
_RULES = ("ML29", "ML30")
LAST_ARMY = Outcome((), "last army", Message("{winners} has the last army in the fridge."), _RULES)


def mark_out(state: State, ruling: Ruling) -> Judged:
    """A correction may also bring a player back, by giving them a food."""
    for seat, player in enumerate(state.players):
        if player.out == bool(player.foods):
            state = fridge.with_player(state, seat, out=not player.foods)
            if not player.foods:
                ruling = joined(
                    ruling,
                    Ruling(Message("{name} has no food, and is out.", name=player.name), ("ML7",)),
                )
    return state, ruling


def _won(state: State, seat: int, ending: str, words: Message) -> Outcome:
    return Outcome.won((seat,), [player.name for player in state.players], ending, words, *_RULES)


def is_routine(state: State) -> bool:
    """Whether nobody has gone out, come back or come near a win. True after nearly every move."""
    target, armies = state.rules.target, 0
    for player in state.players:
        if player.active >= target or player.out == (player.foods > 0):
            return False
        armies += not player.out
    return armies > 1 and len(fridge.places(state)) - len(state.foods.disputed) < PLACES_TO_WIN


def outcome_of(state: State) -> Outcome | None:
    at = state.order.index(state.turn)
    seats = [seat for seat in state.order[at:] + state.order[:at] if state.players[seat].foods]
    if not seats:
        return Outcome(
            (), "draw", Message("Nobody has any food left, so the game is a draw."), _RULES
        )
    if len(seats) == 1:
        return LAST_ARMY._replace(winners=(seats[0],)).naming([p.name for p in state.players])
    control = fridge.controllers(state)
    for seat in seats:
        player, target = state.players[seat], state.rules.target
        if player.active >= target:
            reason = Message(
                "{winners}’s foods are worth {points} points; {target} wins.",
                points=player.active,
                target=target,
            )
            return _won(state, seat, "points", reason)
        if len(control) < PLACES_TO_WIN:
            continue
        held = [place for place in control if control[place] == seat]
        if len(held) >= PLACES_TO_WIN:
            places = [
                Message("the {place}", place=fridge.place_name(state, place))
                for place in sorted(held)
            ]
            return _won(
                state, seat, "three places", Message("{winners} controls {places}.", places=places)
            )
    return None
