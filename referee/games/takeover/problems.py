"""What makes chains, a track or cards unplayable."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from referee.core.content import Problem, repeats
from referee.core.errors import did_you_mean
from referee.core.words import count, listed
from referee.games.takeover.states import STATES
from referee.games.takeover.tables import COLOURED, MOVING, Tables

SHORTEST_SIDE = 4


def problems(content: Tables) -> Iterator[Problem]:
    found = [*_chains(content), *_squares(content), *_ring(content), *_cards(content)]
    # Following the cards round the track needs a sound track.
    return iter(found) if found else _loops(content)


def _chains(content: Tables) -> Iterator[Problem]:
    if not 2 <= len(content.chains) <= 8:
        yield Problem(f"A board has 2 to 8 chains, not {len(content.chains)}.", "chains")
    for column in ("id", "name", "colour", "emblem"):
        yield from repeats(content, "chains", column)
    codes = {str(state.name).casefold(): code for code, state in STATES.items()}
    for index, chain in enumerate(content.chains):
        if chain.region not in STATES:
            hint = did_you_mean(codes.get(chain.region.casefold(), chain.region), STATES)
            message = f"“{chain.region}” is not a state’s two-letter code. {hint}"
            yield Problem(message, "chains", index, "region")
        homes = [
            i for i, sq in enumerate(content.track) if (sq.kind, sq.chain) == ("home", chain.id)
        ]
        if not homes:
            yield Problem(f"The track has no home for the chain “{chain.id}”.", "track")
        for extra in homes[1:]:
            yield Problem(f"The chain “{chain.id}” already has a home.", "track", extra, "kind")


def _squares(content: Tables) -> Iterator[Problem]:
    yield from repeats(content, "track")
    numbers = {square.number for square in content.track}
    if gaps := [str(n) for n in range(1, max(numbers, default=0)) if n not in numbers]:
        yield Problem(f"The squares’ numbers skip {listed(gaps)}. Leave no gaps.", "track")
    countries = set()
    for index, square in enumerate(content.track):
        if square.kind not in COLOURED:
            if square.chain:
                message = f"A square of the kind “{square.kind}” has no chain. Leave this empty."
                yield Problem(message, "track", index, "chain")
        elif square.chain not in content.chain:
            fault = f"There is no chain “{square.chain}”."
            fault = fault if square.chain else f"A “{square.kind}” square needs a chain."
            message = f"{fault} {did_you_mean(square.chain, content.chain)}"
            yield Problem(message, "track", index, "chain")
        if square.kind == "europe":
            if not square.name or square.name in countries:
                yield Problem("Each corner needs a name of its own.", "track", index, "name")
            countries.add(square.name)
        elif square.name:
            yield Problem("Only a corner has a name. Leave this empty.", "track", index, "name")


def _ring(content: Tables) -> Iterator[Problem]:
    corners = content.corners
    if len(corners) != 4:
        message = f"The track needs 4 “europe” squares for its corners, and has {len(corners)}."
        yield Problem(message, "track")
        return
    if corners[0] != 0:
        yield Problem("Square 1 is the top left corner, so its kind must be “europe”.", "track")
        return
    ends = (*corners[1:], len(content.track))
    top, right, bottom, left = (end - start - 1 for start, end in zip(corners, ends, strict=True))
    sides = f"Between the corners are {top}, {right}, {bottom} and {left} squares."
    if (top, right) != (bottom, left):
        pairs = ((0, 2, top - bottom), (1, 3, right - left))
        cures = [
            f"Add {count(abs(more), 'square')} {_side(content, b if more > 0 else a)}, "
            f"or remove {abs(more)} {_side(content, a if more > 0 else b)}."
            for a, b, more in pairs
            if more
        ]
        yield Problem(" ".join([sides, "Opposite sides must be equal.", *cures]), "track")
    elif min(top, right) < SHORTEST_SIDE:
        yield Problem(f"{sides} Each side needs {SHORTEST_SIDE}, to fit round the map.", "track")


def _side(content: Tables, side: int) -> str:
    start, end = (content.squares[content.corners[at % 4]] for at in (side, side + 1))
    return f"between {start.name or start.number} and {end.name or end.number}"


def _cards(content: Tables) -> Iterator[Problem]:
    yield from repeats(content, "cards")
    if not content.cards and any(square.kind == "takeout" for square in content.track):
        yield Problem("The track has Order Takeout squares, but there are no cards.", "cards")


def _loops(content: Tables) -> Iterator[Problem]:
    """Cards that could send a pawn from one Order Takeout square to the next for ever (FT25)."""
    takeouts = {at for at, square in enumerate(content.squares) if square.kind == "takeout"}
    for chain in content.chain:
        leads_to: dict[int, dict[int, int]] = {at: {} for at in takeouts}
        for index, card in enumerate(content.cards):
            for at in takeouts if card.acts and card.effect in MOVING else ():
                end = (at + content.steps(card, chain, at)) % len(content.squares)
                if end in takeouts:
                    leads_to[at][end] = index
        try:
            TopologicalSorter(leads_to).prepare()
        except CycleError as error:
            loop = error.args[1][::-1]
            rows = sorted({leads_to[at][end] for at, end in pairwise(loop)})
            cards = listed([f"“{content.cards[row].title}”" for row in rows])
            route = " to ".join(str(at + 1) for at in loop)
            message = f"{cards} could loop for ever, from square {route}. Turn off “acts”."
            yield Problem(message, "cards", rows[0], "acts")
            return
