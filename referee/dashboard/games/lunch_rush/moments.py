"""Steals, jokers, foils and meals, large enough for the whole table."""

from collections.abc import Iterator, Sequence

import htpy as h
from htpy import Node

from referee.core.events import Event
from referee.core.tabletop import Rolled
from referee.dashboard.games.lunch_rush.diners import Diner, diner
from referee.dashboard.games.lunch_rush.pieces import (
    LunchScene,
    card_picture,
    dish_picture,
    foil_picture,
    guest,
    marked,
    signed,
)
from referee.dashboard.parts.moments import NOBODYS_COLOUR, Sound, staged, together, trip, tumble
from referee.dashboard.parts.parts import die_face
from referee.dashboard.parts.pictures import picture
from referee.games.lunch_rush import events as ev
from referee.games.lunch_rush.scoring import plate, points
from referee.games.lunch_rush.state import Customer
from referee.games.lunch_rush.tables import JOKER, STEAL
from referee.text import Message, _, term


def moments(scene: LunchScene, events: Sequence[Event]) -> Iterator[Node]:
    rules, kinds = scene.state.rules, {type(event) for event in events}
    for place, event in enumerate(events):
        match event:
            case Rolled(_, faces):
                yield tumble(faces)
            case ev.Won(seat, hunger):
                yield _walk(hunger, "customer", seat)
            case ev.Stolen(thief, victim, hunger):
                yield _walk(hunger, f"stall-{victim}", thief)
                yield _stolen(scene, event)
            case ev.JokerPlayed(seat):
                yield _joker(scene, seat)
            case ev.HungerChanged(is_rolled=True):
                yield _rerolled(scene, event, events[place:])
            case ev.FoilPlayed():
                yield _foil(scene, event)
            case ev.Served(seat, customer) if customer.meal:
                dishes = [dish_picture(rules, seat, size) for size in customer.meal]
                yield together(
                    trip(dish, f"stall-{seat}", f"dish-{at}", lands=f"dish-{at}")
                    for at, dish in enumerate(dishes)
                )
            # The joker's own card says what the customer has become worth.
            case ev.Scored() if ev.HungerChanged not in kinds or ev.FoilPlayed in kinds:
                yield _scored(scene, event)


def _colour(scene: LunchScene, seat: int | None) -> str:
    return NOBODYS_COLOUR if seat is None else scene.standings[seat].colour


def _walk(hunger: int, start: str, seat: int) -> Node:
    return trip(guest(Customer(hunger)), start, f"stall-{seat}", lands=f"guest-{seat}")


def _stolen(scene: LunchScene, stolen: ev.Stolen) -> Node:
    rules, names, colour = scene.state.rules, scene.state.names, _colour(scene, stolen.thief)
    thief, victim = names[stolen.thief], names[stolen.victim]
    if stolen.card == STEAL:
        art = card_picture(rules, stolen.thief, STEAL)
        said = h.p[_("{thief} takes {victim}’s customer.", thief=thief, victim=victim)]
        return staged(_("Stolen!"), art, said, colour=colour, sound="steal")
    foil, said = (
        rules.foils[stolen.card],
        h.p[_("{thief} takes the customer back for good.", thief=thief)],
    )
    return staged(
        term(foil.name), foil_picture(rules.content, foil), said, colour=colour, sound="steal"
    )


def _joker(scene: LunchScene, seat: int | None) -> Node:
    state = scene.state
    art = picture("symbols/joker") if seat is None else card_picture(state.rules, seat, JOKER)
    said = (
        _("Roll the hunger again.")
        if seat is None
        else _("{name} rolls the hunger again.", name=state.names[seat])
    )
    return staged(_("Joker!"), art, h.p[said], colour=_colour(scene, seat), sound="joker")


def _diner(scene: LunchScene, customer: Customer, hunger: int) -> Diner:
    """Skip ahead brings several, who may be equal in all but who they are."""
    visits = scene.state.visits
    number = next((n for n, visit in enumerate(visits) if visit.customer is customer), None)
    if number is None:
        # Still at the counter, or scored anew by the Scorekeeper since.
        number = len(visits) - (not scene.state.rules.full)
    return diner(scene, number, customer._replace(hunger=hunger))


def _says(who: Diner, *detail: Node, colour: str, sound: Sound) -> Node:
    art = h.span(".speaker")[picture(who.picture), h.b(".tag")[who.name]]
    return staged(who.says, art, *detail, colour=colour, sound=sound)


def _rerolled(scene: LunchScene, change: ev.HungerChanged, later: Sequence[Event]) -> Node:
    scored = (event.customer for event in later if isinstance(event, ev.Scored))
    customer, rules = next(scored, scene.state.customer), scene.state.rules
    was, now = (points(rules, customer._replace(hunger=n)) for n in (change.was, change.now))
    return _says(
        _diner(scene, customer, change.now),
        h.p(".rolled")[
            marked(
                Message("{was} to {now}", "a die changes"),
                was=die_face(change.was),
                now=die_face(change.now),
            )
        ],
        h.p[
            _("Still worth {points}", points=signed(now))
            if was == now
            else _("Worth {points}, not {was}", points=signed(now), was=signed(was))
        ],
        colour=_colour(scene, customer.holder),
        sound="lose" if now < was else "coin",
    )


def _foil(scene: LunchScene, played: ev.FoilPlayed) -> Node:
    rules, seat = scene.state.rules, played.seat
    foil = rules.foils[played.card]
    by = seat is not None and h.p[_("Played by {name}", name=scene.state.names[seat])]
    art = foil_picture(rules.content, foil)
    return staged(
        term(foil.name), art, h.p[foil.what], by, colour=_colour(scene, seat), sound="card"
    )


def _scored(scene: LunchScene, scored: ev.Scored) -> Node:
    customer = scored.customer
    meal = Message(
        "{meal} for a hunger of {hunger}", meal=plate(customer.meal or ()) or _("No food")
    )
    return _says(
        _diner(scene, customer, customer.hunger),
        h.p[marked(meal, hunger=die_face(customer.hunger))],
        h.p(".takings")[scene.state.names[scored.seat], " ", h.b[signed(scored.points)]],
        colour=_colour(scene, scored.seat),
        sound="coin" if scored.points > 0 else "lose",
    )
