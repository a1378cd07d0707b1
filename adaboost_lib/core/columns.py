"""Each column of X, sorted once for all rounds and divided into blocks.

A feature with blanks has two columns, one with the blanks last and one with them
first. So the search tries them on both sides of each cut without knowing of them.
"""

from math import isnan
from typing import NamedTuple

import numpy as np
from numpy import ndarray as Array

from .compiling import compiled
from .vote import TIE

TILE = 64  # columns weighed together, so that their blocks stay in the cache
UNIT = 2.0**-52  # weights rounded to multiples of this add and subtract exactly


class Columns(NamedTuple):
    feature: Array  # [j]: the feature that column j sorts
    order: Array  # [j, place]: the row at that place
    is_cut: Array  # [j, place]: the next value is a different one
    median: Array  # [j]: the feature's weighted median
    size: int  # of a block; a longer one holds a single value
    ends: Array  # [block]: one past its last place
    first: Array  # [j]: an empty block, which starts the blocks of column j
    common: Array  # [j]: a block with most of the rows, weighed by subtraction; or 0
    starts: Array  # [tile, i]: where the list of row i's other blocks starts
    listed: Array  # those lists, with blocks counted from the tile's first


def sort_columns(X: Array, w: Array, size: int) -> Columns:
    n, blanks = len(X), np.isnan(X).sum(axis=0)
    feature = np.repeat(np.arange(X.shape[1]), 1 + (blanks > 0))
    order, d = X.T.argsort(axis=1).astype(np.uint32)[feature], len(feature)
    for j in np.flatnonzero(np.diff(feature) == 0) + 1:
        order[j] = np.roll(order[j], blanks[feature[j]])
    size = max(size, n // 500)  # so that 16 bits can count a tile's blocks
    blocks = [np.zeros(m, int) for m in (d * (2 * n // size + 3), d + 1, d)]
    lists = [np.zeros((-(-d // TILE), n + 1), np.uintp), np.empty(n * d, np.uint16)]
    is_cut, median = np.ones((d, n), bool), np.zeros(d)
    c = Columns(feature, order, is_cut, median, size, *blocks, *lists)
    divide(X, w, c, np.empty((min(d, TILE), n), np.uint16))
    return c


@compiled
def divide(X: Array, w: Array, c: Columns, block_of: Array) -> None:
    """Pack the runs of equal values into blocks, and list the blocks of each row."""
    feature, orders, is_cut, median, size, ends, first, common, starts, listed = c
    (d, n), count = orders.shape, 0
    for j in range(d):
        x, order, tile_start = X[:, feature[j]], orders[j], j - j % TILE
        block, run_start, to_middle = first[j] + 1, 0, -TIE
        for i in range(n):
            to_middle += 0.0 if isnan(x[i]) else w[i] / 2
        for place in range(n):
            this, after = x[order[place]], x[order[min(place + 1, n - 1)]]
            if to_middle > 0:
                median[j], to_middle = this, to_middle - w[order[place]]
            if place < n - 1 and (this == after or isnan(this) & isnan(after)):
                is_cut[j, place] = False
                continue
            block += run_start > 0 and place - ends[block - 1] >= size
            common[j] += block * (j > 0 and 2 * (place - run_start) > n)
            number = 0 if common[j] == block else block - first[tile_start]
            for earlier in range(run_start, place + 1):
                block_of[j - tile_start, order[earlier]] = number
            ends[block] = run_start = place + 1
        first[j + 1], starts[j // TILE, 0] = block + 1, count
        for i in range(n if j % TILE == TILE - 1 or j == d - 1 else 0):
            for column in range(j - tile_start + 1):
                listed[count] = block_of[column, i]
                count += int(block_of[column, i] > 0)
            starts[j // TILE, i + 1] = count


@compiled  # not inner: in line, it runs out of registers
def weigh_blocks(c: Columns, rows: Array, y: Array, w: Array, left: Array) -> None:
    """Find these rows' weight in each class, to the left of each block's end."""
    left[:], (first, common, starts, listed) = 0.0, c[6:]
    units = left.view(np.int64)  # the processor adds whole numbers to memory faster
    for tile in range(len(starts)):
        offset, mass = np.uintp(first[tile * TILE]), 0.0
        for i in rows:  # the indices are unsigned, and so need no wrap-around
            own, weight, mass = np.uintp(y[i]), round(w[i] / UNIT), mass + w[i]
            for entry in range(starts[tile, i], starts[tile, i + np.uintp(1)]):
                units[own, offset + listed[entry]] += weight
    if not mass < 2:
        raise ValueError("The weights must sum to 1.")
    for k in range(len(left)):
        for j in range(len(common)):
            so_far = 0.0
            for block in range(np.uintp(first[j]), np.uintp(first[j + 1])):
                so_far += units[k, block] * UNIT
                left[k, block] = so_far
            total = left[k, first[1] - 1]
            if not total:
                break
            for block in range(common[j], first[j + 1] if common[j] else 0):
                left[k, block] += total - so_far
