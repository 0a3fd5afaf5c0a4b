"""Fights and throw-outs, large enough for the whole table, and foods on the move."""

from collections.abc import Iterator, Sequence

import htpy as h
from htpy import Node

from referee.core.events import Event
from referee.core.tabletop import Rolled
from referee.dashboard.games.leftovers import couple
from referee.dashboard.games.leftovers.cards import colour_of
from referee.dashboard.games.leftovers.descriptions import description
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
from referee.dashboard.parts.parts import colours
from referee.dashboard.parts.pictures import picture
from referee.games.leftovers import fridge
from referee.games.leftovers.events import Added, ChangedHands, Fought, Found, Moved, Sniffed
from referee.games.leftovers.rolls import is_rolled, unrolled
from referee.games.leftovers.state import FRESH, Food
from referee.text import _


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
                if event.won and not event.fight.fresh:
                    yield _described(scene, event)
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
    return str(fridge.label(scene.state, food, placed=False, side=side))


def _fight(scene: LeftoversScene, fought: Fought) -> Node:
    state, rolled, food, target = scene.state, fought.fight, fought.food, fought.target
    attacker = Fighter(
        _name(scene, food, rolled.seat),
        food_figure(state, food),
        colour_of(scene, rolled.seat),
        offence_roll(rolled),
        _total(fought.offence, any(unrolled(rolled)[:2]), fought.won),
    )
    defender = Fighter(
        _name(scene, target),
        food_figure(state, target),
        colour_of(scene, target.owner),
        defence_roll(rolled, state.rules.kept_sixes),
        _total(fought.defence, any(unrolled(rolled)[2:]), not fought.won),
    )
    sound: Sound = "splash" if rolled.splash and fought.won else "win" if fought.won else "lose"
    return fight((attacker, defender), int(not fought.won), _verdict(scene, fought), sound)


def _total(total: int, is_limit: bool, is_winners: bool) -> Node:
    return (
        h.span[h.small[_("at least") if is_winners else _("at most")], total] if is_limit else total
    )


def _described(scene: LeftoversScene, fought: Fought) -> Node:
    food, (loser, captor) = fought.target, (fought.target.owner, fought.fight.seat)
    names = [player.name for player in scene.standings]
    if loser in scene.computers:
        title = _("{loser} tells {captor}:", loser=names[loser], captor=names[captor])
    else:
        title = _("{loser}, describe it to {captor}!", loser=names[loser], captor=names[captor])
    line = h.p(".aloud")[_("“{line}”", line=description(food))]
    return staged(title, food_figure(scene.state, food), line, colour=colour_of(scene, loser))


def _verdict(scene: LeftoversScene, fought: Fought) -> str:
    rolled = fought.fight
    if fought.won:
        name = scene.standings[rolled.seat].name
        if rolled.splash:
            return _("Splash! {name} captures it!", name=name)
        return (
            _("{name} corrupts it!", name=name)
            if rolled.fresh
            else _("{name} captures it!", name=name)
        )
    if rolled.splash:
        return _("The splash misses!")
    is_tie = fought.offence == fought.defence and is_rolled(rolled)
    return _("A tie: it holds!") if is_tie else _("It holds!")


def _thrown_out(scene: LeftoversScene, sniffed: Sniffed) -> Node:
    food, who = sniffed.food, couple.readers(scene)
    binned = h.div(".binned")[picture("leftovers/couple-disgusted"), food_figure(scene.state, food)]
    said = [
        h.p(".aloud")[_("“{line}”", line=line)]
        for line in couple.lines(scene, sniffed.binned_before)
    ]
    title = _("{food} is thrown out!", food=fridge.label(scene.state, food, placed=False))
    return staged(
        title,
        binned,
        bool(who) and h.small[_("{names:or}, read this:", names=who)],
        said,
        colour=NOBODYS_COLOUR,
        sound="bin",
    )
