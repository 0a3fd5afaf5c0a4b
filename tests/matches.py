"""Games in progress, for tests, benchmarks and pictures."""

from random import Random

from referee.core.autoplay import completed, draw


def steps(match, seed=0, style="sensible"):
    """Each match that bots reach from this one, an entry at a time, as taps would make them."""
    rng, game = Random(seed), match.game
    while prompt := match.prompt:
        seat = prompt.seats[0]
        if prompt.weights is None and style in game.bots:
            move = game.bots[style](game.view(match.state, seat), prompt, seat, rng)
        else:
            move = draw(prompt, rng)
        match = match.play(*completed(match, [move], rng))
        yield match


def played(match, entries=10**6, seed=0, style="sensible"):
    """The match after this many entries, or at its end."""
    for step in steps(match, seed, style):
        if step.number >= entries:
            return step
        match = step
    return match
