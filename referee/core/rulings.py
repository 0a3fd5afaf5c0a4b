"""Putting one ruling together from what each part of the rules has to say."""

from typing import TypeVar

from referee.core.moves import NO_RULING, Ruling

S = TypeVar("S")


def joined(*parts: Ruling) -> Ruling:
    """One ruling after another, citing each rule once. Only the first to speak may whisper."""
    said = [part for part in parts if part.text]
    if len(said) < 2:
        return said[0] if said else NO_RULING
    texts, rules, whispers = zip(*said, strict=True)
    whisper = whispers[0] and (whispers[0][0], " ".join((whispers[0][1], *texts[1:])))
    return Ruling(" ".join(texts), tuple(dict.fromkeys(sum(rules, ()))), whisper)


def after(text: str, rules: tuple[str, ...], judged: tuple[S, Ruling]) -> tuple[S, Ruling]:
    """A state and its ruling, led by what brought them about."""
    return judged[0], joined(Ruling(text, rules), judged[1])
