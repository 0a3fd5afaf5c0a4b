"""What foods are called (ML8). No two that a player can see share a name."""

from itertools import count

from referee.games.leftovers.portraits import noun
from referee.games.leftovers.state import FRESH, Food, State

_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_PEOPLE = "Gerald Brenda Keith Doris Nigel Maureen Clive Beryl Trevor Gladys Derek Mildred Colin"
_TITLES = "Sir Lady Captain Doctor Baron Auntie Sergeant Count Duchess Professor Uncle"


def numbered(name: str, nth: int) -> str:
    """In Roman, since a ruling puts a name straight before its dice."""
    numeral = "X" * (nth // 10) + _UNITS[nth % 10] if nth < 40 else f"({nth})"
    return f"{name} {numeral}" if nth > 1 else name


def distinct(state: State, food: Food, name: str) -> str:
    """Rivals' secret foods are left out of it, or a numeral would tell what they are called."""
    if not state.rules.distinct_names:
        return name
    taken = {
        other.name.casefold()
        for other in (*state.foods, *state.binned)
        if other.id != food.id and (other.owner in (FRESH, food.owner) or not state.rules.secret)
    }
    return next(new for nth in count(1) if (new := numbered(name, nth)).casefold() not in taken)


def suggestions(state: State, food: Food) -> tuple[str, ...]:
    """Its own, and two that keep the word by which it is drawn."""
    word = noun(state.rules.content, food.name, food.group)
    person, title = (each[food.id % len(each)] for each in (_PEOPLE.split(), _TITLES.split()))
    others = f"{person} the {word}", f"{title} {word[:1].upper()}{word[1:]}"
    return food.name, *(distinct(state, food, name) for name in others)
