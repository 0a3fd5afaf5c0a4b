"""Choose a game and house rules, and watch bots play it many times."""

import htpy as h
from htpy import Node

from referee.core.content import Content
from referee.dashboard.pages.lab.bench import TOPIC, Bench
from referee.dashboard.pages.lab.choices import SIZES, Choices, offered
from referee.dashboard.pages.lab.results import shown
from referee.dashboard.parts.edition_notes import edition_notes
from referee.dashboard.parts.parts import button, choices, page_header, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.settings import edition_choice, house_rules
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.editions.faults import EditionError
from referee.games import all_games, get_game

_SLOW_BOT = "expert"


def _take(visit: Visit, tap: Tap) -> None:
    bench = Bench.of(visit.room, visit.device, visit.game.id)
    bench.choose(bench.choices.after(tap))
    if tap.action == "edition":
        visit.go("lab", game=visit.game.id, edition=tap.text())
    elif tap.action == "stop":
        bench.stop()
    elif tap.action == "run":
        bench.start(visit.params.get("edition", ""))
    elif tap.action == "game":
        _resume(visit, tap.text())


def _resume(visit: Visit, game_id: str) -> None:
    """Opens on the edition that the game's results are of, if that is still here."""
    edition = Bench.of(visit.room, visit.device, get_game(game_id).id).results.source
    is_here = edition in visit.room.library.names(game_id)
    visit.go("lab", game=game_id, edition=edition if is_here else "")


def _latest(visit: Visit) -> str:
    """The game that is running, or else the one that ran last."""
    benches = {g.id: Bench.of(visit.room, visit.device, g.id) for g in all_games()}
    return max(benches, key=lambda g: (benches[g].is_running, benches[g].results.began))


def _frame(visit: Visit) -> Frame:
    if not visit.params.keys() & {"game", "edition"}:
        _resume(visit, _latest(visit))
    game, library, edition = visit.game, visit.room.library, visit.params.get("edition", "")
    bench, refusal = Bench.of(visit.room, visit.device, game.id), None
    chosen, is_running, results = bench.choices, bench.is_running, bench.results
    try:
        content = library.content(game.id, edition)
    except EditionError as error:
        # Typing “14” in another tab passes through “1”, so the page waits for it to be put right.
        content, refusal = library.content(game.id, ""), error
    findings = _refused(refusal) if refusal else _invitation()
    if has_results := bool(results.editions and not refusal):
        findings = shown(results, is_running, results.out_of_date(chosen.experiment(content)))
    edit = button("Edit this edition", go("editions", edition=edition))
    page = h.main(".page")[
        page_header("Balance lab", "common/lab", edition in library.all_names() and edit),
        row([button(g.title, act("game", g.id), pressed=g is game) for g in all_games()]),
        h.div(".lab")[
            _settings(chosen, content, _editions(visit), is_running, can_run=not refusal),
            findings,
        ],
    ]
    charts = f"{game.id} {results.began} {results.progress[0]}" if has_results else ""
    news = "The run is over." if has_results and not is_running else ""
    return Frame(page, follows=TOPIC, announce=news, charts=charts)


PAGE = Page(_frame, _take)


def _editions(visit: Visit) -> Node:
    """Those that can be played, and the chosen one."""
    library, name = visit.room.library, visit.params.get("edition", "")
    names = library.names(visit.game.id)
    if name not in names and name in library.all_names():
        names.append(name)
    return [edition_choice(names, name), edition_notes(visit)]


def _settings(
    chosen: Choices, content: Content, editions: Node, is_running: bool, can_run: bool
) -> Node:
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
