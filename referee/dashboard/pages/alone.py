"""Playing alone: today's special, and a ladder for each game."""

from datetime import date
from typing import Any

import htpy as h
from htpy import Node

from referee.core.characters import CHARACTERS, Character
from referee.core.game import Game
from referee.dashboard.parts.parts import button, page_header, row, text_field
from referee.dashboard.parts.pictures import picture, picture_url
from referee.dashboard.parts.poster import INK, image, poster, text
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.experts import habit_at
from referee.games import get_game
from referee.play.alone import COOK, games_alone, special_of, start_rung, start_special
from referee.play.feats import Feats, Try
from referee.text import Message, _
from referee.text.dates import day_in_full

_AT_THE_TOP = {
    "spork": Message("Plays by the book, and never slips."),
    "toastbot": Message("The expert itself. Good luck."),
}
_FAIR_PLAY = Message(
    "A suggestion, a correction, or undoing a roll or a draw marks a game as assisted. It then "
    "earns no rung, streak or rating."
)


def _frame(visit: Visit) -> Frame:
    feats = Feats(visit.store.history)
    page = h.main(".page.alone")[
        page_header(_("Playing alone"), "common/ladder"),
        _special(feats, date.today()),
        [_ladder(game, feats.beaten(game.id)) for game in games_alone()],
        h.section(".card.stack")[
            h.h2[_("Your name")],
            text_field("name", _("Your name"), feats.name),
            h.p(".soft")[_FAIR_PLAY],
        ],
    ]
    return Frame(page)


def _take(visit: Visit, tap: Tap) -> None:
    name = tap.fields.get("name", "").strip()
    if tap.action == "special":
        visit.go("table", table=start_special(visit.store, date.today(), name))
    elif tap.action == "rung":
        visit.go("table", table=start_rung(visit.store, get_game(tap.text()), tap.text(1), name))


PAGE = Page(_frame, _take)


def _special(feats: Feats, today: date) -> Node:
    game, made, streak = special_of(today), feats.scored_try(today), feats.streak(today)
    if made is None:
        state = _(
            "Everyone gets the same deal and dice today. Your first try is the one that counts."
        )
        buttons = [button(_("Play today’s special"), act("special"), "primary")]
    elif not made.summary.ending:
        state = _("Your scored try is under way.")
        buttons = [button(_("Carry on"), go("table", table=made.table), "primary")]
    else:
        state = _("{result}. There is a new one tomorrow.", result=_result(made))
        share = act("share", f"food-court-special-{today}.png")
        buttons = [
            button(_("Save or share it"), share, "primary"),
            button(_("Practise"), act("special")),
        ]
    return h.section(".card.special")[
        _card(made, today, streak) if made and made.summary.ending else picture("common/special"),
        h.div(".stack")[
            h.h2[_("Today’s special: {game}", game=game.title)],
            h.p[_("Against {name}.", name=COOK.name), " ", state],
            bool(streak) and h.b[_("Your streak: {n:# day|# days}.", n=streak)],
            row(*buttons),
        ],
    ]


def _result(made: Try) -> str:
    mine, theirs = made.summary.players[:2]
    if made.is_conceded:
        return _("Conceded")
    if made.is_won:
        result = _("Won, {mine} to {theirs}", mine=mine.score, theirs=theirs.score)
    elif theirs.won and not mine.won:
        result = _("Lost, {mine} to {theirs}", mine=mine.score, theirs=theirs.score)
    else:
        result = _("Drew, {mine} to {theirs}", mine=mine.score, theirs=theirs.score)
    return _("{result}, assisted", result=result) if made.summary.assisted else result


def _card(made: Try, day: date, streak: int) -> Node:
    """It shows no card, die or move."""
    game, result = get_game(made.game), _result(made)
    who = _("{name} against {rival}", name=made.summary.players[0].name, rival=COOK.name)
    run = _("Streak: {n:# day|# days}", n=streak)
    return poster(
        result,
        "common/special",
        _("Today’s special"),
        f"{game.title} · {day_in_full(day)}",
        game.picture,
        image(picture_url(COOK.picture), 850, 210, 310),
        text(who, 44, 280, 44, 780, INK),
        text(result, 44, 400, 92, 780, INK, "display"),
        text(str(game.length_in_words(made.summary.length)), 44, 470, 44, 780, INK),
        bool(streak) and text(run, 44, 586, 48, 780, INK, "display"),
    )


def _ladder(game: Game[Any, Any], beaten: int) -> Node:
    rungs = [_rung(game, each, nth - beaten) for nth, each in enumerate(CHARACTERS)]
    return h.section(".card.stack", aria_label=_("The ladder in {game}", game=game.title))[
        h.h2[game.title, h.small(".soft")[" ", _("{n} of {all} beaten", n=beaten, all=len(rungs))]],
        h.div(".ladder")[rungs],
    ]


def _rung(game: Game[Any, Any], rival: Character, above: int) -> Node:
    """`above` counts from the next one to beat."""
    style = habit_at(game, rival.id).words or _AT_THE_TOP[rival.id]
    label = [picture(rival.picture), h.b["✓ " * (above < 0), rival.name], h.small[style]]
    tap = act("rung", game.id, rival.id) if above <= 0 else None
    return button(label, tap, "rung" + " primary" * (not above))
