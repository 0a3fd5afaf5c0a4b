"""How each chain stands: its restaurants, its cards, and what it still needs."""

import htpy as h
from htpy import Node

from referee.core.words import count
from referee.dashboard.frame.pictures import picture
from referee.games.takeover.game_state import State
from referee.games.takeover.layout import card_text


def summary(state: State, seat: int) -> Node:
    owner, content = state.owners[seat], state.content
    if not owner.playing:
        return h.p(".soft")["Has left"]
    europe = f" · Europe {len(owner.corners)}" if owner.corners else ""
    cards = [content.card[number] for number in owner.cards]
    return h.div(".standing")[
        h.p(".chain")[
            h.span(".clip")[owner.chain_name],
            [
                h.span(".kept", title=f"{card.title}: {card_text(card)}")[
                    picture(card.picture, content, alt=f"Keeps {card.title}")
                ]
                for card in cards
            ],
        ],
        h.p(
            ".meter",
            style=f"--have:{len(owner.states)};--goal:{len(owner.states) + owner.short_by}",
        ),
        h.p(".clip")[f"US {len(owner.states)}{europe}"],
        h.p(class_=["needs clip", {"close": owner.immune or owner.short_by < 2}])[
            needs(state, seat)
        ],
    ]


def needs(state: State, seat: int) -> str:
    owner = state.owners[seat]
    if state.outcome:
        return (
            "Wins!"
            if seat in state.outcome.winners
            else f"{count(owner.restaurants, 'restaurant')}"
        )
    if owner.immune:
        return f"Immune: {state.steps_home(seat)} to home"
    return f"{owner.short_by} more" + (" to win" if owner.corners else ", then home")
