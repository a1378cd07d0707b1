"""Source listings and tables, as Markdown that the site and JupyterLab both render."""

import inspect
import re
from collections.abc import Callable, Iterable, Sequence
from textwrap import dedent

from IPython.display import Markdown

SPECIAL = r"[\\`*$~{@]|(?<![^\W_])_|\](?=\()|<(?=[a-zA-Z/!?])|&(?=#?\w+;)"
FORMULA_OR_CODE = r"(?<![\w$])\$(?!\s)[^$\n]*[^\s$\\]\$(?![\d$])|`[^`\n]+`"
WORDS = rf"(?:{FORMULA_OR_CODE}|(?!{SPECIAL}).)+?"
EMPHASIS = rf"(?<![\w*])(?:\*\*(?!\s){WORDS}\*\*|\*(?!\s){WORDS}\*)(?![\w*])"
LINK = rf"\[{WORDS}\]\((?:\w+\.ipynb|\w+\.md|(?=#))(?:#[^\s()<]+)?\)"
ALLOWED = f"{FORMULA_OR_CODE}|{EMPHASIS}|{LINK}"


def source(*functions: Callable) -> Markdown:
    """Show the code of these `functions`: the very code that runs."""
    listings = [dedent(inspect.getsource(function)) for function in functions]
    return Markdown("```python\n" + "\n\n".join(listings) + "```")


def table(
    header: Sequence, rows: Iterable[Iterable], digits: int = 3, plain: bool = False
) -> Markdown:
    """Show `rows` under `header`, with floats rounded to `digits` decimal places.

    A cell may hold TeX between dollar signs, code between backticks, emphasis between
    stars, or a link within the book. All else, and with `plain` everything, is text.
    """

    def as_text(cell: object) -> str:
        text = f"{cell:z.{digits}f}" if isinstance(cell, float) else str(cell)
        pattern = f"()({SPECIAL})" if plain else f"({ALLOWED})|({SPECIAL})"
        text = re.sub(pattern, lambda found: found[1] or "\\" + found[2], text)
        return "<br>".join(text.splitlines()).replace("|", r"\|")

    lines = [header, ["---"] * len(header), *rows]
    return Markdown("\n".join(f"| {' | '.join(map(as_text, row))} |" for row in lines))
