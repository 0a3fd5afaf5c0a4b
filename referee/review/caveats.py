"""What a review of one game cannot tell, or tells only roughly."""

from collections.abc import Iterator
from typing import Any

from referee.core.match import Match
from referee.core.words import listed
from referee.editions import load_content
from referee.experts import get_expert


def caveats(match: Match[Any]) -> Iterator[str]:
    game, setup, expert = match.game, match.setup, get_expert(match.game)
    if expert is None:
        yield "This game has no expert, so only its dice are reviewed."
        return
    unfitted = [
        f"“{rule.label}”"
        for rule in game.house_rules
        if not (rule.is_setting or rule.id in expert.allows_for)
        and setup.house_rules.get(rule.id, rule.default) != rule.default
    ]
    if unfitted:
        yield (
            f"The expert never played with {listed(unfitted)} changed, so its chances and its "
            "verdicts are rough."
        )
    if expert.terms(setup.content) != expert.terms(load_content(game.id)):
        yield (
            "This game’s tables are not today’s built-in ones, which the expert learnt on, so its "
            "chances and its verdicts are rough."
        )
    if setup.rules_version < (expert.plays_alike_from or game.rules_version):
        yield "It was played under an earlier version of the rules than the expert learnt on."
    yield from expert.blind_spots(match.state)
