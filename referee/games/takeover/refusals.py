"""Why a move is not among the legal ones, in a player's words."""

from referee.core.dice import DIE_MOVES, face_of
from referee.core.errors import IllegalMoveError
from referee.core.moves import Move, Value
from referee.core.words import listed
from referee.games.takeover.regions import REGION
from referee.games.takeover.state import State
from referee.games.takeover.states import STATES


def refusal(state: State, move: Move) -> IllegalMoveError:
    prompt = state.prompt
    assert prompt is not None
    if prompt.moves == DIE_MOVES:
        face_of(move)
    if prompt.kind == "news":
        return IllegalMoveError(f"The rules do not allow “{move}” as the restaurants stand.")
    if len(move.args) != 1 or all(move.kind != legal.kind for legal in prompt.moves):
        return IllegalMoveError(f"That is not what is needed now. {prompt.text}")
    if move.kind == "move":
        choices = listed([str(legal.args[0]) for legal in prompt.moves], "or")
        return IllegalMoveError(f"These dice move you {choices}.", "FT27")
    if move.kind == "plant-all":
        region = REGION.get(str(move.args[0]))
        why = f"The {region.name} is full." if region else f"There is no region “{move.args[0]}”."
        return IllegalMoveError(why, "FT28")
    if move.kind == "card":
        return _card(state, move.args[0])
    if move.kind == "rival":
        return _rival(state, move.args[0])
    return _place(state, move.kind, move.args[0])


def _card(state: State, number: Value) -> IllegalMoveError:
    if not isinstance(number, int) or number not in state.content.card:
        return IllegalMoveError(f"There is no card “{number}”.", "FT25")
    for owner in state.owners:
        if number in owner.cards:
            return IllegalMoveError(f"{owner.name} is keeping card {number}.", "FT25")
    return IllegalMoveError(
        f"Card {number} has been drawn since the last shuffle. If you have shuffled, "
        "say so with a correction.",
        "FT25",
    )


def _rival(state: State, seat: Value) -> IllegalMoveError:
    if not isinstance(seat, int) or seat not in range(len(state.owners)) or seat == state.mover:
        return IllegalMoveError("Pick one of the other players.")
    rival = state.owners[seat]
    if not rival.playing:
        return IllegalMoveError(f"{rival.name} has left the game.")
    if rival.immune:
        return IllegalMoveError(f"{rival.name} has ten US restaurants, and is immune.", "FT20")
    if state.step.cause != "battle":
        return IllegalMoveError(f"{rival.name} has no US restaurant to lose.", "FT15")
    why = "is not on this square" if rival.started else "has yet to leave home"
    return IllegalMoveError(f"{rival.name} {why}.", "FT10")


def _place(state: State, kind: str, place: Value) -> IllegalMoveError:
    step = state.step
    if kind == "lose" and isinstance(place, int):
        return IllegalMoveError(f"Square {place} is not a corner that you can give up.", "FT15")
    if not isinstance(place, str) or place not in STATES:
        return IllegalMoveError(f"“{place}” is not the code of a US state.")
    name = STATES[place].name
    if kind == "plant":
        return IllegalMoveError(f"{name} already has a restaurant.", "FT6")
    loser = state.owners[step.seat if step.rival is None else step.rival]
    if place in loser.states:
        return IllegalMoveError(f"The referee picks the states in this game, and not {name}.")
    return IllegalMoveError(f"{loser.name} has no restaurant in {name}.")
