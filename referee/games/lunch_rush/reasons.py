"""What a computer player says of its move. It never hints at the rest of its hand."""

from referee.core.moves import Move
from referee.games.lunch_rush.state import State

_HUNGRY = 4


def reason(view: State, seat: int, move: Move) -> str:
    hunger, holder = view.customer.hunger, view.customer.holder
    match move.kind:
        case "bid":
            return (
                f"A hunger of {hunger} pays well." if hunger >= _HUNGRY else "Every point counts."
            )
        case "steal":
            return f"A hunger of {hunger} is wasted on {view.names[view.holder]}."
        case "serve":
            is_right = sum(move.numbers(len(move.args))) == hunger
            return "Just what was ordered." if is_right else "That will have to do."
        case "joker" | "foil" if view.phase == "joker" and holder is not None:
            return "This meal needs help." if holder == seat else f"Sorry, {view.names[holder]}."
    return ""
