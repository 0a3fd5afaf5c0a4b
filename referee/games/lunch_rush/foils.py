"""Foils as moves, and what they do to a customer."""

from collections.abc import Iterator, Sequence

from referee.core.errors import IllegalMoveError
from referee.core.events import Event
from referee.core.moves import Move, Value
from referee.games.lunch_rush.effects import Timing
from referee.games.lunch_rush.events import FoilPlayed, HungerChanged
from referee.games.lunch_rush.rules import Rules
from referee.games.lunch_rush.state import Customer
from referee.games.lunch_rush.tables import Foil
from referee.text import Message, term

UP, DOWN = "up", "down"
_ONLY: dict[Timing, Message] = {
    "tie": Message("{foil} is played instead of bidding again in a tie."),
    "steal": Message("{foil} is played after a customer is stolen from you."),
    "serve": Message("{foil} is played instead of serving food."),
    "joker": Message("{foil} is played once the food is down."),
}


def foil_moves(rules: Rules, card: int, hunger: int, *seat: int) -> Iterator[Move]:
    """The ways to play this foil. The Scorekeeper is not told who played it."""
    foil = rules.foils[card]
    if foil.effect != "nudge":
        yield Move("foil", (*seat, foil.id))
        return
    for way in (DOWN, UP):
        if new_hunger(foil, hunger, way) != hunger:
            yield Move("foil", (*seat, foil.id, way))


def read_foil(
    rules: Rules, args: Sequence[Value], timing: Timing | None, hunger: int
) -> tuple[int, str]:
    """The foil that these arguments name, and which way it nudges, if it may be played now."""
    card = next((c for c, foil in rules.foils.items() if args and foil.id == args[0]), None)
    if card is None:
        raise IllegalMoveError(Message("There is no such foil in this game."), "LR21")
    foil = rules.foils[card]
    if foil.timing != timing:
        raise IllegalMoveError(_ONLY[foil.timing].having(foil=term(foil.name)), "LR21")
    if Move("foil", tuple(args)) not in foil_moves(rules, card, hunger):
        if foil.effect == "nudge":
            message = Message(
                "{foil} moves the hunger up or down, and keeps it from 1 to 6.",
                foil=term(foil.name),
            )
            raise IllegalMoveError(message, "LR21")
        raise IllegalMoveError(
            Message("{foil} leaves nothing to choose.", foil=term(foil.name)), "LR21"
        )
    return card, str(args[1]) if len(args) > 1 else ""


def new_hunger(foil: Foil, hunger: int, way: Value = "") -> int:
    if foil.effect == "flip":
        return 7 - hunger
    if foil.effect == "hungrier" or way == UP:
        return min(6, hunger + foil.amount)
    if foil.effect == "fuller" or way == DOWN:
        return max(1, hunger - foil.amount)
    return hunger


def foiled(rules: Rules, customer: Customer, card: int, way: Value = "") -> Customer:
    """The customer after a foil that is played once the food is down."""
    hunger = new_hunger(rules.foils[card], customer.hunger, way)
    return customer._replace(hunger=hunger, foils=(*customer.foils, card))


def foil_events(seat: int | None, was: Customer, now: Customer) -> Iterator[Event]:
    yield FoilPlayed(seat, now.foils[-1])
    if was.hunger != now.hunger:
        yield HungerChanged(was.hunger, now.hunger, is_rolled=False)
