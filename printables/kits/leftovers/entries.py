"""What the inventory says of a game. It reads only a view, so it knows no more than its reader."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from printables.drawing.names import printable, replacements
from printables.kits.leftovers.tonight import chosen_house_rules
from referee.games.leftovers import fridge
from referee.games.leftovers.names import called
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
from referee.games.leftovers.wording import quality_words
from referee.text import Message, _, term

_SHORT_NAME = 9
_SHELVES = {
    "top shelf": Message("top", "shelf"),
    "middle shelf": Message("middle", "shelf"),
    "second shelf": Message("second", "shelf"),
    "third shelf": Message("third", "shelf"),
    "bottom shelf": Message("bottom", "shelf"),
}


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
        return Entry(qualities=_("fresh"))
    row = Entry(
        name=printable(called(view.rules.content, food.name)),
        group=str(term(food.group)),
        owner="" if fresh else _owner(view, food.owner),
        qualities="; ".join(_qualities(view, food)),
        tired=bool(food.tired),
        explored_by=frozenset(range(len(view.players))) if fresh else food.explored_by,
    )
    if food.veiled:
        # Its strength is the view's guess. Only what fights have shown is written down.
        shown = food.shown or Shown()
        return row._replace(
            group=row.group + "?" * bool(food.group and food.shown is None),
            offence=shown.offence.short if shown.offence else "",
            defence=shown.defence.short if shown.defence else "",
            splash=str(shown.splash or ""),
        )
    value, offence, defence, splash = food.strength[:4]
    return row._replace(
        offence=offence.short, defence=defence.short, splash=str(splash or ""), value=str(value)
    )


def _owner(view: State, seat: int) -> str:
    """The number tells players apart where their names are cut short."""
    name = printable(view.players[seat].name)
    return f"{seat + 1} {name if len(name) <= _SHORT_NAME else name[: _SHORT_NAME - 1] + '…'}"


def _qualities(view: State, food: Food) -> Iterator[str]:
    if food.owner == FRESH:
        yield _("fresh")
    if food.veiled:
        yield _("secret")
    if food.qualities:
        yield ", ".join(str(quality_words(name, name in food.very)) for name in food.qualities)
    if food.safe_quality:
        yield _("next quality is safe")
    if food.cover and view.rules.secret:
        yield _("cover: {group}", group=term(food.cover))
    if food.tired > 1:
        yield _("halved {n} times", n=food.tired)


def tally(view: State, seat: int) -> Tally:
    player = view.players[seat]
    shelf = fridge.places(view)[view.order.index(seat)] if view.order else ""
    row = Tally(printable(player.name), str(_SHELVES.get(shelf, "")))
    if player.left or player.out:
        return row._replace(
            actions=_("left", "the game") if player.left else _("out", "of the game")
        )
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
        yield _("The game is over. {reason}", reason=view.outcome.reason)
        return
    if not view.round:
        yield _("The game is being set up, and no army is on its shelf yet.")
        return
    name = view.players[view.turn].name
    yield _(
        "Round {round}: {name} is playing, with {actions:# action|# actions} left.",
        round=view.round,
        name=name,
        actions=view.actions,
    )
    if waiting := [text for step in view.steps if (text := _unsettled(view, step))]:
        steps = reduce(
            lambda first, then: _("{first}; then {then}", first=first, then=then), waiting
        )
        yield _("Still to settle: {steps}.", steps=steps)
    if busy := [fridge.where(view, food) for food in view.foods if food.attacked]:
        yield _("Attacked this turn, so not resting: {slots}.", slots=busy)


def _unsettled(view: State, step: Step) -> str:
    if not isinstance(step, Explore | Fight | Splash | Taint | Sniff):
        return ""
    slot = fridge.where(view, view.foods[step.food])
    if isinstance(step, Explore):
        return _("the roll to explore {slot}", slot=slot)
    if isinstance(step, Taint):
        return _("the compulsory spend on {slot}", slot=slot)
    if isinstance(step, Sniff):
        return _("the throw-out roll for {slot}", slot=slot)
    target = fridge.where(view, view.foods[step.target])
    if isinstance(step, Splash):
        return _(
            "player {number} may splash {target} with {slot}",
            number=step.seat + 1,
            target=target,
            slot=slot,
        )
    if step.splash:
        fight = _("{slot} splashes {target} at 1/2 strength", slot=slot, target=target)
    elif step.halvings:
        fight = _(
            "{slot} attacks {target} at 1/{n} strength",
            slot=slot,
            target=target,
            n=divisor(step.halvings),
        )
    else:
        fight = _("{slot} attacks {target} at full strength", slot=slot, target=target)
    faces = ", ".join(map(str, step.faces))
    return _("{fight} (rolled so far: {faces})", fight=fight, faces=faces) if faces else fight


def _house_rules(view: State) -> str:
    chosen = ". ".join(chosen_house_rules(view.rules))
    return _("House rules: {chosen}.", chosen=chosen) if chosen else ""
