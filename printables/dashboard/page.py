"""Choose a game, its parts and options; see the sheets; download them."""

from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

import htpy as h
import streamlit as st
from htpy import Node
from markupsafe import Markup

from printables.catalogue import all_parts
from printables.dashboard import controls, preview
from printables.dashboard.order import Order, printer_settings, remember_printer
from printables.dashboard.press import Press, Work
from printables.errors import PrintError
from printables.kit import Job, Kit
from printables.kits import get_kit
from printables.options import Options
from printables.plan import Plan, plan
from referee.core.words import listed
from referee.dashboard.frame.parts import button, choices
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.surface import page_header, show
from referee.dashboard.frame.taps import Tap, go
from referee.dashboard.frame.visit import Visit
from referee.games import all_games


def print_page(visit: Visit) -> None:
    kit, whole, moment = _subject(visit)
    pulse = visit.court.pulse
    work: Work = visit.draft("printing").setdefault("work", Work(pulse, visit.device.id))
    live, press = (work.channel, pulse.stamp(work.channel)), Press(work, kit, whole, moment)
    subject = " ".join(visit.params.get(name, "") for name in ("edition", "table"))
    order: Order = visit.draft(f"print {kit.game.id} {subject}").setdefault(
        "order", Order(Options())
    )
    order.options = replace(order.options, **printer_settings(visit, st.context.locale))
    whole = replace(whole, options=order.options)

    def on_tap(tap: Tap) -> None:
        order.update(tap, kit, whole)
        if order.options != whole.options:
            remember_printer(visit, order.options)

    job = order.job(kit, whole)
    sheets, trouble = None, press.trouble(job) if job else ""
    try:
        sheets = plan(kit, job) if job else None
    except PrintError as error:
        trouble = str(error)
    cover = controls.card_picker(kit, whole, order) if visit.dialog else None
    page = h.main(".page.print", inert=cover is not None)[
        page_header("Print", "common/printer"),
        _which(visit, kit, whole),
        h.div(".columns")[
            _result(sheets, order, press, trouble),
            h.div(".stack")[
                controls.printer(kit, whole, press),
                controls.parts(kit, whole, order, preview.first_sheets(sheets) if sheets else {}),
                controls.other_files(kit, job, press) if job else None,
            ],
        ],
    ]
    show(visit, [_style(), page, preview.progress(work), cover], on_tap, live=live)


def _subject(visit: Visit) -> tuple[Kit[Any], Job[Any], str]:
    if table := visit.params.get("table"):
        saved = visit.store.games.load(table)
        match, moment = saved.match, f"{table} {saved.revision}"
        # Anyone may pick a sheet off the printer, so it shows what an onlooker knows.
        view = match.game.view(match.state, None)
        return get_kit(match.game.id), Job(match.setup.content, view=view), moment
    content = visit.court.library.content(visit.game.id, visit.params.get("edition", ""))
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
    editions, edition = visit.court.library.names(game.id), visit.params.get("edition", "")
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


def _result(sheets: Plan | None, order: Order, press: Press, trouble: str) -> Node:
    return h.section(".card.stack.result", aria_label="Preview")[
        h.p(".refusal", role="alert")[trouble],
        sheets and [preview.summary(sheets, press), preview.viewer(sheets, press, order.sheet)],
        not (sheets or trouble) and h.p["Nothing is chosen yet. Pick from “What to print”."],
    ]


@cache
def _style() -> Node:
    return h.style[Markup((files("printables.dashboard") / "print.css").read_text("utf-8"))]
