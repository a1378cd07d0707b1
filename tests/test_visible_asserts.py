"""An assertion is on show only where it is the point. The others are folded."""

import ast

from nbformat.v4 import new_code_cell, new_notebook

from tools.notebooks.book import NOTEBOOKS, code_cells, read, tags
from tools.notebooks.tidy import COVERS

OUT_OF_SIGHT = {"hide-input", "solution", *COVERS}


def visible_asserts(notebook):
    shown = [cell for cell in code_cells(notebook) if not OUT_OF_SIGHT & {*tags(cell)}]
    nodes = [node for cell in shown for node in ast.walk(ast.parse(cell.source))]
    return sum(isinstance(node, ast.Assert) for node in nodes)


def test_the_book_shows_30_asserts_at_most():
    counts = {path.stem: visible_asserts(read(path)) for path in NOTEBOOKS}
    assert sum(counts.values()) <= 30, counts


def test_only_those_in_sight_are_counted():
    source = "assert a\nfor b in c:\n    assert b  # assert"
    kinds = [], ["hide-input"], ["solution"], ["ask"]
    cells = [new_code_cell(source, metadata={"tags": kind}) for kind in kinds]
    assert visible_asserts(new_notebook(cells=cells)) == 2
