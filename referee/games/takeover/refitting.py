"""Keeps the track a rectangle when the editor adds or deletes a chain with its squares."""

from collections.abc import Sequence

from referee.core.content import Cells
from referee.games.takeover.problems import SHORTEST_SIDE


def copied(square: Cells) -> Cells:
    """A chain has one home, and the track four corners."""
    kind = {"home": "plain", "europe": "takeout"}.get(square["kind"])
    return {**square, "kind": kind, "name": "", "picture": ""} if kind else square


def refitted(before: Sequence[Cells], kept: Sequence[Cells], added: Sequence[Cells]) -> list[Cells]:
    """An Order Takeout square comes or goes to even the sides, and the corners slide along."""
    corners = _places(before, "europe")
    squares = [square for square in kept if square["kind"] != "europe"]
    if len(corners) != 4 or corners[0] or not squares or len(kept) + len(added) == len(before):
        return [*kept, *added]
    run = _from_home(added)
    takeouts = [square for square in _after_loss(before, kept) if square["kind"] == "takeout"]
    spare = takeouts[0] if takeouts else copied(squares[0])
    if (len(squares) + len(run)) % 2:
        if takeouts and not added:
            squares.remove(spare)
        else:
            run.insert(2, spare)
    run += [spare] * (4 * SHORTEST_SIDE - len(squares) - len(run))
    # Before a home, so that no other chain's run of squares is split.
    at = max(_places(squares, "home"), default=len(squares))
    squares[at:at] = run
    across, down = _sides(corners, len(squares) // 2)
    starts = (0, across, across + down, 2 * across + down)
    for corner, start in reversed(list(zip(corners, starts, strict=True))):
        squares.insert(start, before[corner])
    return squares


def _sides(corners: Sequence[int], half: int) -> tuple[int, int]:
    """The top and the side share a change in length, and the top takes the odd square."""
    across, down = corners[1] - 1, corners[2] - corners[1] - 1
    down += int((half - across - down) / 2)
    down = max(SHORTEST_SIDE, min(down, half - SHORTEST_SIDE))
    return half - down, down


def _places(squares: Sequence[Cells], kind: str) -> list[int]:
    return [at for at, square in enumerate(squares) if square["kind"] == kind]


def _from_home(squares: Sequence[Cells]) -> list[Cells]:
    home = min(_places(squares, "home"), default=0)
    return [*squares[home:], *squares[:home]]


def _after_loss(before: Sequence[Cells], kept: Sequence[Cells]) -> list[Cells]:
    """The track, clockwise from the home that it has lost, if any."""
    home = next((at for at in _places(before, "home") if before[at] not in kept), 0)
    return [*before[home:], *before[:home]]
