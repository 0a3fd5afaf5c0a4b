"""The game's own terms, as players read them. Moves and states hold only the English."""

from functools import lru_cache

from referee.text import Message, Text, term

FIGURES = {
    "offence": Message("offence"),
    "defence": Message("defence"),
    "splash": Message("splash"),
    "value": Message("value", "of a food"),
}
STAGES = {
    "scrapable": Message("Scrapable"),
    "gapable": Message("Gapable"),
    "inedible": Message("Inedible"),
}


def capital(words: Text) -> Message:
    return Message("{words!c}", words=words)


@lru_cache(maxsize=256)
def quality_words(name: str, is_very: bool = False) -> Message:
    return Message("VERY {quality}", quality=term(name)) if is_very else term(name)


def kind_of(stage: str, group: str) -> Message:
    """ "Gapable fruit"."""
    if stage == "fresh":
        return Message("Fresh {group}", group=term(group))
    return Message("{stage} {group}", stage=STAGES[stage], group=term(group))
