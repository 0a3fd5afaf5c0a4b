"""The strip of players above the board."""

import htpy as h
from htpy import Node

from referee.core.corrections import Standing
from referee.dashboard.games import get_screen
from referee.dashboard.parts.moments import spot
from referee.dashboard.parts.parts import colours
from referee.dashboard.parts.pictures import picture, small
from referee.dashboard.parts.regions import Region, region
from referee.dashboard.table.computers import face
from referee.play.participant import Participant
from referee.text import Message, _
from referee.text.figures import number

# A name of more letters than this may need a line of its own.
_SHORT = 5
_YOU = h.small[Message("(you)")]


def scores(who: Participant) -> Node:
    is_long = any(len(player.name) > _SHORT for player in who.standings)
    cards = [_player(who, seat) for seat in range(len(who.standings))]
    return region("scores", _strip, is_long, cards)


def _strip(is_long: bool, cards: list[Region]) -> Node:
    return h.ul(class_=["players", {"long": is_long}], aria_label=_("Players"))[cards]


def _player(who: Participant, seat: int) -> Region:
    player, scene = who.standings[seat], who.scene
    is_asked = who.prompt is not None and seat in who.prompt.seats
    tag = face(player.name, "computer", _("the computer")) if seat in who.match.computers else None
    tag = _YOU if seat == who.seat and not who.is_on_tv else tag
    name = region(
        "who",
        _who,
        player,
        small(picture(player.symbol, scene.content)),
        tag,
        str(who.game.score_unit),
    )
    more = get_screen(who.game.id).player(scene, seat)
    return region(str(seat), _card, seat, player.colour, is_asked, player.playing, name, more)


def _card(seat: int, colour: str, is_asked: bool, is_in: bool, name: Region, more: Node) -> Node:
    return h.li(
        spot(f"player-{seat}"),
        class_=["player", {"turn": is_asked, "out": not is_in}],
        style=colours(colour),
        aria_current="true" if is_asked else None,
    )[name, h.div(".more")[more]]


def _who(player: Standing, symbol: Node, tag: Node, unit: str) -> Node:
    return h.div(".who")[
        symbol,
        h.span(".name", title=player.name)[player.name],
        tag,
        h.b[number(player.score)],
        h.span(".unseen")[unit],
    ]
