"""Recording or correcting the result of a game that was played on paper."""

from datetime import date

import htpy as h
from htpy import Node

from referee.core.earned import ranks
from referee.core.errors import FoodCourtError
from referee.dashboard.pages.league.choices import day_in
from referee.dashboard.parts.parts import (
    REPEATS,
    button,
    choices,
    date_field,
    page_header,
    row,
    text_field,
)
from referee.dashboard.parts.taps import Tap, act
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.games import PACKAGES, all_games, get_game
from referee.league import paper
from referee.league.paper import Written
from referee.play.changes import EVERYTHING
from referee.play.drafts import Draft
from referee.play.posts import Sitting, table_name
from referee.store.history import unnamed
from referee.store.paper import PaperResult
from referee.store.rows import new_id
from referee.text import Message, _
from referee.text.figures import ordinal


class Sheet(Draft):
    version: int = -1
    """Of the result that it began from."""
    game: str = next(iter(PACKAGES))
    day: date | None = None
    lines: tuple[Written, ...] = (Written(), Written())


def _open(visit: Visit) -> tuple[Sheet, PaperResult | None, Sitting | None]:
    key = visit.params.get("id", "")
    was, sitting = visit.store.history.paper.get(key), Sitting.of(visit.store, key)
    if key and not (was or sitting):
        raise FoodCourtError(Message("There is no such result."))
    sheet = visit.draft(f"record {key}", Sheet)
    if sheet.version != (version := was.version if was else 0):
        sheet = Sheet(version=version)
        if was:
            lines = (
                Written(p.name, _text(p.score), p.place * (not _is_by_score(was)))
                for p in was.players
            )
            sheet = sheet.changed(
                game=was.game, day=date.fromtimestamp(was.finished), lines=(*lines,)
            )
    if sitting:
        planned = sitting.planned
        people = planned.tables[sitting.table - 1].people
        typed = [*sheet.lines, *[Written()] * len(people)]
        lines = (line._replace(name=name) for name, line in zip(people, typed, strict=False))
        sheet = sheet.changed(game=planned.game, lines=(*lines,))
    return sheet, was, sitting


def _text(score: int | None) -> str:
    return "" if score is None else str(score)


def _is_by_score(result: PaperResult) -> bool:
    """Then a corrected score moves the places with it."""
    scores = [p.score for p in result.players if p.score is not None]
    return [p.place for p in result.players] == ranks([-score for score in scores])


def _frame(visit: Visit) -> Frame:
    sheet, was, sitting = _open(visit)
    games = [(game.title, act("game", game.id), game.id == sheet.game) for game in all_games()]
    typed = {line.name.strip().casefold() for line in sheet.lines}
    known = [name for name in visit.store.history.names() if name.casefold() not in typed]
    has_room = len(sheet.lines) < get_game(sheet.game).seats[-1]
    adding = row(
        has_room and button(_("+ Add a player"), act("add")),
        (has_room or "" in typed)
        and [button(h.span(".clip")[name], act("add", name), "quiet") for name in known],
    )
    page = h.main(".page")[
        page_header(_("Correct a result") if was else _("Record a result"), "common/pencil"),
        h.section(".card.stack.written")[
            h.h2[_("{table}, round {n}", table=table_name(sitting.table), n=sitting.round)]
            if sitting
            else choices(_("Game", "which of the three"), games),
            h.p(".soft")[_("Type the scores, or tap the places. Just the winner’s will do.")],
            [_line(sheet, seat, is_fixed=bool(sitting)) for seat in range(len(sheet.lines))],
            not sitting and adding,
            row(date_field("day", _("Played on"), sheet.day or date.today())),
            sitting and h.p(".soft")[_("It takes the place of this table’s game on the screen.")],
            row(
                button(_("Save the result"), act("save"), "primary"),
                button(_("Cancel"), act("cancel")),
            ),
        ],
    ]
    return Frame(page)


def _line(sheet: Sheet, seat: int, is_fixed: bool) -> Node:
    line = sheet.lines[seat]
    places = [
        button(ordinal(place), act("place", seat, place), pressed=place == line.place)
        for place in range(1, len(sheet.lines) + 1)
    ]
    return h.div(".seat", role="group", aria_label=line.name or unnamed(seat))[
        h.h3[line.name] if is_fixed else text_field(f"name-{seat}", unnamed(seat), line.name),
        h.div(".score")[
            text_field(f"score-{seat}", _("Score", "a player's"), line.score, numeric=True)
        ],
        h.div(".row", REPEATS)[places],
        not (is_fixed or len(sheet.lines) <= get_game(sheet.game).seats[0])
        and button("×", act("remove", seat), "quiet", name=_("Remove player {n}", n=seat + 1)),
    ]


def _take(visit: Visit, tap: Tap) -> None:
    (sheet, was, sitting), key = _open(visit), visit.params.get("id", "")
    lines = [
        Written(tap.fields.get(f"name-{n}", name), tap.fields.get(f"score-{n}", score), place)
        for n, (name, score, place) in enumerate(sheet.lines)
    ]
    seat, blank = tap.number() % len(lines), [n for n, e in enumerate(lines) if not e.name.strip()]
    if tap.action == "game":
        sheet = sheet.changed(game=get_game(tap.text()).id)
    elif tap.action == "place":
        lines[seat] = lines[seat]._replace(
            place=tap.number(1) * (tap.number(1) != lines[seat].place)
        )
    elif tap.action == "add" and tap.text() and blank:
        lines[blank[0]] = lines[blank[0]]._replace(name=tap.text())
    elif tap.action == "add" and len(lines) < get_game(sheet.game).seats[-1]:
        lines.append(Written(tap.text()))
    elif tap.action == "remove" and lines[1:]:
        del lines[seat]
    visit.keep(f"record {key}", sheet := sheet.changed(lines=(*lines,)))
    if tap.action != "cancel":
        visit.keep(f"record {key}", sheet := sheet.changed(day=day_in(tap, "day") or sheet.day))
    if tap.action == "save":
        _save(visit, sheet, key, was)
    if tap.action in ("save", "cancel"):
        visit.keep(f"record {key}", Sheet())
        if sitting:
            visit.go("evening", id=sitting.evening.id)
        else:
            visit.go("history", shelf="paper")


PAGE = Page(_frame, _take)


def _save(visit: Visit, sheet: Sheet, key: str, was: PaperResult | None) -> None:
    players, store = paper.seats(get_game(sheet.game), sheet.lines), visit.store
    when = paper.finished(sheet.day or date.today(), was.finished if was else 0)
    result = PaperResult(id=key or new_id(), game=sheet.game, finished=when, players=players)
    store.history.paper.put(result)
    if game := store.history.find(result.id):
        store.bin.put(game.id)
    visit.room.changes.tell(EVERYTHING)
