"""Telling the league that two names are one person."""

from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from referee.core.errors import FoodCourtError
from referee.league.results import Entrant, Result, names, results
from referee.store.history import History
from referee.text import Message, _

_ALIKE = 0.8
_MOST_SUGGESTED = 5


class Person(NamedTuple):
    name: str
    games: int

    def __str__(self) -> str:
        return _("{name} ({n:# game|# games})", name=self.name, n=self.games)


def persons(games: Sequence[Result]) -> dict[str, Person]:
    """By key, in alphabetical order. Computers are not among them."""
    played = Counter(placing.who for game in games for placing in game.placings)
    spelt = sorted(names(games).items())
    return {who.key: Person(name, played[who]) for who, name in spelt if not who.level}


def merge(history: History, spelling: str, into: str) -> None:
    """`spelling`'s games count as `into`'s from here on."""
    if not (spelling and into):
        raise FoodCourtError(Message("Choose both names first."))
    games, people = results(history), history.merges.people()
    known = persons(games)
    keys = [people.called(name).casefold() for name in (spelling, into)]
    for name, key in zip((spelling, into), keys, strict=True):
        if key not in known:
            raise FoodCourtError(
                Message("No person called “{name}” has finished a game.", name=name[:80])
            )
    one, other = (known[key].name for key in keys)
    if one == other:
        raise FoodCourtError(Message("Those are already one person: {name}.", name=one))
    if together := _together(games, *keys):
        why = Message(
            "{names} played each other in {n:# game|# games}, so they cannot be one person."
        )
        raise FoodCourtError(why.having(names=[one, other], n=together))
    history.merges.add(one, other)


def alike(games: Sequence[Result]) -> list[tuple[Person, Person]]:
    """Similar names that never met. The second of each pair has played more."""
    known, found = persons(games), []
    tables = {key: set[str]() for key in known}
    for game in games:
        seated = [placing.who.key for placing in game.placings if not placing.who.level]
        for key in seated:
            tables[key].update(seated)
    # A number is there to tell two names apart, as with "Player 1".
    keys = sorted((key for key in known if not key[-1:].isdigit()), key=lambda k: known[k].games)
    for index, key in enumerate(keys):
        strangers = [other for other in keys[index + 1 :] if other not in tables[key]]
        found += [(known[key], known[k]) for k in get_close_matches(key, strangers, 1, _ALIKE)]
        if len(found) == _MOST_SUGGESTED:
            break
    return found


def _together(games: Sequence[Result], *keys: str) -> int:
    both = set(map(Entrant, keys))
    return sum(both <= {placing.who for placing in game.placings} for game in games)
