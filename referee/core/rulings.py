"""Putting one ruling together from what each part of the rules has to say."""

from typing import TypeVar

from referee.core.events import Event
from referee.core.moves import NO_RULING, Ruling

S = TypeVar("S")


def joined(*parts: Ruling) -> Ruling:
    """One ruling after another, citing each rule once. Only the first to speak may whisper."""
    first, text = NO_RULING, ""
    cited: list[str] = []
    events: tuple[Event, ...] = ()
    for part in parts:
        events += part.events
        if part.text:
            first, text = (first, f"{text} {part.text}") if text else (part, part.text)
            cited += part.rules
    if text == first.text:
        return first._replace(events=events) if events else first
    whisper = first.whisper and (first.whisper[0], first.whisper[1] + text[len(first.text) :])
    return Ruling(text, tuple(dict.fromkeys(cited)), whisper, events)


def after(text: str, rules: tuple[str, ...], judged: tuple[S, Ruling]) -> tuple[S, Ruling]:
    """A state and its ruling, led by what brought them about."""
    first, (state, then) = Ruling(text, rules), judged
    return state, joined(first, then) if then.text or then.events else first
