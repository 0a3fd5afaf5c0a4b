"""The game that a kit is printed for: how many play, with which armies, under which rules."""

from typing import NamedTuple

from printables.company import company
from printables.kit import Job
from referee.games.leftovers import GAME
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.house_rules import TARGET, house_rules
from referee.games.leftovers.rules import Rules
from referee.games.leftovers.tables import Army
from referee.text import _


class Tonight(NamedTuple):
    rules: Rules
    seats: int
    armies: tuple[Army, ...]
    anyone: bool
    """Nobody was named, so the kit must suit a table of any size."""

    @classmethod
    def of(cls, job: Job[LeftoversContent]) -> "Tonight":
        content, who = job.content, company(GAME, job.content, job.options)
        if (view := job.view) is not None:
            # Which armies are in play may be a secret.
            return cls(view.rules, len(view.players), view.rules.content.armies, anyone=False)
        armies = tuple(content.army[side] for side in who.sides)
        names = [f"Player {seat + 1}" for seat in range(who.players)]
        rules = Rules.of(GAME.setup(names, content, who.house_rules))
        return cls(rules, who.players, armies, who.anyone)


def next_time(rules: Rules) -> str:
    """To follow a note on the first game, if its target is the shorter one."""
    return _("Next time, play to {target}.", target=TARGET) * (rules.target < TARGET)


def chosen_house_rules(rules: Rules) -> list[str]:
    """Those that differ from the usual game, and do not simply come with a first one."""
    given = GAME.rulebook.first_game.house_rules if rules.first_game else {}
    switches = (rule for rule in house_rules() if rule.is_tweak and not rule.choices)
    chosen = [rule.label for rule in switches if getattr(rules, rule.id.replace("-", "_"))]
    target = [_("{target} points win", target=rules.target)] * (
        rules.target != given.get("target", TARGET)
    )
    return [_("Secret armies")] * rules.secret + chosen + target
