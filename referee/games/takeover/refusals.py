"""Why a move is not among the legal ones, in a player's words."""

from referee.core.dice import DIE_MOVES, face_of
from referee.core.errors import IllegalMoveError
from referee.core.moves import Move, Value
from referee.games.takeover.regions import REGION
from referee.games.takeover.state import State
from referee.games.takeover.states import STATES
from referee.text import Message, sentences


def refusal(state: State, move: Move) -> IllegalMoveError:
    prompt = state.prompt
    assert prompt is not None
    if prompt.moves == DIE_MOVES:
        face_of(move)
    if prompt.kind == "news":
        return IllegalMoveError(
            Message("The rules do not allow “{move}” as the restaurants stand.", move=str(move))
        )
    if len(move.args) != 1 or all(move.kind != legal.kind for legal in prompt.moves):
        return IllegalMoveError(sentences(Message("That is not what is needed now."), prompt.words))
    if move.kind == "move":
        choices = [legal.args[0] for legal in prompt.moves]
        return IllegalMoveError(Message("These dice move you {steps:or}.", steps=choices), "FT27")
    if move.kind == "plant-all":
        if region := REGION.get(str(move.args[0])):
            return IllegalMoveError(Message("The {region} is full.", region=region.name), "FT28")
        return IllegalMoveError(
            Message("There is no region “{region}”.", region=move.args[0]), "FT28"
        )
    if move.kind == "card":
        return _card(state, move.args[0])
    if move.kind == "rival":
        return _rival(state, move.args[0])
    return _place(state, move.kind, move.args[0])


def _card(state: State, number: Value) -> IllegalMoveError:
    if not isinstance(number, int) or number not in state.content.card:
        return IllegalMoveError(Message("There is no card “{number}”.", number=number), "FT25")
    for owner in state.owners:
        if number in owner.cards:
            return IllegalMoveError(
                Message("{name} is keeping card {number}.", name=owner.name, number=number), "FT25"
            )
    return IllegalMoveError(
        Message(
            "Card {number} has been drawn since the last shuffle. If you have shuffled, say so "
            "with a correction.",
            number=number,
        ),
        "FT25",
    )


def _rival(state: State, seat: Value) -> IllegalMoveError:
    if not isinstance(seat, int) or seat not in range(len(state.owners)) or seat == state.mover:
        return IllegalMoveError(Message("Pick one of the other players."))
    rival = state.owners[seat]
    if not rival.playing:
        return IllegalMoveError(Message("{name} has left the game.", name=rival.name))
    if rival.immune:
        return IllegalMoveError(
            Message("{rival} has ten US restaurants, and is immune.", rival=rival.name), "FT20"
        )
    if state.step.cause != "battle":
        return IllegalMoveError(
            Message("{rival} has no US restaurant to lose.", rival=rival.name), "FT15"
        )
    if rival.started:
        return IllegalMoveError(Message("{rival} is not on this square.", rival=rival.name), "FT10")
    return IllegalMoveError(Message("{rival} has yet to leave home.", rival=rival.name), "FT10")


def _place(state: State, kind: str, place: Value) -> IllegalMoveError:
    step = state.step
    if kind == "lose" and isinstance(place, int):
        return IllegalMoveError(
            Message("Square {place} is not a corner that you can give up.", place=place), "FT15"
        )
    if not isinstance(place, str) or place not in STATES:
        return IllegalMoveError(Message("“{place}” is not the code of a US state.", place=place))
    called = STATES[place].name
    if kind == "plant":
        return IllegalMoveError(Message("{state} already has a restaurant.", state=called), "FT6")
    loser = state.owners[step.seat if step.rival is None else step.rival]
    if place in loser.states:
        return IllegalMoveError(
            Message("The referee picks the states in this game, and not {state}.", state=called)
        )
    return IllegalMoveError(
        Message("{name} has no restaurant in {state}.", name=loser.name, state=called)
    )
