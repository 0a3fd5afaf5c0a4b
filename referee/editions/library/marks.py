"""A printed kit's mark, such as V2-2AD-H1. Set-up reads it, to start the game that it is for.

It gives the tables, then the number of players with a letter for each side, then a letter and a
digit for each house rule that is changed. Marks are on paper for ever, so a game's house rules and
their choices are only ever added at the end.
"""

import hashlib
import re
from collections.abc import Mapping
from string import ascii_uppercase
from typing import Any, NamedTuple

from referee.core.content import Content
from referee.core.errors import FoodCourtError
from referee.core.game import Game
from referee.core.setup import FIRST_GAME, HouseRule, Setting
from referee.editions.faults import quoted
from referee.editions.library import Library, earlier_printings
from referee.editions.reader import built_in

_SHAPE = re.compile(r"(V\d+|E[0-9A-F]{4})(?:-(\d)([A-Z]*))?(?:-((?:[A-Z]\d)+))?")


class Printed(NamedTuple):
    """What a kit was printed for."""

    edition: str
    """Its name in the library. Empty for the built-in one."""
    players: int
    """0 for a whole kit."""
    sides: tuple[str, ...]
    house_rules: Mapping[str, Setting]
    """Those that are not as usual."""


def mark_of(game: Game[Any, Any], content: Content, kit: Printed) -> str:
    letters = dict(zip((side.id for side in game.sides(content)), ascii_uppercase, strict=False))
    sides = "".join(sorted(letters.get(side, "") for side in kit.sides))
    usual = game.settings({FIRST_GAME: kit.house_rules.get(FIRST_GAME, False)}) | {
        FIRST_GAME: False
    }
    rules = "".join(
        f"{letter}{rule.values.index(value)}"
        for letter, rule in _lettered(game).items()
        if (value := kit.house_rules.get(rule.id, usual[rule.id])) != usual[rule.id]
    )
    who = f"{kit.players}{sides}" if kit.players else ""
    return "-".join(filter(None, (_tables(game, content), who, rules)))


def read_mark(game: Game[Any, Any], library: Library, typed: str) -> Printed:
    """As people type it: in any case, and with spaces or any dash between its parts."""
    mark = "-".join(re.findall("[A-Z0-9]+", typed[:80].upper()))
    unknown = FoodCourtError(
        f"{quoted(typed.strip()[:30])} is not the mark of a {game.title} kit. One looks like "
        "V2-2AB, and is on the contents page."
    )
    if not (found := _SHAPE.fullmatch(mark)):
        raise unknown
    tables, players, sides, rules = found.groups("")
    edition = _edition(game, library, tables)
    known, lettered = game.sides(library.content(game.id, edition)), _lettered(game)
    try:
        ids = tuple(known[ascii_uppercase.index(letter)].id for letter in dict.fromkeys(sides))
        pairs = ((lettered[letter], int(at)) for letter, at in re.findall(r"(.)(.)", rules))
        return Printed(edition, int(players or 0), ids, {r.id: r.values[at] for r, at in pairs})
    except LookupError:
        raise unknown from None


def _lettered(game: Game[Any, Any]) -> dict[str, HouseRule]:
    return dict(
        zip(ascii_uppercase, (r for r in game.house_rules if not r.is_setting), strict=False)
    )


def _tables(game: Game[Any, Any], content: Content) -> str:
    digest = _digest(content)
    for version in range(built_in(game.id).based_on, 0, -1):
        if _digest(built_in(game.id, version).content) == digest:
            return f"V{version}"
    return f"E{digest[:4].upper()}"


def _digest(content: Content) -> str:
    tables = content.model_dump_json(exclude={"name", "pictures"}, exclude_defaults=True)
    return hashlib.sha256(tables.encode()).hexdigest()


def _edition(game: Game[Any, Any], library: Library, tables: str) -> str:
    for name in ("", *earlier_printings(game.id), *library.names(game.id)):
        if _tables(game, library.content(game.id, name)) == tables:
            return name
    raise FoodCourtError(
        f"No {game.title} edition here has that kit’s tables. It may have been edited since, or be "
        "on another device."
    )
