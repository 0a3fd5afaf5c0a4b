"""Choose a game, its parts and options; see the sheets; download them."""

from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from printables.catalogue import all_parts
from printables.errors import PrintError
from printables.kit import Job, Kit
from printables.kits import get_kit
from printables.options import Options
from printables.plan import Plan, plan
from referee.core.words import listed
from referee.dashboard.frame.parts import button, choices, page_header
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.taps import Tap, go
from referee.dashboard.frame.visit import Frame, Page, Visit
from referee.dashboard.printing import controls, preview
from referee.dashboard.printing.files import Files, Work
from referee.dashboard.printing.order import Order, printer_settings, remember_printer
from referee.games import all_games


def _order(visit: Visit, kit: Kit[Any]) -> Order:
    subject = " ".join(visit.params.get(name, "") for name in ("edition", "table"))
    order = visit.room.kept(
        visit.device, f"print {kit.game.id} {subject}", lambda: Order(Options())
    )
    order.options = replace(order.options, **printer_settings(visit))
    return order


def _take(visit: Visit, tap: Tap) -> None:
    kit, whole, _ = _subject(visit)
    order = _order(visit, kit)
    before = order.options
    order.update(tap, kit, replace(whole, options=before))
    if order.options != before:
        remember_printer(visit, order.options)


def _frame(visit: Visit) -> Frame:
    kit, whole, moment = _subject(visit)
    work = visit.room.kept(
        visit.device, "printing", lambda: Work(visit.room.changes, visit.device.id)
    )
    order, files = _order(visit, kit), Files(work, kit, whole, moment)
    whole = replace(whole, options=order.options)
    job = order.job(kit, whole)
    sheets, trouble = None, files.trouble(job) if job else ""
    try:
        sheets = plan(kit, job) if job else None
    except PrintError as error:
        trouble = str(error)
    cover = controls.card_picker(kit, whole, order) if visit.dialog else None
    page = h.main(".page.print", inert=cover is not None)[
        page_header("Print", "common/printer"),
        _which(visit, kit, whole),
        h.div(".columns")[
            _result(sheets, order, files, trouble),
            h.div(".stack")[
                controls.printer(kit, whole, files),
                controls.parts(kit, whole, order, preview.first_sheets(sheets) if sheets else {}),
                controls.other_files(kit, job, files) if job else None,
            ],
        ],
    ]
    return Frame([page, preview.progress(work), cover], follows=work.topic)


PAGE = Page(_frame, _take)


def _subject(visit: Visit) -> tuple[Kit[Any], Job[Any], str]:
    if table := visit.params.get("table"):
        saved = visit.store.games.load(table)
        match, moment = saved.match, f"{table} {saved.revision}"
        # Anyone may pick a sheet off the printer, so it shows what an onlooker knows.
        view = match.game.view(match.state, None)
        return get_kit(match.game.id), Job(match.setup.content, view=view), moment
    content = visit.room.library.content(visit.game.id, visit.params.get("edition", ""))
    return get_kit(visit.game.id), Job(content), ""


def _which(visit: Visit, kit: Kit[Any], job: Job[Any]) -> Node:
    game = kit.game
    if job.view is not None:
        names = listed([player.name for player in game.standings(job.view)])
        filled_in = any(part.filled_in for part in all_parts(kit, job))
        whose = f", as it stands for {names}. No secret is printed." if filled_in else ""
        return h.div(".row")[
            button("‹ Back to the game", go("table", table=visit.params["table"])),
            h.p(".whose")[h.b[game.title], whose],
        ]
    editions, edition = visit.room.library.names(game.id), visit.params.get("edition", "")
    offered = [
        (name or "Built-in", go("print", game=game.id, edition=name), name == edition)
        for name in ("", *editions)
    ]
    return [
        h.div(".row.games", role="group", aria_label="Game")[
            [
                button([picture(g.picture), g.title], go("print", game=g.id), pressed=g is game)
                for g in all_games()
            ]
        ],
        bool(editions) and choices("Edition", offered),
    ]


def _result(sheets: Plan | None, order: Order, files: Files, trouble: str) -> Node:
    return h.section(".card.stack.result", aria_label="Preview")[
        h.p(".refusal", role="alert")[trouble],
        sheets and [preview.summary(sheets, files), preview.viewer(sheets, files, order.sheet)],
        not (sheets or trouble) and h.p["Nothing is chosen yet. Pick from “What to print”."],
    ]
