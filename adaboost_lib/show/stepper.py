"""An interactive figure that steps through the rounds, with no kernel behind it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from urllib.parse import quote

import numpy as np

from ..estimators.variants import RealAdaBoost
from . import style
from .frames import Run, record

MAX_RUNS = 4
COLOURS = ("POSITIVE", "NEGATIVE", "STUMP", "TRAIN", "TEST", "BOUND")
CHARTS = ("weight", "vote", "error", "bound", "margins")
LEFT_OUT = ("//", "/*", "<!--", "import ")


@dataclass(frozen=True)
class Stepper:
    """The figure. It displays itself in a notebook; `html` is a whole copy of it."""

    summary: str
    html: str

    def __repr__(self) -> str:
        return self.summary

    def _repr_html_(self) -> str:
        return self.html


def stepper(
    *runs: Run,
    feature_names: Sequence[str] | None = None,
    charts: Sequence[str] = CHARTS,
) -> Stepper:
    """Show boosting a phase at a time: fit, vote, reweight.

    Up to 12 points are labelled with their numbers and weights. The shading is exact
    for trees with up to 95 thresholds on a feature, and otherwise a 96 by 96 grid.

    Args:
        runs: One to four `Run` objects. Two or more get a switch. One that cannot be
            drawn, or whose model was fitted to other data, raises a ValueError.
        feature_names: Two axis labels; by default a DataFrame's, or else x₁ and x₂.
        charts: The charts beside the plane. ``[]`` shows the plane alone.

    Returns:
        A figure that shows itself as the last line of a cell. Its `html` is a copy.

    Examples:
        >>> from adaboost_lib import AdaBoost
        >>> X, y = [[1, 1], [2, 1], [3, 1], [1, 2], [2, 2], [3, 2]], [1, 1, 0, 1, 0, 0]
        >>> stepper(Run(AdaBoost(n_estimators=3).fit(X, y), X, y))
        Interactive figure: AdaBoost on 6 points, rounds 1 to 3.
    """
    if not all(isinstance(run, Run) for run in runs):
        raise TypeError("Wrap each model with its data: stepper(Run(model, X, y)).")
    if not 1 <= len(runs) <= MAX_RUNS:
        raise ValueError(f"The stepper takes 1 to {MAX_RUNS} runs, not {len(runs)}.")
    if not set(charts) <= set(CHARTS):
        raise ValueError(f"charts must be a list of names from {CHARTS}.")
    records: list[dict] = [
        {"name": str(run.name) or f"Run {i}"}
        | record(run, isinstance(run.model, RealAdaBoost))
        for i, run in enumerate(runs, start=1)
    ]
    if "margins" not in charts:  # the histograms are bulky, and notebooks have a limit
        for frame in (frame for run in records for frame in run["frames"][1:]):
            del frame["margins"]
    if feature_names is None:
        feature_names = getattr(runs[0].X, "columns", ("x₁", "x₂"))
    if isinstance(feature_names, str) or len(feature_names) != 2:
        raise ValueError("feature_names must be a list of two names.")

    points, rounds = len(records[0]["labels"]), len(records[0]["frames"]) - 1
    summary = f"Interactive figure: AdaBoost on {points} points, rounds 1 to {rounds}."
    names = [str(name) for name in feature_names]
    shown = {"features": names, "charts": list(charts), "runs": records}
    data = json.dumps(shown, default=lambda a: a.tolist(), separators=(",", ":"))
    html = _read("stepper.html").format(
        colours=";".join(f"--{c.lower()}:{getattr(style, c)}" for c in COLOURS),
        summary=summary,
        picture=quote(_picture(records[0]), safe=" ='/:"),
        data=data.replace("<", r"\u003c"),  # so that no label can close the script
        css=_read("stepper.css"),
        script=_read("drawing.js") + "\n" + _read("stepper.js"),
    )
    return Stepper(summary, html)


def _picture(run: dict) -> str:
    """Draw the points and the first cuts, for where the script does not run."""
    dots = np.array([f"M{x:.0f} {y:.0f}h0" for x, y in 200 * np.array(run["places"]).T])
    stumps = [frame.get("stump", {}) for frame in run["frames"][:4]]
    lines = [(s["feature"], 200 * s["at"]) for s in stumps if "at" in s]
    cuts = "".join(("M{:.0f} 0v200", "M0 {:.0f}h200")[j].format(at) for j, at in lines)
    classes = ("".join(dots[run["labels"] == k]) for k in (0, 1))
    return _read("stepper.svg").format(*classes, cuts=cuts, style=style)


def _read(name: str) -> str:
    """Return a file from this folder, less indentation, comments and module syntax."""
    lines = files(__package__).joinpath(name).read_text("utf-8").splitlines()
    kept = (line.strip().removeprefix("export ") for line in lines)
    return "\n".join(s for s in kept if s and not s.startswith(LEFT_OUT))
