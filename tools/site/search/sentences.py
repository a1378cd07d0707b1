"""Turn a paragraph's HTML into sentences that an excerpt can quote."""

import re
from collections.abc import Iterator

from bs4 import Comment, NavigableString, Tag

# Runs of text, each with its kind: "" (plain), "bold", "code" or "math".
Sentence = list[tuple[str, str]]
# The space after a full stop, unless that follows an initial or a small letter is next.
GAP = re.compile(r"(?<=[.?!] )(?<!\b[A-Z]\. )(?![a-z\d(])")


def sentences(paragraph: Tag) -> list[Sentence]:
    found: list[Sentence] = [[]]
    for kind, text in runs(paragraph):
        for number, piece in enumerate([text] if kind else GAP.split(text)):
            if number:
                found.append([])
            if piece:
                found[-1].append((kind, piece))
    return [sentence for sentence in found if sentence]


def runs(node: Tag, kind: str = "") -> Iterator[tuple[str, str]]:
    if "math" in node.get_attribute_list("class"):
        yield "math", tex(node)
    elif node.name == "code":
        yield "code", node.get_text()
    else:
        if node.name in ("td", "th") and node.find_previous_sibling():
            yield "", "· "
        for child in node.children:
            if isinstance(child, Tag):
                yield from runs(child, "bold" if child.name == "strong" else kind)
            elif isinstance(child, NavigableString) and not isinstance(child, Comment):
                yield kind, re.sub(r"\s+", " ", child)


def tex(formula: Tag) -> str:
    """Drop the brackets that mark a formula, and any equation number before them."""
    return re.sub(r"(?s)^.*?\\[(\[](.*)\\[)\]]\s*$", r"\1", formula.get_text()).strip()


def code_lines(listing: Tag) -> list[Sentence]:
    lines = listing.get_text().splitlines()
    return [[("code", line.strip())] for line in lines if line.strip()]
