"""Fixing the table directly: choose what, which, and its right value."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from referee.core.corrections import CALL, Correction
from referee.core.earned import is_called_off
from referee.core.moves import Move, Value
from referee.dashboard.parts.parts import button, dialog, row, text_field
from referee.dashboard.parts.taps import act, play, play_typed
from referee.play.participant import Participant
from referee.text import Text, _
from referee.text.figures import number

_MOST_BUTTONS = 24


def correction_dialog(who: Participant, chosen: tuple[Value, ...]) -> Node:
    """`chosen` is a topic, and then the index of one of its corrections."""
    offered = who.game.corrections(who.scene.state)
    fixes = [fix for fix in offered if chosen and str(fix.topic) == chosen[0]]
    if not fixes:
        topics = dict.fromkeys(str(fix.topic) for fix in offered)
        return dialog(
            _("Fix the table"),
            h.p[_("A correction shows in the log, and can be undone like any move.")],
            h.div(".menu")[[button(topic, act("open", "fix", topic)) for topic in topics]],
        )
    topic, index = str(fixes[0].topic), 0 if len(fixes) == 1 else (*chosen, None)[1]
    if not isinstance(index, int) or not 0 <= index < len(fixes):
        which = [button(fix.subject, act("open", "fix", topic, n)) for n, fix in enumerate(fixes)]
        return dialog(topic, _menu(which), _back())
    fix, back = fixes[index], _back(topic) if len(fixes) > 1 else _back()
    title = _("{topic}: {subject}", topic=topic, subject=fix.subject) if fix.subject else topic
    return dialog(title, fix.kind == CALL and _who_would_win(who), _values(fix), back)


def _who_would_win(who: Participant) -> Node:
    called = who.match.play(Move(CALL, ("now",)))
    if is_called_off(called):
        return h.p[h.b[_("So little has been played that it would count for nobody.")]]
    outcome = called.outcome
    names = [who.standings[seat].name for seat in outcome.winners] if outcome else []
    would_win = _("{names} {names:would win|would share the win}.", names=names)
    return h.p[h.b[would_win if names else _("It would be a draw.")]]


def _back(*chosen: Value) -> Node:
    return row(button(_("‹ Back"), act("open", "fix", *chosen), "quiet"))


def _menu(buttons: Sequence[Node]) -> Node:
    return h.div(class_=["menu", {"long": len(buttons) > _MOST_BUTTONS}])[buttons]


def _values(fix: Correction) -> Node:
    current = "" if fix.current is None else str(fix.current)
    if fix.choices is None:
        save = play_typed(Move(fix.kind, fix.args), "value")
        return [text_field("value", _("Name"), current), button(_("Save"), save, "primary")]
    if not isinstance(fix.choices, range):
        return _menu([_choice(fix, value, label) for value, label in fix.choices])
    near = fix.choices
    if len(near) <= _MOST_BUTTONS:
        return row([_choice(fix, value, number(value)) for value in near])
    middle = near.index(fix.current) if isinstance(fix.current, int) and fix.current in near else 0
    near = near[max(0, middle - _MOST_BUTTONS // 2) :][:_MOST_BUTTONS]
    return [
        row([_choice(fix, value, number(value)) for value in near]),
        text_field("value", _("Or any other number"), current, numeric=True),
        button(_("Save"), act("play-number", "value", fix.kind, *fix.args), "primary"),
    ]


def _choice(fix: Correction, value: Value, label: Text) -> Node:
    return button(label, play(fix.move(value)), pressed=value == fix.current or None)
