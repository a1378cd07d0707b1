"""The book's own search, in place of Sphinx's. docs/site.md says how it ranks.

The index is made from the finished pages, so it holds what a reader sees.
"""

import json
from pathlib import Path

from sphinx.application import Sphinx

from .definitions import GLOSSARY, anchor_terms, credit_definitions
from .entries import read_page


def build_index(pages: dict[str, str]) -> str:
    """Turn each page's HTML, by its address, into a script: disk forbids a fetch."""
    read = {address: read_page(address, html) for address, html in pages.items()}
    if GLOSSARY in read:
        credit_definitions(read)
    entries = [vars(entry) for page in read.values() for entry in page.entries]
    return f"window.bookIndex = {json.dumps(entries, separators=(',', ':'))};\n"


def write_index(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    addresses = sorted(f"{name}.html" for name in app.env.found_docs)
    pages = {name: Path(app.outdir, name).read_text("utf-8") for name in addresses}
    Path(app.outdir, "search-index.js").write_text(build_index(pages), "utf-8")


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_css_file("search/search.css", priority=900)
    for script in "language_data.js", "search/words.js", "search/landing.js":
        app.add_js_file(script)
    app.connect("doctree-read", anchor_terms)
    app.connect("build-finished", write_index)
    return {"parallel_read_safe": True}
