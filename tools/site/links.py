"""Lead each citation to its own entry, and let a link lead to a box."""

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.util.logging import getLogger

from ..notebooks.book import ROOT
from ..notebooks.citations import PARTS, REFERENCES, anchor, entries, unlinked

PAGE = REFERENCES.relative_to(ROOT).with_suffix("").as_posix()
NOT_PROSE = (
    pending_xref
    | nodes.reference
    | nodes.title
    | nodes.literal
    | nodes.FixedTextElement
)


def add_target(app: Sphinx, name: str) -> None:
    """Let `page.ipynb#name` lead to the element of that id, as to a heading."""
    slugs = app.env.metadata[app.env.docname].setdefault("myst_slugs", {})
    slugs[name] = (0, name, name)


def anchor_boxes(app: Sphinx, doctree: nodes.document) -> None:
    for node in doctree.findall(nodes.Element):
        if node.get("label") in node["ids"]:
            add_target(app, node["label"])


def anchor_entries(app: Sphinx, doctree: nodes.document) -> None:
    if app.env.docname != PAGE:
        return
    rows = [row for body in doctree.findall(nodes.tbody) for row in body.children]
    items: list = [*doctree.findall(nodes.list_item), *rows]
    for item, entry in zip(items, entries(), strict=True):
        item["ids"].append(entry.anchor)
    for name in *PARTS.values(), *(entry.anchor for entry in entries()):
        add_target(app, name)


def aim_citations(app: Sphinx, doctree: nodes.document) -> None:
    app.env.note_dependency(str(REFERENCES))
    for link in doctree.findall(pending_xref):
        if link["reftarget"] == PAGE and not link.get("reftargetid"):
            link["reftargetid"] = anchor(link.astext())
            if not link["reftargetid"]:
                message = f"{link.astext()!r} names no one entry of the references"
                getLogger(__name__).warning(message, location=link)


def link_plain_citations(app: Sphinx, doctree: nodes.document) -> None:
    """Such as those that the tables of published results compute."""
    if app.env.docname == PAGE:
        return
    page = app.builder.get_relative_uri(app.env.docname, PAGE)
    for text in list(filter(is_prose, doctree.findall(nodes.Text))):
        parts, rest = [], str(text)
        for citation, name in unlinked(rest):
            if name:
                before, _, rest = rest.partition(citation)
                link = nodes.reference("", citation, refuri=f"{page}#{name}")
                link["internal"] = True
                parts += [nodes.Text(before), link]
        if parts:
            text.parent.replace(text, [*parts, nodes.Text(rest)])


def is_prose(node: nodes.Node | None) -> bool:
    return node is None or (not isinstance(node, NOT_PROSE) and is_prose(node.parent))


def setup(app: Sphinx) -> dict[str, int]:
    app.add_css_file("links.css", priority=900)
    app.add_js_file("links.js")
    for step in anchor_boxes, anchor_entries, aim_citations, link_plain_citations:
        app.connect("doctree-read", step)
    return {"parallel_read_safe": True, "env_version": 1}
