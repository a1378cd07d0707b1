"""Each term of the glossary links to a section that uses it."""

import re

import pytest

from tools.notebooks.book import CHAPTERS, read, tags

GLOSSARY = (CHAPTERS / "notation.md").read_text("utf-8").partition("## Glossary")[2]
LINES = re.findall(r"^(.+)\n: ", GLOSSARY, re.MULTILINE)
TERMS = re.findall(r"\[([^]]+)\]\(([^)]+)\)", "\n".join(LINES))


def section(link):
    """The prose from a heading to the next. A link with none means the opening."""
    page, _, heading = link.partition("#")
    cells = [c for c in read(CHAPTERS / page).cells if "solution" not in tags(c)]
    prose = "\n\n".join(c.source for c in cells if c.cell_type == "markdown")
    parts = re.split(r"^#+ ", prose, flags=re.MULTILINE)[1:]
    named = {part.partition("\n")[0].replace(" ", "-"): part for part in parts}
    return named.get(heading, "") if heading else parts[0]


def unused(term, link):
    """The parts of a term that its section lacks. A word may have another ending."""
    text = re.sub(r"\*|\]\([^)]*\)|\[", "", section(link))
    missing = []
    for part in re.split(", | and ", term):
        stems = [re.sub(r"(?<=\w{4})(ing|ed|e|y)$", "", word) for word in part.split()]
        pattern = r"\b" + r"\w*[\s-]".join(map(re.escape, stems))
        if not re.search(pattern, text, re.IGNORECASE):
            missing.append(part)
    return missing


def test_every_term_is_a_link():
    assert LINES and [line for line in LINES if not line.startswith("[")] == []


@pytest.mark.parametrize(("term", "link"), TERMS, ids=[term for term, _ in TERMS])
def test_a_term_leads_to_a_section_that_uses_it(term, link):
    assert unused(term, link) == []


def test_a_link_to_the_top_or_to_the_wrong_section_is_noticed():
    assert unused("Margin bound", "18_generalisation.ipynb#The-margin-bound") == []
    assert unused("Margin bound", "18_generalisation.ipynb") == ["Margin bound"]
    assert unused("Cascade", "18_generalisation.ipynb#The-margin-bound") == ["Cascade"]
