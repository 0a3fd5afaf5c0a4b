"""What a computer player says of its move. With secret armies it gives nothing away."""

from referee.core.moves import Move
from referee.core.odds import percent
from referee.games.leftovers import fridge
from referee.games.leftovers.fighting import attack_on
from referee.games.leftovers.odds import win_chance
from referee.games.leftovers.state import FRESH, State, Taint


def reason(view: State, seat: int, move: Move) -> str:
    match move:
        case ("attack", (int(food), int(target))):
            if view.rules.secret:
                return "That one looks ripe."
            fight = attack_on(view, view.foods[food], view.foods[target])
            odds = percent(win_chance(fight, view.rules.kept_sixes))
            return f"{odds} for a food worth {view.foods[target].strength.value}."
        case ("explore", (int(food),)):
            is_fresh = view.foods[food].owner == FRESH
            return "I need more targets." if is_fresh else "I have my eye on that one."
        case ("shuffle", (int(food), int(place))):
            if place == view.foods[food].place:
                return "Now you see it…" if view.rules.shuffle_hides else "Just tidying up."
            is_empty = not fridge.foods_in(view, place)
            return (
                "An empty place is mine for one action." if is_empty else "Closer to the fighting."
            )
        case ("buy" | "very", _) if not isinstance(view.step, Taint):
            return "Points in the bank win nothing."
        case ("splash", _):
            return "A free shot."
        case ("end", _) if any(f.tired and not f.attacked for f in fridge.foods_of(view, seat)):
            return "My tired foods need the rest."
    return ""
