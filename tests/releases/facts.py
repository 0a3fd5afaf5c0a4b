"""What a release promises about a game, without its wording, which may change."""

import hashlib
import json


def _digest(value, length):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:length]


def _position(match):
    prompt, outcome = match.prompt, match.outcome
    weights = prompt and (prompt.weights or [0] * len(prompt.moves))
    return [
        [(player.score, player.playing) for player in match.standings],
        prompt and [prompt.seats, sorted(zip(map(str, prompt.moves), weights, strict=True))],
        outcome and [outcome.ending, outcome.winners],
    ]


def trace(match):
    """A word for each entry: the scores, who is asked, every legal answer, and any outcome."""
    return [_digest(_position(step), 4) for step in match.backwards()][::-1]


def facts(match, undone=()):
    return {
        "game": match.game.id,
        "entries": match.number,
        "undone": match.replay(undone).number - match.number,
        "edition": [match.setup.content.name, *match.setup.content.pictures],
        "scores": {player.name: player.score for player in match.standings},
        "outcome": match.outcome and [match.outcome.ending, *match.outcome.winners],
        "trace": " ".join(trace(match)),
    }
