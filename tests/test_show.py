"""The drawing functions put the right numbers on the axes."""

import re
from html import escape
from io import BytesIO

import numpy as np
import pytest
from matplotlib.figure import Figure
from numpy.testing import assert_allclose

from adaboost_lib import AdaBoost, datasets, show
from tools.slides.markup import html

X, y = datasets.six_points()


@pytest.fixture
def ax():
    return Figure().subplots()


def test_marker_area_is_weight(ax):
    show.points(
        ax, X, y, np.array([1, 9, 1, 1, 5, 1]) / 18, ringed=X[:, 0] == 3, size=30
    )
    squares, circles, rings = ax.collections
    assert_allclose(circles.get_sizes(), [10, 90, 10])
    assert_allclose(squares.get_sizes() * 4 / np.pi, [10, 50, 10], rtol=1e-3)
    assert_allclose(rings.get_offsets(), [[3, 1], [3, 2]])


def test_the_line_and_shading_follow_the_model(ax):
    model = AdaBoost(n_estimators=3).fit(X, y)
    show.points(ax, X, y)
    show.shade(ax, model.decision_function)
    show.stump_line(ax, model.estimators_[2])
    assert_allclose(ax.lines[0].get_ydata(), 1.5)
    shading = ax.images[0].get_array()
    assert shading[0, 125] > 0 > shading[-1, 125]  # the middle column: + below, - above


def test_curves(ax):
    show.curve(ax, [[1, 2], [3, 6]])
    show.margin_distribution(ax, [0.5, -0.2])
    assert_allclose(ax.lines[0].get_xydata(), [[1, 2], [2, 4]])
    assert_allclose(ax.lines[1].get_xydata(), [[-1, 0], [-0.2, 0.5], [0.5, 1], [1, 1]])


def test_table():
    text = show.table(["a", "b"], [["x|y", np.float64(-1e-9)]], digits=2).data
    assert text == "| a | b |\n| --- | --- |\n| x\\|y | 0.00 |"


def slide(y, start=0):
    axes = {"x": [0, 1], "y": [0, 1]}
    return show.slider("Move", [([0, 1], y, "text")], {}, axes, "A line.", start)


def test_the_last_bit_does_not_move_a_sliders_line():
    halfway = np.array([0.0025, 0.5015])
    assert slide(np.nextafter(halfway, 0)).html == slide(np.nextafter(halfway, 1)).html


@pytest.mark.parametrize(
    ("y", "start", "cause"),
    [([0, 1.1], 0, "ticks"), ([0, np.nan], 0, "ticks"), ([0, 1], 1, "start")],
)
def test_a_slider_refuses_what_it_cannot_draw(y, start, cause):
    with pytest.raises(ValueError, match=cause):
        slide(y, start)


def test_lists_are_drawn_as_arrays_are():
    def picture(given):
        ax = (figure := Figure()).subplots()
        show.points(ax, given(X), given(y), given(np.arange(1, 7)), given(y > 0))
        show.points(ax, given(X), given(y), ringed=given(np.array([], int)))
        show.shade(ax, lambda X: given(X[:, 0] - 2), steps=20)
        show.curve(ax, given(X))
        show.margin_distribution(ax, given(y / 2))
        figure.savefig(pixels := BytesIO(), format="raw")
        return pixels.getvalue()

    assert picture(np.ndarray.tolist) == picture(np.asarray)


def cell_of(text, **options):
    """The cell as the site's Markdown parser renders it."""
    page = html(show.table(["a", "b"], [[text, "end"]], **options).data)
    cell, last = re.findall("<td>(.*?)</td>", page, re.DOTALL)
    assert last == "end"
    return cell


TEXTS = ["<b>bold</b>", "<!-- a -->", "a|b", "a\\|b", "C:\\new\\", "&lt;", "a*b*c"]
TEXTS += ["$5 to $10", "5$/6$", "__init__", "~~a~~", "`", "$<b>\\$", "<a@b.org>"]
TEXTS += ["![a](b.png)", "[a](javascript:b)", "[<i>](a.md)", "**<i>**", "2 * 3 * 4"]
MARKUP = ["$a_1 < \\beta$", "`<b>_`", "**14%**", "*F*", "[a $b$](c.ipynb#D,-e?)"]


@pytest.mark.parametrize("text", TEXTS)
def test_text_in_a_cell_stays_text(text):
    assert cell_of(text) == escape(text, quote=False)


def test_a_cell_keeps_its_lines():
    assert cell_of("a\nb\r\n# c") == "a<br>b<br># c"


@pytest.mark.parametrize("text", MARKUP)
def test_the_books_own_markup_works_unless_the_table_is_plain(text):
    assert cell_of(text) == html(text, inline=True) != escape(text, quote=False)
    assert cell_of(text, plain=True) == escape(text, quote=False)
