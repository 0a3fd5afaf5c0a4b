"""Makes a model as sure of itself as games that it has not seen bear out."""

import numpy as np

from referee.core.model import Model
from tools.fitting.network import wrapped

_EVERY = 5
"""Neighbouring positions say much the same."""
_SCALES = np.arange(0.6, 1.5, 0.01)


def calibrated(text, records):
    """With every score multiplied by the one number that best foretells these results."""
    model, surprise = Model(text), np.zeros(len(_SCALES))
    for record in records:
        for seats in record.features[::_EVERY]:
            is_playing = seats.any(axis=1)
            chances = np.array(model.chances(seats[is_playing].tolist()))
            odds = np.maximum(chances, 1e-9) ** _SCALES[:, None]
            shares = odds / odds.sum(axis=1, keepdims=True)
            surprise -= np.log(shares) @ np.array(record.result)[is_playing]
    scale = _SCALES[surprise.argmin()]
    units = (unit.split(" ", 1) for unit in text.split("\n\n"))
    return "\n\n".join(wrapped(f"{float(weight) * scale:.3f} {rest}") for weight, rest in units)
