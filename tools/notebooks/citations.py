"""Find the entry of the references that a citation means, from its words alone."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .book import CHAPTERS
from .markdown import for_jupyterlab

REFERENCES = CHAPTERS / "references.md"
DATA_SETS = "data-sets"
# The two link texts that name no author, and where they lead.
PARTS = {"credits": DATA_SETS, "references": "references"}

YEAR = r"\b(?:19|20)\d\d[a-z]?\b"
NAME = r"\b(?:von )?[A-Z][^\W\d_]+(?:-[A-Z][^\W\d_]+)?"
AUTHORS = rf"{NAME}(?:(?:,\s{NAME})*\sand\s{NAME}|\set\sal\.)?"
# "Freund and Schapire (1997)", "Zhu et al. (2006 preprint)" or "(Freund, 1995)"
CITATION = re.compile(
    rf"{AUTHORS}(?:'s)?(?:\s\({YEAR}(?:\s[a-z]+)?\)|,\s{YEAR}(?=[);]))"
)
LINK = re.compile(r"\[([^][]+)\]\(references\.md\)")
PAPER = re.compile(rf"- (?P<names>.+?[^\W\d_]{{2}})(?: \((?P<year>{YEAR})\))?\. .*")
DATA_SET = re.compile(
    rf"\| `(?:[^|]*\| ){{3}}(?:[^|]* by )?(?:[A-Z]\. )?(?P<names>{AUTHORS})"
    rf"(?:, (?P<year>{YEAR}))?.*"
)


@dataclass(frozen=True)
class Entry:
    """A paper or a data set, and the line of the page that gives it."""

    names: tuple[str, ...]
    year: str
    line: str

    @property
    def anchor(self) -> str:
        words = "-".join(filter(None, [*self.names, self.year])).replace("ø", "o")
        plain = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
        return plain.lower().replace(" ", "-")


def surnames(text: str) -> tuple[str, ...]:
    return tuple(re.findall(NAME, text))


@cache
def entries(page: Path = REFERENCES) -> list[Entry]:
    return [
        Entry(surnames(found["names"]), found["year"] or "", line)
        for line in for_jupyterlab(page).splitlines()
        if (found := PAPER.fullmatch(line) or DATA_SET.fullmatch(line))
    ]


def anchor(citation: str, page: Path = REFERENCES) -> str | None:
    """Where a citation leads, or None if its words fit no entry, or several."""
    if part := PARTS.get(citation.lower()):
        return part
    names, year = surnames(citation), "".join(re.findall(YEAR, citation))
    # "Et al." and a bare year leave out some of the names.
    given = len(names) if not names or re.search(r"\bet\sal\b", citation) else None
    found = [
        entry.anchor
        for entry in entries(page)
        if entry.names[:given] == names and year in ("", entry.year)
    ]
    return found[0] if len(found) == 1 else None


def unlinked(text: str, page: Path = REFERENCES) -> list[tuple[str, str | None]]:
    """Each citation in running text, with its anchor."""
    found = []
    for citation in CITATION.findall(text):
        # The word before a comma may be no name: "Later, Freund and Schapire (1997)".
        shorter = re.sub(rf"^{NAME},\s(?={NAME})", "", citation)
        if not anchor(citation, page) and anchor(shorter, page):
            citation = shorter
        found.append((citation, anchor(citation, page)))
    return found
