"""How each chain stands: its restaurants, its cards, and what it still needs."""

import htpy as h
from htpy import Node

from referee.core.words import count
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.regions import region
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.layout import card_text
from referee.games.takeover.state import Owner, State
from referee.games.takeover.tables import Card

_IN_SIGHT = 2


def summary(state: State, seat: int) -> Node:
    owner, content = state.owners[seat], state.content
    if not owner.playing:
        return h.div(".soft")["Has left"]
    cards = [content.card[number] for number in owner.cards]
    return region("standing", _standing, content, owner, cards, needs(state, seat))


def _standing(content: TakeoverContent, owner: Owner, cards: list[Card], needed: str) -> Node:
    more = f" · Europe {len(owner.corners)}" if owner.corners else " · Immune" * owner.immune
    return h.div(".standing")[
        h.div(".chain.clip")[owner.chain_name],
        h.div(".progress")[
            h.div(
                ".meter",
                style=f"--have:{len(owner.states)};--goal:{len(owner.states) + owner.short_by}",
            ),
            [
                h.span(".kept", title=f"{card.title}: {card_text(card)}")[
                    picture(card.picture, content, alt=f"Keeps {card.title}")
                ]
                for card in cards
            ],
        ],
        h.div(".tally.clip")[f"US {len(owner.states)}{more}"],
        h.div(class_=["needs clip", {"close": owner.immune or owner.short_by < 2}])[needed],
    ]


def needs(state: State, seat: int) -> str:
    """Short enough for a fifth of the screen's width."""
    owner = state.owners[seat]
    if state.outcome:
        won = seat in state.outcome.winners
        return "Wins!" if won else count(owner.restaurants, "restaurant")
    if owner.immune:
        return (
            f"{count(state.steps_home(seat), 'step')} to home" if state.rules.full else "Get home!"
        )
    if _counts(state, seat):
        lead = _lead(state, seat)
        return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "Level"
    return f"Needs {owner.short_by}" + (" to win" if owner.can_skip_home else " + home")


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
        return f"Immune! Home is {count(state.steps_home(seat), 'step')} away."
    if _counts(state, seat):
        return f"Most after round {state.rules.round_limit} wins. {needs(state, seat)}."
    if owner.can_skip_home:
        return f"{owner.short_by} more to win."
    corners = owner.corners_needed - len(owner.corners)
    return f"{owner.short_by} more, then home or {'a corner' if corners == 1 else 'two corners'}."
