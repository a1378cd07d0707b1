"""What drawing.js shows of each round, packed small. It needs NumPy alone."""

import re
import warnings
from base64 import b64encode
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import theory
from ..core.rules import FEATURE, LEFT, RIGHT, Stump, Tree

MAX_POINTS, MAX_ROUNDS = 1000, 500
FEW_POINTS = 12  # up to this many are labelled with their numbers and weights
MAX_CELLS = 96  # of shading, along each axis
SHADES = (0, 0.5, 1, 2)  # the shading deepens as |F| passes each of these
MARGIN_BINS = 40


@dataclass(eq=False)
class Run:
    """A fitted model and its data, for `stepper` to show.

    Args:
        model: An `AdaBoost` or `RealAdaBoost`, fitted to `X` and `y` in at most 500
            rounds, with no sample weights and no rows held out.
        X, y: At most 1,000 training points, with two features and two classes.
        X_test, y_test: Points for the test error. They are not drawn.
        name: The run's label on the switch.
        flipped: True for each row whose label was flipped. These rows are marked, and
            their share of the weight is drawn.
    """

    model: Any
    X: ArrayLike
    y: ArrayLike
    X_test: ArrayLike | None = None
    y_test: ArrayLike | None = None
    name: str = ""
    flipped: ArrayLike | None = None


def record(run: Run, real: bool) -> dict[str, Any]:
    """Return all that is drawn of a run. Frame t is how things stand after round t."""
    (X, y, flipped), model = _checked(run), run.model
    axes = [Axis.around(column) for column in X.T]
    edges, centres = cells(model.estimators_, axes)
    curves = {"eps": model.errors_, "alpha": model.alphas_}
    curves["train"] = theory.staged_errors(model, run.X, y)
    curves["bound"] = theory.training_bound(model).clip(1e-6)  # never rounded to zero
    if run.X_test is not None and run.y_test is not None:
        curves["test"] = theory.staged_errors(model, run.X_test, run.y_test)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "X does not have valid feature names")
        shadings = [shading(F, edges) for F in model.staged_decision_function(centres)]
    margins = np.array(list(theory.staged_margins(model, run.X, y)))
    w = list(model.staged_weights(run.X, y))
    gain = np.diff(margins.T * model.alphas_.cumsum(), prepend=0)[:, -1]
    last = w[-1] * np.exp(gain.min() - gain)  # no learner was fitted to these weights
    frames = [weights(w[0], np.zeros(len(y), bool), flipped)]
    for t, (h, after) in enumerate(zip(model.estimators_, [*w[1:], last / last.sum()])):
        frame = {key: rounded(values[t], 6) for key, values in curves.items()}
        frame |= weights(after, h.predict(X) != y, flipped) | histogram(margins[t])
        frames.append(frame | stump(h, axes, real) | {"shading": shadings[t]})
    classes = [str(label) for label in model.classes_]
    shown = {"real": real, "classes": classes, "edges": edges, "frames": frames}
    return shown | layout(X, y == model.classes_[1], flipped, axes)


def _checked(run: Run) -> tuple[NDArray, NDArray, NDArray]:
    """Return the run's X, y and flipped as arrays, or say why it cannot be drawn."""
    if not hasattr(run.model, "alphas_"):
        raise ValueError("The stepper needs a fitted AdaBoost: call fit(X, y) first.")
    if len(run.model.validation_errors_):
        raise ValueError(
            "The stepper cannot show rows held out for early stopping. Fit again "
            f"with n_estimators={len(run.model.alphas_)} and no n_iter_no_change."
        )
    X, y = np.asarray(run.X, dtype=float), np.asarray(run.y)
    if X.ndim != 2 or X.shape[1] != 2:
        raise ValueError(f"The stepper draws two features, but X has shape {X.shape}.")
    if (classes := len(run.model.classes_)) != 2:
        raise ValueError(f"The stepper draws two classes, but the model has {classes}.")
    if len(X) > MAX_POINTS:
        raise ValueError(
            f"The stepper draws at most {MAX_POINTS:,} points, but X has {len(X):,}. "
            "Fit to a sample of them."
        )
    if (rounds := len(run.model.alphas_)) > MAX_ROUNDS:
        raise ValueError(
            f"The stepper draws at most {MAX_ROUNDS} rounds, but the model has "
            f"{rounds:,}. Fit with a lower n_estimators."
        )
    if not np.isfinite(X).all():
        raise ValueError("The stepper cannot draw missing or infinite values in X.")
    labels = set(run.model.classes_.tolist())
    if y.shape != (len(X),) or set(y.tolist()) != labels:
        raise ValueError("y must hold the labels that the model was fitted to.")
    if (run.X_test is None) != (run.y_test is None):
        raise ValueError("Give both X_test and y_test, or neither.")
    if run.y_test is not None and not labels.issuperset(np.ravel(run.y_test).tolist()):
        raise ValueError("y_test holds a label that the model has not seen.")
    flipped = np.zeros(len(X), bool) if run.flipped is None else np.asarray(run.flipped)
    if flipped.dtype != bool or flipped.shape != y.shape:
        raise ValueError("flipped must hold True or False for each row of X.")
    return X, y, flipped


