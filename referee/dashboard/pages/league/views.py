"""The league's tables for the bare page."""

from collections.abc import Iterable, Sequence
from datetime import datetime

import htpy as h
from htpy import Node

from referee.core.words import number
from referee.dashboard.pages.league import words
from referee.dashboard.pages.saved_games import day_and_time
from referee.dashboard.parts.parts import button, choices, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import act, go
from referee.dashboard.parts.visit import Visit
from referee.league import spellings
from referee.league.results import Result
from referee.league.standings import Line, Standings

_PAGE = 15
_WIDE = ("Change", "Average place", "Lately")
"""The columns that a phone has no room for."""


def table(_: Visit, league: Standings) -> Node:
    heads = ("Player", "Rating", "Change", "Games", "Wins", "Average place", "Lately")
    lines = league.lines.values()
    places = range(1, max(max(line.places) for line in lines) + 1)
    return [
        words.headline(league),
        _figures("Standings", heads, map(_standing, lines)),
        h.small(".soft")[words.RATINGS],
        h.h3["Placings"],
        _figures(
            "Placings",
            ("Player", *map(words.ordinal, places)),
            ([line.label, *(str(line.places[place]) for place in places)] for line in lines),
        ),
    ]


def _standing(line: Line) -> list[Node]:
    rank = str(line.rank) if line.rank else picture("symbols/computer")
    return [
        h.span(".ranked")[h.span(".rank")[rank], h.span[line.label]],
        h.b[number(line.rating)],
        words.signed(line.change),
        str(len(line.steps)),
        str(line.wins),
        f"{line.average_place:.1f}",
        words.lately(line),
    ]


def rivals(visit: Visit, league: Standings) -> Node:
    lines = list(league.lines.values())
    chosen = next((line for line in lines if line.label == visit.params.get("player")), lines[0])
    players = [
        (line.label, go("league", view="rivals", player=line.label), line is chosen)
        for line in lines
    ]
    records = ([line.label, *map(str, met)] for line, met in league.rivals(chosen.who))
    return [
        choices("Player", players),
        _figures("Head to head", ("Against", "Ahead", "Level", "Behind"), records),
        h.small(".soft")[words.RIVALS],
    ]


def games(visit: Visit, league: Standings) -> Node:
    skip = visit.number("skip") or 0
    skip = skip if skip < len(league.games) else 0
    newer, older = (go("league", view="games", skip=str(skip + n)) for n in (-_PAGE, _PAGE))
    return [
        h.ul(".league-list")[[_game(game, league) for game in league.games[::-1][skip:][:_PAGE]]],
        row(
            skip > 0 and button("‹ Newer", newer),
            skip + _PAGE < len(league.games) and button("Older ›", older),
        ),
    ]


def _game(game: Result, league: Standings) -> Node:
    facts = f"{words.title(game)} · {day_and_time(datetime.fromtimestamp(game.finished))}"
    return h.li[
        h.div[
            h.p[words.finish(game, league)],
            h.p(".soft")[facts, game.with_bots and [" · ", h.b["With bots"]]],
        ],
        button("Replay", go("table", table=game.id, step="0")),
    ]


def names(visit: Visit, played: Sequence[Result]) -> Node:
    people = spellings.persons(played)
    chosen = people.get(visit.params.get("name", ""))
    first = [(str(p), go("league", view="names", name=k), p is chosen) for k, p in people.items()]
    second = [
        (str(other), act("merge", chosen.name, other.name), False)
        for other in people.values()
        if chosen and other is not chosen
    ]
    alike = [
        h.li[
            h.p[f"Is {one} really {other}?"],
            button("Merge", act("merge", one.name, other.name), name=f"Merge {one.name}"),
        ]
        for one, other in spellings.alike(played)
    ]
    merged = [
        h.li[words.merged(m), button("Undo", act("unmerge", key), name=f"Undo {m.spelling}")]
        for key, m in reversed(visit.store.history.merges.standing().items())
    ]
    return h.section(".card.stack")[
        h.p[words.MERGING],
        choices("This name", first),
        bool(second) and choices("is really", second),
        bool(alike) and [h.h3["Names that look alike"], h.ul(".league-list")[alike]],
        bool(merged) and [h.h3["Merged"], h.ul(".league-list")[merged]],
    ]


def _figures(label: str, heads: Sequence[str], rows: Iterable[Sequence[Node]]) -> Node:
    css = [{"wide-only": head in _WIDE} for head in heads]
    return h.table(".figures", aria_label=label)[
        h.tr[[h.th(scope="col", class_=c)[head] for head, c in zip(heads, css, strict=True)]],
        [
            h.tr[
                h.th(scope="row")[first],
                [h.td(class_=c)[cell] for cell, c in zip(cells, css[1:], strict=True)],
            ]
            for first, *cells in rows
        ],
    ]
