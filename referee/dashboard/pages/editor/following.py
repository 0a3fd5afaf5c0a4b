"""Where a row is now, after changes that were made elsewhere."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from referee.core.content import Cells


def followed(row: int, old: Sequence[Cells], new: Sequence[Cells], by: Sequence[str]) -> int | None:
    """Rows are told apart `by` these columns. None if it is gone, or might be another."""
    was, now = ([tuple(cells.get(name) for name in by) for cells in rows] for rows in (old, new))
    if not 0 <= row < len(was):
        return None
    runs = SequenceMatcher(None, was, now, autojunk=False).get_matching_blocks()
    kept = {start + n: to + n for start, to, size in runs for n in range(size)}
    if row in kept:
        return kept[row]

    def alike(before: int, after: int) -> int:
        return sum(a == b for a, b in zip(was[before], now[after], strict=True))

    # It has been moved or edited: it and one new row are more like each other than any others are.
    left, come = set(range(len(was))) - {*kept, row}, set(range(len(now))) - set(kept.values())
    best = max(come, key=lambda at: alike(row, at), default=None)
    if best is None or 2 * (likeness := alike(row, best)) < len(by):
        return None
    rivals = [*(alike(row, at) for at in come - {best}), *(alike(at, best) for at in left)]
    return best if max(rivals, default=0) < likeness else None
