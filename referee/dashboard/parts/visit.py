"""A page is two plain functions of a visit: one takes a tap, and one gives a frame."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from htpy import Node

from referee.core.game import Game
from referee.core.moves import Value
from referee.dashboard.parts.taps import Tap
from referee.games import PACKAGES, get_game
from referee.play.drafts import Draft
from referee.play.posts import Post
from referee.play.room import Device, Room
from referee.store.store import Store

D = TypeVar("D", bound=Draft)
LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PR")


class Frame(NamedTuple):
    html: Node
    seen: Mapping[str, Any] = {}
    """Comes back with each tap, such as the revision of the game that was showing."""
    follows: str = ""
    """The page is drawn again whenever one of these topics changes. Spaces part them."""
    announce: str = ""
    """Read out by screen readers."""
    aloud: str = ""
    """Spoken when the frame brings a new entry, on a device that `reads_aloud`."""
    charts: str = ""
    """Names what Streamlit's own charts should show in the frame's `.charts` element."""
    moment: Node = None
    """Played over the board when the frame brings a new entry."""
    is_own_turn: bool = False
    """A phone buzzes when this becomes so."""
    pause: int = 0
    """After this many milliseconds, the browser asks for a computer player's move."""
    clock: float | None = None
    """The seconds left, which the browser counts down in `.clock`. At none, it asks again."""
    is_unfinished: bool = False
    """The page has more to work out, so the browser asks for it again at once."""


class Page(NamedTuple):
    frame: Callable[["Visit"], Frame]
    tap: Callable[["Visit", Tap], None] = lambda _visit, _tap: None
    """A `FoodCourtError` from it becomes a notice."""
    fault: Callable[["Visit"], Frame | None] = lambda _visit: None
    """What to show if it cannot be drawn, where it has a better way on than the usual."""


class Venue(NamedTuple):
    """What the laptop or the pocket offers to pages."""

    room: Room
    pages: Mapping[str, Page]
    invite: Callable[[str, str], list[str]] | None = None
    """Gives the links to a game or a post, from that and the asker's address."""
    advice: Callable[["Visit"], Node] = lambda _visit: None
    """For the top of the home page."""

    @property
    def is_laptop(self) -> bool:
        """Only it has phones, makes its own backups, and fills in sheets."""
        return self.invite is not None


@dataclass
class Visit:
    """One browser tab."""

    venue: Venue
    device: Device
    origin: str = ""
    locale: str = ""
    reads_aloud: bool = False
    params: Mapping[str, str] = field(default_factory=dict)
    """Its address."""
    dialog: tuple[Value, ...] = ()
    """The arguments of the last `act("open", …)`: a dialog's name, then its own."""
    notice: str = ""
    """Shown once, with the next frame."""
    work: dict[str, Any] = field(default_factory=dict)
    """What a page has worked out so far, for as long as this tab is connected."""

    @property
    def room(self) -> Room:
        return self.venue.room

    @property
    def store(self) -> Store:
        return self.room.store

    @property
    def game(self) -> Game[Any, Any]:
        """The game that the address names, or else the first."""
        return get_game(self.params.get("game") or next(iter(PACKAGES)))

    @property
    def post(self) -> Post | None:
        """A host may stand at one too, and leave it again."""
        text = self.params.get("at", "") if self.device.is_host else self.device.post
        return Post.read(text) if text else None

    @property
    def usual_paper(self) -> str:
        """In the browser's country."""
        return "letter" if self.locale.rpartition("-")[2] in LETTER_COUNTRIES else "a4"

    def number(self, name: str) -> int | None:
        """A whole number from the address."""
        text = self.params.get(name, "")
        return int(text[:9]) if text.isdecimal() else None

    def draft(self, subject: str, kind: type[D]) -> D:
        return self.room.drafts.get(self.device.id, subject, kind)

    def keep(self, subject: str, draft: Draft) -> None:
        self.room.drafts.put(self.device.id, subject, draft)

    def go(self, page: str, /, **params: str) -> None:
        self.params = {"page": page, **{name: value for name, value in params.items() if value}}
        self.dialog = ()
