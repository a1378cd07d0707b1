"""Pictures of two features and two classes."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.lines import Line2D
from numpy import ndarray as Array
from numpy.typing import ArrayLike

from ..core.rules import Stump
from .style import INK, NEGATIVE, POSITIVE, STUMP

SHADES = LinearSegmentedColormap.from_list("vote", [NEGATIVE, "white", POSITIVE])
MARKS = (("s", NEGATIVE, 0.785), ("o", POSITIVE, 1.0))  # pi/4 makes the areas equal


def points(
    ax: Axes,
    X: ArrayLike,
    y: ArrayLike,
    w: ArrayLike | None = None,
    ringed: ArrayLike | None = None,
    size: float = 30,
) -> None:
    """Draw the larger label as blue circles and the smaller as pink squares.

    Marker area is proportional to the weight ``w``, and is ``size`` for a row of
    average weight. The rows where ``ringed`` is true get a black ring.
    """
    X, y, labels = np.asarray(X), np.asarray(y), np.unique(y)
    if X.shape != (len(y), 2) or len(labels) != 2:
        raise ValueError("points draws exactly two features and two classes.")
    w = np.ones(len(y)) if w is None else np.asarray(w, float)
    area = size * w / w.mean()
    for label, (marker, colour, scale) in zip(labels, MARKS):
        (x1, x2), areas = X[y == label].T, scale * area[y == label]
        ax.scatter(x1, x2, areas, colour, marker=marker, ec="white", lw=0.3, zorder=3)
    if ringed is not None:
        rows = np.asarray(ringed, None if np.size(ringed) else bool)
        (x1, x2), ring_area = X[rows].T, (1.15 * np.sqrt(area[rows]) + 3) ** 2
        ax.scatter(x1, x2, ring_area, "none", edgecolors=INK, lw=0.8, zorder=4)
    ax.set(xlabel="$x_1$", ylabel="$x_2$")
    ax.margins(0.08)


def stump_line(ax: Axes, stump: Stump) -> None:
    """Draw the cut of `stump`, a `Stump`, as an orange line, unless it is constant."""
    if stump.left != stump.right:
        line = ax.axvline if stump.feature == 0 else ax.axhline
        line(stump.threshold, color=STUMP, linewidth=2.5, zorder=2)


def shade(ax: Axes, score: Callable[[Array], ArrayLike], steps: int = 250) -> None:
    """Shade the axes by ``score(X)``: blue above zero, pink below, darker if larger.

    Call it after ``points``, which sets the limits. A thin line marks the boundary.
    The score is found on a grid of `steps` by `steps` points.
    """
    (x_low, x_high), (y_low, y_high) = ax.get_xlim(), ax.get_ylim()
    grid = np.meshgrid(
        np.linspace(x_low, x_high, steps), np.linspace(y_low, y_high, steps)
    )
    F = np.reshape(score(np.column_stack([g.ravel() for g in grid])), (steps, steps))
    depth = 0.1 * np.where(F > 0, 1, -1) + 0.17 * F / (np.abs(F).max() or 1)
    extent = (x_low, x_high, y_low, y_high)
    ax.imshow(
        depth,
        SHADES,
        vmin=-1,
        vmax=1,
        origin="lower",
        extent=extent,
        aspect=ax.get_aspect(),
    )
    if F.min() <= 0 < F.max():
        ax.contour(*grid, F > 0, [0.5], colors=INK, linewidths=0.7, zorder=1)


def key(ax: Axes) -> None:
    """Put a key to the classes -1 and +1 above the whole figure."""
    marks = [Line2D([], [], marker=m, color=colour, ls="") for m, colour, _ in MARKS]
    ax.figure.legend(marks, ["$y=-1$", "$y=+1$"], loc="outside upper center", ncols=2)
