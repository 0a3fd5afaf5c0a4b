"""A move in a player's words, and what it does."""

from referee.core.moves import Move
from referee.core.odds import percent
from referee.games.leftovers import fridge
from referee.games.leftovers.fighting import attack_on
from referee.games.leftovers.odds import win_chance
from referee.games.leftovers.spending import changes, improved, throw_out_chance
from referee.games.leftovers.state import FRESH, Food, State, Taint

_PLAIN = {"splash": "Splash back", "pass": "Do not splash", "end": "End the turn"}


def describe(view: State, move: Move) -> str:
    if move.kind in _PLAIN:
        return _PLAIN[move.kind]
    food = view.foods[int(move.args[0])]
    if move.kind == "explore":
        return f"Explore {_name(view, food)}"
    if move.kind == "attack":
        return f"Attack {_name(view, view.foods[int(move.args[1])])} with {food.name}"
    if move.kind == "shuffle":
        place = int(move.args[1])
        way = "within" if place == food.place else "to"
        return f"Shuffle {food.name} {way} the {fridge.places(view)[place]}"
    return f"Make {food.name} {'VERY ' * (move.kind == 'very')}{move.args[1]}"


def effect(view: State, seat: int, move: Move) -> str:
    if move.kind == "end":
        rests = any(food.tired and not food.attacked for food in fridge.foods_of(view, seat))
        return "Tired foods that have not attacked this turn will be rested." * rests
    if move.kind in (*_PLAIN, "explore"):
        return ""
    food = view.foods[int(move.args[0])]
    if move.kind == "attack":
        target = view.foods[int(move.args[1])]
        odds = percent(win_chance(attack_on(view, food, target), view.rules.kept_sixes))
        return f"It wins {odds} of the time{_going_by(target) if target.veiled else ''}."
    if move.kind == "shuffle":
        return _shuffled(view, food, int(move.args[1]))
    return _bought(view, food, str(move.args[1]), move.kind == "very")


def _shuffled(view: State, food: Food, place: int) -> str:
    if place == food.place:
        return "Rivals would have to explore it again." * view.rules.shuffle_hides
    if fridge.foods_in(view, place):
        return "From there it attacks that place without meeting its bonus."
    return "It is empty, so one action takes control of it."


def _bought(view: State, food: Food, quality: str, very: bool) -> str:
    effects = changes(food.strength, improved(view, food, quality, very).strength)
    gain = " and ".join(f"its {what} from {old} to {new}" for what, old, new in effects)
    reason = f"It takes {gain}." if gain else "It adds to its value."
    if very or food.safe_quality:
        return f"{reason} There is no throw-out roll."
    if isinstance(view.step, Taint):
        return f"{reason} The throw-out roll is the same whichever you buy."
    return f"{reason} The chance of being thrown out is {percent(throw_out_chance(food))}."


def _name(view: State, food: Food) -> str:
    if food.owner == FRESH and not food.group:
        return f"the {fridge.places(view)[food.place]}"
    return food.name or fridge.label(view, food)


def _going_by(target: Food) -> str:
    if target.shown and target.shown.defence:
        return ", going by what you have seen of it"
    return f", if it is plain {target.group}: its defence is unseen"
