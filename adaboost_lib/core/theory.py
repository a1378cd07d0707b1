"""Errors, margins and bounds of a fitted model, round by round."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy import ndarray as Array
from numpy.typing import ArrayLike


def staged_errors(model: Any, X: ArrayLike, y: ArrayLike) -> Array:
    """Return the share of rows that the vote gets wrong after each round."""
    if np.size(y) != np.shape(X)[0]:
        raise ValueError(f"y has {np.size(y)} labels, but X has shape {np.shape(X)}.")
    return np.array([np.mean(said != np.ravel(y)) for said in model.staged_predict(X)])


def margins(model: Any, X: ArrayLike, y: ArrayLike) -> Array:
    """Return each row's vote for its class, less the largest other, over all votes.

    With two classes this is y F(x) / sum(alpha), for y of -1 or +1.
    """
    return lead(model.decision_function(X), y, model.classes_) / model.alphas_.sum()


def staged_margins(model: Any, X: ArrayLike, y: ArrayLike) -> Iterator[Array]:
    """Yield ``margins`` as they stood after each round."""
    for F, total in zip(model.staged_decision_function(X), model.alphas_.cumsum()):
        yield lead(F, y, model.classes_) / total


def lead(F: Array, y: ArrayLike, classes: Array) -> Array:
    is_true = np.reshape(y, (-1, 1)) == classes
    if not len(F) == len(is_true) == is_true.sum():
        raise ValueError(f"y must give each row one of the labels {classes.tolist()}.")
    if F.ndim == 1:
        return np.where(is_true[:, 1], F, -F)
    return F[is_true] - np.where(is_true, -np.inf, F).max(axis=1)


def training_bound(model: Any) -> Array:
    """Return the product of Z after each round: a bound on two-class training error."""
    if len(model.classes_) != 2:
        raise ValueError("The product of Z is a useful bound for two classes only.")
    return np.cumprod(model.normalizers_)


def edge_bound(errors: ArrayLike) -> Array:
    """Return exp(-2 sum (1/2 - eps)^2) after each round, given ``model.errors_``."""
    return np.exp(-2 * np.cumsum((0.5 - np.asarray(errors)) ** 2))


def margin_bound(errors: ArrayLike, theta: float) -> Array:
    """Bound, after each round, the share of training margins at or below theta.

    ``errors`` is ``errors_``, all above zero, of two classes (or M1) at rate 1.
    """
    eps = np.asarray(errors)
    return np.cumprod(2 * np.sqrt(eps ** (1 - theta) * (1 - eps) ** (1 + theta)))
