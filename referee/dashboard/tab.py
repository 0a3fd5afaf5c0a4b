"""One browser tab: it takes taps and gives frames, whatever carries them."""

import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from urllib.parse import parse_qsl, urlencode

import htpy as h
from pydantic import BaseModel, StrictInt, StrictStr

from referee.core.errors import FoodCourtError
from referee.core.moves import Value
from referee.core.recent import Recent
from referee.core.right_of_way import urgent
from referee.dashboard.pages import trouble
from referee.dashboard.parts.regions import Regions
from referee.dashboard.parts.taps import Tap, Upload
from referee.dashboard.parts.visit import Frame, Venue, Visit
from referee.play.room import Device
from referee.text import ENGLISH, Language, _, speaking
from referee.text.catalogues import best_for
from referee.text.wording import SCRIPTS

_log = logging.getLogger(__name__)
_answered = Recent[tuple[str, str], tuple[Mapping[str, str], tuple[Value, ...]]](2000)
"""By device and tap, the address and dialog that it led to. It outlasts a tab's connection."""
_WORKSHOP = ("lab", "editions", "letters")
"""These pages are in English on every device."""


class Message(BaseModel):
    """Says where the browser is, so that a reload or a restart needs nothing else."""

    id: str = ""
    """The frame that answers it says so."""
    address: str = ""
    dialog: list[StrictInt | StrictStr] = []
    locales: list[str] = []
    """The browser's, in the order that it prefers them."""
    language: str = ""
    """The one that was chosen on this device, if any was."""
    aloud: bool = False
    tap: Tap | None = None

    @classmethod
    def read(cls, text: str) -> "Message":
        """Raises `ValueError`. Half an emoji, which a phone can type, becomes a question mark."""
        try:
            whole = json.dumps(json.loads(text), ensure_ascii=False).encode(errors="replace")
        except RecursionError as error:
            raise ValueError("It is nested too deep.") from error
        return cls.model_validate_json(whole)


class Tab:
    def __init__(self, venue: Venue, device: Device, origin: str = "") -> None:
        self.visit = Visit(venue, device, origin)
        self.follows: list[str] = []
        """The topics whose changes call for a new frame."""
        self._table = ""
        """The game that its frame shows."""
        self._wanted, self._regions = ENGLISH, Regions()
        self._drawn_in: Language | None = None
        self._answers: str | None = None
        self._stamp = 0
        """Of the latest change that its frame can hold; 0 before the first."""

    @property
    def is_behind(self) -> bool:
        return 0 < self._stamp < self.visit.room.changes.stamp(*self.follows)

    def answer(self, message: Message | None, upload: Upload | None = None) -> str:
        """The next frame, after any message. A tap's own comes before the other devices'."""
        with self._in_turn(message):
            if message:
                self.take(message, upload)
            return self.frame()

    def take(self, message: Message, upload: Upload | None = None) -> None:
        visit, tap, self._answers = self.visit, message.tap, message.id
        visit.params, visit.dialog = dict(parse_qsl(message.address)), tuple(message.dialog)
        visit.locale, visit.reads_aloud = next(iter(message.locales), ""), message.aloud
        self._wanted = best_for(message.language, *message.locales)
        if tap is None:
            self._regions = Regions()  # It asks for the whole page.
        # A tap that got no answer is sent again. It must count once: not twice, and not never.
        elif led_to := _answered.get(key := (visit.device.id, tap.id)):
            visit.params, visit.dialog = led_to
        else:
            _answered.put(key, (visit.params, visit.dialog))
            with speaking(self._language, on_screen=True):
                self._tap(tap.with_upload(upload))
            _answered.put(key, (visit.params, visit.dialog))

    def frame(self) -> str:
        """As JSON, with only the regions that have changed since the last."""
        language, once = self._language, {}
        if language is not self._drawn_in:
            self._drawn_in, self._regions = language, Regions()
            words = language.translations.items()
            once = {"words": {english: own for (english, of), own in words if of == SCRIPTS}}
        with speaking(language, on_screen=True):
            return json.dumps(self._frame() | once, separators=(",", ":"))

    def _frame(self) -> dict[str, Any]:
        visit = self.visit
        self._stamp = visit.room.changes.latest
        try:
            try:
                fields = self._drawn(visit.venue.pages[self._page].frame(visit))
            except FoodCourtError as error:
                fields = self._drawn(trouble.frame(visit, error))
        except Exception:
            _log.exception("A page could not be drawn")
            visit.dialog = ()
            fields = self._drawn(visit.venue.pages[self._page].fault(visit) or trouble.fault(visit))
        fields |= {
            "page": self._page,
            "language": self._language.code,
            "address": urlencode(visit.params),
            "dialog": visit.dialog,
            "notice": visit.notice,
            "warning": visit.room.warning if visit.device.is_host else "",
            "answered": self._answers,
        }
        self.follows, self._table = fields["follows"].split(), fields["seen"].get("table", "")
        self._answers, visit.notice = None, ""
        return fields

    @property
    def _language(self) -> Language:
        return ENGLISH if self._page in _WORKSHOP else self._wanted

    @property
    def _page(self) -> str:
        """A guest has only the table, and an evening's tablet its post, whatever the address."""
        device = self.visit.device
        name = self.visit.params.get("page", "") if device.is_host else "table"
        name = "post" if device.post else name
        return name if name in self.visit.venue.pages else "home"

    @contextmanager
    def _in_turn(self, message: Message | None) -> Iterator[None]:
        """A table's devices take turns. They wait for no other table, and long work gives way."""
        params = dict(parse_qsl(message.address)) if message else self.visit.params
        if not self.visit.device.is_host or params.get("page") == "post":
            table = self._table
        else:
            table = params.get("table", "") if params.get("page") == "table" else ""
        if table:
            with self.visit.room.turn_at(table), urgent():
                yield
        else:
            yield

    def _tap(self, tap: Tap) -> None:
        visit = self.visit
        try:
            if tap.action == "go":
                names, values = map(str, tap.args[1::2]), map(str, tap.args[2::2])
                visit.go(tap.text(), **dict(zip(names, values, strict=False)))
            elif tap.action == "open":
                visit.dialog = tuple(tap.args)
            elif tap.action in trouble.ACTIONS and visit.device.is_host:
                trouble.take(visit, tap)
            elif tap.action not in ("language", "aloud"):  # Their message says it all.
                visit.venue.pages[self._page].tap(visit, tap)
        except FoodCourtError as error:
            visit.notice = str(error)
        except Exception:
            _log.exception("A tap failed")
            visit.notice = _("The referee has dropped its tray, and that tap may not have counted.")

    def _drawn(self, frame: Frame) -> dict[str, Any]:
        fields = frame._asdict() | {"moment": str(h.fragment[frame.moment])}
        fields["regions"] = self._regions.changed(fields.pop("html"))
        if not frame.aloud:
            del fields["aloud"]
        return fields
