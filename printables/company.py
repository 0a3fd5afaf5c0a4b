"""Who is playing tonight, with what, and under which house rules."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from printables.errors import PrintError
from printables.options import Options
from referee.core.content import Content
from referee.core.errors import BadSetupError, did_you_mean
from referee.core.game import Game
from referee.core.setup import FIRST_GAME, Player, Setting, dealt
from referee.editions.library.marks import Printed, mark_of
from referee.text import Message, _

_NUMBERS = {
    2: Message("two", "players"),
    3: Message("three", "players"),
    4: Message("four", "players"),
    5: Message("five", "players"),
    6: Message("six", "players"),
}


class Company(NamedTuple):
    players: int
    sides: tuple[str, ...]
    """The ids of the restaurants, chains or preset armies to print."""
    house_rules: Mapping[str, Setting]
    """Every one of the game's, set."""
    anyone: bool
    """Nobody was named, so the kit is whole: a full table, and every side."""

    @property
    def first_game(self) -> bool:
        return bool(self.house_rules[FIRST_GAME])

    @property
    def label(self) -> str:
        """ "Two players, first game"."""
        return self._and_game(
            _("Whole kit") if self.anyone else _("{number!c} players", number=self._number)
        )

    @property
    def heading(self) -> str:
        """Of the list of what is printed for them."""
        if self.anyone:
            return _("In this kit")
        return self._and_game(_("For {number} players", number=self._number))

    @property
    def _number(self) -> Message | int:
        return _NUMBERS.get(self.players, self.players)

    def _and_game(self, who: str) -> str:
        return _("{who}, first game", who=who) if self.first_game else who


def company(game: Game[Any, Any], content: Content, options: Options) -> Company:
    """Checks the options against the game, and fills in what they leave open."""
    sides = _sides(game, content, options)
    players = game.seats[-1] if options.for_anyone else options.players
    if players is None:
        players = max(game.seats[0], len(options.sides))
    try:
        game.check_seats(players)
        if len(options.sides) > players:
            raise PrintError(f"That is {len(options.sides)} sides for {players} players.")
        seated = [Player(f"Player {seat + 1}") for seat in range(players)]
        rules = _house_rules(game, options)
        if game.picks_sides(rules):
            offered = {side.id: side for side in game.sides(content)}
            seated = dealt(seated, [offered[name] for name in sides])
        setup = game.setup(seated, content, rules)
        if not options.for_anyone:
            game.start(setup)  # Nobody should cut out a game that the referee would refuse.
    except BadSetupError as error:
        raise PrintError(error.args[0]) from None
    sides = sides if options.for_anyone else sides[:players]
    return Company(players, sides, setup.house_rules, options.for_anyone)


def mark(game: Game[Any, Any], content: Content, options: Options) -> str:
    who = company(game, content, options)
    sides = who.sides if game.has_sides(who.house_rules) else ()
    return mark_of(
        game, content, Printed("", who.players * (not who.anyone), sides, who.house_rules)
    )


def changed_rules(game: Game[Any, Any], settings: Mapping[str, Setting]) -> list[str]:
    """In words, those that are in force, and neither usual nor part of a first game."""
    usual = game.settings({FIRST_GAME: settings[FIRST_GAME]})
    return [
        rule.said(value)
        for rule in game.house_rules
        if (value := settings[rule.id]) != usual[rule.id] and rule.applies(settings)
    ]


def _sides(game: Game[Any, Any], content: Content, options: Options) -> tuple[str, ...]:
    """All of them, the most wanted first."""
    known = [side.id for side in game.sides_to_deal(content)]
    for name in options.sides:
        if name not in known:
            raise PrintError(f"{game.title} has no side “{name}”. {did_you_mean(name, known)}")
        if options.sides.count(name) > 1:
            raise PrintError(f"The side “{name}” is named twice. Each player has their own.")
    first = game.rulebook.first_game.sides if _house_rules(game, options)[FIRST_GAME] else ()
    return tuple(name for name in dict.fromkeys([*options.sides, *first, *known]) if name in known)


def _house_rules(game: Game[Any, Any], options: Options) -> dict[str, Setting]:
    chosen = dict(options.house_rules)
    rules, rule = game.settings({FIRST_GAME: options.first_game} | chosen), game.rule_of_sides
    if not options.sides or rule is None or game.picks_sides(rules):
        return rules
    if rule.id in chosen:
        label = dict(rule.choices).get(chosen[rule.id], chosen[rule.id])
        raise PrintError(f"Nobody takes a side with “{label}”. Leave the sides out.")
    # Naming restaurants asks for the way of playing that has them.
    return next(r for value in rule.values if game.picks_sides(r := rules | {rule.id: value}))
