"""Integral images, and the Haar features of every window of some images."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import product
from typing import NamedTuple, Self

import numpy as np
from numpy import ndarray as Array
from numpy.typing import ArrayLike

# The multiplier of each rectangle. They sum to zero, so that brightness cancels.
PATTERNS = {
    "two across": ((-1, 1),),
    "two down": ((-1,), (1,)),
    "three across": ((-1, 2, -1),),
    "three down": ((-1,), (2,), (-1,)),
    "four": ((-1, 1), (1, -1)),
}


def integral_image(image: ArrayLike) -> Array:
    """Return S, in which ``S[r, c]`` is the sum of ``image[:r, :c]``."""
    return np.pad(image, (1, 0)).cumsum(axis=0).cumsum(axis=1)


class Feature(NamedTuple):
    """A `pattern` of rectangles, each `height` by `width`, from pixel `top`, `left`.

    The patterns are the keys of ``haar.PATTERNS``, which gives their multipliers:
    "two across", "two down", "three across", "three down" and "four".
    """

    pattern: str
    top: int
    left: int
    height: int
    width: int

    def rectangles(self) -> Iterator[tuple[int, int, int, int, int]]:
        """Yield each rectangle's multiplier, top, left, height and width."""
        pattern, top, left, height, width = self
        for down, row in enumerate(PATTERNS[pattern]):
            for across, times in enumerate(row):
                yield times, top + down * height, left + across * width, height, width


def all_features(size: int) -> list[Feature]:
    """Return each `Feature` that fits in a window of ``size`` by ``size`` pixels."""

    def spans(parts: int) -> list[tuple[int, int]]:
        return [(a, n + 1) for a in range(size) for n in range((size - a) // parts)]

    return [
        Feature(name, top, left, height, width)
        for name, rows in PATTERNS.items()
        for (top, height), (left, width) in product(*map(spans, np.shape(rows)))
    ]


class Windows:
    """Square windows on grey images. Index it by a mask or by numbers to keep some.

    Args:
        images: 2-D arrays of whole grey levels, whose sums are exact on every machine.
        size: The side of a window, in pixels. No image may be smaller.
        step: The distance between neighbouring windows.

    Attributes:
        places: A row for each window: its image's number, its top and its left.
        contrast: The standard deviation of each window's pixels, or 1 if that is less.
    """

    def __init__(self, images: Iterable[ArrayLike], size: int, step: int = 1) -> None:
        greys = [np.asarray(image) for image in images]
        if not greys or size < 1 or step < 1:
            raise ValueError("Give at least one image, and a positive size and step.")
        if any(g.ndim != 2 or g.dtype.kind not in "iu" for g in greys):
            raise ValueError("Give a list of 2-D arrays of whole grey levels.")
        if any(min(g.shape) < size for g in greys):
            raise ValueError(f"An image is smaller than a window, {size} by {size}.")
        self.size = size
        grids = [
            np.mgrid[k : k + 1, : rows - size + 1 : step, : columns - size + 1 : step]
            for k, (rows, columns) in enumerate(g.shape for g in greys)
        ]
        self.places = np.hstack([grid.reshape(3, -1) for grid in grids]).T

        # The integral images lie end to end, so that one look-up serves every window.
        def tables(power: int) -> list[Array]:
            return [integral_image(g.astype(np.int64) ** power) for g in greys]

        k, top, left = self.places.T
        height, width = np.array([g.shape for g in greys]).T + 1
        self._stride = width[k]
        self._corner = np.r_[0, np.cumsum(height * width)][k] + top * width[k] + left
        self._table = np.concatenate(tables(2), axis=None)
        squares = self.sums(0, 0, size, size)
        self._table = np.concatenate(tables(1), axis=None)
        spread = np.sqrt(size**2 * squares - self.sums(0, 0, size, size) ** 2)
        self.contrast = np.maximum(spread / size**2, 1)

    def __len__(self) -> int:
        return len(self.places)

    def __getitem__(self, which: Array | slice) -> Self:
        kept = copy(self)
        for name in "places", "contrast", "_stride", "_corner":
            setattr(kept, name, getattr(self, name)[which])
        return kept

    def sums(self, top: int, left: int, height: int, width: int) -> Array:
        """Return each window's sum over `height` by `width` pixels at `top`, `left`."""
        if (
            min(top, left, height, width) < 0
            or max(top + height, left + width) > self.size
        ):
            raise ValueError("The rectangle does not lie inside the window.")
        upper = self._corner + top * self._stride + left
        lower = upper + height * self._stride
        S, right = self._table, self._table[width:]
        return right[lower] - right[upper] - S[lower] + S[upper]

    def values(self, features: Sequence[Feature]) -> Array:
        """Return X: the `features` of each window, divided by its contrast."""
        X = np.empty((len(self), len(features)), order="F")
        for j, feature in enumerate(features):
            total = sum(times * self.sums(*box) for times, *box in feature.rectangles())
            X[:, j] = total / self.contrast
        return X
