"""Armies on paper: what is legal (ML3, ML5), and how a preset fits a shelf."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.core.errors import IllegalMoveError, did_you_mean
from referee.core.moves import Move
from referee.core.names import clean_name
from referee.games.leftovers.strength import strength_of
from referee.games.leftovers.tables import (
    ARMY_POINTS,
    INEDIBLE_FROM,
    MOST_QUALITIES,
    Tables,
    split_list,
)
from referee.text import Message, Text, sentences, term


class Design(NamedTuple):
    """One food of an army."""

    name: str
    group: str
    qualities: tuple[str, ...] = ()
    cover: str = ""
    """With secret armies, the group that it pretends to be. Empty for a random one."""


def cost_of(content: Tables, army: Sequence[Design]) -> int:
    return sum(strength_of(content, food.group, food.qualities).value for food in army)


def food_fault(content: Tables, food: Design) -> Text:
    """Why this food cannot be built, if it cannot."""
    for group in (food.group, food.cover or food.group):
        if group not in content.group:
            return sentences(
                Message("There is no food group “{group}”.", group=group),
                did_you_mean(group, content.group),
            )
    for name in food.qualities:
        if name not in content.quality:
            return sentences(
                Message("There is no quality “{quality}”.", quality=name),
                did_you_mean(name, content.quality),
            )
        if food.qualities.count(name) > 1:
            return Message(
                "{food} is {quality} twice. A food has each quality once.",
                food=content.food_names.get(food.name, food.name),
                quality=term(name),
            )
    if len(food.qualities) > MOST_QUALITIES and cost_of(content, [food]) < INEDIBLE_FROM:
        return Message(
            "{food} has {qualities} qualities. Only an Inedible, worth {value} or more, may start "
            "with more than {most}.",
            food=content.food_names.get(food.name, food.name),
            qualities=len(food.qualities),
            value=INEDIBLE_FROM,
            most=MOST_QUALITIES,
        )
    return ""


def army_fault(content: Tables, army: Sequence[Design], room: int) -> Text:
    """Why this army cannot start on a shelf with this much room, if it cannot."""
    if not army:
        return Message("An army needs at least one food.")
    if len(army) > room:
        return Message(
            "The shelf has room for {foods:# food|# foods}, not {n}.", foods=room, n=len(army)
        )
    for food in army:
        if fault := food_fault(content, food):
            return fault
    if (cost := cost_of(content, army)) > ARMY_POINTS:
        return Message(
            "This army costs {cost} points, and there are {points} to spend.",
            cost=cost,
            points=ARMY_POINTS,
        )
    return ""


def recruits_of(content: Tables, army_id: str) -> tuple[Design, ...]:
    rows = (row for row in content.recruits if row.army == army_id)
    return tuple(Design(row.name, row.group, split_list(row.qualities)) for row in rows)


def preset(content: Tables, army_id: str, room: int) -> tuple[Design, ...]:
    """A preset army. The points of foods that are left out buy its extras for the rest."""
    if (army_id, room) not in content.fitted:
        content.fitted[army_id, room] = _fitted(content, army_id, room)
    army: tuple[Design, ...] = content.fitted[army_id, room]
    return army


def _fitted(content: Tables, army_id: str, room: int) -> tuple[Design, ...]:
    recruits = recruits_of(content, army_id)
    army = list(recruits[:room])
    # An edition that raises a price should not have to rewrite every preset.
    while (spent := cost_of(content, army)) > ARMY_POINTS:
        army.pop()
    spare = min(cost_of(content, recruits), ARMY_POINTS) - spent
    for extra in split_list(content.army[army_id].extras):
        cost = content.quality[extra].cost
        for at, food in enumerate(army if cost <= spare else ()):
            better = food._replace(qualities=(*food.qualities, extra))
            if not food_fault(content, better):
                army[at], spare = better, spare - cost
                break
    return tuple(army)


def army_move(seat: int, army: Sequence[Design]) -> Move:
    cells = [(food.name, food.group, ",".join(food.qualities), food.cover) for food in army]
    return Move("army", (seat, *(cell for food in cells for cell in food)))


def army_in(move: Move) -> tuple[Design, ...]:
    """The foods that an `army` move carries."""
    move.expect(int, *(str,) * (len(move.args) // 4 * 4))
    cells = [str(cell) for cell in move.args[1:]]
    foods = (cells[at : at + 4] for at in range(0, len(cells), 4))
    return tuple(
        Design(clean_name(name, IllegalMoveError), group, split_list(qualities), cover)
        for name, group, qualities, cover in foods
    )
