"""What the inventory says of a game. It reads only a view, so it knows no more than its reader."""

from collections.abc import Iterator
from typing import NamedTuple

from printables.drawing.names import printable, replacements
from printables.kits.leftovers.tonight import chosen_house_rules
from referee.core.words import count, listed
from referee.games.leftovers import fridge
from referee.games.leftovers.rolls import divisor
from referee.games.leftovers.state import (
    FRESH,
    Explore,
    Fight,
    Food,
    Shown,
    Sniff,
    Splash,
    State,
    Step,
    Taint,
)
from referee.games.leftovers.turns import actions_for

_SHORT_NAME = 9


class Entry(NamedTuple):
    """A row of ML35."""

    name: str = ""
    group: str = ""
    owner: str = ""
    qualities: str = ""
    offence: str = ""
    defence: str = ""
    splash: str = ""
    value: str = ""
    tired: bool = False
    explored_by: frozenset[int] = frozenset()


class Tally(NamedTuple):
    name: str = ""
    shelf: str = ""
    bank: str = ""
    active: str = ""
    actions: str = ""


def entry(view: State, food: Food) -> Entry:
    fresh = food.owner == FRESH
    if fresh and not food.group:
        # The rest is left for whoever explores it to write in.
        return Entry(qualities="fresh")
    row = Entry(
        name=printable(food.name),
        group=food.group,
        owner="" if fresh else _owner(view, food.owner),
        qualities="; ".join(_qualities(view, food)),
        tired=bool(food.tired),
        explored_by=frozenset(range(len(view.players))) if fresh else food.explored_by,
    )
    if food.veiled:
        # Its strength is the view's guess. Only what fights have shown is written down.
        shown = food.shown or Shown()
        return row._replace(
            group=f"{food.group}?" if food.group and food.shown is None else food.group,
            offence=shown.offence.short if shown.offence else "",
            defence=shown.defence.short if shown.defence else "",
            splash=str(shown.splash or ""),
        )
    value, offence, defence, splash, *_ = food.strength
    return row._replace(
        offence=offence.short, defence=defence.short, splash=str(splash or ""), value=str(value)
    )


def _owner(view: State, seat: int) -> str:
    """The number tells players apart where their names are cut short."""
    name = printable(view.players[seat].name)
    return f"{seat + 1} {name if len(name) <= _SHORT_NAME else name[: _SHORT_NAME - 1] + '…'}"


def _qualities(view: State, food: Food) -> Iterator[str]:
    if food.owner == FRESH:
        yield "fresh"
    if food.veiled:
        yield "secret"
    if food.qualities:
        yield ", ".join(f"VERY {name}" if name in food.very else name for name in food.qualities)
    if food.safe_quality:
        yield "next quality is safe"
    if food.cover and view.rules.secret:
        yield f"cover: {food.cover}"
    if food.tired > 1:
        yield f"halved {food.tired} times"


def tally(view: State, seat: int) -> Tally:
    player = view.players[seat]
    shelf = fridge.places(view)[view.order.index(seat)] if view.order else ""
    row = Tally(printable(player.name), shelf.removesuffix(" shelf"))
    if player.left or player.out:
        return row._replace(actions="left" if player.left else "out")
    if not view.round:
        return row
    actions = (
        view.actions if seat == view.turn else actions_for(player.foods, view.rules.round_down)
    )
    return row._replace(bank=str(player.bank), active=str(player.active), actions=str(actions))


def is_private(view: State) -> bool:
    """Whether it holds a player's own secret foods."""
    keeps_secrets = view.rules.secret and view.outcome is None
    return keeps_secrets and any(food.owner >= 0 and not food.veiled for food in view.foods)


def notes(view: State) -> str:
    """Where the game stands: all that the rows do not say."""
    names = [each.name for each in view.players] + [each.name for each in view.foods]
    parts = (" ".join(_progress(view)), _house_rules(view), replacements(names))
    text = "\n".join(filter(None, parts))
    return "\n".join(map(printable, text.splitlines()))


def _progress(view: State) -> Iterator[str]:
    if view.outcome is not None:
        yield f"The game is over. {view.outcome.reason}"
        return
    if not view.round:
        yield "The game is being set up, and no army is on its shelf yet."
        return
    name = view.players[view.turn].name
    yield f"Round {view.round}: {name} is playing, with {count(view.actions, 'action')} left."
    if waiting := [text for step in view.steps if (text := _unsettled(view, step))]:
        yield f"Still to settle: {'; then '.join(waiting)}."
    if busy := [str(fridge.where(view, food)) for food in view.foods if food.attacked]:
        yield f"Attacked this turn, so not resting: {listed(busy)}."


def _unsettled(view: State, step: Step) -> str:
    def at(food: int) -> str:
        return str(fridge.where(view, view.foods[food]))

    if isinstance(step, Explore):
        return f"the roll to explore {at(step.food)}"
    if isinstance(step, Fight):
        how = "splashes" if step.splash else "attacks"
        strength = (
            f" at 1/{divisor(step.halvings)} strength" if step.halvings else " at full strength"
        )
        rolled = f" (rolled so far: {', '.join(map(str, step.faces))})" if step.faces else ""
        return f"{at(step.food)} {how} {at(step.target)}{strength}{rolled}"
    if isinstance(step, Splash):
        return f"player {step.seat + 1} may splash {at(step.target)} with {at(step.food)}"
    if isinstance(step, Taint):
        return f"the compulsory spend on {at(step.food)}"
    return f"the throw-out roll for {at(step.food)}" if isinstance(step, Sniff) else ""


def _house_rules(view: State) -> str:
    chosen = chosen_house_rules(view.rules)
    return f"House rules: {'. '.join(chosen)}." if chosen else ""
