"""Buying qualities and VERY, and the throw-out roll (ML23 to ML26)."""

from fractions import Fraction
from functools import lru_cache

from referee.core.dice import FACES, ask_die, face_of
from referee.core.errors import IllegalMoveError
from referee.core.moves import Move, Prompt, Ruling
from referee.games.leftovers import couple, fridge
from referee.games.leftovers.events import Sniffed
from referee.games.leftovers.state import Food, Judged, Sniff, State, Taint
from referee.games.leftovers.strength import Strength, very_cost
from referee.games.leftovers.tables import Quality
from referee.games.leftovers.views import confided, public


def throw_out_chance(food: Food) -> Fraction:
    """If the food were given one more quality."""
    return Fraction(0 if food.safe_quality else min(len(food.qualities) + 1, 6), len(FACES))


def price(quality: Quality, very: bool) -> int:
    return very_cost(quality) if very else quality.cost


def improved(state: State, food: Food, quality: str, very: bool) -> Food:
    """The food after a purchase, if it is kept."""
    if very:
        return fridge.rated(state, food._replace(very=(*food.very, quality)))
    better = food._replace(qualities=(*food.qualities, quality), safe_quality=False)
    return fridge.rated(state, better)


@lru_cache(maxsize=4096)
def _for_sale(prices: tuple[tuple[str, int], ...], food: int, bank: int) -> dict[str, Move]:
    return {name: Move("buy", (food, name)) for name, cost in prices if cost <= bank}


def new_qualities(state: State, food: Food, bank: int) -> list[Move]:
    for_sale = _for_sale(state.rules.prices, food.id, bank)
    return [move for name, move in for_sale.items() if name not in food.qualities]


def purchases(state: State, food: Food, bank: int) -> list[Move]:
    """Every new quality and every VERY that the bank can pay for."""
    moves, quality = new_qualities(state, food, bank), state.rules.content.quality
    for name in () if state.rules.first_game else food.qualities:
        if name not in food.very and very_cost(quality[name]) <= bank:
            moves.append(Move("very", (food.id, name)))
    return moves


def changes(before: Strength, after: Strength) -> list[tuple[str, str, str]]:
    """What a purchase alters: ("offence", "1 die + 4", "2 dice")."""
    pairs = (
        ("offence", before.offence, after.offence),
        ("defence", before.defence, after.defence),
        ("splash", before.splash, after.splash),
    )
    return [(what, str(old), str(new)) for what, old, new in pairs if old != new]


def spend(state: State, move: Move) -> Judged:
    move.expect(int, str)
    return _buy(state, fridge.own_food(state, int(move.args[0])), move)


def _buy(state: State, food: Food, move: Move) -> Judged:
    name, very, player = str(move.args[1]), move.kind == "very", state.players[food.owner]
    quality = state.rules.content.quality.get(name)
    if quality is None:
        raise IllegalMoveError(f"There is no quality “{name}”.", "ML32")
    if state.rules.first_game and (very or quality not in state.rules.for_sale):
        raise IllegalMoveError("A first game sells no VERY, and nothing that splashes.")
    if very and name not in food.qualities:
        raise IllegalMoveError(f"{food.name} has to be {name} before it is VERY {name}.", "ML25")
    what, cost = f"VERY {name}" if very else name, price(quality, very)
    if name in (food.very if very else food.qualities):
        raise IllegalMoveError(f"{food.name} is already {what}.", "ML26" if very else "ML5")
    if cost > player.bank:
        raise IllegalMoveError(f"That costs {cost}, and {player.name} has {player.bank} banked.")
    better = improved(state, food, name, very)
    effects = [f"{a} {old} → {new}" for a, old, new in changes(food.strength, better.strength)]
    effects.append(f"value {better.strength.value}")
    full = f"{player.name} pays {cost} to make {food.name} {what}: {', '.join(effects)}."
    told = f"{player.name} spends {cost} on a food ({fridge.where(state, food)})."
    state = fridge.put(fridge.with_player(state, food.owner, bank=player.bank - cost), better)
    if very or food.safe_quality:
        safe = " No throw-out roll is needed."
        return state, confided(state, food.owner, full + safe, told + safe, "ML25", "ML26")
    state = state._replace(steps=(Sniff(food.owner, food.id), *state.steps))
    return state, confided(state, food.owner, full, told, "ML23", "ML32")


def taints(state: State, step: Taint) -> list[Move]:
    return new_qualities(state, state.foods[step.food], state.players[step.seat].bank)


def can_taint(state: State, step: Taint) -> bool:
    for_sale = _for_sale(state.rules.prices, step.food, state.players[step.seat].bank)
    qualities = state.foods[step.food].qualities
    return len(for_sale) > len(qualities) or not for_sale.keys() <= set(qualities)


def ask_taint(state: State, step: Taint) -> Prompt:
    name, food = state.players[step.seat].name, fridge.label(state, state.foods[step.food])
    moves, text = tuple(taints(state, step)), f"{name} must give {food} a new quality."
    return Prompt("taint", (step.seat,), text, moves, private=state.rules.secret)


def taint(state: State, step: Taint, move: Move) -> Judged:
    food = state.foods[step.food]
    if move.kind != "buy" or move.args[:1] != (food.id,):
        label = fridge.label(state, food)
        raise IllegalMoveError(f"{label} has to be given a new quality first.", "ML23", "ML24")
    move.expect(int, str)
    return _buy(state._replace(steps=state.steps[1:]), food, move)


def cannot_taint(state: State, step: Taint) -> Judged:
    food, name = state.foods[step.food], state.players[step.seat].name
    text = f"{name} can afford no new quality, so {fridge.label(state, food)} is thrown out."
    return couple.throw_out(
        state._replace(steps=state.steps[1:]), food, None, Ruling(text, ("ML24",))
    )


def ask_sniff(state: State, step: Sniff) -> Prompt:
    food = state.foods[step.food]
    needs = "its qualities" if state.rules.secret else len(food.qualities)
    text = f"Do the couple smell {fridge.label(state, food)}? Roll more than {needs} to keep it."
    return couple.with_the_couple(state, ask_die("throw-out", step.seat, text))


def sniff(state: State, step: Sniff, move: Move) -> Judged:
    face, food = face_of(move), state.foods[step.food]
    state, kept = state._replace(steps=state.steps[1:]), face > len(food.qualities)
    fate = "goes unnoticed" if kept else "is sniffed out and binned"
    told = f"{fridge.label(state, food)} {fate} on a {face}."
    full = f"{food.name} {fate}: it needed more than {len(food.qualities)}, and got {face}."
    ruling = confided(state, step.seat, full, told, "ML23")
    if kept:
        return state, ruling.with_events(Sniffed(public(state, food), face, kept))
    return couple.throw_out(state, food, face, ruling)
