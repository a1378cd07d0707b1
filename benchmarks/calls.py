"""The other public calls: prediction, other learners, start-up, growth with rows."""

import os
import subprocess
import sys
import tempfile
import tracemalloc
from collections import deque
from collections.abc import Iterator
from functools import partial

from numpy import ndarray as Array
from sklearn.ensemble import AdaBoostClassifier
from sklearn.tree import DecisionTreeClassifier

from adaboost_lib import AdaBoost, DecisionStump, DecisionTree, RealAdaBoost, Resampled

from .peers import ROUNDS
from .shapes import dense
from .timing import figure, table, timed

FIRST_FIT = """
from time import process_time
from adaboost_lib import AdaBoost, datasets
X, y = datasets.ring(200, 0)
start = process_time()
AdaBoost().fit(X, y)
print(process_time() - start)"""


def call(model: object, method: str, *data: Array) -> None:
    result = getattr(model, method)(*data)
    if isinstance(result, Iterator):
        deque(result, maxlen=0)


def prediction_table() -> str:
    rows = []
    for n, d, K in (2000, 10, 2), (2000, 16, 26):
        X, _, y, _ = dense(100_000, d, K)
        stump = DecisionStump("gini")
        models = [AdaBoostClassifier(), AdaBoost(stump), RealAdaBoost(stump)]
        for model in models:
            model.set_params(n_estimators=ROUNDS).fit(X[:n], y[:n])
        plain = "predict", "predict_proba", "decision_function"
        work = [("predict", 1), ("predict", 100_000)]
        work += [(stage + m, 5000) for stage in ("", "staged_") for m in plain]
        for method, size in work:
            theirs, *ours = (
                timed(partial(call, m, method, X[:size]), 0.3)[0] for m in models
            )
            cells = [f"{figure(1000 * t)} ({figure(theirs / t)}x)" for t in ours]
            rows.append(
                [f"`{method}`", str(K), f"{size:,}", figure(1000 * theirs), *cells]
            )
    header = ["Call", "Classes", "Rows", "scikit-learn", "`AdaBoost`", "`RealAdaBoost`"]
    return table(header, rows)


def learner_table() -> str:
    tree, rows = DecisionTreeClassifier(max_depth=3), []
    for n, d in (200, 4), (5000, 20):
        X, _, y, _ = dense(n, d)
        models = [
            AdaBoostClassifier(tree),
            AdaBoost(tree),
            RealAdaBoost(tree),
            AdaBoost(Resampled(tree)),
        ]
        for method, data in ("fit", (X, y)), ("predict", (X,)):
            seconds = [timed(partial(call, m, method, *data), 2)[0] for m in models]
            rows.append(
                [f"`{method}`, {n:,} x {d}", *(figure(1000 * t) for t in seconds)]
            )
    return table(
        ["Call", "scikit-learn", "`AdaBoost`", "`RealAdaBoost`", "`Resampled`"], rows
    )


def memory(model: AdaBoost, X: Array, y: Array) -> str:
    """The peak in `fit`, and what the model keeps, in multiples of the size of X."""
    tracemalloc.start()
    model.fit(X, y)
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return f"{peak / X.nbytes:.1f} ({kept / X.nbytes:.1f})"


def growth_table() -> str:
    rows = []
    for n in 2000, 20_000, 200_000:
        X, _, y, _ = dense(n, 20)
        stumps = AdaBoost(n_estimators=ROUNDS)
        fit, _ = timed(partial(stumps.fit, X, y))
        replay, _ = timed(partial(call, stumps, "staged_weights", X, y))
        peaks = [memory(m, X, y) for m in (stumps, AdaBoost(DecisionTree(6)))]
        X, _, y, _ = dense(n, 20, 26)
        peaks += [memory(model, X, y) for model in (AdaBoost(), RealAdaBoost())]
        rows.append([f"{n:,} x 20", figure(1000 * fit), figure(1000 * replay), *peaks])
    header = ["Data", "`fit` (ms)", "`staged_weights` (ms)", "Memory, stumps"]
    header += ["Depth 6", "`AdaBoost()`, 26 classes", "`RealAdaBoost()`, 26 classes"]
    return table(header, rows)


def first_fit() -> str:
    with tempfile.TemporaryDirectory() as cache:
        env = os.environ | {"NUMBA_CACHE_DIR": cache}
        command = [sys.executable, "-c", FIRST_FIT]
        cold, warm = (
            float(subprocess.check_output(command, env=env)) for _ in range(2)
        )
    return table(
        ["Empty compile cache", "Warm cache"], [[f"{cold:.1f} s", f"{warm:.2f} s"]]
    )
