"""Fitted rules: what a weak learner returns, and what votes."""

from copy import copy
from math import inf, isnan
from typing import Any, Self

import numpy as np
from numpy import ndarray as Array

from .compiling import compiled, inner
from .vote import winners

# The columns of a tree's table of nodes. A leaf is its own left, right and blank child.
FEATURE, LEFT, RIGHT, BLANK, SAYS, LEAF = range(6)


class Rule:
    """A fitted rule. A subclass supplies ``leaves``, and the rest follows from it."""

    classes: Any = None  # without labels, it answers in class numbers
    gain: Any = 1.0  # scales its vote in AdaBoost's importances

    def leaves(self, X: Array) -> tuple[Array, Array]:
        """Return the weight of each class in each leaf, and each row's leaf."""
        raise NotImplementedError

    def class_numbers(self, X: Array) -> Array:
        class_weights, leaf = self.leaves(X)
        return winners(class_weights.T)[leaf]

    def predict(self, X: Any) -> Array:
        """Return the heaviest class in each row's leaf. So does calling the rule."""
        said = self.class_numbers(X)
        return said if self.classes is None else self.classes[said]

    __call__ = predict

    def labelled(self, classes: Array) -> Any:
        rule = copy(self)
        rule.classes = classes
        return rule


@inner
def child(x: float, at: int, nodes: Array, cuts: Array) -> int:
    return nodes[at, np.uintp(LEFT + (x > cuts[at, 0]) + 2 * isnan(x))]


@compiled
def descend(X: Array, tree: tuple, column: int, at: Array) -> None:
    """Take all rows down a level at a time, and read one column of their leaves."""
    nodes, cuts, depth = tree
    x, t, answers = X[:, nodes[0, FEATURE]], cuts[0, 0], nodes[:, column]
    left, right, blank = nodes[0, LEFT], nodes[0, RIGHT], nodes[0, BLANK]
    if depth < 2:  # they are leaves already
        left, right, blank = answers[left], answers[right], answers[blank]
    for i in range(len(X)):  # all rows start together, so this level can be vectorised
        at[i] = left if x[i] <= t else right if x[i] > t else blank
    for _ in range(depth - 1):
        for i in range(len(X)):
            node = np.uintp(at[i])
            at[i] = child(X[i, nodes[node, FEATURE]], node, nodes, cuts)
    for i in range(len(X) if depth > 1 else 0):
        at[i] = answers[np.uintp(at[i])]


class Tree(Rule):
    """A fitted tree. Print it to read its rules."""

    def __init__(self, nodes: Array, cuts: Array, weights: Array, shape: tuple) -> None:
        # cuts[node] is its threshold, and how much that cut lowered the criterion.
        self.nodes, self.cuts, self.class_weights = nodes, cuts, weights
        self.depth, self.n_features = shape

    def _read(self, X: Array, column: int) -> Array:
        X = np.asarray(X, float)
        if X.ndim != 2 or X.shape[1] != self.n_features:
            raise ValueError(f"X has shape {X.shape}, not {self.n_features} columns.")
        answers = np.empty(len(X), np.intp)
        descend(X, (self.nodes, self.cuts, self.depth), column, answers)
        return answers

    def leaves(self, X: Array) -> tuple[Array, Array]:
        return self.class_weights, self._read(X, LEAF)

    def class_numbers(self, X: Array) -> Array:
        return self._read(X, SAYS)

    @property
    def feature_importances_(self) -> Array:
        falls = np.bincount(self.nodes[:, FEATURE], self.cuts[:, 1], self.n_features)
        return falls / (falls.sum() or 1)

    def __eq__(self, other: Any) -> bool:
        alike = isinstance(other, Tree) and self.rules() == other.rules()
        return alike and np.array_equal(self.cuts[:, 0], other.cuts[:, 0])

    def __hash__(self) -> int:
        return hash(self.rules())

    def _says(self, at: int) -> Any:
        number = self.nodes.item(at, SAYS)
        return number if self.classes is None else self.classes.item(number)

    def rules(self, names: Any = None) -> str:
        """Write the tree as nested questions, with these names for the features."""
        lines, waiting = [], [(0, 0, "")]
        while waiting:
            at, level, answer = waiting.pop()
            j, left, right, blank = self.nodes[at, :SAYS].tolist()
            name = f"x[{j}]" if names is None else names[j]
            test = f"{name} <= {self.cuts[at, 0]:.6g}{' or blank' * (blank == left)}?"
            text = repr(self._says(at)) if left == at else test
            lines.append("  " * level + answer + text)
            if left != at:
                waiting += (right, level + 1, "no: "), (left, level + 1, "yes: ")
        return "\n".join(lines)

    __repr__: Any = rules


class Stump(Tree):
    """A fitted stump: ``left`` where ``x[feature] <= threshold``, or else ``right``."""

    feature = property(lambda h: h.nodes.item(0, FEATURE), doc="The column cut.")
    threshold = property(lambda h: h.cuts.item(0) if h.depth else inf, doc="The cut.")
    left = property(lambda h: h._says(h.nodes[0, LEFT]), doc="The label below it.")
    right = property(lambda h: h._says(h.nodes[0, RIGHT]), doc="The label above it.")

    @property
    def gain(self) -> float:
        """How much less weighted error this has than the best constant stump."""
        correct = self.class_weights.max(axis=1).sum()
        return max(correct - self.class_weights.sum(axis=0).max(), 0.0)

    def __repr__(self) -> str:
        if not self.depth:
            return f"Stump(always {self.left!r})"
        rule = f"x[{self.feature}] <= {self.threshold:.6g}"
        return f"Stump({self.left!r} if {rule} else {self.right!r})"

    def __new__(cls, *fields: Any) -> Self:
        h = object.__new__(cls)
        if len(fields) == 5:  # a pickle of format 1, in which blanks went right
            j, threshold, weights, (left, right), h.classes = fields
            nodes = [j, 1, 2, 2, 0, 0], [0, 1, 1, 1, left, 0], [0, 2, 2, 2, right, 1]
            h.depth, h.class_weights = int(not np.array_equal(*weights)), weights
            h.nodes, h.cuts = np.array(nodes, np.uint32), np.zeros((3, 2))
            h.cuts[0] = threshold, h.depth
        return h
