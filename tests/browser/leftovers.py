"""Positions in Marauding Leftovers, and the taps that make each move."""

from dataclasses import replace
from itertools import chain

from referee.core.computers import Computer, seating
from referee.core.dice import die
from referee.core.match import Match
from referee.core.moves import Move
from referee.games.leftovers import fridge
from referee.games.leftovers.designs import Design, army_move
from referee.games.leftovers.state import FRESH
from tests.games.leftovers.tables import CONTENT
from tests.matches import steps
from tests.server import new_match

SALAD = Design("Fruit salad", "fruit", ("gritty", "white", "limp", "gelatinous", "palpitating"))
CRUST, MILK = Design("Crust", "bread"), Design("Milk", "dairy")
# With seven defence points, every explorer is shown the cover.
BLUFFER = Design("Xyzzy", "casserole", ("fossilised", "gelatinous"), "bread")


def fix(kind, *args):
    return Move(f"fix-{kind}", args)


def stocked(players=("Ann", "Bo"), face=1, content=CONTENT, **house_rules):
    """Ready for armies, with the shelves in seat order and every stocking die showing `face`.

    The tables are the tests' own, so that retuning the built-in ones moves nothing here.
    Unless a test says otherwise, every die that it gives a fight is asked for.
    """
    match = new_match("leftovers", players, **{"roll_it_out": True} | house_rules)
    match = Match.begin(match.game, replace(match.setup, content=content))
    match = match.play(*(die(seat + 1) for seat in range(len(players)) for _ in range(2)))
    while match.prompt.kind == "stock":
        match = match.play(die(face))
    return match


def fielded(match, *armies):
    match = match.play(*(army_move(seat, army) for seat, army in enumerate(armies)))
    while match.prompt.unseen:
        match = match.play(match.prompt.moves[0])
    return match


def facing(*army, turn=0):
    """Ann's milk against Bo's secret army, on a shelf cleared of fresh food."""
    match = fielded(stocked(secret_armies=True), [MILK, CRUST], army)
    cleared = [fix("remove", food.id, "now") for food in fridge.foods_in(match.state, 1)[:3]]
    return match.play(*cleared, fix("turn", turn), fix("actions", 3))


def named(match, name):
    return next(food for food in match.state.foods if food.name == name)


def worked_example(content=CONTENT):
    """The rulebook's salad, with fresh dairy explored on its own shelf and on Bo's."""
    match = fielded(stocked(content=content), [SALAD, CRUST], [Design("Stale bun", "bread")])
    near, far = (fridge.foods_in(match.state, shelf)[0].id for shelf in (0, 1))
    return match.play(
        *(fix("group", food, "dairy") for food in (near, far)),
        fix("food-name", near, "Cottage cheese"),
        fix("food-name", far, "Far cheddar"),
        fix("actions", 3),
    )


def against_the_computer():
    """Ann's turn. Whatever the dice, the computer's next turn as Bo leaves the game going."""
    match = fielded(stocked(), [SALAD, CRUST], [MILK, *[CRUST] * 3])
    return match.play(fix("bank", 1, 0), seating(1, Computer("hard")))


def crammed(players, name="Crust", drawers=False):
    """Every item that a game can hold, explored, and the first player's turn with a large bank.

    With `drawers`, food is moved down until each drawer needs a row of its own.
    """
    match = fielded(stocked(players, 6), *[[CRUST._replace(name=name)] * 4] * len(players))
    groups = list(match.setup.content.group)
    for food in match.state.foods:
        if food.owner == FRESH:
            match = match.play(fix("group", food.id, groups[food.id % len(groups)]))
    for drawer in range(len(players), len(players) + 3) if drawers else ():
        for shelf in (*range(len(players)), 0, 1):
            match = match.play(fix("place", fridge.foods_in(match.state, shelf)[0].id, drawer))
    return match.play(fix("bank", 0, 200), fix("actions", 3))


def reached(match, wanted, style="sensible"):
    """The first position that bots reach, in any of several games, that is `wanted`."""
    games = chain.from_iterable(steps(match, seed, style) for seed in range(30))
    return next(step for step in games if wanted(step))


def press(device, *whats):
    """Tap each. A label is looked for among groups and qualities first: rulings name them too."""
    for what in whats:
        found = what
        if isinstance(what, str) and purchase(device, what).count():
            found = purchase(device, what)
        device.tap(found)


def purchase(device, name):
    return device.page.locator(".purchase", has=device.page.get_by_text(name, exact=True))


def tap_move(device, state, move):
    """Make the move as a player would, from a screen with nothing picked."""
    food = move.args[0] if move.args else None
    is_rival = move.kind == "explore" and state.foods[food].owner != FRESH
    if is_rival or move.kind in ("attack", "shuffle"):
        device.tap(("pick", "look", food))
    if move.kind == "attack":
        device.tap(("pick", "look", move.args[1], food))
    if move.kind == "shuffle":
        device.tap(("pick", "shuffle", food))
    if move.kind in ("buy", "very") and state.step is None:
        if state.actions:
            device.tap(("pick", "look", food))
        device.tap(("pick", "spend", food))
    if move.kind in ("buy", "very") and not device.find(move).count():
        device.tap(("pick", "offers", food))
    device.tap(move)
