"""What the league says."""

from collections.abc import Sequence
from datetime import date

import htpy as h
from htpy import Node

from referee.core.words import count, listed, number, ordinal
from referee.dashboard.pages.league.choices import GAMES, Choices
from referee.dashboard.parts.pictures import picture
from referee.league.results import Result
from referee.league.standings import START, Line, Standings
from referee.store.merges import Merge

RATINGS = (
    f"Everyone starts at {START} with the first of these games. Finishing ahead of a strong player "
    "earns most. A rating is cautious, so it also climbs as more games bear it out."
)
RIVALS = "Every game that two players shared counts, whoever won it."
MERGING = "If one person has played under two names, merge them. That changes no saved game."
_LATELY = 5
_MOST_LEADERS = 3


def signed(change: int) -> str:
    return "+" * (change > 0) + number(change)


def lately(line: Line) -> str:
    return " ".join(ordinal(step.place) for step in line.steps[-_LATELY:])


def title(game: Result) -> str:
    return GAMES.get(game.game, game.game)


def finish(game: Result, table: Standings) -> str:
    return " · ".join(
        f"{ordinal(each.place)} {table.lines[each.who].label}{' (left)' * each.left}"
        for each in game.placings
    )


def merged(merge: Merge) -> Node:
    return h.p[h.b[merge.spelling], " counts as ", h.b[merge.into]]


def headline(table: Standings) -> Node:
    """Who leads, and over which games."""
    people = [line for line in table.lines.values() if line.rank]
    leaders = [line.name for line in people if line.rank == 1]
    if len(leaders) == 1 and len(people) > 1:
        lead = f"{leaders[0]} leads {people[1].name} by {people[0].rating - people[1].rating}"
    elif len(leaders) == 1:
        lead = f"{leaders[0]} is rated {number(people[0].rating)}"
    else:
        few = 0 < len(leaders) <= _MOST_LEADERS
        lead = f"{listed(leaders) if few else count(len(leaders), 'player')} share the lead"
    days = dict.fromkeys(day(table.games[end].finished) for end in (0, -1))
    facts = [count(len(table.games), "game"), " to ".join(days)]
    if with_bots := sum(game.with_bots for game in table.games):
        facts.append(f"{with_bots} with bots")
    return h.div(".lead")[
        picture("common/trophy"), h.div[h.h2[lead], h.p(".soft")[" · ".join(facts)]]
    ]


def why_none(chosen: Choices, games: Sequence[Result]) -> str:
    """For choices that leave no game."""
    first, last = chosen.days(date.today())
    if first > last:
        return "The first day is after the last day."
    if chosen.changed(bots=True).among(games):
        return "Only games with bots fit these choices, and those are left out."
    if chosen.changed(bots=True, span="all").among(games):
        return "No such game was finished on those days."
    return f"Nobody has finished a game of {GAMES.get(chosen.game, 'that')} yet."


def day(seconds: float) -> str:
    when = date.fromtimestamp(seconds)
    return f"{when.day} {when:%b %Y}"
