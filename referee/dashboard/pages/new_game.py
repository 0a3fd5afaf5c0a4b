"""Set-up: names, sides and house rules."""

from functools import partial

import htpy as h
from htpy import Node

from referee.core.computers import LEVEL_NAMES
from referee.core.content import Content
from referee.core.setup import FIRST_GAME, Player, Side
from referee.core.tabletop import Tabletop
from referee.dashboard.games import get_screen
from referee.dashboard.pages import printed_kits
from referee.dashboard.pages.new_game_form import Form, Habits, SetupDraft
from referee.dashboard.parts.added_sides import added_sides
from referee.dashboard.parts.edition_notes import edition_notes
from referee.dashboard.parts.parts import (
    button,
    colours,
    dialog,
    page_header,
    row,
    text_field,
)
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.settings import edition_choice, house_rules
from referee.dashboard.parts.tabletops import QUESTION, tabletops
from referee.dashboard.parts.taps import Tap, act
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.editions.library.marks import Printed, mark_of, read_mark
from referee.play.starting import start
from referee.store.history import unnamed
from referee.text import _


def _form(visit: Visit) -> tuple[Form, Content]:
    game = visit.game
    content = visit.room.library.content(game.id, visit.params.get("edition", ""))
    draft, habits = visit.draft(f"new {game.id}", SetupDraft), visit.draft("habits", Habits)
    return Form(
        game, game.sides_to_deal(content), draft, habits, added_sides(game, content)
    ), content


def _frame(visit: Visit) -> Frame:
    form, content = _form(visit)
    match visit.dialog:
        case ("kit",):
            cover = printed_kits.kit_dialog(visit)
        case (int(seat),):
            cover = _side_dialog(seat, form.sides, content)
        case _:
            cover = None
    page = h.main(".page", inert=cover is not None)[
        page_header(form.game.title, form.game.picture),
        h.div(".new-game")[_players(visit, form, content), _options(visit, form), _start(form)],
    ]
    return Frame([page, cover])


def _take(visit: Visit, tap: Tap) -> None:
    (form, content), game = _form(visit), visit.game
    form.update(tap)
    visit.keep(f"new {game.id}", form.draft)
    if tap.action in ("kit", "typed-kit"):
        _match_kit(
            visit, form, tap.text() if tap.action == "kit" else tap.fields.get("mark") or " "
        )
    visit.dialog = (tap.number(),) if tap.action == "choose-side" else ()
    if tap.action == "another-kit":
        visit.dialog = ("kit",)
    elif tap.action == "edition":
        visit.go("new", game=game.id, edition=tap.text())
    elif tap.action == "start":
        players = [
            Player(player.name.strip() or unnamed(seat), player.side)
            for seat, player in enumerate(form.seated())
        ]
        setup = game.setup(players, content, form.house_rules)
        visit.go("table", table=start(visit.room, game, setup, form.computers, form.tabletop))
        visit.keep("habits", form.habits)
        visit.keep(f"new {game.id}", SetupDraft())


def _match_kit(visit: Visit, form: Form, typed: str) -> None:
    game, library = form.game, visit.room.library
    kit, mark = Printed("", 0, (), {}), ""
    if typed:
        kit = read_mark(game, library, typed)
        mark = mark_of(game, library.content(game.id, kit.edition), kit)
        printed_kits.remember(visit, game.id, mark)
    form.match_kit(mark, kit)
    visit.keep(f"new {game.id}", form.draft)
    visit.go("new", game=game.id, edition=kit.edition)


PAGE = Page(_frame, _take)


def _players(visit: Visit, form: Form, content: Content) -> Node:
    game, players, by_id = form.game, form.seated(), {side.id: side for side in form.sides}
    typed = {player.name.strip().casefold() for player in players}
    known = [name for name in visit.store.history.names() if name.casefold() not in typed]
    seats = [
        h.div(".seat", style=colours(side.colour) if side else None)[
            text_field(f"name-{seat}", unnamed(seat), player.name),
            side
            and button(
                [picture(side.picture, content), h.span(".clip")[side.name]],
                act("choose-side", seat),
                "side",
            ),
            (len(players) > game.seats[0] or seat in form.levels)
            and button("×", act("remove", seat), "quiet", name=_("Remove player {n}", n=seat + 1)),
            seat in form.levels and _level(seat, form.levels[seat]),
        ]
        for seat, player in enumerate(players)
        for side in [by_id.get(player.side)]
    ]
    return h.section(".card.stack")[
        h.h2[_("Who is playing?")],
        h.p(".soft")[_("In the order that you sit, going clockwise.")],
        typed == {""} and _same_players(visit, form),
        seats,
        row(
            form.has_room and button(_("+ Add a player"), act("add")),
            form.may_add_computer
            and button([picture("symbols/computer"), _("Add a computer")], act("add-computer")),
            (form.has_room or "" in typed)
            and [button(h.span(".clip")[name], act("add", name), "quiet") for name in known],
        ),
        (bool(form.levels) and form.tabletop is not Tabletop.SCREEN)
        and button(
            _("We roll real dice for the computer"),
            act("real-dice"),
            "switch",
            pressed=form.real_dice,
        ),
    ]


def _start(form: Form) -> Node:
    game, screen = form.game, get_screen(form.game.id)
    table = len(form.players), form.house_rules
    is_full = not form.house_rules[FIRST_GAME]
    advice, length = (screen.advice(*table), screen.usual_length(*table)) if is_full else ("", None)
    typical = length and _(
        "A typical simulated game: {length}.", length=game.length_in_words(length)
    )
    return h.section(".stack")[
        advice and h.p(".banner")[advice],
        button(_("Start"), act("start"), "primary start"),
        typical and h.p(".soft")[typical],
    ]


def _level(seat: int, chosen: str) -> Node:
    levels = [
        button(_("{level!c}", level=name), act("level", seat, level), pressed=level == chosen)
        for level, name in LEVEL_NAMES.items()
    ]
    label = _("The computer’s level as player {n}", n=seat + 1)
    return h.div(".row.level", role="group", aria_label=label)[picture("symbols/computer"), levels]


def _same_players(visit: Visit, form: Form) -> Node:
    """One tap seats the latest party that this game has room for."""
    for names in visit.store.history.parties():
        if form.can_seat(len(names)):
            return button(_("Same players: {names}", names=names), act("party", *names), "party")
    return None


def _options(visit: Visit, form: Form) -> Node:
    game, tabletop, edition = form.game, form.tabletop, visit.params.get("edition", "")
    editions = [*dict.fromkeys(filter(None, [*visit.room.library.names(game.id), edition]))]
    return h.section(".card.stack.how")[
        h.h2[QUESTION],
        tabletops(tabletop, partial(act, "tabletop"), get_screen(game.id).work[tabletop]),
        tabletop is Tabletop.KIT and printed_kits.offer(visit, form.mark),
        edition_choice(editions, edition),
        edition_notes(visit),
        house_rules(form.offered, form.house_rules, form.obstacle),
    ]


def _side_dialog(seat: int, sides: tuple[Side, ...], content: Content) -> Node:
    cards = [
        h.button(".btn.rays", act("side", seat, side.id), style=colours(side.colour))[
            picture(side.picture, content), side.name, h.small[side.blurb]
        ]
        for side in sides
    ]
    return dialog(_("Choose a side"), h.div(".sides")[cards])
