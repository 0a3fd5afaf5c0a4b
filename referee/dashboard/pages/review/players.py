"""One player's part of a review."""

import htpy as h
from htpy import Node

from referee.core.dice import FACES
from referee.core.odds import percent
from referee.dashboard.parts.parts import button, colours, die_face
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import go
from referee.review import words
from referee.review.report import Account, Decision, Review, Rolls
from referee.store.games import SavedGame
from referee.text import Message, _
from referee.text.figures import number


def player(saved: SavedGame, found: Review, seat: int) -> Node:
    match, who = saved.match, saved.match.standings[seat]
    has_won = match.outcome is not None and seat in match.outcome.winners
    return h.section(".card.stack", style=colours(who.colour))[
        h.header[
            picture(who.symbol, match.setup.content),
            h.h2(".clip")[who.name],
            h.b[number(who.score), h.span(".unseen")[f" {match.game.score_unit}"]],
            has_won and picture("common/trophy", alt=_("Winner")),
        ],
        _chances(found, seat),
        bool(found.accounts) and [_account(found, seat), _decisions(saved, found, seat)],
        [_dice(rolls) for rolls in found.dice if rolls.seat == seat],
    ]


def _chances(found: Review, seat: int) -> Node:
    if not (chances := [point.chances[seat] for point in found.chart if max(point.chances) < 1]):
        return None
    line = Message("Began with a {first} chance, which ranged from {low} to {high}.")
    low, high = percent(min(chances)), percent(max(chances))
    return h.p[line.having(first=percent(chances[0]), low=low, high=high)]


def _parts(account: Account) -> dict[str, float]:
    parts = {
        _("Own decisions"): account.own_decisions,
        _("Rivals’ decisions"): account.rivals_decisions,
        _("Luck"): account.luck,
    }
    return parts | (
        {_("Corrections"): account.corrections} if round(account.corrections, 2) else {}
    )


def _account(found: Review, seat: int) -> Node:
    widest = max(0.5, *(abs(part) for each in found.accounts for part in _parts(each).values()))
    return h.dl(".account")[
        [
            [
                h.dt[label],
                h.dd[h.i(class_={"loss": part < 0}, style=f"width:{50 * abs(part) / widest:.1f}%")],
                h.dd[words.points(part)],
            ]
            for label, part in _parts(found.accounts[seat]).items()
        ]
    ]


def _decisions(saved: SavedGame, found: Review, seat: int) -> Node:
    table, is_person = saved.id, seat not in saved.match.computers
    best, costliest = found.best(seat), found.costliest(seat)
    return [
        h.p(".accuracy")[words.accuracy_line(found, seat)],
        bool(best) and [h.h3[_("Best")], [_decision(table, each) for each in best]],
        bool(costliest)
        and [h.h3[_("Costliest")], [_decision(table, each, is_person) for each in costliest]],
    ]


def _decision(table: str, decision: Decision, may_retry: bool = False) -> Node:
    """It opens the replay just before the move."""
    place = {"table": table, "step": str(decision.entry - 1), "moves": str(decision.moves)}
    told = h.button(go("table", **place), class_="btn decision")[
        h.b(class_={"loss": decision.gain < 0})[words.points(decision.gain)],
        h.span[f"{decision.played}. ", h.small[words.comparison(decision)]],
    ]
    return [told, may_retry and button(_("Try it again"), go("retry", **place), "quiet")]


def _dice(rolls: Rolls) -> Node:
    most = max(rolls.faces)
    columns = [
        h.span[h.small[str(times)], h.i(style=f"height:{24 * times / most:.0f}px"), die_face(face)]
        for face, times in zip(FACES, rolls.faces, strict=True)
    ]
    return h.div(class_=f"rolls {rolls.verdict}")[
        h.div(aria_hidden="true")[columns], h.p[words.dice_line(rolls)]
    ]
