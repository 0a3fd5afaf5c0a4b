"""The examples, computed from whichever tables are in use."""

from typing import Any

from referee.core.figures import ROUND, SET_UP, SUMMARY, THEN, Art, Figures, Heap, Panel, Roll
from referee.core.game import Game
from referee.core.odds import percent
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.exploring import bluffs
from referee.games.leftovers.rulebook import fights, tables
from referee.games.leftovers.rulebook.first_round import first_round
from referee.games.leftovers.rulebook.props import UNEXPLORED, art, sample
from referee.games.leftovers.setting_up import SHELF_EXTRA
from referee.games.leftovers.spending import effects, throw_out_chance
from referee.games.leftovers.state import Food, State
from referee.games.leftovers.strength import Dice, stage_of, to_dice, very_cost
from referee.games.leftovers.tables import GAPABLE_FROM, INEDIBLE_FROM
from referee.games.leftovers.wording import STAGES, kind_of, quality_words
from referee.text import _, term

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
    fresh = Heap(UNEXPLORED, _SHELF_ROLL + SHELF_EXTRA, _("Fresh food"))
    army = Heap(content.group_by_roll[3].gapable, 6, _("Your army"))
    shelf = Art("leftovers/fridge", _("A shelf each"))
    return Panel((shelf, Roll((_SHELF_ROLL,)), f"+{SHELF_EXTRA}", THEN, fresh, army))


def _scouting(content: LeftoversContent) -> Panel:
    rival = Art(content.group_by_roll[6].gapable, _("Then their food"), "symbols/magnifier")
    return Panel((Heap(UNEXPLORED, 3, _("These first")), THEN, rival))


def _shuffle(content: LeftoversContent) -> Panel:
    food = content.group_by_roll[4].scrapable
    before, after = (Heap(food, number, _("Your shelf")) for number in (4, 3))
    props = (before, THEN, after, "+", Art(food, _("An empty drawer")))
    return Panel(props, _("One action, and a whole place is yours."))


def _welcome(content: LeftoversContent) -> Panel:
    group = content.group_by_roll[5]
    spoiled = sample(content, group.name)
    props = (
        Art(group.fresh, str(kind_of("fresh", group.name))),
        THEN,
        art(content, spoiled, _("Active points +{value}", value=spoiled.strength.value)),
        Art("symbols/coin", _("Bank +{fresh_earnings}", fresh_earnings=content.fresh_earnings)),
    )
    return Panel(props)


def _throw_out(content: LeftoversContent, salad: Food) -> Panel:
    qualities = len(salad.qualities)
    risk = throw_out_chance(salad._replace(qualities=salad.qualities[1:]))
    food = art(content, salad, _("{qualities:# quality|# qualities}", qualities=qualities))
    caption = _(
        "{qualities} is not more than {qualities}. The risk was {chance}.",
        qualities=qualities,
        chance=percent(risk),
    )
    return Panel((food, Roll((qualities,)), THEN, Art("leftovers/bin")), caption, _("Out it goes."))


def _seven_points(content: LeftoversContent) -> Panel:
    group = content.group_by_roll[3]
    own, points = Dice(group.offence_dice).short, 7
    offence = to_dice(points, group.offence_dice).short
    props = (
        Art(group.gapable, str(term(group.name))),
        _("+{points} offence", points=points),
        THEN,
        offence,
    )
    caption = _(
        "{points} points are {dice}. Add its group’s {own}.",
        points=points,
        dice=to_dice(points).short,
        own=own,
    )
    return Panel(props, caption)


def _bluffs(content: LeftoversContent) -> tuple[Panel, ...]:
    true, cover, points = content.group_by_roll[1], content.group_by_roll[6], 4

    def explored(face: int) -> Panel:
        told = cover if bluffs(face, points) else true
        props = (
            Art("leftovers/secret", _("Defence {points}", points=points)),
            Roll((face,)),
            THEN,
            Art(told.gapable, str(term(told.name))),
        )
        return Panel(
            props,
            _(
                "It is {group}, passing for {cover}. On a {face}, say “{told}”.",
                group=term(true.name),
                cover=term(cover.name),
                face=face,
                told=term(told.name),
            ),
        )

    return explored(points - 1), explored(points)


def _places(content: LeftoversContent) -> Panel:
    shelf, meat = content.group_by_roll[1].gapable, content.group_by_roll[5].scrapable
    butter = Art(content.group[content.butter_group].scrapable, _("Butter bin"))
    return Panel((Heap(shelf, 6, _("A shelf")), "+", butter, "+", Heap(meat, 2, _("Meat drawer"))))


def _very(content: LeftoversContent) -> Panel:
    group, quality = content.group_by_roll[3].name, content.qualities[:4][-1]
    before, after = (sample(content, group, quality.name, very=very) for very in (False, True))
    gains = effects(
        before.strength, after.strength, f"{before.strength.value} → {after.strength.value}"
    )
    plain, doubled = (str(quality_words(quality.name, very)) for very in (False, True))
    props = (art(content, before, plain), THEN, art(content, after, doubled))
    return Panel(props, _("For {cost} more: {effects}.", cost=very_cost(quality), effects=gains))


def _classes(content: LeftoversContent) -> Panel:
    group = content.group_by_roll[2]
    return Panel(
        (
            Art(group.scrapable, _("Scrapable\nunder {value}", value=GAPABLE_FROM)),
            THEN,
            Art(group.gapable, _("Gapable\nfrom {value}", value=GAPABLE_FROM)),
            THEN,
            Art(group.inedible, _("Inedible\nfrom {value}", value=INEDIBLE_FROM)),
        )
    )


def _salad(content: LeftoversContent, salad: Food) -> Panel:
    value, offence, defence = salad.strength[:3]
    plain = sample(content, salad.group)
    caption = _(
        "This {group} is {qualities}. Value {value}, {stage}. Offence {offence}, defence "
        "{defence}.",
        group=term(salad.group),
        qualities=[*map(term, salad.qualities)],
        value=value,
        stage=STAGES[stage_of(value)],
        offence=offence.short,
        defence=defence.short,
    )
    extras = f"+{value - plain.strength.value}"
    props = (
        art(content, plain, _("Value {value}", value=plain.strength.value)),
        extras,
        THEN,
        art(content, salad, _("Value {value}", value=value)),
    )
    return Panel(props, caption, _("Fruit salad."))
