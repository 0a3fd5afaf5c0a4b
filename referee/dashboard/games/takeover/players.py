"""How each chain stands: its restaurants, its cards, and what it still needs."""

import htpy as h
from htpy import Node

from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.regions import region
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.layout import card_text
from referee.games.takeover.state import Owner, State
from referee.games.takeover.tables import Card
from referee.games.takeover.winning import restaurants
from referee.text import _, term

_IN_SIGHT = 2


def summary(state: State, seat: int) -> Node:
    owner, content = state.owners[seat], state.content
    if not owner.playing:
        return h.div(".soft")[_("Has left")]
    cards = [content.card[number] for number in owner.cards]
    return region("standing", _standing, content, owner, cards, needs(state, seat))


def _standing(content: TakeoverContent, owner: Owner, cards: list[Card], needed: str) -> Node:
    tally = [_("US {n}", n=len(owner.states))]
    if owner.corners or owner.immune:
        tally.append(_("Europe {n}", n=len(owner.corners)) if owner.corners else _("Immune"))
    return h.div(".standing")[
        h.div(".chain.clip")[owner.chain_name],
        h.div(".progress")[
            h.div(
                ".meter",
                style=f"--have:{len(owner.states)};--goal:{len(owner.states) + owner.short_by}",
            ),
            [
                h.span(".kept", title=f"{term(card.title)}: {card_text(card)}")[
                    picture(card.picture, content, alt=_("Keeps {cards}", cards=term(card.title)))
                ]
                for card in cards
            ],
        ],
        h.div(".tally.clip")[" · ".join(tally)],
        h.div(class_=["needs", {"close": owner.immune or owner.short_by < 2}])[needed],
    ]


def needs(state: State, seat: int) -> str:
    """Short enough for a fifth of the screen's width."""
    owner = state.owners[seat]
    if state.outcome:
        won = seat in state.outcome.winners
        return _("Wins!") if won else str(restaurants(owner.restaurants))
    if owner.immune:
        return (
            _("{n:# step|# steps} to home", n=state.steps_home(seat))
            if state.rules.full
            else _("Get home!")
        )
    if _counts(state, seat):
        lead = _lead(state, seat)
        if not lead:
            return _("Level", "with the leader")
        return _("{n} ahead", n=lead) if lead > 0 else _("{n} behind", n=-lead)
    return (
        _("Needs {n} to win", n=owner.short_by)
        if owner.can_skip_home
        else _("Needs {n} + home", n=owner.short_by)
    )


def _counts(state: State, seat: int) -> bool:
    """Whether the round limit, rather than a win of its own, is what this chain plays for."""
    return state.goes_by_count and state.owners[seat].short_by > _IN_SIGHT


def _lead(state: State, seat: int) -> int:
    rivals = (o.restaurants for at, o in enumerate(state.owners) if at != seat and o.playing)
    return state.owners[seat].restaurants - max(rivals)


def goal(state: State, seat: int) -> str:
    """The same, in full."""
    owner = state.owners[seat]
    if owner.immune:
        return _("Immune! Home is {n:# step|# steps} away.", n=state.steps_home(seat))
    if _counts(state, seat):
        return _(
            "Most after round {limit} wins. {standing}.",
            limit=state.rules.round_limit,
            standing=needs(state, seat),
        )
    if owner.can_skip_home:
        return _("{n} more to win.", n=owner.short_by)
    corners = owner.corners_needed - len(owner.corners)
    return _(
        "{n} more, then home or {corners:a corner|two corners}.", n=owner.short_by, corners=corners
    )
