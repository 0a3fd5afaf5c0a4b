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

_AS_GOOD = 0.005


def _place(visit: Visit) -> tuple[Retry, Move]:
    """With the move that was played there."""
    step, moves = visit.number("step") or 0, visit.number("moves") or 0
    who = Retry.before(visit.room, visit.device, visit.params.get("table", ""), step, moves)
    played = who.saved.match.after(step + 1).entry[moves]
    if played not in who.scene.moves:
        raise FoodCourtError("There is no decision to try again there.")
    return who, played


def _frame(visit: Visit) -> Frame:
    (who, played), back = _place(visit), go("review", table=visit.params["table"])
    scene, screen, tried = who.scene, get_screen(who.game.id), visit.work.get(who.subject)
    assert scene.expert is not None
    was = scene.expert.describe(scene.state, who.viewer, played)
    said = _verdict(tried) if tried else f"You played: {was}. Find a better move."
    is_solved = tried is not None and tried.short_by < _AS_GOOD
    ask = [
        (not who.pick) and h.p(class_=["banner", {"solved": is_solved}], role="status")[said],
        h.h2(".now", tabindex=-1)[screen.heading(scene)],
        suggested(scene.suggestion) if scene.suggestion else screen.controls(scene),
    ]
    page = h.main(class_=f"table retry {who.game.id}")[
        h.header(".bar")[
            button("‹ Review", back, "primary" * bool(is_solved)), h.h1["Try it again"]
        ],
        scores(who),
        h.section(".board", aria_label="Board", tabindex=0)[screen.board(scene)],
        h.div(".panel")[h.section(".ask.card.stack", aria_label="What to do now", tabindex=0)[ask]],
    ]
    return Frame(page, announce=said)


def _verdict(tried: Tried) -> str:
    move, by = tried.words, f"{points(tried.gain)} on what you played"
    if tried.short_by < _AS_GOOD:
        return f"That’s it! {move}: {by}, and the expert has nothing better."
    if tried.gain >= WORTH_A_WORD:
        return f"Better! {move}: {by}. There is a better one still."
    return f"Not that. {move}: {by if round(tried.gain, 2) else 'no better'}. Try again."


def _take(visit: Visit, tap: Tap) -> None:
    who, played = _place(visit)
    if tap.action == "pick":
        who.keep(who.draft.with_pick(Picked(who.viewer, tuple(tap.args), who.now)))
    elif tap.action in ("play", "play-all"):
        move = tap.moves()[0] if tap.action == "play-all" else Move(tap.text(), (*tap.args[1:],))
        visit.work = {who.subject: who.tried(move, played)}


PAGE = Page(_frame, _take)
