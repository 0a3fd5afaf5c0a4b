"""An evening as everyone sees it: who sits where, each table's scores, and the standings."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from referee.core.errors import FoodCourtError
from referee.dashboard.parts.parts import CLOCK
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.regions import part
from referee.dashboard.parts.visit import Frame
from referee.evening.standings import Line, Played, Seat, Standings, standings
from referee.games import get_game
from referee.store.store import Store
from referee.text import Message, _
from referee.text.figures import number, ordinal


def look_up(store: Store, evening_id: str) -> Standings:
    evening = store.evenings.get(evening_id)
    if evening is None or evening.deleted:
        raise FoodCourtError(Message("That evening has been cleared away."))
    return standings(store.history, evening)


def framed(now: Standings, page: Node) -> Frame:
    games = (table.game.id for table in now.tables if table.game)
    return Frame(page, follows=" ".join(games), announce=headline(now), clock=_seconds_left(now))


def _seconds_left(now: Standings) -> float | None:
    return None if now.is_between_rounds else now.evening.round.seconds_left


def points(value: float) -> str:
    return f"{value:g}".replace(".5", "½")


def headline(now: Standings) -> str:
    evening = now.evening
    if names := now.champions:
        return _("{names} {names:is the champion|share the cup}!", names=names)
    if now.is_over:
        return _("Nobody earned the cup")
    if not evening.number:
        return _("Waiting to be seated")
    game = get_game(evening.round.game).title
    return _("Round {n} of {all}: {game}", n=evening.number, all=len(evening.rounds), game=game)


def stage(now: Standings) -> Node:
    evening, left = now.evening, _seconds_left(now)
    art = get_game(evening.round.game).picture if evening.number else "common/evening"
    if now.is_over:
        art, state = "common/trophy", _("The kitchen is closed. Please return your trays.")
    elif now.is_between_rounds:
        state = _("Every table has finished. Wipe your fingers.")
    elif left == 0:
        state = _("Last orders! Finish this round of turns.")
    elif evening.round.has_started:
        state = _("Now serving.")
    else:
        state = _("Find your table.") if evening.number else _("Please wait to be seated.")
    return h.div(class_=["now-serving", {"over": now.is_over}])[
        picture(art), h.div[h.h2[headline(now)], h.p[state]], left is not None and CLOCK
    ]


def name_of(seat: Seat) -> Node:
    return h.span(".clip")[seat.name]


def table_card(
    table: Played, *more: Node, name: Callable[[Seat], Node] = name_of, is_own: bool = False
) -> Node:
    seats = [
        h.li(class_={"won": seat.won})[
            bool(seat.place) and h.small[ordinal(seat.place)],
            name(seat),
            seat.stood_in and _stand_in(),
            seat.score is not None and h.b[number(seat.score)],
        ]
        for seat in sorted(table.seats, key=lambda seat: seat.place)
    ]
    is_off = table.game and not (table.is_playing or table.seats[0].place)
    state = _("Played on paper") if table.paper else _("Called off") if is_off else ""
    return h.section(class_=["sitting card", {"own": is_own}], aria_label=table.name)[
        h.h3[table.name], h.ol[seats], state and h.small(".soft")[state], more
    ]


def _stand_in() -> Node:
    return picture("symbols/computer", alt=_("(a computer stood in)"))


def leader_board(now: Standings) -> Node:
    numbers = range(1, len(now.evening.rounds) + 1)
    has_begun = any(line.by_round for line in now.lines)

    def figures(line: Line) -> Node:
        is_here = line.name in now.evening.here
        return h.li(class_={"won": has_begun and line.place == 1, "gone": not is_here})[
            h.small[line.place if has_begun else ""],
            h.span(".clip")[line.name if is_here else _("{name} (left)", name=line.name)],
            line.stood_in and _stand_in(),
            h.span(".rounds")[
                [h.span[points(line.by_round[n]) if n in line.by_round else "·"] for n in numbers]
            ],
            h.b[points(line.points)],
        ]

    return h.ol(".leader-board", aria_label=_("Standings"))[map(figures, now.lines)]


def room_view(now: Standings, own: int, *buttons: Node) -> Node:
    """For a TV, or a table's tablet between its games."""
    cards = [part(str(n), table_card(t, is_own=n == own)) for n, t in enumerate(now.tables, 1)]
    crowd = max(len(now.lines), 4 * len(cards))
    return h.main(class_=["room", {"busy": crowd > 14, "packed": crowd > 28}])[
        h.header[h.h1[now.evening.title], buttons],
        stage(now),
        h.div(".sittings")[cards],
        part("standings", h.section(".card.standings")[h.h3[_("Standings")], leader_board(now)]),
    ]
