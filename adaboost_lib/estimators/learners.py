"""How any scikit-learn classifier becomes a weak learner."""

from typing import Any, Self
from warnings import warn

import numpy as np
from numpy import ndarray as Array
from sklearn.base import BaseEstimator, clone, is_classifier
from sklearn.dummy import DummyClassifier
from sklearn.utils import check_random_state
from sklearn.utils.metaestimators import available_if
from sklearn.utils.validation import has_fit_parameter

from ..core.boosting import Fit, rows_with_weight
from ..core.rules import Rule
from ..core.vote import TIE
from .validation import Classifier, Table

Seed = int | np.random.RandomState | None
MOST_DRAWS = 25


class Adapted(Rule):
    """A fitted scikit-learn classifier as a rule, in which each row is its own leaf."""

    estimator: Any
    labels: Any

    def __new__(cls, *fields: Any) -> Self:  # not __init__, which format 1 never calls
        rule = super().__new__(cls)
        vars(rule).update(zip(["estimator", "labels"], fields))
        return rule

    def leaves(self, X: Array) -> tuple[Array, Array]:
        if not hasattr(self.estimator, "predict_proba"):
            raise ValueError(f"{self.estimator!r} has no predict_proba. Use AdaBoost.")
        return np.asarray(self.estimator.predict_proba(X), float), np.arange(X.shape[0])

    def class_numbers(self, X: Array) -> Array:
        return np.searchsorted(self.labels, self.estimator.predict(X))

    def labelled(self, classes: Array) -> BaseEstimator:
        return self.estimator

    gain = property(lambda h: getattr(inside(h.estimator), "stump_", Rule).gain)

    @property
    def feature_importances_(self) -> Any:
        h = inside(self.estimator)
        return 0.0 if isinstance(h, DummyClassifier) else h.feature_importances_


def inside(learner: Any) -> Any:
    return learner.estimator_ if isinstance(learner, Resampled) else learner


def checked_learner(learner: Any) -> BaseEstimator:
    is_estimator = hasattr(learner, "get_params") and not isinstance(learner, type)
    if not (is_estimator and is_classifier(learner)):
        raise TypeError(f"estimator must be a classifier, not {learner!r}.")
    return learner


def prepares(learner: BaseEstimator) -> bool:
    """Whether it has ``prepare``, and no subclass has since changed what it learns."""
    methods = {"prepare", "fit", "predict", "predict_proba"}
    latest = next(kind for kind in type(learner).__mro__ if methods & vars(kind).keys())
    return "prepare" in vars(latest)


def prepare(learner: Any, X: Array, w: Array, classes: Array, seed: Seed) -> Fit:
    """Return ``fit(y, w)``, which gives a fresh rule for X and class numbers y."""
    if prepares(learner):
        return learner.prepare(X, w, len(classes))
    if not has_fit_parameter(learner, "sample_weight"):
        name = type(learner).__name__
        raise ValueError(f"{name} takes no sample_weight. Use Resampled({name}(...)).")
    random = check_random_state(seed)
    seeded = sorted(n for n in learner.get_params() if n.endswith("random_state"))

    def fit(y: Array, w: Array) -> Adapted:
        h = clone(learner).set_params(**{n: random.randint(2**31 - 1) for n in seeded})
        # Weights that sum to 1 would look like a single row to a regularised learner,
        # and one that is lost in their rounding makes a tree divide by zero.
        weights = len(w) * np.maximum(w, 1e-14)
        return Adapted(h.fit(X, classes[y], sample_weight=weights), classes)

    return fit


def rows_in_bins(w: Array, numbers: Array) -> Array:
    """Give each row a bin of [0, 1) as wide as its weight; return each number's row."""
    edges = np.cumsum(w)
    return np.searchsorted(edges / edges[-1], numbers, side="right")


class Resampled(Classifier):
    """Give weights to any classifier, by drawing n rows with those probabilities.

    A draw that holds one class, or gives a learner no better than chance, is made
    again. After 25 such draws it warns, and predicts the class with the most weight.
    ``random_state`` seeds the draws, unless a booster's own seed replaces it.
    ``estimator_`` is the learner, fitted to the drawn rows.
    """

    def __init__(self, estimator: BaseEstimator, random_state: Seed = None) -> None:
        self.estimator, self.random_state = estimator, random_state

    def _inner_learner(self) -> BaseEstimator:
        return checked_learner(self.estimator)

    def fit(self, X: Table, y: Table, sample_weight: Any = None) -> Self:
        """Draw rows by weight, and fit the learner to them."""
        X, y, w = rows_with_weight(*self._training_data(X, y, sample_weight))
        self.classes_ = np.unique(y)
        random = check_random_state(self.random_state)
        for _ in range(MOST_DRAWS):
            rows = rows_in_bins(w, random.random(len(w)))
            if (y[rows] != y[rows[0]]).any():
                self.estimator_ = clone(self.estimator).fit(X[rows], y[rows])
                hits = self.estimator_.predict(X) == y
                if w[hits].sum() > 1 / len(self.classes_) + TIE:
                    return self
        warn(f"None of {MOST_DRAWS} draws beat chance: using a constant.", stacklevel=2)
        self.estimator_ = DummyClassifier().fit(X, y, sample_weight=w)
        return self

    def predict(self, X: Table) -> Array:
        """Return the fitted learner's predictions."""
        X = self._prediction_data(X)
        return self.estimator_.predict(X)

    @available_if(lambda self: hasattr(self.estimator, "predict_proba"))
    def predict_proba(self, X: Table) -> Array:
        """Return its probabilities, with zero for any class that the draw missed."""
        X = self._prediction_data(X)
        its_column = self.estimator_.classes_[:, None] == self.classes_
        return self.estimator_.predict_proba(X) @ its_column.astype(float)
