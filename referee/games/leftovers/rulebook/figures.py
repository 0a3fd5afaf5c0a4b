"""The examples, computed from whichever tables are in use."""

from typing import Any

from referee.core.figures import ROUND, SET_UP, SUMMARY, THEN, Art, Figures, Heap, Panel, Roll
from referee.core.game import Game
from referee.core.odds import percent
from referee.core.words import count, listed
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.exploring import bluffs
from referee.games.leftovers.rulebook import fights, tables
from referee.games.leftovers.rulebook.first_round import first_round
from referee.games.leftovers.rulebook.props import UNEXPLORED, art, sample
from referee.games.leftovers.setting_up import SHELF_EXTRA
from referee.games.leftovers.spending import changes, throw_out_chance
from referee.games.leftovers.state import Food, State
from referee.games.leftovers.strength import Dice, stage_of, to_dice, very_cost
from referee.games.leftovers.tables import GAPABLE_FROM, INEDIBLE_FROM

_SHELF_ROLL = 3


def figures(game: Game[State, Any], content: LeftoversContent) -> Figures:
    # With the built-in tables, this is the designer's fruit salad.
    salad = sample(content, content.group_by_roll[4].name, *list(content.quality)[:5])
    actions, groups = tables.actions(), tables.groups(content)
    keeping, dice = tables.keeping(), tables.points_to_dice()
    return {
        SET_UP: (_shelf(content),),
        "actions": (actions,),
        "groups": (groups,),
        "scouting": (_scouting(content),),
        "shuffle": (_shuffle(content),),
        **fights.figures(content, salad),
        "welcome": (_welcome(content),),
        "qualities": (tables.qualities(content),),
        "first prices": (tables.first_prices(content),),
        "throw-out": (keeping, _throw_out(content, salad)),
        "dice": (dice, _seven_points(content)),
        "very": (_very(content),),
        "classes": (_classes(content),),
        "places": (_places(content),),
        "bluff": _bluffs(content),
        "salad": (_salad(content, salad),),
        ROUND: tuple(first_round(game, content)),
        SUMMARY: (actions, groups, keeping, dice),
    }


def _shelf(content: LeftoversContent) -> Panel:
    fresh = Heap(UNEXPLORED, _SHELF_ROLL + SHELF_EXTRA, "Fresh food")
    army = Heap(content.group_by_roll[3].gapable, 6, "Your army")
    shelf = Art("leftovers/fridge", "A shelf each")
    return Panel((shelf, Roll((_SHELF_ROLL,)), f"+{SHELF_EXTRA}", THEN, fresh, army))


def _scouting(content: LeftoversContent) -> Panel:
    rival = Art(content.group_by_roll[6].gapable, "Then their food", "symbols/magnifier")
    return Panel((Heap(UNEXPLORED, 3, "These first"), THEN, rival))


def _shuffle(content: LeftoversContent) -> Panel:
    food = content.group_by_roll[4].scrapable
    before, after = (Heap(food, number, "Your shelf") for number in (4, 3))
    props = (before, THEN, after, "+", Art(food, "An empty drawer"))
    return Panel(props, "One action, and a whole place is yours.")


def _welcome(content: LeftoversContent) -> Panel:
    group = content.group_by_roll[5]
    spoiled = sample(content, group.name)
    props = (
        Art(group.fresh, f"Fresh {group.name}"),
        THEN,
        art(content, spoiled, f"Active points +{spoiled.strength.value}"),
        Art("symbols/coin", f"Bank +{content.fresh_earnings}"),
    )
    return Panel(props)


def _throw_out(content: LeftoversContent, salad: Food) -> Panel:
    qualities = len(salad.qualities)
    risk = throw_out_chance(salad._replace(qualities=salad.qualities[1:]))
    food = art(content, salad, count(qualities, "quality", "qualities"))
    caption = f"{qualities} is not more than {qualities}. The risk was {percent(risk)}."
    return Panel((food, Roll((qualities,)), THEN, Art("leftovers/bin")), caption, "Out it goes.")


def _seven_points(content: LeftoversContent) -> Panel:
    group = content.group_by_roll[3]
    own, points = Dice(group.offence_dice).short, 7
    offence = to_dice(points, group.offence_dice).short
    props = (Art(group.gapable, group.name), f"+{points} offence", THEN, offence)
    caption = f"{points} points are {to_dice(points).short}. Add its group’s {own}."
    return Panel(props, caption)


def _bluffs(content: LeftoversContent) -> tuple[Panel, ...]:
    true, cover, points = content.group_by_roll[1], content.group_by_roll[6], 4

    def explored(face: int) -> Panel:
        told = cover if bluffs(face, points) else true
        props = (
            Art("leftovers/secret", f"Defence {points}"),
            Roll((face,)),
            THEN,
            Art(told.gapable, told.name),
        )
        return Panel(
            props, f"It is {true.name}, passing for {cover.name}. On a {face}, say “{told.name}”."
        )

    return explored(points - 1), explored(points)


def _places(content: LeftoversContent) -> Panel:
    shelf, meat = content.group_by_roll[1].gapable, content.group_by_roll[5].scrapable
    butter = Art(content.group[content.butter_group].scrapable, "Butter bin")
    return Panel((Heap(shelf, 6, "A shelf"), "+", butter, "+", Heap(meat, 2, "Meat drawer")))


def _very(content: LeftoversContent) -> Panel:
    group, quality = content.group_by_roll[3].name, content.qualities[:4][-1]
    before, after = (sample(content, group, quality.name, very=very) for very in (False, True))
    effects = [
        f"{what} {old} → {new}" for what, old, new in changes(before.strength, after.strength)
    ]
    effects.append(f"value {before.strength.value} → {after.strength.value}")
    props = (art(content, before, quality.name), THEN, art(content, after, f"VERY {quality.name}"))
    return Panel(props, f"For {very_cost(quality)} more: {', '.join(effects)}.")


def _classes(content: LeftoversContent) -> Panel:
    group = content.group_by_roll[2]
    return Panel(
        (
            Art(group.scrapable, f"Scrapable\nunder {GAPABLE_FROM}"),
            THEN,
            Art(group.gapable, f"Gapable\nfrom {GAPABLE_FROM}"),
            THEN,
            Art(group.inedible, f"Inedible\nfrom {INEDIBLE_FROM}"),
        )
    )


def _salad(content: LeftoversContent, salad: Food) -> Panel:
    value, offence, defence, *_ = salad.strength
    plain = sample(content, salad.group)
    caption = (
        f"This {salad.group} is {listed(salad.qualities)}. Value {value}, "
        f"{stage_of(value).capitalize()}. Offence {offence.short}, defence {defence.short}."
    )
    extras = f"+{value - plain.strength.value}"
    props = (
        art(content, plain, f"Value {plain.strength.value}"),
        extras,
        THEN,
        art(content, salad, f"Value {value}"),
    )
    return Panel(props, caption, "Fruit salad.")
