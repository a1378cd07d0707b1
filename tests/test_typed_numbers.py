"""The build numbers the boxes, so a number that an author types can go stale."""

import re

import pytest
from test_citations import PAGES, text_of

# Another work's may be quoted: "theorem 5 of [Schapire (1990)](references.md)".
TYPED = re.compile(
    r"\b(?:theorem|lemma|corollary|definition|algorithm|exercise)s?\s\d+(?:\.\d+)?\b"
    r"(?![.\d]*\s(?:of|in)\s\[[^]]+\]\(references\.md\))",
    re.IGNORECASE,
)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.stem)
def test_no_page_types_the_number_of_a_box(path):
    assert TYPED.findall(text_of(path)) == []


def test_a_typed_number_is_noticed():
    text = "Theorems 1 to 4, lemma 6.2, and theorem 5.1 of [Lee (1998)](references.md)."
    assert TYPED.findall(text) == ["Theorems 1", "lemma 6.2"]
