"""Try it again: the table as it was before a costly decision, until a better move is found."""

import htpy as h

from referee.core.errors import FoodCourtError
from referee.core.moves import Move
from referee.dashboard.games import get_screen
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.suggestions import suggested
from referee.dashboard.parts.taps import Tap, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.dashboard.table.scores import scores
from referee.play.drafts import Picked
from referee.play.retrying import Retry, Tried
from referee.review.report import WORTH_A_WORD
from referee.review.words import points
from referee.text import Message, _, call_them

_AS_GOOD = 0.005


def _place(visit: Visit) -> tuple[Retry, Move]:
    """With the move that was played there."""
    step, moves = visit.number("step") or 0, visit.number("moves") or 0
    who = Retry.before(visit.room, visit.device, visit.params.get("table", ""), step, moves)
    played = who.saved.match.after(step + 1).entry[moves]
    if played not in who.scene.moves:
        raise FoodCourtError(Message("There is no decision to try again there."))
    return who, played


def _frame(visit: Visit) -> Frame:
    (who, played), back = _place(visit), go("review", table=visit.params["table"])
    scene, screen, tried = who.scene, get_screen(who.game.id), visit.work.get(who.subject)
    assert scene.expert is not None
    call_them([player.name for player in who.standings])
    was = scene.expert.describe(scene.state, who.viewer, played)
    said = _verdict(tried) if tried else _("You played: {move}. Find a better move.", move=was)
    is_solved = tried is not None and tried.short_by < _AS_GOOD
    ask = [
        (not who.pick) and h.p(class_=["banner", {"solved": is_solved}], role="status")[said],
        h.h2(".now", tabindex=-1)[screen.heading(scene)],
        suggested(scene.suggestion) if scene.suggestion else screen.controls(scene),
    ]
    page = h.main(class_=f"table retry {who.game.id}")[
        h.header(".bar")[
            button(_("‹ Review"), back, "primary" * bool(is_solved)), h.h1[_("Try it again")]
        ],
        scores(who),
        h.section(".board", aria_label=_("Board"), tabindex=0)[screen.board(scene)],
        h.div(".panel")[
            h.section(".ask.card.stack", aria_label=_("What to do now"), tabindex=0)[ask]
        ],
    ]
    return Frame(page, announce=said)


def _verdict(tried: Tried) -> str:
    if tried.short_by < _AS_GOOD:
        words = Message(
            "That’s it! {move}: {gain} on what you played, and the expert has nothing better."
        )
    elif tried.gain >= WORTH_A_WORD:
        words = Message("Better! {move}: {gain} on what you played. There is a better one still.")
    elif round(tried.gain, 2):
        words = Message("Not that. {move}: {gain} on what you played. Try again.")
    else:
        words = Message("Not that. {move}: no better. Try again.")
    return str(words.having(move=tried.words, gain=points(tried.gain)))


def _take(visit: Visit, tap: Tap) -> None:
    who, played = _place(visit)
    if tap.action == "pick":
        who.keep(who.draft.with_pick(Picked(who.viewer, tuple(tap.args), who.now)))
    elif tap.action in ("play", "play-all"):
        move = tap.moves()[0] if tap.action == "play-all" else Move(tap.text(), (*tap.args[1:],))
        visit.work = {who.subject: who.tried(move, played)}


PAGE = Page(_frame, _take)
