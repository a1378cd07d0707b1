"""The references hold every source that the book cites, and no other."""

import re

import pytest

from tools.notebooks.book import CHAPTERS, NOTEBOOKS, ROOT, read
from tools.notebooks.citations import (
    LINK,
    PAPER,
    REFERENCES,
    anchor,
    entries,
    unlinked,
)
from tools.slides.decks import DECKS

PAGES = [*NOTEBOOKS, *CHAPTERS.glob("*.md"), ROOT / "README.md", *DECKS]
PAGES.remove(REFERENCES)


def text_of(path):
    """The prose, the code, the captions and the computed prose."""
    if path.suffix == ".md":
        return path.read_text("utf-8")
    parts = []
    for cell in read(path).cells:
        figure = cell.metadata.get("mystnb", {}).get("figure", {})
        shown = [output.get("data", {}) for output in cell.get("outputs", [])]
        parts += [cell.source, figure.get("caption", "")]
        parts += [data.get("text/markdown", "") for data in shown]
    return "\n\n".join(parts)


def citations(text):
    linked = [(words, anchor(words)) for words in LINK.findall(text)]
    return linked + unlinked(LINK.sub("", text))


def unknown(text):
    return [words for words, entry in citations(text) if not entry]


def uncited(texts):
    cited = {entry for text in texts for _, entry in citations(text)}
    papers = [entry.anchor for entry in entries() if PAPER.fullmatch(entry.line)]
    return [paper for paper in papers if paper not in cited]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.stem)
def test_the_references_have_all_that_a_page_cites(path):
    assert unknown(text_of(path)) == []


def test_every_paper_is_cited():
    assert uncited(map(text_of, PAGES)) == []


def test_an_uncited_paper_is_noticed():
    texts = [re.sub(r"\bElkan\b", "Somebody", text_of(path)) for path in PAGES]
    assert "elkan-2001" in uncited(texts)


def test_every_item_is_an_entry_with_its_own_anchor():
    papers = re.findall(r"^- .*", REFERENCES.read_text("utf-8"), re.MULTILINE)
    assert papers == [entry.line for entry in entries()[: len(papers)]]
    assert len({entry.anchor for entry in entries()}) == len(entries())


@pytest.mark.parametrize(
    ("words", "entry"),
    {
        "Freund and Schapire (1996)": "freund-schapire-1996",
        "Freund and\nSchapire, 1996b": "freund-schapire-1996b",
        "1996b": "freund-schapire-1996b",
        "Freund (1995)": "freund-1995",
        "Rudin, Daubechies and Schapire (2004)": "rudin-daubechies-schapire-2004",
        "Rudin et al. (2012)": "rudin-schapire-daubechies-2012",
        "Zhu et al. (2006 preprint)": "zhu-rosset-zou-hastie-2006",
        "Zhu, Zou, Rosset and Hastie (2009)": "zhu-zou-rosset-hastie-2009",
        "Høgsgaard and Larsen (2025)": "hogsgaard-larsen-2025",
        "von Neumann (1928)": "von-neumann-1928",
        "Hsu's lecture slides": "hsu",
        "Slate (1991)": "slate-1991",
        "credits": "data-sets",
        "Breiman": None,
        "1996": None,
        "Freund (1997)": None,
        "Zhu, Zou, Rosset and Hastie (2006)": None,
    }.items(),
)
def test_a_citation_means_one_entry(words, entry):
    assert anchor(words) == entry


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("See [Smith (2003)](references.md).", ["Smith (2003)"]),
        ("See [the paper](references.md).", ["the paper"]),
        ("As Smith, Lee and Wu (2003) showed", ["Smith, Lee and Wu (2003)"]),
        ("It is known (Smith et al., 2003).", ["Smith et al., 2003"]),
        ("It is known (Breiman, 1984; Breiman, 2001).", ["Breiman, 1984"]),
        ("Later, Freund and Schapire (1997) did.", []),
    ],
)
def test_an_unknown_source_is_noticed(text, found):
    assert unknown(text) == found
