"""What foods are called (ML8). No two that a player can see share a name.

Moves and states hold a name in English, or as it was typed. `called` gives it to a reader.
"""

import re
from itertools import chain, count
from operator import attrgetter

from referee.games.leftovers.portraits import noun
from referee.games.leftovers.state import FRESH, Food, State
from referee.games.leftovers.tables import Tables
from referee.text import Message, Text, term

_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_NAME = attrgetter("name")
_NUMBERED = re.compile(r"(.+) ([IVX]+|\d+|\(\d+\))")


def _by_english(*names: Message) -> dict[str, Message]:
    return {name.template: name for name in names}


# fmt: off
_PEOPLE = _by_english(
    Message("Gerald"), Message("Brenda"), Message("Keith"), Message("Doris"), Message("Nigel"),
    Message("Maureen"), Message("Clive"), Message("Beryl"), Message("Trevor"), Message("Gladys"),
    Message("Derek"), Message("Mildred"), Message("Colin"),
)
_TITLES = _by_english(
    Message("Sir {food!c}"), Message("Lady {food!c}"), Message("Captain {food!c}"),
    Message("Doctor {food!c}"), Message("Baron {food!c}"), Message("Auntie {food!c}"),
    Message("Sergeant {food!c}"), Message("Count {food!c}"), Message("Duchess {food!c}"),
    Message("Professor {food!c}"), Message("Uncle {food!c}"),
)
_IN_NO_TABLE = _by_english(
    Message("Butter"), Message("Fruit salad"), Message("Sir Curdsalot"), Message("Stale crust"),
    Message("Rogue bagel"), Message("Rock cake"), Message("Stud muffin"), Message("Old pretzel"),
)
"""The butter, and the guide's cast."""
# fmt: on


def called(content: Tables, name: str) -> Text:
    """Only a name that the referee could have given is translated."""
    if given := content.food_names.get(name) or _IN_NO_TABLE.get(name):
        return given
    if found := _NUMBERED.fullmatch(name):
        first = called(content, found[1])
        return (
            name
            if isinstance(first, str)
            else Message("{food} {numeral}", food=first, numeral=found[2])
        )
    return _as_suggested(content, name) or name


def _as_suggested(content: Tables, name: str) -> Message | None:
    match name.split(" "):
        case [person, "the", word] if person in _PEOPLE:
            words = Message("{person} the {food}", person=_PEOPLE[person])
        case [title, word] if (titled := _TITLES.get(title + " {food!c}")) and word.istitle():
            words, word = titled, word.lower()
        case _:
            return None
    nouns = chain(
        (portrait.name for portrait in content.portraits),
        (noun(content, row.name, row.group) for row in content.names),
    )
    return words.having(food=term(word)) if word in nouns else None


def numbered(name: str, nth: int) -> str:
    """In Roman, since a ruling puts a name straight before its dice."""
    numeral = "X" * (nth // 10) + _UNITS[nth % 10] if nth < 40 else f"({nth})"
    return f"{name} {numeral}" if nth > 1 else name


def distinct(state: State, food: Food, name: str) -> str:
    """Rivals' secret foods are left out of it, or a numeral would tell what they are called."""
    if not state.rules.distinct_names:
        return name
    every = "\n".join(map(_NAME, (*state.foods, *state.binned)))
    if name.casefold() not in every.casefold():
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
    person, title = (each[food.id % len(each)] for each in ([*_PEOPLE], [*_TITLES]))
    others = f"{person} the {word}", title.replace("{food!c}", word[:1].upper() + word[1:])
    return food.name, *(distinct(state, food, name) for name in others)
