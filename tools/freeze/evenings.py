"""Games played through the real screens, so that they hold whatever those screens can store."""

from referee.api import new_game
from referee.core.computers import LEVELS, Computer
from referee.play.starting import start

_DEALT = {"level": "full", "dealt": True}
TABLES = (
    ("leftovers", {}, True),
    ("leftovers", {"secret-armies": True}, True),
    ("leftovers", {"secret-armies": True}, False),
    ("lunch-rush", {}, False),
    ("lunch-rush", {"level": "full"}, False),
    ("lunch-rush", {"level": "full", "decks": "restaurants"}, False),
    ("lunch-rush", _DEALT, True),
    ("lunch-rush", _DEALT | {"decks": "restaurants"}, True),
    ("lunch-rush", _DEALT, False),
    ("takeover", {}, True),
    ("takeover", {"executive": True}, True),
    ("takeover", {"executive": True}, False),
)
"""A game, its house rules, and whether computers sit at it."""
_MOVING = ("play", "play-all", "roll", "skip", "pick", "peek")
_ENDINGS = ("last", "end")


def play_tables(referee, names, rng):
    """Gives their ids. Some are left unfinished, with a phone seated or a fix half made."""
    for number in range(6):
        for game, rules, has_computers in TABLES:
            begun = new_game(game, rng.sample(names, 2 + number % 3), house_rules=rules)
            seats = range(1 + number // 4, len(begun.standings)) if has_computers else ()
            computers = {s: Computer(rng.choice([*LEVELS]), rng.random() < 0.2) for s in seats}
            table = start(referee.room, begun.game, begun.setup, computers)
            tablet = referee.tablet(table)
            _play(referee, table, tablet, rng, taps=(40, 500, 90)[number % 3])
            if number == 0:
                referee.phone(table, 0)
                tablet.reload().tap("peek", 0)
            elif number == 3 and (entries := referee.match(table).number) > 2:
                tablet.reload()
                tablet.tap("begin-fix", entries - 1)
                _play(referee, table, tablet, rng, taps=1)
            yield table


def _play(referee, table, tablet, rng, taps):
    for _ in range(taps):
        if referee.match(table).outcome:
            return
        offered = [tap for _, tap in tablet.buttons() if tap[0] in _MOVING]
        offered = [tap for tap in offered if not set(_ENDINGS) & set(tap)] or offered
        if tablet.frame["pause"] and rng.random() < 0.6:
            tablet.tap("computer")
        elif not offered or rng.random() < 0.02:
            tablet.tap("undo")
        else:
            tablet.tap(*rng.choice(offered))
