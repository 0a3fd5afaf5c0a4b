"""Beside the board: what to do now, and what just happened."""

import htpy as h
from htpy import Node

from referee.core.autoplay import needs_nobody
from referee.core.challenges import SPECIAL, Challenge
from referee.core.characters import CHARACTER
from referee.core.corrections import CALL, CONCEDE
from referee.core.dice import DIE_MOVES
from referee.core.moves import Move, Prompt
from referee.dashboard.games import get_screen
from referee.dashboard.parts.parts import REPEATS, button, plain_dice_pad, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.regions import part
from referee.dashboard.parts.suggestions import suggested
from referee.dashboard.parts.taps import act, go, play
from referee.dashboard.table.board import ending_switch
from referee.dashboard.table.computers import their_turn
from referee.dashboard.table.evening import time_is_up, to_the_evening, what_next
from referee.dashboard.table.fixing import fix_banner
from referee.dashboard.table.moments import ending
from referee.dashboard.table.phones import seat_requests
from referee.dashboard.table.rulings import rulings
from referee.play.conceding import offered_to
from referee.play.feats import Feats
from referee.play.participant import Participant
from referee.play.starting import still_here
from referee.text import _


def panel(who: Participant) -> Node:
    if who.replaying is not None:
        ask = _replay(who, who.replaying)
    elif who.waits_for_fix:
        ask = _fix_under_way(who)
    elif who.match.outcome:
        ask = _winner(who)
    elif who.is_watching_a_computer:
        ask = their_turn(who)
    else:
        assert who.prompt is not None
        ask = _ask(who, who.prompt)
    section = h.section(".ask.card.stack", aria_label=_("What to do now"), tabindex=0)
    notices = seat_requests(who), _notes(who), _banner(who), _stalemate(who), time_is_up(who)
    return h.div(".panel")[part("ask", section[notices, ask]), rulings(who)]


def _now(text: str) -> Node:
    return h.h2(".now", tabindex=-1)[text]


def _banner(who: Participant) -> Node:
    if who.fix:
        return fix_banner(who, who.fix)
    if lesson := who.lesson:
        steps = len(who.game.guided_game().lessons)
        progress = _("step {n} of {steps}", n=who.match.number + 1, steps=steps)
        show = button([_("Show me"), " ", h.small[progress]], act("roll"))
        return h.div(".banner.stack")[h.p[lesson.text], show]
    if who.is_tablet and who.viewer not in (None, who.owner) and who.viewer is not None:
        name = who.standings[who.viewer].name
        label = _("Back to {name}’s phone", name=name)
        if who.match.keeps_secrets:
            label = _("Hide {name}’s secrets", name=name)
        return button(h.span(".clip")[label], act("peek"))
    return None


def _stalemate(who: Participant) -> Node:
    if not who.may_act or not (why := who.game.stalemate(who.match.state)):
        return None
    call = who.is_tablet and button(_("Call the game"), play(Move(CALL, ("now",))))
    ends = _("Called now, it goes to the most {points}.", points=who.game.score_unit)
    return h.div(".banner.note.row", role="status")[h.p[h.b[why], " ", ends], call]


def _notes(who: Participant) -> Node:
    if not who.unread:
        return None
    *earlier, last = who.unread
    more = bool(earlier) and h.small[" ", _("And {n} more, in the log.", n=len(earlier))]
    return h.div(".banner.note.row", role="alert")[
        h.p[last.text, more], button(_("OK"), act("noted", last.id))
    ]


def _ask(who: Participant, prompt: Prompt) -> Node:
    screen, scene = get_screen(who.game.id), who.scene
    if not who.seats:
        # Some moves are the whole table's, and so the tablet's whoever is being asked.
        below = screen.controls(scene) if scene.moves else screen.under_way(scene)
        return [_waiting(who, prompt), below]
    if scene.suggestion:
        return [_now(screen.heading(scene)), suggested(scene.suggestion), screen.under_way(scene)]
    if who.match.tabletop.lacks(prompt) and not prompt.unseen:
        roll = button([picture("common/dice"), _("Roll", "the dice")], act("roll"), "primary roll")
        return [_now(screen.heading(scene)), screen.under_way(scene), roll]
    label = _("Roll for me") if prompt.moves == DIE_MOVES else _("Pick at random")
    return [
        _now(screen.heading(scene)),
        screen.controls(scene),
        _way_out(who),
        scene.moves == DIE_MOVES and part("dice", plain_dice_pad()),
        (needs_nobody(prompt) and button(_("Carry on"), act("roll")))
        or (prompt.weights is not None and button(label, act("roll"), "primary")),
    ]


