"""The game that a kit is printed for: which chains play, and under which rules."""

from typing import NamedTuple

from printables.company import company
from printables.kit import Job
from referee.games.takeover import GAME
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.rules import Rules
from referee.games.takeover.tables import Chain
from referee.text import _


class Tonight(NamedTuple):
    rules: Rules
    seats: int
    chains: tuple[Chain, ...]
    anyone: bool
    """Nobody was named, so the kit must suit any table."""

    @classmethod
    def of(cls, job: Job[TakeoverContent]) -> "Tonight":
        content, who = job.content, company(GAME, job.content, job.options)
        if job.view is not None:
            chains = tuple(content.chain[owner.chain] for owner in job.view.owners)
            return cls(job.view.rules, len(chains), chains, anyone=False)
        names = [f"Player {seat + 1}" for seat in range(who.players)]
        rules = Rules.of(GAME.setup(names, content, who.house_rules))
        chains = tuple(content.chain[side] for side in who.sides)
        return cls(rules, who.players, chains, who.anyone)


def chosen_house_rules(rules: Rules) -> list[tuple[str, str]]:
    """Each one's name and what it does, apart from the executive rules and all that they bring."""
    switches = {
        "exact-home": rules.exact_home,
        "safe-ten": rules.safe_ten,
        "quick-start": rules.quick_start and not rules.executive,
        "risky-battles": rules.risky_battles,
    }
    known = {rule.id: rule for rule in GAME.house_rules}
    chosen = [(known[name].label, known[name].help) for name, on in switches.items() if on]
    limit = (_("{n} rounds at most", n=rules.round_limit), known["round-limit"].help)
    return chosen + [limit] * bool(rules.round_limit)
