"""Pages that need no game in progress: the rules, and the calculators."""

import htpy as h

from referee.dashboard.frame.parts import button, row
from referee.dashboard.frame.rules import rule_dialog, rulebook
from referee.dashboard.frame.surface import page_header, show
from referee.dashboard.frame.taps import Tap, go
from referee.dashboard.frame.visit import Visit
from referee.dashboard.screens import get_screen
from referee.games import all_games


def rules_page(visit: Visit) -> None:
    game = visit.game
    book = rulebook(game, visit.court.library.content(game.id, ""), {})
    start = button("New game", go("new", game=game.id), "primary")
    header = page_header(f"{game.title}: rules", game.picture, start)
    show(visit, h.main(".page")[header, h.div(".card.stack")[book]])


def calculator_page(visit: Visit) -> None:
    game = visit.game
    content = visit.court.library.content(game.id, visit.params.get("edition", ""))
    draft = visit.draft(f"calculator {game.id}")

    def on_tap(tap: Tap) -> None:
        draft["pick"] = tuple(tap.args)

    cover = None
    match visit.dialog:
        case ("rule", str(ids)):
            cover = rule_dialog(game, ids.split(), {}, go("rules", game=game.id))
    page = h.main(".page", inert=cover is not None)[
        page_header("Calculator", game.picture),
        row([button(g.title, go("calculator", game=g.id), pressed=g is game) for g in all_games()]),
        h.div(class_=f"calculator {game.id}", aria_live="polite")[
            get_screen(game.id).calculator(content, draft.get("pick", ()))
        ],
    ]
    show(visit, [page, cover], on_tap)