def _way_out(who: Participant) -> Node:
    if who.pick or (seat := offered_to(who)) is None:
        return None
    concede = button(_("Concede"), play(Move(CONCEDE, (seat,))), "quiet")
    return h.div(".way-out")[h.small(".soft")[_("It looks bleak. You may play on, or…")], concede]


def _waiting(who: Participant, prompt: Prompt) -> Node:
    people = [seat for seat in prompt.seats if who.fix or seat not in who.match.computers]
    names = {seat: who.standings[seat].name for seat in people or prompt.seats}
    if not who.is_tablet:
        return [_now(_("Waiting for {names}", names=[*names.values()])), h.p(".soft")[prompt.text]]
    here = {seat: name for seat, name in names.items() if who.fix or seat not in who.phones}
    if not any(map(who.may_look_at, names)):
        return [
            _now(_("This is {names}’s choice", names=[*names.values()])),
            h.p(".soft")[_("Its secrets stay hidden until the end, so nobody can choose for it.")],
        ]
    here = {seat: name for seat, name in here.items() if who.may_look_at(seat)}
    if not here:
        whose = [_("{name}’s", "phone", name=name) for name in names.values()]
        return [
            _now(_("Waiting for {whose} {whose:phone|phones}", whose=whose)),
            h.p(".soft")[prompt.text],
            h.small(".soft")[_("If it is out of reach, the menu lets the tablet stand in.")],
        ]
    is_theirs = [*here] == [who.sole_player]
    return [
        _now(_("Pass the tablet to {names:or}", names=[*here.values()])),
        h.p[_("Everyone else, look away."), is_theirs and [" ", _("It then stays theirs.")]],
        [
            button(_("I am {name}", name=name), act("peek", seat), "primary")
            for seat, name in here.items()
        ],
    ]


def _fix_under_way(who: Participant) -> Node:
    return [
        _now(_("The host is fixing an earlier entry")),
        h.p(".soft")[_("Play goes on once that is kept or cancelled.")],
        who.is_tablet and button(_("Cancel that fix"), act("drop-fix")),
    ]


def _winner(who: Participant) -> Node:
    again: Node = button(_("Rematch"), act("rematch"), "primary")
    if len(still_here(who.match)) not in who.game.seats:
        again = button(_("New game"), go("new", game=who.game.id), "primary")
    if who.saved.guided:
        again = button(_("Start a real game"), go("new", game=who.game.id), "primary")
    if who.match.challenge:
        again = _next_challenge(who, who.match.challenge)
    art, title, reason = ending(who.match)
    ways_on = row(
        to_the_evening(who, "primary") or again, _review(who), button(_("Home"), go("home"))
    )
    return h.div(".winner.stack")[
        picture(art),
        _now(title),
        h.p[reason, who.saved.assisted and h.small(".soft")[" ", _("An assisted game.")]],
        not who.fix and (ways_on if who.device.is_host else what_next(who)),
        ending_switch(who),
    ]


def _next_challenge(who: Participant, challenge: Challenge) -> Node:
    if challenge.kind == SPECIAL:
        return button(_("Your streak"), go("alone"), "primary")
    ids = [each.id for each in Feats(who.room.store.history).open_to(who.game.id)]
    above = ids[ids.index(challenge.which) + 1 :] if challenge.which in ids else ids[-1:]
    if not above:
        return button(_("Play again"), act("rung", challenge.which), "primary")
    return button(
        _("Next: {name}", name=CHARACTER[above[0]].name), act("rung", above[0]), "primary"
    )


def _review(who: Participant) -> Node:
    is_offered = who.device.is_host and who.saved.match.outcome is not None and not who.saved.guided
    return is_offered and button(_("Review"), go("review", table=who.saved.id))


def _replay(who: Participant, step: int) -> Node:
    table, last = who.saved.id, who.saved.match.number

    def jump(label: str, target: int) -> Node:
        target = max(0, min(last, target))
        return button(label, None if target == step else go("table", table=table, step=str(target)))

    return [
        _now(_("Replay: entry {n} of {last}", n=step, last=last)),
        h.div(".pairs", REPEATS)[
            jump(_("‹ Back"), step - 1),
            jump(_("Next ›"), step + 1),
            jump("‹‹ 10", step - 10),
            jump("10 ››", step + 10),
            jump(_("Start", "of a replay"), 0),
            jump(_("End", "of a replay"), last),
        ],
        h.div(".row.answers")[
            button(_("Leave the replay"), go("table", table=table), "primary"), _review(who)
        ],
    ]
