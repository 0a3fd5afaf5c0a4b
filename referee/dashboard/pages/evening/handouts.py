"""What leaves the organiser's screen: the tables' codes, the slips, and the champion's prize."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Node

from referee.dashboard.pages.evening.room import points
from referee.dashboard.pages.league.words import day
from referee.dashboard.parts.offers import offer
from referee.dashboard.parts.parts import button, dialog, download, qr_code, row
from referee.dashboard.parts.pictures import picture_url
from referee.dashboard.parts.poster import INK, image, poster, text
from referee.dashboard.parts.taps import act
from referee.dashboard.parts.visit import Visit
from referee.evening.standings import Standings
from referee.games import get_game
from referee.play.posts import Post, table_name
from referee.text import _, language, speaking
from referee.text.figures import ordinal


def _links(visit: Visit, now: Standings, number: int) -> list[str]:
    invite = visit.venue.invite
    return invite(str(Post(now.evening.id, number)), visit.origin) if invite else []


def _tables(now: Standings) -> range:
    return range(1, max(map(len, now.rounds), default=0) + 1)


def open_dialog(visit: Visit, now: Standings) -> Node:
    """One code at a time, so that a camera cannot pick up the next table's."""
    match visit.dialog:
        case ("codes", int(number), *rest) if links := _links(visit, now, number):
            shown = next((n for n in rest if isinstance(n, int)), 0) % len(links)
        case _:
            return None
    posts = {n: table_name(n) for n in _tables(now)} | {0: _("The TV")}
    about = (
        _(
            "Scan this with the table’s tablet. It can then play, undo, fix and call that table’s "
            "game, and nothing else. It moves on to each round by itself."
        )
        if number
        else _("This shows who sits where, the scores and the standings, and can change nothing.")
    )
    other = button(
        _("Cannot connect? Try another address"), act("open", "codes", number, shown + 1)
    )
    return dialog(
        _("Tablets and TV"),
        row(
            [
                button(name, act("open", "codes", n, shown), pressed=n == number)
                for n, name in posts.items()
            ]
        ),
        h.div(".invite")[
            qr_code(links[shown]),
            h.div(".stack")[
                h.h3[posts.get(number)],
                h.p[about],
                h.small(".address")[links[shown]],
                len(links) > 1 and other,
                row(slips(visit, now)),
            ],
        ],
    )


def slips(visit: Visit, now: Standings) -> Node:
    if not visit.venue.is_laptop:
        return None
    # The pocket has no print shop.
    from printables.evening import Slip, TableSign, seating_slips

    evening = now.evening
    seats: dict[str, list[tuple[int, str, str]]] = {
        n: [] for n in sorted(evening.here, key=str.casefold)
    }
    for number, (planned, tables) in enumerate(zip(evening.rounds, now.rounds, strict=False), 1):
        for table in tables:
            for seat in table.seats:
                seats.get(seat.name, []).append((number, get_game(planned.game).title, table.name))
    signs = [TableSign(table_name(n), _links(visit, now, n)[0]) for n in _tables(now)]
    facts = evening.title, [*map(Slip._make, seats.items())], signs
    return _pdf(visit, _("Print slips and signs"), "seating-slips", seating_slips, facts)


def prize(visit: Visit, now: Standings) -> Node:
    if not now.champions:
        return None
    share = button(_("Save or share it"), act("share", "food-court-champion.png"))
    if not visit.venue.is_laptop:
        return [_card(now), row(share)]
    from printables.evening import Standing, certificate

    lines = [Standing(line.place, line.name, points(line.points)) for line in now.lines]
    facts = now.evening.title, day(now.evening.planned), now.champions, lines
    return [
        _card(now),
        row(_pdf(visit, _("Print the certificate"), "certificate", certificate, facts), share),
    ]


def _pdf(
    visit: Visit, label: str, name: str, make: Callable[..., bytes], facts: tuple[object, ...]
) -> Node:
    from printables.formats import output_name
    from referee.dashboard.pages.printing.printer import Printer

    (printer := Printer()).recall(visit)
    how = {
        name: printer.settings[name] for name in ("paper", "low_ink") if name in printer.settings
    }
    # It is made when the link is followed, which says nothing of the device's choice of language.
    made, key = (
        speaking(language())(partial(make, *facts, **how)),
        repr((facts, how, language().code)),
    )
    file = output_name(name, "pdf", language().code)
    return download(label, offer(key, file, "application/pdf", made))


def _card(now: Standings) -> Node:
    evening, names, best = now.evening, now.champions, points(now.lines[0].points)
    label = _("{names} {names:is the champion|share the cup}", names=names)
    feat = _(
        "{names:is the champion|share the cup}, with {points} points", names=names, points=best
    )
    size = _("{n:# player|# players}", n=len(now.lines))
    others = [line for line in now.lines if line.place > 1][:3]
    return poster(
        label,
        "common/evening",
        evening.title,
        f"{size} · {day(evening.planned)}",
        "",
        image(picture_url("common/trophy"), 850, 205, 320),
        text(_("{names}", names=names), 44, 310, 104, 780, INK, "display"),
        text(feat, 44, 380, 46, 780, INK),
        [
            text(
                f"{ordinal(line.place)}  {line.name}, {points(line.points)}",
                44,
                470 + 54 * n,
                38,
                780,
                INK,
            )
            for n, line in enumerate(others)
        ],
    )
