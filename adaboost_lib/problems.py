"""Problems that are small enough to boost by hand, with their exact working."""

from fractions import Fraction
from math import log
from numbers import Integral
from random import Random
from typing import NamedTuple
from urllib.parse import quote

import numpy as np
from numpy import ndarray as Array

GRID = 5
LARGEST_DENOMINATOR = 32
CIRCLE = "<circle r='13' fill='none' stroke='black'/>"
SQUARE = "<path d='M-12-12h24v24h-24z' fill='silver' stroke='black'/>"
PLANE = """<svg xmlns='http://www.w3.org/2000/svg' width='270' height='265'
viewBox='0 -225 270 265' style='background:white;font:15px sans-serif'
text-anchor='middle'><path d='M40-220V0H260' fill='none' stroke='black'/>
<text x='150' y='35'>x₁</text><text x='9' y='-105'>x₂</text>{}</svg>"""


class Cut(NamedTuple):
    """A stump: ``h(X)`` is `left` where ``x[feature] < threshold``, else ``-left``."""

    feature: int
    threshold: float
    left: int

    def __call__(self, X: Array) -> Array:
        return np.where(X[:, self.feature] < self.threshold, self.left, -self.left)

    def __str__(self) -> str:
        return f"x{'₁₂'[self.feature]} {'<' if self.left > 0 else '>'} {self.threshold}"


class HandRound(NamedTuple):
    """One round: its weights `w`, a dict of the `errors` of every `Cut`, and the best
    cut `h`, with its mask `miss`, error `eps` and vote `alpha` (the only float)."""

    w: Array
    errors: dict[Cut, Fraction]
    h: Cut
    miss: Array
    eps: Fraction
    alpha: float


class HandProblem(NamedTuple):
    """Points ``X``, labels ``y`` of -1 or +1, three ``rounds``, and the score ``F``."""

    X: Array
    y: Array
    rounds: list[HandRound]
    F: Array

    def picture(self) -> str:
        """Return the points as an HTML image: circles for +1, squares for -1."""
        words, marks = "", ""
        for k in range(1, GRID + 1):
            marks += f"<text x='{18 + 44 * k}' y='18'>{k}</text>"
            marks += f"<text x='30' y='{27 - 44 * k}'>{k}</text>"
        for i, ((x1, x2), y) in enumerate(zip(self.X, self.y), 1):
            words += f"Point {i} is at ({x1}, {x2}), with label {y:+}. "
            marks += f"<g transform='translate({18 + 44 * x1} {22 - 44 * x2})'>"
            marks += f"{CIRCLE if y > 0 else SQUARE}<text y='5'>{i}</text></g>"
        svg = quote(PLANE.format(marks), safe=" ='/:")
        return f'<img alt="{words}" src="data:image/svg+xml,{svg}">'


def hand_problem(seed: int) -> HandProblem:
    """Return a `HandProblem`: six to ten points, which three stumps get all right.

    In each round one stump beats all the others, the constant ones included, and the
    weights share a denominator of at most 32. A seed is a whole number from 0 up, and
    gives the same problem on every machine.
    """
    if not isinstance(seed, Integral) or seed < 0:
        raise ValueError(f"The seed must be a whole number from 0 up, not {seed!r}.")
    random = Random(int(seed)).random  # the one stream that Python promises to keep
    while True:
        cells = sorted(range(GRID**2), key=lambda _: random())[: 6 + int(5 * random())]
        places = np.divmod(sorted(cells), GRID)
        X = 1 + np.column_stack([np.unique(x, return_inverse=True)[1] for x in places])
        lines = [(j, x + 0.5) for j in (0, 1) for x in range(1, X[:, j].max())]
        cuts = [Cut(*line, left) for line in lines for left in (1, -1)]
        y = np.sign(sum(cuts[int(len(cuts) * random())](X) for _ in range(3)))
        if rounds := _work(X, y, cuts):
            F = np.sum([this.alpha * this.h(X) for this in rounds], axis=0)
            if (y * F.round(9) > 0).all():
                return HandProblem(X, y, rounds, F)


def _work(X: Array, y: Array, cuts: list[Cut]) -> list[HandRound]:
    """Play three rounds in whole numbers. Return none if one of them is unfit."""
    misses = np.array([h(X) != y for h in cuts] + [y > 0, y < 0])
    shares, rounds = np.ones(len(y), int), []
    for _ in range(3):
        total, missed = int(shares.sum()), (misses @ shares).tolist()
        best = missed.index(least := min(missed))
        is_clear = least > 0 and missed.count(least) == 1 and best < len(cuts)
        if not is_clear or total > LARGEST_DENOMINATOR:
            return []
        w = np.array([Fraction(share, total) for share in shares.tolist()])
        errors = {h: Fraction(share, total) for h, share in zip(cuts, missed)}
        h, alpha = cuts[best], log((total - least) / least) / 2
        rounds.append(HandRound(w, errors, h, misses[best], errors[h], alpha))
        shares = shares * np.where(misses[best], total - least, least)
        shares //= np.gcd.reduce(shares)
    return rounds
