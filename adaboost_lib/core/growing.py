"""Growing a tree by searching each node for its best cut. A stump has one node."""

from math import inf, isnan, isqrt

import numpy as np
from numpy import ndarray as Array
from numpy.typing import ArrayLike

from .boosting import Fit, normalised, rows_with_weight
from .columns import sort_columns, weigh_blocks
from .compiling import compiled, inner
from .rules import BLANK, FEATURE, LEAF, LEFT, RIGHT, SAYS, Stump, Tree, child
from .search import CRITERIA, gather, price_blocks, search, side_cost
from .vote import TIE


@inner
def threshold(x: Array, order: Array, place: int, node: tuple, median: float) -> tuple:
    """Return the point midway between the node's values, and if blanks go right."""
    (node_of, this_node), low, high, last = node[2:4], place, place + 1, len(x) - 1
    while node_of[order[low]] != this_node:
        low -= 1
    while node_of[order[high]] != this_node:
        high += 1
    while node_of[order[last]] != this_node and isnan(x[order[last]]):
        last -= 1
    below, above = x[order[low]], x[order[high]]
    midpoint = below / 2 + above / 2  # the sum could overflow
    cut = inf if isnan(above) else midpoint if midpoint < above else below
    return cut, isnan(x[order[last]]) or (median > cut and not isnan(x[order[0]]))


@compiled
def grow(X: Array, y: Array, w: Array, tools: tuple, tree: tuple) -> tuple:
    """Fill in the tree's tables, and return its numbers of nodes and of levels."""
    c, criterion, max_depth, weighed, prices, rows, node_of = tools
    (nodes, cuts, weights), K, strays = tree, weighed.shape[1], 0
    for i in range(len(y)):
        strays += (y[i] < 0) | (y[i] >= K)
    if strays:  # compiled code does not check its indices
        raise ValueError("y must hold class numbers, from 0 to K - 1.")
    for i in range(len(y) if max_depth > 1 else 0):  # a stump moves no rows
        rows[0, i], node_of[i] = i, 0
    size, depth, waiting = 1, 0, [(0, 0, len(y), 0, 0, True)]
    while waiting:
        at, start, end, level, slot, is_smaller = waiting.pop()
        own_rows, total = rows[level % 2, start:end], weights[at]
        weight = summary = 0.0
        if is_smaller:
            weigh_blocks(c, own_rows, y, w, weighed[slot])
        for k in range(K):
            if is_smaller and slot and total[k]:  # its sibling has the parent's rest
                for block in range(weighed.shape[2]):
                    weighed[slot - 1, k, block] -= weighed[slot, k, block]
            total[k] = weighed[slot, k, c.first[1] - 1]
            weight, summary = weight + total[k], gather(summary, total[k], criterion)
        uncut, is_last = side_cost(weight, summary, criterion), level + 1 == max_depth
        if uncut <= TIE:
            continue
        price_blocks(weighed[slot], total, criterion, prices)
        node = y, w, node_of, at, weights[size], total, criterion
        most = uncut - TIE if is_last else inf  # or XOR would never get its first cut
        j, place, cost = search(c, weighed[slot], node, prices, most)
        if j < 0:
            continue
        x, cuts[at, 1] = X[:, c.feature[j]], uncut - cost if cost < uncut - TIE else 0.0
        cuts[at, 0], blanks_right = threshold(x, c.order[j], place, node, c.median[j])
        nodes[at, FEATURE], nodes[at, BLANK] = c.feature[j], size + blanks_right
        nodes[at, LEFT], nodes[at, RIGHT] = size, size + 1
        for k in range(K):
            weights[size + 1, k] = total[k] - weights[size, k]
        if not is_last:
            low, high, below = start, end - 1, (level + 1) % 2
            for i in own_rows:
                node_of[i] = child(x[i], at, nodes, cuts)
                rows[below, low] = rows[below, high] = i
                low, high = low + (node_of[i] == size), high - (node_of[i] != size)
            left, right = (size, start, low), (size + 1, low, end)
            small, large = (left, right) if low - start < end - low else (right, left)
            waiting.append(large + (level + 1, slot, False))
            waiting.append(small + (level + 1, slot + 1, True))
        size, depth = size + 2, max(depth, level + 1)
    leaf = 0
    for at in range(size):
        if not nodes[at, LEFT]:
            nodes[at, LEFT] = nodes[at, RIGHT] = nodes[at, BLANK] = at
            for k in range(K):
                weights[leaf, k] = weights[at, k]
                if weights[at, k] > weights[at, nodes[at, SAYS]] + TIE:
                    nodes[at, SAYS] = k
            nodes[at, LEAF], leaf = leaf, leaf + 1
    return size, depth


def prepare_tree(X: Array, w: Array, K: int, max_depth: int, criterion: str) -> Fit:
    """Sort X once, and return ``fit(y, w)`` for class numbers and weights of sum 1."""
    if criterion not in CRITERIA:
        raise ValueError(f"criterion is {criterion!r}, not one of {CRITERIA}.")
    X, (n, d) = np.asfortranarray(X, float), X.shape
    slots = min(max_depth, n.bit_length())  # tables of block weights in use at a time
    c = sort_columns(X, w, max(min(d, 24), (slots + 1) * isqrt(n) // 3, K * slots))
    by_block = np.empty((slots, K, c.first[-1])), np.empty((5, c.first[-1]))
    by_row = np.tile(np.arange(n, dtype=np.uint32), (2, 1)), np.zeros(n, np.uint32)
    tools = c, CRITERIA.index(criterion), max_depth, *by_block, *by_row
    kind, most = Stump if max_depth == 1 else Tree, 2 * min(2**slots, n) - 1

    def fit(y: Array, w: Array) -> Tree:
        if len(y) != n or len(w) != n:
            raise ValueError("y and w need one entry for each row of X.")
        nodes, cuts = np.zeros((most, 6), np.uint32), np.zeros((most, 2))
        weights = np.zeros((most + 1, K))
        size, depth = grow(X, y, w, tools, (nodes, cuts, weights))
        if size < most:
            nodes, cuts = nodes[:size].copy(), cuts[:size].copy()
        return kind(nodes, cuts, weights[: size // 2 + 1].copy(), (depth, d))

    return fit


def best_stump(X: ArrayLike, y: ArrayLike, w: ArrayLike | None = None) -> Stump:
    """Return the stump h with the least weighted error. ``h(X)`` gives labels."""
    X, y = np.asarray(X, float), np.asarray(y)
    if X.ndim != 2 or not X.size or y.shape != (len(X),) or np.isinf(X).any():
        raise ValueError("X must be 2-D, with no infinity, and y must label its rows.")
    X, y, w = rows_with_weight(X, y, normalised(w, len(y)))
    classes, numbers = np.unique(y, return_inverse=True)
    return prepare_tree(X, w, len(classes), 1, "error")(numbers, w).labelled(classes)
