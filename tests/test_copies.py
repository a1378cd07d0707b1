"""Numbers and links in the reader's copies, and numbers on the slides."""

import re

import pytest
from nbformat.v4 import new_markdown_cell

from tools.notebooks.book import CHAPTERS, ROOT, read
from tools.notebooks.boxes import numbers
from tools.notebooks.copies import add_copies
from tools.notebooks.files import pages
from tools.slides.quotes import quote


@pytest.fixture(scope="module")
def hers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hers")
    add_copies(pages(ROOT), folder)
    return folder


def test_each_kind_of_box_is_counted_within_its_chapter():
    kinds = ["prf:theorem", "prf:proof", "prf:lemma", "exercise", "prf:theorem", "hint"]
    cells = [
        new_markdown_cell(f"```{{{kind}}} Name\n:class: wide\n:label: {label}\nA.\n```")
        for kind, label in zip(kinds, "abcdef")
    ]
    expected = {"a": "6.1", "c": "6.1", "d": "6.1", "e": "6.2"}
    assert numbers("06_bounds.ipynb", cells) == expected
    assert numbers("questions.ipynb", cells)["e"] == "2"


def test_a_slide_and_her_copy_give_a_box_the_same_number(hers):
    text = "\n".join(cell.source for cell in read(hers / "19_games.ipynb").cells)
    assert ":label: thm-19-regret\n:enumerator: 19.2\n" in text
    assert "Theorem 19.2" in quote("box thm-19-regret").html
    (number,) = re.findall(r":label: ex-19-trap\n:enumerator: (19\.\d)\n", text)
    assert f"exercise {number}" in quote("homework ex-19-trap").html


def test_her_citations_and_links_to_boxes_lead_to_cells(hers):
    text = "".join(path.read_text("utf-8") for path in hers.iterdir())
    assert not re.search(r"\]\(references\.md|\]\([\w.]*#(ex|thm|alg|def)-\d", text)
    links = set(re.findall(r"\]\((\w+\.ipynb)#cell-id=([\w-]+)\)", text))
    cells = {
        name: {c.id: c.source for c in read(hers / name).cells} for name, _ in links
    }
    assert [link for link in links if link[1] not in cells[link[0]]] == []
    assert "dynamics" in cells["references.ipynb"]["rudin-daubechies-schapire-2004"]
    for name, cell in links:
        assert name == "references.ipynb" or ":label:" in cells[name][cell]


def test_her_references_lose_no_line(hers):
    text = "\n".join(cell.source for cell in read(hers / "references.ipynb").cells)
    page = (CHAPTERS / "references.md").read_text("utf-8").partition("```")[0]
    assert [line for line in page.splitlines() if line not in text] == []
    assert "penguins.csv" in text
