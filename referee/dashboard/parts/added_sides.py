"""The restaurants, chains or armies that an edition adds. Play and Print open on them."""

from typing import Any, NamedTuple

from referee.core.content import Content
from referee.core.game import Game
from referee.core.setup import Setting
from referee.editions.reader import built_in


class Added(NamedTuple):
    sides: tuple[str, ...] = ()
    house_rules: tuple[tuple[str, Setting], ...] = ()
    """Those without which nobody could take them."""


def added_sides(game: Game[Any, Any], content: Content) -> Added:
    usual = {side.id for side in game.sides(built_in(game.id).content)}
    sides = tuple(side.id for side in game.sides(content) if side.id not in usual)
    if not sides or (rule := game.rule_of_sides) is None:
        return Added(sides)
    value = next(v for v in rule.values if game.picks_sides(game.settings({rule.id: v})))
    return Added(sides, ((rule.id, value),))
