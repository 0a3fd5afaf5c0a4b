"""The row of restaurants, each under its player's name and score."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.moves import Move
from referee.dashboard.games.lunch_rush.pieces import (
    LunchScene,
    card_picture,
    cook,
    guest,
    in_view,
    is_between,
    own_moves,
)
from referee.dashboard.parts.moments import spot
from referee.dashboard.parts.parts import colours
from referee.dashboard.parts.pictures import picture, small
from referee.dashboard.parts.regions import piece, region
from referee.dashboard.parts.taps import play
from referee.games.lunch_rush.decks import rank
from referee.games.lunch_rush.rules import Rules
from referee.games.lunch_rush.state import State
from referee.text import _, called, sentences, term

_WIDE_STALLS = 3
_NO_TAP = Markup(h.button(disabled=True, aria_hidden="true"))


def stalls(scene: LunchScene) -> Node:
    state = scene.state
    taps = {move.args[0]: move for move in own_moves(scene) if move.kind in ("first", "served")}
    bids = {} if is_between(state) else dict(state.bids)
    leaders = _leaders(state)
    customer = in_view(state)
    lit = leaders if state.outcome else (customer.holder,)
    return h.div(".stalls")[
        [
            region(
                f"stall-{seat}",
                _stall,
                seat,
                player.name,
                player.colour,
                _window(state.rules, seat),
                _notice(state, seat),
                "shut" if not player.playing else "busy" if seat in lit else "",
                guest(customer) if seat in lit and not state.outcome else None,
                bids.get(seat, 0),
                seat in leaders,
                taps.get(seat),
            )
            for seat, player in enumerate(scene.standings)
        ]
    ]


def summary(scene: LunchScene, seat: int) -> Node:
    state = scene.state
    served = sum(visit.customer.holder == seat for visit in state.visits)
    side = scene.standings[seat].side
    facts = [str(term(side)) if side else _("{n} served", n=served)]
    if seat not in state.playing:
        facts = [_("Has left")]
    elif state.rules.full and state.phase != "first":
        facts.append(_("{n} in hand", n=state.held[seat]))
        if not state.rules.classic:
            facts[-1] += " · " + _("deck {n}", n=state.left[seat])
    return region("facts", _facts, tuple(facts), seat == _up(state))


def _facts(facts: tuple[str, ...], is_up: bool) -> Node:
    return h.div(class_=["facts", {"up": is_up}])[[h.div[fact] for fact in facts]]


def _window(rules: Rules, seat: int) -> tuple[Markup, ...]:
    """The cook, and two of the house's dishes where the stalls may be wide enough for them."""
    dishes = (2, 4) if len(rules.sides) <= _WIDE_STALLS else ()
    return cook(rules, seat), *(card_picture(rules, seat, size) for size in dishes)


def _up(state: State) -> int | None:
    """Whom the table is waiting for, though others may speak up."""
    if state.outcome or state.phase in ("first", "closing"):
        return None
    if state.waiting:
        return state.waiting[0]
    return state.roller if state.customer.holder is None else state.customer.holder


def _leaders(state: State) -> tuple[int, ...]:
    if state.outcome:
        return state.outcome.winners
    best = max(state.scores[seat] for seat in state.playing)
    ahead = tuple(seat for seat in state.playing if state.scores[seat] == best)
    return ahead if len(ahead) == 1 else ()


def _notice(state: State, seat: int) -> str:
    """What is chalked on the counter."""
    if seat not in state.playing:
        return _("Closed", "a restaurant")
    if state.outcome:
        return _("Wins!") if seat in state.outcome.winners else ""
    if state.phase in ("first", "closing"):
        return ""
    if state.phase == "bid":
        if seat in state.waiting:
            return _("To bid") if seat == state.waiting[0] else _("Tied", "a bid") * state.tied
        return "" if state.tied or seat in dict(state.bids) else _("No bid")
    if state.customer.holder is None:
        return _("Rolls next") if seat == state.roller and not state.customer.hunger else ""
    if seat == state.customer.holder:
        if state.phase == "steal":
            return _("Stole them") if state.customer.robbed else _("Won the bid")
        return _("Serving")
    return _("Robbed") if seat in state.customer.robbed else ""


def _stall(
    seat: int,
    name: str,
    colour: str,
    window: tuple[Markup, ...],
    notice: str,
    css: str,
    customer: Markup | None,
    bid: int,
    leads: bool,
    tap: Move | None,
) -> Node:
    """Its parts keep their order, so that a change to one leaves the pictures alone."""
    label = str(sentences(_("{name}’s counter.", name=name), notice))
    return h.div(spot(f"stall-{seat}"), class_=f"stall {css}", style=colours(colour))[
        window,
        h.span(".guest", spot(f"guest-{seat}"))[small(customer)],
        piece("counter", _counter, name, notice),
        piece("marks", _marks, name, bid, leads),
        # Always there, since adding it would lay the whole stall out again.
        h.button(play(tap), aria_label=label) if tap else _NO_TAP,
    ]


def _counter(name: str, notice: str) -> Node:
    css = {"rolls": notice == _("Rolls next")}
    return h.span(".counter")[
        notice and h.b(class_=css)[h.span(".unseen")[f"{called(name)}: "], notice]
    ]


def _marks(name: str, bid: int, leads: bool) -> Node:
    return h.span[
        leads and small(picture("common/trophy", css="lead", alt=_("{name} leads", name=name))),
        bid > 0
        and h.b(
            ".bid-card", role="img", aria_label=_("{name} bid {card}", name=name, card=rank(bid))
        )[rank(bid)],
    ]
