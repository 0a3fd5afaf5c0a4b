"""What the league says."""

from collections.abc import Sequence
from datetime import date

import htpy as h
from htpy import Node

from referee.dashboard.pages.league.choices import GAMES, Choices
from referee.dashboard.parts.pictures import picture
from referee.league.results import Result
from referee.league.standings import START, Line, Standings
from referee.store.merges import Merge
from referee.text import Message, Text, _, dates
from referee.text.figures import number, ordinal

RATINGS = Message(
    "Everyone starts at {start} with the first of these games. Finishing ahead of a strong player "
    "earns most. A rating is cautious, so it also climbs as more games bear it out.",
    start=START,
)
RIVALS = Message("Every game that two players shared counts, whoever won it.")
MERGING = Message(
    "If one person has played under two names, merge them. That changes no saved game."
)
_LATELY = 5
_MOST_LEADERS = 3


def signed(change: int) -> str:
    return "+" * (change > 0) + number(change)


def lately(line: Line) -> str:
    return " ".join(ordinal(step.place) for step in line.steps[-_LATELY:])


def title(game: Result) -> Text:
    return GAMES.get(game.game, game.game)


def finish(game: Result, table: Standings) -> str:
    return " · ".join(
        _("{name} (left)", name=placed) if each.left else placed
        for each in game.placings
        for placed in [f"{ordinal(each.place)} {table.lines[each.who].label}"]
    )


def merged(merge: Merge) -> Node:
    return h.p[h.b[merge.spelling], " ", _("counts as", "between two names"), " ", h.b[merge.into]]


def headline(table: Standings) -> Node:
    """Who leads, and over which games."""
    people = [line for line in table.lines.values() if line.rank]
    leaders = [line.name for line in people if line.rank == 1]
    if len(leaders) == 1 and len(people) > 1:
        gap = people[0].rating - people[1].rating
        lead = _("{name} leads {rival} by {gap}", name=leaders[0], rival=people[1].name, gap=gap)
    elif len(leaders) == 1:
        lead = _("{name} is rated {rating}", name=leaders[0], rating=people[0].rating)
    elif 0 < len(leaders) <= _MOST_LEADERS:
        lead = _("{names} share the lead", names=leaders)
    else:
        lead = _("{n} players share the lead", n=len(leaders))
    first, last = (day(table.games[end].finished) for end in (0, -1))
    days = first if first == last else _("{first} to {last}", "days", first=first, last=last)
    facts = [_("{n:# game|# games}", n=len(table.games)), days]
    if with_bots := sum(game.with_bots for game in table.games):
        facts.append(_("{n} with bots", n=with_bots))
    return h.div(".lead")[
        picture("common/trophy"), h.div[h.h2[lead], h.p(".soft")[" · ".join(facts)]]
    ]


def why_none(chosen: Choices, games: Sequence[Result]) -> str:
    """For choices that leave no game."""
    first, last = chosen.days(date.today())
    if first > last:
        return _("The first day is after the last day.")
    if chosen.changed(bots=True).among(games):
        return _("Only games with bots fit these choices, and those are left out.")
    if chosen.changed(bots=True, span="all").among(games):
        return _("No such game was finished on those days.")
    return _("Nobody has finished a game of {game} yet.", game=GAMES.get(chosen.game, chosen.game))


def day(seconds: float) -> str:
    return str(dates.day(date.fromtimestamp(seconds)))
