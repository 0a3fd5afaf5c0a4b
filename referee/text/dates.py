"""Days and times, as the reader writes them."""

from datetime import date, datetime

from referee.text.messages import Message

_MONTHS = (
    (Message("Jan"), Message("January")),
    (Message("Feb"), Message("February")),
    (Message("Mar"), Message("March")),
    (Message("Apr"), Message("April")),
    (Message("May", "shortened"), Message("May")),
    (Message("Jun"), Message("June")),
    (Message("Jul"), Message("July")),
    (Message("Aug"), Message("August")),
    (Message("Sep"), Message("September")),
    (Message("Oct"), Message("October")),
    (Message("Nov"), Message("November")),
    (Message("Dec"), Message("December")),
)


def day(when: date) -> Message:
    """ "5 Jan 2026"."""
    month = _MONTHS[when.month - 1][0]
    return Message("{day} {month} {year}", "shortened", day=when.day, month=month, year=when.year)


def day_in_full(when: date) -> Message:
    """ "5 January 2026"."""
    month = _MONTHS[when.month - 1][1]
    return Message("{day} {month} {year}", day=when.day, month=month, year=when.year)


def day_and_time(when: datetime) -> Message:
    """ "5 Jan 2026, 19:30"."""
    return Message("{day}, {time}", day=day(when), time=f"{when:%H:%M}")
