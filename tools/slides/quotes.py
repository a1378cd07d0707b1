"""Find what a slide quotes from a chapter, as it is stored. Nothing is run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from html import escape

from nbformat import NotebookNode

from ..notebooks.book import CHAPTERS, read, tags
from ..notebooks.boxes import numbers
from .markup import html

OUTPUT = re.compile(r"(figure|stepper|table) (\d\d) (.+?)(?: \((\d) of (\d)\))?")
LABELLED = re.compile(r"(box|homework) (\w+-(\d\d)-\S+)")
HEADING = re.compile(r"^#+ (.+)", re.MULTILINE)
DIRECTIVE = re.compile(
    r"^(?P<fence>[`:]{3,})\{(?:prf:)?(?P<kind>[\w-]+)\} (?P<title>[^\n]+)\n"
    r":label: (?P<label>\S+)\n(?P<body>.*?)^(?P=fence)$",
    re.MULTILINE | re.DOTALL,
)
# A slide has room for two of the stepper's charts.
CHARTS, FEWER_CHARTS = re.compile(r'"charts": ?\[".*?\]'), '"charts":["weight","error"]'
OPENING = "Opening"  # Stands for the chapter's title, as the heading of its first part.


class DeckError(ValueError):
    """A deck is miswritten, or quotes something that the book no longer has."""


@dataclass
class Quote:
    kind: str
    html: str
    source: str = ""
    caption: str = ""


def quote(reference: str) -> Quote:
    """Look up a deck's `@` line, given without the `@`."""
    if found := OUTPUT.fullmatch(reference):
        kind, number, heading, place, count = found.groups("1")
        return from_section(kind, number, heading, int(place), int(count))
    if found := LABELLED.fullmatch(reference):
        return from_label(*found.groups())
    raise DeckError("this is not a form of reference that docs/slides.md lists")


@cache
def chapter(number: str) -> list[NotebookNode]:
    for path in CHAPTERS.glob(f"{number}_*.ipynb"):
        return [cell for cell in read(path).cells if "solution" not in tags(cell)]
    raise DeckError(f"there is no chapter {number}")


def from_section(kind: str, number: str, heading: str, place: int, count: int) -> Quote:
    """The count is checked, so that a new figure cannot take another's place."""
    source = f"Chapter {int(number)}" + f", “{heading}”" * (heading != OPENING)
    found = [q for q in outputs(section(number, heading), source) if q.kind == kind]
    if len(found) != count or not 1 <= place <= count:
        raise DeckError(
            f"the slide wants {kind} {place} of {count}, but the section has "
            f"{len(found)}"
        )
    return found[place - 1]


def section(number: str, heading: str) -> list[NotebookNode]:
    """The code cells between this heading and the next, of any level."""
    sections: dict[str, list[NotebookNode]] = {}
    cells: list[NotebookNode] = []
    for cell in chapter(number):
        if cell.cell_type == "code":
            cells.append(cell)
            continue
        for name in HEADING.findall(cell.source):
            cells = sections.setdefault(name if sections else OPENING, [])
    if heading not in sections:
        raise DeckError(f"chapter {int(number)} has only the sections {list(sections)}")
    return sections[heading]


def outputs(cells: list[NotebookNode], source: str) -> Iterator[Quote]:
    """A slider counts as a figure, so that a chapter may swap one for the other."""
    for cell in cells:
        for data in (output.get("data", {}) for output in cell.outputs):
            page, text = data.get("text/html", ""), data.get("text/markdown", "")
            if "image/png" in data:
                options = cell.metadata["mystnb"]
                address = f"data:image/png;base64,{data['image/png'].strip()}"
                image = f'<img alt="{escape(options.image.alt)}" src="{address}">'
                yield Quote("figure", image, source, html(options.figure.caption))
            elif 'class="ada-sliding' in page:
                yield Quote("figure", page, source)
            elif 'class="ada-stepper' in page:
                yield Quote("stepper", CHARTS.sub(FEWER_CHARTS, page), source)
            elif text.startswith("|"):
                yield Quote("table", html(text.partition("\n\n")[0]), source)


def from_label(kind: str, label: str, number: str) -> Quote:
    prose = "\n".join(c.source for c in chapter(number) if c.cell_type == "markdown")
    directives, source = list(DIRECTIVE.finditer(prose)), f"Chapter {int(number)}"
    this = next((each for each in directives if each["label"] == label), None)
    if this is None:
        labels = [each["label"] for each in directives]
        raise DeckError(f"chapter {int(number)} has only the labels {labels}")
    name = f"{this['kind']} {numbers(number, chapter(number))[label]}"
    if kind == "homework":
        return Quote(kind, html(f"**{this['title']}** ({name})"))
    title = f"**{name.capitalize()}** ({this['title']})"
    return Quote(kind, html(f"{title}\n\n{this['body']}"), source)
