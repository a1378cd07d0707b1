"""Learn from the glossary and the table of symbols where each term is defined."""

import re
from collections.abc import Iterator
from itertools import chain
from urllib.parse import unquote, urldefrag, urljoin

from bs4 import Tag
from docutils import nodes
from sphinx.application import Sphinx

from .entries import Entry, Page
from .sentences import tex

GLOSSARY = "chapters/notation.html"


def anchor_terms(app: Sphinx, doctree: nodes.document) -> None:
    """Give each term of the glossary an address, so that it can be a result."""
    if f"{app.env.docname}.html" == GLOSSARY:
        for term in doctree.findall(nodes.term):
            term["ids"] = term["ids"] or [nodes.make_id(f"term {term.astext()}")]


def credit_definitions(pages: dict[str, Page]) -> None:
    for source, name, link in definitions(pages[GLOSSARY].article):
        address, anchor = urldefrag(urljoin(GLOSSARY, str(link["href"])))
        if page := pages.get(address):
            entry = page.holders.get(unquote(anchor)) or introduction(page, name)
            entry.names.append((source, name))


def introduction(page: Page, name: str) -> Entry:
    """A link to a whole chapter means where the term is in bold, or else first used."""
    uses = [
        (kind, entry)
        for entry in page.entries
        for kind, text in chain(entry.title, *chain(*entry.prose, *entry.tables))
        if name.lower() in text.lower()
    ]
    uses.sort(key=lambda use: use[0] != "bold")
    return uses[0][1] if uses else page.entries[0]


def definitions(glossary: Tag) -> Iterator[tuple[str, str, Tag]]:
    for link in glossary.select("dt a[href]"):
        for name in re.split(", | and ", link.get_text()):
            yield "glossary", name, link
    for row in glossary.select("tr"):
        names = [tex(s).partition("_")[0] for s in row.select("td:first-child .math")]
        names += [code.get_text() for code in row.select("code")]
        for link in row.select("a[href]"):
            yield from (("symbol", name, link) for name in names)
