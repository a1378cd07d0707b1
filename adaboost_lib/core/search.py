"""The exact search for a node's best cut, which scans only where that cut can be."""

from math import inf, log

from numpy import ndarray as Array

from .columns import UNIT, Columns
from .compiling import inner
from .vote import TIE

CRITERIA = ("error", "gini", "entropy")
ERROR, GINI, ENTROPY = range(3)
TINY = 1e-300  # keeps an empty side from dividing by zero


@inner
def gather(summary: float, weight: float, criterion: int) -> float:
    """Fold one more class's weight into what the criterion needs to know of a side."""
    if criterion == ENTROPY:
        return summary + weight * log(weight) if weight else summary
    return summary + weight * weight if criterion == GINI else max(summary, weight)


@inner
def side_cost(weight: float, summary: float, criterion: int) -> float:
    """Return a side's weight times its error rate, Gini index or entropy."""
    if criterion == ENTROPY:
        return gather(-summary, weight, criterion)
    return weight - (summary / (weight + TINY) if criterion == GINI else summary)


@inner
def cut_cost(left: Array, total: Array, criterion: int) -> float:
    """Return the cost of a cut that has these class weights on its left."""
    below = above = on_left = on_right = 0.0
    for k in range(len(total)):
        below, above = below + left[k], above + (total[k] - left[k])
        on_left = gather(on_left, left[k], criterion)
        on_right = gather(on_right, total[k] - left[k], criterion)
    cost = side_cost(below, on_left, criterion) + side_cost(above, on_right, criterion)
    return cost if below and above else inf


@inner
def least_rate(side: tuple, more: float, between: float, criterion: int) -> float:
    """Return the least that a class adds to a side's cost, for each unit of weight.

    The side gains at most ``between`` in all, and at most ``more`` of this class.
    """
    weight, cost, had = side
    if criterion == ENTROPY:  # at best, the class's share rises as far as it can
        return log((weight + more) / (had + more)) if more > 0 else 0.0
    if criterion == GINI:  # the rate is 1 - saving / the side's new weight
        saving = 2 * had + more - (weight - cost)
        return 1 - saving / (weight + (more if saving > 0 else between) + TINY)
    return min((weight - cost - had) / (more + TINY), 1.0)  # until it is the majority


@inner
def price_blocks(left: Array, total: Array, criterion: int, prices: Array) -> None:
    """Find the cost of the cut at each block's end, and a floor under those inside.

    The floor leaves the block's rows out, then adds each class on its cheaper side.
    """
    below, on_left, on_right = prices[0], prices[1], prices[2]
    end_cost, floor, blocks, weight = prices[3], prices[4], len(below), 0.0
    below[:] = on_left[:] = on_right[:] = 0.0
    for k in range(len(total)):
        weight += total[k]
        for b in range(blocks if total[k] else 0):
            below[b] += left[k, b]
            on_left[b] = gather(on_left[b], left[k, b], criterion)
            on_right[b] = gather(on_right[b], total[k] - left[k, b], criterion)
    for b in range(blocks):
        on_left[b] = side_cost(below[b], on_left[b], criterion)
        on_right[b] = side_cost(weight - below[b], on_right[b], criterion)
    for b in range(blocks - 1):
        cost = on_left[b + 1] + on_right[b + 1]
        end_cost[b + 1] = cost if (below[b + 1] > 0) & (below[b + 1] < weight) else inf
        floor[b + 1] = on_left[b] + on_right[b + 1]
    for k in range(len(total)):
        for b in range(blocks - 1 if total[k] else 0):
            more, between = left[k, b + 1] - left[k, b], below[b + 1] - below[b]
            before = below[b], on_left[b], left[k, b]
            after = weight - below[b + 1], on_right[b + 1], total[k] - left[k, b + 1]
            rate = least_rate(before, more, between, criterion)
            rate = min(rate, least_rate(after, more, between, criterion))
            floor[b + 1] += more * rate


@inner
def scan(rows: Array, is_cut: Array, node: tuple, enough: float) -> tuple[float, int]:
    """Lower the cut past sorted rows, until it costs little enough or they run out."""
    y, w, node_of, this_node, left, total, criterion = node
    lowest, moved = inf, True
    for place in range(len(rows) - 1, -1, -1):
        if moved and is_cut[place]:  # the next row has a larger value
            lowest, moved = min(lowest, cut_cost(left, total, criterion)), False
            if lowest <= enough:
                break
        i = rows[place]
        if node_of[i] == this_node:  # a stump's one node has all the rows
            left[y[i]] -= round(w[i] / UNIT) * UNIT
            moved = True
    return lowest, place


@inner
def search(c: Columns, blocks: Array, node: tuple, prices: Array, most: float) -> tuple:
    """Return the best cut's column, place and cost; leave its weights in ``left``.

    One pass finds the least cost. A second finds the first cut within TIE of it, by
    lowest column and then highest place. The column is -1 if none is below ``most``.
    """
    _, order, is_cut, _, size, ends, first = c[:7]
    left, end_cost, floor, lowest, enough = node[4], prices[3], prices[4], most, -inf
    for block in range(1, len(floor)):
        lowest = min(lowest, end_cost[block])
    for _ in range(2):
        for j in range(len(order)):
            for block in range(first[j + 1] - 1, first[j], -1):
                if floor[block] >= max(lowest, enough):
                    continue
                start, end = ends[block - 1], ends[block]
                if end - start > size and end_cost[block] > enough:  # its only cut
                    continue
                for k in range(len(left)):
                    left[k] = blocks[k, block]
                rows, cuts = order[j, start:end], is_cut[j, start:end]
                floor[block], place = scan(rows, cuts, node, enough)
                if floor[block] <= enough:
                    return j, start + place, floor[block]
                lowest = min(lowest, floor[block])
        enough = lowest + TIE if lowest < most else -inf
    return -1, -1, inf
