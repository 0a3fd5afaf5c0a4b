"""The league's four views."""

from collections.abc import Iterable, Sequence
from datetime import datetime

import htpy as h
from htpy import Node

from referee.dashboard.pages.league import words
from referee.dashboard.parts.parts import button, choices, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import act, go
from referee.dashboard.parts.visit import Visit
from referee.games import all_games
from referee.league import spellings
from referee.league.results import Result
from referee.league.standings import Line, Standings
from referee.text import _
from referee.text.dates import day_and_time
from referee.text.figures import number, ordinal

_PAGE = 15


def table(_visit: Visit, league: Standings) -> Node:
    return [
        words.headline(league),
        h.ol(".leaders", aria_label=_("Standings"))[map(_standing, league.lines.values())],
        h.small(".soft")[words.RATINGS],
    ]


def _standing(line: Line) -> Node:
    facts = (
        _("{wins:# win|# wins} in {n:# game|# games}", wins=line.wins, n=len(line.steps)),
        _("average place {place:.1f}", place=line.average_place),
        _("lately {places}", places=words.lately(line)),
    )
    by_game = [
        h.span(class_={"none": not line.won[game.id]}, title=wins)[
            picture(game.picture, alt=f"{wins}:"), str(line.won[game.id])
        ]
        for game in all_games()
        for wins in [_("Wins at {game}", game=game.title)]
    ]
    places = [
        h.span(f".p{min(place, 4)}", style=f"flex-grow:{games}")[f"{ordinal(place)} ×{games}"]
        for place, games in sorted(line.places.items())
    ]
    return h.li[
        h.span(".place")[line.rank or picture("symbols/computer")],
        h.div(".about")[h.h3[line.label], h.p(".soft")[" · ".join(facts)]],
        h.div(".rating")[h.b[number(line.rating)], h.small(".soft")[words.signed(line.change)]],
        h.div(".places")[places],
        h.div(".by-game")[by_game],
    ]


def rivals(visit: Visit, league: Standings) -> Node:
    lines = list(league.lines.values())
    chosen = next((line for line in lines if line.label == visit.params.get("player")), lines[0])
    players = [
        (line.label, go("league", view="rivals", player=line.label), line is chosen)
        for line in lines
    ]
    records = ([line.label, *map(str, met)] for line, met in league.rivals(chosen.who))
    heads = _("Against"), _("Ahead"), _("Level", "finished equal"), _("Behind")
    return [
        choices(_("Player"), players),
        _figures(_("Head to head"), heads, records),
        h.small(".soft")[words.RIVALS],
    ]


def games(visit: Visit, league: Standings) -> Node:
    skip = visit.number("skip") or 0
    skip = skip if skip < len(league.games) else 0
    newer, older = (go("league", view="games", skip=str(skip + n)) for n in (-_PAGE, _PAGE))
    return [
        h.ul(".league-list")[[_game(game, league) for game in league.games[::-1][skip:][:_PAGE]]],
        row(
            skip > 0 and button(_("‹ Newer"), newer),
            skip + _PAGE < len(league.games) and button(_("Older ›"), older),
        ),
    ]


def _game(game: Result, league: Standings) -> Node:
    when = (
        day_and_time(datetime.fromtimestamp(game.finished))
        if game.summary
        else words.day(game.finished)
    )
    facts = [f"{words.title(game)} · {when}", not game.summary and [" · ", _("On paper")]]
    return h.li[
        h.div[
            h.p[words.finish(game, league)],
            h.p(".soft")[facts, game.with_bots and [" · ", h.b[_("With bots")]]],
        ],
        button(_("Replay"), go("table", table=game.id, step="0"))
        if game.summary
        else button(_("Correct", "a result"), go("record", id=game.id)),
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
            h.p[_("Is {one} really {other}?", one=one, other=other)],
            button(
                _("Merge"),
                act("merge", one.name, other.name),
                name=_("Merge {name}", name=one.name),
            ),
        ]
        for one, other in spellings.alike(played)
    ]
    merged = [
        h.li[
            words.merged(m),
            button(_("Undo"), act("unmerge", key), name=_("Undo {name}", name=m.spelling)),
        ]
        for key, m in reversed(visit.store.history.merges.standing().items())
    ]
    return h.section(".card.stack")[
        h.p[words.MERGING],
        choices(_("This name"), first),
        bool(second) and choices(_("is really"), second),
        bool(alike) and [h.h3[_("Names that look alike")], h.ul(".league-list")[alike]],
        bool(merged) and [h.h3[_("Merged")], h.ul(".league-list")[merged]],
    ]


def _figures(label: str, heads: Sequence[str], rows: Iterable[Sequence[Node]]) -> Node:
    return h.table(".figures", aria_label=label)[
        h.tr[[h.th(scope="col")[head] for head in heads]],
        [h.tr[h.th(scope="row")[first], [h.td[cell] for cell in cells]] for first, *cells in rows],
    ]
