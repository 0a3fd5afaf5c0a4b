"""The organiser's page: the round in hand and what to do next, and then the rest."""

import htpy as h
from htpy import Node

from referee.dashboard.pages.evening import handouts, plan
from referee.dashboard.pages.evening.actions import take
from referee.dashboard.pages.evening.room import (
    framed,
    leader_board,
    look_up,
    name_of,
    stage,
    table_card,
)
from referee.dashboard.parts.parts import button, page_header, row, stepper
from referee.dashboard.parts.regions import part
from referee.dashboard.parts.taps import act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.evening.rounds import table_counts
from referee.evening.standings import WIN, Played, Seat, Standings
from referee.play.posts import Post
from referee.text import Message, _

_POINTS = Message(
    "Beating the whole table earns {n}, and beating half of it earns half, whatever its size. "
    "Wins break a tie.",
    n=WIN,
)


def _frame(visit: Visit) -> Frame:
    now = look_up(visit.store, visit.params.get("id", ""))
    evening, cover = now.evening, plan.open_dialog(visit, now) or handouts.open_dialog(visit, now)
    links = [
        visit.venue.is_laptop and button(_("Tablets and TV"), act("open", "codes", 1)),
        button(_("Room view"), go("post", at=str(Post(evening.id, 0)))),
    ]
    results = h.section(".card.stack")[
        h.h2[_("Standings")], leader_board(now), h.small(".soft")[_POINTS], _earlier(now)
    ]
    page = h.main(".page.evening", inert=cover is not None)[
        page_header(evening.title, "common/evening", bool(evening.number) and links),
        bool(evening.number) and part("round", h.section(".card.stack")[_round(visit, now)]),
        h.div(".columns")[
            evening.rounds[0].has_started and part("results", results),
            h.div(".stack")[part("people", plan.people(visit, evening)), _first_seating(now)],
            part("plan", plan.rounds(evening)),
        ],
    ]
    return framed(now, [page, cover])


PAGE = Page(_frame, take)


def _first_seating(now: Standings) -> Node:
    return not now.evening.number and button(
        _("Seat round {n}", n=1), act("seat", 1), "primary start"
    )


def _round(visit: Visit, now: Standings) -> Node:
    if now.is_over:
        return [handouts.prize(visit, now) or stage(now), _tables(now, now.evening.number)]
    if now.evening.round.has_started:
        return [stage(now), _tables(now, now.evening.number), _playing(now)]
    return [stage(now), _seating(visit, now)]


def _seating(visit: Visit, now: Standings) -> Node:
    evening, tables = now.evening, len(now.tables)
    number, counts = evening.number, table_counts(visit.room, evening, evening.round)
    held = str(visit.dialog[1]) if visit.dialog[:1] == ("swap",) and visit.dialog[1:] else ""

    def to_swap(seat: Seat) -> Node:
        tap = act("swap", held, seat.name) if held else act("open", "swap", seat.name)
        return button(name_of(seat), tap, "quiet", pressed=seat.name == held)

    fewer, more = (
        act("seat", number, n) if n in counts else None for n in (tables - 1, tables + 1)
    )
    hint = (
        _("Tap whoever {name} should swap with.", name=held)
        if held
        else _("Tap two names to swap them.")
    )
    return [
        h.div(".sittings")[[table_card(table, name=to_swap) for table in now.tables]],
        h.p(".soft")[hint],
        row(
            button(_("Start round {n}", n=number), act("begin", number), "primary start"),
            len(counts) > 1 and stepper(_("Tables", "to sit at"), tables, fewer, more),
            button(_("Seat again"), act("seat", number, tables)),
            handouts.slips(visit, now),
        ),
    ]


def _playing(now: Standings) -> Node:
    evening = now.evening
    if now.is_between_rounds:
        following = evening.number + 1
        return row(
            button(_("Seat round {n}", n=following), act("seat", following), "primary start"),
            button(_("End the evening here"), act("end", evening.number)),
        )
    waiting = [table.name for table in now.tables if table.is_playing]
    return row(
        h.p(".soft.waiting")[_("Still playing: {tables}.", tables=waiting)],
        button(
            _("5 more minutes") if evening.round.ends else _("Give them 5 minutes"), act("clock", 5)
        ),
        button(_("Last orders"), act("clock", 0)),
        bool(evening.round.ends) and button(_("No clock"), act("no-clock")),
        now.is_untouched and button(_("Take back the start"), act("take-back", evening.number)),
    )


def _tables(now: Standings, number: int) -> Node:
    tables = zip(now.rounds[number - 1], now.evening.rounds[number - 1].tables, strict=True)
    return h.div(".sittings")[[_table(table, kept.identity) for table, kept in tables]]


def _table(table: Played, identity: str) -> Node:
    game, record = table.game, _("Correct", "a result") if table.paper else _("Record a result")
    links = row(
        game
        and button(_("Open"), go("table", table=game.id), name=_("Open {table}", table=table.name)),
        button(record, go("record", id=identity), "quiet", name=f"{record}: {table.name}"),
    )
    return table_card(table, links)


def _earlier(now: Standings) -> Node:
    numbers = range(1, now.evening.number)
    return [h.details[h.summary[_("Round {n}’s tables", n=n)], _tables(now, n)] for n in numbers]
