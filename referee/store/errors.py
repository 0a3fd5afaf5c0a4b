"""What can go wrong with saved games."""

from referee.core.errors import FoodCourtError
from referee.text import Message, sentences


class StoreError(FoodCourtError):
    """Saved games could not be read or written. Nothing has been overwritten."""


class DamagedError(StoreError):
    """The database file is not whole."""


class ReadOnlyError(StoreError):
    """One game no longer replays as it was stored. Its log and result can still be read."""

    def __init__(self, game_id: str, cause: str) -> None:
        ours, others = (
            Message("This game cannot be played on."),
            Message("Other games are not affected."),
        )
        super().__init__(sentences(ours, cause, others))
        self.game_id, self.cause = game_id, cause


class StaleError(StoreError):
    """The game has moved on since the device that asked last saw it."""

    def __init__(self) -> None:
        why = Message("The game had just moved on, so that tap was not counted. Look again.")
        super().__init__(why)


class BadFileError(FoodCourtError):
    """An exported game or a backup is refused."""
