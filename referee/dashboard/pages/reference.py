"""Pages that need no game in progress: the rules, and the calculators."""

import htpy as h

from referee.dashboard.games import get_screen
from referee.dashboard.parts.parts import button, page_header, row
from referee.dashboard.parts.rules import Reader
from referee.dashboard.parts.taps import Tap, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.games import all_games
from referee.play.drafts import Draft, Pick
from referee.text import _


class CalculatorDraft(Draft):
    pick: Pick = ()


def _rules(visit: Visit) -> Frame:
    game = visit.game
    content = visit.room.library.content(game.id, visit.params.get("edition", ""))
    book = Reader(game, content, {}).to_learn()
    start = button(_("New game"), go("new", game=game.id), "primary")
    header = page_header(_("{game}: rules", game=game.title), game.picture, start)
    return Frame(h.main(".page")[header, h.div(".card.stack")[book]])


def _calculator(visit: Visit) -> Frame:
    game = visit.game
    content = visit.room.library.content(game.id, visit.params.get("edition", ""))
    draft = visit.draft(f"calculator {game.id}", CalculatorDraft)
    cover = None
    match visit.dialog:
        case ("rule", str(ids)):
            cover = Reader(game, content, {}).why(ids.split(), go("rules", game=game.id))
    page = h.main(".page", inert=cover is not None)[
        page_header(_("Calculator"), game.picture),
        row([button(g.title, go("calculator", game=g.id), pressed=g is game) for g in all_games()]),
        h.div(class_=f"calculator {game.id}", aria_live="polite")[
            get_screen(game.id).calculator(content, draft.pick)
        ],
    ]
    return Frame([page, cover])


def _calculate(visit: Visit, tap: Tap) -> None:
    visit.keep(f"calculator {visit.game.id}", CalculatorDraft(pick=tuple(tap.args)))


RULES_PAGE = Page(_rules)
CALCULATOR_PAGE = Page(_calculator, _calculate)
