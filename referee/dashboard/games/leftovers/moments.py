"""Fights and throw-outs, large enough for the whole table, and foods on the move."""

from collections.abc import Iterator, Sequence

import htpy as h
from htpy import Node

from referee.core.events import Event
from referee.core.tabletop import Rolled
from referee.core.words import count
from referee.dashboard.games.leftovers.cards import colour_of
from referee.dashboard.games.leftovers.duel import defence_roll, offence_roll
from referee.dashboard.games.leftovers.figures import food_figure
from referee.dashboard.games.leftovers.pieces import LeftoversScene, slot_spot
from referee.dashboard.parts.moments import (
    NOBODYS_COLOUR,
    Fighter,
    Sound,
    fight,
    staged,
    together,
    trip,
    tumble,
)
from referee.dashboard.parts.parts import colours, die_face
from referee.dashboard.parts.pictures import picture
from referee.games.leftovers import fridge
from referee.games.leftovers.events import Added, ChangedHands, Fought, Found, Moved, Sniffed
from referee.games.leftovers.state import FRESH, Food


def moments(scene: LeftoversScene, events: Sequence[Event]) -> Iterator[Node]:
    armies = [f for e in events if isinstance(e, Added) for f in e.foods if f.owner != FRESH]
    if armies:
        yield together(_arrival(scene, food, f"player-{food.owner}") for food in armies)
    for event in events:
        match event:
            case Rolled("shelf" | "explore" | "throw-out", faces):
                yield tumble(faces)
            case Fought():
                yield _fight(scene, event)
            case Sniffed(kept=False):
                yield _thrown_out(scene, event)
            case ChangedHands(food) if food.owner != FRESH:
                player = scene.standings[food.owner]
                marker = h.span(".marker", style=colours(player.colour))[picture(player.symbol)]
                yield trip(marker, f"player-{food.owner}", slot_spot(food))
            case Moved(food, was):
                yield _arrival(scene, food, slot_spot(was), f"place-{was.place}")
            case Found(food):
                yield _arrival(scene, food, slot_spot(food))


def _arrival(scene: LeftoversScene, food: Food, *starts: str) -> Node:
    """From the first of these spots that is still there: closing up may have taken a slot away."""
    end = slot_spot(food)
    return trip(food_figure(scene.state, food), "|".join(starts), end, lands=end)


def _name(scene: LeftoversScene, food: Food, side: int | None = None) -> str:
    return fridge.label(scene.state, food, placed=False, side=side)


def _fight(scene: LeftoversScene, fought: Fought) -> Node:
    state, rolled, food, target = scene.state, fought.fight, fought.food, fought.target
    attacker = Fighter(
        _name(scene, food, rolled.seat),
        food_figure(state, food),
        colour_of(scene, rolled.seat),
        offence_roll(rolled),
        fought.offence,
    )
    defender = Fighter(
        _name(scene, target),
        food_figure(state, target),
        colour_of(scene, target.owner),
        defence_roll(rolled, state.rules.kept_sixes),
        fought.defence,
    )
    sound: Sound = "splash" if rolled.splash and fought.won else "win" if fought.won else "lose"
    return fight((attacker, defender), int(not fought.won), _verdict(scene, fought), sound)


def _verdict(scene: LeftoversScene, fought: Fought) -> str:
    rolled = fought.fight
    if fought.won:
        takes = "corrupts" if rolled.fresh else "captures"
        return f"{'Splash! ' * bool(rolled.splash)}{scene.standings[rolled.seat].name} {takes} it!"
    if rolled.splash:
        return "The splash misses!"
    return "A tie: it holds!" if fought.offence == fought.defence else "It holds!"


def _thrown_out(scene: LeftoversScene, sniffed: Sniffed) -> Node:
    food, why = sniffed.food, ["No new quality can be paid for."]
    qualities = (
        "its qualities" if food.veiled else count(len(food.qualities), "quality", "qualities")
    )
    rolled = sniffed.face and [die_face(sniffed.face), f" does not beat {qualities}"]
    binned = h.div(".binned")[food_figure(scene.state, food), picture("leftovers/bin")]
    detail = h.p[_name(scene, food)], h.p[rolled or why]
    return staged("Thrown out!", binned, detail, colour=NOBODYS_COLOUR, sound="bin")
