"""The points on the playground's plane, and the data sets to start from.

A point is [x1, x2, class, luck], with its place in hundredths. Its label is flipped
while the noise, in per cent, is above its luck, so more noise only adds flips.
"""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy import ndarray as Array
from numpy.random import Generator

from adaboost_lib import datasets

SIDE = 1100
POINTS, TEST_POINTS = 200, 2000
Drawn = tuple[Array, Array]  # places around the middle of the plane, and classes


def ring(rng: Generator, n: int) -> Drawn:
    X = rng.normal(0, 2, (n, 2))
    return X, np.hypot(*X.T) > 2 * np.sqrt(np.log(4))  # half lie outside


def xor(rng: Generator, n: int) -> Drawn:
    X = rng.uniform(-5, 5, (n, 2))
    return X, X.prod(axis=1) > 0


def spiral(rng: Generator, n: int) -> Drawn:
    y, along = np.arange(n) % 2, np.sqrt(rng.uniform(0.02, 1, n))
    angle = np.pi * (2.6 * along + y)
    X = 4.9 * along * np.array([np.cos(angle), np.sin(angle)])
    return X.T + rng.normal(0, 0.2, (n, 2)), y


def overlap(rng: Generator, n: int) -> Drawn:
    y = np.arange(n) % 2
    return rng.normal(0, 1.6, (n, 2)) + 2 * y[:, None] - 1, y


def lopsided(rng: Generator, n: int) -> Drawn:
    y = np.arange(n) % 10 == 0
    return rng.normal(0, 1.5, (n, 2)) + 2.6 * y[:, None] - 0.8, y


SHAPES: dict[str, Callable[[Generator, int], Drawn]] = {
    shape.__name__: shape for shape in (ring, xor, spiral, overlap, lopsided)
}


@cache
def sample(source: str, n: int, seed: int) -> Array:
    rng = np.random.default_rng(seed)
    X, y = SHAPES[source](rng, n)
    places = (100 * X + SIDE / 2).round().clip(10, SIDE - 10)
    return np.column_stack([places, y, rng.permutation(n) * 100 // n]).astype(int)


@cache
def presets() -> dict[str, list[list[int]]]:
    X, y = datasets.ten_points()
    ten = np.column_stack([100 * X, y > 0, 10 * np.arange(10)]).astype(int)
    drawn = {source: sample(source, POINTS, seed=0).tolist() for source in SHAPES}
    return {"ten": ten.tolist(), **drawn, "blank": []}


class Board:
    """Training points as arrays, with fresh ones from their source if it has any."""

    def __init__(self, source: str, points: list[list[int]], noise: int) -> None:
        table = np.array(points, int).reshape(-1, 4)
        self.X, self.flipped = table[:, :2] / 100, table[:, 3] < noise
        self.y = table[:, 2] ^ self.flipped
        fresh = sample(source, TEST_POINTS, seed=1) if source in SHAPES else table[:0]
        self.X_test, self.y_test = fresh[:, :2] / 100, fresh[:, 2]
        self.source, self.points = source, points

    def is_preset(self, source: str, erased: int = 0) -> bool:
        """Whether these are that source's points, with at most so many erased."""
        given, kept = presets()[source], set(map(tuple, self.points))
        enough = len(kept) >= len(given) - erased and not self.flipped.any()
        return self.source == source and enough and kept <= set(map(tuple, given))

    def obstacle(self) -> str:
        """Say why these points cannot be boosted, if they cannot."""
        if not len(self.y):
            return "There are no points yet. Add some of each class."
        if len(set(self.y)) == 1:
            return "There is only one class, so nothing to separate. Add the other."
        return ""
