"""A device that stays at one table all evening, or shows the room: the game, or else the room."""

import htpy as h

from referee.core.errors import FoodCourtError
from referee.dashboard.pages.evening.room import framed, look_up, room_view
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.taps import Tap, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.dashboard.table import page as table
from referee.play.posts import Post, table_name
from referee.text import Message, _


def _frame(visit: Visit) -> Frame:
    post = visit.post or Post("", 0)
    if post.game(visit.store):
        return table.PAGE.frame(visit)
    now = look_up(visit.store, post.evening)
    here = (
        bool(post.number)
        and h.p(".banner")[h.b[_("This is {table}", table=table_name(post.number))]]
    )
    back = visit.device.is_host and button(_("Organise"), go("evening", id=post.evening), "quiet")
    return framed(now, room_view(now, post.number, here, back))


def _take(visit: Visit, tap: Tap) -> None:
    if not (visit.post and visit.post.game(visit.store)):
        raise FoodCourtError(Message("This table has no game just now."))
    table.PAGE.tap(visit, tap)


PAGE = Page(_frame, _take, table.PAGE.fault)
