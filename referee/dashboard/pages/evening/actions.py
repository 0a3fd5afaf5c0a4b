"""What each of the organiser's taps does to the evening."""

import re

from referee.core.errors import FoodCourtError
from referee.core.names import clean_name
from referee.core.tabletop import Tabletop
from referee.dashboard.pages.evening.plan import CLOCKS
from referee.dashboard.pages.evening.room import look_up
from referee.dashboard.parts.settings import tapped_rule
from referee.dashboard.parts.taps import Tap
from referee.dashboard.parts.visit import Visit
from referee.evening import planning, rounds
from referee.games import get_game
from referee.play.changes import EVERYTHING
from referee.store.evenings import Evening

_BETWEEN_NAMES = re.compile("[,;\n\t，、،]")
_IN_A_ROUNDS_DIALOG = ("game", "minutes", "edition", "rule")


def take(visit: Visit, tap: Tap) -> None:
    room, evening_id = visit.room, visit.params.get("id", "")
    with room.turn_at(evening_id):
        evening = _changed(visit, look_up(room.store, evening_id).evening, tap)
        evening = room.store.evenings.put(rounds.mended(room, evening))
    room.changes.tell(EVERYTHING)
    if tap.action not in _IN_A_ROUNDS_DIALOG:
        visit.dialog = ()
    first, *others = evening.round.tables or [None]
    if tap.action == "begin" and first and not others:
        game = room.store.history.find(first.identity)
        visit.go("table", table=game.id if game else "")


def _changed(visit: Visit, evening: Evening, tap: Tap) -> Evening:
    room, typed = visit.room, _BETWEEN_NAMES.split(tap.fields.get("names", ""))
    if tap.action in ("arrive", "seat"):
        # Names that are still in the box are meant to play.
        evening = planning.arrive(evening, filter(str.strip, typed))
    match tap.action:
        case "arrive":
            return planning.arrive(evening, map(str, tap.args))
        case "leave":
            return planning.leave(evening, tap.text())
        case "rename":
            return planning.rename(room, evening, tap.text(), tap.fields.get("name", ""))
        case "title":
            name = clean_name(tap.fields.get("title", ""), FoodCourtError)
            return evening if name == evening.title else evening.changed(name=name)
        case "tabletop" if tap.text() in tuple(Tabletop):
            return evening.changed(tabletop=Tabletop(tap.text()))
        case "add-round":
            return planning.add_round(evening)
        case "end" if tap.number() == evening.number > 0:
            return evening.changed(rounds=evening.rounds[: evening.number])
        case "seat":
            return rounds.seat(room, evening, tap.number(), tap.number(1))
        case "swap":
            return rounds.swap(evening, tap.text(), tap.text(1))
        case "begin":
            return rounds.begin(room, evening, tap.number())
        case "take-back":
            return rounds.take_back(room, evening, tap.number())
        case "no-clock":
            return evening.with_round(evening.number, ends=0)
        case "clock":
            return rounds.set_clock(evening, tap.number())
    match visit.dialog:
        case ("round", int(number)):
            return _round_changed(visit, evening, number, tap)
    return evening


def _round_changed(visit: Visit, evening: Evening, number: int, tap: Tap) -> Evening:
    planned = planning.unstarted(evening, number)
    match tap.action:
        case "drop-round":
            return planning.drop_round(evening, number)
        case "game" if tap.text() != planned.game:
            game_id = get_game(tap.text()).id
            return evening.with_round(number, game=game_id, edition="", house_rules={})
        case "minutes" if tap.number() in CLOCKS:
            return evening.with_round(number, minutes=tap.number())
        case "edition":
            visit.room.library.content(planned.game, tap.text())
            return evening.with_round(number, edition=tap.text())
        case "rule":
            tapped = tapped_rule(get_game(planned.game).house_rules, tap)
            return evening.with_round(number, house_rules=planned.house_rules | tapped)
    return evening
