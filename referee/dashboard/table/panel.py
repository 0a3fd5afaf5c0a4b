"""Beside the board: what to do now, and what just happened."""

import htpy as h
from htpy import Node

from referee.core.autoplay import needs_nobody
from referee.core.challenges import SPECIAL, Challenge
from referee.core.characters import CHARACTER
from referee.core.corrections import CALL, CONCEDE
from referee.core.dice import DIE_MOVES
from referee.core.moves import Move, Prompt
from referee.core.words import listed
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
    section = h.section(".ask.card.stack", aria_label="What to do now", tabindex=0)
    notices = seat_requests(who), _notes(who), _banner(who), _stalemate(who), time_is_up(who)
    return h.div(".panel")[part("ask", section[notices, ask]), rulings(who)]


def _now(text: str) -> Node:
    return h.h2(".now", tabindex=-1)[text]


def _banner(who: Participant) -> Node:
    if who.fix:
        return fix_banner(who, who.fix)
    if lesson := who.lesson:
        progress = f"step {who.match.number + 1} of {len(who.game.guided_game().lessons)}"
        show = button(["Show me ", h.small[progress]], act("roll"))
        return h.div(".banner.stack")[h.p[lesson.text], show]
    if who.is_tablet and who.viewer not in (None, who.owner) and who.viewer is not None:
        name = who.standings[who.viewer].name
        label = f"Hide {name}’s secrets" if who.match.keeps_secrets else f"Back to {name}’s phone"
        return button(h.span(".clip")[label], act("peek"))
    return None


def _stalemate(who: Participant) -> Node:
    if not who.may_act or not (why := who.game.stalemate(who.match.state)):
        return None
    call = who.is_tablet and button("Call the game", play(Move(CALL, ("now",))))
    ends = f" Called now, it goes to the most {who.game.score_unit}."
    return h.div(".banner.note.row", role="status")[h.p[h.b[why], ends], call]


def _notes(who: Participant) -> Node:
    if not who.unread:
        return None
    *earlier, last = who.unread
    more = bool(earlier) and h.small[f" And {len(earlier)} more, in the log."]
    return h.div(".banner.note.row", role="alert")[
        h.p[last.text, more], button("OK", act("noted", last.id))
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
        roll = button([picture("common/dice"), "Roll"], act("roll"), "primary roll")
        return [_now(screen.heading(scene)), screen.under_way(scene), roll]
    label = "Roll for me" if prompt.moves == DIE_MOVES else "Pick at random"
    return [
        _now(screen.heading(scene)),
        screen.controls(scene),
        _way_out(who),
        scene.moves == DIE_MOVES and part("dice", plain_dice_pad()),
        (needs_nobody(prompt) and button("Carry on", act("roll")))
        or (prompt.weights is not None and button(label, act("roll"), "primary")),
    ]


def _way_out(who: Participant) -> Node:
    if who.pick or (seat := offered_to(who)) is None:
        return None
    concede = button("Concede", play(Move(CONCEDE, (seat,))), "quiet")
    return h.div(".way-out")[h.small(".soft")["It looks bleak. You may play on, or…"], concede]


def _waiting(who: Participant, prompt: Prompt) -> Node:
    people = [seat for seat in prompt.seats if who.fix or seat not in who.match.computers]
    names = {seat: who.standings[seat].name for seat in people or prompt.seats}
    if not who.is_tablet:
        return [_now(f"Waiting for {listed([*names.values()])}"), h.p(".soft")[prompt.text]]
    here = {seat: name for seat, name in names.items() if who.fix or seat not in who.phones}
    if not any(map(who.may_look_at, names)):
        return [
            _now(f"This is {listed([*names.values()])}’s choice"),
            h.p(".soft")["Its secrets stay hidden until the end, so nobody can choose for it."],
        ]
    here = {seat: name for seat, name in here.items() if who.may_look_at(seat)}
    if not here:
        phones = listed([f"{name}’s" for name in names.values()])
        return [
            _now(f"Waiting for {phones} phone{'s' * (len(names) > 1)}"),
            h.p(".soft")[prompt.text],
            h.small(".soft")["If it is out of reach, the menu lets the tablet stand in."],
        ]
    is_theirs = [*here] == [who.sole_player]
    return [
        _now(f"Pass the tablet to {listed([*here.values()], 'or')}"),
        h.p["Everyone else, look away.", is_theirs and " It then stays theirs."],
        [button(f"I am {name}", act("peek", seat), "primary") for seat, name in here.items()],
    ]


def _fix_under_way(who: Participant) -> Node:
    return [
        _now("The host is fixing an earlier entry"),
        h.p(".soft")["Play goes on once that is kept or cancelled."],
        who.is_tablet and button("Cancel that fix", act("drop-fix")),
    ]


def _winner(who: Participant) -> Node:
    again: Node = button("Rematch", act("rematch"), "primary")
    if len(still_here(who.match)) not in who.game.seats:
        again = button("New game", go("new", game=who.game.id), "primary")
    if who.saved.guided:
        again = button("Start a real game", go("new", game=who.game.id), "primary")
    if who.match.challenge:
        again = _next_challenge(who, who.match.challenge)
    art, title, reason = ending(who.match)
    ways_on = row(to_the_evening(who, "primary") or again, _review(who), button("Home", go("home")))
    return h.div(".winner.stack")[
        picture(art),
        _now(title),
        h.p[reason, who.saved.assisted and h.small(".soft")[" An assisted game."]],
        not who.fix and (ways_on if who.device.is_host else what_next(who)),
        ending_switch(who),
    ]


def _next_challenge(who: Participant, challenge: Challenge) -> Node:
    if challenge.kind == SPECIAL:
        return button("Your streak", go("alone"), "primary")
    ids = [each.id for each in Feats(who.room.store.history).open_to(who.game.id)]
    above = ids[ids.index(challenge.which) + 1 :] if challenge.which in ids else ids[-1:]
    if not above:
        return button("Play again", act("rung", challenge.which), "primary")
    return button(f"Next: {CHARACTER[above[0]].name}", act("rung", above[0]), "primary")


def _review(who: Participant) -> Node:
    is_offered = who.device.is_host and who.saved.match.outcome is not None and not who.saved.guided
    return is_offered and button("Review", go("review", table=who.saved.id))


def _replay(who: Participant, step: int) -> Node:
    table, last = who.saved.id, who.saved.match.number

    def jump(label: str, target: int) -> Node:
        target = max(0, min(last, target))
        return button(label, None if target == step else go("table", table=table, step=str(target)))

    return [
        _now(f"Replay: entry {step} of {last}"),
        h.div(".pairs", REPEATS)[
            jump("‹ Back", step - 1),
            jump("Next ›", step + 1),
            jump("‹‹ 10", step - 10),
            jump("10 ››", step + 10),
            jump("Start", 0),
            jump("End", last),
        ],
        h.div(".row.answers")[
            button("Leave the replay", go("table", table=table), "primary"), _review(who)
        ],
    ]
