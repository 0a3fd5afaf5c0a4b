"""A move in a player's words, and what it does."""

from referee.core.moves import Move
from referee.core.odds import percent
from referee.games.leftovers import fridge
from referee.games.leftovers.fighting import attack_on
from referee.games.leftovers.odds import win_chance
from referee.games.leftovers.spending import changes, improved, throw_out_chance
from referee.games.leftovers.state import FRESH, Food, State, Taint
from referee.games.leftovers.wording import quality_words
from referee.text import Message, Text, sentences, term

_PLAIN = {
    "splash": Message("Splash back"),
    "pass": Message("Do not splash"),
    "end": Message("End the turn"),
}


def describe(view: State, move: Move) -> Text:
    if move.kind in _PLAIN:
        return _PLAIN[move.kind]
    food = view.foods[int(move.args[0])]
    if move.kind == "explore":
        return Message("Explore {food}", food=_name(view, food))
    if move.kind == "attack":
        return Message(
            "Attack {target} with {food}",
            target=_name(view, view.foods[int(move.args[1])]),
            food=fridge.name_of(view, food),
        )
    if move.kind == "shuffle":
        place = int(move.args[1])
        if place == food.place:
            return Message(
                "Shuffle {food} within the {place}",
                food=fridge.name_of(view, food),
                place=fridge.place_name(view, place),
            )
        return Message(
            "Shuffle {food} to the {place}",
            food=fridge.name_of(view, food),
            place=fridge.place_name(view, place),
        )
    quality = quality_words(str(move.args[1]), move.kind == "very")
    return Message("Make {food} {quality}", food=fridge.name_of(view, food), quality=quality)


def effect(view: State, seat: int, move: Move) -> Text:
    if move.kind == "end":
        rests = any(food.tired and not food.attacked for food in fridge.foods_of(view, seat))
        return (
            Message("Tired foods that have not attacked this turn will be rested.") if rests else ""
        )
    if move.kind in (*_PLAIN, "explore"):
        return ""
    food = view.foods[int(move.args[0])]
    if move.kind == "attack":
        target = view.foods[int(move.args[1])]
        return _odds(
            target, percent(win_chance(attack_on(view, food, target), view.rules.kept_sixes))
        )
    if move.kind == "shuffle":
        return _shuffled(view, food, int(move.args[1]))
    return _bought(view, food, str(move.args[1]), move.kind == "very")


def _shuffled(view: State, food: Food, place: int) -> Text:
    if place == food.place:
        return Message("Rivals would have to explore it again.") if view.rules.shuffle_hides else ""
    if fridge.foods_in(view, place):
        return Message("From there it attacks that place without meeting its bonus.")
    return Message("It is empty, so one action takes control of it.")


def _bought(view: State, food: Food, quality: str, very: bool) -> Text:
    effects = changes(food.strength, improved(view, food, quality, very).strength)
    gains = [
        Message("its {what} from {old} to {new}", what=what, old=old, new=new)
        for what, old, new in effects
    ]
    reason = (
        Message("It takes {gains}.", gains=gains) if gains else Message("It adds to its value.")
    )
    if very or food.safe_quality:
        risk = Message("There is no throw-out roll.")
    elif isinstance(view.step, Taint):
        risk = Message("The throw-out roll is the same whichever you buy.")
    else:
        risk = Message(
            "The chance of being thrown out is {chance}.", chance=percent(throw_out_chance(food))
        )
    return sentences(reason, risk)


def _name(view: State, food: Food) -> Text:
    if food.owner == FRESH and not food.group:
        return Message("the {place}", place=fridge.place_name(view, food.place))
    return fridge.name_of(view, food)


def _odds(target: Food, chance: str) -> Text:
    if not target.veiled:
        return Message("It wins {chance} of the time.", chance=chance)
    if target.shown and target.shown.defence:
        return Message(
            "It wins {chance} of the time, going by what you have seen of it.", chance=chance
        )
    return Message(
        "It wins {chance} of the time, if it is plain {group}: its defence is unseen.",
        chance=chance,
        group=term(target.group),
    )
