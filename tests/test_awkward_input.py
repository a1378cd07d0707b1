"""Inputs that break other implementations."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.exceptions import ConvergenceWarning, NotFittedError
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from adaboost_lib import AdaBoost, DecisionStump, RealAdaBoost, Resampled, datasets

pytestmark = pytest.mark.filterwarnings("error")
X, y = datasets.ring(60, 0)


@pytest.fixture(params=[AdaBoost, RealAdaBoost])
def Boost(request):
    return request.param


def column(*values):
    return np.array(values, float)[:, None]


@pytest.mark.parametrize(
    "x",
    [
        (0, 0, 1, 1),
        (1, 2, np.nan, np.nan),
        (1.7e9, 1.7e9 + 1, 1.7e9 + 2, 1.7e9 + 3),
        (1, 1 + 1e-9, 1 + 2e-9, 1 + 3e-9),
        1 + np.arange(4) * 2.0**-52,
        1 + np.arange(1, 5) * 2.0**-52,
        (1e308, 1.2e308, 1.4e308, 1.6e308),
        (-1.7e308, -1.7e308, 1.7e308, 1.7e308),
        (0, 0, 5e-324, 5e-324),
        (1, 2, np.nan, 4),
    ],
)
def test_one_perfect_cut_is_found_and_ends_the_run(Boost, x):
    model = Boost().fit(column(*x), [1, 1, -1, -1])
    assert_array_equal(model.predict(column(*x)), [1, 1, -1, -1])
    numbers = np.array([model.errors_, model.alphas_, model.normalizers_])
    assert numbers.shape == (3, 1) and np.isfinite(numbers).all()


def test_missingness_is_not_confused_with_a_large_value(Boost):
    model = Boost().fit(column(1, 2, np.nan, np.nan), [0, 0, 1, 1])
    assert_array_equal(model.predict(column(1e300, np.nan)), [0, 1])


def test_a_perfect_later_learner_leaves_no_error(Boost):
    X, y = [[0, 0], [3, 1], [1, 0], [2, 2], [0, 3]], [0, 1, 0, 0, 1]
    model = Boost(DecisionTreeClassifier(max_depth=2), random_state=0).fit(X, y)
    assert model.errors_[0] > 0 and model.errors_.min() == 0
    assert model.score(X, y) == 1
    if Boost is AdaBoost:
        assert model.alphas_[-1] > model.alphas_[:-1].sum()


@pytest.mark.parametrize("K", [2, 3, 7])
@pytest.mark.parametrize("copies", [1, 3, 5, 49, 1001])
def test_no_edge_in_round_one_is_an_error(Boost, K, copies):
    with pytest.raises(ValueError, match="beats chance.*max_depth=2"):
        Boost().fit(np.ones((K * copies, 2)), np.tile(range(K), copies))


def test_xor_is_an_error(Boost):
    with pytest.raises(ValueError, match="beats chance"):
        Boost().fit([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0])


def test_no_edge_in_a_later_round_keeps_the_model(Boost):
    with pytest.warns(ConvergenceWarning, match="no better than chance"):
        model = Boost().fit(np.ones((3, 1)), [0, 1, 1])
    assert len(model.estimators_) < 10
    assert f"round {len(model.estimators_) + 1} " in model.stop_reason_
    assert_allclose(model.predict_proba([[1]]), [[1 / 3, 2 / 3]])


def test_probabilities_are_not_squeezed(Boost):
    X, y = np.repeat([[0], [1]], 100, axis=0), np.repeat([1, 0, 1, 0], [1, 99, 99, 1])
    p = Boost(n_estimators=1).fit(X, y).predict_proba([[0], [1]])[:, 1]
    assert_allclose(p, [0.01, 0.99], atol=1e-12 if Boost is AdaBoost else 3e-4)


def test_a_regularised_learner_is_not_crippled():
    X, y = column(1, 2, 3, 4, 5, 6), [0, 0, 0, 0, 1, 1]
    boosted = AdaBoost(SVC(), n_estimators=1).fit(X, y)
    assert_array_equal(boosted.predict(X), SVC().fit(X, y).predict(X))


@pytest.mark.parametrize("labels", [["no", "yes"], [False, True], [0, 1], [2.0, 7.0]])
@pytest.mark.parametrize(
    "convert", [np.ndarray.tolist, pd.DataFrame, np.int8, np.float32]
)
def test_containers_and_labels_do_not_matter(Boost, labels, convert):
    whole, named = np.round(X * 40), np.array(labels)[(y > 0) * 1]
    model = Boost().fit(convert(whole), pd.Series(named))
    reference = Boost().fit(whole, y)
    assert_array_equal(
        model.decision_function(convert(whole)), reference.decision_function(whole)
    )
    for predicted in model.predict(convert(whole)), model.estimators_[0].predict(whole):
        assert {repr(label) for label in predicted.tolist()} <= set(map(repr, labels))


@pytest.mark.parametrize(("dtype", "kind"), [("boolean", "b"), ("Int64", "i")])
def test_nullable_labels_keep_their_type(dtype, kind):
    labels = pd.Series(y > 0).astype(dtype)
    assert AdaBoost().fit(X, labels).predict(X).dtype.kind == kind


@pytest.mark.parametrize("labels", [[True, False], [3, 7]])
def test_labels_left_as_objects_by_dropping_blanks_are_fitted(Boost, labels):
    labels = pd.Series([*labels, None] * 30, dtype=object).dropna()
    said = Boost(n_estimators=3).fit(X, labels).predict(X)
    assert set(map(repr, said.tolist())) == set(map(repr, labels))


def test_integer_weights_equal_repeated_rows(Boost):
    counts = np.random.default_rng(0).integers(0, 4, len(y))
    labels = np.where(counts == 0, 5, y)  # a class that only weightless rows hold
    weighted = Boost().fit(X, labels, counts)
    repeated = Boost().fit(X.repeat(counts, axis=0), labels.repeat(counts))
    assert_allclose(weighted.decision_function(X), repeated.decision_function(X))
    assert not any(
        w[counts == 0].any() for w in weighted.staged_weights(X, labels, counts)
    )


@pytest.mark.parametrize("scale", [1e-300, 7, 1e308])
def test_the_scale_of_the_weights_does_not_matter(Boost, scale):
    w = np.linspace(0.1, 1, len(y))
    assert_allclose(Boost().fit(X, y, scale * w).alphas_, Boost().fit(X, y, w).alphas_)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ((X, y, -np.ones(60)), "not negative"),
        ((X, y, np.full(60, np.nan)), "finite"),
        ((X, y, np.zeros(60)), "all zero"),
        ((X, y, np.ones(59)), "60 rows"),
        ((X, np.ones(60)), "one class"),
        ((X, y, y > 0), "one class"),
        ((X, X[:, 0]), "continuous"),
        *[
            ((X, ["a", "b", blank] * 20), "missing labels")
            for blank in (None, np.nan, pd.NA)
        ],
        ((X, pd.Series(["a", "b", None] * 20, dtype="string")), "missing labels"),
        ((X, pd.Series([True, False, None] * 20, dtype="boolean")), "missing labels"),
        ((np.where(X > 1, np.inf, X), y), "infinity"),
    ],
)
def test_bad_data_is_refused_and_the_fitted_model_survives(Boost, data, message):
    model = Boost().fit(X[:, :1], y)
    before = model.decision_function(X[:, :1])
    with pytest.raises((ValueError, TypeError), match=message):
        model.fit(*data)
    assert_array_equal(model.decision_function(X[:, :1]), before)


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        *[({"learning_rate": r}, "learning_rate") for r in (0, -1, 2, np.nan, "1")],
        ({"n_estimators": 0}, "n_estimators"),
        ({"n_estimators": 2.5}, "n_estimators"),
        ({"n_iter_no_change": 0}, "n_iter_no_change"),
        ({"validation_fraction": 1}, "validation_fraction"),
        ({"estimator": Resampled(5)}, "a classifier"),
        ({"estimator": DecisionStump("Gini")}, "criterion"),
        ({"estimator": KNeighborsClassifier()}, r"Resampled\(KNeighborsClassifier"),
        *[
            ({"estimator": e}, "a classifier")
            for e in (100, DecisionStump, LinearRegression())
        ],
    ],
)
def test_bad_parameters_are_named(Boost, parameters, message):
    with pytest.raises((ValueError, TypeError), match=message):
        Boost(**parameters).fit(X, y)


def test_the_compiled_search_refuses_what_it_cannot_index():
    w = np.ones(60) / 60
    fit = DecisionStump().prepare(X, w, 2)
    with pytest.raises(ValueError, match="class numbers"):
        fit(y, w)
    with pytest.raises(ValueError, match="each row"):
        fit((y > 0) * 1, w[1:])
    for weights in 60 * w, np.nan * w:
        with pytest.raises(ValueError, match="sum to 1"):
            fit((y > 0) * 1, weights)


def test_weights_whose_sums_would_overflow_are_refused():
    x, w = np.arange(8193.0), np.ones(8193)  # a sum of 4096 wraps round to zero
    fit = DecisionStump().prepare(x[:, None], w / w.sum(), 2)
    with pytest.raises(ValueError, match="sum to 1"):
        fit((x < 4096) * 1, w)


def test_real_adaboost_needs_probabilities():
    with pytest.raises(ValueError, match="predict_proba"):
        RealAdaBoost(SVC()).fit(X, y)


def test_misuse_after_fitting_is_refused(Boost):
    with pytest.raises(NotFittedError):
        Boost().staged_predict(X)
    model = Boost().fit(X, y)
    with pytest.raises(ValueError, match="expecting 2 features"):
        model.staged_predict(X[:, :1])
    with pytest.raises(ValueError, match="not 2 columns"):
        model.estimators_[0].predict(np.c_[X, X[:, 0]])
    for other in (X, -y), (X[1:], y[1:]), (X, y + 5), (X, y, np.arange(60)):
        with pytest.raises(ValueError, match="of fit"):
            list(model.staged_weights(*other))


@pytest.mark.parametrize("rate", [1, 1.99])
def test_a_very_long_run_stays_finite(Boost, rate):
    X, y = datasets.six_points()
    model = Boost(n_estimators=20_000, learning_rate=rate).fit(X, y)
    assert len(model.alphas_) == 20_000 and model.errors_.min() > 0
    assert np.isfinite(model.decision_function(X)).all()
    assert_allclose(model.predict_proba(X).sum(axis=1), 1)
    assert model.score(X, y) == 1


def test_a_second_fit_starts_afresh(Boost):
    refitted = Boost().fit(*datasets.vehicle()).fit(X, y)
    assert_array_equal(refitted.predict_proba(X), Boost().fit(X, y).predict_proba(X))


@pytest.mark.parametrize("seed", range(10))
def test_an_unlucky_draw_is_made_again(seed):
    X, y = datasets.six_points()  # so few rows that unlucky draws are common
    model = AdaBoost(Resampled(DecisionStump()), n_estimators=20, random_state=seed)
    assert len(model.fit(X, y).estimators_) == 20


def test_running_out_of_draws_is_not_silent():
    model = AdaBoost(Resampled(DecisionStump()), random_state=0)
    with pytest.warns(UserWarning, match="None of 25 draws|than chance") as caught:
        model.fit(np.ones((3, 1)), [0, 1, 1])
    assert "None of 25 draws" in str(caught[0].message)
    assert model.predict([[1]]) == 1
