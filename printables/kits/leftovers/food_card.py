"""What each kind of food card says: an army's, a write-on, the butter and a blank."""

from dataclasses import replace
from itertools import cycle, islice

from art.palette import BLUE, CRIMSON, GREEN, INK, ORANGE
from printables.drawing.geometry import Box
from printables.drawing.motifs import GREY
from printables.drawing.pen import Pen
from printables.kits.leftovers.food_face import CARD, FoodBack, FoodFace
from printables.kits.leftovers.look import BUTTER, COLOUR
from printables.kits.leftovers.presets import MOST_ROOM, design_figure
from referee.games.leftovers import GAME
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.designs import Design, preset
from referee.games.leftovers.names import called
from referee.games.leftovers.portraits import Figure, figure
from referee.games.leftovers.strength import Strength, strength_of
from referee.games.leftovers.tables import Army
from referee.text import Message, _

_SEATS = GAME.seats[0]
FACE_DOWN = FoodBack(_SEATS)
_BY_ROLL = (GREY, "#d9a400", GREEN, BLUE, "#e0197d", CRIMSON, ORANGE)
"""So that the write-on cards sort themselves into piles."""


def army_card(content: LeftoversContent, food: Design, seats: int = _SEATS) -> FoodFace:
    figures = _figures(strength_of(content, food.group, food.qualities))
    look = design_figure(content, food)
    return FoodFace(
        look, COLOUR, seats, called(content, food.name), food.group, food.qualities, figures
    )


def army_cards(content: LeftoversContent, army: Army, seats: int) -> list[FoodFace]:
    """Numbered, since a full shelf takes only the first few."""
    foods = preset(content, army.id, MOST_ROOM)
    return [
        replace(
            army_card(content, food, seats),
            backdrop=army.colour,
            army=(army.picture, _("{number} of {total}", number=number, total=len(foods))),
        )
        for number, food in enumerate(foods, 1)
    ]


def write_on_card(
    content: LeftoversContent, group: str, seats: int = _SEATS, kept_sixes: bool = False
) -> FoodFace:
    row, defence = content.group[group], strength_of(content, group, fresh=True).defence.short
    return FoodFace(
        Figure(row.fresh),
        _BY_ROLL[row.roll],
        seats,
        group=group,
        figures=_figures(strength_of(content, group)),
        roll=row.roll,
        fresh=_fresh(_("Defends\nwith {defence}.", defence=defence), kept_sixes),
    )


def write_on_cards(
    content: LeftoversContent, group: str, copies: int, seats: int, kept_sixes: bool
) -> list[FoodFace]:
    """With as many different pictures as the group has, so that they can be told apart."""
    plain = write_on_card(content, group, seats, kept_sixes)
    drawn = (figure(content, p.name, group, "fresh") for p in content.portraits if p.group == group)
    looks = dict.fromkeys((plain.figure, *(look for look in drawn if look.picture != BUTTER)))
    return [replace(plain, figure=look) for look in islice(cycle(looks), copies)]


def butter_card(
    content: LeftoversContent, seats: int = _SEATS, kept_sixes: bool = False
) -> FoodFace:
    plain = write_on_card(content, content.butter_group, seats, kept_sixes)
    return replace(plain, figure=Figure(BUTTER), name=Message("Butter"), roll=0)


def blank_card(seats: int, kept_sixes: bool) -> FoodFace:
    """It stands in for any group."""
    fresh = _fresh(_("One more\ndefence die."), kept_sixes)
    return FoodFace(Figure("leftovers/secret"), GREY, seats, fresh=fresh)


def draw_food(pen: Pen, box: Box, card: FoodFace | FoodBack, tired: bool = False) -> None:
    """A card as it lies on the table, as large as fits."""
    with pen.turned(box, 180 * tired) as place, pen.miniature(place, CARD) as whole:
        pen.rect(whole, 1, fill=card.colour, stroke=INK)
        card.draw(pen, whole)


def _figures(strength: Strength) -> tuple[str, ...]:
    return strength.offence.short, strength.defence.short, str(strength.splash), str(strength.value)


def _fresh(defence: str, kept_sixes: bool) -> str:
    return defence + "\n" + (_("A 6 adds\nanother roll.") if kept_sixes else _("Re-rolls 6s."))
