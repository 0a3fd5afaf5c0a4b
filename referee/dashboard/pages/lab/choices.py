"""One device's experiment: its settings, and the run that it last started."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from referee.core.content import Content
from referee.core.errors import BadSetupError
from referee.core.game import Game
from referee.core.setup import HouseRule, Setting
from referee.core.words import listed
from referee.dashboard.parts.settings import tapped_rule
from referee.dashboard.parts.taps import Tap
from referee.games import get_game, lab_hints
from referee.lab.background import Run
from referee.lab.playout import bot_names
from referee.lab.simulation import Experiment

SIZES = (100, 500, 2000, 10_000)


@dataclass
class Choices:
    game: Game[Any, Any]
    players: int = 2
    games: int = SIZES[1]
    bot: str = "sensible"
    chosen: dict[str, Setting] = field(default_factory=dict)
    """Only the house rules that were tapped: the game fills in the rest as suits its bots."""
    run: Run | None = None

    @property
    def bots(self) -> tuple[str, ...]:
        return tuple(bot_names(self.game))

    def update(self, tap: Tap) -> None:
        if tap.action == "players" and tap.number() in self.game.seats:
            self.players = tap.number()
        elif tap.action == "games" and tap.number() in SIZES:
            self.games = tap.number()
        elif tap.action == "bot" and tap.text() in self.bots:
            self.bot = tap.text()
        elif tap.action == "rule":
            self.chosen |= tapped_rule(offered(self.game), tap)
        # More players than the chosen decks can seat put that choice back to the game.
        for rule in self.game.house_rules:
            if rule.id in self.chosen and self.obstacle(rule, self.chosen[rule.id]):
                del self.chosen[rule.id]

    def experiment(self, content: Content) -> Experiment:
        """Without the house rules that a later choice has hidden."""
        rules = {rule.id: rule for rule in self.game.house_rules}
        settings = self.settings(content)
        chosen = {
            name: value for name, value in self.chosen.items() if rules[name].applies(settings)
        }
        return Experiment(
            self.game.id, content, self.players, self.games, bots=(self.bot,), house_rules=chosen
        )

    def settings(self, content: Content) -> Mapping[str, Setting]:
        try:
            hints = lab_hints(self.game.id)
            return hints.setup(self.players, (), content, self.chosen, Random(0)).house_rules
        except BadSetupError:
            # Running it will say what is wrong; until then, show what was asked for.
            return {rule.id: rule.default for rule in self.game.house_rules} | self.chosen

    def obstacle(self, rule: HouseRule, value: Setting) -> str:
        most = dict(rule.most_players).get(value, self.players)
        label = dict(rule.choices).get(value, rule.label)
        return f"“{label}” is for {most} players at most." if self.players > most else ""

    def out_of_date(self, content: Content) -> str:
        """Why the last run's figures are not those of what is chosen, if they are not."""
        if self.run is None:
            return ""
        was, now = self.run.experiments[0], self.experiment(content)
        if was.content.name != content.name:
            return f"These results are not for “{content.name}”."
        if was.content is not content and was.content.model_dump() != content.model_dump():
            return f"“{content.name}” has been edited since these games were played."
        differences = {
            "players": was.players != now.players,
            "bots": was.bots != now.bots,
            "house rules": rules_played(was) != rules_played(now),
        }
        changed = [name for name, differs in differences.items() if differs]
        return f"The {listed(changed)} have changed since these games." if changed else ""


def offered(game: Game[Any, Any]) -> list[HouseRule]:
    """Not the app's own settings, such as who taps the map, which change no bot's game."""
    return [rule for rule in game.house_rules if not rule.is_setting]


def rules_played(experiment: Experiment) -> str:
    """The way of playing, and each house rule that is not as usual."""
    game = get_game(experiment.game_id)
    try:
        settings = experiment.setup(Random(0)).house_rules
    except BadSetupError:
        settings = {rule.id: rule.default for rule in game.house_rules} | {**experiment.house_rules}
    ways, tweaks = [], []
    for rule in (rule for rule in offered(game) if rule.applies(settings)):
        choice = dict(rule.choices).get(settings[rule.id])
        if rule.headline and choice:
            ways.append(choice)
        elif settings[rule.id] != rule.default:
            tweaks.append(f"{rule.label}: {choice}" if choice else rule.label)
    return " · ".join([*ways, *(tweaks or ["No house rules"])])
