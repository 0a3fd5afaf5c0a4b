"""From a browser's message to the frame that answers it. Every carrier goes through here."""

import json
import logging
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, urlencode

import htpy as h
from pydantic import BaseModel, StrictInt, StrictStr

from referee.core.errors import FoodCourtError
from referee.core.moves import Value
from referee.core.recent import Recent
from referee.dashboard.pages import (
    backups,
    disagreements,
    history,
    home,
    new_game,
    reference,
    trouble,
)
from referee.dashboard.pages.review import page as review
from referee.dashboard.parts.direction import isolated, isolated_in
from referee.dashboard.parts.taps import Tap, Upload
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.dashboard.table import page as table

PAGES: Mapping[str, Page] = {
    "home": home.PAGE,
    "new": new_game.PAGE,
    "table": table.PAGE,
    "history": history.PAGE,
    "review": review.PAGE,
    "backups": backups.PAGE,
    "disagreements": disagreements.PAGE,
    "rules": reference.RULES_PAGE,
    "calculator": reference.CALCULATOR_PAGE,
}
"""Those that every venue has."""

_log = logging.getLogger(__name__)
_answered = Recent[tuple[str, str], tuple[Mapping[str, str], tuple[Value, ...]]](2000)
"""By device and tap, the address and dialog that it led to."""


class Message(BaseModel):
    """Says where the browser is, so that a reload or a restart needs nothing else."""

    id: str = ""
    """The frame that answers it says so."""
    address: str = ""
    dialog: list[StrictInt | StrictStr] = []
    locale: str = ""
    tap: Tap | None = None

    @classmethod
    def read(cls, text: str) -> "Message":
        """Raises `ValueError`. Half an emoji, which a phone can type, becomes a question mark."""
        try:
            whole = json.dumps(json.loads(text), ensure_ascii=False).encode(errors="replace")
        except RecursionError as error:
            raise ValueError("It is nested too deep.") from error
        return cls.model_validate_json(whole)


def page_name(visit: Visit) -> str:
    """A guest has only the table, whatever the address says."""
    name = visit.params.get("page", "") if visit.device.is_host else "table"
    return name if name in visit.venue.pages else "home"


def arrive(visit: Visit, message: Message) -> None:
    visit.params, visit.dialog = dict(parse_qsl(message.address)), tuple(message.dialog)
    visit.locale = message.locale


def take(visit: Visit, tap: Tap, upload: Upload | None = None) -> None:
    # A tap that got no answer is sent again. It must count once: not twice, and not never.
    key = (visit.device.id, tap.id)
    if led_to := _answered.get(key):
        visit.params, visit.dialog = led_to
        return
    _answered.put(key, (visit.params, visit.dialog))
    _take(visit, tap, upload)
    _answered.put(key, (visit.params, visit.dialog))


def _take(visit: Visit, tap: Tap, upload: Upload | None) -> None:
    try:
        if tap.action == "go":
            names, values = map(str, tap.args[1::2]), map(str, tap.args[2::2])
            visit.go(tap.text(), **dict(zip(names, values, strict=False)))
        elif tap.action == "open":
            visit.dialog = tuple(tap.args)
        elif tap.action in trouble.ACTIONS and visit.device.is_host:
            trouble.take(visit, tap)
        else:
            visit.venue.pages[page_name(visit)].tap(visit, tap.with_upload(upload))
    except FoodCourtError as error:
        visit.notice = str(error)
    except Exception:
        _log.exception("A tap failed")
        visit.notice = "The referee has dropped its tray, and that tap may not have counted."


def draw(visit: Visit, answered: str | None = None) -> dict[str, Any]:
    """The frame, as the browser's script takes it."""
    frame = _frame(visit)
    notice, visit.notice = visit.notice, ""
    return frame._asdict() | {
        "page": page_name(visit),
        "address": urlencode(visit.params),
        "dialog": visit.dialog,
        "notice": isolated(notice),
        "warning": visit.room.warning if visit.device.is_host else "",
        "answered": answered,
    }


def _frame(visit: Visit) -> Frame:
    try:
        return _rendered(visit.venue.pages[page_name(visit)].frame(visit))
    except FoodCourtError as error:
        return _rendered(trouble.frame(visit, error))
    except Exception:
        _log.exception("A page could not be drawn")
        visit.dialog = ()
        return _rendered(trouble.fault(visit))


def _rendered(frame: Frame) -> Frame:
    html, moment = (isolated_in(str(h.fragment[part])) for part in (frame.html, frame.moment))
    return frame._replace(html=html, moment=moment)
