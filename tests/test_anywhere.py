"""The library in a new process: with NumPy alone, read-only, upgraded, interrupted."""

import os
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from import_blocker import only

import adaboost_lib

LIBRARY = Path(adaboost_lib.__file__).parent
NUMPY_ALONE = only("numpy", "adaboost_lib")
BOOSTING = """
from itertools import islice
import numpy as np
from adaboost_lib import best_stump, boost, prepare_tree, rival_boost, theory
from adaboost_lib.checks import check_stump
random = np.random.default_rng(0)
X, y = random.normal(size=(120, 3)).round(1), random.integers(3, size=120)
X[X > 1.5], X[X[:, 1] < 0.5, 1], w = np.nan, 0, np.ones(120) / 120
runs = [boost(lambda y, w: best_stump(X, y, w), X, y > 0, w)]
for criterion in "error", "gini", "entropy":
    runs.append(rival_boost(prepare_tree(X, w, 3, 3, criterion), X, y, w, 3, 1))
for run in runs:
    print([(this.h, round(float(this.eps), 9)) for this in islice(run, 6)])
assert check_stump(best_stump).passed
"""


def python(program, cwd=LIBRARY.parent, **environment):
    command = [sys.executable, "-W", "error", "-c", program]
    env = os.environ | environment
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_numpy_alone_gives_the_same_rules_as_the_compiled_search():
    assert python(NUMPY_ALONE + BOOSTING) == python(BOOSTING) != ""


def test_a_name_loads_only_what_it_needs():
    python("""
import sys, adaboost_lib, adaboost_lib.checks, adaboost_lib.theory
assert not {"numba", "sklearn", "scipy", "matplotlib"} & set(sys.modules)
adaboost_lib.best_stump
assert "numba" in sys.modules and "sklearn" not in sys.modules""")


@pytest.fixture
def copy(tmp_path):
    unwanted = shutil.ignore_patterns("__pycache__", "data")
    return shutil.copytree(LIBRARY, tmp_path / "adaboost_lib", ignore=unwanted)


READ_A_TREE = """
import numpy as np
from adaboost_lib import Tree
nodes = [[0, 1, 2, 2, 0, 0], [0, 3, 4, 4, 0, 0]]
nodes += [[0, i, i, i, i, 0] for i in (2, 3, 4)]
print(Tree(np.array(nodes, np.uint32), np.ones((5, 2)), None, (2, 1))([[0.0]]))
"""


def test_a_change_to_any_file_of_the_core_reaches_the_compiled_code(copy):
    program = "from adaboost_lib import best_stump as s; print(s([[0], [1]], [0, 1]))"
    assert "x[0] <= 0.5" in python(program, copy.parent)
    cost = copy / "core/search.py"  # which the compiled function's own file only calls
    cost.write_text(
        cost.read_text().replace("max(summary, weight)", "summary + weight")
    )
    assert "always" in python(program, copy.parent)


def test_it_runs_with_nowhere_to_write(copy):
    (copy / "core/__pycache__").touch()  # a file in the way stops even root
    nowhere = str(copy / "__init__.py")
    names = "HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"
    assert python(READ_A_TREE, copy.parent, **dict.fromkeys(names, nowhere)) == "[3]\n"


@pytest.mark.skipif(os.name == "nt", reason="needs an interval timer")
def test_an_interrupt_is_a_keyboard_interrupt_the_first_time():
    python("""
import signal
from sklearn.datasets import make_hastie_10_2
from sklearn.model_selection import cross_val_score
from adaboost_lib import AdaBoost, DecisionTree
X, y = make_hastie_10_2(20_000, random_state=0)
AdaBoost(n_estimators=1).fit(X, y)  # compile first
signal.signal(signal.SIGALRM, signal.default_int_handler)
for trial in range(12):
    model = AdaBoost(DecisionTree(1 + trial % 3), n_estimators=10_000)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.05 + 0.003 * trial)
        cross_val_score(model, X, y, cv=2)
    except KeyboardInterrupt:
        continue
    raise SystemExit("swallowed")""")


@pytest.mark.parametrize(
    ("path", "names"),
    {
        "boosting": "SMOOTHING boost real_votes",
        "classifier": "AdaBoost AdaBoostM1 RealAdaBoost",
        "learners": "Resampled rows_in_bins",
        "search": "scan",
        "stump": "DecisionStump Stump",
        "theory": "edge_bound margin_bound margins staged_errors training_bound",
        "tutorial": "TutorialStump",
    }.items(),
)
def test_a_documented_import_path_works(path, names):
    module = import_module(f"adaboost_lib.{path}")
    assert getattr(adaboost_lib, path) is module
    assert [name for name in names.split() if not hasattr(module, name)] == []
