"""Contests, cards and bankruptcies, large enough for the whole table; and pieces on the move."""

from collections.abc import Iterable, Iterator, Sequence

import htpy as h
from htpy import Node

from art.palette import TEAL
from referee.core.events import Event
from referee.core.tabletop import Rolled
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
from referee.text import Message, _, term

_GLOOM = "#4a3556"
_LONGEST_WALK = 12
"""A pawn that goes further than this jumps."""
_WINS = {
    "battle": Message("{name} wins the battle!"),
    "cook-off": Message("{name} wins the cook off!"),
    "europe": Message("{name} wins the contest!"),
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
                lost = h.p[
                    _(
                        "{name} loses {n:# restaurant|# restaurants}.",
                        name=state.owners[seat].name,
                        n=len(places),
                    )
                ]
                art = picture("board/bankrupt")
                yield staged(_("Bankrupt!"), art, lost, colour=_GLOOM, sound="bin")
            case Contested():
                yield _contest(state, event)
            case Drew(_, number):
                card = state.content.card[number]
                words = h.p[card_text(card)], h.i[term(card.joke)]
                art = picture(card.picture, state.content)
                yield staged(term(card.title), art, words, colour=TEAL, sound="card")
            case _:
                yield from _news(state, event)


def _news(state: State, event: Event) -> Iterator[Node]:
    def of(seat: int, says: Message, art: str, words: Node, sound: Sound) -> Node:
        chain, title = chain_of(state, seat), says.having(name=state.owners[seat].name)
        drawn = picture(art or chain.mascot, state.content)
        return staged(title, drawn, h.p[words], colour=chain.colour, sound=sound)

    match event:
        case WalkedOver(seat, face, True):
            yield of(
                seat,
                Message("{name} plants!"),
                "board/plant",
                [die_face(face), " ", _("That is enough.")],
                "win",
            )
        case WalkedOver(seat, face):
            yield of(
                seat,
                Message("{name} misses"),
                "",
                [die_face(face), " ", _("That is under {least}.", least=WALKOVER_ROLL)],
                "lose",
            )
        case Saved(seat, number):
            card = state.content.card[number]
            yield of(
                seat,
                Message("{name} is saved!"),
                card.picture,
                _("{card} cancels the loss.", card=term(card.title)),
                "joker",
            )
        case ReachedTen(seat):
            yield of(
                seat, Message("{name} has ten!"), "", _("Immune, and running for home."), "steal"
            )
        case LeadChanged(name, int(seat)):
            region = REGION[name]
            yield of(
                seat,
                Message("{name} leads the {region}!", region=region.name),
                region.picture,
                region.benefit,
                "coin",
            )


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
    words = (
        _("A restaurant in Europe.")
        if rival is None
        else _("Won from {rival}.", rival=state.owners[rival].name)
    )
    title, art = (
        _("{name} takes {country}!", name=owner.name, country=cell.label),
        picture(cell.picture, state.content),
    )
    return staged(title, art, h.p[words], colour=chain_of(state, seat).colour, sound="coin")


def _contest(state: State, contest: Contested) -> Node:
    def side(seat: int, dice: Node, total: Node) -> Fighter:
        chain = chain_of(state, seat)
        mascot = picture(chain.mascot, state.content)
        return Fighter(state.owners[seat].name, mascot, chain.colour, dice, total)

    (roll, *defence), (bonus, holds_ties) = contest.dice, contest.edge
    attacker = side(contest.seat, [die_face(roll), f"+ {bonus}" if bonus else None], roll + bonus)
    thrown: list[Node] = [die_face(face) for face in defence] or [_("No roll needed")]
    note = _("wins ties") if holds_ties and defence else None
    defender = side(contest.rival, [thrown, note], max(defence) if defence else "–")
    if contest.won:
        result = _WINS.get(contest.cause, _WINS["europe"]).having(name=attacker.name)
    else:
        result = Message("{name} holds on!", name=defender.name)
    if defence and max(defence) == roll + bonus:
        result = Message("A tie: {result}", result=result)
    sound: Sound = "win" if contest.won else "lose"
    return fight((attacker, defender), int(not contest.won), result, sound)
