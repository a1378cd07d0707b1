"""Theorems, exercises and the like, numbered by chapter: Theorem 6.1."""

import re
from collections import Counter

from nbformat import NotebookNode

BOX = re.compile(
    r"^[`:]{3,}\{(?:prf:(?!proof)|(?=exercise\}))(?P<kind>\w+)\}.*\n"
    r"(?::\w+:.*\n)*?:label: *(?P<label>\S+)\n",
    re.MULTILINE,
)


def chapter_of(page: str) -> tuple[int, ...]:
    """What precedes a number on the page of this name. An appendix has nothing."""
    return tuple(map(int, re.findall(r"^\d\d", page)))


def numbers(page: str, cells: list[NotebookNode]) -> dict[str, str]:
    """The number of each label. Each kind of box is counted separately."""
    counts: Counter[str] = Counter()
    found = {}
    for cell in cells:
        for kind, label in BOX.findall(cell.source):
            counts[kind] += 1
            found[label] = ".".join(map(str, [*chapter_of(page), counts[kind]]))
    return found
