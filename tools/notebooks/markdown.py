"""Spell out the two directives that only Sphinx knows: autodoc and `{include}`."""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from .reference import Entry, entries

SPHINX_ONLY = re.compile(r"^```\{(eval-rst|include)\} *(\S*)\n(.*?)^```$", re.M | re.S)


def fenced(text: str, info: str) -> str:
    """Fence the text with more backticks than any run inside it."""
    fence = "`" + max(["``", *re.findall("`+", text)], key=len)
    return f"{fence}{info}\n{text}\n{fence}"


def for_jupyterlab(page: Path) -> str:
    def spell_out(directive: re.Match) -> str:
        kind, file, body = directive.groups()
        if kind == "include":
            return re.sub("(?m)^(#+ )", r"#\1", (page.parent / file).read_text("utf-8"))
        return "\n\n".join(part for entry in entries(body) for part in described(entry))

    return SPHINX_ONLY.sub(spell_out, page.read_text("utf-8"))


def described(entry: Entry) -> Iterator[str]:
    """A heading, the call, the docstring as `?` would show it, and the page's note."""
    name = entry.name.removeprefix("adaboost_lib.")
    summary, _, rest = entry.docstring.partition("\n\n")
    yield f"### {name}"
    if entry.call:
        line = name.rpartition(".")[2] + entry.call
        yield fenced(textwrap.fill(line, 88, subsequent_indent="    "), "python")
    yield from filter(None, [summary, rest and fenced(rest.replace("``", "`"), "text")])
    if entry.note:
        yield entry.note
