"""The reader's copy of a page: for `make lab`, the handouts and the site's downloads.

Run All runs a collapsed cell and opens it. So in her copy a solution is one Markdown
cell, which JupyterLab folds and cannot run.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from .book import read, tags, write
from .citations import REFERENCES
from .exercises import with_her_names
from .links import (
    HER_REFERENCES,
    link_and_number,
    references_notebook,
    with_landing_links,
)
from .markdown import fenced, for_jupyterlab
from .solutions import COVER, DIRECTIVE

# It reads the chapters' stored outputs, which she may have changed or may not have.
READ_ONLY = "published_results.ipynb"


def copy_of(page: Path, solutions: bool = True) -> bytes:
    if page.suffix == ".md":
        return with_landing_links(for_jupyterlab(page), page).encode()
    return nbformat.writes(her_notebook(page, solutions)).encode() + b"\n"


def her_notebook(page: Path, solutions: bool = True) -> NotebookNode:
    notebook = read(page)
    cells: list[NotebookNode] = []
    for solved, group in groupby(notebook.cells, lambda c: "solution" in tags(c)):
        if not solved:
            cells += group
        elif solutions:
            cells.append(folded(list(group)))
    if page.name == READ_ONLY:
        cells = [frozen(c) for c in cells if c.cell_type != "code" or c.outputs]
    notebook.cells = cells
    link_and_number(notebook, page)
    return notebook


def folded(cells: list[NotebookNode]) -> NotebookNode:
    """Join the cells from `{solution-start}` to `{solution-end}`."""
    first, *rest = cells
    if rest:
        _, label = DIRECTIVE.findall(first.source)[0]
        parts = [part for cell in rest[:-1] for part in as_markdown(cell)]
        body = "\n\n".join([":class: dropdown", *parts])
        first.source = fenced(body, f"{{solution}} {label}")
    return first


def as_markdown(cell: NotebookNode) -> list[str]:
    source = cell.source.removeprefix(COVER[cell.cell_type]).strip()
    if cell.cell_type == "markdown":
        return [source]
    return [fenced(with_her_names(source), "python"), *outputs(cell)]


def frozen(cell: NotebookNode) -> NotebookNode:
    if cell.cell_type != "code":
        return cell
    return new_markdown_cell("\n\n".join(outputs(cell)), id=cell.id)


def outputs(cell: NotebookNode) -> Iterator[str]:
    """What the cell showed, as Markdown."""
    for output in cell.outputs:
        data = output.get("data", {"text/plain": output.get("text", "")})
        if "image/png" in data:
            alt = cell.metadata.get("mystnb", {}).get("image", {}).get("alt", "")
            yield f"![{alt}](data:image/png;base64,{data['image/png'].strip()})"
        elif "text/markdown" in data:
            yield re.sub("<!--.*?-->", "", data["text/markdown"]).strip()
        elif data["text/plain"].strip():
            yield fenced(data["text/plain"].rstrip(), "text")


def add_copies(pages: list[Path], folder: Path, solutions: bool = True) -> list[Path]:
    """Write the copies that the folder lacks, and return them. None is overwritten."""
    folder.mkdir(parents=True, exist_ok=True)
    added = []
    for page in pages:
        is_references = page.name == REFERENCES.name
        copy = folder / (HER_REFERENCES if is_references else page.name)
        if copy.exists():
            continue
        if is_references:
            write(references_notebook(page), copy)
        else:
            copy.write_bytes(copy_of(page, solutions))
        added.append(copy)
    return added
