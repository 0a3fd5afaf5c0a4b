"""The taps of whole lunches. Bots play with dealt hands, and a table enters what they did.

The table has real dice and cards, and always takes the button on screen that enters the most.
"""

from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from referee.core.errors import IllegalMoveError
from referee.core.match import Match
from referee.core.moves import Move
from referee.editions import load_content
from referee.games.lunch_rush import GAME
from referee.games.lunch_rush.bidding import DISCARD
from referee.games.lunch_rush.house_rules import FULL, SCOREKEEPER
from referee.games.lunch_rush.lab import LAB
from referee.games.lunch_rush.scorekeeper import DECK_OUT, PLAY_JOKER, ROLL, WALKED_OUT
from referee.lab.playout import play_out
from tests.tabs import Referee, moves_of

PLAYERS = 4


def count(games: int, seed: int) -> dict[str, float]:
    """Mean taps, at four players with restaurant decks."""
    taps = defaultdict(list)
    with TemporaryDirectory() as folder:
        referee = Referee(Path(folder))
        for number in range(games):
            rng = Random(f"{seed} {number}")
            setup = LAB.setup(PLAYERS, (), load_content(GAME.id), {}, rng)
            moves = play_out(GAME, setup, ["sensible"] * PLAYERS, rng).moves
            played = list(_steps(Match.begin(GAME, setup), moves))
            for name, level, told in (
                ("Scorekeeper", SCOREKEEPER, _told_the_scorekeeper),
                ("Full referee", FULL, _told_the_full_referee),
            ):
                rules = {**setup.house_rules, "level": level, "dealt": False}
                start = Match.begin(GAME, GAME.setup(setup.players, setup.content, rules))
                script = [start, *_steps(start, told(played))]
                assert script[-1].state.scores == played[-1].state.scores
                for label, counts in _sorted_out(_enter(referee, script), script[-1].state):
                    taps[f"{name}, {label}"] += counts
    return {label: mean(counts) for label, counts in taps.items() if counts}


def _steps(match, moves):
    for move in moves:
        match = match.play(move)
        yield match


def _told_the_full_referee(played):
    for step in played:
        (move,) = step.entry
        if move.kind != "draw":
            yield DISCARD if move.kind == DISCARD.kind else move


def _told_the_scorekeeper(played):
    for step in played:
        (move,), before = step.entry, step.previous.state
        if before.owed:
            continue
        if before.phase == "hunger":
            yield from (ROLL, move)
        if before.phase == "serve":
            yield Move("served", (before.holder,))
        if move.kind == "serve":
            yield Move("serve", (sum(move.args),))
        elif move.kind == "foil" and before.phase in ("serve", "joker"):
            yield Move("foil", move.args[1:])
        elif move.kind == "joker":
            yield PLAY_JOKER
        elif before.phase in ("first", "serve", "portion", "reroll"):
            yield move
        elif before.phase == "bid" and len(step.state.visits) > len(before.visits):
            yield WALKED_OUT
    yield DECK_OUT


def _enter(referee, script):
    """For each tap, the states before and after the entry that it went towards."""
    table, at, made = referee.save(script[0]), 0, []
    tablet = referee.tablet(table)
    while at < len(script) - 1:
        taps, after = _tap_next(tablet, script, at), referee.match(table).state
        assert not tablet.notice, tablet.notice
        made += [(script[at].state, after)] * taps
        at = _place(after, script, at)
    return made


def _tap_next(tablet, script, at):
    """Gives the number of taps, which is more than one if a menu had to be opened or closed."""
    for taps in (1, 2):
        actions = [action for _, action in tablet.buttons()]
        best = max(actions, key=lambda action: _reach(action, script, at))
        if _reach(best, script, at) > at:
            tablet.tap(*best)
            return taps
        tablet.tap(*next(action for action in actions if action[0] == "pick"))
    raise AssertionError(f"No button enters “{script[at + 1].entry[0]}”.")


def _reach(action, script, at):
    try:
        return _place(script[at].play(*moves_of(action)).state, script, at)
    except IllegalMoveError:
        return at


def _place(state, script, at):
    """How far along the script this state is, if it is a little way ahead."""
    for later in range(at + 1, min(at + 2 * PLAYERS, len(script))):
        if script[later].state == state or (
            state.outcome and script[later].outcome == state.outcome
        ):
            return later
    return at


def _sorted_out(made, end):
    """A perfect meal is one that needed no joker or foil. A round of bids includes its ties."""
    by_customer = defaultdict(list)
    for before, after in made:
        # The Scorekeeper hears of jokers and foils once the customer has been scored.
        is_late = before.customer == after.customer and len(before.visits) == len(after.visits)
        is_late = is_late and not end.rules.full
        if before.phase != "first" and (end.rules.full or not after.outcome):
            by_customer[len(before.visits) - is_late].append(before.phase)
    customers = [(visit.customer, by_customer[n]) for n, visit in enumerate(end.visits)]
    yield "a game", [len(made)]
    yield "a customer", [len(phases) for _, phases in customers]
    yield (
        "a perfect meal",
        [
            len(phases)
            for (hunger, _, meal, foils, _), phases in customers
            if meal and sum(meal) == hunger and not foils and "reroll" not in phases
        ],
    )
    if end.rules.full:
        yield "a round of bids", [phases.count("bid") for _, phases in customers]
