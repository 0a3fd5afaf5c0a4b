"""The sensible bot's move, with its reason in a player's words."""

from typing import NamedTuple

from referee.core.moves import Move
from referee.core.odds import percent
from referee.games.leftovers import fridge
from referee.games.leftovers.bots.choosing import best_plan
from referee.games.leftovers.bots.style import SENSIBLE
from referee.games.leftovers.fighting import attack_on
from referee.games.leftovers.odds import win_chance
from referee.games.leftovers.spending import changes, improved, throw_out_chance
from referee.games.leftovers.state import FRESH, Food, State, Taint

_REASONS = {
    "points": "No other action promises as many points.",
    "places": "Three places are your nearest win, and this is on the way.",
    "last army": "Your rivals are running out of food.",
    "occupy": "It is empty, so one action takes control of it.",
    "advance": "From there it attacks without meeting the place bonus.",
    "hide": "A rival has explored it, and would have to explore it again.",
    "splash": "It costs nothing, and may capture the attacker.",
    "finish": "Your bank is enough to reach the target.",
    "gamble": "Your bank can reach the target, and this is the least risky way.",
}


class Suggestion(NamedTuple):
    move: Move
    text: str
    """What to do: "Attack Butter with Sir Curdsalot"."""
    reason: str


def suggest(view: State, seat: int) -> Suggestion | None:
    """None where this seat has nothing to decide in play."""
    plan = best_plan(view, seat, SENSIBLE)
    if plan is None:
        return None
    move, reason = plan.move, _REASONS.get(plan.motive, "")
    if move.kind == "splash":
        return Suggestion(move, "Splash back", reason)
    if move.kind == "end":
        return Suggestion(move, "End the turn", _why_end(view, seat))
    food = view.foods[int(move.args[0])]
    if move.kind == "explore":
        return Suggestion(move, f"Explore {_name(view, food)}", _why_explore(view, food))
    if move.kind == "attack":
        target = view.foods[int(move.args[1])]
        odds = percent(win_chance(attack_on(view, food, target), view.rules.kept_sixes))
        guess = _going_by(target) if target.veiled else ""
        text = f"Attack {_name(view, target)} with {food.name}"
        return Suggestion(move, text, f"It wins {odds} of the time{guess}. {reason}")
    if move.kind == "shuffle":
        place = int(move.args[1])
        way = "within" if place == food.place else "to"
        return Suggestion(
            move, f"Shuffle {food.name} {way} the {fridge.places(view)[place]}", reason
        )
    quality, very = str(move.args[1]), move.kind == "very"
    effects = changes(food.strength, improved(view, food, quality, very).strength)
    gain = " and ".join(f"its {what} from {old} to {new}" for what, old, new in effects)
    reason = reason or (f"It takes {gain}." if gain else "It adds to its value.")
    if very or food.safe_quality:
        reason += " There is no throw-out roll."
    elif isinstance(view.step, Taint):
        reason += " The throw-out roll is the same whichever you buy."
    else:
        reason += f" The chance of being thrown out is {percent(throw_out_chance(food))}."
    return Suggestion(move, f"Make {food.name} {'VERY ' * very}{quality}", reason)


def _name(view: State, food: Food) -> str:
    if food.owner == FRESH and not food.group:
        return f"the {fridge.places(view)[food.place]}"
    return food.name or fridge.label(view, food)


def _why_explore(view: State, food: Food) -> str:
    if food.owner != FRESH:
        return "You must explore it before you can attack it, and it looks worth capturing."
    return "No attack is good enough just now, and fresh food there is your best prospect."


def _why_end(view: State, seat: int) -> str:
    idle = "No action would gain more than it risks. " if view.actions else ""
    if any(food.tired and not food.attacked for food in fridge.foods_of(view, seat)):
        idle += "Tired foods that have not attacked this turn will be rested. "
    if view.players[seat].bank:
        return f"{idle}Banked points cannot be captured, and VERY can spend them safely later."
    return idle.strip() or "There is nothing left to do."


def _going_by(target: Food) -> str:
    if target.shown and target.shown.defence:
        return ", going by what you have seen of it"
    return f", if it is plain {target.group}: its defence is unseen"
