"""AdaBoost as a classifier: running a loop, and counting its votes."""

import sys
import warnings
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import cached_property, partial
from itertools import islice, tee
from math import ceil, isclose, log2
from numbers import Integral, Real
from typing import Any, ClassVar, Self

import numpy as np
from numpy import ndarray as Array
from scipy.special import log_softmax
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import accuracy_score
from sklearn.utils import check_scalar
from sklearn.utils.validation import check_is_fitted
from tqdm import tqdm

from ..core.boosting import boost, rows_with_weight
from ..core.rules import Rule
from ..core.vote import add_vote, probabilities, scores, winners
from .early_stopping import best_round, held_out
from .learners import Seed, checked_learner, prepare, prepares
from .trees import DecisionStump, DecisionTree
from .validation import Classifier, Table


def by_columns(X: Array) -> Array:
    return np.asfortranarray(X) if isinstance(X, np.ndarray) else X


@dataclass(eq=False, repr=False)
class AdaBoost(Classifier):
    """AdaBoost for two classes, and SAMME for more.

    A rule with weighted error eps gets the vote ``ln((K - 1) (1 - eps) / eps) / 2`` for
    K classes. Boosting ends early at a rule that is no better than chance, which is
    dropped with a warning, or at a perfect one, which outvotes all the others.

    Args:
        estimator: Any classifier that takes ``sample_weight`` or is ``Resampled``. By
            default ``DecisionStump()``; for K > 2, ``DecisionTree(ceil(log2 K) + 3)``.
        n_estimators: The largest number of rounds.
        learning_rate: Multiplies every vote. Above 0 and below 2.
        n_iter_no_change: Stop when neither the error nor the ranking (AUC) of held-out
            rows has set a record for this many rounds; keep those up to the record.
        validation_fraction: The share of each class that early stopping holds out.
        random_state: Seeds the held-out rows, and any learner that is random.
        verbose: Show a progress bar.

    Attributes:
        errors_, alphas_, normalizers_: eps, alpha and Z for each round.
        validation_errors_: The held-out error after each round tried, if any.
        stop_reason_: Why boosting ended, in words.
        classes_: The labels, sorted.
    """

    estimator: Any = None
    _: KW_ONLY
    n_estimators: int = 50
    learning_rate: float = 1.0
    n_iter_no_change: int | None = None
    validation_fraction: float = 0.1
    random_state: Seed = None
    verbose: bool = False

    loop: ClassVar[Any] = staticmethod(boost)

    def default_learner(self, K: int) -> Any:
        """Return the learner for K classes, for use if ``estimator`` is None."""
        return DecisionStump() if K == 2 else DecisionTree(ceil(log2(K)) + 3)

    def add_votes(self, votes: Array, h: Rule, alpha: float, X: Array) -> None:
        """Add a rule's votes to the table ``votes[class, row]``."""
        add_vote(votes, h.class_numbers(X), alpha)

    def _inner_learner(self) -> Any:
        if self.estimator is not None and not prepares(checked_learner(self.estimator)):
            return self.estimator

    def fit(self, X: Table, y: Table, sample_weight: Any = None) -> Self:
        """Boost from scratch. A fit that fails or is interrupted changes nothing."""
        before = vars(self).copy()
        try:
            self._check_parameters()
            self._fit(*self._training_data(X, y, sample_weight))
        except BaseException:
            self.__dict__ = before
            raise
        return self

    def _check_parameters(self) -> None:
        check_scalar(self.n_estimators, "n_estimators", Integral, min_val=1)
        if self.n_iter_no_change is not None:
            check_scalar(self.n_iter_no_change, "n_iter_no_change", Integral, min_val=1)
        # From a learning rate of 2 on, a round no longer lowers the loss.
        for name, limit in [("learning_rate", 2), ("validation_fraction", 1)]:
            value = getattr(self, name)
            if not (isinstance(value, Real) and 0 < float(value) < limit):
                raise ValueError(f"{name} is {value!r}, not between 0 and {limit}.")

    def _fit(self, X: Array, labels: Array, w: Array) -> None:
        self.classes_, self._rate = np.unique(labels[w > 0]), float(self.learning_rate)
        if len(self.classes_) < 2:
            raise ValueError("The rows with any weight hold only one class.")
        y, patience = np.searchsorted(self.classes_, labels), self.n_iter_no_change
        self._held_out, seen = np.zeros(len(y), bool), []
        if patience:
            self._held_out = held_out(y, w, self.validation_fraction, self.random_state)
        rounds = self._rounds(*rows_with_weight(X, y, w * ~self._held_out))
        if patience:
            X, y, w = rows_with_weight(X, y, w * self._held_out)
            rounds, watched = tee(rounds)
            stages = self._count(((h, alpha) for h, _, alpha, _ in watched), X)
            best, seen = best_round(stages, y, w, patience)
            if best < len(seen):
                self.stop_reason_ = f"the held-out rows did best at round {best}"
            rounds = islice(rounds, best)
        if not (kept := list(rounds)):
            many = " (1 - 1/K, or 1/2 for M1)" * (len(self.classes_) > 2)
            raise ValueError(
                f"No learner beats chance{many} in round 1, so boosting cannot start. "
                "Try better features, or a tree such as DecisionTree(max_depth=2)."
            )
        self._rules, *numbers = zip(*kept)
        self.errors_, self.alphas_, self.normalizers_ = np.array(numbers)
        self.validation_errors_ = np.array(seen)
        self.__dict__.pop("estimators_", None)
        if "chance" in (why := self.stop_reason_):
            warnings.warn(f"Boosting stopped: {why}.", ConvergenceWarning, stacklevel=3)

    def _rounds(self, X: Array, y: Array, w: Array) -> Iterator[tuple]:
        """Run the loop, and drop its weights, which would take too much memory."""
        K, T = len(self.classes_), self.n_estimators
        learner = self.default_learner(K) if self.estimator is None else self.estimator
        if prepares(learner):  # class by class, the processor can foresee the misses
            rows = y.argsort(kind="stable")
            X, y, w = X.take(rows, axis=0), y[rows], w[rows]
        fit = prepare(learner, X := by_columns(X), w, self.classes_, self.random_state)

        def loop() -> Iterator:
            self.stop_reason_ = "all n_estimators rounds were run"
            self.stop_reason_ = yield from self.loop(fit, X, y, w, K, self._rate)

        rounds: Any = islice(loop(), T)
        if self.verbose:  # a bar that leaves no trace in a notebook
            rounds = tqdm(rounds, total=T, file=sys.stdout, ncols=72, leave=False)
        return (this[:4] for this in rounds)

    @cached_property
    def estimators_(self) -> list:
        """The fitted rules. Each has ``predict``, which gives labels."""
        return [h.labelled(self.classes_) for h in self._rules]

    def _count(self, voters: Iterable[tuple], X: Array) -> Iterator[Array]:
        """Yield the same table of votes, updated in place, after each voter."""
        votes = np.zeros((len(self.classes_), X.shape[0]))
        for h, alpha in voters:
            self.add_votes(votes, h, alpha, X)
            yield votes

    def _staged_votes(self, X: Table) -> Iterator[Array]:
        X = self._prediction_data(X)
        X = by_columns(X) if X.shape[1] < len(self._rules) else X
        return self._count(zip(self._rules, self.alphas_.tolist()), X)

    def _votes(self, X: Table) -> Array:
        return deque(self._staged_votes(X), maxlen=1).pop()

    def _labels(self, votes: Array) -> Array:
        return self.classes_.take(winners(votes))

    def predict(self, X: Table) -> Array:
        """Return the class with the most votes; a tie goes to the first class."""
        return self._labels(self._votes(X))

    def decision_function(self, X: Table) -> Array:
        """Return F, positive for ``classes_[1]``; with more classes, their votes."""
        return scores(self._votes(X))

    def predict_proba(self, X: Table) -> Array:
        """Return softmax(2 x votes); for two classes, 1 / (1 + exp(-2F)) is second."""
        return probabilities(self._votes(X))

    def predict_log_proba(self, X: Table) -> Array:
        """Return the logarithm of ``predict_proba(X)``, finite even where that is 0."""
        return log_softmax(2 * self._votes(X).T, axis=1)

    def staged_predict(self, X: Table) -> Iterator[Array]:
        """Yield ``predict(X)`` as it stood after each round."""
        return map(self._labels, self._staged_votes(X))

    def staged_decision_function(self, X: Table) -> Iterator[Array]:
        """Yield ``decision_function(X)`` as it stood after each round."""
        return map(scores, self._staged_votes(X))

    def staged_predict_proba(self, X: Table) -> Iterator[Array]:
        """Yield ``predict_proba(X)`` as it stood after each round."""
        return map(probabilities, self._staged_votes(X))

    def staged_score(self, X: Table, y: Table, sample_weight: Any = None) -> Iterator:
        """Yield the accuracy, ``score(X, y)``, as it stood after each round."""
        accuracy = partial(accuracy_score, y, sample_weight=sample_weight)
        return map(accuracy, self.staged_predict(X))

    def staged_weights(self, X: Table, y: Table, sample_weight: Any = None) -> Iterator:
        """Replay ``fit`` on its data, and yield the weights given to each round."""
        check_is_fitted(self)
        X, labels, w = self._training_data(X, y, sample_weight, reset=False)
        other_data = ValueError("staged_weights needs the X, y and weights of fit.")
        if len(w) != len(self._held_out) or w[~np.isin(labels, self.classes_)].any():
            raise other_data
        y, w = np.searchsorted(self.classes_, labels), w * ~self._held_out
        rows, stored = rows_with_weight(by_columns(X), y, w), iter(self._rules)
        run = self.loop(lambda *_: next(stored), *rows, len(self.classes_), self._rate)
        for Z in self.normalizers_:
            again = next(run, None)
            if again is None or not isclose(again.Z, Z, rel_tol=1e-7):
                raise other_data
            weights = np.zeros(len(w))
            weights[w > 0] = again.w
            yield weights

    @property
    def feature_importances_(self) -> Array:
        """Each feature's share of the credit that the rules have earned."""
        shares = np.zeros(self.n_features_in_)
        for h, credit in zip(self._rules, self._credits()):
            shares += credit * h.feature_importances_
        return shares / (shares.sum() or 1)

    def _credits(self) -> Array:
        # By alpha alone, a stump that is all but constant would flatter its feature.
        return self.alphas_ * [h.gain for h in self._rules]

    def __setstate__(self, state: dict) -> None:
        if "_hypotheses" in state:  # format 1
            state["_rules"], _ = state.pop("_hypotheses"), state.pop("estimators_")
            for h in state["_rules"]:
                h.classes, h.n_features = None, state["n_features_in_"]
        super().__setstate__(state)
