"""Whether any attack could still succeed, on the best dice and after any preparation (ML30)."""

from functools import lru_cache

from referee.games.leftovers import fridge
from referee.games.leftovers.state import FRESH, Food, State
from referee.games.leftovers.strength import MOST_POINTS, Dice, to_dice, very_cost
from referee.games.leftovers.tables import MOST_QUALITIES, Quality


def is_frozen(state: State) -> bool:
    """No player can win a fight, even by resting, shuffling and spending their whole bank.

    Nobody is expected to help a rival, by weakening a food or by a hopeless attack on a splash.
    """
    if state.outcome or state.steps or not state.round:
        return False
    return not any(
        _can_win(state, seat, spending)
        for spending in (False, True)
        for seat, player in enumerate(state.players)
        if player.foods
    )


def _can_win(state: State, seat: int, spending: bool) -> bool:
    mine, bank = fridge.foods_of(state, seat), state.players[seat].bank * spending
    best = max(_best_attack(state, food, bank) for food in mine)
    near = {food.place for food in mine}
    above = state.rules.high_ground and (
        fridge.TOP_SHELF in near or not fridge.foods_in(state, fridge.TOP_SHELF)
    )
    bonus = 0 if above else state.rules.content.place_bonus
    return any(
        best > _worst_defence(state, food) + (0 if food.place in near else bonus)
        for food in state.foods
        if food.owner != seat
    )


def _worst_defence(state: State, food: Food) -> int:
    if food.owner != FRESH or food.group:
        return food.strength.defence.dice + food.strength.defence.points
    content = state.rules.content
    if fridge.is_butter(state, food):
        return 1 + content.group[content.butter_group].defence_dice
    return 1 + min(group.defence_dice for group in content.group_by_roll.values())


def _best_attack(state: State, food: Food, bank: int) -> int:
    dice: Dice = food.strength.offence
    if bank and food.group:
        content = state.rules.content
        # One quality more than this is thrown out on any roll.
        room = max(MOST_QUALITIES - len(food.qualities), food.safe_quality)
        shop = state.rules.for_sale, not state.rules.first_game
        bought = _most_offence(*shop, food.qualities, food.very, bank, room)
        points = food.strength.offence_score + bought
        dice = to_dice(points, content.group[food.group].offence_dice)
    return 6 * dice.dice + dice.points


@lru_cache(maxsize=1024)
def _most_offence(
    qualities: tuple[Quality, ...],
    sells_very: bool,
    has: tuple[str, ...],
    very: tuple[str, ...],
    bank: int,
    room: int,
) -> int:
    cheapest = {(0, 0): 0}  # By the points gained and the new qualities that they take.
    for quality in qualities:
        if not quality.offence or quality.name in very:
            continue
        offers = [(quality.offence, 0, very_cost(quality))]
        if quality.name not in has:
            both = quality.cost + very_cost(quality)
            offers = [(quality.offence, 1, quality.cost), (2 * quality.offence, 1, both)]
        if not sells_very:
            offers = offers[:1] if quality.name not in has else []
        for (points, taken), spent in list(cheapest.items()):
            for more, new, cost in offers:
                key = min(points + more, MOST_POINTS), taken + new
                if key[1] <= room and spent + cost <= cheapest.get(key, bank):
                    cheapest[key] = spent + cost
    return max(points for points, _ in cheapest)
