"""Published figures beside ours, in the form that the book's appendix collects."""

import json
from typing import NamedTuple

import numpy as np
from IPython.display import Markdown
from numpy.typing import ArrayLike

from .text import table

VERDICTS = {True: "yes", False: "**no**", None: "unknown"}


class Reproduction(NamedTuple):
    """A `published` figure beside `ours`, as text for one row of `reproductions`.

    `spread` is ours over seeds, `gap` is ours less theirs, and `reproduced` is whether
    that is within the noise (None if it cannot be judged). `source`, `quantity`,
    `set_up`, `finding` and `mean_of` are as in `compare`.
    """

    source: str
    quantity: str
    published: str
    ours: str
    spread: str
    set_up: str
    reproduced: bool | None
    gap: str = ""  # with the noise, as in "+0.4 ± 1.2"
    finding: tuple[str, bool] = ("", False)
    mean_of: int = 1

    @property
    def verdict(self) -> str:
        """One of "within the noise", "same finding", "different" and "not judged"."""
        apart = "same finding" if self.finding[1] else "different"
        words = {True: "within the noise", False: apart, None: "not judged"}
        return words[self.reproduced]


def compare(
    source: str,
    quantity: str,
    published: str,
    runs: ArrayLike,
    set_up: str,
    mean_of: int = 1,
    finding: tuple[str, bool] = ("", False),
) -> Reproduction:
    """Return a `Reproduction` that judges a published figure against our `runs`.

    `published` is the figure as `source` prints it, a mean of `mean_of` runs, and
    `quantity` names it. `runs` has a result for each of our seeds, and `set_up` says
    how we got them. `finding` is the source's claim, and whether our runs bear it out.
    The noise is two standard errors of the gap, plus half of the last printed digit.
    """
    ours, places = np.asarray(runs, dtype=float), len(published.partition(".")[2])
    n, gap, sd = len(ours), ours.mean() - float(published), ours.std(ddof=len(ours) > 1)
    noise = 2 * sd * np.sqrt(1 / n + 1 / mean_of) + 0.5 * 10.0**-places
    d = max(places, 1, -int(np.floor(np.log10(sd + 1e-9))) if sd > 1e-9 else 0)
    spread = f"sd {sd:.{d}f}, {n} runs" if n > 1 else "1 run"
    band = f"{gap:+z.{d + 1}f} ± {noise:.{d + 1}f}"
    close, band = (bool(abs(gap) <= noise), band) if n > 1 else (None, "")
    row = source, quantity, published, f"{ours.mean():.{d}f}", spread, set_up
    return Reproduction(*row, close, band, (finding[0], bool(finding[1])), mean_of)


def reproductions(*rows: Reproduction, experiment: str = "") -> Markdown:
    """Show the `rows` in full, or in brief if the appendix has this `experiment`."""
    full, brief = [], []
    for r in rows:
        what, ours = f"{r.quantity}. *{r.source}*", f"**{r.ours}** ({r.spread})"
        set_up = r.set_up[:1].upper() + r.set_up[1:]
        full.append([what, r.published, ours, VERDICTS[r.reproduced], set_up])
        brief.append([r.quantity, r.published, r.ours, r.verdict])
        if r.gap and not r.reproduced:
            brief[-1][-1] += f" ({float(r.ours) - float(r.published):+.3g})"
    if not experiment:
        return table(["Result", "Published", "Ours", "Agrees", "Our set-up"], full)
    shown = table(["Result", "Published", "Ours", "Verdict"], brief).data
    heading = experiment.replace(" ", "-")
    link = f"[Set-up, spread and source](published_results.ipynb#{heading})"
    kept = json.dumps([experiment, rows]).replace(">", r"\u003e")
    return Markdown(f"{shown}\n\n{link}\n\n<!-- {kept} -->")
