"""The book's data sets. Made-up ones have labels -1 and +1; real ones keep their own.

Each returns the arrays ``X, y``, unless it says otherwise. The files' credits and
licences are in ``data/README.md``.
"""

from pathlib import Path

import numpy as np
from numpy import ndarray as Array

Data = tuple[Array, Array]
Split = tuple[Array, Array, Array, Array]

FOLDER = Path(__file__).parent / "data"
PENGUINS_CSV = FOLDER / "penguins.csv"


def six_points() -> Data:
    """Return six points that three stumps classify, small enough to do by hand."""
    X = np.array([[1, 1], [2, 1], [3, 1], [1, 2], [2, 2], [3, 2]], float)
    return X, np.array([1, 1, -1, 1, -1, -1])


def ten_points() -> Data:
    """Return our own layout of Freund and Schapire's ten-point toy example."""
    positive = [[7, 5], [8, 3], [1, 6], [2, 8], [9, 4]]
    negative = [[10, 10], [4, 1], [5, 9], [3, 2], [6, 7]]
    return np.array(positive + negative, float), np.repeat([1, -1], 5)


def ring(n: int, seed: int) -> Data:
    """Return `n` Gaussian points in the plane: the inner half -1, the outer +1."""
    from sklearn.datasets import make_gaussian_quantiles  # the page has only NumPy

    X, y = make_gaussian_quantiles(n_samples=n, n_classes=2, random_state=seed)
    return X, 2 * y - 1


def ring_split(seed: int = 7) -> Split:
    """Return ``X, X_test, y, y_test``: 140 and 60 of 200 ring points."""
    X, y = ring(200, seed)
    train, test = np.split(np.random.default_rng(0).permutation(200), [140])
    return X[train], X[test], y[train], y[test]


def flip_labels(y: Array, share: float, seed: int) -> Array:
    """Return labels of -1 and +1 with that `share` of them, at random, negated."""
    if not np.isin(y, [-1, 1]).all():
        raise ValueError("flip_labels needs labels of -1 and +1.")
    rows = np.random.default_rng(seed).choice(len(y), round(share * len(y)), False)
    flipped = np.array(y)
    flipped[rows] *= -1
    return flipped


def sonar() -> Data:
    """Return 208 sonar echoes in 60 bands, from a metal cylinder (M) or a rock (R)."""
    return read("sonar.csv", label_column=-1)


def ionosphere() -> Data:
    """Return 351 radar returns with 34 features, labelled good or bad."""
    return read("ionosphere.csv", label_column=-1)


def vehicle() -> Data:
    """Return 846 silhouettes of four vehicles, with 18 features."""
    return read("vehicle.csv", label_column=-1)


def spambase() -> Data:
    """Return 4,601 emails with 57 features, sorted by label: shuffle before a split."""
    return read("spambase.csv.gz", label_column=-1)


def letter_split() -> Split:
    """Return ``X, X_test, y, y_test``: 16,000 and 4,000 letters, with 16 features."""
    X, y = read("letter.csv.gz", label_column=0)
    return X[:16000], X[16000:], y[:16000], y[16000:]


def read(name: str, label_column: int) -> Data:
    cells = np.loadtxt(FOLDER / name, object, delimiter=",", skiprows=1)
    X = np.delete(cells, label_column, axis=1).astype(float)
    return X, cells[:, label_column].astype(str)
