"""Make the links in a reader's copy land, and give its boxes the site's numbers.

JupyterLab can scroll to a heading or a cell of a notebook, but to no box, and to no
part of a Markdown file. So her citations lead to a notebook with a cell for each entry.
"""

import re
from pathlib import Path

from nbformat import NotebookNode, from_dict
from nbformat.v4 import new_markdown_cell, new_notebook

from .book import read
from .boxes import BOX, numbers
from .citations import DATA_SETS, LINK, PAPER, REFERENCES, anchor, entries
from .markdown import for_jupyterlab
from .tidy import NOTEBOOK_METADATA

HER_REFERENCES = "references.ipynb"
LINK_TO_BOX = re.compile(r"\]\((\w+\.ipynb)?#([a-z]+-\d\d-[\w-]+)\)")


def with_landing_links(text: str, page: Path) -> str:
    references = page.with_name(REFERENCES.name)

    def to_entry(link: re.Match) -> str:
        cell = anchor(link[1], references) or "references"
        if any(e.anchor == cell and e.line[0] == "|" for e in entries(references)):
            cell = DATA_SETS
        return f"[{link[1]}]({HER_REFERENCES}#cell-id={cell})"

    def to_box(link: re.Match) -> str:
        name = link[1] or page.name
        for cell in read(page.with_name(name)).cells:
            if link[2] in (label for _, label in BOX.findall(cell.source)):
                return f"]({name}#cell-id={cell.id})"
        return link[0]

    return LINK_TO_BOX.sub(to_box, LINK.sub(to_entry, text))


def link_and_number(notebook: NotebookNode, page: Path) -> None:
    number = numbers(page.name, notebook.cells)
    for cell in notebook.cells:
        for data in (output.get("data", {}) for output in cell.get("outputs", [])):
            if "text/markdown" in data:
                data["text/markdown"] = with_landing_links(data["text/markdown"], page)
        if cell.cell_type == "markdown":
            cell.source = BOX.sub(
                lambda box: f"{box[0]}:enumerator: {number[box['label']]}\n",
                with_landing_links(cell.source, page),
            )


def references_notebook(page: Path) -> NotebookNode:
    papers, heading, data = for_jupyterlab(page).partition("\n## ")
    parts = {"references": papers.partition("\n- ")[0]}
    parts |= {e.anchor: e.line for e in entries(page) if PAPER.fullmatch(e.line)}
    parts[DATA_SETS] = heading + data
    cells = [new_markdown_cell(text.strip(), id=name) for name, text in parts.items()]
    return new_notebook(cells=cells, metadata=from_dict(NOTEBOOK_METADATA))
