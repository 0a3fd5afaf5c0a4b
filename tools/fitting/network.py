"""Fits `referee.core.model.Model` to positions, by temporal differences."""

import textwrap

import numpy as np

from tools.fitting.positions import Outlooks

BATCH = 512
_EARLY = 0.72
"""While it is this patient, a model knows too little to choose its own moves."""


class Positions:
    """Those of games with one number of seats, each game's in order."""

    def __init__(self, records):
        self.features = np.concatenate([each.features for each in records])
        self.is_playing = self.features.any(axis=2)
        self.lengths = np.array([len(each.features) for each in records])
        self.ends = np.cumsum(self.lengths) - 1
        self.results = np.array([each.result for each in records], np.float32)
        self.outlooks = None
        if records[0].outlooks:
            parts = zip(*(each.outlooks for each in records), strict=True)
            self.outlooks = Outlooks(*map(np.concatenate, parts))
            starts = self.ends + 1 - self.lengths
            sizes = [len(each.outlooks.origins) for each in records]
            self.outlooks.origins[:, 0] += np.repeat(starts, sizes)

    def targets(self, network, patience):
        """The next position's chances, plus later surprises, which fade by `patience` a step."""
        chances = network.chances(self.features)
        if self.outlooks:
            targets, is_played = self._best_moves(network, is_early=patience > _EARLY)
            fading = patience * is_played
        else:
            targets, fading = np.roll(chances, -1, axis=0), np.full(len(chances), patience)
            targets[self.ends] = self.results
        for back in range(1, self.lengths.max()):
            at = self.ends[self.lengths > back] - back
            targets[at] += fading[at, None] * (targets[at + 1] - chances[at + 1])
        targets = targets.clip(0, 1) * self.is_playing
        return (targets / np.maximum(targets.sum(axis=1, keepdims=True), 1e-9)).astype(np.float32)

    def _best_moves(self, network, is_early):
        """The chances after each position's best move, and whether that was the one played."""
        movers, played, endings, origins, odds, features = self.outlooks
        after, each = endings.copy(), np.arange(len(movers))
        np.add.at(after, tuple(origins.T), odds[:, None] * network.chances(features))
        best = played if is_early else after[each, :, movers].argmax(axis=1)
        return after[each, best], best == played


class Network:
    def __init__(self, features, units, seed=0):
        self.rng = np.random.default_rng(seed)
        sample = features[:: len(features) // 20_000 + 1].reshape(-1, features.shape[-1])
        self.mean, self.spread = sample.mean(axis=0), np.maximum(sample.std(axis=0), 0.15)
        size = len(self.mean)
        hidden = self.rng.normal(0, 0.5 / size**0.5, (size, units))
        outer = self.rng.normal(0, 0.05, units)
        self.weights = [
            w.astype(np.float32) for w in (np.zeros(size), hidden, np.zeros(units), outer)
        ]
        self._moments = [[np.zeros_like(w), np.zeros_like(w)] for w in self.weights]

    def _forward(self, features, is_playing):
        linear, hidden, bias, outer = self.weights
        inputs = (features.reshape(-1, len(self.mean)) - self.mean) / self.spread
        levels = np.maximum(inputs @ hidden + bias, 0)
        scores = (inputs @ linear + levels @ outer).reshape(is_playing.shape)
        scores = np.where(is_playing, scores, -1e9)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return inputs, levels, odds / odds.sum(axis=1, keepdims=True)

    def chances(self, features):
        parts = (features[at : at + 2048] for at in range(0, len(features), 2048))
        return np.concatenate([self._forward(part, part.any(axis=2))[2] for part in parts])

    def epoch(self, sets, patience, rate, decay):
        targets = [each.targets(self, patience) for each in sets]
        batches = [
            (nth, batch)
            for nth, each in enumerate(sets)
            for size in [len(each.features)]
            for batch in np.array_split(self.rng.permutation(size), size // BATCH + 1)
        ]
        for order in self.rng.permutation(len(batches)):
            nth, at = batches[order]
            inputs, levels, chances = self._forward(
                sets[nth].features[at], sets[nth].is_playing[at]
            )
            error = (chances - targets[nth][at]).reshape(-1) / len(at)
            back = np.outer(error, self.weights[3]) * (levels > 0)
            self._step(
                (error @ inputs, inputs.T @ back, back.sum(axis=0), error @ levels), rate, decay
            )

    def _step(self, slopes, rate, decay):
        """Adam, with weight decay."""
        for weight, (first, second), slope in zip(self.weights, self._moments, slopes, strict=True):
            slope = slope + decay * weight
            first += 0.1 * (slope - first)
            second += 0.01 * (slope * slope - second)
            weight -= rate * first / (np.sqrt(second) + 1e-7)

    def text(self):
        """As `Model` reads it, with the scaling of the features folded in."""
        linear, hidden, bias, outer = self.weights
        units = [(1.0, 0.0, linear), *zip(outer, bias, hidden.T, strict=True)]
        paragraphs = []
        for weight, offset, row in units:
            if abs(weight) * np.abs(row).sum() > 1e-3:
                row = row / self.spread
                numbers = (weight, offset - row @ self.mean, *row)
                words = " ".join(f"{round(float(number), 3) + 0.0:g}" for number in numbers)
                paragraphs.append(wrapped(words))
        return "\n\n".join(paragraphs)


def wrapped(words):
    return textwrap.fill(words, 99, break_on_hyphens=False)
