"""Curves over the rounds, and margin distributions."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, StrMethodFormatter
from numpy.typing import ArrayLike


def curve(ax: Axes, values: ArrayLike, log: bool = False, **line_style: Any) -> None:
    """Plot `values`, one a round from round 1. With `log`, the rounds get a log scale.

    Given one row of values for each of several runs, it plots their mean, inside a
    band from the 10th to the 90th percentile. `line_style` goes to ``ax.plot``.
    """
    runs = np.atleast_2d(np.asarray(values, float))
    rounds = np.arange(1, runs.shape[1] + 1)
    (line,) = ax.plot(rounds, runs.mean(axis=0), **line_style)
    if len(runs) > 1:
        low, high = np.percentile(runs, [10, 90], axis=0)
        ax.fill_between(rounds, low, high, color=line.get_color(), alpha=0.16, lw=0)
    ax.set_xlabel("round")
    if log:
        ax.set_xscale("log")
    else:
        ax.xaxis.set_major_locator(
            MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10])
        )
    ax.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))


def margin_distribution(ax: Axes, margins: ArrayLike, **line_style: Any) -> None:
    """Plot the share of `margins` at or below each level, in this `line_style`."""
    ordered = np.sort(np.asarray(margins))
    shares = np.arange(len(ordered) + 1) / len(ordered)
    ax.step(np.r_[-1, ordered, 1], np.r_[shares, 1], where="post", **line_style)
    ax.set(xlabel="margin", ylabel="share of rows at or below", xlim=(-1, 1))
