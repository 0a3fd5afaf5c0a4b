"""The settings of an experiment."""

from collections.abc import Mapping
from random import Random
from typing import Any, Self

from referee.core.content import Content
from referee.core.errors import BadSetupError
from referee.core.game import Game
from referee.core.setup import HouseRule, Setting
from referee.dashboard.parts.settings import tapped_rule
from referee.dashboard.parts.taps import Tap
from referee.games import get_game, lab_hints
from referee.lab.playout import bot_names
from referee.lab.simulation import Experiment
from referee.play.drafts import Draft

SIZES = (100, 500, 2000, 10_000)


class Choices(Draft):
    game_id: str = ""
    players: int = 2
    games: int = SIZES[1]
    bot: str = "sensible"
    chosen: dict[str, Setting] = {}  # noqa: RUF012
    """Only the house rules that were tapped: the game fills in the rest as suits its bots."""

    @property
    def game(self) -> Game[Any, Any]:
        return get_game(self.game_id)

    @property
    def bots(self) -> tuple[str, ...]:
        return tuple(bot_names(self.game))

    def after(self, tap: Tap) -> Self:
        match tap.action, *tap.args:
            case "players", int(players) if players in self.game.seats:
                # More players than the chosen decks can seat put that choice back to the game.
                new, rules = self.changed(players=players), self._rules
                kept = {n: v for n, v in self.chosen.items() if not new.obstacle(rules[n], v)}
                return new.changed(chosen=kept)
            case "games", int(games) if games in SIZES:
                return self.changed(games=games)
            case "bot", str(bot) if bot in self.bots:
                return self.changed(bot=bot)
            case "rule", *_:
                tapped = tapped_rule(offered(self.game), tap).items()
                allowed = {n: v for n, v in tapped if not self.obstacle(self._rules[n], v)}
                return self.changed(chosen=self.chosen | allowed)
        return self

    @property
    def _rules(self) -> dict[str, HouseRule]:
        return {rule.id: rule for rule in self.game.house_rules}

    def experiment(self, content: Content) -> Experiment:
        """Without the house rules that a later choice has hidden."""
        rules, settings = self._rules, self.settings(content)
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
