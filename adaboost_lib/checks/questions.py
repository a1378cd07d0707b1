"""Answer boxes for exercises done on paper, with no kernel behind them."""

import json
import math
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from numbers import Integral
from typing import Any

import numpy as np

# The script swaps the fallback for the form. Base 64 keeps the answers from a glance.
PAGE = """\
<div class="ada-ask tex2jax_ignore mathjax_ignore">
<p>To check your answer, run this cell.</p>
<script type="text/plain">{data}</script>
<style>{css}</style>
<script>{script}</script>
</div>"""


class Question:
    """One thing to ask: a number, a yes or no, or a choice.

    Args:
        prompt: Plain text, such as ``"The error ε"``.
        answer: An int must be typed exactly. A float or a Fraction may be typed as a
            fraction, a percentage or a decimal, rounded to two significant figures or
            more. A bool offers Yes and No. A str is one of `choices`.
        slips: A dict from each usual wrong answer to the hint that it earns.
        choices: The strings that the reader picks from.
    """

    def __init__(
        self,
        prompt: str,
        answer: Any,
        slips: Mapping[Any, str] | None = None,
        choices: Sequence[str] = (),
    ) -> None:
        self.prompt, self.answer = prompt, _plain(answer)
        self.slips = [(_plain(slip), hint) for slip, hint in (slips or {}).items()]
        self.choices = ["Yes", "No"] if _is_bool(answer) else list(choices)
        self.whole = isinstance(answer, Integral)
        values = [self.answer, *(slip for slip, _ in self.slips)]
        if len(set(values)) < len(values):
            raise ValueError(f"{prompt}: a slip equals the answer, or another slip.")
        for value in values:
            if (self.choices or isinstance(value, str)) and value not in self.choices:
                raise ValueError(f"{prompt}: {value!r} is not among the choices.")


@dataclass(frozen=True, repr=False)
class Form:
    """Answer boxes, which display themselves in a notebook."""

    questions: tuple[Question, ...]

    def __repr__(self) -> str:
        return "\n".join(question.prompt for question in self.questions)

    def _repr_html_(self) -> str:
        data = json.dumps([vars(question) for question in self.questions])
        return PAGE.format(
            data=b64encode(data.encode()).decode(),
            css=_read("questions.css"),
            script=_read("questions.js"),
        )


def ask(*questions: Question) -> Form:
    """Show a box for each of the `questions`, and a button that checks the answers."""
    if not questions or not all(isinstance(each, Question) for each in questions):
        raise TypeError("Give one or more questions: ask(Question(prompt, answer)).")
    return Form(questions)


def _is_bool(value: Any) -> bool:
    return isinstance(value, bool | np.bool_)


def _plain(value: Any) -> str | float:
    """Return the value as JSON holds it, and the same on every machine."""
    if _is_bool(value):
        return "Yes" if value else "No"
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Integral):
        return int(value)
    if not math.isfinite(value):
        raise ValueError(f"Nobody can type {value}. Offer it as a choice.")
    # Rounding twice: noise in the last bit must not decide a tie in the seventh digit.
    return float(f"{round(float(value), 12):z.7g}")


def _read(name: str) -> str:
    """Return a file from this folder, less the indentation and whole-line comments."""
    lines = files(__package__).joinpath(name).read_text("utf-8").splitlines()
    stripped = (line.strip() for line in lines)
    return " ".join(s for s in stripped if s and not s.startswith(("//", "/*")))
