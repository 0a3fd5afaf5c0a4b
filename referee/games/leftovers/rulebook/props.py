"""Foods and fights, as the figures show them."""

from referee.core.figures import Art, Prop, Roll
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.names import called
from referee.games.leftovers.portraits import figure
from referee.games.leftovers.rolls import SIX, thrown
from referee.games.leftovers.state import FRESH, Fight, Food
from referee.games.leftovers.strength import stage_of, strength_of
from referee.text import _

UNEXPLORED = "leftovers/unexplored"


def sample(content: LeftoversContent, group: str, *qualities: str, very: bool = False) -> Food:
    doubled = qualities if very else ()
    strength = strength_of(content, group, qualities, doubled)
    return Food(0, 0, 1, 0, group=group, qualities=qualities, very=doubled, strength=strength)


def art(content: LeftoversContent, food: Food, label: str = "") -> Art:
    stage = "fresh" if food.owner == FRESH else stage_of(food.strength.value)
    shown = figure(content, food.name, food.group, stage, food.qualities, food.very)
    return Art(shown.picture, label or str(called(content, food.name)), over=shown.over)


def duel(attacker: Art, fight: Fight, defender: Art) -> tuple[Prop, ...]:
    """Each food with its dice and points."""
    attack, guard = thrown(fight)[1:]
    sixes = tuple(at for at, face in enumerate(guard) if fight.fresh and face == SIX)
    offence = _total(Roll(attack), fight.offence.points)
    defence = _total(Roll(guard, ignored=sixes), fight.defence.points)
    defence += (f"+{fight.bonus}",) if fight.bonus else ()
    return attacker, *offence, *("÷2",) * bool(fight.halvings), _("v", "versus"), *defence, defender


def _total(roll: Roll, points: int) -> tuple[Prop, ...]:
    if not roll.faces:
        return (str(points),)
    return (roll, f"+{points}") if points else (roll,)
