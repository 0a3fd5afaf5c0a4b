"""The ending: the foulest food of the game, and those who were binned, as a picture to share."""

from collections.abc import Iterator
from textwrap import wrap

import htpy as h
from htpy import Node

from art.palette import INK, tint
from referee.core.words import listed
from referee.dashboard.games.leftovers.descriptions import description
from referee.dashboard.games.leftovers.figures import layers
from referee.dashboard.games.leftovers.pieces import LeftoversScene
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.pictures import picture_url
from referee.dashboard.parts.poster import CREAM, GOLD, box, image, text
from referee.dashboard.parts.taps import act
from referee.games.leftovers.state import Food

_WIDTH, _HEIGHT = 1200, 1000
_PICTURED, _LETTERS, _LINES = 9, 50, 3


def honours(scene: LeftoversScene) -> Node:
    state = scene.state
    spoiled = [food for food in (*state.foods, *state.binned) if food.owner >= 0]
    if not spoiled or not state.outcome:
        return None
    foulest = max(spoiled, key=lambda food: (food.strength.value, len(food.qualities)))
    winners = listed([state.players[seat].name for seat in state.outcome.winners]) or "Nobody"
    binned = listed([food.name for food in state.binned]) or "nothing"
    label = f"Foulest food: {foulest.name}. {description(foulest)} In the bin: {binned}."
    poster = h.svg(".result", viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=label)[
        box(0, 0, _WIDTH, _HEIGHT, CREAM),
        _foulest(scene, foulest),
        _binned(scene),
        box(0, 920, _WIDTH, 80, INK),
        text(
            f"{winners} won at Marauding Leftovers", 600, 975, 44, 1140, GOLD, "display", "middle"
        ),
    ]
    share = button("Save or share it", act("share", "leftovers-honours.png"))
    return h.div(".honours")[poster, share]


def _foulest(scene: LeftoversScene, food: Food) -> Iterator[Node]:
    owner, late = scene.standings[food.owner], " (deceased)" * (food in scene.state.binned)
    yield box(0, 0, _WIDTH, 560, tint(owner.colour, 0.8))
    yield box(0, 0, _WIDTH, 100, INK)
    yield text("The foulest thing in the fridge", 600, 72, 62, 1140, GOLD, "display", "middle")
    yield from (image(layer, 20, 115, 430) for layer in layers(scene.content, food))
    yield text(food.name + late, 470, 180, 64, 710, INK, "display")
    yield text(f"{owner.name}’s, and worth {food.strength.value}", 470, 236, 44, 710, INK)
    for nth, line in enumerate(wrap(f"“{description(food)}”", 34, max_lines=6, placeholder="…”")):
        yield text(line, 470, 300 + 47 * nth, 42, 760, INK)


def _binned(scene: LeftoversScene) -> Iterator[Node]:
    binned = scene.state.binned
    yield image(picture_url("leftovers/bin"), 20, 575, 190)
    yield text(f"Gone to the bin: {len(binned) or 'nothing'}", 220, 630, 52, 950, INK, "display")
    for nth, food in enumerate(binned[:_PICTURED]):
        yield from (
            image(layer, 220 + 106 * nth, 648, 112) for layer in layers(scene.content, food)
        )
    names = listed([food.name for food in binned]) or "The couple never suspected a thing."
    for nth, line in enumerate(wrap(names, _LETTERS, max_lines=_LINES, placeholder=" and more")):
        yield text(line, 40, 806 + 47 * nth, 42, 1130, INK)
