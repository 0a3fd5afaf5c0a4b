"""Choose a game, its parts and options; see the sheets; download them."""

from typing import Any

import htpy as h
from htpy import Node

from printables.catalogue import all_parts
from printables.errors import PrintError
from printables.kit import Job, Kit
from printables.kits import get_kit
from printables.options import Options
from referee.core.game import Game
from referee.core.setup import Setup
from referee.dashboard.pages.printed_kits import remember
from referee.dashboard.pages.printing import controls, preview
from referee.dashboard.pages.printing.files import Files, Work
from referee.dashboard.pages.printing.order import Order
from referee.dashboard.parts.edition_notes import edition_notes
from referee.dashboard.parts.parts import button, choices, page_header
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Tap, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.games import all_games
from referee.text import Message, _

_WAYS_ROUND = Message("To print the rest, leave that part out under “Choose the parts”.")


def _order(visit: Visit, kit: Kit[Any], job: Job[Any]) -> Order:
    subject = " ".join(visit.params.get(name, "") for name in ("edition", "table"))
    order = visit.room.kept(visit.device, f"print {kit.game.id} {subject}", Order)
    order.printer.recall(visit, kit.game.id)
    if job.view is None:
        order.tonight.meet(kit.game, job.content)
    return order


def _take(visit: Visit, tap: Tap) -> None:
    kit, subject, _revision = _subject(visit)
    order = _order(visit, kit, subject)
    order.update(tap, kit, subject)
    order.printer.update(visit, kit.game.id, tap)
    if tap.action == "printed":
        remember(visit, kit.game.id, tap.text())


def _frame(visit: Visit) -> Frame:
    kit, subject, revision = _subject(visit)
    work = visit.room.kept(
        visit.device, "printing", lambda: Work(visit.room.changes, visit.device.id)
    )
    order, files = _order(visit, kit, subject), Files(work, kit, subject, revision)
    whole = order.whole(kit, subject)
    try:
        result, more = _ordered(kit, whole, order, files)
        cover = controls.card_picker(kit, whole, order) if visit.dialog else None
    except PrintError as error:
        # Not even the parts can be listed. Another game, edition or table can still be chosen.
        result, more, cover = _refusal(str(error)), None, None
    page = h.main(".page.print", inert=cover is not None)[
        page_header(_("Print"), "common/printer"),
        _which(visit, kit, whole),
        h.div(".order")[
            subject.view is None and order.tonight.card(kit.game, subject.content),
            h.section(".card.stack.result", aria_label=_("Preview"))[result],
            h.div(".stack.rest")[more],
        ],
    ]
    return Frame([page, preview.progress(work), cover], follows=work.topic)


def _ordered(kit: Kit[Any], whole: Job[Any], order: Order, files: Files) -> tuple[Node, Node]:
    """What will be printed, and the choices that go under the first ones."""
    job, outline, zips = order.job(kit, whole), None, None
    result: Node = h.p[_("Nothing is chosen yet. Pick from “Choose the parts”.")]
    try:
        if job:
            outline = files.outline(job)
            asks = outline.duplex and not order.printer.is_known
            result = [
                h.p(".refusal", role="alert")[files.failure(job)],
                preview.for_whom(kit, job),
                (preview.question if asks else preview.summary)(job, outline, files),
                preview.viewer(job, outline, files, order.sheet),
            ]
            zips = controls.other_files(job, outline.zips, files)
    except PrintError as error:
        way_round = not order.reprints.copies and h.p[_WAYS_ROUND]
        outline, result = None, [_refusal(str(error)), way_round]
    gone = [_("“{name}”", name=name) for name in order.reprints.gone]
    lost = (
        bool(gone)
        and h.p(".refusal", role="alert")[_("No longer there to reprint: {cards}.", cards=gone)]
    )
    return [lost, result], [
        controls.printer(kit, whole, files, order.printer.is_known),
        controls.parts(kit, whole, order, outline.starts if outline else {}),
        zips,
    ]


def _refusal(trouble: str) -> Node:
    return [h.h2[_("This cannot be printed")], h.p(".refusal", role="alert")[trouble]]


PAGE = Page(_frame, _take)


def _subject(visit: Visit) -> tuple[Kit[Any], Job[Any], str]:
    if table := visit.params.get("table"):
        saved = visit.store.games.load(table)
        match, revision = saved.match, f"{table} {saved.revision}"
        # Anyone may pick a sheet off the printer, so it shows what an onlooker knows.
        view = match.game.view(match.state, None)
        return (
            get_kit(match.game.id),
            Job(match.setup.content, _at_table(match.game, match.setup), view),
            revision,
        )
    content = visit.room.library.content(visit.game.id, visit.params.get("edition", ""))
    return get_kit(visit.game.id), Job(content), ""


def _at_table(game: Game[Any, Any], setup: Setup[Any]) -> Options:
    """Only sides that are chosen openly: a preset army may be a secret."""
    rules, players = setup.house_rules, setup.players
    sides = tuple(p.side for p in players if p.side and game.picks_sides(rules))
    return Options(players=len(players), sides=sides, house_rules=tuple(rules.items()))


def _which(visit: Visit, kit: Kit[Any], job: Job[Any]) -> Node:
    game = kit.game
    if job.view is not None:
        names = [player.name for player in game.standings(job.view)]
        filled_in = any(part.filled_in for part in all_parts(kit, job))
        whose = _(
            "as it stands for {names}. No secret is printed.", "after a game’s title", names=names
        )
        return h.div(".row")[
            button(_("‹ Back to the game"), go("table", table=visit.params["table"])),
            h.p(".whose")[h.b[game.title], filled_in and f", {whose}"],
        ]
    editions, edition = visit.room.library.names(game.id), visit.params.get("edition", "")
    offered = [
        (name or _("Built-in"), go("print", game=game.id, edition=name), name == edition)
        for name in ("", *editions)
    ]
    return [
        h.div(".row.games", role="group", aria_label=_("Game", "which of the three"))[
            [
                button([picture(g.picture), g.title], go("print", game=g.id), pressed=g is game)
                for g in all_games()
            ]
        ],
        bool(editions) and choices(_("Edition"), offered),
        edition_notes(visit),
    ]
