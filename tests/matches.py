"""Games in progress, for tests, benchmarks and pictures."""

from random import Random

from referee.core.autoplay import completed, draw

_INTERRUPTIONS = ("last", "end", "walked-out", "roll", "joker", "foil")


def steps(match, seed=0, style="sensible"):
    """Each match that bots reach from this one, an entry at a time, as taps would make them."""
    rng = Random(seed)
    while prompt := match.prompt:
        move = draw(prompt, rng) if prompt.weights else _decide(match, prompt, rng, style)
        match = completed(match, [move], rng)
        yield match


def _decide(match, prompt, rng, style):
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
