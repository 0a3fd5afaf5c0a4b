"""The kits that were printed from here, and set-up's offer of them."""

from collections.abc import Iterator
from contextlib import suppress

import htpy as h
from htpy import Node

from referee.core.errors import FoodCourtError
from referee.dashboard.parts.parts import button, dialog, row, text_field
from referee.dashboard.parts.taps import act
from referee.dashboard.parts.visit import Visit
from referee.editions.library import earlier_printings
from referee.editions.library.marks import Printed, read_mark
from referee.play.drafts import EVERYONE, Draft
from referee.text import _

_MOST = 2


class _Marks(Draft):
    latest_first: tuple[str, ...] = ()


def remember(visit: Visit, game_id: str, mark: str) -> None:
    marks = dict.fromkeys([mark, *_marks(visit, game_id)])
    visit.room.drafts.put(EVERYONE, f"kits {game_id}", _Marks(latest_first=(*marks,)[:_MOST]))


def _marks(visit: Visit, game_id: str) -> tuple[str, ...]:
    return visit.room.drafts.get(EVERYONE, f"kits {game_id}", _Marks).latest_first


def offer(visit: Visit, chosen: str) -> Node:
    kits = [
        button(
            h.span[_("The kit that you printed"), h.small[f"{mark}: {_described(visit, kit)}"]],
            act("kit", "" if mark == chosen else mark),
            "switch",
            pressed=mark == chosen,
        )
        for mark, kit in _known(visit)
    ]
    return [
        kits,
        row(button(_("Another kit…") if kits else _("Match my kit…"), act("another-kit"))),
    ]


def _known(visit: Visit) -> Iterator[tuple[str, Printed]]:
    for mark in _marks(visit, visit.game.id):
        # Its edition may have been changed since.
        with suppress(FoodCourtError):
            yield mark, read_mark(visit.game, visit.room.library, mark)


def _described(visit: Visit, kit: Printed) -> str:
    game = visit.game
    names = {s.id: s.name for s in game.sides(visit.room.library.content(game.id, kit.edition))}
    facts = (
        kit.edition,
        _("{n:# player|# players}", n=kit.players) if kit.players else _("the whole kit"),
        _("{names}", names=[names[side] for side in kit.sides]),
        *(r.said(kit.house_rules[r.id]) for r in game.house_rules if r.id in kit.house_rules),
    )
    return " · ".join(map(str, filter(None, facts)))


def kit_dialog(visit: Visit) -> Node:
    earlier = earlier_printings(visit.game.id)
    unmarked = [
        h.summary[_("My kit has no mark")],
        h.p[
            _(
                "An earlier Food Court printed it. If its rulebook has a part called “Your first "
                "game”, it matches already. If not, it has older tables."
            )
        ],
        row(
            [
                button(_("Use the tables of version {n}", n=n), act("kit", f"V{n}"))
                for n in earlier.values()
            ]
        ),
    ]
    return dialog(
        _("Which kit?"),
        text_field("mark", _("The mark on its contents page")),
        button(_("Match it"), act("typed-kit"), "primary"),
        bool(earlier) and h.details[unmarked],
    )
