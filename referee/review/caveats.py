"""What a review of one game cannot tell."""

from collections.abc import Iterator
from typing import Any

from referee.core.expert import Expert
from referee.core.match import Match
from referee.editions.library import earlier_printings
from referee.editions.reader import built_in
from referee.experts import get_expert
from referee.text import Message, Text


def trusted_expert(match: Match[Any]) -> Expert[Any] | None:
    """Only where its chances are known to come true."""
    expert = get_expert(match.game)
    return None if expert is None or _unknown(expert, match) else expert


def caveats(match: Match[Any]) -> Iterator[Text]:
    if (expert := get_expert(match.game)) is None:
        yield Message("This game has no expert, so only its dice are reviewed.")
    elif unknown := _unknown(expert, match):
        yield Message(
            "The expert’s chances are not known to come true with {these}. So here are "
            "the scores and the dice, and no verdict.",
            these=unknown,
        )
    else:
        yield from expert.blind_spots(match.state)


def _unknown(expert: Expert[Any], match: Match[Any]) -> list[Message]:
    setup, known = match.setup, expert.comes_true_under
    found = [
        Message("“{rule}” as it was set", rule=rule.label)
        for rule in match.game.house_rules
        if not (rule.is_setting or rule.id in known)
        and setup.house_rules.get(rule.id, rule.default) != rule.default
    ]
    versions = None, *earlier_printings(match.game.id).values()
    printings = (expert.terms(built_in(match.game.id, each).content) for each in versions)
    if expert.terms(setup.content) not in printings:
        found.append(Message("this edition’s figures"))
    return found
