"""Put the slides on the site, and link the teaching page to them."""

import shutil
from pathlib import Path

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError

from ..notebooks.book import ROOT
from ..slides.decks import DECKS
from ..slides.pages import build
from ..slides.quotes import DeckError

PAGES = {
    deck.relative_to(ROOT).with_suffix("").as_posix(): f"slides/{deck.stem}"
    for deck in DECKS
}


def link_decks(app: Sphinx, doctree: nodes.document) -> None:
    """A link to a deck's source leads to its slides, or is plain text without npm."""
    for link in list(doctree.findall(pending_xref)):
        if page := PAGES.get(link["reftarget"]):
            words: nodes.Element = nodes.inline("", link.astext())
            if shutil.which("npm"):
                address = app.builder.get_relative_uri(app.env.docname, page)
                words = nodes.reference("", "", words, refuri=address, internal=True)
            link.replace_self(words)


def add_slides(app: Sphinx, error: Exception | None) -> None:
    """This follows the runtime, which has fetched the npm packages."""
    if not error and app.builder.format == "html" and shutil.which("npm"):
        try:
            build(Path(app.outdir, "slides"))
        except DeckError as fault:
            raise ExtensionError(str(fault)) from None
