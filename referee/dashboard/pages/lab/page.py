"""Choose a game and house rules, and watch bots play it many times."""

from functools import partial

import htpy as h
from htpy import Node

from referee.core.content import Content
from referee.dashboard.pages.lab.choices import SIZES, Choices, offered
from referee.dashboard.pages.lab.results import results
from referee.dashboard.parts.edition_notes import edition_notes
from referee.dashboard.parts.parts import button, choices, page_header, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.settings import edition_choice, house_rules
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.editions.faults import EditionError
from referee.games import all_games, get_game
from referee.lab.background import Run
from referee.play.room import Device, Room

TOPIC = "lab"
"""Told when a run has more to show, or an edition changes."""
_SLOW_BOT = "expert"


def choices_of(room: Room, device: Device, game_id: str) -> Choices:
    return room.kept(device, f"lab {game_id}", lambda: Choices(get_game(game_id)))


def _take(visit: Visit, tap: Tap) -> None:
    game, room, edition = visit.game, visit.room, visit.params.get("edition", "")
    chosen = choices_of(room, visit.device, game.id)
    chosen.update(tap)
    if tap.action == "edition":
        visit.go("lab", game=game.id, edition=tap.text())
    if chosen.run and tap.action in ("run", "stop"):
        chosen.run.stop()
    if tap.action == "run":
        # An edition is measured beside the built-in one, on the same seeds.
        contents = [room.library.content(game.id, name) for name in dict.fromkeys((edition, ""))]
        experiments = [chosen.experiment(each) for each in contents]
        chosen.run = Run(experiments, partial(room.changes.tell, TOPIC))


def _frame(visit: Visit) -> Frame:
    game, library, edition = visit.game, visit.room.library, visit.params.get("edition", "")
    chosen, refusal = choices_of(visit.room, visit.device, game.id), None
    try:
        content = library.content(game.id, edition)
    except EditionError as error:
        # Typing “14” in another tab passes through “1”, so the page waits for it to be put right.
        content, refusal = library.content(game.id, ""), error
    run = None if refusal else chosen.run
    findings = results(run, chosen.out_of_date(content)) if run else _invitation()
    edit = button("Edit this edition", go("editions", edition=edition))
    page = h.main(".page")[
        page_header("Balance lab", "common/lab", edition in library.all_names() and edit),
        row([button(g.title, go("lab", game=g.id), pressed=g is game) for g in all_games()]),
        h.div(".lab")[
            _settings(chosen, content, _editions(visit), can_run=not refusal),
            _refused(refusal) if refusal else findings,
        ],
    ]
    charts = f"{game.id} {id(run)} {run.progress[0]}" if run else ""
    return Frame(page, {}, TOPIC, "The run is over." if run and run.is_over else "", charts)


PAGE = Page(_frame, _take)


def _editions(visit: Visit) -> Node:
    """Those that can be played, and the chosen one."""
    library, name = visit.room.library, visit.params.get("edition", "")
    names = library.names(visit.game.id)
    if name not in names and name in library.all_names():
        names.append(name)
    return [edition_choice(names, name), edition_notes(visit)]


def _settings(chosen: Choices, content: Content, editions: Node, can_run: bool) -> Node:
    is_running = chosen.run is not None and not chosen.run.is_over
    seats = chosen.game.seats
    return h.section(".card.stack", aria_label="Experiment")[
        editions,
        choices("Players", [(str(n), act("players", n), n == chosen.players) for n in seats]),
        choices("Games", [(f"{n:,}", act("games", n), n == chosen.games) for n in SIZES]),
        choices("Bots", [(b.title(), act("bot", b), b == chosen.bot) for b in chosen.bots]),
        chosen.bot == _SLOW_BOT
        and h.small(".soft")["The expert thinks far longer than the others. Try 100 games first."],
        house_rules(offered(chosen.game), chosen.settings(content), chosen.obstacle),
        button("Stop", act("stop"), "start")
        if is_running
        else button("Simulate", act("run") if can_run else None, "primary start"),
    ]


def _refused(error: EditionError) -> Node:
    return h.section(".card.stack", role="status")[
        h.h2["Not playable yet"], [h.p[line.strip()] for line in str(error).split("\n")]
    ]


def _invitation() -> Node:
    return h.section(".card.stack.sorry")[
        picture("common/lab"),
        h.h2["Is it fair? Will it end before bedtime?"],
        h.p[
            "Bots play the game over and over, through the same rules as your table. "
            "Games in progress carry on meanwhile."
        ],
    ]
