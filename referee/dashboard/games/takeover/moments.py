"""Contests, cards and bankruptcies, large enough for the whole table; and pieces on the move."""

from collections.abc import Iterable, Iterator, Sequence

import htpy as h
from htpy import Node

from art.palette import TEAL
from referee.core.events import Event
from referee.core.tabletop import Rolled
from referee.core.words import count
from referee.dashboard.games.takeover.pieces import chain_of, pawn_figure, place_spot
from referee.dashboard.parts.moments import Fighter, Sound, fight, staged, together, trip, tumble
from referee.dashboard.parts.parts import colours, die_face
from referee.dashboard.parts.pictures import picture, picture_url
from referee.games.takeover.contests import WALKOVER_ROLL
from referee.games.takeover.events import (
    Closed,
    Contested,
    Drew,
    LeadChanged,
    Moved,
    Planted,
    ReachedTen,
    Saved,
    TakenOver,
    WalkedOver,
    WentBankrupt,
)
from referee.games.takeover.layout import card_text, ring
from referee.games.takeover.regions import REGION
from referee.games.takeover.state import Place, State

_GLOOM = "#4a3556"
_LONGEST_WALK = 12
"""A pawn that goes further than this jumps."""
_WINS = {
    "battle": "wins the battle",
    "cook-off": "wins the cook off",
}


def moments(state: State, events: Sequence[Event]) -> Iterator[Node]:
    for at, event in enumerate(events):
        match event:
            case Rolled("first" | "roll", faces):
                yield tumble(faces)
            case Moved(seat):
                goes_on = any(isinstance(e, Moved) and e.seat == seat for e in events[at + 1 :])
                yield _walk(state, event, "" if goes_on else f"pawn-{seat}")
            case Planted(seat, places):
                yield together(_arrival(state, seat, place) for place in places)
                yield from (_corner(state, seat, at) for at in places if isinstance(at, int))
            case TakenOver(seat, rival, place):
                yield together([*_returns(state, rival, [place]), _arrival(state, seat, place)])
                if isinstance(place, int):
                    yield _corner(state, seat, place, rival)
            case Closed(seat, places):
                yield together(_returns(state, seat, places))
            case WentBankrupt(seat, places):
                yield together(_returns(state, seat, places))
                lost = h.p[f"{state.owners[seat].name} loses {count(len(places), 'restaurant')}."]
                art = picture("board/bankrupt")
                yield staged("Bankrupt!", art, lost, colour=_GLOOM, sound="bin")
            case Contested():
                yield _contest(state, event)
            case Drew(_, number):
                card = state.content.card[number]
                words = h.p[card_text(card)], h.i[card.joke]
                art = picture(card.picture, state.content)
                yield staged(card.title, art, words, colour=TEAL, sound="card")
            case _:
                yield from _news(state, event)


def _news(state: State, event: Event) -> Iterator[Node]:
    def of(seat: int, title: str, art: str, words: Node, sound: Sound) -> Node:
        chain, title = chain_of(state, seat), f"{state.owners[seat].name} {title}"
        drawn = picture(art or chain.mascot, state.content)
        return staged(title, drawn, h.p[words], colour=chain.colour, sound=sound)

    match event:
        case WalkedOver(seat, face, True):
            yield of(seat, "plants!", "board/plant", [die_face(face), " is enough."], "win")
        case WalkedOver(seat, face):
            yield of(seat, "misses", "", [die_face(face), f" is under {WALKOVER_ROLL}."], "lose")
        case Saved(seat, number):
            card = state.content.card[number]
            yield of(seat, "is saved!", card.picture, f"{card.title} cancels the loss.", "joker")
        case ReachedTen(seat):
            yield of(seat, "has ten!", "", "Immune, and running for home.", "steal")
        case LeadChanged(name, int(seat)):
            region = REGION[name]
            yield of(seat, f"leads the {region.name}!", region.picture, region.benefit, "coin")


def _walk(state: State, moved: Moved, lands: str) -> Node:
    size, chain = len(state.content.squares), chain_of(state, moved.seat)
    ahead, path = (moved.end - moved.start) % size, [moved.start, moved.end]
    if ahead <= _LONGEST_WALK:
        path = [(moved.start + step) % size for step in range(ahead + 1)]
    figure = pawn_figure(picture_url(chain.emblem, state.content))
    piece = h.span(".walker", style=colours(chain.colour))[figure]
    return trip(piece, *(f"square-{at}" for at in path), lands=lands)


def _token(state: State, seat: int) -> Node:
    chain = chain_of(state, seat)
    return h.span(".flier", style=colours(chain.colour))[picture(chain.emblem, state.content)]


def _arrival(state: State, seat: int, place: Place) -> Node:
    end = place_spot(place)
    return trip(_token(state, seat), f"player-{seat}", end, lands=f"on-{place}")


def _returns(state: State, seat: int, places: Iterable[Place]) -> list[Node]:
    return [
        trip(_token(state, seat), place_spot(place), f"player-{seat}")
        for place in places
        if place != ""
    ]


def _corner(state: State, seat: int, at: int, rival: int | None = None) -> Node:
    cell, owner = ring(state.content).cells[at], state.owners[seat]
    words = "A restaurant in Europe." if rival is None else f"Won from {state.owners[rival].name}."
    title, art = f"{owner.name} takes {cell.label}!", picture(cell.picture, state.content)
    return staged(title, art, h.p[words], colour=chain_of(state, seat).colour, sound="coin")


def _contest(state: State, contest: Contested) -> Node:
    def side(seat: int, dice: Node, total: Node) -> Fighter:
        chain = chain_of(state, seat)
        mascot = picture(chain.mascot, state.content)
        return Fighter(state.owners[seat].name, mascot, chain.colour, dice, total)

    (roll, *defence), (bonus, holds_ties) = contest.dice, contest.edge
    attacker = side(contest.seat, [die_face(roll), f"+ {bonus}" if bonus else None], roll + bonus)
    thrown: list[Node] = [die_face(face) for face in defence] or ["No roll needed"]
    note = "wins ties" if holds_ties and defence else None
    defender = side(contest.rival, [thrown, note], max(defence) if defence else "–")
    tie = "A tie: " if defence and max(defence) == roll + bonus else ""
    if contest.won:
        return fight(
            (attacker, defender),
            0,
            f"{tie}{attacker.name} {_WINS.get(contest.cause, 'wins the contest')}!",
            "win",
        )
    return fight((attacker, defender), 1, f"{tie}{defender.name} holds on!", "lose")
