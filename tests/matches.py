"""Games in progress, for tests, benchmarks and pictures."""

from random import Random

from referee.core.autoplay import completed, draw
from referee.core.corrections import CALL, CONCEDE
from referee.core.pieces import shifts

_INTERRUPTIONS = ("last", "end", "walked-out", "roll", "joker", "foil")


def steps(match, seed=0, style="sensible"):
    """Each match that bots reach from this one, an entry at a time, as taps would make them."""
    rng = Random(seed)
    while prompt := match.prompt:
        move = draw(prompt, rng) if prompt.weights else decide(match, prompt, rng, style)
        match = completed(match, [move], rng)
        yield match


def decide(match, prompt, rng, style="sensible"):
    game, seat = match.game, prompt.seats[0]
    if game.id == "lunch-rush" and not match.setup.house_rules["dealt"]:
        # Its bots need to see a hand, and chance alone would end lunch at once.
        usual = [move for move in prompt.moves if move.kind not in _INTERRUPTIONS]
        return rng.choice(usual if usual and game.length(match.state) < 24 else prompt.moves)
    if style in game.bots:
        return game.bots[style](game.view(match.state, seat), prompt, seat, rng)
    return draw(prompt, rng)


def played(match, entries=10**6, seed=0, style="sensible"):
    """The match after this many entries, or at its end."""
    for step in steps(match, seed, style):
        if step.number >= entries:
            return step
        match = step
    return match


def orders(told, now):
    """What a table that has the first match's position is told, to get the second's."""
    game = now.game
    was, view = (game.view(match.state, None) for match in (told, now))
    return " ".join(map(str, game.orders(view, shifts(game.pieces(was), game.pieces(view)))))


def any_correction(match, rng):
    """Each kind is as likely as another. None ends the game outright."""
    fixes = [
        fix
        for fix in match.game.corrections(match.state)
        if fix.choices and fix.kind not in (CALL, CONCEDE)
    ]
    kind = rng.choice(sorted({fix.kind for fix in fixes}))
    fix = rng.choice([fix for fix in fixes if fix.kind == kind])
    value = rng.choice(fix.choices)
    return fix.move(value if isinstance(fix.choices, range) else value[0])
