"""The ending: the foulest food of the game, and those who were binned, as a picture to share."""

from collections.abc import Iterator
from textwrap import wrap

import htpy as h
from htpy import Node

from art.palette import INK, tint
from referee.dashboard.games.leftovers.descriptions import description
from referee.dashboard.games.leftovers.figures import layers
from referee.dashboard.games.leftovers.pieces import LeftoversScene
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.pictures import picture_url
from referee.dashboard.parts.poster import CREAM, GOLD, box, image, text
from referee.dashboard.parts.taps import act
from referee.games.leftovers import fridge
from referee.games.leftovers.state import Food
from referee.text import Text, _

_WIDTH, _HEIGHT = 1200, 1000
_PICTURED, _LETTERS, _LINES = 9, 50, 3


def honours(scene: LeftoversScene) -> Node:
    state = scene.state
    spoiled = [food for food in (*state.foods, *state.binned) if food.owner >= 0]
    if not spoiled or not state.outcome:
        return None
    foulest = max(spoiled, key=lambda food: (food.strength.value, len(food.qualities)))
    winners = [state.players[seat].name for seat in state.outcome.winners]
    title = (
        _("{winners} won at Marauding Leftovers", winners=winners)
        if winners
        else _("Nobody won at Marauding Leftovers")
    )
    binned = _binned_names(scene) or _("nothing")
    label = _(
        "Foulest food: {food}. {description} In the bin: {binned}.",
        food=fridge.name_of(state, foulest),
        description=description(foulest),
        binned=binned,
    )
    poster = h.svg(".result", viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=label)[
        box(0, 0, _WIDTH, _HEIGHT, CREAM),
        _foulest(scene, foulest),
        _binned(scene),
        box(0, 920, _WIDTH, 80, INK),
        text(title, 600, 975, 44, 1140, GOLD, "display", "middle"),
    ]
    share = button(_("Save or share it"), act("share", "leftovers-honours.png"))
    return h.div(".honours")[poster, share]


def _foulest(scene: LeftoversScene, food: Food) -> Iterator[Node]:
    owner, name = scene.standings[food.owner], fridge.name_of(scene.state, food)
    title = _("{food} (deceased)", food=name) if food in scene.state.binned else str(name)
    yield box(0, 0, _WIDTH, 560, tint(owner.colour, 0.8))
    yield box(0, 0, _WIDTH, 100, INK)
    yield text(_("The foulest thing in the fridge"), 600, 72, 62, 1140, GOLD, "display", "middle")
    yield from (image(layer, 20, 115, 430) for layer in layers(scene.content, food))
    yield text(title, 470, 180, 64, 710, INK, "display")
    yield text(
        _("{name}’s, and worth {value}", name=owner.name, value=food.strength.value),
        470,
        236,
        44,
        710,
        INK,
    )
    quoted = _("“{line}”", line=description(food))
    for nth, line in enumerate(wrap(quoted, 34, max_lines=6, placeholder=f"…{quoted[-1]}")):
        yield text(line, 470, 300 + 47 * nth, 42, 760, INK)


def _binned_names(scene: LeftoversScene) -> list[Text]:
    return [fridge.name_of(scene.state, food) for food in scene.state.binned]


def _binned(scene: LeftoversScene) -> Iterator[Node]:
    binned = scene.state.binned
    yield image(picture_url("leftovers/bin"), 20, 575, 190)
    yield text(
        _("Gone to the bin: {n}", n=len(binned) or _("nothing")), 220, 630, 52, 950, INK, "display"
    )
    for nth, food in enumerate(binned[:_PICTURED]):
        yield from (
            image(layer, 220 + 106 * nth, 648, 112) for layer in layers(scene.content, food)
        )
    names = _("{foods}", foods=_binned_names(scene)) or _("The couple never suspected a thing.")
    more = " " + _("and more")
    for nth, line in enumerate(wrap(names, _LETTERS, max_lines=_LINES, placeholder=more)):
        yield text(line, 40, 806 + 47 * nth, 42, 1130, INK)
