"""The size of a stored bitmap, wherever the referee runs."""

from importlib.util import find_spec


def pixels(data: bytes) -> int:
    """Refuses a damaged or vast one. The pocket lacks Pillow, and leaves that to the browser."""
    if find_spec("PIL") is None:
        return 0
    from referee.editions.pictures import bitmaps  # Most games have no pictures to wait for.

    return bitmaps.pixels(data)