def rounded(values: ArrayLike, digits: int) -> Any:
    """Round alike on every machine: last bits decide no tie, and zero has no sign."""
    return np.asarray(values, dtype=float).round(10).round(digits) + 0.0


@dataclass
class Axis:
    """One feature's side of the plane, on which places run from 0 to 1."""

    low: float
    high: float

    @classmethod
    def around(cls, x: NDArray) -> "Axis":
        pad = (0.1 if len(x) > FEW_POINTS else 0.2) * (np.ptp(x) or abs(x[0]) or 1)
        return cls(x.min() - pad, x.max() + pad)

    def place(self, values: ArrayLike) -> Any:
        return rounded((np.asarray(values) - self.low) / (self.high - self.low), 4)

    def label(self, value: float) -> str:
        digits = 3 - int(np.log10(self.high - self.low))
        return f"{round(float(value), digits) + 0.0:.15g}".replace("-", "−")

    def ticks(self) -> list[tuple[float, str]]:
        gap = (self.high - self.low) / (6 if len(self.label(self.high)) < 8 else 3)
        steps = np.array([1, 2, 5, 10]) * 10 ** np.floor(np.log10(gap))
        step = steps[rounded(steps / gap, 6) >= 1][0]
        values = step * (self.low // step + np.arange(8))
        return [(self.place(v), self.label(v)) for v in values if 0 < self.place(v) < 1]


def layout(X: NDArray, positive: NDArray, flipped: NDArray, axes: list[Axis]) -> dict:
    marks = {"labels": positive.astype(int), "flipped": np.flatnonzero(flipped)}
    places = [axis.place(column) for axis, column in zip(axes, X.T)]
    return marks | {"places": places, "ticks": [axis.ticks() for axis in axes]}


def weights(w: NDArray, missed: NDArray, flipped: NDArray) -> dict[str, Any]:
    """Pack each point in a byte: seven bits for its radius, and one for a miss."""
    points = (rounded(127 * np.sqrt(w / w.max()), 0) + 128 * missed).astype(np.uint8)
    frame = {"points": b64encode(points.data).decode(), "heaviest": rounded(w.max(), 6)}
    frame |= {"weights": rounded(w, 8)} if len(w) <= FEW_POINTS else {}
    frame |= {"noise": rounded(w[flipped].sum(), 6)} if flipped.any() else {}
    return frame | {"held": rounded(w[missed].sum(), 4)}


def histogram(margins: NDArray) -> dict[str, Any]:
    """Close the bins on the right, so that a tied vote does not count as correct."""
    bins = np.ceil(rounded((margins + 1) * MARGIN_BINS / 2, 8)).clip(1).astype(int)
    counts = np.bincount(bins - 1, minlength=MARGIN_BINS)
    return {"margins": counts, "least": rounded(margins.min(), 3)}


def cells(rules: list, axes: list[Axis]) -> tuple[list[NDArray], NDArray]:
    """Return the edges and centres of cells: where the vote can change, or evenly."""
    edges, middles = [], []
    for j, axis in enumerate(axes):
        cuts = np.unique(np.concatenate([[], *(_cuts(h, j) for h in rules)]))
        at = np.r_[axis.low, cuts[(axis.low < cuts) & (cuts < axis.high)], axis.high]
        if np.isnan(cuts).any() or len(at) > MAX_CELLS + 1:
            at = np.linspace(axis.low, axis.high, MAX_CELLS + 1)
        edges.append(axis.place(at))
        middles.append((at[:-1] + at[1:]) / 2)
    return edges, np.column_stack([grid.ravel() for grid in np.meshgrid(*middles)])


def _cuts(h: Any, feature: int) -> ArrayLike:
    """Return a tree's thresholds on a feature, ours or scikit-learn's, or else NaN."""
    if isinstance(tree := getattr(h, "tree_", h), Tree):
        is_cut = tree.nodes[:, LEFT] != tree.nodes[:, RIGHT]
        return tree.cuts[is_cut & (tree.nodes[:, FEATURE] == feature), 0]
    is_tree = hasattr(tree, "threshold")
    return tree.threshold[tree.feature == feature] if is_tree else [np.nan]


def shading(F: NDArray, edges: list[NDArray]) -> str:
    """Write a letter a cell, "." if it repeats the last row, and "aaaa" as "a4"."""
    F = rounded(F, 8).reshape(-1, len(edges[0]) - 1)
    levels = np.sign(F) * np.searchsorted(SHADES, abs(F))
    letters = (levels + ord("e")).astype(np.uint8)
    letters[1:][levels[1:] == levels[:-1]] = ord(".")
    text = letters.tobytes().decode()
    return re.sub(r"(.)\1{2,}", lambda same: f"{same[1]}{len(same[0])}", text)


def stump(h: Any, axes: list[Axis], real: bool = False) -> dict[str, Any]:
    """Return the class on each side of a stump, and its line unless it is constant."""
    if not isinstance(h, Stump):
        return {}
    # A real vote can differ in strength between two sides that favour the same class.
    says, axis = np.searchsorted(h.classes, [h.left, h.right]), axes[h.feature]
    if not (h.depth if real else h.left != h.right) or np.isinf(h.threshold):
        return {"stump": {"says": says[:1]}}
    line = {"at": axis.place(h.threshold), "threshold": axis.label(h.threshold)}
    return {"stump": {"says": says, "feature": h.feature, **line}}
