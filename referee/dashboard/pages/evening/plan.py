"""The organiser's lists: who is here, and what each round plays."""

from functools import partial

import htpy as h
from htpy import Node

from referee.core.tabletop import Tabletop
from referee.dashboard.parts.parts import button, choices, dialog, row, stepper, text_field
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.settings import edition_choice, house_rules
from referee.dashboard.parts.tabletops import QUESTION, tabletops
from referee.dashboard.parts.taps import act
from referee.dashboard.parts.visit import Visit
from referee.evening import planning
from referee.evening.standings import Standings
from referee.games import all_games, get_game
from referee.store.evenings import Evening, Round
from referee.text import Message, _

CLOCKS = (0, 10, 15, 20, 25, 30, 40, 50, 60, 75, 90, 120)
"""In minutes."""
_MOST_KNOWN = 16
_MEANS = {
    Tabletop.SCREEN: Message("Each table needs only a screen."),
    Tabletop.DICE: Message("Each table needs a screen and dice."),
    Tabletop.KIT: Message("Each table needs a screen, dice and the game’s printed kit."),
}


def people(visit: Visit, evening: Evening) -> Node:
    here = {name.casefold() for name in evening.here}
    lately = {name.casefold(): name for name in visit.store.history.names(_MOST_KNOWN + len(here))}
    known = [name for key, name in (lately | planning.everyone(evening)).items() if key not in here]
    # The key empties the box once its names are in.
    box = h.div(".seat", data_key=len(here))[
        text_field("names", _("Names, with commas between")),
        button(_("Add"), act("arrive"), "primary"),
    ]
    return h.section(".card.stack")[
        h.h2[_("Who is here?"), bool(here) and h.small(".soft")[f" {len(here)}"]],
        row([button(h.span(".clip")[name], act("open", "person", name)) for name in evening.here]),
        box,
        row(
            [button(["+ ", h.span(".clip")[name]], act("arrive", name), "quiet") for name in known]
        ),
    ]


def rounds(evening: Evening) -> Node:
    to_come = any(not each.has_started for each in evening.rounds)
    return h.section(".card.stack")[
        h.h2[_("On the menu")],
        [_round(number, each) for number, each in enumerate(evening.rounds, 1)],
        row(
            len(evening.rounds) < planning.MOST_ROUNDS
            and button(_("+ Add a round"), act("add-round")),
            button(_("Rename the evening"), act("open", "title"), "quiet"),
        ),
        to_come
        and [
            h.h3[QUESTION],
            tabletops(evening.tabletop, partial(act, "tabletop"), _MEANS[evening.tabletop]),
        ],
    ]


def _round(number: int, planned: Round) -> Node:
    game = get_game(planned.game)
    facts = [_("Round {n}", n=number), _clock(planned.minutes), planned.edition]
    facts += [_("house rules")] * bool(planned.house_rules)
    label = [picture(game.picture), h.span[game.title, h.small[" · ".join(filter(None, facts))]]]
    tap = None if planned.has_started else act("open", "round", number)
    return button(label, tap, "course", name=_("Round {n}: {game}", n=number, game=game.title))


def _clock(minutes: int) -> str:
    return _("{n:# minute|# minutes}", n=minutes) if minutes else _("no clock")


def open_dialog(visit: Visit, now: Standings) -> Node:
    evening = now.evening
    match visit.dialog:
        case ("person", str(name)) if name in evening.here:
            return dialog(
                name,
                row(button(_("{name} has left", name=name), act("leave", name), "danger")),
                h.p(".soft")[_("Their points stay, and they can come back.")],
                h.div(".seat")[
                    text_field("name", _("Or put their name right"), name),
                    button(_("Rename"), act("rename", name), "primary"),
                ],
            )
        case ("title",):
            box = text_field("title", _("Its name", "an evening's"), evening.title)
            return dialog(
                _("The evening"), h.div(".seat")[box, button(_("Save"), act("title"), "primary")]
            )
        case ("round", int(number)) if 1 <= number <= len(evening.rounds):
            return _round_dialog(visit, evening, number)
    return None


def _round_dialog(visit: Visit, evening: Evening, number: int) -> Node:
    planned = evening.rounds[number - 1]
    game = get_game(planned.game)
    if planned.has_started:
        return None
    less = max((m for m in CLOCKS if m < planned.minutes), default=None)
    more = min((m for m in CLOCKS if m > planned.minutes), default=None)
    steps = (None if minutes is None else act("minutes", minutes) for minutes in (less, more))
    offered = game.rules_to_offer(evening.tabletop, planned.house_rules)
    return dialog(
        _("Round {n}", n=number),
        choices(
            _("Game", "which of the three"),
            [(each.title, act("game", each.id), each is game) for each in all_games()],
        ),
        stepper(_("Clock"), _clock(planned.minutes), *steps),
        edition_choice(visit.room.library.names(game.id), planned.edition),
        house_rules(offered, planning.house_rules(evening, planned)),
        row(
            button(_("Done"), act("open"), "primary"),
            len(evening.rounds) > 1 and button(_("Drop this round"), act("drop-round"), "danger"),
        ),
    )
