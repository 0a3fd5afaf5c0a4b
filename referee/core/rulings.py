"""Putting one ruling together from what each part of the rules has to say."""

from typing import TypeVar

from referee.core.events import Event
from referee.core.moves import NO_RULING, Ruling
from referee.text import Text, sentences

S = TypeVar("S")


def joined(*parts: Ruling) -> Ruling:
    """One ruling after another, citing each rule once. Only the first to speak may whisper."""
    first = NO_RULING
    later: list[Text] = []
    cited: tuple[str, ...] = ()
    events: tuple[Event, ...] = ()
    for part in parts:
        events += part.events
        if not part.words:
            continue
        cited += part.rules
        if first is NO_RULING:
            first = part
        else:
            later.append(part.words)
    if not later:
        return first._replace(events=events) if events else first
    whisper = first.whisper and (first.whisper[0], sentences(first.whisper[1], *later))
    return Ruling(sentences(first.words, *later), tuple(dict.fromkeys(cited)), whisper, events)


def after(words: Text, rules: tuple[str, ...], judged: tuple[S, Ruling]) -> tuple[S, Ruling]:
    """A state and its ruling, led by what brought them about."""
    first, (state, then) = Ruling(words, rules), judged
    return state, joined(first, then) if then.words or then.events else first
